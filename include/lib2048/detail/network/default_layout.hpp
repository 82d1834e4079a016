// The tuples that a network has unless its maker chooses others.
#pragma once

#include <lib2048/detail/network/layout.hpp>

#include <initializer_list>
#include <vector>

namespace lib2048::inline v2::detail::network {

/// Cells are numbered row by row, on the board turned so that its rows are its longer lines.
inline std::vector<Tuple> numberedTuples(DynamicShape shape, std::initializer_list<std::initializer_list<int>> lists) {
    const bool isTall = shape.rows() > shape.columns();
    std::vector<Tuple> tuples;
    for (const std::initializer_list<int> numbers : lists) {
        Tuple& tuple = tuples.emplace_back();
        for (const int number : numbers) {
            const Cell cell = cellAt(number, isTall ? shape.rows() : shape.columns());
            tuple.push_back(isTall ? Cell{cell.column, cell.row} : cell);
        }
    }
    return tuples;
}

/// Adds a rectangle at each place in the top left quarter of the board. The symmetries take it everywhere else.
inline void addRectangles(std::vector<Tuple>& tuples, DynamicShape shape, int height, int width) {
    for (int top = 0; 2 * top + height <= shape.rows(); ++top)
        for (int left = 0; 2 * left + width <= shape.columns(); ++left) {
            const bool isTransposeOfAnother = shape.rows() == shape.columns() && height == width && top > left;
            if (isTransposeOfAnother) continue;
            Tuple& tuple = tuples.emplace_back();
            for (int number = 0; number < height * width; ++number)
                tuple.push_back({top + number / width, left + number % width});
        }
}

inline std::vector<Tuple> defaultTuples(DynamicShape shape) {
    const auto is = [&](int shorter, int longer) {
        return (std::min)(shape.rows(), shape.columns()) == shorter && cellCount(shape) == shorter * longer;
    };
    if (is(2, 2)) return numberedTuples(shape, {{0, 1, 2, 3}});
    if (is(2, 3)) return numberedTuples(shape, {{0, 1, 2, 3, 4, 5}});
    if (is(2, 4)) return numberedTuples(shape, {{0, 1, 2, 4, 5, 6}, {0, 1, 2, 3, 4, 5}, {0, 1, 2, 3, 5, 6}});
    if (is(3, 3))
        return numberedTuples(shape, {{0, 1, 2, 3, 4, 5}, {0, 1, 2, 3, 4, 6}, {0, 1, 2, 4, 5, 7}, {0, 1, 2, 3, 5, 6}});
    if (is(3, 4))
        return numberedTuples(shape, {{0, 1, 2, 4, 5, 6}, {0, 1, 2, 3, 4, 5}, {0, 1, 4, 5, 8, 9}, {1, 2, 5, 6, 9, 10}});
    if (is(4, 4))
        return numberedTuples(shape, {{0, 1, 2, 4, 5, 6}, {4, 5, 6, 7, 8, 9}, {0, 1, 2, 3, 4, 5}, {2, 3, 4, 5, 6, 9}});

    std::vector<Tuple> tuples;
    addRectangles(tuples, shape, 2, 2);
    addRectangles(tuples, shape, 1, 4);
    if (shape.rows() != shape.columns()) addRectangles(tuples, shape, 4, 1);
    return tuples;
}

/// Tiles are ranked from 128 on, and on a tiny board never.
inline int defaultFirstRanked(DynamicShape shape) { return isTiny(shape) ? cellCount(shape) + 1 : 7; }

}
