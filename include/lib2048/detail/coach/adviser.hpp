// Which goal the coach plays for, and whether the solver or the search answers.
#pragma once

#include <lib2048/detail/coach/searcher.hpp>
#include <lib2048/detail/coach/solutions.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace lib2048::inline v2::detail {

class Adviser {
public:
    Adviser(std::optional<Goal> goal, std::uint64_t maxBytes, NetworkSearch network)
        : goal_{goal}, solutions_{maxBytes}, searcher_{std::move(network)} {}

    /// The goal that was asked for, or else the target while it is neither made nor plainly out of reach.
    Goal goalFor(const VariantBoard<>& level) const {
        return goal_.value_or(level.hasWon() || isTooLargeForBoard(level) ? Goal::points : Goal::target);
    }

    bool hasGoal() const { return goal_.has_value(); }

    /// The game is not over. Where all moves are the same to the target, it plays for points.
    Direction hint(const VariantBoard<>& level, const SearchLimits& limits) {
        SharedBudget budget{limits};
        Advice advice;
        if (!level.hasWon() && goalFor(level) == Goal::target) advice = advise(level, Goal::target, budget);
        if (bestValue(advice.analysis) == 0) advice = advise(level, Goal::points, budget);
        return eagerBestMove(advice.analysis, level.position()).value_or(Direction::up);
    }

    std::optional<Analysis> solve(const VariantBoard<>& level, Goal goal, SharedBudget& budget) {
        return solutions_.analyse(level, goal, budget);
    }

    Advice search(const VariantBoard<>& level, Goal goal, SearchLimits limits, std::optional<Measure> measure = {}) {
        if (!limits.depth && !limits.time && !limits.nodes) limits.nodes = defaultNodes(level);
        std::optional<Aim>& aim = aims_[static_cast<std::size_t>(goal)];
        if (!aim || aim->variant() != level.variant()) aim.emplace(level.variant(), goal);
        return searcher_.search(level, *aim, limits, measure);
    }

    /// A node takes longer on a larger board.
    static std::uint64_t defaultNodes(const VariantBoard<>& level) {
        return 2'000'000 / toSize((std::max)(cellCount(level), 16));
    }

    /// Doubling tiles on their way to the target pass a sum that takes a tile of each rank from the largest spawn's up.
    static bool isTooLargeForBoard(const VariantBoard<>& level) {
        const VariantData& variant = Access::data(level.variant());
        return variant.target.rank() - variant.spawnTable.largestRank() >= openCells(level.variant()) &&
               variant.options.spawnsPerTurn == 1 && tileSum(level.position()) < variant.target.value() &&
               variant.options.tiles == TileSeries::doubling();
    }

private:
    Advice advise(const VariantBoard<>& level, Goal goal, SharedBudget& budget) {
        if (const std::optional<Analysis> exact = solve(level, goal, budget)) return Advice::exact(*exact, goal);
        const Advice advice = search(level, goal, budget.remaining());
        budget.charge(advice.analysis.nodes(), advice.analysis.cancelled());
        return advice;
    }

    std::optional<Goal> goal_;
    Solutions solutions_;
    Searcher searcher_;
    std::array<std::optional<Aim>, 2> aims_;
};

}
