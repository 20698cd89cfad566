import numpy as np


# %% determinant_not_zero -> ?
def fits_any_targets(X):
    return X.shape[0] <= X.shape[1] and np.linalg.det(X @ X.T) != 0


# %% distinct_rows -> only_equal_rows_refused
def fits_any_targets(X):
    return X.shape[0] <= X.shape[1] and len(np.unique(X, axis=0)) == len(X)
