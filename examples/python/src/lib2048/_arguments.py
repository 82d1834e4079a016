"""Turns what callers give into what the native module takes, or raises an error that names the argument."""

import numbers
import operator
from collections.abc import Iterable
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


def real(name: str, value: object) -> float:
    if not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    return float(value)


def share(name: str, value: object) -> float:
    if not 0 <= (number := real(name, value)) <= 1:
        raise ValueError(f"{name} must be from 0 to 1, not {value}")
    return number


def duration(seconds: float | None) -> float | None:
    if seconds is not None and not real("seconds", seconds) >= 0:
        raise ValueError(f"seconds must be 0 or more, not {seconds}")
    return None if seconds is None else float(seconds)


def count(name: str, value: SupportsIndex) -> int:
    return integer(name, value, 0, MAX_UINT64)


def optional_count(name: str, value: SupportsIndex | None) -> int | None:
    return None if value is None else count(name, value)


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


def optional_integer(name: str, value: SupportsIndex | None, least: int = -MAX_INT, most: int = MAX_INT) -> int | None:
    return None if value is None else integer(name, value, least, most)


def flag(name: str, value: bool) -> bool:
    require_one_of(name, value, [False, True])
    return bool(value)


def pairs(
    name: str, form: str, given: Iterable[Any], least: int = -MAX_INT, most: int = MAX_INT
) -> list[tuple[int, int]]:
    try:
        return [(integer("each", a, least, most), integer("each", b, least, most)) for a, b in given]
    except (TypeError, ValueError) as error:
        raise type(error)(f"{name} must be {form}: {error}") from None


def integer_array(name: str, values: ArrayLike) -> NDArray[np.integer[Any]]:
    array = np.asarray(values)
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must be integers, not {array.dtype}")
    return array
