import math


def linear_scores(w0, w, X):
    return [w0 + sum(a * b for a, b in zip(row, w)) for row in X]


def linear_labels(w0, w, X):
    return [-1 if score < 0 else 1 for score in linear_scores(w0, w, X)]


def hyperplane_distances(w0, w, X):
    return [score / math.hypot(*w) for score in linear_scores(w0, w, X)]


def nearest_boundary_points(w0, w, X):
    squares = sum(b * b for b in w)
    return [
        [a - score * b / squares for a, b in zip(row, w)]
        for row, score in zip(X, linear_scores(w0, w, X))
    ]


def label_accuracy(y, predicted):
    return sum(1 for a, b in zip(y, predicted) if a == b) / len(y)


def balanced_label_accuracy(y, predicted):
    hits = {-1: [], 1: []}
    for a, b in zip(y, predicted):
        hits[a].append(int(a == b))
    return sum(sum(each) / len(each) for each in hits.values()) / 2
