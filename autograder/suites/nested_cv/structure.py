"""Recovers the outer and inner folds from the rows that each model was fitted on.

Nothing rests on the order of calls, and a model may predict more rows than it is scored on.
"""

from dataclasses import dataclass, field
from itertools import islice

from ..validation_cases import Model


@dataclass
class Fold:
    train: frozenset[int]
    test: frozenset[int]
    # The models that were fitted on the whole training part, and predicted the test rows.
    tested: list[Model]
    # For each candidate, every way to read some of its models as an inner cross-validation.
    inner: dict[float, list[list[Model]]] = field(default_factory=dict)

    def inner_mses(self, models):
        return [model.mse_on(self.train - model.rows) for model in models]

    def inner_scores(self, candidate):
        return [sum(self.inner_mses(models)) / len(models) for models in self.inner[candidate]]


def partitions(parts, rows, k):
    """The ways to cover `rows` with k of `parts`, which do not overlap and are of even size."""
    sizes = {len(rows) // k, -(-len(rows) // k)} - {0}
    parts = [part for part in dict.fromkeys(parts) if len(part) in sizes]

    def covers(left, start):
        if not left:
            yield []
        for place in range(start, len(parts)):
            if parts[place] <= left:
                yield from ([parts[place], *rest] for rest in covers(left - parts[place], place))

    return list(islice((cover for cover in covers(rows, 0) if len(cover) == k), 20))


def cross_validations(models, rows, k):
    """The ways to read some of `models` as a k-fold cross-validation of `rows`."""
    by_part = {
        rows - model.rows: model
        for model in models
        if model.rows < rows and model.errors.keys() >= rows - model.rows
    }
    return [[by_part[part] for part in cover] for cover in partitions(by_part, rows, k)]


def outer_folds(watch, k):
    """In order of first use, or none. Where the refit is missing, the inner models show a fold."""
    refits = [watch.rows - model.rows for model in watch.models]
    spans = (watch.rows.difference(m.rows, m.batches[0]) for m in watch.models if m.batches)
    found = partitions(refits, watch.rows, k) or partitions([*refits, *spans], watch.rows, k)
    folds = []
    for test in found[0] if found else ():
        train = watch.rows - test
        tested = [m for m in watch.models if m.rows == train and m.errors.keys() >= test]
        folds.append(Fold(train, test, tested))
    return folds


def find_inner_folds(watch, folds, k):
    for candidate in watch.candidates:
        models = [model for model in watch.models if model.candidate == candidate]
        for fold in folds:
            fold.inner[candidate] = cross_validations(models, fold.train, k)
