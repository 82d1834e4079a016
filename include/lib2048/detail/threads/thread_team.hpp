// Runs one piece of work on several threads, of which the caller's is the first.
#pragma once

#include <lib2048/detail/core/config.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <future>
#include <memory>
#include <thread>
#include <tuple>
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
        std::vector<std::future<void>> others(size_ - 1); // Each waits for its thread when it goes.
        stopIfThrows([&] {
            for (std::size_t member = 1; member < size_; ++member)
                others[member - 1] =
                    std::async(std::launch::async, [&, member] { stopIfThrows([&] { work(member); }); });
            work(0);
            for (std::future<void>& other : others) {
                while (other.wait_for(std::chrono::milliseconds{10}) != std::future_status::ready) whileWaiting();
                other.get();
            }
        });
    }

private:
    void stopIfThrows(const std::function<void()>& task) {
        std::unique_ptr<ThreadTeam, void (*)(ThreadTeam*)> stopper{this, [](ThreadTeam* team) { team->stop(); }};
        task();
        std::ignore = stopper.release();
    }

    std::size_t size_;
    std::atomic<bool> isStopping_{false};
};

}
