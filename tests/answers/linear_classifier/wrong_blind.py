import numpy as np


# %% bias_inside_the_sum -> intercept_once_per_feature
def linear_scores(w0, w, X):
    return np.sum(w0 + w * X, axis=1)


# %% sign_gives_zero -> boundary_labelled_zero
def linear_labels(w0, w, X):
    return np.sign(w0 + X @ w).astype(int)


# %% truncated_before_comparing -> scores_truncated
def linear_labels(w0, w, X):
    labels = np.sign((w0 + X @ w).astype(int))
    labels[labels == 0] = 1
    return labels


# %% norm_with_bias -> intercept_in_the_length
def hyperplane_distances(w0, w, X):
    return (w0 + X @ w) / np.linalg.norm(np.r_[w0, w])


# %% only_w_normalised -> intercept_not_rescaled
def hyperplane_distances(w0, w, X):
    w = w / np.linalg.norm(w)
    return w0 + X @ w


# %% written_into_integer_copy -> integer_input
def nearest_boundary_points(w0, w, X):
    out = np.zeros_like(X)
    for i, x in enumerate(X):
        out[i] = x - (w0 + x @ w) * w / (w @ w)
    return out


# %% distance_times_raw_w -> step_of_wrong_length
def nearest_boundary_points(w0, w, X):
    return X - hyperplane_distances(w0, w, X)[:, None] * w


# %% classes_from_predictions -> unpredicted_class_skipped
def balanced_label_accuracy(y, predicted):
    return np.mean([np.mean(predicted[y == c] == c) for c in np.unique(predicted)])
