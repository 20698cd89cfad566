import numpy as np


def knn_distances(X_query: np.ndarray, X_train: np.ndarray) -> np.ndarray:
    return np.array([np.linalg.norm(X_train - q, axis=1) for q in X_query])


def knn_neighbours(D: np.ndarray, k: int) -> np.ndarray:
    return np.array([sorted(range(len(r)), key=lambda j: r[j])[:k] for r in D])


def knn_vote(votes: np.ndarray) -> np.ndarray:
    return np.sign(votes.sum(1) + 0.5 * votes[:, 0]).astype(int)


def knn_predict(
    X_train: np.ndarray, y_train: np.ndarray, X_query: np.ndarray, k: int
) -> np.ndarray:
    return knn_vote(y_train[knn_neighbours(knn_distances(X_query, X_train), k)])


def knn_held_out_labels(X: np.ndarray, y: np.ndarray, subjects: np.ndarray, k: int) -> np.ndarray:
    out = np.zeros(len(y))
    for s in np.unique(subjects):
        m = subjects == s
        out[m] = knn_predict(X[~m], y[~m], X[m], k)
    return out
