"""On powers of x, a linear model can follow a curve"""

import numpy as np

STYLES = {1: ":", 3: "--", 5: "-"}


def compute(learner, rng):
    x = np.linspace(0, 4, 30) + rng.uniform(-0.06, 0.06, 30)
    y = np.sin(2 * x) + rng.normal(0, 0.25, 30)
    grid = np.linspace(x.min(), x.max(), 200)
    fits = [learner.fit_polynomial(x, y, degree) for degree in STYLES]
    curves = [learner.predict_polynomial(w, grid) for w in fits]
    return {"x": x, "y": y, "grid": grid, "curves": curves}


def draw(figure, data):
    axes = figure.subplots()
    for (degree, style), curve in zip(STYLES.items(), data["curves"]):
        axes.plot(data["grid"], curve, style, label=f"degree {degree}")
    axes.plot(data["x"], data["y"], "ko", label="training rows")
    axes.set(xlabel="x", ylabel="y", ylim=(-1.8, 2.3))
    axes.legend(loc="upper center", ncols=4)
