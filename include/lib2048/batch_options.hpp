#pragma once

#include <lib2048/detail/core/config.hpp>

#include <cstdint>

namespace lib2048::inline v2 {

/// What follows the step in which a game finishes.
enum class AutoRestart : std::uint8_t {
    sameStep, ///< The new game is already there.
    nextStep, ///< The last position stays. The next step ignores the action, restarts, and reports nothing.
    never,    ///< The game ignores actions, and reports nothing, until the caller restarts it.
};

struct BatchOptions {
    AutoRestart autoRestart = AutoRestart::sameStep;
    /// A game is truncated after this many steps, illegal actions included. 0 means no limit.
    std::uint64_t maxSteps = 0;
    /// A game also ends when it has the target tile.
    bool endAtTarget = false;
    /// The number of this batch's first game, for splitting a larger batch over threads or machines.
    std::uint64_t firstGame = 0;
};

}
