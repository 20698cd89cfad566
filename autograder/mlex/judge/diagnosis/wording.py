"""Values and calls as a learner reads them."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from mlex.judge.compare import Leaf

_SHOWN_ENTRIES = 12
_PASTED_CHARACTERS = 400
_WIDTH = 84


def show(value: Any, digits: int = 4, depth: int = 0) -> str:
    """A short form of any value, such as [[0], [2.5]] or <7×3 array>."""
    if isinstance(value, np.ndarray) and value.ndim:
        if value.size > _SHOWN_ENTRIES or len(value) > _SHOWN_ENTRIES:
            if value.ndim == 1:
                return f"[{', '.join(show(item, digits) for item in value[:6].tolist())}, ...]"
            return f"<{'×'.join(map(str, value.shape))} array>"
        return show(value.tolist(), digits) if value.size else "[]"
    if isinstance(value, np.ndarray | np.generic):
        return show(value.item(), digits)
    if isinstance(value, float):
        return f"{value + 0.0:.{digits}g}"
    if isinstance(value, list | tuple | dict):
        ends = "()" if isinstance(value, tuple) else "{}" if isinstance(value, dict) else "[]"
        entries = list(value.items() if isinstance(value, dict) else value)
        shown = entries[: _SHOWN_ENTRIES * (depth < 4)]
        pairs = shown if isinstance(value, dict) else [(item,) for item in shown]
        items = [": ".join(show(part, digits, depth + 1) for part in pair) for pair in pairs]
        text = ", ".join(items + ["..."] * (len(items) < len(entries)))
        return ends[0] + (text if len(text) < 200 else f"{text[:200]}...") + ends[1]
    if isinstance(value, np.random.Generator):
        return "<generator>"
    return "<function>" if callable(value) else repr(value)[:80]


def show_arguments(names: Sequence[str], arguments: Sequence[Any]) -> str:
    lines = [""]
    for name, value in zip(names, arguments):
        if not (callable(value) or isinstance(value, np.random.Generator)):
            text = f"{name} = {show(value)}"
            if lines[-1] and len(lines[-1]) + len(text) > _WIDTH:
                lines.append("")
            lines[-1] += ", " * bool(lines[-1]) + text
    return "\n".join(lines)


def show_difference(leaf: Leaf, wrong: np.ndarray | None) -> str:
    """Both values or, if they are long, the first entry that is wrong."""
    name, got, expected = leaf
    count = ""
    if wrong is not None and wrong.size > _SHOWN_ENTRIES and wrong.any():
        place = tuple(np.argwhere(wrong)[0].tolist())
        name, got, expected = f"{name}{list(place)}", got[place], expected[place]
        count = f"   ({wrong.sum()} of {wrong.size} entries differ)"
    digits = next((n for n in (4, 8) if show(got, n) != show(expected, n)), 12)
    yours, right = show(got, digits), show(expected, digits)
    if len(name) + len(yours) + len(right) > _WIDTH - 20:
        return f"{name}{count}\n  yours    {yours}\n  expected {right}"
    return f"{name}   yours {yours}   expected {right}{count}"


def pasteable_call(function: str, arguments: Sequence[Any]) -> str | None:
    """The call as code, if it is short and all of it can be typed."""
    try:
        call = f"{function}({', '.join(map(_as_code, arguments))})"
    except TypeError:
        return None
    return call if len(call) <= _PASTED_CHARACTERS else None


def _as_code(value: Any) -> str:
    if isinstance(value, np.ndarray) and 0 < value.size < 100 and np.isfinite(value).all():
        return f"np.array({value.tolist()!r})"
    if isinstance(value, list):
        return f"[{', '.join(map(_as_code, value))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(_as_code, value))}{',' * (len(value) == 1)})"
    if isinstance(value, np.generic):
        return repr(value.item())
    if value is None or isinstance(value, int | float | str):
        return repr(value)
    raise TypeError


def listed(words: Sequence[str]) -> str:
    return " and ".join([", ".join(words[:-1]), words[-1]] if len(words) > 1 else words)


def opening(name: str) -> str:
    """`name` at the start of a sentence. A variable keeps its case."""
    return (
        name.capitalize()
        if name == "the result"
        else "T" + name[1:]
        if name[:4] == "the "
        else name
    )
