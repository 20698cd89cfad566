"""A little bias buys a large fall in variance"""

import numpy as np

SIZE = (9.0, 3.6)
LAMS = np.geomspace(0.01, 1000, 60)
NOISE_SD = 2.0


def compute(learner, rng):
    X = rng.normal(size=(20, 1)) + 0.5 * rng.normal(size=(20, 10))
    w_true = np.linspace(-0.5, 0.9, 10)
    y = X @ w_true + rng.normal(0, NOISE_SD, 20)
    bias2, variance = learner.ridge_bias_variance(X, w_true, NOISE_SD, LAMS)
    path = learner.spectral_ridge_path(X, y, LAMS)
    return {"path": np.asarray(path), "bias2": np.asarray(bias2), "variance": np.asarray(variance)}


def draw(figure, data):
    path, trade_off = figure.subplots(1, 2, sharex=True)
    path.axhline(0, color="0.8", linewidth=0.8)
    path.semilogx(LAMS, data["path"], color="C0", linewidth=1.2)
    path.set(title="The ridge path on one noisy draw of y", xlabel="λ", ylabel="each of 10 weights")
    total = data["bias2"] + data["variance"]
    trade_off.plot(LAMS, data["bias2"], "C1--", label="bias²")
    trade_off.plot(LAMS, data["variance"], "C2:", label="variance")
    trade_off.plot(LAMS, total, "k", label="their sum")
    trade_off.plot(LAMS[total.argmin()], total.min(), "ko", label="the best λ")
    trade_off.set(title="Exactly, over all draws of y", xlabel="λ")
    trade_off.set_ylabel("squared error of the fitted values")
    trade_off.legend(loc="upper center")
