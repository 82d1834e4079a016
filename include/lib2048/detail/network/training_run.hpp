// Shares the moves of one call of `train` among threads.
#pragma once

#include <lib2048/detail/network/learner.hpp>
#include <lib2048/detail/threads/thread_team.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <type_traits>
#include <vector>

namespace lib2048::inline v2::detail::network {

/// A number of moves, of any type. As with a time, a negative one has been used up.
class MoveBudget {
public:
    template <class Number>
        requires std::is_arithmetic_v<Number>
    constexpr MoveBudget(Number moves) : moves_{moves > 0 ? UINT64_MAX : 0} {
        if (moves > 0 && static_cast<double>(moves) < 0x1p64) moves_ = static_cast<std::uint64_t>(moves);
    }

    constexpr operator std::uint64_t() const { return moves_; }

private:
    std::uint64_t moves_;
};

template <class Options>
std::uint64_t movesFor(const Options& options) {
    return options.moves.value_or(options.time ? UINT64_MAX : 100'000'000);
}

/// What the threads have done.
struct Totals {
    std::uint64_t moves = 0;
    Statistics games;
};

template <class Board>
class TrainingRun {
public:
    template <class MakeBoard>
    TrainingRun(Model& model, MakeBoard makeBoard, std::uint64_t seed, std::uint64_t moves, int threads)
        : model_{model}, team_{threads}, movesLeft_{moves} {
        // A network that goes on with the same seed gets new games all the same.
        const std::uint64_t series = gameSeed(seed, model.movesTrained);
        for (std::size_t thread = 0; thread < team_.size(); ++thread)
            learners_.emplace_back(model, makeBoard(), gameSeed(series, thread));
    }

    TrainingRun(const TrainingRun&) = delete;
    TrainingRun& operator=(const TrainingRun&) = delete;
    ~TrainingRun() {
        for (Learner<Board>& learner : learners_) learner.flush();
        model_.movesTrained = movesBefore_ + totals_.moves;
    }

    /// Trains until the moves are used up or `goesOn(totals)`, which the calling thread asks, is false.
    template <class GoesOn>
    Totals run(GoesOn goesOn) {
        team_.run([&](std::size_t thread) {
            do {
                if (thread == 0 && !goesOn(publish())) team_.stop();
            } while (!team_.isStopping() && playSlice(learners_[thread]));
        });
        return totals_;
    }

private:
    static constexpr std::uint64_t sliceMoves = 1024;

    Totals publish() {
        const std::scoped_lock lock{mutex_};
        model_.movesTrained = movesBefore_ + totals_.moves;
        return totals_;
    }

    bool playSlice(Learner<Board>& learner) {
        std::unique_lock lock{mutex_};
        const std::uint64_t moves = (std::min)(sliceMoves, movesLeft_);
        movesLeft_ -= moves;
        lock.unlock();
        const Statistics ended = learner.play(moves);
        lock.lock();
        totals_.moves += moves;
        totals_.games += ended;
        return moves > 0;
    }

    Model& model_;
    std::uint64_t movesBefore_ = model_.movesTrained;
    ThreadTeam team_;
    std::vector<Learner<Board>> learners_;

    std::mutex mutex_; // Guards the rest.
    std::uint64_t movesLeft_;
    Totals totals_;
};

/// Calls `use` with a function that makes the quickest kind of board for the game.
template <class Use>
Totals withBoardsOf(const GameVariant& variant, const std::optional<Rules>& rules, Use use) {
    const std::optional<Rules>& ownRules = Access::data(variant).classicRules;
    LIB2048_REQUIRE(ownRules || !rules, "the network's variant has its own rules");
    if (!ownRules) {
        VariantOptions endless = variant.options();
        endless.moveLimit.reset();
        // A variant for each thread, or they would all count references to one.
        return use([&] { return VariantBoard<>{*GameVariant::create(endless), 0}; });
    }
    const Rules played = rules.value_or(*ownRules);
    if (variant.rows() == 4 && variant.columns() == 4) return use([&] { return Board<4>{0, played}; });
    return use([&] { return *DynamicBoard<>::create(variant.rows(), variant.columns(), 0, played); });
}

}
