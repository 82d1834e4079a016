// Plays a step on any board: for a session, and again for a save or a replay. After an error the board is spoilt.
#pragma once

#include <lib2048/detail/game/any_board.hpp>
#include <lib2048/detail/game/step.hpp>
#include <lib2048/stored_limits.hpp>

#include <concepts>
#include <cstddef>

namespace lib2048::inline v2::detail {

inline Error blocked(Direction direction) {
    constexpr const char* names[]{"up", "right", "down", "left"};
    if (!isDirection(direction))
        return Error{ErrorCode::illegalMove, "there is no direction ", static_cast<int>(direction)};
    return Error{ErrorCode::illegalMove, "moving ", names[static_cast<int>(direction)], " changes nothing"};
}

inline Error tooManyOperations() {
    return Error{ErrorCode::tooLarge, "an edit has at most ", maxEditOperations, " operations"};
}

/// Whether the rules could have made the spawns of the turn that led to this board.
template <class Board>
Result<void> checkSpawns(const Board& after, const Step& turn) {
    const SpawnTable& table = spawnTableOf(rulesOf(after));
    for (const Operation& spawn : turn.operations)
        if (table.weightOf(spawn.tile) == 0)
            return Error{ErrorCode::illegalMove, "these rules never spawn the tile ",
                         valueUnder(rulesOf(after), spawn.tile)};
    const int count = static_cast<int>(turn.operations.size());
    if (count == table.perTurn() || (count < table.perTurn() && after.position().emptyCount() == 0)) return {};
    return Error{ErrorCode::illegalMove, "these rules spawn ", table.perTurn(), " a turn, not ", count};
}

template <class Board>
inline constexpr bool isBasicBoard = false;
template <class Shape, class Rng, class Storage>
inline constexpr bool isBasicBoard<BasicBoard<Shape, Rng, Storage>> = true;

/// A user's board may spawn as it likes in its own `play`, so its spawns are read off the tiles.
template <class Board>
PlayResult playDerivedBoard(Board& board, Step& turn) {
    const auto slid = board.position().slide(turn.direction).position();
    const PlayResult result = board.play(turn.direction);
    forEachCell(board, [&](Cell cell) {
        if (board.at(cell) == slid.at(cell)) return;
        LIB2048_ASSERT(slid.at(cell).empty(), "a board's play() slides as its position does, and then only adds tiles");
        const bool isFirst = result.spawned() && result.spawned()->cell() == cell;
        turn.operations.insert(isFirst ? turn.operations.begin() : turn.operations.end(),
                               Operation::placing({cell, board.at(cell)}));
    });
    LIB2048_ASSERT(turn.operations.size() <= maxSpawnsPerTurn, "a board's play() adds four tiles at most");
    turn.countsAsEdit = !checkSpawns(board, turn);
    return result;
}

template <class Board>
PlayResult playDrawnTurn(Board& board, Step& turn) {
    turn.operations.clear();
    turn.countsAsEdit = false;
    if constexpr (isBasicBoard<Board>) {
        const PlayResult result = board.play(turn.direction);
        if (result) turn.operations.push_back(Operation::placing(*result.spawned()));
        return result;
    } else if constexpr (std::same_as<Board, VariantBoard<typename Board::GeneratorType>>) {
        const VariantPlayResult result = board.play(turn.direction);
        for (const Spawn spawn : result.spawns()) turn.operations.push_back(Operation::placing(spawn));
        return result;
    } else {
        return playDerivedBoard(board, turn);
    }
}

template <class Board>
Result<MoveResult> playListedTurn(Board& board, Step& turn) {
    const MoveResult moved = board.move(turn.direction);
    if (!moved) return blocked(turn.direction);
    for (const Operation& spawn : turn.operations)
        if (const Result<void> placed = board.spawnAt(spawn.cell, spawn.tile); !placed)
            return Error{placed.error().code(), "the spawn's ", placed.error().message()};
    turn.countsAsEdit = !checkSpawns(board, turn);
    return moved;
}

template <class Position>
Result<void> perform(Position& position, const Operation& operation) {
    const auto [kind, cell, other, tile] = operation;
    if (kind == Operation::Kind::place) return place(position, cell, tile);
    if (const Result<void> open = checkOpen(position, cell); !open) return open;
    const Tile held = position.at(cell);
    if (kind == Operation::Kind::remove) {
        if (held.empty()) return cellError(cell, "has no tile to remove");
        position.set(cell, {});
        return {};
    }
    if (const Result<void> open = checkOpen(position, other); !open) return open;
    if (cell == other) return cellError(cell, "cannot be swapped with itself");
    if (held.empty() && position.at(other).empty())
        return cellError(cell, "and the cell to swap it with are both empty");
    position.set(cell, position.at(other));
    position.set(other, held);
    return {};
}

template <class Board>
Result<void> playEdit(Board& board, Step& edit) {
    if (edit.operations.empty()) return Error{ErrorCode::invalidArgument, "the edit has no operation"};
    if (edit.operations.size() > maxEditOperations) return tooManyOperations();
    typename Board::PositionType position = board.position();
    for (const Operation& operation : edit.operations)
        if (const Result<void> done = perform(position, operation); !done) return done;
    if (position.maxTile().empty())
        return Error{ErrorCode::invalidArgument, "the edit would leave the board without a tile"};
    board = rebuilt(board, position, board.generator());
    edit.countsAsEdit = true;
    return {};
}

template <class Board>
Result<void> playStep(Board& board, Step& step) {
    if (step.kind == Step::Kind::edit) return playEdit(board, step);
    if (step.kind == Step::Kind::drawnTurn)
        return playDrawnTurn(board, step) ? Result<void>{} : blocked(step.direction);
    const Result<MoveResult> played = playListedTurn(board, step);
    return played ? Result<void>{} : played.error();
}

}
