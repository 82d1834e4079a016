"""Variants of the game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any, Literal

from . import _native
from ._arguments import count, instance, integer, optional_count, optional_integer, pairs, require_one_of
from ._rules import CLASSIC, Rules, native_rules

SERIES = {"doubling": tuple(_native.DOUBLING), "fibonacci": tuple(_native.FIBONACCI)}


@dataclass(frozen=True)
class Variant:
    """A board's size and walls, its tiles and spawns, and what it allows the player. The defaults are the classic game.

    Its fields hold their normal form, with the defaults filled in, so variants that play alike are equal.
    """

    rows: int = 4
    columns: int = 4
    walls: Sequence[tuple[int, int]] = ()
    """Cells that hold no tile, as (row, column)."""
    tiles: Literal["doubling", "fibonacci"] | Sequence[int] = "doubling"
    """A name, or up to 48 rising numbers."""
    merges: Sequence[tuple[int, int]] | None = None
    """The pairs of tiles that merge into their sum. By default, every pair whose sum is a tile."""
    spawns: Mapping[int, int] | Sequence[tuple[int, int]] = ()
    """Tiles and their whole weights, such as {2: 9, 4: 1}. By default, the two smallest tiles, 9 to 1."""
    spawns_per_turn: int = 1
    opening_tiles: int = 2
    target: int | None = None
    """By default, the smallest tile of 2048 or more, or else the largest."""
    move_limit: int | None = None
    removes: int = 0
    """How often `Board.use_remove` works. Environments and advice never spend a charge."""
    swaps: int = 0

    def __post_init__(self) -> None:
        vars(self).update(normal_fields(make_native(self)))

    @property
    def tile_values(self) -> tuple[int, ...]:
        """The numbers on the tiles, from the smallest. A position holds 1 for the first, 2 for the second and so on."""
        if not isinstance(self.tiles, str):
            return tuple(self.tiles)
        require_one_of("tiles", self.tiles, list(SERIES))
        return SERIES[self.tiles]


def make_native(variant: Variant) -> _native.Variant:
    spawns = variant.spawns.items() if isinstance(variant.spawns, Mapping) else variant.spawns
    merges = None if variant.merges is None else pairs("merges", "pairs of tiles", variant.merges, 1, 2**62)
    return _native.Variant(
        integer("rows", variant.rows),
        integer("columns", variant.columns),
        pairs("walls", "a list of (row, column)", variant.walls),
        [count("a tile", value) for value in variant.tile_values],
        None if merges is None else [(min(pair), max(pair)) for pair in merges],
        pairs("spawns", "tiles and their whole weights, such as {2: 9, 4: 1}", spawns, 0, 2**62),
        integer("spawns_per_turn", variant.spawns_per_turn),
        integer("opening_tiles", variant.opening_tiles),
        optional_count("target", variant.target),
        optional_integer("move_limit", variant.move_limit),
        integer("removes", variant.removes),
        integer("swaps", variant.swaps),
    )


def normal_fields(native: _native.Variant) -> dict[str, Any]:
    values = (tuple(value) if isinstance(value, list) else value for value in native.fields())
    normal = dict(zip((field.name for field in fields(Variant)), values, strict=True))
    names = {series: name for name, series in SERIES.items()}
    return normal | {"tiles": names.get(normal["tiles"], normal["tiles"])}


def from_native(native: _native.Variant) -> Variant:
    variant = Variant.__new__(Variant)
    vars(variant).update(normal_fields(native))
    return variant


native_variant = lru_cache(make_native)


@lru_cache
def classic_variant(rows: int, columns: int, rules: Rules) -> Variant:
    return from_native(_native.classic_variant(rows, columns, native_rules(rules)))


def chosen_variant(rows: int | None, columns: int | None, rules: Rules | None, variant: Variant | None) -> Variant:
    """The game that these arguments ask for. The size is 4x4 unless it is given."""
    rows, columns = optional_integer("rows", rows), optional_integer("columns", columns)
    if variant is None:
        rules = CLASSIC if rules is None else instance("rules", rules, Rules)
        return classic_variant(4 if rows is None else rows, 4 if columns is None else columns, rules)
    instance("variant", variant, Variant)
    if rules is not None:
        raise ValueError("give rules or a variant, not both")
    if rows not in (None, variant.rows) or columns not in (None, variant.columns):
        raise ValueError(f"the variant is {variant.rows}x{variant.columns}: leave out rows and columns")
    return variant
