"""A validated problem class, solved by QR. The invented rows are a scaled reflection."""

from collections import namedtuple

import numpy as np

System = namedtuple("System", "A b")
Fit = namedtuple("Fit", "w0 w")


class Problem:
    def __init__(self, X, y, lam):
        self.X, self.y = np.array(X, dtype=float), np.array(y, dtype=float)
        assert self.X.ndim == 2 and self.y.shape == (len(self.X),), "shapes do not agree"
        assert lam >= 0, "lam must not be negative"
        self.lam = float(lam)
        self.m, self.n = self.X.shape

    def residual(self, w):
        assert np.shape(w) == (self.n,)
        return self.y - self.X.dot(w)


def ridge_loss(w, X, y, lam):
    p = Problem(X, y, lam)
    return 0.5 * np.mean(p.residual(w) ** 2) + 0.5 * p.lam / p.m * np.square(w, dtype=float).sum()


def ridge_gradient(w, X, y, lam):
    p = Problem(X, y, lam)
    return p.lam / p.m * w - (p.X * p.residual(w)[:, None]).mean(axis=0)


def normal_equations(X, y, lam):
    p = Problem(X, y, lam)
    A = np.einsum("ij,ik->jk", p.X, p.X)
    A[np.diag_indices(p.n)] += p.lam
    return System(A / (2 * p.m), p.y @ p.X / (2 * p.m))


def augment(X, y, lam):
    p = Problem(X, y, lam)
    reflection = np.eye(p.n) - 2 / p.n  # orthogonal, so it serves as well as the identity
    return np.concatenate([p.X, np.sqrt(p.lam) * reflection]), np.pad(p.y, (0, p.n))


def ridge_fit(X, y, lam):
    X_aug, y_aug = augment(X, y, lam)
    Q, R = np.linalg.qr(X_aug)
    return np.linalg.solve(R, Q.T @ y_aug)


def ridge_fit_intercept(X, y, lam):
    p = Problem(X, y, lam)
    X_aug, y_aug = augment(p.X, p.y, lam)
    real = (np.arange(p.m + p.n) < p.m).astype(float)
    Q, R = np.linalg.qr(np.column_stack([real, X_aug]))
    solution = np.linalg.solve(R, Q.T @ y_aug)
    return Fit(solution[0], solution[1:])


_rng = np.random.default_rng(0)
_X, _y = _rng.normal(size=(6, 3)), _rng.normal(size=6)
assert np.allclose(ridge_gradient(ridge_fit(_X, _y, 0.7), _X, _y, 0.7), 0)
print("the gradient vanishes at the fit")
