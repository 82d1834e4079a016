// The limits of saves and replays. Later releases may raise them.
#pragma once

#include <lib2048/detail/core/config.hpp>

#include <cstddef>

namespace lib2048::inline v2 {

/// The longest save, replay or stored file.
inline constexpr std::size_t maxStoredBytes = std::size_t{64} << 20;

/// The most moves in a save or a replay. An edit counts as one.
inline constexpr std::size_t maxStoredMoves = 30'000'000;

/// The most operations in one `TileEdit`.
inline constexpr std::size_t maxEditOperations = 1024;

/// The longest user data of a game.
inline constexpr std::size_t maxUserDataBytes = std::size_t{64} << 10;

}
