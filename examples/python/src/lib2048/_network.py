"""Learned play."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from . import _native
from ._arguments import MAX_UINT64, count, duration, flag, integer, optional_count, pairs, real, seed_bits, share
from ._positions import Observation, Positions, PositionsLike
from ._rules import Rules, native_rules
from ._variant import Variant, chosen_variant, from_native, native_variant


class TrainedGame(NamedTuple):
    """A game that training played from its opening to its end."""

    score: int
    moves: int
    max_tile: int


class TrainingReport(NamedTuple):
    """What one call of `train` has done so far."""

    moves: int
    seconds: float
    games: int
    """How many have ended."""
    mean_score: float


class TupleNetwork:
    """An n-tuple network, which estimates the points still to come in one kind of game. A pickle is a checkpoint."""

    __slots__ = ("_network", "_variant")

    def __init__(
        self,
        rows: int | None = None,
        columns: int | None = None,
        tuples: Iterable[Iterable[tuple[int, int]]] = (),
        *,
        variant: Variant | None = None,
        max_bytes: int = _native.MAX_NETWORK_BYTES,
        ranks: bool = True,
        initial_value: float = 0,
    ) -> None:
        """One that has learnt nothing, for a variant or else for the classic game of this size.

        Args:
            tuples: Each is a list of (row, column). None at all means good ones for the game.
            max_bytes: A network that would take more memory to train is refused.
            ranks: Large tiles are known by their order. Without it, the network is the textbook's.
            initial_value: What the tuples first make of every position. A high value makes training explore.
        """
        network = _native.Network(
            native_variant(chosen_variant(rows, columns, None, variant)),
            [pairs("tuples", "lists of (row, column)", each) for each in tuples],
            count("max_bytes", max_bytes),
            flag("ranks", ranks),
            real("initial_value", initial_value),
        )
        self._adopt(network)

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
    def tuples(self) -> list[list[tuple[int, int]]]:
        return self._network.tuples()

    @property
    def moves_trained(self) -> int:
        """Over all calls of `train`. Another thread may read it to show progress."""
        return self._network.moves_trained()

    def train(
        self,
        *,
        moves: int | None = None,
        games: int | None = None,
        seconds: float | None = None,
        seed: int = 0,
        threads: int = 1,
        rules: Rules | None = None,
        rate: float | None = None,
        lambda_: float = 0.5,
        coherence: bool = True,
        practice: bool = True,
        on_game: Callable[[TrainedGame], object] | None = None,
        on_progress: Callable[[TrainingReport], object] | None = None,
        should_stop: Callable[[], object] | None = None,
    ) -> "TupleNetwork":
        """Learns by self-play until the first limit, or for 100 million moves, and returns this network.

        It may be called again to go on. After Ctrl-C, or an exception from a callback, what was learnt stays.

        Args:
            seed: With the seed of the last call, the games that it left go on.
            threads: 0 means one for each core. On one thread, the same options and moves give the same network.
            rules: Other rules than its own, for a network of the classic game.
            rate: The share of an error that a step corrects at most. By default 1, or 0.1 without coherence.
            lambda_: The λ of TD(λ).
            coherence: Each weight slows down as its errors cancel.
            practice: Lets training try random moves on a tiny board, and play the end of a lost game again.
            on_game: Called for each game that ends.
            on_progress: Called about ten times a second and once at the end. It may use and save the network.
            should_stop: Ends the training by returning true. It is asked after every 1024 moves.
        """
        options = _native.Training(
            optional_count("moves", moves),
            optional_count("games", games),
            duration(seconds),
            seed_bits(seed),
            integer("threads", threads, 0),
            None if rules is None else native_rules(rules),
            None if rate is None else share("rate", rate),
            share("lambda_", lambda_),
            flag("coherence", coherence),
            flag("practice", practice),
        )
        self._network.train(
            options,
            None if on_game is None else lambda *game: on_game(TrainedGame(*game)),
            None if on_progress is None else lambda *report: on_progress(TrainingReport(*report)),
            None if should_stop is None else lambda: bool(should_stop()),
        )
        return self

    def compact(
        self,
        weights: int = 1_000_000,
        *,
        watched_moves: int = 10_000_000,
        trained_moves: int = 10_000_000,
        seed: int = 0,
    ) -> "TupleNetwork":
        """A copy with only the weights that matter most in `watched_moves` of play, which then trains again."""
        moves = count("watched_moves", watched_moves), count("trained_moves", trained_moves)
        return network_from(self._network.compact(count("weights", weights), *moves, seed_bits(seed)))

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

    def save(self, path: str | os.PathLike[str], *, checkpoint: bool = False) -> None:
        """Writes the library's own format. The file is replaced whole or not at all.

        A checkpoint is larger, as it also has the learning rates and the games under way. Training goes on exactly.
        """
        if failure := self._network.save(Path(path), flag("checkpoint", checkpoint)):
            raise OSError(f"{os.fspath(path)!r}: {failure}")

    @classmethod
    def load(cls, path: str | os.PathLike[str], *, max_bytes: int = _native.MAX_NETWORK_BYTES) -> "TupleNetwork":
        """Reads a network or a checkpoint that Python or C++ has saved."""
        source, max_bytes = Path(path), count("max_bytes", max_bytes)
        source.open("rb").close()  # This raises the right kind of OSError.
        try:
            return cls.__new__(cls)._adopt(_native.Network(source, max_bytes))
        except ValueError as error:
            raise ValueError(f"{str(source)!r}: {error}") from None

    def __getstate__(self) -> bytes:
        return self._network.checkpoint()

    def __setstate__(self, saved: bytes) -> None:
        self._adopt(_native.Network(saved, MAX_UINT64))

    def _adopt(self, network: _native.Network) -> "TupleNetwork":
        self._network, self._variant = network, from_native(network.variant())
        return self


def network_from(native: _native.Network) -> TupleNetwork:
    return TupleNetwork.__new__(TupleNetwork)._adopt(native)


def pretrained_network() -> TupleNetwork:
    """A strong player of the classic 4x4, which needs no file and no training. Each call makes a copy of its own."""
    return network_from(_native.pretrained_network())
