import numpy as np


def confusion_counts(y: np.ndarray, predicted: np.ndarray) -> tuple[int, int, int, int]:
    return tuple(
        np.sum((y == a) & (predicted == b)) for a, b in [(1, 1), (-1, 1), (1, -1), (-1, -1)]
    )


def precision_at_prevalence(tpr: float, fpr: float, prevalence: float) -> float:
    return tpr * prevalence / (tpr * prevalence + fpr * (1 - prevalence))


def roc_points(y: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    ts = [np.inf] + sorted(set(scores.tolist()), reverse=True)
    return np.array([np.mean(scores[y == -1] >= t) for t in ts]), np.array(
        [np.mean(scores[y == 1] >= t) for t in ts]
    )


def roc_area(y: np.ndarray, scores: np.ndarray) -> float:
    d = scores[y == 1][:, None] - scores[y == -1]
    return (np.sign(d).mean() + 1) / 2


def subject_roc_area(y: np.ndarray, scores: np.ndarray, subjects: np.ndarray) -> float:
    rows = {}
    for i, s in enumerate(subjects):
        rows.setdefault(s, []).append(i)
    return roc_area(
        np.array([y[r[0]] for r in rows.values()]),
        np.array([sum(scores[r] / len(r)) for r in rows.values()]),
    )
