// The questions that views, sessions and searches put to a position, classic or of a variant. Only variant.hpp defines
// the second kind, so a program that has no variants does not pay for them.
#pragma once

#include <lib2048/detail/core/cell_set.hpp>
#include <lib2048/detail/core/placement.hpp>
#include <lib2048/position.hpp>

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace lib2048::inline v2 {

class VariantPosition;

namespace detail {

template <class Position>
concept OfVariant = std::same_as<Position, VariantPosition>;

/// The library's own way into a `GameVariant` and its positions.
struct VariantAccess {
    template <class Variant>
    static const auto& data(const Variant& variant) {
        return *variant.data_;
    }

    template <class Position>
    static auto& ranks(Position& position) {
        return position.ranks_;
    }
};

/// The tiles as a classic position, without their values or the walls.
template <class Position>
constexpr auto& ranksOf(Position& position) {
    if constexpr (OfVariant<std::remove_const_t<Position>>)
        return VariantAccess::ranks(position);
    else
        return position;
}

template <class Position>
using RanksOf = std::remove_cvref_t<decltype(ranksOf(std::declval<const Position&>()))>;

template <class Position>
constexpr DynamicPosition<> dynamicRanksOf(const Position& position) {
    return *DynamicPosition<>::from(ranksOf(position));
}

/// The cells where a tile could appear.
template <class Shape, class Storage>
constexpr CellSet<Shape> vacantCells(const BasicPosition<Shape, Storage>& position) {
    return withKernel<Shape, Storage>(
        [&](auto kernel) { return kernel.emptyCells(Access::cells(position), position.shape()); });
}

template <OfVariant Position>
CellSet<DynamicShape> vacantCells(const Position& position) {
    CellSet<DynamicShape> vacant = vacantCells(ranksOf(position));
    const CellSet<DynamicShape>& walls = VariantAccess::data(position.variant()).wallSet;
    for (int word = 0; word < CellSet<DynamicShape>::wordCount; ++word) vacant.words[word] &= ~walls.words[word];
    return vacant;
}

/// Whether the cell is on the board and no wall.
template <class Position>
constexpr Result<void> checkOpen(const Position& position, Cell cell) {
    if (!isOnBoard(position, cell)) return cellError(cell, "is off the board");
    if constexpr (OfVariant<Position>)
        if (position.variant().isWall(cell)) return cellError(cell, "is a wall");
    return {};
}

/// Whether the position has such a tile.
template <class Position>
constexpr Result<void> checkHolds([[maybe_unused]] const Position& position, Tile tile) {
    if constexpr (OfVariant<Position>) {
        const std::size_t ranks = position.variant().options().tiles.values().size();
        if (toSize(tile.exponent()) <= ranks) return {};
        return Error{ErrorCode::invalidTile, "rank ", tile.exponent(), " is no tile: the series has ", ranks};
    } else {
        return checkFits<typename Position::StorageType>(tile);
    }
}

/// Puts a tile on an empty cell, or says why it cannot.
template <class Position>
constexpr Result<void> place(Position& position, Cell cell, Tile tile) {
    if (const Result<void> open = checkOpen(position, cell); !open) return open;
    if (const Result<void> vacant = checkPlacement(position, cell, tile); !vacant) return vacant;
    if (const Result<void> holds = checkHolds(position, tile); !holds) return holds;
    position.set(cell, tile);
    return {};
}

template <class Shape>
constexpr bool contains(const CellSet<Shape>& cells, int index) {
    return (cells.words[index / 64] >> index % 64 & 1) != 0;
}

/// Calls `visit(cell)` for every cell, row by row.
template <class Shape, class Visit>
constexpr void forEachCell(const Shape& shape, Visit visit) {
    for (int row = 0; row < shape.rows(); ++row)
        for (int column = 0; column < shape.columns(); ++column) visit(Cell{row, column});
}

}
}
