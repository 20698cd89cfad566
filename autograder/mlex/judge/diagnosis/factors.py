"""Putting a name, such as 2M or √(M/(M − 1)), to a factor that was measured in several cases."""

from collections.abc import Sequence
from itertools import combinations, permutations
from typing import Any

import numpy as np

Symbols = dict[str, float]

_CLOSE = 1e-5


def sizes_of(names: Sequence[str], arguments: Sequence[Any]) -> Symbols:
    """The lengths of the arrays among the arguments. X is (M, N) throughout a course."""
    sizes: Symbols = {}
    arrays = [(n, a) for n, a in zip(names, arguments) if isinstance(a, np.ndarray) and a.ndim]
    for name, array in arrays:
        if array.ndim == 2 and name[0] in "XZ" and "M" not in sizes:
            sizes["M"], sizes["N"] = array.shape
        elif array.ndim == 2:
            sizes |= {f"{name}.shape[{axis}]": array.shape[axis] for axis in (0, 1)}
    if not sizes:
        sizes = {f"len({name})": len(array) for name, array in arrays}
    return sizes


def symbols_of(names: Sequence[str], arguments: Sequence[Any]) -> Symbols:
    scalars = {
        name: float(value)
        for name, value in zip(names, arguments)
        if isinstance(value, int | float | np.number) and not isinstance(value, bool)
    }
    return sizes_of(names, arguments) | scalars


def candidates(symbols: Sequence[Symbols]) -> tuple[list[str], np.ndarray]:
    """Factors, simplest first: their texts, and their values with a column for each case."""
    columns = {
        name: np.array([case[name] for case in symbols], float)
        for name in symbols[0]
        if all(name in case for case in symbols)
    }
    counts = {name: s for name, s in columns.items() if np.all((s > 0) & (s == np.round(s)))}
    bases: dict[str, Any] = {"": np.ones(len(symbols))} | columns
    for name, s in counts.items():
        bases |= {f"({name} − 1)": s - 1, f"({name}/({name} − 1))": s / (s - 1)}
        bases |= {f"√({name}/({name} − 1))": np.sqrt(s / (s - 1))}
        bases |= {f"(({name} + 1)/{name})": (s + 1) / s}
    for name, s in columns.items():
        bases |= {f"√{name}": np.sqrt(s), f"{name}²": s**2}
    bases |= {f"({a}/{b})": counts[a] / counts[b] for a, b in combinations(counts, 2)}
    bases |= {f"({a}·{b})": counts[a] * counts[b] for a, b in combinations(counts, 2)}
    found: dict[str, Any] = {}
    for text, base in bases.items():
        twice = f"2{text}" if len(text) < 2 else f"(2·{text})"
        found |= {f"× {text or 1}": base, f"÷ {text or 1}": 1 / base}
        found |= {f"× {twice}": 2 * base, f"÷ {twice}": 0.5 / base}
        if text:
            found |= {f"× {text}/2": base / 2, f"× 2/{text}": 2 / base}
    found |= {f"× (−1) {text}".removesuffix(" × 1"): -value for text, value in found.items()}
    return list(found), np.array(list(found.values()))


def name_factor(pairs: Sequence[tuple[np.ndarray, np.ndarray]], symbols: Sequence[Symbols]) -> str:
    """The text of the factor by which each pair's first is its second, or "" if there is none."""
    ratios, informative = [], []
    for (got, base), case in zip(pairs, symbols):
        if not base.any():
            if np.abs(got).max(initial=0) > 1e-9:
                return ""
            continue
        ratio = np.vdot(got, base) / np.vdot(base, base)
        if not np.abs(got - ratio * base).max() <= _CLOSE * np.abs(got).max():
            return ""
        ratios.append(ratio)
        informative.append(case)
    # One number is always some multiple of another.
    if sum(base.size for _, base in pairs if base.any()) < 2:
        return ""
    if np.allclose(ratios, 0, atol=1e-9):
        return "× 0"
    if np.allclose(ratios, ratios[0], rtol=_CLOSE, atol=0):
        inverse = 1 / ratios[0]
        divides = inverse > 1 and abs(inverse - round(inverse)) < _CLOSE * inverse
        return f"÷ {inverse:.6g}" if divides else f"× {ratios[0]:.6g}"
    texts, values = candidates(informative)
    fits = np.flatnonzero(np.isclose(values, ratios, rtol=_CLOSE, atol=0).all(axis=1))
    return texts[fits[0]] if fits.size else ""


def name_term_factors(
    errors: Sequence[np.ndarray], terms: Sequence[dict[str, np.ndarray]], symbols: Sequence[Symbols]
) -> dict[str, str]:
    """The one or two terms whose scaling accounts for the error in every case, with factors."""

    def factor_of(name: str, rest: Sequence[np.ndarray]) -> str:
        pairs = [
            (_cleaned(error + case[name], error), case[name]) for error, case in zip(rest, terms)
        ]
        return name_factor(pairs, symbols)

    names = list(terms[0])
    for name in names:
        if factor := factor_of(name, errors):
            return {name: factor}
    if len(errors) < 4:
        return {}
    texts, values = candidates(symbols)
    texts, values = [*texts, "× 0"], np.vstack([values, np.zeros(len(symbols))])
    for first, second in permutations(names, 2):
        # Each candidate for one term implies a factor for the other. Screen on one entry a case.
        places = [np.abs(case[second]).argmax() for case in terms]
        error, one, other = (
            np.array([array.flat[place] for array, place in zip(arrays, places)])
            for arrays in (errors, [t[first] for t in terms], [t[second] for t in terms])
        )
        usable = np.flatnonzero(other)[-2:]
        implied = 1 + (error - (values - 1) * one)[:, usable] / other[usable]
        plausible = np.ones((len(values), len(values)), bool)
        for column, case_number in enumerate(usable):
            gaps = np.abs(implied[:, [column]] - values[:, case_number])
            plausible &= gaps <= 1e-7 + _CLOSE * np.abs(values[:, case_number])
        for row in np.flatnonzero(plausible.any(axis=1))[:20]:
            rest = [e - (v - 1) * t[first] for e, v, t in zip(errors, values[row], terms)]
            if factor := factor_of(second, rest):
                return {first: texts[row], second: factor}
    return {}


def _cleaned(remainder: np.ndarray, whole: np.ndarray) -> np.ndarray:
    """What is left of a term that cancelled is rounding, and counts as none of it."""
    return remainder * (np.abs(remainder).max() > 1e-9 * np.abs(whole).max())
