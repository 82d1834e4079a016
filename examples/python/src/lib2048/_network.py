"""Learned play."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from numpy.typing import ArrayLike

from . import _native
from ._arguments import MAX_UINT64, Positions, duration, integer, seed_bits
from ._rules import CLASSIC, Rules, native_rules


class TupleNetwork:
    """An n-tuple network, which estimates the points still to come on boards of one size."""

    def __init__(self, rows: int = 4, columns: int = 4, tuples: Iterable[Iterable[tuple[int, int]]] = ()) -> None:
        """One that has learnt nothing. A tuple is a list of (row, column); none means good ones for the size."""
        try:
            cells = [[(integer("a row", r), integer("a column", c)) for r, c in each] for each in tuples]
        except (TypeError, ValueError) as error:
            raise type(error)(f"tuples must be lists of (row, column): {error}") from None
        self._network = _native.Network(integer("rows", rows), integer("columns", columns), cells)

    @property
    def rows(self) -> int:
        return self._network.rows

    @property
    def columns(self) -> int:
        return self._network.columns

    @property
    def moves_trained(self) -> int:
        """Over all calls of `train`. Another thread may read it to show progress."""
        return self._network.moves_trained

    def train(
        self,
        *,
        moves: int | None = None,
        seconds: float | None = None,
        seed: int = 0,
        threads: int = 1,
        rules: Rules = CLASSIC,
    ) -> "TupleNetwork":
        """Learns by self-play until the first limit, or for 100 million moves, and returns this network.

        It may be called again to go on. After Ctrl-C, what was learnt stays. 0 threads means one for each core.
        """
        moves = None if moves is None else integer("moves", moves, 0, MAX_UINT64)
        threads = integer("threads", threads, 0)
        self._network.train(moves, duration(seconds), seed_bits(seed), threads, native_rules(rules))
        return self

    def __call__(self, afterstates: ArrayLike) -> Any:
        """The points to be expected from each position that a move has left, before its spawn."""
        given = Positions(afterstates)
        return given.unflatten(self._network.values(given.flat))

    def best_move(self, positions: ArrayLike) -> Any:
        """The action for each position, with no look-ahead. It is 0 where the game is over."""
        given = Positions(positions)
        return given.unflatten(self._network.best_moves(given.flat))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the library's own format. The file is replaced whole or not at all."""
        if failure := self._network.save_to(Path(path)):
            raise OSError(f"{os.fspath(path)!r}: {failure}")

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "TupleNetwork":
        """Reads a network that Python or C++ has saved."""
        source = Path(path)
        source.open("rb").close()  # This raises the right kind of OSError.
        network = cls.__new__(cls)
        try:
            network._network = _native.Network(source)
        except ValueError as error:
            raise ValueError(f"{str(source)!r}: {error}") from None
        return network

    def __getstate__(self) -> bytes:
        return self._network.save()

    def __setstate__(self, saved: bytes) -> None:
        self._network = _native.Network(saved)
