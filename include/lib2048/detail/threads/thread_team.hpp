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
#if defined(__linux__) && defined(CPU_COUNT)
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
    /// every 10 ms until the others are done. An exception stops the team, and comes out when all have ended.
    void run(const std::function<void(std::size_t)>& work, const std::function<void()>& whileWaiting = [] {}) {
        // Not std::async, whose inline code the linker may take from a unit that was built for a newer processor.
        std::vector<Member> members(size_);
        std::mutex mutex;
        std::condition_variable oneEnded;
        std::size_t ended = 1;
        attempt(members[0], [&] {
            for (std::size_t number = 1; number < size_; ++number)
                members[number].thread = std::thread{[&, number] {
                    attempt(members[number], [&] { work(number); });
                    const std::scoped_lock lock{mutex};
                    ++ended;
                    oneEnded.notify_one();
                }};
            work(0);
            const auto haveEnded = [&] {
                std::unique_lock lock{mutex};
                return oneEnded.wait_for(lock, std::chrono::milliseconds{10}, [&] { return ended == size_; });
            };
            while (!haveEnded()) whileWaiting();
        });
        for (Member& member : members)
            if (member.thread.joinable()) member.thread.join();
        for (const Member& member : members)
            if (member.failure) std::rethrow_exception(member.failure);
    }

private:
    struct Member {
        std::thread thread;
        std::exception_ptr failure;
    };

    template <class Task>
    void attempt([[maybe_unused]] Member& member, const Task& task) {
#ifdef __cpp_exceptions
        try {
            task();
        } catch (...) {
            member.failure = std::current_exception();
            stop();
        }
#else
        task();
#endif
    }

    std::size_t size_;
    std::atomic<bool> isStopping_{false};
};

}
