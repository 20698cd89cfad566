"""Values as they cross between judge and worker: plain, size-limited data, never a pickle."""

import json
import math
import numbers
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import chain, islice
from types import FunctionType, MethodType
from typing import Any

import msgpack
import numpy as np

from mlex import limits

# MessagePack has lists, so every container is a list that starts with one of these tags.
LIST, TUPLE, DICT, ARRAY, MATRIX, GENERATOR, HANDLE, OPAQUE, UFUNC = range(9)

_DTYPES = {
    dtype.str: dtype
    for dtype in map(np.dtype, ["?", "u1", "u2", "u4", "u8", "i1", "i2", "i4", "i8"])
} | {dtype.str: dtype for dtype in map(np.dtype, ["f2", "f4", "f8", "c8", "c16"])}
_CODES = {dtype: code for code, dtype in _DTYPES.items()}
_ATOMS = frozenset({type(None), bool, float, str})
_PLAIN = _ATOMS | {int}
_TOO_LARGE = f"it is larger than {limits.MESSAGE_BYTES // limits.MIB} MiB"
_TOO_DEEP = f"it contains itself, or is nested more than {limits.VALUE_DEPTH} deep"


class WireError(Exception):
    """A value cannot be sent, or bytes are not a message."""


@dataclass(frozen=True)
class Opaque:
    """Stands for an object that is not plain data."""

    type_name: str

    def __repr__(self) -> str:
        return f"<{self.type_name}>"


def pack(value: Any, handles: list[Callable] | None = None) -> bytes:
    """Encode `value`. Functions in it are appended to `handles`, and cross as their positions."""
    data: bytes = msgpack.packb(_Flattener(handles).flatten(value, 0), unicode_errors="replace")
    if len(data) > limits.MESSAGE_BYTES:
        raise WireError(_TOO_LARGE)
    return data


def unpack(
    data: bytes, resolve: Callable[[int], Callable] | None = None, *, trusted: bool = False
) -> Any:
    """Decode any bytes, or raise WireError. Only trusted bytes may hold a generator or ufunc."""
    try:
        return _restore(msgpack.unpackb(data), resolve, trusted, 0)
    except (ValueError, TypeError, LookupError, OverflowError, msgpack.UnpackException) as error:
        raise WireError("it is not a valid message") from error


class _Flattener:
    def __init__(self, handles: list[Callable] | None) -> None:
        self.handles = handles
        self.items = 0
        self.bytes = 0

    def flatten(self, value: Any, depth: int) -> Any:
        kind = type(value)
        if kind is np.ndarray and (code := _CODES.get(value.dtype)):
            self._count_bytes(value.nbytes)
            return [ARRAY, code, value.tobytes(), *value.shape]
        if kind in _ATOMS:
            if kind is str:
                self._count_bytes(len(value))
            return value
        if kind is int:
            return value if -(2**63) <= value < 2**63 else _as_float(value)
        if depth > limits.VALUE_DEPTH:
            raise WireError(_TOO_DEEP)
        if isinstance(value, tuple):
            return self._sequence(TUPLE, value, depth)
        if isinstance(value, list):
            return self._sequence(LIST, value, depth)
        if isinstance(value, float):
            return float(value)
        if isinstance(value, np.ndarray):
            return self._array(value, depth)
        if kind is FunctionType or kind is MethodType:
            return self._function(value)
        if kind is dict:
            return self._sequence(DICT, chain.from_iterable(value.items()), depth)
        return self._unusual(value, depth)

    def _unusual(self, value: Any, depth: int) -> Any:
        if isinstance(value, np.bool_):
            return bool(value)
        if isinstance(value, numbers.Integral):
            return self.flatten(int(value), depth + 1)
        if isinstance(value, complex | np.complexfloating):
            return self._array(np.array(complex(value)), depth)
        if isinstance(value, numbers.Number):
            return _as_float(value)
        if isinstance(value, str):
            return self.flatten("".join(value), depth + 1)
        if isinstance(value, np.random.Generator):
            return [GENERATOR, generator_state(value)]
        if isinstance(value, Mapping):
            return self.flatten(dict(value), depth)
        if isinstance(value, np.ufunc) and vars(np).get(name := value.__name__) is value:
            # It runs where it is called, so a loop over many points pays for no round trips.
            return [UFUNC, name]
        if callable(value):
            return self._function(value)
        if hasattr(type(value), "__array__") and not isinstance(value, np.generic):
            return self._array(np.asarray(value), depth)
        if isinstance(value, Iterable):
            return self._sequence(LIST, value, depth)
        return [OPAQUE, value.type_name if type(value) is Opaque else type(value).__name__]

    def _function(self, function: Callable) -> list[Any]:
        if self.handles is None:
            return [OPAQUE, type(function).__name__]
        self.handles.append(function)
        return [HANDLE, len(self.handles) - 1]

    def _sequence(self, tag: int, values: Iterable[Any], depth: int) -> list[Any]:
        items = list(islice(values, limits.VALUE_ITEMS + 1))
        self.items += len(items)
        if self.items > limits.VALUE_ITEMS:
            raise WireError(f"it holds more than {limits.VALUE_ITEMS:,} items")
        return [
            tag,
            *[item if type(item) is float else self.flatten(item, depth + 1) for item in items],
        ]

    def _array(self, value: np.ndarray, depth: int) -> Any:
        self._count_bytes(value.nbytes)
        tag = MATRIX if isinstance(value, np.matrix) else ARRAY
        array = np.asarray(value)
        if array.dtype.str not in _DTYPES:
            if array.dtype.kind not in "iuf":
                return self.flatten(array.tolist(), depth + 1)
            array = array.astype(float)
        return [tag, array.dtype.str, array.tobytes(), *array.shape]

    def _count_bytes(self, count: int) -> None:
        self.bytes += count
        if self.bytes > limits.MESSAGE_BYTES:
            raise WireError(_TOO_LARGE)


def _as_float(number: Any) -> float:
    try:
        return float(number)
    except OverflowError:
        return math.inf if number > 0 else -math.inf


def _restore(
    node: Any, resolve: Callable[[int], Callable] | None, trusted: bool, depth: int
) -> Any:
    if type(node) is not list:
        if type(node) in _PLAIN:
            return node
        raise WireError("it is not a valid message")
    if depth > limits.VALUE_DEPTH + 1:
        raise WireError(_TOO_DEEP)
    tag = node[0]
    if tag in (ARRAY, MATRIX):
        array: np.ndarray = np.frombuffer(node[2], _DTYPES[node[1]]).reshape(node[3:]).copy()
        # An empty array can claim any length along its other axes.
        if not array.size and math.prod(size or 1 for size in array.shape) > limits.MESSAGE_BYTES:
            raise WireError(_TOO_LARGE)
        return array.view(np.matrix) if tag == MATRIX else array
    if tag in (LIST, TUPLE, DICT):
        items = [
            item if type(item) in _PLAIN else _restore(item, resolve, trusted, depth + 1)
            for item in node[1:]
        ]
        if tag == DICT:
            return dict(zip(items[::2], items[1::2], strict=True))
        return items if tag == LIST else tuple(items)
    if tag == HANDLE and resolve:
        return resolve(node[1])
    if tag == GENERATOR and trusted:
        # The seed matters only to `spawn`, whose children must differ as their parents do.
        bits = np.random.PCG64(zlib.crc32(node[1].encode()))
        bits.state = json.loads(node[1])
        return np.random.Generator(bits)
    if tag == UFUNC and trusted:
        return vars(np)[node[1]]
    if tag == OPAQUE and type(node[1]) is str:
        return Opaque(node[1][:40])
    if tag in (HANDLE, UFUNC, GENERATOR):
        return Opaque("Generator" if tag == GENERATOR else "function")
    raise WireError("it is not a valid message")


def generator_state(generator: np.random.Generator) -> str:
    # As text, because the state's 128-bit integers do not fit MessagePack.
    return json.dumps(generator.bit_generator.state, default=str)


def set_generator_state(generator: np.random.Generator, state: Any) -> None:
    try:
        generator.bit_generator.state = json.loads(state)
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError) as error:
        raise WireError("it is not a generator's state") from error


def frame(message: bytes) -> bytes:
    return len(message).to_bytes(4, "little") + message


def take_frame(buffer: bytearray) -> bytes | None:
    """Remove and return the first whole message in `buffer`, if it has one."""
    if len(buffer) < 4:
        return None
    end = 4 + int.from_bytes(buffer[:4], "little")
    if end > 4 + limits.MESSAGE_BYTES:
        raise WireError(_TOO_LARGE)
    if len(buffer) < end:
        return None
    message = bytes(buffer[4:end])
    del buffer[:end]
    return message


def join(*packed: bytes) -> bytes:
    """The packed tuple of up to 14 values that are packed already."""
    return bytes([0x90 + 1 + len(packed), TUPLE]) + b"".join(packed)
