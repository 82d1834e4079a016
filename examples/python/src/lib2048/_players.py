"""Afterstates, the search and the coach. Each takes exponents as (..., rows, columns): one position or many."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import Positions, duration, instance, integer
from ._network import TupleNetwork
from ._rules import CLASSIC, Rules, native_rules


class Afterstates(NamedTuple):
    """What each of the four moves would do before the spawn. An illegal one leaves the position, and scores 0."""

    positions: NDArray[np.uint8]
    """(..., 4, rows, columns)"""
    points: NDArray[np.int64]
    """(..., 4)"""
    legal: NDArray[np.bool_]
    """(..., 4)"""


def afterstates(positions: ArrayLike) -> Afterstates:
    """The result of every move."""
    given = Positions(positions)
    slid, points, legal = _native.afterstates(given.flat)
    return Afterstates(given.unflatten(slid), given.unflatten(points), given.unflatten(legal))


def search_arguments(
    rules: Rules, depth: int | None, seconds: float | None, network: TupleNetwork | None
) -> tuple[_native.Rules, int | None, float | None, _native.Network | None]:
    if depth is not None:
        depth = integer("depth", depth, 1, _native.MAX_DEPTH)
    elif seconds is None:
        depth = 3
    judge = None if network is None else instance("network", network, TupleNetwork)._network
    return native_rules(rules), depth, duration(seconds), judge


def move_values(
    positions: ArrayLike,
    *,
    depth: int | None = None,
    seconds: float | None = None,
    rules: Rules = CLASSIC,
    network: TupleNetwork | None = None,
) -> NDArray[np.float64]:
    """What expectimax makes of each move, as (..., 4), and minus infinity where it is illegal.

    Each position's search ends at the first limit, or at depth 3 if there is none. A network judges the leaves in
    place of the library's default evaluator.
    """
    given = Positions(positions)
    values: NDArray[np.float64] = given.unflatten(
        _native.move_values(given.flat, *search_arguments(rules, depth, seconds, network))
    )
    return values


def hint(
    positions: ArrayLike,
    *,
    depth: int | None = None,
    seconds: float | None = None,
    rules: Rules = CLASSIC,
    network: TupleNetwork | None = None,
) -> Any:
    """The coach's action for each position, within the limits of `move_values`. It is 0 where the game is over."""
    given = Positions(positions)
    return given.unflatten(_native.hints(given.flat, *search_arguments(rules, depth, seconds, network)))
