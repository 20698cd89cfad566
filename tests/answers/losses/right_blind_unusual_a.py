import numpy as np


def squared_loss_by_row(y, scores):
    return np.array([(a - b) ** 2 / 2 for a, b in zip(y.tolist(), scores.tolist())])


def absolute_loss_by_row(y, scores):
    return np.maximum(y, scores) - np.minimum(y, scores)


def hinge_loss_by_row(y, scores):
    return 1 - np.minimum(np.where(y > 0, scores, -scores), 1)


def log_loss_by_row(y, scores):
    margins = (y * scores).tolist()
    return np.array([np.log1p(np.exp(-m)) if m > -40 else float(-m) for m in margins])


def loss_plus_penalty(w0, w, X, y, loss, penalty, lam):
    price = lam * penalty(w)
    scores = np.column_stack([X, np.ones(len(X))]) @ np.append(w, w0)
    return sum(value + price for value in loss(y, scores)) / len(y)


def importance_weighted_fit(X, y, importance):
    x_bar, y_bar = np.average(X, 0, importance), np.average(y, 0, importance)
    root = np.sqrt(importance)
    Q, R = np.linalg.qr((X - x_bar) * root[:, None])
    w = np.linalg.solve(R, Q.T @ ((y - y_bar) * root))
    return y_bar - x_bar @ w, w


def least_absolute_fit(X, y):
    # Damped Newton on the smooth loss hypot(residual, eps), with eps shrinking towards 0.
    Q, R = np.linalg.qr(np.column_stack([np.ones(len(X)), X]))
    c = Q.T @ y
    scale = np.abs(y - Q @ c).max()
    for eps in scale * 0.25 ** np.arange(15) if scale > 0 else []:
        for _ in range(30):
            r = y - Q @ c
            h = np.hypot(r, eps)
            pull = Q.T @ (r / h)
            step = np.linalg.lstsq((Q.T * (eps**2 / h**3)) @ Q, pull, rcond=None)[0]
            if step @ pull < 1e-4 * eps:
                break
            for _ in range(60):
                if np.hypot(r - Q @ step, eps).sum() <= h.sum() - 0.1 * step @ pull:
                    c = c + step
                    break
                step = step / 2
    theta = np.linalg.solve(R, c)
    return theta[0], theta[1:]
