#pragma once

#include <lib2048/detail/core/config.hpp>

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

namespace lib2048::inline v2 {

/// No search looks further ahead than this many of the player's moves.
inline constexpr int maxSearchDepth = 64;

/// When a search ends: at the first limit that it meets. With no depth, time or nodes it has a default limit, which for
/// `Expectimax` is depth 3. It always finishes depth 1, so that it has a move to give.
struct SearchLimits {
    /// How many of the player's own moves to look ahead, the first included.
    std::optional<int> depth = std::nullopt;
    /// How long to think, in any unit: `{.time = 50ms}`.
    std::optional<std::chrono::duration<double>> time = std::nullopt;
    /// Cancels the search by returning true. The searching thread calls it several times a millisecond, so it may
    /// check for a key, or read an atomic flag that another thread sets.
    std::function<bool()> shouldStop = nullptr;
    /// How many positions may have their moves tried. Unlike a time, it gives the same result on every run.
    std::optional<std::uint64_t> nodes = std::nullopt;
};

}
