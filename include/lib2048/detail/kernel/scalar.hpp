#pragma once

#include <lib2048/detail/kernel/kernel.hpp>
#include <lib2048/motion.hpp>

namespace lib2048::inline v1::detail::inline LIB2048_ISA {

/// A row or column, counted from the edge that its tiles move towards.
struct Line {
    int edge;
    int step;
    int length;

    template <class Shape>
    static constexpr int count(Shape shape, Direction direction) {
        return isHorizontal(direction) ? shape.rows() : shape.columns();
    }

    template <class Shape>
    static constexpr Line at(Shape shape, Direction direction, int number) {
        const Line forwards = isHorizontal(direction) ? Line{number * shape.columns(), 1, shape.columns()}
                                                      : Line{number, shape.columns(), shape.rows()};
        return isBackwards(direction) ? Line{forwards[forwards.length - 1], -forwards.step, forwards.length} : forwards;
    }

    constexpr int operator[](int distance) const { return edge + distance * step; }
};

/// The rules a cell at a time: for constant expressions, for motions, and for processors without vectors.
template <class Shape, class Storage>
struct ScalarKernel {
    using Cells = CellsOf<Shape, Storage>;

    static constexpr Outcome slide(Cells& cells, Shape shape, Direction direction) {
        return trace(cells, shape, direction, [](int, int, int, bool) {});
    }

    template <class OnMotion>
    static constexpr Outcome slide(Cells& cells, Shape shape, Direction direction, OnMotion& onMotion) {
        return trace(cells, shape, direction, [&](int from, int to, int exponent, bool merges) {
            const int columns = shape.columns();
            const Motion motion{cellAt(from, columns), cellAt(to, columns), Tile::fromExponent(exponent), merges};
            static_cast<void>(onMotion(motion));
        });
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
        const Placed placed = chooseAmong(emptyCells(cells, shape), draw);
        setExponent(cells, placed.index, placed.exponent);
        return placed;
    }

private:
    static constexpr bool merge(int first, int second) { return first == second && first < Storage::maxExponent; }

    static constexpr bool canSlide(const Cells& cells, Shape shape, Direction direction) {
        for (int number = 0; number < Line::count(shape, direction); ++number) {
            const Line line = Line::at(shape, direction, number);
            for (int distance = 1; distance < line.length; ++distance) {
                const int ahead = getExponent(cells, line[distance - 1]);
                const int tile = getExponent(cells, line[distance]);
                if (tile != 0 && (ahead == 0 || merge(ahead, tile))) return true;
            }
        }
        return false;
    }

    /// The distance of the first tile from `distance` on, or at least the line's length.
    static constexpr int nextTile(const Cells& cells, Line line, int distance) {
        while (distance < line.length && getExponent(cells, line[distance]) == 0) ++distance;
        return distance;
    }

    /// Changes `cells` only after the last report, so a callback sees the old position and may throw.
    template <class Report>
    static constexpr Outcome trace(Cells& cells, Shape shape, Direction direction, Report report) {
        Cells after{};
        Outcome outcome{};
        for (int number = 0; number < Line::count(shape, direction); ++number) {
            const Line line = Line::at(shape, direction, number);
            for (int to = 0, from = nextTile(cells, line, 0); from < line.length; ++to) {
                const int exponent = getExponent(cells, line[from]);
                const int next = nextTile(cells, line, from + 1);
                const bool merges = next < line.length && merge(exponent, getExponent(cells, line[next]));
                report(line[from], line[to], exponent, merges);
                if (merges) {
                    report(line[next], line[to], exponent, merges);
                    outcome.points += twoToThe(exponent + 1);
                }
                setExponent(after, line[to], merges ? exponent + 1 : exponent);
                outcome.moved = outcome.moved || merges || from != to;
                from = merges ? nextTile(cells, line, next + 1) : next;
            }
        }
        cells = after;
        return outcome;
    }
};

}
