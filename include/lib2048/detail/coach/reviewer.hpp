// Judges the moves of one game.
#pragma once

#include <lib2048/detail/coach/adviser.hpp>
#include <lib2048/review.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

namespace lib2048::inline v2::detail {

class Reviewer {
public:
    Reviewer(Adviser& adviser, const ReviewOptions& options, const VariantBoard<>& start, std::uint64_t moves)
        : adviser_{adviser}, options_{options}, limits_{options.perMove} {
        if (options.shouldStop) limits_.shouldStop = options.shouldStop;
        solving_.shouldStop = limits_.shouldStop;
        if (!limits_.depth && !limits_.time && !limits_.nodes)
            limits_.nodes = Adviser::defaultNodes(start) * hintsPerGame / (moves + hintsPerGame);
    }

    /// False if the review was cancelled instead.
    bool add(std::uint64_t step, const VariantBoard<>& before, Direction played, const VariantBoard<>& after) {
        SharedBudget budget{solving_};
        budget.spend();
        Advice advice = advise(before, isLostFromStart_ ? Goal::points : adviser_.goalFor(before), budget, limits_);
        if (step == 0 && !adviser_.hasGoal() && advice.goal == Goal::target && bestValue(advice.analysis) == 0) {
            isLostFromStart_ = true;
            advice = advise(before, Goal::points, budget, limits_);
        }
        // The spawns are judged as the search of the move judged them, so that luck is 0 on average.
        const SearchLimits oneLess{.depth = advice.analysis.depth() - 1, .shouldStop = limits_.shouldStop};
        const double outcome = worthOf(after, advice, budget, oneLess);
        review_.cancelled_ = budget.cancelled();
        if (review_.cancelled_) return false;

        ReviewedMove& move = review_.moves_.emplace_back();
        const double best = bestValue(advice.analysis);
        const double chosen = advice.analysis.value(played).value_or(0);
        const bool isBest = chosen >= best * (1 - 1e-12);
        move.step_ = step;
        move.played_ = played;
        move.best_ = isBest ? played : eagerBestMove(advice.analysis, before.position()).value_or(played);
        move.goal_ = advice.goal;
        move.isExact_ = advice.isExact;
        move.value_ = advice.unit * best;
        move.loss_ = isBest ? 0 : advice.unit * (best - chosen);
        move.luck_ = advice.unit * (rewardOf(before, played, advice) + outcome - chosen);
        countTowardsAccuracy(advice.analysis, before.legalMoves(), isBest ? 0 : best - chosen);
        if (options_.onProgress) options_.onProgress(review_);
        return true;
    }

    Review take() { return std::move(review_); }

private:
    /// The longest game takes about as long to review as this many hints.
    static constexpr std::uint64_t hintsPerGame = 200;
    /// A choice counts in full once a random move loses clearly more than this share of the value.
    static constexpr double trifle = 0.02;

    Advice advise(const VariantBoard<>& level, Goal goal, SharedBudget& budget, const SearchLimits& limits) {
        if (goal == Goal::target && level.hasWon()) return Advice::exact(allWinning(level), goal);
        if (!budget.cancelled())
            if (const std::optional<Analysis> exact = adviser_.solve(level, goal, budget))
                return Advice::exact(*exact, goal);
        const Advice advice = adviser_.search(level, goal, budget.cancelled() ? SearchLimits{.depth = 1} : limits);
        budget.charge(0, advice.analysis.cancelled());
        return advice;
    }

    static Analysis allWinning(const VariantBoard<>& level) {
        return Access::make<Analysis>(level.legalMoves(), std::array{1.0, 1.0, 1.0, 1.0}, 1, std::uint64_t{0}, false);
    }

    double worthOf(const VariantBoard<>& level, const Advice& earlier, SharedBudget& budget,
                   const SearchLimits& limits) {
        if (earlier.goal == Goal::target && level.hasWon()) return 1;
        if (level.isOver()) return 0;
        if (earlier.isExact) return bestValue(advise(level, earlier.goal, budget, limits).analysis);
        const Advice advice =
            adviser_.search(level, isChance(earlier.measure) ? Goal::target : Goal::points, limits, earlier.measure);
        budget.charge(0, advice.analysis.cancelled());
        return bestValue(advice.analysis);
    }

    static double rewardOf(const VariantBoard<>& before, Direction played, const Advice& advice) {
        return rewardIn(advice.measure, before.position().slide(played).points());
    }

    /// Weighs each choice about alike, so that a few sharp positions do not decide the accuracy.
    void countTowardsAccuracy(const Analysis& analysis, DirectionSet legal, double loss) {
        const double best = bestValue(analysis);
        double randomLoss = 0;
        for (const Direction direction : legal)
            randomLoss += (best - analysis.value(direction).value_or(0)) / legal.size();
        if (best <= 0) return;
        review_.lost_ += loss / (randomLoss + trifle * best);
        review_.atStake_ += randomLoss / (randomLoss + trifle * best);
    }

    Adviser& adviser_;
    const ReviewOptions& options_;
    SearchLimits limits_;
    SearchLimits solving_;
    /// No move can lose what was never there, so the game is judged by its points.
    bool isLostFromStart_ = false;
    Review review_;
};

}
