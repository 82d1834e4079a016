"""The directions, rules and seeds of the library."""

import math
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from numbers import Real
from typing import SupportsIndex

from . import _native
from ._arguments import MAX_INT, MAX_UINT64, instance, integer, seed_bits


class Direction(IntEnum):
    """The actions."""

    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3


@dataclass(frozen=True)
class Rules:
    """What can vary between games, apart from the board. The defaults are the classic game."""

    chance_of_four: Fraction | float = Fraction(1, 10)
    opening_tiles: int = 2
    target: int = 2048

    def __post_init__(self) -> None:
        chance = self.chance_of_four
        if not isinstance(chance, Real):
            raise TypeError(f"chance_of_four must be a number, not {chance!r}")
        if math.isnan(chance) or chance < 0 or chance > 1:
            raise ValueError(f"chance_of_four must be from 0 to 1, not {chance}")
        # The nearest ratio that the library can hold, so that 0.1 is exactly 1/10.
        object.__setattr__(self, "chance_of_four", Fraction(str(chance)).limit_denominator(MAX_INT))
        native_rules(self)


def native_rules(rules: Rules) -> _native.Rules:
    fours, spawns = instance("rules", rules, Rules).chance_of_four.as_integer_ratio()
    opening_tiles = integer("opening_tiles", rules.opening_tiles)
    return _native.Rules(fours, spawns, opening_tiles, integer("target", rules.target, 0, MAX_UINT64))


CLASSIC = Rules()


def game_seed(seed: SupportsIndex, index: SupportsIndex) -> int:
    """The seed of game `index` in a C++ batch or simulation. Unlike `seed + index`, series do not overlap."""
    return _native.game_seed(seed_bits(seed), integer("index", index, 0, MAX_UINT64))
