"""One outlier squeezes the other rows together, under either scaler"""

import numpy as np

SIZE = (9.0, 3.6)


def compute(learner, rng):
    x = rng.normal(170, 8, 60)
    joined = np.append(x, 400.0)
    strips = [learner.minmax_split(rows[:, None], rows[:, None])[0] for rows in (x, joined)]
    outliers = np.linspace(170, 600, 60)
    squeezes = [np.ravel(learner.outlier_squeeze(x, float(value))) for value in outliers]
    return {
        "alone": np.ravel(strips[0]),
        "joined": np.ravel(strips[1]),
        "jitter": rng.uniform(-0.15, 0.15, len(x)),
        "outliers": outliers,
        "squeezes": np.array(squeezes),
    }


def draw(figure, data):
    strips, curves = figure.subplots(1, 2)
    strips.plot(data["alone"], 1 + data["jitter"], "o", color="C0", alpha=0.5)
    strips.plot(data["joined"][:-1], data["jitter"], "o", color="C0", alpha=0.5)
    strips.plot(data["joined"][-1], 0, "X", color="black", markersize=9)
    strips.set_yticks([0, 1], ["with one\nof 400 cm", "60 heights"])
    strips.set(xlabel="height after min-max scaling", ylim=(-0.6, 1.6))
    for squeeze, name, style in zip(np.transpose(data["squeezes"]), ["min-max", "z-score"], "-:"):
        curves.plot(data["outliers"], squeeze, style, label=name)
    curves.set(xlabel="the extra height (cm)", ylabel="share of their width left", ylim=(0, 1.08))
    curves.legend()
