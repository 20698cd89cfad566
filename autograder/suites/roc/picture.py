"""An informative score lifts the curve above the diagonal"""

import numpy as np

SIZE = (7.4, 4.4)


def compute(learner, rng):
    y = np.repeat([-1, 1], 60)
    informative = rng.normal(size=120) + 0.8 * y
    kinds = [informative, np.digitize(informative, [-0.8, 0.8]), rng.normal(size=120)]
    return {
        "curves": [np.array(learner.roc_points(y, scores), float) for scores in kinds],
        "areas": np.ravel([learner.roc_area(y, scores) for scores in kinds]),
    }


def draw(figure, data):
    axes = figure.subplots()
    kinds = [("informative", "-"), ("the same, in three levels", "o--"), ("pure noise", "-.")]
    for (name, style), curve, area in zip(kinds, data["curves"], data["areas"]):
        axes.plot(*curve, style, label=f"{name}: AUC {area:.2f}")
    axes.plot([0, 1], [0, 1], "k:", label="chance")
    axes.set(xlabel="false positive rate", ylabel="true positive rate", aspect="equal")
    axes.legend(loc="lower left", bbox_to_anchor=(1, 0))
