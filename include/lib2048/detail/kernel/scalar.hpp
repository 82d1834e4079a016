#pragma once

#include <lib2048/detail/kernel/kernel.hpp>
#include <lib2048/detail/kernel/slide_line.hpp>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// The rules a cell at a time: for constant expressions, for motions, and for processors without vectors.
template <class Shape, class Storage, int MaxExponent = Storage::maxExponent>
struct ScalarKernel {
    using Cells = CellsOf<Shape, Storage>;
    using Series = Doubling<MaxExponent>;

    /// Changes `cells` only after the last report, so a callback sees the old position and may throw.
    template <class Report = NoReport>
    static constexpr Outcome slide(Cells& cells, Shape shape, Direction direction, Report report = {}) {
        Cells after{};
        Outcome outcome{};
        for (int number = 0; number < Line::count(shape, direction); ++number)
            slideLine(cells, after, Line::at(shape, direction, number), Series{}, outcome, report);
        cells = after;
        return outcome;
    }

    template <class Make>
    static constexpr auto slideAll(const Cells& cells, Shape shape, Make make) {
        return slideEachWay<ScalarKernel>(cells, shape, make);
    }

    static constexpr DirectionSet legalMoves(const Cells& cells, Shape shape) {
        unsigned legal = 0;
        for (const Direction direction : directions)
            if (canSlide(cells, shape, direction)) legal |= 1U << static_cast<int>(direction);
        return DirectionSet::fromBits(legal);
    }

    static constexpr CellSet<Shape> emptyCells(const Cells& cells, Shape shape) {
        CellSet<Shape> empty{};
        for (int index = 0; index < cellCount(shape); ++index)
            if (getExponent(cells, index) == 0) empty.insert(index);
        return empty;
    }

    static constexpr int largestExponent(const Cells& cells, Shape shape) {
        int largest = 0;
        for (int index = 0; index < cellCount(shape); ++index)
            if (const int exponent = getExponent(cells, index); exponent > largest) largest = exponent;
        return largest;
    }

    /// There must be an empty cell.
    static constexpr Placed spawn(Cells& cells, Shape shape, Draw draw) {
        return spawnAmong(emptyCells(cells, shape), cells, draw);
    }

    /// `image` must be empty. It is not returned, since a copy would stall behind its narrow stores.
    static constexpr void transform(const Cells& cells, Cells& image, Shape shape, Symmetry symmetry) {
        const SourceIndex source{shape, symmetry};
        for (int row = 0; row < shape.rows(); ++row)
            for (int column = 0; column < shape.columns(); ++column)
                setExponent(image, row * shape.columns() + column, getExponent(cells, source(row, column)));
    }

private:
    static constexpr bool canSlide(const Cells& cells, Shape shape, Direction direction) {
        for (int number = 0; number < Line::count(shape, direction); ++number)
            if (canSlideLine(cells, Line::at(shape, direction, number), Series{})) return true;
        return false;
    }
};

}
