// A kernel is a struct of static functions that apply the rules to the cells of one shape and storage.
// ScalarKernel defines them all; the others are faster ways to the same results.
#pragma once

#include <lib2048/detail/core/access.hpp>
#include <lib2048/detail/core/bits.hpp>
#include <lib2048/detail/core/cell_set.hpp>
#include <lib2048/detail/core/draw.hpp>
#include <lib2048/direction.hpp>
#include <lib2048/shape.hpp>
#include <lib2048/storage.hpp>
#include <lib2048/symmetry.hpp>

#include <array>
#include <cstdint>

namespace lib2048::inline v2::detail {

template <class Shape, class Storage>
using CellsOf = typename Storage::template Cells<toSize(Shape::maxRows* Shape::maxColumns)>;

inline namespace LIB2048_ISA {

/// What a slide did, apart from changing the cells.
struct Outcome {
    std::uint64_t points;
    bool moved;
};

/// Where a spawn went.
struct Placed {
    int index;
    int exponent;
};

// A user's policy may take and return any integer type, so every conversion is spelt out here, once.
template <class Cells>
constexpr int getExponent(const Cells& cells, int index) {
    return static_cast<int>(cells.get(toSize(index)));
}

template <class Cells>
constexpr void setExponent(Cells& cells, int index, int exponent) {
    cells.set(toSize(index), static_cast<std::uint8_t>(exponent));
}

template <class From, class To>
constexpr void copyCells(const From& from, To& to, int count) {
    for (int index = 0; index < count; ++index) setExponent(to, index, getExponent(from, index));
}

template <class Shape, class Cells>
constexpr Placed spawnAmong(const CellSet<Shape>& empty, Cells& cells, Draw draw) {
    const int count = empty.size();
    const Placed placed{empty.select(draw.rank(count)), draw.exponent(count)};
    setExponent(cells, placed.index, placed.exponent);
    return placed;
}

/// The array of `make(cells, outcome)` by direction, for kernels that gain nothing from sliding four ways at once.
template <class Kernel, class Cells, class Shape, class Make>
constexpr auto slideEachWay(const Cells& cells, const Shape& shape, Make make) {
    const auto slide = [&](Direction direction) {
        Cells after = cells;
        const Outcome outcome = Kernel::slide(after, shape, direction);
        return make(after, outcome);
    };
    return std::array{slide(Direction::up), slide(Direction::right), slide(Direction::down), slide(Direction::left)};
}

}
}
