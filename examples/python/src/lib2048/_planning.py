"""The rules as arrays, for planners and for augmenting data.

Each function takes one position or any array of them: exponents as (..., rows, columns), one-hot observations, a
`Board` or a list of boards. An array is of the classic game unless `variant` or `rules` says otherwise. Where an array
can be read in several ways, `observation` must name its form.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._positions import Observation, Positions, PositionsLike
from ._rules import Rules
from ._variant import Variant


class Afterstates(NamedTuple):
    """What each of the four moves would do before the spawn. An illegal one leaves the position, and scores 0."""

    positions: NDArray[np.uint8]
    """(..., 4, rows, columns)"""
    points: NDArray[np.int64]
    """(..., 4)"""
    legal: NDArray[np.bool_]
    """(..., 4)"""


class ChanceOutcomes(NamedTuple):
    """The ways for one tile to appear: cell by cell, and in each cell from the smallest tile that can spawn."""

    positions: NDArray[np.uint8]
    """(..., outcomes, rows, columns). Where the cell is taken, it is the afterstate itself."""
    probabilities: NDArray[np.float64]
    """(..., outcomes). They are 0 where the cell is taken, but a full board gives its first outcome 1."""


class Symmetries(NamedTuple):
    """The rotations and reflections that keep the shape and the walls. The first changes nothing."""

    positions: NDArray[np.uint8]
    """(..., images, rows, columns)"""
    actions: NDArray[np.int64]
    """(images, 4). The action `actions[k, a]` does to image k what the action a does to the position."""


def afterstates(
    positions: PositionsLike, *, variant: Variant | None = None, observation: Observation | None = None
) -> Afterstates:
    """The result of every move."""
    given = Positions(positions, observation, variant=variant)
    slid, points, legal = given.native.afterstates()
    return Afterstates(given.unflatten(slid), given.unflatten(points), given.unflatten(legal))


def chance_outcomes(
    afterstates: PositionsLike,
    *,
    rules: Rules | None = None,
    variant: Variant | None = None,
    observation: Observation | None = None,
) -> ChanceOutcomes:
    """What one spawn can make of each afterstate. For a turn with several spawns, apply it once for each."""
    given = Positions(afterstates, observation, rules, variant)
    outcomes, probabilities = given.native.chance_outcomes()
    return ChanceOutcomes(given.unflatten(outcomes), given.unflatten(probabilities))


def symmetries(
    positions: PositionsLike, *, variant: Variant | None = None, observation: Observation | None = None
) -> Symmetries:
    """The images of each position: eight on an open square."""
    given = Positions(positions, observation, variant=variant)
    images, actions = given.native.symmetries()
    return Symmetries(given.unflatten(images), actions)


def tile_values(
    positions: PositionsLike, *, variant: Variant | None = None, observation: Observation | None = None
) -> NDArray[np.int64]:
    """The numbers on the tiles, and 0 for an empty cell or a wall. `2 ** exponents` would wrap round at 256."""
    given = Positions(positions, observation, variant=variant)
    values: NDArray[np.int64] = given.unflatten(given.native.tile_values())
    return values
