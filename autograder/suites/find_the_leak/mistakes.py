import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _score(fit, X, y, train, test, *candidate):
    return np.mean((fit(X[train], y[train], *candidate)(X[test]) - y[test]) ** 2)


def _scaled(X, centring, spreading):
    return (X - np.median(X[centring], axis=0)) / np.ptp(X[spreading], axis=0)


def _genes_by(strength, fit, X, y, k, folds):
    kept = [X[:, np.argsort(-np.abs(strength(*fold)))[:k]] for fold in folds]
    return np.mean([_score(fit, genes, y, *fold) for genes, fold in zip(kept, folds)])


def _engine(fit, X, y, candidates, choice, final):
    chosen = min(candidates, key=lambda candidate: _score(fit, X, y, *choice, candidate))
    return _score(fit, X, y, *final, chosen)


def _copies(X, rows, among):
    return (X[rows][:, None] == X[among]).all(axis=2).any(axis=1)


def _distinct(X, rows):
    return rows[np.unique(X[rows], axis=0, return_index=True)[1]]


@mistake("house_study_repaired")
def house_still_leaks(*arguments):
    """Leak: this is still the score of house_study.

    fit is not the only step that learns from data. Which line could not run until the test houses
    had come on the market?
    """
    return right.house_study(*arguments)


@mistake("house_study_repaired")
def range_still_leaks(fit, X, y, train, test):
    """Leak: the median now comes from the training rows, but the range does not."""
    return _score(fit, _scaled(X, train, ...), y, train, test)


@mistake("house_study_repaired")
def median_still_leaks(fit, X, y, train, test):
    """Leak: the range now comes from the training rows, but the median does not."""
    return _score(fit, _scaled(X, ..., train), y, train, test)


@mistake("house_study_repaired")
def scaled_by_unused_rows(fit, X, y, train, test):
    """The scaling now learns from every row outside the test set.

    A row that is in neither train nor test is not to be used.
    """
    others = np.delete(np.arange(len(y)), test)
    return _score(fit, _scaled(X, others, others), y, train, test)


@mistake("house_study_repaired")
def each_set_scaled_by_itself(fit, X, y, train, test):
    """Leak: the test rows are now scaled by their own median and range.

    New houses come one at a time, and a scaled value must mean what it meant in training.
    """
    Z = _scaled(X, train, train)
    Z[test] = _scaled(X, test, test)[test]
    return _score(fit, Z, y, train, test)


@mistake("house_study_repaired")
def scaling_removed(*arguments):
    """The scaling is gone.

    That ends the leak, but scores another method. Keep the step, and change what it learns from.
    """
    return _score(*arguments)


@mistake("house_study_repaired")
def scaled_another_way(fit, X, y, train, test):
    """The features are now z-scores.

    They do not leak, but the study scales by the median and the range. Keep its method.
    """
    return _score(fit, (X - X[train].mean(axis=0)) / X[train].std(axis=0), y, train, test)


@mistake("house_study_repaired")
def test_rows_unscaled(fit, X, y, train, test):
    """The model is fitted on scaled rows, and then asked about raw ones.

    It only understands the units that it was trained in.
    """
    return np.mean((fit(_scaled(X, train, train)[train], y[train])(X[test]) - y[test]) ** 2)


@mistake("gene_study_repaired")
def gene_still_leaks(*arguments):
    """Leak: this is still the score of gene_study.

    Follow the test rows' targets through the code. Where are they used before the final marking?
    """
    return right.gene_study(*arguments)


@mistake("gene_study_repaired")
def mean_still_leaks(fit, X, y, k, folds):
    """Leak: the genes are ranked on training rows, but y is still centred on the mean of all rows.

    That mean holds the test rows' targets, and it changes the ranking.
    """
    return _genes_by(lambda train, _: (y[train] - y.mean()) @ X[train], fit, X, y, k, folds)


@mistake("gene_study_repaired")
def centring_removed(fit, X, y, k, folds):
    """y is no longer centred for the ranking.

    Genes with large values then win, whether or not they follow y. Keep the step, on fair rows.
    """
    return _genes_by(lambda train, _: y[train] @ X[train], fit, X, y, k, folds)


@mistake("gene_study_repaired")
def one_ranking_for_all_folds(fit, X, y, k, folds):
    """Leak: the first fold's genes are used in every fold.

    Its training rows are the others' test rows. Each fold must rank for itself.
    """
    rows = folds[0][0]
    return _genes_by(lambda *_: (y[rows] - y[rows].mean()) @ X[rows], fit, X, y, k, folds)


@mistake("gene_study_repaired")
def ranked_on_test_rows(fit, X, y, k, folds):
    """Leak: the genes are now ranked on each fold's test rows, which is worse than before."""
    return _genes_by(lambda _, test: (y[test] - y[test].mean()) @ X[test], fit, X, y, k, folds)


@mistake("gene_study_repaired")
def selection_removed(fit, X, y, k, folds):
    """The model now gets every gene.

    That ends the leak, but the study is about k genes. Keep the step, and move it.
    """
    return np.mean([_score(fit, X, y, *fold) for fold in folds])


@mistake("gene_study_repaired")
def folds_pooled(fit, X, y, k, folds):
    """The leak is gone, but the errors are now pooled, where the study averages the folds' scores.

    The two agree only for folds of equal size. Keep the study's score.
    """
    scores = [right.gene_study_repaired(fit, X, y, k, [fold]) for fold in folds]
    return np.average(scores, weights=[len(test) for _, test in folds])


@mistake("engine_study_repaired")
def engine_still_leaks(*arguments):
    """Leak: this is still the score of engine_study.

    The test rows may be used once. Count how often they are, and what the validation rows are for.
    """
    return right.engine_study(*arguments)


@mistake("engine_study_repaired")
def refit_removed(fit, X, y, split, candidates):
    """The choice is now fair, but the final model no longer learns from the validation rows.

    That refit was no leak: the score comes from the test rows, which it never sees.
    """
    return _engine(fit, X, y, candidates, split[:2], split[::2])


@mistake("engine_study_repaired")
def refit_removed_and_leak_kept(fit, X, y, split, candidates):
    """Leak: the refit on the validation rows is gone, but that was not the leak.

    The score comes from the test rows, so it is they that must have no say. Where do they have one?
    """
    return _engine(fit, X, y, candidates, split[::2], split[::2])


@mistake("engine_study_repaired")
def validation_score_reported(fit, X, y, split, candidates):
    """Leak: the final score now comes from the validation rows, which the model was refitted on.

    Only the choice had to move. The score still belongs to the test rows.
    """
    return _engine(fit, X, y, candidates, split[:2], (np.concatenate(split[:2]), split[1]))


@mistake("engine_study_repaired")
def chosen_on_fitted_rows(fit, X, y, split, candidates):
    """The candidates are now compared on rows that they were fitted on.

    There the most flexible one always wins. One set of rows exists for just this job.
    """
    return _engine(fit, X, y, candidates, split[:1] * 2, (np.concatenate(split[:2]), split[2]))


@mistake("patient_study_repaired")
def patient_still_leaks(*arguments):
    """Leak: this is still the score of patient_study.

    The score is meant for people whom the model has never met. Has it met the one that it is asked
    about? One argument is never used.
    """
    return right.patient_study(*arguments)


@mistake("patient_study_repaired")
def patients_averaged(fit, X, y, patients):
    """The leak is gone, but each person now counts once, where the study counts each scan.

    Keep its score: one mean over all the rows.
    """
    return np.mean([_score(fit, X, y, patients != p, patients == p) for p in set(patients)])


@mistake("patient_study_repaired")
def only_the_last_patient(fit, X, y, patients):
    """Only the last person's scans are scored. Keep the predictions for every row."""
    return _score(fit, X, y, patients != patients.max(), patients == patients.max())


@mistake("patient_study_repaired")
def scans_never_predicted(fit, X, y, patients):
    """Some scans are never predicted.

    Every row needs a held-out prediction. People's numbers may be any integers, and not only 0, 1,
    2 and so on: np.unique lists those that occur.
    """
    predictions = np.zeros(len(y))
    for number in set(patients) & set(range(len(set(patients)))):
        held_out = patients == number
        predictions[held_out] = fit(X[~held_out], y[~held_out])(X[held_out])
    return np.mean((predictions - y) ** 2)


@mistake("patient_study_repaired")
def one_scan_per_patient(fit, X, y, patients):
    """All but the first scan of each person were thrown away.

    That ends the leak, but every row should be scored, and other people's scans are fair to learn
    from.
    """
    rows = np.unique(patients, return_index=True)[1]
    return right.patient_study(fit, X[rows], y[rows], patients[rows])


@mistake("survey_study_repaired")
def survey_still_leaks(*arguments):
    """Leak: this is still the score of survey_study.

    train and test share no index. Does it follow that they share no household? Read how the table
    was made.
    """
    return right.survey_study(*arguments)


@mistake("survey_study_repaired")
def copies_dropped_from_test(fit, X, y, train, test):
    """The copies were dropped from the test rows.

    That ends the leak too, but a repair here must score the same rows. Drop from the other side.
    """
    return _score(fit, X, y, train, test[~_copies(X, test, train)])


@mistake("survey_study_repaired")
def repeats_dropped_within_training(fit, X, y, train, test):
    """The leak is gone, but so are rows that repeat within the training set.

    Those are untidy, and tell the model nothing about the test rows. Leave them.
    """
    return right.survey_study_repaired(fit, X, y, _distinct(X, train), test)


@mistake("survey_study_repaired")
def only_training_set_tidied(fit, X, y, train, test):
    """Leak: repeats within the training set are gone, but its copies of test rows remain.

    It is a household on both sides of the split that leaks.
    """
    return _score(fit, X, y, _distinct(X, train), test)


@mistake("survey_study_repaired")
def only_the_first_copy_dropped(fit, X, y, train, test):
    """Leak: one copy of each test row is dropped from the training rows, but further copies remain.

    A household may be in more than two exports. Do not stop at the first match.
    """
    firsts = [row for each in test for row in train[_copies(X, train, [each])][:1]]
    return _score(fit, X, y, np.setdiff1d(train, firsts), test)


@mistake("survey_study_repaired")
def matched_by_target(fit, X, y, train, test):
    """Training rows were dropped for having the same target as a test row.

    Different households can spend the same. It is the whole row of X that identifies one.
    """
    return _score(fit, X, y, train[~np.isin(y[train], y[test])], test)


@mistake("survey_study_repaired")
def matched_by_any_feature(fit, X, y, train, test):
    """Training rows were dropped for sharing a single feature with a test row.

    A copy agrees in every column. Beware of `row in array`: it is true if any one entry matches.
    """
    return _score(fit, X, y, [row for row in train if X[row] not in X[test]], test)


@mistake("survey_study_repaired")
def matched_entry_by_entry(fit, X, y, train, test):
    """Training rows were dropped if each of their values occurs somewhere among the test rows.

    np.isin looks at single entries. A copy equals one test row, column for column.
    """
    return _score(fit, X, y, train[~np.isin(X[train], X[test]).all(axis=1)], test)
