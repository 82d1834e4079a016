// The codes of a network, and the tuples that it has unless its maker chooses others.
#pragma once

#include <lib2048/detail/network/layout.hpp>

#include <algorithm>
#include <cstdlib>
#include <initializer_list>
#include <set>
#include <utility>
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

inline std::vector<Tuple> classicTuples(DynamicShape shape) {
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

/// The open cells of a tuple, and then those that are nearest to it.
inline Tuple fitted(const Tuple& tuple, std::size_t length, const GameVariant& variant) {
    std::vector<std::pair<int, int>> byDistance;
    for (int index = 0; index < cellCount(variant); ++index) {
        const Cell cell = cellAt(index, variant.columns());
        int distance = 0;
        for (const Cell own : tuple) distance += std::abs(own.row - cell.row) + std::abs(own.column - cell.column);
        const auto fromEnd = static_cast<int>(std::find(tuple.begin(), tuple.end(), cell) - tuple.end());
        if (!variant.isWall(cell)) byDistance.emplace_back(fromEnd < 0 ? fromEnd : distance, index);
    }
    std::sort(byDistance.begin(), byDistance.end());
    Tuple cells;
    for (const auto& [distance, index] : byDistance)
        if (cells.size() < length) cells.push_back(cellAt(index, variant.columns()));
    return cells;
}

/// Fits each image of the classic tuples round the walls, and keeps those that no symmetry makes from an earlier one.
inline std::vector<Tuple> fittedTuples(const GameVariant& variant, std::size_t length) {
    const VariantData& game = Access::data(variant);
    const auto imageUnder = [&](Symmetry symmetry, Tuple tuple) {
        for (Cell& cell : tuple) cell = imageOf(cell, symmetry, game.shape);
        return tuple;
    };
    std::vector<Tuple> tuples;
    std::set<std::set<int>> covered;
    for (const Tuple& classic : classicTuples(game.shape))
        for (int turn = 0; turn < (game.options.walls.empty() ? 1 : symmetryCount(game.shape)); ++turn) {
            const Tuple tuple = fitted(imageUnder(static_cast<Symmetry>(turn), classic), length, variant);
            const std::size_t before = covered.size();
            for (const Symmetry symmetry : game.symmetries) {
                std::set<int> cells;
                for (const Cell cell : imageUnder(symmetry, tuple)) cells.insert(indexOf(game.shape, cell));
                covered.insert(std::move(cells));
            }
            if (covered.size() > before) tuples.push_back(tuple);
        }
    return tuples;
}

/// The longest tuples that take no more memory than those of the classic 4x4 do. A small variant has fewer images or
/// more tiles, so each weight comes up less often. It also gets short tuples, which learn quickly.
inline void chooseTuples(Layout& layout) {
    const VariantData& game = layout.game();
    const bool isNarrowed = !game.options.walls.empty() && layout.openCells() <= 12;
    const bool needsShortOnes = !game.classicRules && layout.openCells() <= 16;
    const std::size_t longest = isNarrowed ? 6 : classicTuples(game.shape).front().size();
    for (std::size_t length = (std::min)(longest, toSize(layout.openCells()));; --length) {
        layout.tuples = fittedTuples(layout.variant, length);
        for (const std::size_t shorter : {5U, 3U})
            if (needsShortOnes && shorter < length)
                for (const Tuple& tuple : fittedTuples(layout.variant, shorter)) layout.tuples.push_back(tuple);
        if (layout.weightCount() <= baselineCount + twoToThe(26) && layout.tuples.size() <= maxTuples) return;
    }
}

/// In the classic game, n cells hold the tiles up to 2^(n + 1), and those from 128 on are ranked.
inline void chooseCodes(Layout& layout) {
    const int reach = layout.reachFrom(7);
    const int largestSpawn = (std::max)(layout.game().spawnTable.entries().back().rank - layout.skippedRanks(), 2);
    const int inSeries = layout.game().rankCount() - layout.skippedRanks();
    const int largest = (std::min)(layout.openCells() * (reach + 1) + largestSpawn - 1, inSeries);
    layout.codeCount = (std::min)((largest + 4) / 4 * 4, reach == 0 ? 16 : maxCodes);
    if (layout.isTiny() || inSeries < layout.codeCount)
        layout.firstRanked = (std::min)(largest, layout.codeCount - 1);
    else
        layout.firstRanked = (std::min)(largestSpawn + (reach == 0 ? 5 : 8), layout.codeCount - 5);
}

}
