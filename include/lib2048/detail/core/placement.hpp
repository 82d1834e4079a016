// Why a tile cannot be put on a board.
#pragma once

#include <lib2048/result.hpp>
#include <lib2048/shape.hpp>
#include <lib2048/tile.hpp>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

template <class Storage>
constexpr Result<void> checkFits(Tile tile) {
    if (tile.exponent() <= Storage::maxExponent) return {};
    return Error{ErrorCode::invalidTile, tile.value(), " is too large: this board's tiles end at ",
                 twoToThe(Storage::maxExponent)};
}

constexpr Error cellError(Cell cell, const char* problem) {
    return Error{ErrorCode::invalidCell, "cell {", cell.row, ", ", cell.column, "} ", problem};
}

/// The cell must be on the board and empty, and the tile must not be empty.
template <class Position>
constexpr Result<void> checkPlacement(const Position& position, Cell cell, Tile tile) {
    if (!isOnBoard(position, cell)) return cellError(cell, "is off the board");
    if (!position.at(cell).empty()) return cellError(cell, "is taken");
    if (tile.empty()) return Error{ErrorCode::invalidTile, "the empty tile cannot be placed"};
    return {};
}

}
