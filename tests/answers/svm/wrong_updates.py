import numpy as np


# %% fit_d_is_the_slack -> slack_in_place_of_d
def svm_fit(X, y, C):
    A = np.c_[np.ones(len(X)), X]
    R = np.diag(np.arange(A.shape[1]) > 0)
    b = np.zeros(A.shape[1])
    for _ in range(300):
        d = np.maximum(svm_slack(b[0], b[1:], X, y), 1e-6)
        W = np.diag(C / (2 * d))
        b = np.linalg.inv(A.T @ W @ A + R) @ A.T @ W @ (y * (1 + d))
    return b[0], b[1:]


# %% fit_without_brackets -> row_weights_times_d
def svm_fit(X, y, C):
    A = np.c_[np.ones(len(X)), X]
    R = np.diag(np.arange(A.shape[1]) > 0)
    b = np.zeros(A.shape[1])
    for _ in range(300):
        d = np.maximum(np.abs(y - A @ b), 1e-6)
        W = np.diag(2 * C / 4 * d)
        b = np.linalg.inv(A.T @ W @ A + R) @ A.T @ W @ (y * (1 + d))
    return b[0], b[1:]
