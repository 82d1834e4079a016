#pragma once

#include <lib2048/result.hpp>

#include <cstdint>

namespace lib2048::inline v2 {

/// The shortest and longest side of a board, in cells.
inline constexpr int minSide = 2;
inline constexpr int maxSide = 16;

/// A place on the board, counted from 0 at the top left.
struct Cell {
    int row = 0;
    int column = 0;

    LIB2048_INLINE constexpr bool operator==(const Cell&) const = default;
};

namespace detail::inline LIB2048_ISA {

constexpr bool isSide(int cells) { return cells >= minSide && cells <= maxSide; }

template <class Shape>
constexpr int cellCount(const Shape& shape) {
    return shape.rows() * shape.columns();
}

template <class Shape>
constexpr bool isOnBoard(const Shape& shape, Cell cell) {
    return cell.row >= 0 && cell.row < shape.rows() && cell.column >= 0 && cell.column < shape.columns();
}

template <class Shape>
constexpr int indexOf(const Shape& shape, Cell cell) {
    LIB2048_ASSERT(isOnBoard(shape, cell), "the cell is off the board");
    return cell.row * shape.columns() + cell.column;
}

constexpr Cell cellAt(int index, int columns) { return {index / columns, index % columns}; }

/// Calls `visit(cell)` for every cell, row by row.
template <class Shape, class Visit>
constexpr void forEachCell(const Shape& shape, Visit visit) {
    for (int row = 0; row < shape.rows(); ++row)
        for (int column = 0; column < shape.columns(); ++column) visit(Cell{row, column});
}

constexpr Error wrongSize(int rows, int columns, int rowsWanted, int columnsWanted) {
    return Error{ErrorCode::invalidSize, "the board is ", rows, "x", columns, ", not ", rowsWanted, "x", columnsWanted};
}

}

/// The size of a board, known at compile time.
template <int Rows, int Columns>
struct FixedShape {
    static_assert(detail::isSide(Rows) && detail::isSide(Columns), "each side of a board is 2 to 16 cells");

    static constexpr bool isFixed = true;
    static constexpr int maxRows = Rows;
    static constexpr int maxColumns = Columns;

    /// Refuses any size but its own.
    LIB2048_INLINE static constexpr Result<FixedShape> create(int rows, int columns) {
        if (rows == Rows && columns == Columns) return FixedShape{};
        return detail::wrongSize(rows, columns, Rows, Columns);
    }

    static constexpr int rows() { return Rows; }
    static constexpr int columns() { return Columns; }
    constexpr bool operator==(const FixedShape&) const = default;
};

/// The size of a board, chosen at run time.
class DynamicShape {
public:
    static constexpr bool isFixed = false;
    static constexpr int maxRows = maxSide;
    static constexpr int maxColumns = maxSide;

    LIB2048_INLINE static constexpr Result<DynamicShape> create(int rows, int columns) {
        if (detail::isSide(rows) && detail::isSide(columns)) return DynamicShape{rows, columns};
        return Error{ErrorCode::invalidSize, "a board cannot be ", rows, "x", columns, ": each side is 2 to 16 cells"};
    }

    constexpr int rows() const { return rows_; }
    constexpr int columns() const { return columns_; }
    constexpr bool operator==(const DynamicShape&) const = default;

private:
    constexpr DynamicShape(int rows, int columns)
        : rows_{static_cast<std::uint8_t>(rows)}, columns_{static_cast<std::uint8_t>(columns)} {}

    std::uint8_t rows_;
    std::uint8_t columns_;
};

}
