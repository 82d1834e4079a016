// What the default evaluator looks at: pairs of neighbours, runs of four cells, and squares of four cells.
// Each is a feature, numbered by its place on the board and what it holds, and each feature has a weight.
#pragma once

#include <lib2048/position.hpp>

namespace lib2048::inline v2::detail {

/// A pair is known by its two exponents, up to this one.
inline constexpr int topPairExponent = 13;
inline constexpr int pairExponents = topPairExponent + 1;

/// Runs and squares are known by the steps between neighbours: the exponent falls by two or more, falls by one,
/// stays, rises by one, or rises by two or more. So what is learnt of small tiles holds for large ones.
inline constexpr int stepKinds = 5;

/// A block of consecutive feature numbers.
struct FeatureTable {
    int first;
    int rows;
    int columns;

    constexpr int at(int row, int column) const { return first + row * columns + column; }
    constexpr int end() const { return first + rows * columns; }
    constexpr FeatureTable next(int nextRows, int nextColumns) const { return {end(), nextRows, nextColumns}; }
    constexpr FeatureTable next() const { return next(rows, columns); }
};

inline constexpr FeatureTable outerEndPairs{0, pairExponents, pairExponents};
inline constexpr FeatureTable outerMiddlePairs = outerEndPairs.next();
inline constexpr FeatureTable innerEndPairs = outerMiddlePairs.next();
inline constexpr FeatureTable innerMiddlePairs = innerEndPairs.next();
inline constexpr FeatureTable outerRuns = innerMiddlePairs.next(stepKinds, (stepKinds * stepKinds));
inline constexpr FeatureTable innerRuns = outerRuns.next();
inline constexpr FeatureTable cornerSquares = innerRuns.next((stepKinds * stepKinds), (stepKinds * stepKinds));
inline constexpr FeatureTable edgeSquares = cornerSquares.next();
inline constexpr FeatureTable innerSquares = edgeSquares.next();
inline constexpr int featureCount = innerSquares.end();

constexpr int clamped(int value, int least, int most) {
    const int raised = value < least ? least : value;
    return raised > most ? most : raised;
}

constexpr int step(int from, int to) { return clamped(to - from, -2, 2) + 2; }

/// Tiles beyond the table are read as the largest pair that is as far apart, or at least three exponents apart.
constexpr int pairFeature(FeatureTable table, int a, int b) {
    const auto within = [](int own, int other) {
        return clamped(own, 0, topPairExponent - clamped(other - own, 0, 3));
    };
    return table.at(within(a, b), within(b, a));
}

constexpr int runFeature(FeatureTable table, int a, int b, int c, int d) {
    return table.at(step(a, b), step(b, c) * stepKinds + step(c, d));
}

/// `a` and `b` lie along the edge, if there is one, with `c` and `d` below them. `a` is in the corner, if there is one.
constexpr int squareFeature(FeatureTable table, int a, int b, int c, int d) {
    return table.at(step(a, b) * stepKinds + step(c, d), step(a, c) * stepKinds + step(b, d));
}

/// Visits the pairs and runs of a row or column, whose exponents are `at(0)` to `at(length - 1)`.
template <class At, class Visit>
LIB2048_INLINE constexpr void visitLine(bool isOuter, int length, At at, Visit& visit) {
    const int ends = length > 2 ? 1 : 0;
    if (ends != 0) {
        visit(pairFeature(isOuter ? outerEndPairs : innerEndPairs, at(0), at(1)));
        visit(pairFeature(isOuter ? outerEndPairs : innerEndPairs, at(length - 1), at(length - 2)));
    }
    for (int i = ends; i + 1 < length - ends; ++i)
        visit(pairFeature(isOuter ? outerMiddlePairs : innerMiddlePairs, at(i), at(i + 1)));
    const FeatureTable runs = isOuter ? outerRuns : innerRuns;
    for (int i = 0; i + 3 < length; ++i) visit(runFeature(runs, at(i), at(i + 1), at(i + 2), at(i + 3)));
    // A line of three is read as a run with its middle cell doubled.
    if (length == 3) visit(runFeature(runs, at(0), at(1), at(1), at(2)));
}

/// Two neighbouring rows or columns. If just one of them is at an edge, that one is `outer`.
struct Strip {
    int outer;
    int inner;
    bool isAtEdge;

    static constexpr Strip from(int first, int length) {
        const bool isAtStart = first == 0;
        const bool isAtEnd = first + 2 == length;
        return {isAtEnd ? first + 1 : first, isAtEnd ? first : first + 1, isAtStart != isAtEnd};
    }
};

template <class At>
LIB2048_INLINE constexpr int squareFeature(Strip rows, Strip columns, At at) {
    const int a = at(rows.outer, columns.outer);
    const int b = at(rows.outer, columns.inner);
    const int c = at(rows.inner, columns.outer);
    const int d = at(rows.inner, columns.inner);
    if (rows.isAtEdge) return squareFeature(columns.isAtEdge ? cornerSquares : edgeSquares, a, b, c, d);
    return squareFeature(columns.isAtEdge ? edgeSquares : innerSquares, a, c, b, d);
}

/// Calls `visit(feature)` for every pair, run and square of a board whose ranks are `at(row, column)`.
template <class At, class Visit>
constexpr void visitFeatures(int rows, int columns, At at, Visit visit) {
    for (int row = 0; row < rows; ++row)
        visitLine(row == 0 || row == rows - 1, columns, [&](int i) { return at(row, i); }, visit);
    for (int column = 0; column < columns; ++column)
        visitLine(column == 0 || column == columns - 1, rows, [&](int i) { return at(i, column); }, visit);
    for (int row = 0; row + 1 < rows; ++row)
        for (int column = 0; column + 1 < columns; ++column)
            visit(squareFeature(Strip::from(row, rows), Strip::from(column, columns), at));
}

template <class Position>
constexpr auto ranksIn(const Position& position) {
    return [&cells = Access::cells(position), columns = position.columns()](int row, int column) {
        return getExponent(cells, row * columns + column);
    };
}

}
