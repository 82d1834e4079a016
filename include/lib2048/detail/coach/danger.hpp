// How deep a search with a network has to go.
#pragma once

#include <lib2048/search_limits.hpp>
#include <lib2048/variant.hpp>

#include <cstdint>

namespace lib2048::inline v2::detail {

/// Tiles of different ranks cannot clear each other away. While they leave enough cells, and the board is not nearly
/// full, a shallow search finds the move that a deep one would. Elsewhere the search has all its time or nodes.
inline SearchLimits limitsByDanger(const VariantPosition& position, SearchLimits limits) {
    constexpr int safeDepth = 3;
    constexpr int enoughCells = 7;
    std::uint64_t ranks = 0;
    int open = 0;
    forEachCell(position, [&](Cell cell) {
        ranks |= twoToThe(position.at(cell).rank());
        open += position.isWall(cell) ? 0 : 1;
    });
    const bool isSafe = open - countBits(ranks >> 1) >= enoughCells && position.emptyCount() > 2;
    if (isSafe && !limits.depth) limits.depth = safeDepth;
    return limits;
}

}
