// The few things that a session does differently with a classic board and with a variant's.
#pragma once

#include <lib2048/variant.hpp>

#include <cstdint>
#include <utility>

namespace lib2048::inline v2::detail {

template <class Board>
concept OnVariant = OfVariant<typename Board::PositionType>;

/// Its `Rules` or its `GameVariant`.
template <class Board>
const auto& rulesOf(const Board& board) {
    if constexpr (OnVariant<Board>)
        return board.variant();
    else
        return board.rules();
}

inline SpawnTable spawnTableOf(const Rules& rules) { return SpawnTable{rules}; }
inline const SpawnTable& spawnTableOf(const GameVariant& variant) { return VariantAccess::data(variant).spawnTable; }

inline std::uint64_t valueUnder(const Rules&, Tile tile) { return tile.value(); }
inline std::uint64_t valueUnder(const GameVariant& variant, Tile tile) { return variant.valueOf(tile); }

template <class Board>
GameVariant variantOf(const Board& board) {
    if constexpr (OnVariant<Board>)
        return board.variant();
    else
        return classicVariant(board.rows(), board.columns(), board.rules());
}

/// The largest tile that the board can store.
template <class Board>
inline constexpr Tile tileLimit = Tile::fromExponent(RanksOf<typename Board::PositionType>::StorageType::maxExponent);

/// The same rules and score, with these tiles and this generator.
template <class Board>
Board rebuilt(const Board& board, const typename Board::PositionType& position,
              const typename Board::GeneratorType& generator) {
    if constexpr (OnVariant<Board>)
        return Board{position, generator, board.score()};
    else
        return Board{position, generator, board.rules(), board.score()};
}

/// A new game of this size under the same rules. The generator runs on.
template <class Board>
Result<Board> newBoardAfter(const Board& board, int rows, int columns) {
    if constexpr (OnVariant<Board>) {
        VariantOptions options = board.variant().options();
        options.rows = rows;
        options.columns = columns;
        const Result<GameVariant> variant = GameVariant::create(std::move(options));
        if (!variant) return variant.error();
        return Board{*variant, board.generator()};
    } else {
        return Board::create(rows, columns, board.generator(), board.rules());
    }
}

}
