import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _by_subject(X, y, subjects, k, voters=lambda own: ~own, labels=lambda y, voters: y[voters]):
    predicted = np.empty_like(y)
    for subject in np.unique(subjects):
        own = subjects == subject
        predicted[own] = right.knn_predict(X[voters(own)], labels(y, voters(own)), X[own], k)
    return predicted


@mistake("knn_held_out_labels")
def row_votes_for_itself(X, y, subjects, k):
    """Leak: nothing is held out, so each row is its own nearest neighbour.

    With k = 1 that gives back y, whatever the data. Only other subjects' rows may vote.
    """
    return right.knn_predict(X, y, X, k)


@mistake("knn_held_out_labels")
def only_the_row_held_out(X, y, subjects, k):
    """Leak: each row is held out, but the other rows of its subject still vote.

    They are usually its nearest neighbours, so this measures how well a person is recognised, and
    not a class. Hold out the whole subject.
    """
    return _by_subject(X, y, np.arange(len(y)), k)


@mistake("knn_held_out_labels")
def own_subject_votes_alone(X, y, subjects, k):
    """Leak: only the rows of a row's own subject vote.

    The mask is the wrong way round. Those are the very rows that must not vote.
    """
    return _by_subject(X, y, subjects, k, voters=lambda own: own)


@mistake("knn_held_out_labels")
def own_distances_set_to_zero(X, y, subjects, k):
    """Leak: the distances to a subject's own rows were set to 0, which makes them the nearest.

    To put a row out of the running, make it infinitely far away.
    """
    D = right.knn_distances(X, X) * (subjects[:, None] != subjects)
    return right.knn_vote(y[right.knn_neighbours(D, k)])


@mistake("knn_held_out_labels")
def own_distances_set_to_the_largest(X, y, subjects, k):
    """Leak: the distances to a subject's own rows were set to the largest distance that occurs.

    They then tie with the farthest row that may vote, and can take its place. Use np.inf.
    """
    D = right.knn_distances(X, X)
    D[subjects[:, None] == subjects] = D.max()
    return right.knn_vote(y[right.knn_neighbours(D, k)])


@mistake("knn_held_out_labels")
def own_distances_set_to_a_large_number(X, y, subjects, k):
    """Leak: a subject's own rows vote when the other rows are very far away.

    A large number in place of their distances is not enough, since features come in any units. Use
    np.inf, or remove the rows.
    """
    D = right.knn_distances(X, X)
    D[subjects[:, None] == subjects] = 1e9
    return right.knn_vote(y[right.knn_neighbours(D, k)])


@mistake("knn_held_out_labels")
def labels_grouped_by_subject(X, y, subjects, k):
    """The labels come subject by subject, and not in the order of the rows.

    A subject's rows need not be adjacent. Put each label back where its row came from.
    """
    return _by_subject(X, y, subjects, k)[np.argsort(subjects, kind="stable")]


@mistake("knn_held_out_labels")
def labels_not_cut_with_rows(X, y, subjects, k):
    """The subject's rows were removed from X, but not from y.

    The remaining rows move up, so their indices point at other rows' labels. Cut both alike.
    """
    return _by_subject(X, y, subjects, k, labels=lambda y, voters: y)


@mistake("knn_held_out_labels")
def predictions_written_into_y(X, y, subjects, k):
    """Predictions overwrite the true labels, so later subjects are judged by earlier guesses.

    labels = y makes no new array, and changes the caller's y. Collect the results apart from it.
    """
    y = y.copy()
    for subject in np.unique(subjects):
        own = subjects == subject
        y[own] = right.knn_predict(X[~own], y[~own], X[own], k)
    return y


@mistake("knn_held_out_labels")
def accuracy_for_labels(X, y, subjects, k):
    """It returns the accuracy, and not the labels.

    Return one predicted label for each row. The caller can then score them in any way.
    """
    return np.mean(_by_subject(X, y, subjects, k) == y)
