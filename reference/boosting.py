"""Gradient boosting on stumps."""

import statistics

import numpy as np

Stump = tuple[int, float, float, float]


def best_constant(y: np.ndarray, loss: str) -> float:
    if loss == "absolute":
        return float(statistics.median(y.tolist()))
    mean = statistics.fmean(y.tolist())
    return float(2 * np.arctanh(mean)) if loss == "logistic" else mean


def pseudo_residuals(y: np.ndarray, scores: np.ndarray, loss: str) -> np.ndarray:
    if loss == "absolute":
        return (y > scores).astype(float) - (y < scores)
    # The label minus its expected value, which for labels of ±1 is tanh(f / 2).
    return (y - np.tanh(scores / 2)) / 2 if loss == "logistic" else y - scores


def _ranked_stumps(X: np.ndarray, targets: np.ndarray) -> list[tuple[float, Stump]]:
    """Each stump after minus the sum of squares that it explains, the best first."""
    ranked = []
    for feature, column in enumerate(X.T):
        order = np.argsort(column)
        values, sums = column[order].tolist(), np.cumsum(targets[order]).tolist()
        for below in range(1, len(values)):
            low, high, above = values[below - 1], values[below], len(values) - below
            if low < high:
                left, right = sums[below - 1] / below, (sums[-1] - sums[below - 1]) / above
                explained = below * above * (left - right) ** 2 / len(values)
                ranked.append((-explained, (feature, (low + high) / 2, left, right)))
    return sorted(ranked)


def fit_stump(X: np.ndarray, targets: np.ndarray) -> Stump:
    return _ranked_stumps(X, targets)[0][1]


def staged_scores(start: float, stumps: list[Stump], rate: float, X: np.ndarray) -> np.ndarray:
    values = [left + (right - left) * (X[:, j] > cut) for j, cut, left, right in stumps]
    included = np.tri(len(stumps) + 1, len(stumps), -1)
    return start + rate * included @ np.reshape(values, (len(stumps), len(X)))


def boost_stumps(
    X: np.ndarray, y: np.ndarray, loss: str, n_rounds: int, rate: float
) -> tuple[float, list[Stump]]:
    """Keeps no running scores: each round works them out from the stumps so far."""
    start = best_constant(y, loss)
    stumps: list[Stump] = []
    for _ in range(n_rounds):
        scores = staged_scores(start, stumps, rate, X)[-1]
        stumps.append(fit_stump(X, pseudo_residuals(y, scores, loss)))
    return start, stumps


def stopping_round(staged: np.ndarray, y_val: np.ndarray) -> int:
    return min(range(len(staged)), key=lambda r: (staged[r] - y_val) @ (staged[r] - y_val))


def rounding_could_decide(
    X: np.ndarray, y: np.ndarray, loss: str, n_rounds: int, rate: float
) -> bool:
    """Whether in some round two stumps nearly tie, or a row sits on the absolute loss's kink."""
    for scores in staged_scores(*boost_stumps(X, y, loss, n_rounds - 1, rate), rate, X):
        (best, _), (second, _) = _ranked_stumps(X, pseudo_residuals(y, scores, loss))[:2]
        if second - best < 1e-6 or (loss == "absolute" and np.abs(y - scores).min() < 1e-6):
            return True
    return False
