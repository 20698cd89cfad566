"""Mini-batches start fast, but settle only if the step size falls"""

import numpy as np

ROWS, N_EPOCHS, ALPHA, LAM = 120, 40, 0.1, 3.0
STYLES = [":", "--", "-"]


def compute(learner, rng):
    X = rng.normal(size=(ROWS, 4)) * [1.5, 1.0, 0.8, 0.6]
    y = X @ np.array([1.0, -2.0, 2.0, 3.0]) + rng.normal(size=ROWS)
    orders = np.array([rng.permutation(ROWS) for _ in range(5 * N_EPOCHS)])

    def losses(batch_size, alphas):
        given = orders[: len(alphas)], batch_size, np.asarray(alphas, float), LAM
        return np.asarray(learner.train_by_sgd(np.zeros(4), X, y, *given)[1])

    fixed = np.full(N_EPOCHS, ALPHA)
    curves = {
        "all rows, fixed α": losses(ROWS, fixed),
        "batches of 6, fixed α": losses(6, fixed),
        "batches of 6, α × 0.3 every 10 epochs": losses(
            6, learner.step_decay_schedule(ALPHA, 0.3, 10, N_EPOCHS)
        ),
    }
    least = losses(ROWS, np.full(len(orders), 0.4))[-1]
    return {label: curve - least for label, curve in curves.items()}


def draw(figure, data):
    axes = figure.subplots()
    for (label, excess), style in zip(data.items(), STYLES):
        axes.semilogy(excess, style, label=label)
    axes.set(xlabel="epoch", ylabel="loss above its minimum")
    axes.legend(loc="lower left")
