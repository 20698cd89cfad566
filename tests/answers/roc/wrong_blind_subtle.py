import numpy as np


# %% false_counts_swapped -> false_alarms_and_misses_exchanged
# Swaps false positives and false negatives; shows when their numbers differ.
def confusion_counts(y, predicted):
    pairs = (1, 1), (1, -1), (-1, 1), (-1, -1)
    return tuple(int(np.sum((y == a) & (predicted == b))) for a, b in pairs)


# %% false_positives_not_weighted -> fpr_applied_to_everyone
# Omits 1 - prevalence from the false positives; shows whenever both rates are above 0.
def precision_at_prevalence(tpr, fpr, prevalence):
    return tpr * prevalence / (tpr * prevalence + fpr)


# %% one_point_per_row -> tied_rows_stepped_singly
# Lets tied rows cross one at a time; shows on any tied scores.
def roc_points(y, scores):
    labels = y[np.argsort(-scores, kind="stable")]
    fpr = np.r_[0, np.cumsum(labels == -1)] / np.sum(y == -1)
    return fpr, np.r_[0, np.cumsum(labels == 1)] / np.sum(y == 1)


# %% near_scores_count_as_ties -> close_scores_merged
# Finds ties with isclose; shows for distinct scores that are close, such as saturated chances.
def roc_area(y, scores):
    plus, minus = scores[y == 1][:, None], scores[y == -1][None, :]
    return np.mean(np.where(np.isclose(plus, minus), 0.5, plus > minus))


# %% subject_mean_repeated_per_row -> subject_means_repeated
# Gives each row its subject's mean, so subjects count by rows; shows when their sizes differ.
def subject_roc_area(y, scores, subjects):
    return roc_area(y, np.array([scores[subjects == s].mean() for s in subjects]))


# %% subject_means_truncated -> integer_input
# Stores the means in the type of scores; shows for integer scores with fractional means.
def subject_roc_area(y, scores, subjects):
    people, first = np.unique(subjects, return_index=True)
    means = scores[first]
    for i, s in enumerate(people):
        means[i] = scores[subjects == s].mean()
    return roc_area(y[first], means)
