"""LASSO-PCR: a lasso on principal components.

Among thousands of correlated features, such as the voxels of a brain image, the lasso keeps a few
scattered ones. LASSO-PCR first finds the patterns along which the features vary together, and lets
the lasso choose among those. The model is sparse in patterns, and its weight map is spread out.

The components are learned from data, so they come from training rows alone. Features are centred,
but never divided by their SDs. Do `lasso` first: you will need its soft threshold.

X is (M, N), with one row per sample, and N may be larger than M; y is (M,); lam is a number, 0 or
more. The centred training rows have rank k or more. Arrays may hold integers. No function may
change its arguments. Use NumPy only: scikit-learn and SciPy are off limits.
"""

import numpy as np


def pcr_basis(X_train: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray]:
    """Learn the column means, and the k directions along which the centred rows vary most.

    These components are the leading right singular vectors of the centred X_train.
    Returns (mean, components), of shapes (N,) and (k, N). Each row of components has length 1, and
    the one of greatest variance comes first. Either sign of a row is right.

    >>> mean, components = pcr_basis(np.array([[1, 2], [7, 10]]), 1)
    >>> mean.tolist(), np.abs(components).round(6).tolist()
    ([4.0, 6.0], [[0.6, 0.8]])
    """
    ### BEGIN SOLUTION
    mean = X_train.mean(axis=0)
    return mean, np.linalg.svd(X_train - mean, full_matrices=False)[2][:k]
    ### END SOLUTION


def pcr_scores(X: np.ndarray, mean: np.ndarray, components: np.ndarray) -> np.ndarray:
    """How far each row lies from `mean` along each component, with its sign.

    mean is (N,) and components is (k, N). They may have been learned from other rows.
    Returns T, of shape (M, k).

    >>> T = pcr_scores(np.array([[7, 10]]), np.array([4.0, 6.0]), np.array([[0.6, 0.8]]))
    >>> T.round(6).tolist()
    [[5.0]]
    """
    ### BEGIN SOLUTION
    return (X - mean) @ components.T
    ### END SOLUTION


def lasso_on_scores(T: np.ndarray, y: np.ndarray, lam: float) -> tuple[float, np.ndarray]:
    """The b0 and b that minimise ‖y − b0 − Tb‖² / (2M) + lam·‖b‖₁.

    T is (M, k), and holds training scores. Its columns have mean 0 and are at right angles to each
    other, but differ in length. Use that to derive the exact answer, with no iteration.
    Returns (b0, b): a number, and an array of shape (k,).

    >>> b0, b = lasso_on_scores(np.array([[-5.0], [5.0]]), np.array([1.0, 7.0]), 2.5)
    >>> float(b0), b.tolist()
    (4.0, [0.5])
    """
    ### BEGIN SOLUTION
    # Columns at right angles do not affect each other, so one sweep reaches the minimum.
    pull = T.T @ y / len(y)
    b = np.sign(pull) * np.maximum(np.abs(pull) - lam, 0.0) / np.mean(T**2, axis=0)
    return float(y.mean()), b
    ### END SOLUTION


def pcr_weight_map(
    b0: float, b: np.ndarray, mean: np.ndarray, components: np.ndarray
) -> tuple[float, np.ndarray]:
    """Turn a model on scores into a model on the features as they came.

    b is (k,), mean is (N,) and components is (k, N). For any rows X with scores T, w0 + Xw must
    equal b0 + Tb.
    Returns (w0, w): a number, and an array of shape (N,).

    >>> w0, w = pcr_weight_map(4.0, np.array([0.5]), np.array([4.0, 6.0]), np.array([[0.6, 0.8]]))
    >>> round(float(w0), 6), w.round(6).tolist()
    (0.4, [0.3, 0.4])
    """
    ### BEGIN SOLUTION
    w = components.T @ b
    return float(b0 - mean @ w), w
    ### END SOLUTION


def lasso_pcr_fit(X: np.ndarray, y: np.ndarray, k: int, lam: float) -> tuple[float, np.ndarray]:
    """The whole method: k components, the lasso on their scores, and back to the features.

    Returns (w0, w): a number, and an array of shape (N,).

    >>> w0, w = lasso_pcr_fit(np.array([[1, 2], [7, 10]]), np.array([1, 7]), 1, 2.5)
    >>> round(float(w0), 6), w.round(6).tolist()
    (0.4, [0.3, 0.4])
    """
    ### BEGIN SOLUTION
    mean, components = pcr_basis(X, k)
    b0, b = lasso_on_scores(pcr_scores(X, mean, components), y, lam)
    return pcr_weight_map(b0, b, mean, components)
    ### END SOLUTION


def lasso_pcr_cv_mse(
    X: np.ndarray, y: np.ndarray, folds: list[tuple[np.ndarray, np.ndarray]], k: int, lam: float
) -> np.ndarray:
    """Cross-validate the method, with nothing learned from a fold's test rows.

    folds is a list of F (train, test) pairs of row indices. k is the number of components.
    Returns errors, of shape (F,): each fold's mean squared error on its test rows.

    >>> X, y = np.array([[1, 2], [7, 10], [12, 0]]), np.array([1, 7, 6])
    >>> lasso_pcr_cv_mse(X, y, [(np.array([0, 1]), np.array([2]))], 1, 2.5).round(6).tolist()
    [4.0]
    """
    ### BEGIN SOLUTION
    errors = []
    for train, test in folds:
        w0, w = lasso_pcr_fit(X[train], y[train], k, lam)
        errors.append(np.mean((w0 + X[test] @ w - y[test]) ** 2))
    return np.array(errors)
    ### END SOLUTION
