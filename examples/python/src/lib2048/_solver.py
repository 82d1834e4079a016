"""Perfect play on small boards and short levels."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import count
from ._board import Board
from ._coach import Goal, native_goal
from ._positions import Observation, Positions, PositionsLike
from ._variant import Variant, native_variant


class Solution:
    """What perfect play achieves, knowing no spawn before it comes and spending no charge. `solve` makes one.

    It answers for the start, and for every board that moves and spawns can lead to. Another may raise ValueError.
    """

    __slots__ = ("_solution", "_variant")

    def __init__(self, solution: _native.Solution, variant: Variant) -> None:
        self._solution, self._variant = solution, variant

    def value(self, positions: PositionsLike | None = None, *, observation: Observation | None = None) -> Any:
        """The chance of the target, or the points to expect: from each position, or by default from the start."""
        if positions is None:
            return self._solution.start_value()
        given = Positions(positions, observation, usual=self._variant)
        return given.unflatten(self._solution.values(given.with_moves_left()))

    def move_values(self, positions: PositionsLike, *, observation: Observation | None = None) -> NDArray[np.float64]:
        """The value if each move comes first, as (..., 4), and minus infinity where it is illegal."""
        given = Positions(positions, observation, usual=self._variant)
        values: NDArray[np.float64] = given.unflatten(self._solution.move_values(given.with_moves_left()))
        return values

    def best_move(self, positions: PositionsLike, *, observation: Observation | None = None) -> Any:
        """The best action for each position. A lone game that is over raises ValueError, and one of many gets -1."""
        given = Positions(positions, observation, usual=self._variant)
        return given.actions(self._solution.best_moves(given.with_moves_left()))


def solve(start: Board | Variant, *, goal: Goal = "target", max_bytes: int = 2**30) -> Solution:
    """Solves a board from where it stands, or a variant from all its openings.

    One that needs more memory than `max_bytes` raises ValueError, usually long before that much is taken.
    """
    options = native_goal(goal), count("max_bytes", max_bytes)
    if isinstance(start, Variant):
        return Solution(_native.solve_variant(native_variant(start), *options), start)
    if isinstance(start, Board):
        return Solution(_native.solve_board(Positions(start).native, *options), start.variant)
    raise TypeError(f"solve takes a Board or a Variant, not {start!r}")
