import numpy as np

from mlex.author import checks

from ..multivariate_cases import as_counts, correlated, outcomes_of, uneven_groups


def experiment(lab, trials, features, channels, convert=np.asarray):
    """Each channel has more noise than the one before, and so wants a larger penalty."""
    X = correlated(lab, trials, features)
    noise = lab.rng.normal(size=(trials, channels)) * np.linspace(0, 5, channels)
    return convert(X), convert(outcomes_of(lab, X, channels) + noise)


def encoder(lab, features, channels):
    return lab.rng.normal(3, 2, channels), lab.rng.normal(0.5, 1, (features, channels))


@checks("fit_encoder")
def test_encoder_by_hand(lab):
    """One feature and two channels, small enough to do by hand."""
    X, Y = np.array([[1.0], [3.0]]), np.array([[2.0, 9.0], [8.0, 1.0]])
    expected = np.array([3.0, 6.0]), np.array([[1.0, -0.5]])
    lab.compare(X, Y, np.array([4.0, 14.0]), expected=expected)


@checks("fit_encoder")
def test_encoder_random(lab):
    """Many channels or one, more features than trials, and integers."""
    for *shape, convert in [
        (9, 3, 4, np.asarray),
        (5, 11, 3, np.asarray),
        (7, 2, 1, np.asarray),
        (8, 3, 2, as_counts),
    ]:
        X, Y = experiment(lab, *shape, convert)
        lams = lab.rng.permutation([0.3, 3.0, 10.0, 30.0])[: Y.shape[1]]
        # An intercept may happen to be near 0, where rounding is set by the size of Y.
        lab.compare(X, Y, lams, scale=1.0)


@checks("channel_r2")
def test_r2_by_hand(lab):
    """Two trials and two channels, one of them predicted with an offset."""
    Y, Y_hat = np.array([[1.0, 0.0], [5.0, 2.0]]), np.array([[2.0, 3.0], [5.0, 5.0]])
    lab.compare(Y, Y_hat, expected=np.array([0.875, -8.0]))


@checks("channel_r2")
def test_r2_random(lab):
    """Good and bad predictions, for many channels or one, and integers."""
    for trials, channels, convert in [(9, 4, np.asarray), (6, 1, np.asarray), (8, 9, as_counts)]:
        Y = experiment(lab, trials, 2, channels)[1]
        lab.compare(convert(Y), convert(Y + lab.rng.normal(1, 2, Y.shape)), scale=1.0)


@checks("tune_channels")
def test_tuning_by_hand(lab):
    """Two runs, which agree about one channel and disagree about the other."""
    X = np.array([[0.0], [2.0], [0.0], [2.0]])
    Y = np.array([[0.0, 0.0], [8.0, 8.0], [0.0, 8.0], [8.0, 0.0]])
    expected = np.array([[4.0, 36.0], [9.0, 25.0]]), np.array([2.0, 6.0])
    lab.compare(X, Y, np.array([4, 4, 7, 7]), np.array([2.0, 6.0]), expected=expected)


@checks("tune_channels")
def test_tuning_random(lab):
    """Unequal runs of scattered trials, unsorted candidates, many features, and integers."""
    for sizes, features, channels, candidates, convert in [
        ([5, 3, 7], 3, 6, [30.0, 0.3, 300.0, 3.0], np.asarray),
        ([2, 4, 1, 3], 14, 5, [3.0, 100.0, 10.0], np.asarray),
        ([4, 7], 2, 4, [100, 10_000], as_counts),
    ]:
        runs = uneven_groups(lab, sizes)
        X, Y = experiment(lab, len(runs), features, channels, convert)
        lab.compare(X, Y, runs, np.array(candidates))


@checks("identify_stimuli")
def test_identify_by_hand(lab):
    """Three channels, where the nearest prediction is not the best correlated."""
    Y, W = np.array([[5, 6, 9], [3, 1, 0]]), np.array([[1.0, 0.0, 0.0], [0.0, 0.0, 1.0]])
    lab.compare(Y, np.array([[7, 0], [0, 1]]), np.zeros(3), W, expected=np.array([1, 0]))


@checks("identify_stimuli")
def test_identify_random(lab):
    """Noisy trials: more of them than options, fewer, as many, and one."""
    for trials, options, features, channels in [(24, 9, 3, 6), (12, 20, 8, 5), (10, 10, 4, 7)]:
        w0, W = encoder(lab, features, channels)
        X_options = lab.rng.normal(0.5, 1, (options, features))
        Y = w0 + X_options[np.arange(trials) % options] @ W
        Y = Y + lab.rng.normal(2, 3, Y.shape)
        lab.compare(Y, X_options, w0, W)
    lab.compare(Y[-1:], X_options, w0, W)


@checks("decode_features")
def test_decode_by_hand(lab):
    """One feature and two channels, small enough to do by hand."""
    w0, W, noise_var = np.array([1.0, 2.0]), np.array([[1.0, 4.0]]), np.array([1.0, 4.0])
    lab.compare(np.array([[5.0, 14.0]]), w0, W, noise_var, 3.0, expected=np.array([[2.0]]))


@checks("decode_features")
def test_decode_random(lab):
    """Channels with unequal noise, more of them than features or fewer, and integers."""
    for trials, features, channels, lam in [(5, 3, 7, 3.0), (4, 6, 2, 0.3), (1, 2, 5, 10.0)]:
        Y, noise_var = lab.rng.normal(4, 3, (trials, channels)), lab.rng.uniform(0.3, 5, channels)
        lab.compare(Y, *encoder(lab, features, channels), noise_var, lam)
    lab.compare(lab.rng.integers(0, 30, (3, 4)), *encoder(lab, 2, 4), np.array([2, 1, 5, 3]), 2.5)
