// The limits of saves and replays. Later releases may raise them.
#pragma once

#include <lib2048/version.hpp>

#include <cstddef>

namespace lib2048::inline v1 {

/// The longest save, replay or stored file.
inline constexpr std::size_t maxStoredBytes = std::size_t{64} << 20;

/// The most moves in a save or a replay.
inline constexpr std::size_t maxStoredMoves = 30'000'000;

}
