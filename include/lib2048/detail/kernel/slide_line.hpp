// The rule of sliding, for one line and a cell at a time. A `Series` says what the tiles are:
//   merged(a, b)       the exponent that two tiles make, or 0 if they do not merge
//   valueOf(exponent)  the points for making that tile
#pragma once

#include <lib2048/detail/kernel/kernel.hpp>
#include <lib2048/motion.hpp>

#include <cstdint>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// A row or column, counted from the edge that its tiles move towards.
struct Line {
    int edge; ///< The index of its first cell.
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
        return forwards.facing(direction);
    }

    /// Turns a line that starts at the top or the left.
    constexpr Line facing(Direction direction) const {
        return isBackwards(direction) ? Line{(*this)[length - 1], -step, length} : *this;
    }

    constexpr int operator[](int distance) const { return edge + distance * step; }
};

/// The classic series: equal tiles double, unless they are at the storage's limit.
template <int MaxExponent>
struct Doubling {
    static constexpr int merged(int a, int b) { return a == b && a < MaxExponent ? a + 1 : 0; }
    static constexpr std::uint64_t valueOf(int exponent) { return twoToThe(exponent); }
};

template <class Cells, class Series>
constexpr bool canSlideLine(const Cells& cells, Line line, const Series& series) {
    for (int distance = 1; distance < line.length; ++distance) {
        const int index = line[distance];
        const int ahead = getExponent(cells, index - line.step);
        const int tile = getExponent(cells, index);
        if (tile != 0 && (ahead == 0 || series.merged(ahead, tile) != 0)) return true;
    }
    return false;
}

/// The distance of the first tile from `distance` on, or at least the line's length.
template <class Cells>
constexpr int nextTile(const Cells& cells, Line line, int distance) {
    while (distance < line.length && getExponent(cells, line[distance]) == 0) ++distance;
    return distance;
}

/// Writes the slid line to `after`, where it must be empty, and adds to `outcome`.
/// Calls `report(from, to, exponent, merges)` for each tile.
template <class Cells, class Series, class Report>
constexpr void slideLine(const Cells& cells, Cells& after, Line line, const Series& series, Outcome& outcome,
                         Report report) {
    for (int to = 0, from = nextTile(cells, line, 0); from < line.length; ++to) {
        const int exponent = getExponent(cells, line[from]);
        const int next = nextTile(cells, line, from + 1);
        const int merged = next < line.length ? series.merged(exponent, getExponent(cells, line[next])) : 0;
        const bool merges = merged != 0;
        report(line[from], line[to], exponent, merges);
        if (merges) {
            report(line[next], line[to], getExponent(cells, line[next]), merges);
            outcome.points += series.valueOf(merged);
        }
        setExponent(after, line[to], merges ? merged : exponent);
        outcome.moved = outcome.moved || merges || from != to;
        from = merges ? nextTile(cells, line, next + 1) : next;
    }
}

/// A `Report` that does nothing.
struct NoReport {
    constexpr void operator()(int, int, int, bool) const {}
};

/// A `Report` that gives a `Motion` to `onMotion`.
template <class OnMotion, class TileOfRank>
constexpr auto reportMotions(OnMotion& onMotion, int columns, TileOfRank tileOfRank) {
    return [&onMotion, columns, tileOfRank](int from, int to, int exponent, bool merges) {
        const Motion motion{cellAt(from, columns), cellAt(to, columns), tileOfRank(exponent), merges};
        static_cast<void>(onMotion(motion));
    };
}

}
