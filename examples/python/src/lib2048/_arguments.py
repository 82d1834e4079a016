"""Turns what callers give into what the native module takes, or raises an error that names the argument."""

import math
import numbers
import operator
from typing import Any, SupportsIndex, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

MAX_INT = 2**31 - 1
MAX_UINT64 = 2**64 - 1

T = TypeVar("T")


def whole_number(name: str, value: SupportsIndex) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {value!r}") from None


def integer(name: str, value: SupportsIndex, least: int = -MAX_INT, most: int = MAX_INT) -> int:
    """By default, any that C++ can take. The library has its own words for those that it cannot use."""
    number = whole_number(name, value)
    if number < least:
        raise ValueError(f"{name} must be at least {least}, not {number}")
    if number > most:
        raise ValueError(f"{name} must be at most {most}, not {number}")
    return number


def checked_seed(seed: SupportsIndex) -> int:
    number = whole_number("a seed", seed)
    if number < 0:
        raise ValueError(f"a seed must be at least 0, not {number}")
    return number


def seed_bits(seed: SupportsIndex) -> int:
    """As in C++, the lowest 64 bits of a seed count."""
    return checked_seed(seed) & MAX_UINT64


def duration(seconds: float | None) -> float | None:
    if seconds is None:
        return None
    if not isinstance(seconds, numbers.Real):
        raise TypeError(f"seconds must be a number, not {seconds!r}")
    if math.isnan(seconds) or seconds < 0:
        raise ValueError(f"seconds must be 0 or more, not {seconds}")
    return float(seconds)


def instance(name: str, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be a {kind.__name__}, not {value!r}")
    return value


def checked_options(options: dict[str, Any] | None) -> dict[str, Any]:
    """A copy, since Gymnasium's wrappers read the options again after the reset."""
    return {} if options is None else dict(instance("options", options, dict))


def require_one_of(name: str, value: object, choices: list[Any]) -> None:
    if value not in choices:
        raise ValueError(f"{name} must be one of {choices}, not {value!r}")


def integer_array(name: str, values: ArrayLike) -> NDArray[np.int64]:
    """Always a copy, which no other thread can change while native code reads it."""
    array = np.asarray(values)
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must be integers, not {array.dtype}")
    return array.astype(np.int64, order="C")


class Positions:
    """One position or any array of them. The native module takes them as a flat list."""

    def __init__(self, positions: ArrayLike) -> None:
        array = integer_array("the exponents of a position", positions)
        if array.ndim < 2:
            raise ValueError(f"positions must have the shape (..., rows, columns), not {array.shape}")
        self.outer_shape = array.shape[:-2]
        self.flat = array.reshape(math.prod(self.outer_shape), *array.shape[-2:])

    def unflatten(self, results: NDArray[Any]) -> Any:
        """The results, arranged as the positions were. A lone number becomes a scalar."""
        return results.reshape(self.outer_shape + results.shape[1:])[()]
