import numpy as np


# %% house_scaler_from_all_but_test -> scaled_by_unused_rows
# Learns the scaler from every non-test row; shows when some rows are in neither train nor test.
def house_study_repaired(fit, X, y, train, test):
    seen = np.delete(X, test, axis=0)
    Z = (X - np.median(seen, axis=0)) / np.ptp(seen, axis=0)
    predict = fit(Z[train], y[train])
    return np.mean((predict(Z[test]) - y[test]) ** 2)


# %% gene_centres_by_global_mean -> mean_still_leaks
# Selects per fold but centres y on all rows; shows when the genes have means far from zero.
def gene_study_repaired(fit, X, y, k, folds):
    centred = y - y.mean()
    scores = []
    for train, test in folds:
        genes = np.argsort(-np.abs(centred[train] @ X[train]))[:k]
        predict = fit(X[train][:, genes], y[train])
        scores.append(np.mean((predict(X[test][:, genes]) - y[test]) ** 2))
    return float(np.mean(scores))


# %% engine_drops_the_refit -> refit_removed
# Scores the chosen model without refitting on train plus validation; shows on almost any input.
def engine_study_repaired(fit, X, y, split, candidates):
    train, validation, test = split
    models = [fit(X[train], y[train], candidate) for candidate in candidates]
    errors = [np.mean((predict(X[validation]) - y[validation]) ** 2) for predict in models]
    predict = models[np.argmin(errors)]
    return np.mean((predict(X[test]) - y[test]) ** 2)


# %% patient_mean_of_person_means -> patients_averaged
# Averages the people's MSEs, not the M errors; shows when people have unequal numbers of scans.
def patient_study_repaired(fit, X, y, patients):
    scores = []
    for person in np.unique(patients):
        out = patients == person
        scores.append(np.mean((fit(X[~out], y[~out])(X[out]) - y[out]) ** 2))
    return np.mean(scores)


# %% survey_drops_test_copies -> copies_dropped_from_test
# Removes the copies from test instead of train; shows whenever a household is on both sides.
def survey_study_repaired(fit, X, y, train, test):
    test = test[~(X[test][:, None] == X[train][None]).all(axis=2).any(axis=1)]
    predict = fit(X[train], y[train])
    return np.mean((predict(X[test]) - y[test]) ** 2)


# %% survey_isin_by_cell -> matched_entry_by_entry
# np.isin matches cells, not rows; shows when a training row's values each occur somewhere in test.
def survey_study_repaired(fit, X, y, train, test):
    train = train[~np.isin(X[train], X[test]).all(axis=1)]
    predict = fit(X[train], y[train])
    return np.mean((predict(X[test]) - y[test]) ** 2)
