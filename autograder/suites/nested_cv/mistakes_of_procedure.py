"""Nested cross-validation in steps, so that a mistake can replace one of them."""

import numpy as np

from mlex.author import model_answer

kfold_indices = model_answer(__file__).kfold_indices


def mse(predictions, targets):
    return np.mean((predictions - targets) ** 2)


class Procedure:
    def __init__(self, fit, X, y, candidates, k_outer, k_inner, rng):
        self.fit, self.X, self.y, self.candidates = fit, X, y, candidates
        self.k_outer, self.k_inner, self.rng = k_outer, k_inner, rng

    def split(self, rows, k=None):
        folds = kfold_indices(len(rows), k or self.k_inner, self.rng)
        return [(rows[fitted], rows[held_out]) for fitted, held_out in folds]

    def outer(self):
        return kfold_indices(len(self.y), self.k_outer, self.rng)

    def error(self, candidate, fitted, held_out, measure=mse):
        predict = self.fit(self.X[fitted], self.y[fitted], candidate)
        return measure(predict(self.X[held_out]), self.y[held_out])

    def table(self, folds, measure=mse):
        """Candidates by folds."""
        return np.array(
            [[self.error(c, *fold, measure) for fold in folds] for c in self.candidates]
        )

    def means(self, train):
        return self.table(self.split(train)).mean(axis=1)

    def run(self, rank=None, score=None, outer=None):
        """`rank(train, test)` gives a number per candidate, and the lowest is chosen."""
        scores, chosen = [], []
        for train, test in outer or self.outer():
            ranks = rank(train, test) if rank else self.means(train)
            chosen.append(self.candidates[np.argmin(ranks)])
            scores.append((score or self.error)(chosen[-1], train, test))
        return np.array(scores), chosen

    def with_inner_folds(self, folds):
        return self.run(lambda train, test: self.table(folds(train, test)).mean(axis=1))

    def combining(self, combine, measure=mse):
        return self.run(
            lambda train, _: [combine(r) for r in self.table(self.split(train), measure)]
        )

    def scoring(self, measure):
        return self.run(score=lambda *arguments: self.error(*arguments, measure))
