// Runs one piece of work on several threads, of which the caller's is the first.
#pragma once

#include <lib2048/detail/core/config.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// The cores that this process may run on.
inline int usableCores() {
#ifdef CPU_COUNT
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return static_cast<int>(std::thread::hardware_concurrency());
}

class ThreadTeam {
public:
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
    static constexpr int maxSize = 1;
#else
    static constexpr int maxSize = 1024;
#endif

    /// 0 or less means a thread for each usable core. There are never more threads than `jobs`, nor fewer than one.
    explicit ThreadTeam(int threads, std::uint64_t jobs = maxSize) {
        const auto wanted = static_cast<std::uint64_t>(threads > 0 ? threads : usableCores());
        size_ = static_cast<std::size_t>(std::clamp<std::uint64_t>((std::min)(wanted, jobs), 1, maxSize));
    }

    std::size_t size() const { return size_; }

    /// Asks the work to end early. Any thread may call these.
    void stop() { isStopping_.store(true, std::memory_order_relaxed); }
    bool isStopping() const { return isStopping_.load(std::memory_order_relaxed); }

    /// Calls `work(0)` on this thread, and `work(1)` and on, each on a new one. Then this thread calls `whileWaiting`
    /// every 10 ms until the others are done. The first exception stops the team, and comes out when all have ended.
    void run(const std::function<void(std::size_t)>& work, const std::function<void()>& whileWaiting = nullptr) {
        std::vector<std::thread> others;
        guarded([&] {
            for (std::size_t member = 1; member < size_; ++member)
                others.emplace_back([this, &work, member] {
                    guarded([&] { work(member); });
                    markDone();
                });
            work(0);
            while (whileWaiting && !waitsOut(others.size())) whileWaiting();
        });
        for (std::thread& thread : others) thread.join();
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    template <class Task>
    void guarded(Task task) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        try {
            task();
        } catch (...) {
            const std::scoped_lock lock{mutex_};
            if (!failure_) failure_ = std::current_exception();
            stop();
        }
#else
        task();
#endif
    }

    void markDone() {
        const std::scoped_lock lock{mutex_};
        ++doneCount_;
        done_.notify_one();
    }

    bool waitsOut(std::size_t threads) {
        std::unique_lock lock{mutex_};
        return done_.wait_for(lock, std::chrono::milliseconds{10}, [&] { return doneCount_ == threads; });
    }

    std::size_t size_;
    std::atomic<bool> isStopping_{false};

    std::mutex mutex_; // Guards the rest.
    std::condition_variable done_;
    std::size_t doneCount_ = 0;
    std::exception_ptr failure_;
};

}
