"""Advice from the coach and the search. Positions are given as to `afterstates`."""

from typing import Any, Literal, NamedTuple, TypeAlias, cast, get_args

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import count, duration, instance, optional_count, optional_integer, require_one_of
from ._board import Board
from ._network import TupleNetwork
from ._positions import Observation, Positions, PositionsLike
from ._rules import Direction, Rules
from ._variant import Variant

Goal: TypeAlias = Literal["target", "points"]
Grade: TypeAlias = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

DEFAULT_DEPTH = 3


class Estimate(NamedTuple):
    """A chance, and how far off it may be."""

    value: float
    error: float
    """Two standard errors, and a margin for the haste of the games behind it."""
    is_exact: bool
    """It is the chance under perfect play. Otherwise it is that of the coach's own play."""


class ReviewedMove(NamedTuple):
    """One move of a game, and the spawns after it."""

    step: int
    """How many steps of the replay came before it."""
    played: Direction
    best: Direction
    goal: Goal
    """Says whether the next three are chances of the target, or points."""
    value: float
    """What the board was worth before the move."""
    loss: float
    """What the move gave away against the best one."""
    luck: float
    """What the spawns gave, against the mean of all that could have come."""
    is_exact: bool
    grade: Grade


class Review(NamedTuple):
    """What the coach says of a game."""

    accuracy: float
    """1 for the best moves, and about 0 for random ones."""
    moves: list[ReviewedMove]


class Coach:
    """Solves where that fits its memory and time, and searches otherwise. It never looks at a board's generator.

    Keep one for a whole game, since each answer helps the next. Each answer ends at the first of its limits: a `depth`
    of moves, `seconds`, or a number of `nodes`, which unlike a time gives the same answer on every run.
    """

    __slots__ = ("_coach", "_usual")

    def __init__(
        self, *, goal: Goal | None = None, max_bytes: int = 2**26, network: TupleNetwork | None = None
    ) -> None:
        """By default it plays for the target until that is made, and then for points.

        With `max_bytes=0` it never solves. A network judges long games, and must not train while the coach is in use.
        """
        aim = None if goal is None else native_goal(goal)
        judge, self._usual = judge_of(network)
        self._coach = _native.Coach(aim, count("max_bytes", max_bytes), judge)

    def hint(
        self,
        positions: PositionsLike,
        *,
        depth: int | None = None,
        seconds: float | None = None,
        nodes: int | None = None,
        rules: Rules | None = None,
        variant: Variant | None = None,
        observation: Observation | None = None,
    ) -> Any:
        """A good action for each position. A lone game that is over raises ValueError, and one of many gets -1."""
        limits = limits_of(depth, seconds, nodes)
        given = Positions(positions, observation, rules, variant, self._usual)
        return given.actions(self._coach.hints(given.with_moves_left(), limits))

    def chance(
        self, board: Board, *, depth: int | None = None, seconds: float | None = None, nodes: int | None = None
    ) -> Estimate:
        """How likely the target is from this board, whatever the coach's goal."""
        given = Positions(instance("board", board, Board))
        return Estimate(*self._coach.chance(given.native, limits_of(depth, seconds, nodes)))

    def review(
        self, replay: str, *, depth: int | None = None, seconds: float | None = None, nodes: int | None = None
    ) -> Review:
        """Judges every move in the text of a replay. The limits hold for each move."""
        accuracy, rows = self._coach.review(instance("replay", replay, str), limits_of(depth, seconds, nodes))
        moves = [
            ReviewedMove(
                step, Direction(played), Direction(best), cast(Goal, goal.name), *worth, get_args(Grade)[grade]
            )
            for step, played, best, goal, worth, grade in rows
        ]
        return Review(accuracy, moves)


def hint(
    positions: PositionsLike,
    *,
    depth: int | None = None,
    seconds: float | None = None,
    rules: Rules | None = None,
    variant: Variant | None = None,
    network: TupleNetwork | None = None,
    observation: Observation | None = None,
) -> Any:
    """A quick action for each position, in play for points, within the limits of `move_values`.

    It is the hint of a new coach that never solves, as the solution would be lost when the call returns. For perfect
    play on small boards, or to play for a target, keep a `Coach`.
    """
    coach = Coach(goal="points", max_bytes=0, network=network)
    depth = DEFAULT_DEPTH if depth is None and seconds is None else depth
    return coach.hint(positions, depth=depth, seconds=seconds, rules=rules, variant=variant, observation=observation)


def move_values(
    positions: PositionsLike,
    *,
    depth: int | None = None,
    seconds: float | None = None,
    rules: Rules | None = None,
    variant: Variant | None = None,
    network: TupleNetwork | None = None,
    observation: Observation | None = None,
) -> NDArray[np.float64]:
    """What expectimax makes of each move, as (..., 4), and minus infinity where it is illegal.

    Each position's search ends at the first limit, or at depth 3 if there is none. A network judges the leaves in
    place of the library's default evaluator. The search knows nothing of targets and move limits.
    """
    limits = limits_of(DEFAULT_DEPTH if depth is None and seconds is None else depth, seconds, None)
    judge, usual = judge_of(network)
    given = Positions(positions, observation, rules, variant, usual)
    values: NDArray[np.float64] = given.unflatten(_native.move_values(given.native, limits, judge))
    return values


def native_goal(goal: Goal) -> _native.Goal:
    require_one_of("goal", goal, list(get_args(Goal)))
    return _native.Goal[goal]


def judge_of(network: TupleNetwork | None) -> tuple[_native.Network | None, Variant | None]:
    """The native network, and the game that it is for."""
    if network is None:
        return None, None
    return instance("network", network, TupleNetwork)._network, network.variant


def limits_of(depth: int | None, seconds: float | None, nodes: int | None) -> _native.Limits:
    depth = optional_integer("depth", depth, 1, _native.MAX_DEPTH)
    return _native.Limits(depth, duration(seconds), optional_count("nodes", nodes))
