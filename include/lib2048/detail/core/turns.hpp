// How a board of any kind opens and plays a turn. What a seed plays is a file format: see docs/formats.md.
#pragma once

#include <lib2048/position.hpp>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// An opening with no move is dealt again, up to this many times in all.
inline constexpr int maxDeals = 256;

/// There must be a vacant cell.
template <class Board>
constexpr Placed placeAtRandom(Board& board) {
    auto& position = Access::position(board);
    return MechanicsOf<typename Board::PositionType>::spawn(Access::cells(position), position.layout(), board.rules(),
                                                            drawWord(Access::generator(board)));
}

template <class Board>
LIB2048_INLINE constexpr Spawn spawnAtRandom(Board& board) {
    const Placed placed = placeAtRandom(board);
    return {cellAt(placed.index, board.columns()), tileOfRank(board.position(), placed.exponent)};
}

template <class Board>
LIB2048_INLINE constexpr void dealOpening(Board& board) {
    using Layout = MechanicsOf<typename Board::PositionType>;
    auto& position = Access::position(board);
    const int tiles = Layout::openingTiles(position.layout(), board.rules());
    for (int dealsLeft = maxDeals; dealsLeft != 0; --dealsLeft) {
        Access::cells(position) = {};
        for (int left = tiles; left != 0; --left) placeAtRandom(board);
        if (Layout::isSureToMove(position.layout(), tiles) || !position.isOver()) return;
    }
    Layout::setSpareOpening(Access::cells(position), position.layout());
}

/// A legal move always leaves a cell for the first spawn.
template <class Board>
constexpr auto finishTurn(Board& board, MoveResult moved) {
    typename Board::PlayResultType result{moved, moved ? spawnAtRandom(board) : Spawn{}};
    if constexpr (Board::isVariant)
        for (int left = board.variant().options().spawnsPerTurn - 1; moved && left > 0; --left)
            if (board.position().emptyCount() != 0) Access::addSpawn(result, spawnAtRandom(board));
    return result;
}

}
