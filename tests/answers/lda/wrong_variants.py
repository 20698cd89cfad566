import numpy as np


# %% square_root_of_variance -> deviation_for_variance
def lda_threshold(w, X, y, lam):
    a, b = X[y == 1] @ w, X[y == -1] @ w
    sigma = np.sqrt(w @ pooled_covariance(X, y) @ w + lam * (w @ w))
    return (a.mean() + b.mean()) / 2 + sigma * np.log(len(b) / len(a)) / (a.mean() - b.mean())
