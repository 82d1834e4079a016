// Shares the games of a simulation among threads, and gathers their statistics.
#pragma once

#include <lib2048/random.hpp>
#include <lib2048/simulation_options.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace lib2048::inline v1::detail::inline LIB2048_ISA {

class Crew {
public:
    /// One thread's link to the crew.
    class Hand {
    public:
        explicit Hand(Crew& crew) : crew_{crew} {}

        /// The seed of a game that no one has played, while any are left.
        std::optional<std::uint64_t> nextSeed() {
            if (next_ == end_ && !claim()) return std::nullopt;
            return gameSeed(crew_.options_.seed, crew_.options_.firstGame + next_++);
        }

        void addGame(std::uint64_t score, std::uint64_t moves, Tile largest, Ending ending) {
            Recorder::addGame(ended_, score, moves, largest, ending);
        }

        /// Makes the games that have ended visible to progress reports.
        void handIn() {
            const std::lock_guard lock{crew_.mutex_};
            crew_.total_ += ended_;
            ended_ = {};
        }

        bool isCancelled() const { return crew_.isCancelled_.load(std::memory_order_relaxed); }

        /// How many games a thread may play at once and leave work for the others.
        std::uint64_t fairShare() const { return crew_.options_.games / crew_.threadCount_ + 1; }

    private:
        bool claim() {
            const std::uint64_t games = crew_.options_.games;
            next_ = crew_.claimed_.load(std::memory_order_relaxed);
            do {
                // Large portions keep the threads off this counter; small ones at the end let them finish together.
                const std::uint64_t portion =
                    std::clamp<std::uint64_t>((games - next_) / crew_.threadCount_ / 256, 1, 1024);
                end_ = next_ == games ? games : next_ + portion;
            } while (!crew_.claimed_.compare_exchange_weak(next_, end_, std::memory_order_relaxed));
            return next_ != end_;
        }

        Crew& crew_;
        std::uint64_t next_ = 0;
        std::uint64_t end_ = 0;
        Statistics ended_;
    };

    using Work = std::function<void(Hand&)>;

    /// Calls `work` on each thread. What it or a callback throws comes out here, after all threads have stopped.
    static Statistics run(const SimulationOptions& options, const Work& work) {
        Crew crew{options};
        if (crew.threadCount_ == 1 && !options.onProgress && !options.shouldStop) {
            crew.serve(work);
        } else {
            for (std::uint64_t started = 0; started < crew.threadCount_; ++started)
                crew.threads_.emplace_back([&] { crew.serve(work); });
            crew.supervise();
        }
        if (crew.failure_) std::rethrow_exception(crew.failure_);
        if (options.onProgress) options.onProgress(crew.total_);
        return crew.total_;
    }

    ~Crew() {
        isCancelled_ = true;
        for (std::thread& thread : threads_) thread.join();
    }

private:
    explicit Crew(const SimulationOptions& options) : options_{options}, threadCount_{threadsFor(options)} {}

    static std::uint64_t threadsFor(const SimulationOptions& options) {
        const unsigned wanted =
            options.threads > 0 ? static_cast<unsigned>(options.threads) : std::thread::hardware_concurrency();
        return std::clamp<std::uint64_t>((std::min<std::uint64_t>)(wanted, options.games), 1, 1024);
    }

    void serve(const Work& work) {
        Hand hand{*this};
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        try {
            work(hand);
        } catch (...) {
            const std::lock_guard lock{mutex_};
            failure_ = std::current_exception();
            isCancelled_ = true;
        }
#else
        work(hand);
#endif
        hand.handIn();
        const std::lock_guard lock{mutex_};
        ++doneCount_;
        done_.notify_one();
    }

    void supervise() {
        for (unsigned tick = 1;; ++tick) {
            if (options_.shouldStop && !isCancelled_ && options_.shouldStop()) isCancelled_ = true;
            std::unique_lock lock{mutex_};
            if (done_.wait_for(lock, std::chrono::milliseconds{10}, [&] { return doneCount_ == threadCount_; })) return;
            const Statistics soFar = total_;
            lock.unlock();
            if (options_.onProgress && tick % 10 == 0) options_.onProgress(soFar);
        }
    }

    const SimulationOptions& options_;
    const std::uint64_t threadCount_;
    std::vector<std::thread> threads_;
    std::atomic<std::uint64_t> claimed_{0};
    std::atomic<bool> isCancelled_{false};

    std::mutex mutex_; // Guards the rest.
    std::condition_variable done_;
    std::uint64_t doneCount_ = 0;
    Statistics total_;
    std::exception_ptr failure_;
};

}
