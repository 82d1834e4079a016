"""Learned play."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from . import _native
from ._arguments import MAX_UINT64, duration, integer, optional_integer, pairs, seed_bits
from ._positions import Observation, Positions, PositionsLike
from ._rules import Rules, native_rules
from ._variant import Variant, chosen_variant, from_native, native_variant


class TupleNetwork:
    """An n-tuple network, which estimates the points still to come in one kind of game."""

    __slots__ = ("_network", "_variant")

    def __init__(
        self,
        rows: int | None = None,
        columns: int | None = None,
        tuples: Iterable[Iterable[tuple[int, int]]] = (),
        *,
        variant: Variant | None = None,
        max_bytes: int = _native.MAX_NETWORK_BYTES,
    ) -> None:
        """One that has learnt nothing, for a variant or else for the classic game of this size.

        A tuple is a list of (row, column); none means good ones for the game. A network that would take more than
        `max_bytes` to train is refused.
        """
        cells = [pairs("tuples", "lists of (row, column)", each) for each in tuples]
        game = native_variant(chosen_variant(rows, columns, None, variant))
        self._adopt(_native.Network(game, cells, integer("max_bytes", max_bytes, 0, MAX_UINT64)))

    @property
    def variant(self) -> Variant:
        return self._variant

    @property
    def rows(self) -> int:
        return self._variant.rows

    @property
    def columns(self) -> int:
        return self._variant.columns

    @property
    def moves_trained(self) -> int:
        """Over all calls of `train`. Another thread may read it to show progress."""
        return self._network.moves_trained()

    def train(
        self,
        *,
        moves: int | None = None,
        seconds: float | None = None,
        seed: int = 0,
        threads: int = 1,
        rules: Rules | None = None,
    ) -> "TupleNetwork":
        """Learns by self-play until the first limit, or for 100 million moves, and returns this network.

        It may be called again to go on. After Ctrl-C, what was learnt stays. 0 threads means one for each core.
        """
        moves = optional_integer("moves", moves, 0, MAX_UINT64)
        threads = integer("threads", threads, 0)
        self._network.train(
            moves, duration(seconds), seed_bits(seed), threads, None if rules is None else native_rules(rules)
        )
        return self

    def __call__(self, afterstates: PositionsLike, *, observation: Observation | None = None) -> Any:
        """The points to be expected from each position that a move has left, before its spawn."""
        given = Positions(afterstates, observation, usual=self._variant)
        return given.unflatten(self._network.values(given.native))

    def best_move(self, positions: PositionsLike, *, observation: Observation | None = None) -> Any:
        """The action for each position, with no look-ahead.

        A lone game that is over raises ValueError, and one of many gets -1.
        """
        given = Positions(positions, observation, usual=self._variant)
        return given.actions(self._network.best_moves(given.native))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the library's own format. The file is replaced whole or not at all."""
        if failure := self._network.save_to(Path(path)):
            raise OSError(f"{os.fspath(path)!r}: {failure}")

    @classmethod
    def load(cls, path: str | os.PathLike[str], *, max_bytes: int = _native.MAX_NETWORK_BYTES) -> "TupleNetwork":
        """Reads a network that Python or C++ has saved."""
        source, max_bytes = Path(path), integer("max_bytes", max_bytes, 0, MAX_UINT64)
        source.open("rb").close()  # This raises the right kind of OSError.
        try:
            return cls.__new__(cls)._adopt(_native.Network(source, max_bytes))
        except ValueError as error:
            raise ValueError(f"{str(source)!r}: {error}") from None

    def __getstate__(self) -> bytes:
        return self._network.save()

    def __setstate__(self, saved: bytes) -> None:
        self._adopt(_native.Network(saved, MAX_UINT64))

    def _adopt(self, network: _native.Network) -> "TupleNetwork":
        self._network, self._variant = network, from_native(network.variant())
        return self
