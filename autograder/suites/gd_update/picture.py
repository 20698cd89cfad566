"""Just below the threshold descent zigzags home, and just above it flies off"""

import numpy as np

SIZE = (9.0, 2.9)
LAM, N_STEPS = 3.0, 14
FRACTIONS = [0.25, 0.9, 1.04]


def compute(learner, rng):
    X = rng.normal(size=(40, 2)) @ np.array([[1.5, 0.9], [0.0, 0.8]])
    y = X @ np.array([1.0, 1.0]) + rng.normal(0, 0.5, 40)
    threshold = np.asarray(learner.max_stable_step(X, LAM)).item()
    start = np.array([-1.4, 2.5])
    paths = [learner.gradient_descent(start, X, y, f * threshold, LAM, N_STEPS) for f in FRACTIONS]
    # A step of size 1 reveals the gradient, and three gradients fix the contours of a bowl.
    slopes = [w - learner.gd_step(w, X, y, 1.0, LAM) for w in np.eye(3, 2)]
    return {"paths": np.array(paths), "slope": slopes[2], "bend": np.array(slopes[:2]) - slopes[2]}


def draw(figure, data):
    grid = np.stack(np.meshgrid(np.linspace(-3, 4, 90), np.linspace(-1.5, 4, 90)), axis=-1)
    height = np.sum(grid * (data["slope"] + grid @ data["bend"] / 2), axis=-1)
    # The square root spaces the contours evenly.
    spaced = np.sqrt(height - height.min())
    panels = figure.subplots(1, 3, sharex=True, sharey=True)
    for number, (axes, fraction, path) in enumerate(zip(panels, FRACTIONS, data["paths"])):
        axes.contour(*grid.transpose(2, 0, 1), spaced, 12, colors="0.8", linewidths=0.8)
        axes.plot(*path.T, "o-", color=f"C{number}", linewidth=1.2, markersize=3)
        axes.plot(*path[0], "ks")
        axes.annotate("start", path[0], xytext=(-28, 5), textcoords="offset points")
        axes.set(title=f"α = {fraction:g} × threshold", xlabel="w[0]", aspect="equal")
        axes.set(xlim=(-3, 4), ylim=(-1.5, 4))
    panels[0].set_ylabel("w[1]")
