import numpy as np


# %% curvature_of_p_alone -> minimum_not_reached
def logistic_fit(X, y, lam):
    A = np.c_[np.ones(len(y)), X]
    theta = np.zeros(A.shape[1])
    for _ in range(50):
        H = A.T * stable_sigmoid(A @ theta) @ A + lam * np.diag(np.arange(len(theta)) > 0)
        gradient = np.append(*logistic_gradient(theta[0], theta[1:], X, y, lam))
        theta -= np.linalg.solve(H / len(y), gradient)
    return theta[0], theta[1:]
