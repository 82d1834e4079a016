// Shares the moves of one call of `train` among threads, of which the caller's is the first.
#pragma once

#include <lib2048/detail/network/learner.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <thread>
#include <vector>

namespace lib2048::inline v2::detail::network {

/// What the threads have done.
struct Totals {
    std::uint64_t moves = 0;
    Statistics games;
};

template <class Shape>
class TrainingRun {
public:
    /// Takes all the memory that the threads need, so that nothing in them can throw.
    TrainingRun(Model& model, Shape shape, const Rules& rules, std::uint64_t seed, std::uint64_t moves, int threads)
        : model_{model}, movesLeft_{moves} {
        const unsigned wanted = threads > 0 ? static_cast<unsigned>(threads) : std::thread::hardware_concurrency();
        model.startLearning();
        // A network that goes on with the same seed gets new games all the same.
        const std::uint64_t series = gameSeed(seed, model.movesTrained);
        for (unsigned thread = 0; thread < std::clamp(wanted, 1U, 1024U); ++thread)
            learners_.emplace_back(model, shape, rules, gameSeed(series, thread));
    }

    TrainingRun(const TrainingRun&) = delete;
    TrainingRun& operator=(const TrainingRun&) = delete;
    ~TrainingRun() { stop(); }

    /// Trains until the moves are used up or `goesOn(totals)`, which the calling thread asks, is false.
    template <class GoesOn>
    Totals run(GoesOn goesOn) {
        for (std::size_t thread = 1; thread < learners_.size(); ++thread)
            threads_.emplace_back([this, thread] {
                while (playSlice(learners_[thread])) {
                }
            });
        while (goesOn(totals()) && playSlice(learners_[0])) model_.movesTrained = movesBefore_ + totals().moves;
        stop();
        return totals_;
    }

private:
    static constexpr std::uint64_t sliceMoves = 1024;

    Totals totals() {
        const std::scoped_lock lock{mutex_};
        return totals_;
    }

    bool playSlice(Learner<Shape>& learner) {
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

    void stop() {
        {
            const std::scoped_lock lock{mutex_};
            movesLeft_ = 0;
        }
        for (std::thread& thread : threads_) thread.join();
        threads_.clear();
        for (Learner<Shape>& learner : learners_) learner.flush();
        model_.movesTrained = movesBefore_ + totals_.moves;
    }

    Model& model_;
    std::uint64_t movesBefore_ = model_.movesTrained;
    std::vector<Learner<Shape>> learners_;
    std::vector<std::thread> threads_;

    std::mutex mutex_; // Guards the rest.
    std::uint64_t movesLeft_;
    Totals totals_;
};

}
