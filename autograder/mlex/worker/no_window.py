"""The worker's matplotlib backend: figures can be made, and `show` leaves a note."""

from typing import Any

from matplotlib.backends.backend_agg import FigureCanvasAgg

from mlex.worker import surroundings

FigureCanvas = FigureCanvasAgg


def show(*args: Any, **kwargs: Any) -> None:
    surroundings.note("plt.show() opens no window while your code is checked.")
    surroundings.close_figures()
