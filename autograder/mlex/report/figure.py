"""An exercise's picture: the learner's, beside the expected one where they differ."""

from types import ModuleType
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler

# Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness.
PALETTE = ["#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9", "#000000", "#F0E442"]

_STYLE: Any = {
    "axes.prop_cycle": cycler(color=PALETTE),
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": "medium",
    "image.cmap": "cividis",
    "legend.frameon": False,
    "legend.fontsize": "small",
    "lines.linewidth": 1.8,
    "lines.markersize": 4.5,
}


def save(picture: ModuleType, panels: dict[str, Any], file: Any, file_type: str) -> None:
    """Draw one panel for each title and its data. Wide pictures are stacked."""
    width, height = getattr(picture, "SIZE", (6.0, 4.0))
    rows, columns = (len(panels), 1) if width > 7 else (1, len(panels))
    with matplotlib.rc_context(_STYLE):
        figure = Figure(figsize=(width * columns, height * rows + 0.3), layout="constrained")
        figure.suptitle((picture.__doc__ or "").partition("\n")[0], fontweight="bold", wrap=True)
        parts = figure.subfigures(rows, columns, squeeze=False).flat
        for part, (title, data) in zip(parts, panels.items()):
            if len(panels) > 1 or title == "Expected":
                part.suptitle(title, color="0.35")
            picture.draw(part, data)
        figure.savefig(file, format=file_type, dpi=130)
