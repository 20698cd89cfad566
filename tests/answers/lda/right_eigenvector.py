import numpy as np


def pooled_covariance(X, y):
    parts = [X[y == label] for label in np.unique(y)]
    return sum((len(part) - 1) * np.cov(part.T) for part in parts) / (len(X) - 2)


def model(X, y, lam):
    C = pooled_covariance(X, y) + lam * np.identity(X.shape[1])
    return X[y < 0].mean(0), X[y > 0].mean(0), C


def fisher_ratio(w, X, y, lam):
    low, high, C = model(X, y, lam)
    return w.dot(np.outer(high - low, high - low)).dot(w) / w.dot(C).dot(w)


def lda_direction(X, y, lam):
    low, high, C = model(X, y, lam)
    values, vectors = np.linalg.eig(np.linalg.inv(C).dot(np.outer(high - low, high - low)))
    return -1e-5 * vectors[:, np.argmax(values.real)]


def lda_threshold(w, X, y, lam):
    low, high, C = model(X, y, lam)
    a, b, prior = w.dot(low), w.dot(high), np.mean(y > 0)
    return (b**2 - a**2 + 2 * w.dot(C).dot(w) * np.log((1 - prior) / prior)) / (2 * (b - a))


def lda_predict(X, y, X_test, lam):
    low, high, C = model(X, y, lam)
    precision = np.linalg.inv(C)

    def joint(x, mean, label):
        return np.log(np.mean(y == label)) - (x - mean).dot(precision).dot(x - mean) / 2

    return [1 if joint(x, high, 1) > joint(x, low, -1) else -1 for x in X_test]
