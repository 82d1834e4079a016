// The jobs that the lockstep kernel does to a group of games. It is built for each vector layer, and the widest runs.
#pragma once

#include <lib2048/detail/batch/batch_state.hpp>
#include <lib2048/detail/simd/avx2.hpp>
#include <lib2048/detail/simd/avx512.hpp>
#include <lib2048/detail/simd/base.hpp>

#include <atomic>

namespace lib2048::inline v2::detail {

/// For tests and benchmarks: batches and simulations that start from now on use vectors of at most this many bytes.
inline std::atomic<int> lockstepWidthCap{64};

inline namespace LIB2048_ISA {

/// What a `ChosenTurn` gives.
struct TurnOutcome {
    LaneSet ended;
    LaneSet waiting;
    LaneSet due; ///< The games whose start byte is the turn's `dueByte`.
};

/// Plays each game's action.
struct ChosenTurn {
    const BatchState& state;
    std::size_t first;
    const Direction* actions;

    // Worked out once: to the compiler, each byte that the kernel stores might change the state.
    bool endsAtTarget = state.options.endAtTarget;
    /// If not, their tiles are left in any state.
    bool keepsEndedGames = state.options.autoRestart == AutoRestart::never || state.lane.allowance.moves;
    std::uint8_t dueByte = static_cast<std::uint8_t>(state.clock - state.options.maxSteps);
    const std::uint8_t* waiting = state[field::waiting] + first;
    const std::uint8_t* startBytes = state[field::startBytes] + first;
    std::uint8_t* moved = state[field::moved] + first;
    std::uint64_t* points = state[field::points] + first;
    std::uint64_t* pointSums = state[field::pointSums] + first;
};

/// Plays a random legal move in each game. It gives the `LaneSet` of the games that are over.
template <int MaxExponent>
struct RandomTurn {
    const LaneRules& rules;
    std::uint64_t* scores; ///< Kept only for a `RoutedShape`. Any other must have classic spawns.
};

/// Does what `Board::restart` does to the tiles and the generator.
struct Opening {
    const LaneRules& rules;
};

/// Slides the games of one block into other memory.
struct Afterstates {
    Direction direction;
    std::uint8_t* cells; ///< [cell][lane]
    std::uint64_t* points;
};

/// Writes the games `stride` bytes apart, each with its cells filled up to a multiple of 16.
struct GameByGame {
    std::uint8_t* out;
    std::size_t stride;
};

/// Writes the number on each game's largest tile. It leaves out the spare lanes.
struct LargestTiles {
    const Tile* tiles; ///< By rank.
    std::uint64_t* out;
};

template <class Shape>
LIB2048_INLINE constexpr std::size_t paddedCells(const Shape& shape) {
    return toSize(cellCount(shape) + 15) / 16 * 16;
}

/// Writes observations of ones and zeros, for up to 16 cells. Each byte says whether its cell marks its plane.
struct OneHot {
    const std::uint8_t* cellOfByte;
    const std::uint8_t* planeOfByte;
    std::size_t bytesPerGame;
    std::uint8_t* out;
};

// NOLINTBEGIN(readability-duplicate-include)
namespace base {
#include <lib2048/detail/batch/lockstep.inl>
}

#ifdef LIB2048_SIMD_DISPATCH
namespace avx2 {
LIB2048_BEGIN_AVX2
#include <lib2048/detail/kernel/lanes.inl>
#include <lib2048/detail/kernel/transpose.inl>

#include <lib2048/detail/batch/lockstep.inl>
LIB2048_END_TARGET
}

namespace avx512 {
LIB2048_BEGIN_AVX512
#include <lib2048/detail/kernel/lanes.inl>
#include <lib2048/detail/kernel/transpose.inl>

#include <lib2048/detail/batch/lockstep.inl>
LIB2048_END_TARGET
}
#endif
// NOLINTEND(readability-duplicate-include)

/// The width of the vectors that a batch or simulation starting now would use.
inline int lockstepWidth() {
#ifdef LIB2048_SIMD_DISPATCH
    if (lockstepWidthCap >= avx512::width && avx512::isSupported()) return avx512::width;
    if (lockstepWidthCap >= avx2::width && avx2::isSupported()) return avx2::width;
#endif
    return base::width;
}

/// Does a job to at most a group of games, or one that only reads them to any number. The spare lanes of their last
/// vector take part too.
template <class Shape, class Job>
auto runLockstep([[maybe_unused]] int width, const Games<Shape>& games, const Job& job) {
#ifdef LIB2048_SIMD_DISPATCH
    if (width == avx512::width) return avx512::run(games, job);
    if (width == avx2::width) return avx2::run(games, job);
#endif
    return base::run(games, job);
}

}
}
