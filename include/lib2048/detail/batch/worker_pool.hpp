// Shares the games of a simulation among threads, and gathers their statistics.
#pragma once

#include <lib2048/simulation_options.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

struct GameRange {
    std::uint64_t first;
    std::uint64_t count;
};

class WorkerPool {
public:
    /// One thread's view of the pool.
    class Worker {
    public:
        explicit Worker(WorkerPool& pool)
            : pool_{pool}, fairShare_{saturatingAdd(pool.options_.games / pool.threadCount_, 1)} {}

        /// Takes up to `wanted` games that no one has played. It gives none only if none are left.
        GameRange takeGames(std::uint64_t wanted) {
            if (next_ == end_) claimGames();
            const GameRange games{pool_.options_.firstGame + next_, (std::min)(wanted, end_ - next_)};
            next_ += games.count;
            return games;
        }

        void addGame(std::uint64_t score, std::uint64_t moves, Tile largest, Ending ending) {
            Recorder::addGame(ended_, score, moves, largest, ending);
        }

        /// Makes the games that have ended visible to progress reports.
        void publish() {
            const std::scoped_lock lock{pool_.mutex_};
            pool_.total_ += ended_;
            ended_ = {};
        }

        bool isCancelled() const { return pool_.isCancelled_.load(std::memory_order_relaxed); }

        /// How many games a thread may play at once and leave work for the others.
        std::uint64_t fairShare() const { return fairShare_; }

    private:
        void claimGames() {
            const std::uint64_t games = pool_.options_.games;
            next_ = pool_.claimed_.load(std::memory_order_relaxed);
            do {
                // Large portions keep the threads off this counter; small ones at the end let them finish together.
                const std::uint64_t portion =
                    std::clamp<std::uint64_t>((games - next_) / pool_.threadCount_ / 256, 1, 1024);
                end_ = next_ == games ? games : next_ + portion;
            } while (!pool_.claimed_.compare_exchange_weak(next_, end_, std::memory_order_relaxed));
        }

        WorkerPool& pool_;
        std::uint64_t fairShare_;
        std::uint64_t next_ = 0;
        std::uint64_t end_ = 0;
        Statistics ended_;
    };

    using Work = std::function<void(Worker&)>;

    /// Calls `work` on each thread. What it or a callback throws comes out here, after all threads have stopped.
    static Statistics run(const SimulationOptions& options, const Work& work) {
        WorkerPool pool{options};
        if (pool.threadCount_ == 1 && !options.onProgress && !options.shouldStop) {
            pool.runWorker(work);
        } else {
            for (std::uint64_t started = 0; started < pool.threadCount_; ++started)
                pool.threads_.emplace_back([&] { pool.runWorker(work); });
            pool.supervise();
        }
        if (pool.failure_) std::rethrow_exception(pool.failure_);
        if (options.onProgress) options.onProgress(pool.total_);
        return pool.total_;
    }

    ~WorkerPool() {
        isCancelled_ = true;
        for (std::thread& thread : threads_) thread.join();
    }

private:
    explicit WorkerPool(const SimulationOptions& options) : options_{options}, threadCount_{threadsFor(options)} {}

    static std::uint64_t threadsFor(const SimulationOptions& options) {
        const unsigned wanted =
            options.threads > 0 ? static_cast<unsigned>(options.threads) : std::thread::hardware_concurrency();
        return std::clamp<std::uint64_t>((std::min<std::uint64_t>)(wanted, options.games), 1, 1024);
    }

    void runWorker(const Work& work) {
        Worker worker{*this};
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        try {
            work(worker);
        } catch (...) {
            const std::scoped_lock lock{mutex_};
            failure_ = std::current_exception();
            isCancelled_ = true;
        }
#else
        work(worker);
#endif
        worker.publish();
        const std::scoped_lock lock{mutex_};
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
