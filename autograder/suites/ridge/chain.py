"""Whether a wrong step agrees with the learner's own step before it. No marks depend on this."""

import numpy as np


def trace_back(lab, *arguments):
    if lab.function in LINKS:
        previous, how, agrees = LINKS[lab.function]
        try:
            if agrees(lab, *arguments):
                lab.follows(previous, how)
        except (TypeError, ValueError):
            # One of the two steps gave no usable result, so they do not agree.
            pass


def _close(yours, implied):
    return np.shape(yours) == np.shape(implied) and np.allclose(yours, implied, 1e-5, 1e-7)


def _is_gradient_of_loss(lab, w, *data):
    def loss(at):
        return lab.attempt("ridge_loss", at, *data, shape=())

    slopes = [(loss(w + step) - loss(w - step)) / 2e-4 for step in 1e-4 * np.eye(len(w))]
    return _close(lab.attempt("ridge_gradient", w, *data, shape=w.shape), slopes)


def _solution_of_system(lab, X, *rest):
    A, b = lab.attempt("normal_equations", X, *rest)
    return np.linalg.solve(np.asarray(A, float), np.ravel(b).astype(float))


def _zeroes_gradient(lab, X, *rest):
    w = _solution_of_system(lab, X, *rest)
    return _close(lab.attempt("ridge_gradient", w, X, *rest, shape=w.shape), 0 * w)


def _solves_system(lab, X, *rest):
    w = lab.attempt("ridge_fit", X, *rest, shape=X.shape[1:])
    return _close(w, _solution_of_system(lab, X, *rest))


def _gives_the_fit(lab, X, *rest):
    X_aug, y_aug = (np.asarray(part, float) for part in lab.attempt("augment", X, *rest))
    if not (np.isfinite(X_aug).all() and np.isfinite(y_aug).all()):
        return False
    w = np.linalg.lstsq(X_aug, y_aug, rcond=None)[0]
    return _close(lab.attempt("ridge_fit", X, *rest, shape=X.shape[1:]), w)


LINKS = {
    "ridge_gradient": (
        "ridge_loss",
        "This is the true gradient of your loss",
        _is_gradient_of_loss,
    ),
    "normal_equations": ("ridge_gradient", "This system zeroes your gradient", _zeroes_gradient),
    "ridge_fit": ("normal_equations", "These weights solve your system", _solves_system),
    "augment": ("ridge_fit", "Least squares on this pair gives your fit", _gives_the_fit),
}
