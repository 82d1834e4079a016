// A step is what undo takes back: a turn, an edit or the use of a charge. It is played on any board in one way: for a
// session, and again for a save or a replay. After an error the board is spoilt.
#pragma once

#include <lib2048/stored_limits.hpp>
#include <lib2048/variant.hpp>

#include <vector>

namespace lib2048::inline v2::detail {

/// One change to the cells other than sliding: a spawn, or a part of an edit.
struct Operation {
    enum class Kind : std::uint8_t { place, remove, swap };

    static constexpr Operation placing(Spawn spawn) { return {Kind::place, spawn.cell(), {}, spawn.tile().rank()}; }

    Kind kind{};
    Cell cell{};
    Cell other{}; ///< Of a swap.
    int rank = 0; ///< Of the tile that is placed, in the board's series.
    Tile tile{};  ///< In place of the rank, a user's tile from any series. Playing it fills the rank in.
};

struct Step {
    /// Stored steps depend on this order.
    enum class Kind : std::uint8_t {
        drawnTurn,  ///< The board draws the spawns. Playing it fills them in.
        listedTurn, ///< The spawns were drawn once, and are given.
        chosenTurn, ///< The spawns were chosen.
        edit,
        charge, ///< One remove or one swap, which the level allows.
    };

    template <class TileEdit>
    static Step of(Kind kind, const TileEdit& edit, Direction direction = {}) {
        return {kind, direction, false, edit.operations_};
    }

    bool isTurn() const { return kind < Kind::edit; }

    Kind kind{};
    Direction direction{};
    /// It is an edit, or a turn whose spawns the rules could not have made. Playing it fills this in.
    bool countsAsEdit = false;
    std::vector<Operation> operations{};
};

/// What the steps so far say about a game, and its board does not.
struct Standing {
    template <class Board>
    void add(const Step& step, const Board& after) {
        if (step.isTurn()) ++moveCount;
        hasWon = hasWon || after.hasWon();
        isFair = isFair && !step.countsAsEdit && step.kind != Step::Kind::chosenTurn;
    }

    std::uint64_t moveCount = 0;
    bool hasWon = false;
    bool isFair = true;
};

/// The library's own board, of which a user's may be a derived class.
template <class Board>
using PlainBoard = BasicBoard<typename Board::PositionType::LayoutType, typename Board::GeneratorType,
                              typename Board::PositionType::StorageType>;

/// The rank of the largest tile that a position can hold.
template <class Position>
int rankLimit([[maybe_unused]] const Position& position) {
    if constexpr (Position::isVariant)
        return Access::data(position.variant()).rankCount();
    else
        return Position::StorageType::maxExponent;
}

/// Whether a new game could begin with this board.
template <class Board>
bool isOpening(const Board& board) {
    if constexpr (Board::isVariant)
        if (board.allowance() != board.variant().allowance()) return false;
    const SpawnTable& table = spawnTableOf(board.rules());
    int missing = MechanicsOf<typename Board::PositionType>::openingTiles(board.position().layout(), board.rules());
    bool couldSpawn = true;
    forEachCell(board, [&](Cell cell) {
        if (board.at(cell).empty()) return;
        --missing;
        couldSpawn = couldSpawn && table.weightOf(board.at(cell).rank()) != 0;
    });
    return couldSpawn && missing == 0 && board.score() == 0;
}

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
    const SpawnTable& table = spawnTableOf(after.rules());
    for (const Operation& spawn : turn.operations)
        if (table.weightOf(spawn.rank) == 0)
            return Error{ErrorCode::illegalMove, "these rules never spawn the tile ", after.at(spawn.cell).value()};
    const int count = static_cast<int>(turn.operations.size());
    if (count == table.perTurn() || (count < table.perTurn() && after.position().emptyCount() == 0)) return {};
    return Error{ErrorCode::illegalMove, "these rules spawn ", table.perTurn(), " a turn, not ", count};
}

/// A user's board may spawn as it likes in its own `play`, so its spawns are read off the tiles.
template <class Board>
MoveResult playDerivedBoard(Board& board, Step& turn) {
    const auto slid = board.position().slide(turn.direction).position();
    const PlayResult result = board.play(turn.direction);
    if (!result) return {false, 0};
    forEachCell(board, [&](Cell cell) {
        if (board.at(cell) == slid.at(cell)) return;
        LIB2048_REQUIRE(slid.at(cell).empty(), "a board's play() slides as its position does, and only adds tiles");
        const bool isFirst = result.spawned() && result.spawned()->cell() == cell;
        turn.operations.insert(isFirst ? turn.operations.begin() : turn.operations.end(),
                               Operation::placing({cell, board.at(cell)}));
    });
    LIB2048_REQUIRE(turn.operations.size() <= maxSpawnsPerTurn, "a board's play() adds four tiles at most");
    turn.countsAsEdit = !checkSpawns(board, turn);
    return {true, result.points()};
}

template <class Board>
MoveResult playDrawnTurn(Board& board, Step& turn) {
    turn.operations.clear();
    turn.countsAsEdit = false;
    if constexpr (std::same_as<Board, PlainBoard<Board>>) {
        const auto result = board.play(turn.direction);
        for (const Spawn spawn : result.spawns()) turn.operations.push_back(Operation::placing(spawn));
        return {result.moved(), result.points()};
    } else {
        return playDerivedBoard(board, turn);
    }
}

template <class Position>
Result<void> perform(Position& position, const Operation& operation) {
    const auto [kind, cell, other, rank, tile] = operation;
    if (kind == Operation::Kind::place) {
        if (rank > rankLimit(position)) return Error{ErrorCode::invalidTile, "a tile is beyond the board's largest"};
        return place(position, cell, rank == 0 ? tile : tileOfRank(position, rank));
    }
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
Result<void> spendCharge([[maybe_unused]] Board& board, const Operation& operation) {
    const bool isSwap = operation.kind == Operation::Kind::swap;
    if ((isSwap ? board.swapsLeft() : board.removesLeft()) == 0)
        return Error{ErrorCode::illegalMove, "no ", isSwap ? "swap" : "remove", " is left"};
    if constexpr (Board::isVariant) --(isSwap ? Access::allowance(board).swaps : Access::allowance(board).removes);
    return {};
}

template <class Board>
Result<void> playStep(Board& board, Step& step) {
    using Kind = Step::Kind;
    if (board.movesLeft() == 0 && step.kind != Kind::edit) return Error{ErrorCode::illegalMove, "no move is left"};
    if (step.kind == Kind::drawnTurn) return playDrawnTurn(board, step) ? Result<void>{} : blocked(step.direction);
    if (step.isTurn()) {
        if (!isDirection(step.direction) || !board.move(step.direction)) return blocked(step.direction);
    } else if (step.operations.empty()) {
        return Error{ErrorCode::invalidArgument, "the edit has no operation"};
    } else if (step.operations.size() > maxEditOperations) {
        return tooManyOperations();
    } else if (step.kind == Kind::charge) {
        if (const Result<void> spent = spendCharge(board, step.operations.front()); !spent) return spent;
    }
    for (Operation& operation : step.operations) {
        if (const Result<void> done = perform(Access::position(board), operation); !done)
            return Error{done.error().code(), step.isTurn() ? "in the spawn, " : "", done.error().message()};
        operation.rank = board.at(operation.cell).rank();
    }
    if (!step.isTurn() && board.position().maxTile().empty())
        return Error{ErrorCode::invalidArgument, "that would leave the board without a tile"};
    step.countsAsEdit = step.isTurn() ? !checkSpawns(board, step) : step.kind == Kind::edit;
    return {};
}

}
