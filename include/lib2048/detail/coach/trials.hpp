// Estimates the chance of the target by letting the coach play, with spawns of its own.
#pragma once

#include <lib2048/detail/coach/adviser.hpp>
#include <lib2048/estimate.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>

namespace lib2048::inline v2::detail {

/// The budget must go round enough games, so it starts with hasty moves, and takes more care while there is room.
class Trials {
public:
    Trials(Adviser& adviser, const VariantBoard<>& level, SharedBudget& budget)
        : adviser_{adviser}, level_{level}, budget_{budget} {}

    Estimate run() {
        Tally tally;
        Tally hastier;
        double roundBegan = budget_.shareUsed();
        for (std::uint64_t game = 0; tally.games < mostGames; ++game) {
            const std::optional<double> result = play(game);
            if (!result) break;
            tally.wins += *result;
            if (++tally.games != pilotGames || nodes_ >= fullNodes) continue;
            const double used = budget_.shareUsed();
            if (2 * (used - roundBegan) / pilotGames * wantedGames > 1 - used) continue;
            hastier = std::exchange(tally, {});
            roundBegan = used;
            nodes_ *= 2;
        }
        return estimateFrom(tally.games < hastier.games ? hastier : tally);
    }

private:
    static constexpr double pilotGames = 6;
    static constexpr double wantedGames = 80;
    static constexpr double mostGames = 10'000;
    static constexpr std::uint64_t fullNodes = 1 << 15;

    static constexpr std::uint64_t nodesPerMove = 16;
    static constexpr double lossPerHaste = 0.018;
    static constexpr double mostHasteAllowedFor = 25;
    static constexpr double errorPerHaste = 0.005;

    struct Tally {
        double games = 0;
        double wins = 0;
    };

    /// 1 for a win. None if the budget ran out first.
    std::optional<double> play(std::uint64_t game) {
        VariantBoard<> board{level_.position(), gameSeed(2048, game), 0, level_.allowance()};
        while (budget_.spend(nodesPerMove)) {
            if (board.hasWon() || board.isOver()) return board.hasWon() ? 1 : 0;
            SearchLimits limits = budget_.remaining();
            limits.nodes = (std::min)(nodes_, limits.nodes.value_or(nodes_));
            const Advice advice = adviser_.search(board, Goal::target, limits);
            budget_.charge(advice.analysis.nodes(), advice.analysis.cancelled());
            // A search past the last move is exact, and its value has less noise than playing on.
            if (advice.analysis.depth() > board.movesLeft().value_or(endless)) return bestValue(advice.analysis);
            board.play(advice.analysis.bestMove().value_or(Direction::up));
        }
        return std::nullopt;
    }

    /// The error is two standard errors, with two wins and two losses added so that few games never look sure (Agresti
    /// and Coull). Hasty moves lose games that a hint would win: the value allows for that, and the error for the
    /// guess.
    Estimate estimateFrom(const Tally& tally) const {
        if (tally.games == 0) return {0.5, 0.5};
        const int halvings = floorLog2(fullNodes / nodes_);
        const double wins = (std::min)(tally.wins, tally.games);
        const double haste = halvings * halvings;
        const double rate = wins / tally.games;
        const double value = std::pow(rate, 1 / (1 + lossPerHaste * (std::min)(haste, mostHasteAllowedFor)));
        const double centre = (wins + 2) / (tally.games + 4);
        const double deviation = std::sqrt(centre * (1 - centre));
        // The haste may also have cost nothing.
        const double margin = (std::max)(deviation * errorPerHaste * haste, value - rate);
        const double error = 2 * deviation / std::sqrt(tally.games + 4) + margin;
        return {value, (std::min)(error, (std::max)(value, 1 - value))};
    }

    Adviser& adviser_;
    const VariantBoard<>& level_;
    SharedBudget& budget_;
    std::uint64_t nodes_ = 32;
};

/// With no time or nodes, the games get as many nodes as this many hints.
inline constexpr std::uint64_t hintsPerChance = 100;

inline Estimate chanceOfTarget(Adviser& adviser, const VariantBoard<>& level, SearchLimits limits) {
    if (level.hasWon()) return {1, 0};
    if (level.isOver() || Adviser::isTooLargeForBoard(level)) return {0, 0};
    SharedBudget budget{limits};
    if (const std::optional<Analysis> exact = adviser.solve(level, Goal::target, budget)) return {bestValue(*exact), 0};
    limits = budget.remaining();
    if (!limits.time && !limits.nodes) limits.nodes = hintsPerChance * Adviser::defaultNodes(level);
    SharedBudget playing{limits};
    return Trials{adviser, level, playing}.run();
}

}
