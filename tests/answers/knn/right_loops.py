from collections import Counter


def knn_distances(X_query, X_train):
    return [[sum((p - q) ** 2 for p, q in zip(a, b)) ** 0.5 for b in X_train] for a in X_query]


def knn_neighbours(D, k):
    return [sorted(range(len(row)), key=lambda j: row[j])[:k] for row in D]


def knn_vote(votes):
    return [Counter(row).most_common(1)[0][0] for row in votes]


def knn_predict(X_train, y_train, X_query, k):
    neighbours = knn_neighbours(knn_distances(X_query, X_train), k)
    return knn_vote([[y_train[j] for j in row] for row in neighbours])


def knn_held_out_labels(X, y, subjects, k):
    for x, subject in zip(X, subjects):
        others = [j for j in range(len(y)) if subjects[j] != subject]
        yield knn_predict([X[j] for j in others], [y[j] for j in others], [x], k)[0]
