// What Gymnasium's episodes need beyond a batch: an end for games that are stuck, and a record of each ending.
#pragma once

#include "conversions.hpp"
#include "loops.hpp"

#include <lib2048/batch.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

namespace binding {

/// A game that the last step ended. Python sees these as the rows of a table.
struct Ending {
    std::int64_t game;
    std::int64_t score;
    std::int64_t steps;
    std::int64_t maxTile;
    std::int64_t isStuck;

    static constexpr std::size_t columns = 5;

    std::size_t place() const { return static_cast<std::size_t>(game); }
};

/// Where a step writes what it did to each game.
struct StepReport {
    double* rewards;
    bool* moved;
    bool* terminated;
    bool* truncated;
};

struct Episodes {
    DynamicBatch batch;
    /// A game is stuck after this many illegal actions in a row. 0 means never.
    std::int16_t maxRun = 0;
    /// How many each game has had. It is -1 before the step that restarts the game, which makes no move.
    std::vector<std::int16_t> runs = std::vector<std::int16_t>(batch.size());
    std::vector<Ending> endings = {};

    /// A wrong action changes no game.
    void step(std::span<const std::int64_t> actions, const StepReport& report);
    void restartEnded();

private:
    using HeldGames = std::vector<std::pair<std::size_t, VariantBoard<>>>;

    std::vector<Direction> toDirections(std::span<const std::int64_t> actions) const;
    HeldGames restartStuckGames();
    void copyReport(const StepReport& report) const;
    void end(std::size_t game, const StepReport& report);

    bool restartsOnNextStep() const { return batch.options().autoRestart == AutoRestart::nextStep; }
};

inline void Episodes::step(std::span<const std::int64_t> actions, const StepReport& report) {
    const std::vector<Direction> moves = toDirections(actions);
    const HeldGames held = restartStuckGames();
    valueOrRaise(batch.step(moves));
    copyReport(report);
    for (const auto& [game, opening] : held) {
        valueOrRaise(batch.setBoard(game, opening));
        report.rewards[game] = 0;
        report.moved[game] = report.terminated[game] = false;
    }

    // For now, `terminated` marks all the games that end.
    const std::size_t games = batch.size();
    if (maxRun != 0 && extendRuns(runs, report.moved, maxRun) == maxRun)
        for (std::size_t game = 0; game < games; ++game) report.terminated[game] |= runs[game] == maxRun;
    endings.clear();
    // Few do, and `memchr` passes over the rest with vectors.
    for (std::size_t game = 0; game < games; ++game) {
        const void* const found = std::memchr(report.terminated + game, 1, games - game);
        if (found == nullptr) break;
        game = static_cast<std::size_t>(static_cast<const bool*>(found) - report.terminated);
        end(game, report);
    }
}

inline void Episodes::restartEnded() {
    std::vector<std::size_t> games;
    games.reserve(endings.size());
    for (const Ending& ending : endings) runs[games.emplace_back(ending.place())] = 0;
    batch.restartEach(games);
}

inline std::vector<Direction> Episodes::toDirections(std::span<const std::int64_t> actions) const {
    if (actions.size() != batch.size()) throw nb::value_error("there must be an action for each game");
    std::vector<Direction> result(actions.size());
    if (writeDirections(actions, result.data())) return result;
    for (std::size_t game = 0; game < actions.size(); ++game)
        if (actions[game] > 3 || actions[game] < (batch.legalMoves()[game].empty() ? noAction : 0))
            refuse(Error{ErrorCode::invalidArgument, "the action for game ", game, " is ", actions[game],
                         ", but actions are 0 to 3"});
    return result;
}

/// The batch does not know that they have ended, and would play their actions. So their openings are put back after it.
inline auto Episodes::restartStuckGames() -> HeldGames {
    HeldGames held;
    for (const Ending& ending : endings) {
        const std::size_t game = ending.place();
        if (!restartsOnNextStep() || ending.isStuck == 0 || runs[game] != maxRun) continue;
        batch.restart(game);
        held.emplace_back(game, batch.board(game));
        runs[game] = -1;
    }
    return held;
}

inline void Episodes::copyReport(const StepReport& report) const {
    writeAsDoubles(batch.points(), report.rewards);
    std::memcpy(report.moved, batch.moved().data(), batch.size());
    std::memcpy(report.terminated, batch.finished().data(), batch.size());
    std::memset(report.truncated, 0, batch.size());
}

inline void Episodes::end(std::size_t game, const StepReport& report) {
    const bool isFinished = batch.finished()[game] != 0;
    const bool isOver = isFinished && batch.truncated()[game] == 0;
    const bool isStuck = !isOver && maxRun != 0 && runs[game] == maxRun;
    const std::uint64_t steps = batch.steps(game);
    const Tile largest = isFinished ? batch.finalMaxTiles()[game] : batch.position(game).maxTile();
    report.terminated[game] = isOver;
    // As with Gymnasium's TimeLimit, a game that ends by the rules on its last step is truncated as well.
    report.truncated[game] = isStuck || steps == batch.options().maxSteps;
    if (isFinished && restartsOnNextStep()) runs[game] = -1;
    endings.push_back({static_cast<std::int64_t>(game), static_cast<std::int64_t>(batch.score(game)),
                       static_cast<std::int64_t>(steps), static_cast<std::int64_t>(largest.value()), isStuck ? 1 : 0});
}

}
