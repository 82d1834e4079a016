#pragma once

#include <lib2048/direction.hpp>
#include <lib2048/shape.hpp>

#include <array>
#include <cstdint>

namespace lib2048::inline v2 {

/// The rotations and reflections of a board. The first four suit any board, the others only a square one.
enum class Symmetry : std::uint8_t {
    identity,
    flipLeftRight,
    flipUpDown,
    halfTurn,
    transpose, ///< Reflects in the diagonal from the top left.
    turnClockwise,
    turnAnticlockwise,
    antiTranspose, ///< Reflects in the diagonal from the top right.
};

/// The symmetry that undoes `symmetry`.
constexpr Symmetry inverse(Symmetry symmetry);

/// The move on `position.transformed(symmetry)` that matches `direction` on `position`.
constexpr Direction transformed(Direction direction, Symmetry symmetry);

constexpr Symmetry inverse(Symmetry symmetry) {
    if (symmetry == Symmetry::turnClockwise) return Symmetry::turnAnticlockwise;
    if (symmetry == Symmetry::turnAnticlockwise) return Symmetry::turnClockwise;
    return symmetry;
}

namespace detail {

inline constexpr std::array<Symmetry, 8> allSymmetries{
    Symmetry::identity,  Symmetry::flipLeftRight, Symmetry::flipUpDown,        Symmetry::halfTurn,
    Symmetry::transpose, Symmetry::turnClockwise, Symmetry::turnAnticlockwise, Symmetry::antiTranspose};

inline namespace LIB2048_ISA {

/// A symmetry's bits name its steps: a transposition, then the two flips. turnClockwise is 5, which is
/// transpose (4) and flipLeftRight (1).
constexpr bool includes(Symmetry symmetry, Symmetry step) {
    return (static_cast<int>(symmetry) & static_cast<int>(step)) != 0;
}

template <class Shape>
constexpr int symmetryCount(const Shape& shape) {
    return shape.rows() == shape.columns() ? 8 : 4;
}

template <class Shape>
constexpr void assertKeepsShape([[maybe_unused]] Symmetry symmetry, [[maybe_unused]] const Shape& shape) {
    LIB2048_ASSERT(static_cast<int>(symmetry) < symmetryCount(shape), "only a square board can be turned on its side");
}

template <class Shape>
constexpr Cell imageOf(Cell cell, Symmetry symmetry, const Shape& shape) {
    assertKeepsShape(symmetry, shape);
    if (includes(symmetry, Symmetry::transpose)) cell = {cell.column, cell.row};
    if (includes(symmetry, Symmetry::flipLeftRight)) cell.column = shape.columns() - 1 - cell.column;
    if (includes(symmetry, Symmetry::flipUpDown)) cell.row = shape.rows() - 1 - cell.row;
    return cell;
}

/// The index of the cell that each cell of an image shows. It changes evenly along rows and columns.
class SourceIndex {
public:
    template <class Shape>
    constexpr SourceIndex(const Shape& shape, Symmetry symmetry) {
        const auto source = [&](Cell cell) { return indexOf(shape, imageOf(cell, inverse(symmetry), shape)); };
        topLeft_ = source({0, 0});
        perRow_ = source({1, 0}) - topLeft_;
        perColumn_ = source({0, 1}) - topLeft_;
    }

    constexpr int operator()(int row, int column) const { return topLeft_ + row * perRow_ + column * perColumn_; }

private:
    int topLeft_;
    int perRow_;
    int perColumn_;
};

}
}

LIB2048_INLINE constexpr Direction transformed(Direction direction, Symmetry symmetry) {
    // With up, right, down, left as 0 to 3, a transposition gives 3 - n, and the opposite move is n ^ 2.
    int number = static_cast<int>(direction);
    if (detail::includes(symmetry, Symmetry::transpose)) number = 3 - number;
    const Symmetry reversing = number % 2 == 1 ? Symmetry::flipLeftRight : Symmetry::flipUpDown;
    return static_cast<Direction>(detail::includes(symmetry, reversing) ? number ^ 2 : number);
}

}
