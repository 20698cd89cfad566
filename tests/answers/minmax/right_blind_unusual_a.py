import math
import statistics

import numpy as np


def _ends(values):
    ranked = np.sort(np.asarray(values, dtype=float), axis=0)
    return ranked[0], ranked[-1] - ranked[0] + (ranked[-1] == ranked[0])


def minmax_split(X_train, X_test):
    low, span = _ends(X_train)
    return tuple(np.split((np.vstack([X_train, X_test]) - low) / span, [len(X_train)]))


def outlier_squeeze(x, outlier):
    # The raw width cancels, which leaves the ratio of the two scales.
    old = [float(v) for v in x]
    new = old + [float(outlier)]
    return (
        (max(old) - min(old)) / (max(new) - min(new)),
        math.sqrt(statistics.pvariance(old) / statistics.pvariance(new)),
    )


def descent_steps_by_scaling(X, y, tol, max_steps):
    def count(A):
        # Follow the gradient alone: each step multiplies it by I - AᵀA / L.
        gram, g = A.T @ A, A.T @ y
        L, goal = np.linalg.norm(gram, 2), tol * math.hypot(*g)
        for steps in range(max_steps):
            if math.hypot(*g) <= goal:
                return steps
            g = g - gram @ g / L
        return max_steps

    scaled = count(minmax_split(X, X[:1])[0])
    return count(X.astype(float)), scaled


def nearest_rows_by_scaling(X_train, X_test):
    def search(A, B):
        best, rows = np.full(len(B), np.inf), np.zeros(len(B), dtype=np.int32)
        for i in reversed(range(len(A))):
            distance = np.square(B - A[i].astype(float)).sum(axis=1)
            rows[distance <= best] = i
            best = np.minimum(best, distance)
        return rows

    return search(X_train, X_test), search(*minmax_split(X_train, X_test))


def predict_via_scaled_target(fit, X_train, y_train, X_test):
    low, span = _ends(y_train)
    U, U_test = minmax_split(X_train, X_test)
    predict = fit(U, (y_train - low) / span)
    return np.array([low + span * predict(u[None])[0] for u in U_test])


def model_in_scaled_units(w0, w, x_shift, x_scale, y_shift, y_scale):
    terms = [float(a) * float(b) for a, b in zip(w, x_shift)]
    return math.fsum([w0, -y_shift, *terms]) / y_scale, np.diag(x_scale / y_scale) @ w
