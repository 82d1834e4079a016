// What Gymnasium's episodes need beyond a batch: an end for games that are stuck, and a record of each ending.
#pragma once

#include "conversions.hpp"

#include <lib2048/batch.hpp>

#include <algorithm>
#include <bit>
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

/// Before AVX-512, no vector instruction converts these. But a number below 2^52 fits in the low bits of the double
/// 2^52.
inline void writeAsDoubles(std::span<const std::uint64_t> numbers, double* out) {
    constexpr double large = 0x1p52;
    std::uint64_t allBits = 0;
    std::transform(numbers.begin(), numbers.end(), out, [&](std::uint64_t number) {
        allBits |= number;
        return std::bit_cast<double>(number | std::bit_cast<std::uint64_t>(large)) - large;
    });
    for (std::size_t k = 0; allBits >> 52 != 0 && k < numbers.size(); ++k) out[k] = static_cast<double>(numbers[k]);
}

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
    bool countIllegalActions(const bool* moved);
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
    if (maxRun != 0 && countIllegalActions(report.moved))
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
    const auto isWrong = [](std::int64_t action) { return (action & ~std::int64_t{3}) != 0; };
    std::vector<Direction> result(actions.size());
    // One test for all the actions lets the compiler use vectors.
    std::int64_t allBits = 0;
    std::transform(actions.begin(), actions.end(), result.begin(), [&](std::int64_t action) {
        allBits |= action;
        return static_cast<Direction>(action & 3);
    });
    for (std::size_t game = 0; isWrong(allBits) && game < actions.size(); ++game)
        if (isWrong(actions[game]) && (actions[game] != noAction || !batch.legalMoves()[game].empty()))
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

/// Returns whether any game is stuck.
inline bool Episodes::countIllegalActions(const bool* moved) {
    const auto* const hasMoved = reinterpret_cast<const std::uint8_t*>(moved); // Compilers have no vectors of bool.
    const auto lastRun = static_cast<std::int16_t>(maxRun - 1);
    std::int16_t longest = 0;
    for (std::size_t game = 0; game < runs.size(); ++game) {
        const auto longer = static_cast<std::int16_t>((std::min)(runs[game], lastRun) + 1);
        runs[game] = hasMoved[game] != 0 ? std::int16_t{0} : longer;
        longest = (std::max)(longest, runs[game]);
    }
    return longest == maxRun;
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
