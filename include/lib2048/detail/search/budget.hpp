#pragma once

#include <lib2048/detail/core/config.hpp>
#include <lib2048/search_limits.hpp>

#include <chrono>
#include <cstdint>

namespace lib2048::inline v2::detail {

/// Counts the nodes of one search and tells it when to stop.
class Budget {
public:
    explicit Budget(const SearchLimits& limits) : limits_{limits} {
        if (!canInterrupt()) return;
        start_ = lastCheck_ = Clock::now();
        nextCheck_ = 0;
    }

    bool canInterrupt() const { return limits_.time || limits_.shouldStop; }

    int depth() const {
        const int wanted = limits_.depth.value_or(canInterrupt() ? maxSearchDepth : defaultDepth);
        if (wanted < 1) return 1;
        return wanted < maxSearchDepth ? wanted : maxSearchDepth;
    }

    /// Counts a node. False if the search must stop instead.
    bool spend() {
        if (nodes_ >= nextCheck_) poll();
        nodes_ += spent_ ? 0 : 1;
        return !spent_;
    }

    bool spent() const { return spent_; }
    bool cancelled() const { return cancelled_; }
    std::uint64_t nodes() const { return nodes_; }

private:
    using Clock = std::chrono::steady_clock;

    static constexpr int defaultDepth = 3;
    static constexpr std::chrono::microseconds checkInterval{25};
    static constexpr std::uint64_t longestStride = 1024;

    /// A node takes nanoseconds or milliseconds, by board and evaluator, so the stride between checks adapts.
    LIB2048_COLD void poll() {
        if (spent_) return;
        cancelled_ = limits_.shouldStop && limits_.shouldStop();
        const Clock::time_point now = Clock::now();
        // Written so that a time that is not a number has run out.
        const bool hasTime = !limits_.time || std::chrono::duration<double>{now - start_} < *limits_.time;
        spent_ = cancelled_ || !hasTime;
        if (now - lastCheck_ > checkInterval) {
            stride_ -= stride_ / 2;
        } else if (stride_ < longestStride) {
            stride_ *= 2;
        }
        lastCheck_ = now;
        nextCheck_ = nodes_ + stride_;
    }

    const SearchLimits& limits_;
    Clock::time_point start_;
    Clock::time_point lastCheck_;
    std::uint64_t nodes_ = 0;
    std::uint64_t nextCheck_ = ~std::uint64_t{0};
    std::uint64_t stride_ = 1;
    bool spent_ = false;
    bool cancelled_ = false;
};

}
