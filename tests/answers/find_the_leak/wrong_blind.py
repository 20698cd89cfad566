import numpy as np


# %% range_still_from_all_rows -> range_still_leaks
def house_study_repaired(fit, X, y, train, test):
    Z = (X - np.median(X[train], axis=0)) / np.ptp(X, axis=0)
    return np.mean((fit(Z[train], y[train])(Z[test]) - y[test]) ** 2)


# %% scales_by_all_but_test -> scaled_by_unused_rows
def house_study_repaired(fit, X, y, train, test):
    rest = np.delete(X, test, axis=0)
    Z = (X - np.median(rest, axis=0)) / np.ptp(rest, axis=0)
    return np.mean((fit(Z[train], y[train])(Z[test]) - y[test]) ** 2)


# %% centres_by_all_targets -> mean_still_leaks
def gene_study_repaired(fit, X, y, k, folds):
    scores = []
    for train, test in folds:
        genes = np.argsort(-np.abs((y[train] - y.mean()) @ X[train]))[:k]
        predict = fit(X[train][:, genes], y[train])
        scores.append(np.mean((predict(X[test][:, genes]) - y[test]) ** 2))
    return np.mean(scores)


# %% genes_from_first_fold -> one_ranking_for_all_folds
def gene_study_repaired(fit, X, y, k, folds):
    first = folds[0][0]
    genes = np.argsort(-np.abs((y[first] - y[first].mean()) @ X[first]))[:k]
    return np.mean(
        [np.mean((fit(X[a][:, genes], y[a])(X[b][:, genes]) - y[b]) ** 2) for a, b in folds]
    )


# %% replaces_every_test_by_validation -> validation_score_reported
def engine_study_repaired(fit, X, y, split, candidates):
    train, validation, test = split
    errors = [
        np.mean((fit(X[train], y[train], c)(X[validation]) - y[validation]) ** 2)
        for c in candidates
    ]
    known = np.concatenate([train, validation])
    predict = fit(X[known], y[known], candidates[np.argmin(errors)])
    return np.mean((predict(X[validation]) - y[validation]) ** 2)


# %% row_number_as_patient -> scans_never_predicted
def patient_study_repaired(fit, X, y, patients):
    predictions = np.zeros(len(y))
    for p in range(len(np.unique(patients))):
        held_out = patients == p
        if held_out.any():
            predictions[held_out] = fit(X[~held_out], y[~held_out])(X[held_out])
    return np.mean((predictions - y) ** 2)


# %% in_operator_on_arrays -> matched_by_any_feature
def survey_study_repaired(fit, X, y, train, test):
    keep = [i for i in train if X[i] not in X[test]]
    return np.mean((fit(X[keep], y[keep])(X[test]) - y[test]) ** 2)


# %% drops_only_first_copy -> only_the_first_copy_dropped
def survey_study_repaired(fit, X, y, train, test):
    keep = list(train)
    for t in test:
        for i in keep:
            if np.array_equal(X[i], X[t]):
                keep.remove(i)
                break
    return np.mean((fit(X[keep], y[keep])(X[test]) - y[test]) ** 2)
