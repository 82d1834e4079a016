// The solver and the coach take boards of every kind, but work on one: a `VariantBoard` without the game's generator.
#pragma once

#include <lib2048/detail/search/position_form.hpp>
#include <lib2048/variant.hpp>

#include <cstdint>

namespace lib2048::inline v2::detail {

/// The same as `variantOf(board) == variant`, without making one.
template <class Board>
bool plays(const Board& board, const GameVariant& variant) {
    if constexpr (Board::isVariant)
        return board.variant() == variant;
    else
        return board.rows() == variant.rows() && board.columns() == variant.columns() && variant.isClassic() &&
               Access::data(variant).classicRules == board.rules();
}

/// The board's variant, but where its storage ends at a smaller tile, no merge makes a larger one.
template <class Board>
GameVariant withinStorage([[maybe_unused]] const Board& board, const GameVariant& variant) {
    constexpr int largest = Board::PositionType::StorageType::maxExponent;
    if constexpr (largest < Tile::maxExponent)
        // Nothing looks as far ahead as from here to two tiles of 32768.
        if (largest < PackedStorage::maxExponent || tileSum(board) >= twoToThe(largest))
            return endingAt(largest, variant);
    return variant;
}

/// The board's tiles and what is left to it, under a variant of its size.
template <class Board>
VariantBoard<> levelOf(const Board& board, const GameVariant& variant) {
    VariantPosition position{variant};
    copyRanks(board.position(), position);
    return {position, 0, 0, board.allowance()};
}

}
