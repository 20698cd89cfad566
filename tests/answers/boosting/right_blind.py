import numpy as np

Stump = tuple[int, float, float, float]


def best_constant(y: np.ndarray, loss: str) -> float:
    if loss == "squared":
        return y.mean()
    if loss == "absolute":
        return np.median(y)
    p = np.mean(y == 1)
    return np.log(p / (1 - p))


def pseudo_residuals(y: np.ndarray, scores: np.ndarray, loss: str) -> np.ndarray:
    if loss == "squared":
        return y - scores
    if loss == "absolute":
        return np.sign(y - scores)
    return y * 0.5 * (1 - np.tanh(y * scores / 2))


def fit_stump(X: np.ndarray, targets: np.ndarray) -> Stump:
    best, low = None, np.inf
    for j, col in enumerate(X.T):
        values = np.unique(col)
        for t in (values[1:] + values[:-1]) / 2:
            a, b = targets[col <= t], targets[col > t]
            sse = a.var() * len(a) + b.var() * len(b)
            if sse < low:
                best, low = (j, t, a.mean(), b.mean()), sse
    return best


def boost_stumps(
    X: np.ndarray, y: np.ndarray, loss: str, n_rounds: int, rate: float
) -> tuple[float, list[Stump]]:
    start = best_constant(y, loss)
    f = np.full(len(y), start, dtype=float)
    stumps = []
    for _ in range(n_rounds):
        j, t, a, b = stump = fit_stump(X, pseudo_residuals(y, f, loss))
        f += rate * np.where(X[:, j] <= t, a, b)
        stumps.append(stump)
    return start, stumps


def staged_scores(start: float, stumps: list[Stump], rate: float, X: np.ndarray) -> np.ndarray:
    rows = [np.full(len(X), start)]
    for j, t, a, b in stumps:
        rows.append(rows[-1] + rate * np.where(X[:, j] <= t, a, b))
    return np.vstack(rows)


def stopping_round(staged: np.ndarray, y_val: np.ndarray) -> int:
    return np.argmin(np.mean((staged - y_val) ** 2, axis=1))
