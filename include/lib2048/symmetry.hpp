#pragma once

#include <lib2048/direction.hpp>
#include <lib2048/shape.hpp>

#include <array>
#include <cstdint>

namespace lib2048::inline v1 {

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

namespace detail {

inline constexpr std::array<Symmetry, 8> allSymmetries{
    Symmetry::identity,  Symmetry::flipLeftRight, Symmetry::flipUpDown,        Symmetry::halfTurn,
    Symmetry::transpose, Symmetry::turnClockwise, Symmetry::turnAnticlockwise, Symmetry::antiTranspose};

/// A symmetry's bits name its steps: a transposition, then the two flips.
constexpr bool includes(Symmetry symmetry, Symmetry step) {
    return (static_cast<int>(symmetry) & static_cast<int>(step)) != 0;
}

template <class Shape>
LIB2048_PER_ISA constexpr int symmetryCount(const Shape& shape) {
    return shape.rows() == shape.columns() ? 8 : 4;
}

template <class Shape>
LIB2048_PER_ISA constexpr Cell imageOf(Cell cell, Symmetry symmetry, const Shape& shape) {
    LIB2048_ASSERT(static_cast<int>(symmetry) < symmetryCount(shape), "only a square board can be turned on its side");
    if (includes(symmetry, Symmetry::transpose)) cell = {cell.column, cell.row};
    if (includes(symmetry, Symmetry::flipLeftRight)) cell.column = shape.columns() - 1 - cell.column;
    if (includes(symmetry, Symmetry::flipUpDown)) cell.row = shape.rows() - 1 - cell.row;
    return cell;
}

}

/// The symmetry that undoes `symmetry`.
constexpr Symmetry inverse(Symmetry symmetry) {
    if (symmetry == Symmetry::turnClockwise) return Symmetry::turnAnticlockwise;
    if (symmetry == Symmetry::turnAnticlockwise) return Symmetry::turnClockwise;
    return symmetry;
}

/// The move on `position.transformed(symmetry)` that matches `direction` on `position`.
LIB2048_PER_ISA constexpr Direction transformed(Direction direction, Symmetry symmetry) {
    int number = static_cast<int>(direction);
    if (detail::includes(symmetry, Symmetry::transpose)) number = 3 - number;
    const Symmetry reversing = number % 2 == 1 ? Symmetry::flipLeftRight : Symmetry::flipUpDown;
    return static_cast<Direction>(detail::includes(symmetry, reversing) ? number ^ 2 : number);
}

}
