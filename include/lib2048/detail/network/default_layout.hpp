// The codes and tuples that a network gets unless its maker chooses others.
#pragma once

#include <lib2048/detail/network/layout.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

namespace lib2048::inline v2::detail::network {

/// Each digit is a cell, numbered row by row on the board turned so that its rows are its longer lines.
inline std::vector<std::string_view> tunedTuples(int shorter, int longer) {
    if (longer == 2) return {"0123"};
    if (shorter == 2 && longer == 3) return {"012345"};
    if (shorter == 2 && longer == 4) return {"012456", "012345", "012356"};
    if (shorter == 3 && longer == 3) return {"012345", "012346", "012457", "012356"};
    if (shorter == 3 && longer == 4) return {"012456", "012345", "014589", "12569a"};
    if (shorter == 4 && longer == 4) return {"012456", "456789", "012345", "234569"};
    return {};
}

/// Other sizes get squares and lines at each place in the top left quarter. The symmetries take them everywhere else.
inline std::vector<Tuple> classicTuples(int rows, int columns) {
    std::vector<Tuple> tuples;
    for (const std::string_view digits : tunedTuples((std::min)(rows, columns), (std::max)(rows, columns))) {
        Tuple& tuple = tuples.emplace_back();
        for (const char digit : digits) {
            const Cell cell = cellAt(digit == 'a' ? 10 : digit - '0', (std::max)(rows, columns));
            tuple.push_back(rows > columns ? Cell{cell.column, cell.row} : cell);
        }
    }
    if (!tuples.empty()) return tuples;
    for (const int width : {2, 4, 1})
        for (int top = 0; 2 * top + 4 / width <= rows; ++top)
            for (int left = 0; 2 * left + width <= columns; ++left) {
                Tuple& tuple = tuples.emplace_back();
                for (int index = 0; index < 4; ++index) tuple.push_back({top + index / width, left + index % width});
            }
    return tuples;
}

/// The open cells of a tuple, and then those that are nearest to it.
inline Tuple fitted(const Tuple& tuple, std::size_t length, const GameVariant& variant) {
    std::vector<std::pair<int, int>> byDistance;
    for (int index = 0; index < cellCount(variant); ++index) {
        const Cell cell = cellAt(index, variant.columns());
        int distance = 0;
        for (const Cell own : tuple) distance += (std::abs)(own.row - cell.row) + (std::abs)(own.column - cell.column);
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
    for (const Tuple& classic : classicTuples(game.options.rows, game.options.columns))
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
    const std::size_t longest = isNarrowed ? 6 : classicTuples(game.options.rows, game.options.columns).front().size();
    for (std::size_t length = (std::min)(longest, toSize(layout.openCells()));; --length) {
        layout.tuples = fittedTuples(layout.variant, length);
        for (const std::size_t shorter : {5U, 3U})
            if (needsShortOnes && shorter < length)
                for (const Tuple& tuple : fittedTuples(layout.variant, shorter)) layout.tuples.push_back(tuple);
        if (layout.weightCount() <= baselineCount + twoToThe(26) && layout.tuples.size() <= maxTuples) return;
    }
}

/// In the classic game, n cells hold the tiles up to 2^(n + 1), and those from 128 on are ranked.
inline Layout layoutFor(const GameVariant& variant, const std::vector<Tuple>& tuples, bool isPlain = false) {
    Layout layout{.variant = variant, .tuples = tuples, .isPlain = isPlain};
    const int reach = layout.reachFrom(7);
    const int largestSpawn = (std::max)(layout.game().spawnTable.largestRank() - layout.skippedRanks(), 2);
    const int inSeries = layout.game().rankCount() - layout.skippedRanks();
    const int largest = (std::min)(layout.openCells() * (reach + 1) + largestSpawn - 1, inSeries);
    layout.codeCount = (std::min)((largest + 4) / 4 * 4, reach == 0 ? 16 : maxCodes);
    if (isPlain || layout.isTiny() || inSeries < layout.codeCount)
        layout.firstRanked = (std::min)(largest, layout.codeCount - 1);
    else
        layout.firstRanked = (std::min)(largestSpawn + (reach == 0 ? 5 : 8), layout.codeCount - 5);
    if (tuples.empty()) chooseTuples(layout);
    return layout;
}

}
