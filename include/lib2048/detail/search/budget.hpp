#pragma once

#include <lib2048/search_limits.hpp>

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace lib2048::inline v2::detail {

/// Counts the nodes of one piece of work and tells it when to stop.
class Budget {
public:
    explicit Budget(const SearchLimits& limits) : limits_{limits} {
        if (limits.time || limits.shouldStop) start_ = lastCheck_ = Clock::now();
    }

    bool canInterrupt() const { return limits_.time || limits_.nodes || limits_.shouldStop; }

    int depth() const {
        const int wanted = limits_.depth.value_or(limits_.time || limits_.nodes ? maxSearchDepth : defaultDepth);
        return std::clamp(wanted, 1, maxSearchDepth);
    }

    /// Counts nodes. False if the work must stop instead.
    bool spend(std::uint64_t nodes = 1) {
        if (nodes_ >= nextCheck_) poll();
        nodes_ += spent_ ? 0 : nodes;
        return !spent_;
    }

    bool spent() const { return spent_; }
    bool cancelled() const { return cancelled_; }
    std::uint64_t nodes() const { return nodes_; }

protected:
    using Clock = std::chrono::steady_clock;

    static constexpr int defaultDepth = 3;
    static constexpr std::chrono::microseconds checkInterval{25};
    static constexpr std::uint64_t longestStride = 1024;

    /// A node takes nanoseconds or milliseconds, by board and evaluator, so the stride between checks adapts.
    LIB2048_COLD void poll() {
        nextCheck_ = limits_.nodes.value_or(UINT64_MAX);
        spent_ = spent_ || nodes_ >= nextCheck_;
        if (spent_ || (!limits_.time && !limits_.shouldStop)) return;
        cancelled_ = limits_.shouldStop && limits_.shouldStop();
        const Clock::time_point now = Clock::now();
        // Written so that a time that is not a number has run out.
        const bool hasTime = !limits_.time || std::chrono::duration<double>{now - start_} < *limits_.time;
        spent_ = cancelled_ || !hasTime;
        stride_ = now - lastCheck_ > checkInterval ? stride_ - stride_ / 2 : (std::min)(2 * stride_, longestStride);
        lastCheck_ = now;
        nextCheck_ = (std::min)(nextCheck_, nodes_ + stride_);
    }

    const SearchLimits& limits_;
    Clock::time_point start_;
    Clock::time_point lastCheck_;
    std::uint64_t nodes_ = 0;
    std::uint64_t nextCheck_ = 0;
    std::uint64_t stride_ = 1;
    bool spent_ = false;
    bool cancelled_ = false;
};

}
