import numpy as np


def fitted_curves(
    x: np.ndarray, y: np.ndarray, degrees: list[int], x_new: np.ndarray
) -> np.ndarray:
    return np.vstack([np.polynomial.Polynomial.fit(x, y, d)(x_new) for d in degrees])


def errors_by_degree(
    x_train: np.ndarray,
    y_train: np.ndarray,
    x_test: np.ndarray,
    y_test: np.ndarray,
    degrees: list[int],
) -> tuple[np.ndarray, np.ndarray]:
    both = fitted_curves(x_train, y_train, degrees, np.r_[x_train, x_test])
    squares = (both - np.r_[y_train, y_test]) ** 2
    return squares[:, : len(x_train)].mean(1), squares[:, len(x_train) :].mean(1)


def largest_weights(x: np.ndarray, y: np.ndarray, degrees: list[int]) -> np.ndarray:
    return np.array([max(abs(np.polyfit(x, y, d))) for d in degrees])


def best_degree(degrees: list[int], held_out_mse: np.ndarray) -> int:
    return sorted(zip(held_out_mse, degrees))[0][1]


def fit_verdict(train_mse: float, test_mse: float, noise_variance: float, margin: float) -> str:
    under = train_mse > noise_variance + margin
    over = test_mse > train_mse + margin
    return ["good", "underfit", "overfit", "both"][int(under) + 2 * int(over)]
