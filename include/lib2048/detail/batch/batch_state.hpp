// All that a batch keeps. It is the same type for every size of board, and under all compiler flags.
#pragma once

#include <lib2048/detail/batch/aligned_bytes.hpp>
#include <lib2048/detail/batch/batch_options.hpp>
#include <lib2048/detail/batch/dispatch.hpp>

#include <cstddef>
#include <cstdint>
#include <new>

namespace lib2048::inline v2::detail {

/// Names an array with an entry for each game. A batch's arrays follow one another.
template <class T, std::size_t BytesPerGame = sizeof(T)>
struct Field {
    std::size_t start; ///< The bytes that a game has in the arrays before this one.

    consteval std::size_t end() const { return start + BytesPerGame; }
};

namespace field {

// The games.
inline constexpr Field<GeneratorBlock, sizeof(GeneratorBlock) / blockLanes> generators{0};
inline constexpr Field<DirectionSet> legalMoves{generators.end()};
/// A score is the sum of these two. Only the given one can be near the limit, so the kernel needs no check.
inline constexpr Field<std::uint64_t> givenScores{legalMoves.end()};
inline constexpr Field<std::uint64_t> pointSums{givenScores.end()};
/// What the batch's clock showed when the game began.
inline constexpr Field<std::uint64_t> startTimes{pointSums.end()};
/// The lowest byte of that, in which the kernel can look for games to truncate a vector at a time.
inline constexpr Field<std::uint8_t> startBytes{startTimes.end()};
/// 1 for a game that has finished and has not been restarted. Its score and steps are the final ones.
inline constexpr Field<std::uint8_t> waiting{startBytes.end()};

// What the last step did.
inline constexpr Field<std::uint64_t> points{waiting.end()};
inline constexpr Field<std::uint8_t> moved{points.end()};
inline constexpr Field<std::uint8_t> finished{moved.end()};
inline constexpr Field<std::uint8_t> truncated{finished.end()};
inline constexpr Field<std::uint8_t> spawnedCells{truncated.end()};
inline constexpr Field<Tile> spawnedTiles{spawnedCells.end()};

// The game that last finished.
inline constexpr Field<std::uint64_t> finalScores{spawnedTiles.end()};
inline constexpr Field<std::uint64_t> finalSteps{finalScores.end()};
inline constexpr Field<Tile> finalMaxTiles{finalSteps.end()};

/// The cells of the games, as `Games` has them, and after those the final ones, as [game][cell].
inline constexpr Field<std::uint8_t> cells{finalMaxTiles.end()};

}

/// The head of a batch's memory. The arrays follow it.
struct alignas(64) BatchState {
    Rules rules{};
    BatchOptions options{};
    std::size_t games = 0;
    std::size_t lanes = 0;   ///< The length of each array.
    int width = 0;           ///< Of the kernel's vectors.
    std::uint64_t clock = 0; ///< Counts the steps.

    template <class T, std::size_t BytesPerGame>
    LIB2048_PER_ISA T* operator[](Field<T, BytesPerGame> array) const {
        auto* const arrays = reinterpret_cast<std::byte*>(const_cast<BatchState*>(this + 1));
        return reinterpret_cast<T*>(arrays + array.start * lanes);
    }
};

/// What a batch shows after it was moved from.
inline constexpr BatchState noGames{};

inline namespace LIB2048_ISA {

inline constexpr std::size_t maxBatchBytes = PTRDIFF_MAX - 1024;

constexpr std::size_t stateBytesPerGame(int cellCount) { return field::cells.start + 2 * toSize(cellCount); }

/// The most that the address space can hold.
constexpr std::uint64_t maxGames(int cellCount) {
    return maxBatchBytes / stateBytesPerGame(cellCount) - 2 * blockLanes;
}

/// A `BatchState` and its arrays, which are zero. Too many games fail as `new` does.
inline AlignedBytes allocateBatch(std::uint64_t games, int cellCount, const Rules& rules, const BatchOptions& options) {
    const auto count = static_cast<std::size_t>(games);
    // An odd number of blocks. With 4096 lanes, a game's entries in all the arrays would compete for one cache set.
    const std::size_t lanes = (blocksFor(count) | 1) * blockLanes;
    const bool fits = games <= maxGames(cellCount);
    AlignedBytes memory{fits ? sizeof(BatchState) + lanes * stateBytesPerGame(cellCount) : maxBatchBytes};
    new (memory.data()) BatchState{rules, options, count, lanes, lockstepWidth()};
    return memory;
}

}
}
