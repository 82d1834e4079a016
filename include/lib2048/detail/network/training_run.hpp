// One call of `train`: shares its moves and games among threads, and tells the caller's callbacks.
#pragma once

#include <lib2048/detail/network/learner.hpp>
#include <lib2048/detail/threads/thread_team.hpp>
#include <lib2048/training_options.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <utility>
#include <vector>

namespace lib2048::inline v2::detail::network {

inline std::uint64_t movesFor(const TrainingOptions& options) {
    return options.moves.value_or(options.time || options.games ? UINT64_MAX : 100'000'000);
}

class TrainingRun {
public:
    TrainingRun(Model& model, const TrainingOptions& options)
        : model_{model}, options_{options}, team_{options.threads}, movesLeft_{movesFor(options)},
          gamesLeft_{options.games.value_or(UINT64_MAX)} {}

    TrainingReport run() {
        const double rate = rateAfter(0, options_);
        LIB2048_REQUIRE(rate >= 0 && rate <= 1, "the rate of training is from 0 to 1");
        LIB2048_REQUIRE(options_.lambda >= 0 && options_.lambda <= 1, "the lambda of training is from 0 to 1");
        if (options_.coherence) model_.startCoherence();
        start_ = lastProgress_ = Clock::now();
        withBoards(model_.layout.variant, options_.rules, [&](auto makeBoard) { runThreads(makeBoard); });
        const TrainingReport report = reportSoFar();
        if (options_.onProgress) options_.onProgress(report);
        return report;
    }

private:
    using Clock = std::chrono::steady_clock;

    static constexpr std::uint64_t sliceLength = 1024;

    template <class MakeBoard>
    void runThreads(MakeBoard makeBoard) {
        TrainingState& state = model_.training;
        if (state.seed != options_.seed) state = {options_.seed};
        state.learners.resize((std::max)(state.learners.size(), team_.size()));
        // A callback may save the model's state, so the other threads leave it alone.
        std::vector<ParkedLearner> parked = state.learners;
        // A network that was loaded without its games gets new ones, whatever the seed.
        const std::uint64_t series = gameSeed(options_.seed, model_.movesTrained.get());
        team_.run([&](std::size_t thread) {
            Learner learner{model_, options_, makeBoard(), parked[thread], gameSeed(series, thread)};
            const auto onEnd = [&](const auto& board, std::uint64_t moves) { return add(board, moves); };
            for (std::uint64_t slice = 1; slice > 0;) {
                if (thread == 0) state.learners[0] = learner.parked();
                if (thread == 0 && !goesOn()) team_.stop();
                slice = takeSlice();
                count(learner.play(slice, onEnd));
            }
            parked[thread] = learner.parked();
        });
        state.learners = std::move(parked);
    }

    std::uint64_t takeSlice() {
        const std::scoped_lock lock{mutex_};
        const std::uint64_t slice = team_.isStopping() || gamesLeft_ == 0 ? 0 : (std::min)(sliceLength, movesLeft_);
        movesLeft_ -= slice;
        return slice;
    }

    void count(std::uint64_t moves) {
        const std::scoped_lock lock{mutex_};
        report_.moves_ += moves;
        model_.movesTrained.set(model_.movesTrained.get() + moves);
    }

    /// False once there are enough.
    template <class Board>
    bool add(const Board& board, std::uint64_t moves) {
        const std::scoped_lock lock{mutex_};
        if (gamesLeft_ == 0) return false;
        report_.games_.add(board, moves);
        if (options_.onGame) untold_.push_back({board.score(), moves, board.position().maxTile()});
        return --gamesLeft_ > 0;
    }

    /// First tells of the games that have ended.
    TrainingReport reportSoFar() {
        std::unique_lock lock{mutex_};
        const std::vector<TrainedGame> games = std::exchange(untold_, {});
        TrainingReport report = report_;
        lock.unlock();
        for (const TrainedGame& game : games) options_.onGame(game);
        report.time_ = Clock::now() - start_;
        report.cancelled_ = cancelled_;
        return report;
    }

    bool goesOn() {
        const TrainingReport report = reportSoFar();
        if (options_.onProgress && Clock::now() - lastProgress_ >= std::chrono::milliseconds{100}) {
            options_.onProgress(report);
            lastProgress_ = Clock::now();
        }
        cancelled_ = options_.shouldStop && options_.shouldStop();
        return !cancelled_ && (!options_.time || report.time() < *options_.time);
    }

    Model& model_;
    const TrainingOptions& options_;
    ThreadTeam team_;
    Clock::time_point start_;
    Clock::time_point lastProgress_;
    bool cancelled_ = false;

    std::mutex mutex_; ///< Guards the rest, and additions to the model's count of moves.
    std::uint64_t movesLeft_;
    std::uint64_t gamesLeft_;
    TrainingReport report_;
    std::vector<TrainedGame> untold_;
};

}
