#pragma once

#include <lib2048/detail/core/config.hpp>

#include <cstdint>

namespace lib2048::inline v2 {

/// What the solver or the coach plays for, and so what its values mean.
enum class Goal : std::uint8_t {
    target, ///< The chance to make the target tile with the moves that are left.
    points, ///< The points to expect from here until the game is over.
};

}
