"""Ignoring groups rewards a model for recognising them"""

import numpy as np

from mlex.author import Spy

from ..validation_cases import nearest_row_fit

PATIENTS, SCANS = 60, [1, 2, 3, 4, 6]


def compute(learner, rng):
    # The features say who the patient is, and nothing about the target of any other patient.
    looks, levels = rng.normal(size=(PATIENTS, 5)), rng.normal(size=PATIENTS)
    scores = []
    for scans in SCANS:
        groups = np.repeat(np.arange(PATIENTS), scans)
        X = looks[groups] + rng.normal(0, 0.2, (len(groups), 5))
        y = levels[groups] + rng.normal(0, 0.2, len(groups))
        each_alone = np.arange(len(groups))
        folds = learner.group_kfold_indices(each_alone, 10, np.random.default_rng(scans))
        folds = [(np.asarray(train, int), np.asarray(test, int)) for train, test in folds]
        scores.append(learner.grouping_optimism(Spy(nearest_row_fit).fit, X, y, groups, folds))
    return {"scores": np.array(scores, float).reshape(len(SCANS), 3)}


def draw(figure, data):
    axes = figure.subplots()
    by_rows, by_groups, _ = data["scores"].T
    axes.plot(SCANS, by_groups, "o-", label="patients kept whole")
    axes.plot(SCANS, by_rows, "s--", label="rows split at random")
    axes.fill_between(SCANS, by_rows, by_groups, color="0.92", label="optimism")
    axes.set(xlabel="scans per patient", ylabel="cross-validated MSE", xticks=SCANS, ylim=(0, None))
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3)
