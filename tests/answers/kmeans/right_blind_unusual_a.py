import numpy as np


def nearest_centres(X, centres):
    labels, least = np.zeros(len(X), dtype=np.int32), np.full(len(X), np.inf)
    for j in reversed(range(len(centres))):
        distance = np.square(X.astype(float) - centres[j]).sum(1)
        labels[distance <= least] = j
        least = np.minimum(least, distance)
    return labels


def move_centres(X, labels, centres):
    member = np.eye(len(centres))[labels]
    counts = member.sum(0)[:, None]
    return np.divide(member.T @ X, counts, out=np.array(centres, dtype=float), where=counts > 0)


def kmeans_inertia(X, labels, centres):
    return sum(
        (a - b) ** 2 for x, j in zip(X.tolist(), labels) for a, b in zip(x, centres[j].tolist())
    )


def lloyd(X, start, max_steps):
    centres = np.array(start, dtype=float)
    labels = nearest_centres(X, centres)
    for _ in range(max_steps):
        centres = move_centres(X, labels, centres)
        labels, old = nearest_centres(X, centres), labels
        if (labels == old).all():
            break
    # Number the clusters from left to right, so that runs are easy to compare.
    order = np.lexsort(centres.T[::-1])
    return centres[order], np.argsort(order)[labels]


def kmeans_restarts(X, starts, max_steps):
    runs = [lloyd(X, start, max_steps) for start in starts]
    return sorted(runs, key=lambda run: kmeans_inertia(X, run[1], run[0]))[0]
