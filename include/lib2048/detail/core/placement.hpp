// Putting tiles on any kind of position, or saying why that cannot be done.
#pragma once

#include <lib2048/result.hpp>
#include <lib2048/shape.hpp>
#include <lib2048/tile.hpp>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

constexpr Error cellError(Cell cell, const char* problem) {
    return Error{ErrorCode::invalidCell, "cell {", cell.row, ", ", cell.column, "} ", problem};
}

template <class Position>
constexpr Result<void> checkOpen(const Position& position, Cell cell) {
    if (!isOnBoard(position, cell)) return cellError(cell, "is off the board");
    if (position.isWall(cell)) return cellError(cell, "is a wall");
    return {};
}

/// Puts a tile on an empty cell.
template <class Position>
constexpr Result<void> place(Position& position, Cell cell, Tile tile) {
    if (const Result<void> open = checkOpen(position, cell); !open) return open;
    if (!position.at(cell).empty()) return cellError(cell, "is taken");
    if (tile.empty()) return Error{ErrorCode::invalidTile, "the empty tile cannot be placed"};
    if (const Result<Tile> own = position.tileOf(tile.value()); !own) return own.error();
    position.set(cell, tile);
    return {};
}

template <class Shape, class OtherShape>
constexpr Result<void> checkSameSize(const Shape& shape, const OtherShape& other) {
    if (other.rows() == shape.rows() && other.columns() == shape.columns()) return {};
    return wrongSize(other.rows(), other.columns(), shape.rows(), shape.columns());
}

/// An empty position, filled with the tiles of another.
template <class Position, class Other>
constexpr Result<Position> withTilesOf(Position position, const Other& other) {
    if (const Result<void> same = checkSameSize(position, other); !same) return same.error();
    for (int index = 0; index < cellCount(other); ++index) {
        const Cell cell = cellAt(index, other.columns());
        if (other.isWall(cell) && !position.isWall(cell)) return cellError(cell, "is a wall, which would be lost");
        if (other.at(cell).empty()) continue;
        if (const Result<void> placed = place(position, cell, other.at(cell)); !placed) return placed.error();
    }
    return position;
}

}
