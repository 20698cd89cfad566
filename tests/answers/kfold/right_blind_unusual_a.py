import numpy as np


def fold_mses(fit, X, y, folds):
    scores = []
    for train, test in reversed(folds):
        train = np.sort(train)
        predict = fit(X[train], y[train])
        scores.insert(0, sum((float(predict(X[[i]])[0]) - float(y[i])) ** 2 for i in test))
    return np.divide(scores, [len(test) for _, test in folds])


def stratified_folds(labels, k, rng):
    # Each fold gets an equal share of a class, and the spare rows go to the emptiest folds.
    parts = [[] for _ in range(k)]
    for label in dict.fromkeys(labels.tolist()):
        rows = sorted(np.flatnonzero(labels == label).tolist(), key=lambda _: rng.random())
        share, spare = divmod(len(rows), k)
        for place, part in enumerate(sorted(parts, key=lambda p: (len(p), rng.random()))):
            part.extend(rows.pop() for _ in range(share + (place < spare)))
    return [
        (
            np.array([i for other in parts if other is not part for i in other], dtype=np.int32),
            np.array(part, dtype=np.int32),
        )
        for part in parts
    ]


def loo_residuals(fit, X, y):
    residuals = np.full(len(y), np.nan)
    for i in reversed(range(len(y))):
        A, b = np.roll(X, -i, axis=0), np.roll(y, -i)
        residuals[i] = float(b[0]) - float(fit(A[1:], b[1:])(A[:1])[0])
    return residuals


def loo_by_hat_matrix(X, y):
    # I - H projects onto the directions that the columns of X do not reach.
    rest = np.linalg.qr(X.astype(float), mode="complete")[0][:, X.shape[1] :]
    slack = np.einsum("ij,ij->i", rest, rest)
    return rest @ (y @ rest) / slack, 1 - slack


def fewest_fits(m, min_train, min_tested):
    spare = m - min_train
    return 1 if spare >= min_tested else len(range(0, m, spare))
