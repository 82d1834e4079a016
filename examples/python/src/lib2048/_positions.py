"""Positions as callers give them: boards, or the exponents or observations of any array of boards."""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import integer_array, require_one_of
from ._board import Board, native_positions
from ._rules import Rules
from ._variant import Variant, chosen_variant

Observation: TypeAlias = Literal["exponents", "one_hot", "one_hot_planes_last"]
PositionsLike: TypeAlias = ArrayLike | Board | Sequence[Board]
Integers: TypeAlias = NDArray[np.integer[Any]]

PLANE_AXES: dict[Observation, int] = {"one_hot": -3, "one_hot_planes_last": -1}


class Positions:
    """One position or any array of them. The native module takes them as a flat list."""

    outer_shape: tuple[int, ...]
    variant: Variant

    def __init__(
        self,
        given: Any,
        observation: Observation | None = None,
        rules: Rules | None = None,
        variant: Variant | None = None,
        usual: Variant | None = None,
    ) -> None:
        """Boards bring their variant. An array is of `variant` or `rules`, or else of `usual`, or else classic."""
        require_one_of("observation", observation, [None, *get_args(Observation)])
        boards = [given] if isinstance(given, Board) else given
        self._knows_moves_left = are_boards(boards)
        if self._knows_moves_left:
            self.outer_shape = () if isinstance(given, Board) else (len(boards),)
            self.variant = boards[0].variant
            asked = rules is not None or variant is not None
            if asked and chosen_variant(self.variant.rows, self.variant.columns, rules, variant) != self.variant:
                raise ValueError("the board has other rules: leave out rules and variant")
            self.native = _native.positions_of([board._board for board in boards])
            return

        array = integer_array("the exponents of a position", given)
        if array.ndim < 2:
            raise ValueError(f"positions must have the shape (..., rows, columns), not {array.shape}")
        if variant is None and rules is None:
            variant = usual
        elif variant is not None:
            variant = chosen_variant(None, None, rules, variant)
        ranks = ranks_of(array, observation or observation_of(array, variant), variant)
        self.outer_shape = ranks.shape[:-2]
        self.variant = variant or chosen_variant(ranks.shape[-2], ranks.shape[-1], rules, None)
        self.native = native_positions(ranks, self.variant)

    def with_moves_left(self) -> _native.Positions:
        """For advice, which depends on them."""
        if self.variant.move_limit is not None and not self._knows_moves_left:
            raise ValueError("an array does not tell how many moves are left: give a Board, or a list of them")
        return self.native

    def unflatten(self, results: NDArray[Any]) -> Any:
        """The results, arranged as the positions were. A lone number becomes a scalar."""
        return results.reshape(self.outer_shape + results.shape[1:])[()]

    def actions(self, moves: NDArray[np.int64]) -> Any:
        """One game that is over must not spoil the answers for many, so there it keeps its -1."""
        if self.outer_shape == () and moves[0] < 0:
            raise ValueError("the game is over: no move is legal")
        return self.unflatten(moves)


def are_boards(given: Any) -> bool:
    return isinstance(given, list | tuple) and len(given) > 0 and all(isinstance(each, Board) for each in given)


def has_size(sides: Sequence[int], variant: Variant | None) -> bool:
    if variant is None:
        return all(_native.MIN_SIDE <= side <= _native.MAX_SIDE for side in sides)
    return list(sides) == [variant.rows, variant.columns]


def is_one_hot(array: Integers, axis: int, variant: Variant | None) -> bool:
    """Whether an environment could have given this, with its planes along that axis."""
    if array.ndim < 3 or array.size == 0:
        return False
    sides = list(array.shape[-3:])
    if not 2 <= sides.pop(axis) <= _native.MAX_EXPONENT + 1 or not has_size(sides, variant):
        return False
    return bool(array.max() == 1 and array.min() == 0 and (array.sum(axis) == 1).all())


def observation_of(array: Integers, variant: Variant | None) -> Observation:
    """The one way to read this array. It never guesses."""
    readings = [name for name, axis in PLANE_AXES.items() if is_one_hot(array, axis, variant)]
    # Planes can pass for boards that hold only 2s, but no game has an empty board.
    if not readings or (has_size(array.shape[-2:], variant) and array.any(axis=(-2, -1)).all()):
        readings.append("exponents")
    if len(readings) > 1:
        choices = " or ".join(f"observation={name!r}" for name in readings)
        raise ValueError(f"this array of the shape {array.shape} can be read in several ways: pass {choices}")
    return readings[0]


def ranks_of(array: Integers, observation: Observation, variant: Variant | None) -> Integers:
    if observation == "exponents":
        return array
    axis = PLANE_AXES[observation]
    if not is_one_hot(array, axis, variant):
        raise ValueError(f"this array of the shape {array.shape} is no {observation} observation of the game")
    ranks: Integers = array.argmax(axis)
    if ranks.max() == array.shape[axis] - 1 < (len(variant.tile_values) if variant else _native.MAX_EXPONENT):
        raise ValueError("the last plane does not tell which tile it marks: use more planes, or the exponents")
    return ranks
