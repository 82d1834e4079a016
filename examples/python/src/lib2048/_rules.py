"""The directions, classic rules and seeds of the library."""

from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from typing import Any, SupportsIndex

from . import _native
from ._arguments import MAX_INT, count, instance, integer, seed_bits, share


class Direction(IntEnum):
    """The actions."""

    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3


@dataclass(frozen=True)
class Rules:
    """What can vary between classic games, apart from the board. A `Variant` can say more."""

    chance_of_four: Fraction | float = 0.1
    opening_tiles: int = 2
    target: int = 2048

    def __post_init__(self) -> None:
        share("chance_of_four", self.chance_of_four)
        # Plain numbers, which the JSON of an environment's spec can hold.
        vars(self).update(
            chance_of_four=float(Fraction(str(self.chance_of_four))),
            opening_tiles=integer("opening_tiles", self.opening_tiles),
            target=count("target", self.target),
        )
        native_rules(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Release 1.1 stored the chance as a fraction."""
        vars(self).update(state, chance_of_four=float(state["chance_of_four"]))


def native_rules(rules: Rules) -> _native.Rules:
    # The nearest ratio that the library can hold, so that 0.1 is exactly 1/10.
    chance = Fraction(str(instance("rules", rules, Rules).chance_of_four)).limit_denominator(MAX_INT)
    return _native.Rules(chance.numerator, chance.denominator, rules.opening_tiles, rules.target)


CLASSIC = Rules()


def game_seed(seed: SupportsIndex, index: SupportsIndex) -> int:
    """The seed of game `index` in a C++ batch or simulation. Unlike `seed + index`, series do not overlap."""
    return _native.game_seed(seed_bits(seed), count("index", index))


def game_seeds(seed: SupportsIndex, games: SupportsIndex) -> list[int]:
    """Seeds for `VectorEnv.reset` that give the runs 1 and 2 no game in common. They are those of a C++ batch."""
    series = seed_bits(seed)
    return [_native.game_seed(series, index) for index in range(integer("games", games, 0))]
