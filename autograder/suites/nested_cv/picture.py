"""An outer fold's test rows play no part in choosing its candidate"""

import numpy as np

from ..validation_cases import Watch, numbered_rows, scatter
from .structure import outer_folds

SIZE = (8.0, 5.0)
ROWS, K_OUTER, K_INNER = 24, 4, 3
ROLES = {
    "fitted": ("s", "0.78"),
    "validated": ("o", "C0"),
    "tested": ("D", "C2"),
    "leak": ("X", "red"),
}


def fold_of_each(models, folds):
    """By the rows that a model used, or for one that leaks, by the next model to be tested."""
    numbers, upcoming = [], len(folds) - 1
    for model in reversed(models):
        used = model.rows.union(*model.batches[:1])
        within = [number for number, fold in enumerate(folds) if model.rows <= fold.train]
        tested = [n for n, fold in enumerate(folds) if model.errors.keys() >= fold.test]
        upcoming = next((n for n in tested if len(model.rows) >= len(folds[n].train)), upcoming)
        numbers.append(
            next((n for n in within if used <= folds[n].train), (within or [upcoming])[0])
        )
    return numbers[::-1]


def roles(model, fold):
    is_final = model.rows >= fold.train
    # A model may predict every row, and be scored on a few of them.
    asked = model.errors.keys()
    if len(asked) == ROWS:
        asked = fold.test if is_final else fold.train - model.rows
    for row in model.rows:
        yield row, "leak" if row in fold.test or row in asked else "fitted"
    for row in asked - model.rows:
        yield row, "validated" if row in fold.train else "tested" if is_final else "leak"


def compute(learner, rng):
    watch = Watch(numbered_rows(ROWS), rng.normal(size=ROWS), [0.1, 10.0], scatter)
    generator = np.random.default_rng(3)
    learner.nested_cv(watch.fit, watch.X, watch.y, watch.candidates, K_OUTER, K_INNER, generator)
    folds = outer_folds(watch, K_OUTER)
    if not folds:
        raise ValueError("its outer folds do not test each row once")
    columns = [row for fold in folds for row in sorted(fold.test)]
    numbers = fold_of_each(watch.models, folds)
    lines = sorted(zip(numbers, watch.models), key=lambda line: line[0])
    cells = {role: [] for role in ROLES}
    for line, (number, model) in enumerate(lines):
        for row, role in roles(model, folds[number]):
            cells[role].append([columns.index(row), line + number])
    counts = np.bincount(numbers, minlength=K_OUTER)
    return {"cells": cells, "columns": columns, "ends": np.cumsum(counts + 1) - 1, "counts": counts}


def draw(figure, data):
    axes = figure.subplots()
    for role, (marker, colour) in ROLES.items():
        x, y = np.reshape(data["cells"][role], (-1, 2)).T
        axes.plot(x, y, marker, color=colour, markersize=6, label=f"{role} ({len(x)})")
    for end in data["ends"][:-1]:
        axes.axhline(end, color="0.5", linewidth=0.6)
    axes.set_xticks(range(ROWS), data["columns"], fontsize="small")
    middles = data["ends"] - (data["counts"] + 1) / 2
    axes.set_yticks(middles, [f"outer fold {number}" for number in range(K_OUTER)])
    axes.set(
        xlabel="row of X, grouped by the fold that tests it", ylabel="one line per call of fit"
    )
    axes.set_ylim(data["ends"][-1], -1)
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=4)
