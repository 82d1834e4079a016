"""One game outside any environment, and level files."""

from typing import Any, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import integer, integer_array, pairs, seed_bits
from ._rules import Rules
from ._variant import Variant, chosen_variant, from_native, native_variant


class Turn(NamedTuple):
    """What `Board.play` did."""

    moved: bool
    points: int

    def __bool__(self) -> bool:
        return self.moved


class Board:
    """A game with its tiles, score, generator, and the moves and charges that are left."""

    __slots__ = ("_board", "_variant")

    _board: _native.Board
    _variant: Variant

    def __init__(
        self,
        rows: int | None = None,
        columns: int | None = None,
        *,
        seed: SupportsIndex = 0,
        rules: Rules | None = None,
        variant: Variant | None = None,
        position: ArrayLike | None = None,
    ) -> None:
        """The game that a C++ board plays with this seed. A `position` takes the place of its opening."""
        if position is not None:
            position = integer_array("the exponents of a position", position)
            if position.ndim != 2:
                raise ValueError(f"a position must have the shape (rows, columns), not {position.shape}")
            if variant is None and rows is None and columns is None:
                rows, columns = position.shape
        self._variant = chosen_variant(rows, columns, rules, variant)
        if position is None:
            self._board = _native.Board(native_variant(self._variant), seed_bits(seed))
        else:
            self._board = _native.board_at(native_positions(position, self._variant), seed_bits(seed))

    def play(self, action: SupportsIndex) -> Turn:
        """Plays a turn. An illegal action changes nothing."""
        return Turn(*self._board.play(integer("an action", action, 0, 3)))

    def use_remove(self, cell: tuple[int, int]) -> None:
        """Spends a charge to take the tile off (row, column)."""
        self._board.use_remove(*pairs("a cell", "(row, column)", [cell])[0])

    def use_swap(self, a: tuple[int, int], b: tuple[int, int]) -> None:
        """Spends a charge to exchange two cells."""
        first, second = pairs("a cell", "(row, column)", [a, b])
        self._board.use_swap(*first, *second)

    def copy(self, *, seed: SupportsIndex | None = None) -> "Board":
        """A board that plays on alike. With a seed it has other spawns to come, and its replay starts here."""
        return board_from(self._board.copy() if seed is None else self._board.reseeded(seed_bits(seed)), self._variant)

    @property
    def variant(self) -> Variant:
        return self._variant

    @property
    def position(self) -> NDArray[np.uint8]:
        """The exponents, as (rows, columns). In a variant, they are the tiles' places in its series. Walls are 0."""
        return self._board.position()

    @property
    def score(self) -> int:
        return self._board.score()

    @property
    def moves_left(self) -> int | None:
        """None if there is no limit."""
        return self._board.moves_left()

    @property
    def removes_left(self) -> int:
        return self._board.removes_left()

    @property
    def swaps_left(self) -> int:
        return self._board.swaps_left()

    @property
    def is_over(self) -> bool:
        """No move is legal, or none is left."""
        return self._board.is_over()

    @property
    def has_won(self) -> bool:
        """The target tile was made. Play can go on."""
        return self._board.has_won()

    def to_level(self) -> str:
        """The level file that `parse_level` reads back as this board, also in mid-game."""
        return self._board.level()

    def replay(self) -> str:
        """The game so far, as a text that the web page, the terminal game and `Coach.review` open."""
        return self._board.replay()

    def __str__(self) -> str:
        return f"Score {self.score}\n{self._board.text()}"

    def __copy__(self) -> "Board":
        return self.copy()

    def __deepcopy__(self, _: Any) -> "Board":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return board_from, (self._board,)


def board_from(native: _native.Board, variant: Variant | None = None) -> Board:
    """Pickles name this function."""
    board = Board.__new__(Board)
    board._board, board._variant = native, variant or from_native(native.variant())
    return board


def native_positions(ranks: NDArray[np.integer[Any]], variant: Variant) -> _native.Positions:
    rows, columns = ranks.shape[-2:]
    if (rows, columns) != (variant.rows, variant.columns):
        raise ValueError(f"the position is {rows}x{columns}, not {variant.rows}x{variant.columns}")
    return _native.Positions(native_variant(variant), ranks)


def parse_level(text: str) -> Board:
    """Reads the text of a level file. An error gives the line and the cause."""
    if not isinstance(text, str):
        raise TypeError(f"a level must be a str, such as Path(name).read_text('utf-8'), not {type(text).__name__}")
    return board_from(_native.parse_level(text))
