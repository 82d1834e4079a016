"""Draws a game with NumPy alone."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ._board import Board

Image = NDArray[np.uint8]

# In pixels. A picture's sides are multiples of 16, which video encoders ask for.
TILE = 96
GAP = 16
HEADER = 48

BACKGROUND = (35, 42, 92)
# By rank. The last is also that of all larger tiles.
TILE_COLOURS = [
    (56, 64, 129),
    (135, 200, 116),
    (95, 149, 212),
    (139, 89, 177),
    (229, 195, 81),
    (202, 77, 64),
    (108, 129, 112),
    (207, 126, 63),
    (82, 125, 124),
    (191, 76, 134),
    (119, 41, 92),
    (118, 179, 194),
    (52, 63, 79),
    (70, 80, 161),
]

DIGITS = """
.###. ..#.. .###. ####. ...#. ##### .###. ##### .###. .###.
#...# .##.. #...# ....# ..##. #.... #.... ....# #...# #...#
#...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...#
#...# ..#.. ..##. .###. #..#. ....# ####. ..#.. .###. .####
#...# ..#.. .#... ....# ##### ....# #...# ..#.. #...# ....#
#...# ..#.. #.... ....# ...#. #...# #...# ..#.. #...# ....#
.###. .###. ##### ####. ...#. .###. .###. ..#.. .###. .###.
"""
GLYPHS = [line.split() for line in DIGITS.strip().splitlines()]


def picture(board: Board) -> Image:
    """The score above the board, as (height, width, 3). A wall is a gap between the cells."""
    position, variant = board.position, board.variant
    rows, columns = position.shape
    values = (0, *variant.tile_values)
    image = np.full((HEADER + GAP + rows * (TILE + GAP), GAP + columns * (TILE + GAP), 3), BACKGROUND, np.uint8)
    write_number(image[GAP:HEADER], board.score, largest_scale=4)
    for (row, column), rank in np.ndenumerate(position):
        top, left = HEADER + GAP + row * (TILE + GAP), GAP + column * (TILE + GAP)
        if (row, column) not in variant.walls:
            image[top : top + TILE, left : left + TILE] = tile(int(rank), values[rank])
    return image


@cache
def tile(rank: int, value: int) -> Image:
    image = np.full((TILE, TILE, 3), TILE_COLOURS[min(rank, len(TILE_COLOURS) - 1)], np.uint8)
    if rank > 0:
        write_number(image, value, largest_scale=6)
    return image


def write_number(image: Image, number: int, largest_scale: int) -> None:
    """In the middle of a plain image, as large as fits, and dark if the image is light."""
    lines = [".".join(line[int(digit)] for digit in str(number)) for line in GLYPHS]
    ink = np.array([[dot == "#" for dot in line] for line in lines])
    height, width = image.shape[:2]
    scale = min(largest_scale, (width - 6) // ink.shape[1])
    ys, xs = ink.repeat(scale, axis=0).repeat(scale, axis=1).nonzero()
    top, left = (height - scale * ink.shape[0]) // 2, (width - scale * ink.shape[1]) // 2
    is_light = image[0, 0].mean() > 135
    image[top + ys, left + xs] = BACKGROUND if is_light else (255, 255, 255)
