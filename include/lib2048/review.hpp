// What `Coach::review` says of a game.
#pragma once

#include <lib2048/direction.hpp>
#include <lib2048/goal.hpp>
#include <lib2048/search_limits.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

namespace lib2048::inline v2 {
namespace detail {
class Reviewer;
}

/// How much of a position's value a move gave away.
enum class MoveGrade : std::uint8_t {
    best,       ///< Nothing.
    good,       ///< Up to 2%.
    inaccuracy, ///< Up to 10%.
    mistake,    ///< Up to 30%.
    blunder,
};

/// One move of a game, and the spawns after it. `value() - loss() + luck()` is what the game was worth afterwards.
class ReviewedMove {
public:
    /// How many steps of the replay came before it, for `ReplayPlayer::seek`. Edits and charges are steps too.
    std::uint64_t step() const { return step_; }
    Direction played() const { return played_; }
    /// The move that was played, if no other was better.
    Direction best() const { return best_; }

    /// Says whether the next three are chances of the target, or points.
    Goal goal() const { return goal_; }
    /// What the board before the move was worth.
    double value() const { return value_; }
    /// What the move gave away against the best one; never negative.
    double loss() const { return loss_; }
    /// What the spawns gave, against the mean of all that could have come.
    double luck() const { return luck_; }
    /// They come from the solver. Otherwise they are a search's estimates.
    bool isExact() const { return isExact_; }

    MoveGrade grade() const {
        if (best_ == played_) return MoveGrade::best;
        if (loss_ <= 0.02 * value_) return MoveGrade::good;
        if (loss_ <= 0.1 * value_) return MoveGrade::inaccuracy;
        return loss_ <= 0.3 * value_ ? MoveGrade::mistake : MoveGrade::blunder;
    }

private:
    friend detail::Reviewer;

    std::uint64_t step_ = 0;
    double value_ = 0;
    double loss_ = 0;
    double luck_ = 0;
    Direction played_{};
    Direction best_{};
    Goal goal_{};
    bool isExact_ = false;
};

/// The moves of a game, in order.
class Review {
public:
    const std::vector<ReviewedMove>& moves() const { return moves_; }
    /// The share of random play's losses that the player avoided: 1 for the best moves, and about 0 for random ones.
    double accuracy() const { return atStake_ == 0 ? 1 : (std::max)(0.0, 1 - lost_ / atStake_); }
    /// `shouldStop` ended the review, so it has only the first moves.
    bool cancelled() const { return cancelled_; }

private:
    friend detail::Reviewer;

    std::vector<ReviewedMove> moves_;
    double lost_ = 0;
    double atStake_ = 0;
    bool cancelled_ = false;
};

/// The arguments of `Coach::review`.
struct ReviewOptions {
    /// The limits of each move's search. By default it gets a number of nodes, and fewer in a long game.
    SearchLimits perMove{};
    /// Called after each move, with the review so far.
    std::function<void(const Review&)> onProgress = nullptr;
    /// Cancels by returning true. It is called several times a millisecond.
    std::function<bool()> shouldStop = nullptr;
};

}
