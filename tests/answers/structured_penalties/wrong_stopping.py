import numpy as np


# %% stops_when_aw_equals_z -> stops_when_u_rests
def fused_lasso_fit(X, y, edges, lam1, lam2):
    M, N = X.shape
    eye = np.eye(N)
    A = np.vstack([eye[edges[:, 0]] - eye[edges[:, 1]], eye])
    t = np.r_[np.full(len(edges), lam2), np.full(N, lam1)]
    z = u = np.zeros(len(A))
    for _ in range(2000):
        w = np.linalg.solve(X.T @ X / M + A.T @ A, X.T @ y / M + A.T @ (z - u))
        z = np.sign(A @ w + u) * np.maximum(np.abs(A @ w + u) - t, 0)
        u = u + A @ w - z
        if np.abs(A @ w - z).max() < 1e-8:
            break
    return w
