// When the coach tries the solver, and the solutions that it keeps.
#pragma once

#include <lib2048/detail/coach/shared_budget.hpp>
#include <lib2048/detail/solver/solved.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace lib2048::inline v2::detail {

class Solutions {
public:
    explicit Solutions(std::uint64_t maxBytes) : maxBytes_{maxBytes} {}

    /// The exact values of the level's moves, if they are known or can be found within most of the budget.
    std::optional<Analysis> analyse(const VariantBoard<>& level, Goal goal, SharedBudget& budget) {
        std::optional<Solved>& solved = kept(goal);
        if (solved && solved->aim().variant() == level.variant())
            if (const std::optional<Analysis> known = solved->analyse(level)) return known;
        if (maxBytes_ == 0 || isVast(level, goal)) return std::nullopt;

        const SearchLimits limits = budget.remaining(3); // A search gains little from more time.
        ;
        const Attempt attempt{
            splitMix(rulesKey(level.position()), goal == Goal::points ? 0 : level.variant().target().value()),
            tileSum(level.position()), level.movesLeft().value_or(endless), roomWithin(limits)};
        if (failed_ && attempt.repeats(*failed_)) return std::nullopt;

        // Points are played for once the target is lost, and that must stay known.
        kept(Goal::points).reset();
        std::optional<Solved>& forTarget = kept(Goal::target);
        if (goal == Goal::target || (forTarget && forTarget->bytes() > maxBytes_ / 2)) forTarget.reset();
        Budget solving{limits};
        solved = Solved::create(
            goal, {level, false, maxBytes_ - (forTarget ? forTarget->bytes() : 0), solving, attempt.room});
        budget.charge(solving.nodes(), solving.cancelled());
        if (solved) return solved->analyse(level);
        if (!solving.cancelled()) failed_ = attempt;
        return std::nullopt;
    }

private:
    /// More than any processor solves, and fewer nodes than any position takes.
    static constexpr double positionsPerSecond = 1e7;
    static constexpr std::uint64_t nodesPerPosition = 4;

    struct Attempt {
        /// It has little more room than one that failed, and comes a little later in what may be the same game.
        bool repeats(const Attempt& failed) const {
            return rules == failed.rules && room / 2 <= failed.room && sum >= failed.sum &&
                   sum <= 2 * failed.sum + 16 && movesLeft <= failed.movesLeft &&
                   movesLeft >= failed.movesLeft - failed.movesLeft / 6 &&
                   (movesLeft == endless || (movesLeft == failed.movesLeft) == (sum == failed.sum));
        }

        std::uint64_t rules;
        std::uint64_t sum;
        int movesLeft;
        std::uint64_t room;
    };

    /// Long games on 16 cells have more positions than any memory holds.
    static bool isVast(const VariantBoard<>& level, Goal goal) {
        return openCells(level.variant()) >= 16 && level.movesLeft().value_or(endless) > 24 &&
               (goal == Goal::points || level.variant().target().rank() > 5);
    }

    std::uint64_t roomWithin(const SearchLimits& limits) const {
        const std::uint64_t room = (std::min)(maxBytes_ / 16, limits.nodes.value_or(UINT64_MAX) / nodesPerPosition);
        if (!limits.time || limits.time->count() * positionsPerSecond >= static_cast<double>(room)) return room;
        return limits.time->count() > 0 ? static_cast<std::uint64_t>(limits.time->count() * positionsPerSecond) : 0;
    }

    std::optional<Solved>& kept(Goal goal) { return solved_[static_cast<std::size_t>(goal)]; }

    std::uint64_t maxBytes_;
    std::array<std::optional<Solved>, 2> solved_;
    std::optional<Attempt> failed_;
};

}
