// What the manual says of one game of a batch, in terms of a board and of the reference implementation.
#pragma once

#include "support/catch.hpp"
#include "support/reference.hpp"

#include <lib2048/batch.hpp>

#include <optional>
#include <vector>

namespace test {

inline std::vector<lib2048::Direction> randomActions(std::size_t count, reference::Generator& random) {
    std::vector<lib2048::Direction> actions(count);
    for (lib2048::Direction& action : actions) action = static_cast<lib2048::Direction>(random.next() % 4);
    return actions;
}

/// All that a batch shows of one game.
struct Shown {
    Grid grid;
    lib2048::DefaultRng generator{};
    std::uint64_t score = 0;
    std::uint64_t steps = 0;
    lib2048::DirectionSet legalMoves{};
    lib2048::Allowance allowance{};

    std::uint64_t points = 0;
    int moved = 0;
    int finished = 0;
    int truncated = 0;
    std::optional<lib2048::Spawn> spawned{};
    int spawnedCell = 0;
    lib2048::Tile spawnedTile{};

    Grid finalGrid;
    std::uint64_t finalScore = 0;
    lib2048::Tile finalMaxTile{};

    bool operator==(const Shown&) const = default;
};

inline std::ostream& operator<<(std::ostream& out, const Shown& shown) {
    return out << shown.grid << ", score " << shown.score << ", steps " << shown.steps << ", points " << shown.points
               << ", moved " << shown.moved << ", finished " << shown.finished << ", truncated " << shown.truncated
               << ", spawn at " << shown.spawnedCell << ", final score " << shown.finalScore;
}

template <class AnyBatch>
Shown shownBy(const AnyBatch& batch, std::size_t i) {
    const auto board = batch.board(i);
    if (board.position() != batch.position(i) || board.score() != batch.score(i) || board.rules() != batch.rules())
        FAIL("board(" << i << ") is not the game");
    return {.grid = gridOf(board.position()),
            .generator = board.generator(),
            .score = board.score(),
            .steps = batch.steps(i),
            .legalMoves = batch.legalMoves()[i],
            .allowance = board.allowance(),
            .points = batch.points()[i],
            .moved = batch.moved()[i],
            .finished = batch.finished()[i],
            .truncated = batch.truncated()[i],
            .spawned = batch.spawned(i),
            .spawnedCell = batch.spawnedCells()[i],
            .spawnedTile = batch.spawnedTiles()[i],
            .finalGrid = gridOf(batch.finalPosition(i)),
            .finalScore = batch.finalScores()[i],
            .finalMaxTile = batch.finalMaxTiles()[i]};
}

class ModelGame {
public:
    using AnyBoard = lib2048::VariantBoard<>;

    ModelGame(const AnyBoard& board, const lib2048::BatchOptions& options)
        : board_{board}, options_{options}, shown_{.grid = {}, .finalGrid = {board.rows(), board.columns()}} {}

    const AnyBoard& board() const { return board_; }

    Shown shown() const {
        Shown all = shown_;
        all.grid = gridOf(board_.position());
        all.generator = board_.generator();
        all.score = board_.score();
        all.legalMoves = board_.legalMoves();
        all.allowance = board_.allowance();
        return all;
    }

    void replace(const AnyBoard& board) {
        board_ = board;
        shown_.steps = 0;
        isWaiting_ = false;
    }

    void restart() {
        board_.restart();
        replace(board_);
    }

    void step(lib2048::Direction action) {
        using lib2048::AutoRestart;
        shown_ = {.grid = {},
                  .steps = shown_.steps,
                  .finalGrid = shown_.finalGrid,
                  .finalScore = shown_.finalScore,
                  .finalMaxTile = shown_.finalMaxTile};
        if (isWaiting_) {
            if (options_.autoRestart == AutoRestart::nextStep) restart();
            return;
        }
        play(action);
        const bool hasEnded = board_.isOver() || (options_.endAtTarget && board_.hasWon());
        if (!hasEnded && shown_.steps != options_.maxSteps) return;
        shown_.finished = 1;
        shown_.truncated = hasEnded ? 0 : 1;
        shown_.finalGrid = gridOf(board_.position());
        shown_.finalScore = board_.score();
        shown_.finalMaxTile = board_.position().maxTile();
        isWaiting_ = true;
        if (options_.autoRestart == AutoRestart::sameStep) restart();
    }

private:
    void play(lib2048::Direction action) {
        const Grid before = gridOf(board_.position());
        const lib2048::VariantPlayResult result = board_.play(action);
        ++shown_.steps;
        shown_.points = result.points();
        shown_.moved = result.moved() ? 1 : 0;
        shown_.spawned = result.spawned();
        if (const auto spawn = result.spawned()) {
            shown_.spawnedCell = spawn->cell().row * board_.columns() + spawn->cell().column;
            shown_.spawnedTile = spawn->tile();
        }
        if (!board_.variant().isClassic()) return;
        // Classic boards and batches share their vector code for a slide, so the reference has a say too.
        reference::Slide expected = reference::slide(before, static_cast<int>(action), 48);
        if (expected.moved) expected.grid.at(shown_.spawnedCell) = static_cast<std::uint8_t>(shown_.spawnedTile.rank());
        if (expected.grid != gridOf(board_.position()) || expected.points != shown_.points)
            FAIL("the board and the reference differ");
    }

    AnyBoard board_;
    lib2048::BatchOptions options_;
    Shown shown_;
    bool isWaiting_ = false;
};

}
