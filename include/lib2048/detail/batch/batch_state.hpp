// All that a batch keeps. Its bytes mean the same under all compiler flags.
#pragma once

#include <lib2048/batch_options.hpp>
#include <lib2048/detail/batch/aligned_bytes.hpp>
#include <lib2048/detail/batch/dispatch.hpp>

#include <cstddef>
#include <cstdint>
#include <new>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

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
/// 1 for a game that has finished and has not been restarted. Its steps are the final ones.
inline constexpr Field<std::uint8_t> waiting{startBytes.end()};
inline constexpr Field<Allowance> allowances{waiting.end()};

// What the last step did.
inline constexpr Field<std::uint64_t> points{allowances.end()};
inline constexpr Field<std::uint8_t> moved{points.end()};
inline constexpr Field<std::uint8_t> finished{moved.end()};
inline constexpr Field<std::uint8_t> truncated{finished.end()};
inline constexpr Field<std::uint8_t> spawnedCells{truncated.end()};
inline constexpr Field<std::uint8_t> spawnedRanks{spawnedCells.end()};

// The game that last finished.
inline constexpr Field<std::uint64_t> finalScores{spawnedRanks.end()};
inline constexpr Field<std::uint64_t> finalSteps{finalScores.end()};
inline constexpr Field<std::uint8_t> finalMaxRanks{finalSteps.end()};

/// The cells of the games, as `Games` has them, and after those the final ones, as [game][cell].
inline constexpr Field<std::uint8_t> cells{finalMaxRanks.end()};

}

/// The head of a batch's memory. Its `Routes`, if it has any, and then the arrays follow it.
struct alignas(64) BatchState {
    Rules rules{}; ///< Of a classic batch.
    LaneRules lane{};
    BatchOptions options{};
    std::size_t games = 0;
    std::size_t lanes = 0;      ///< The length of each array.
    std::size_t routeBytes = 0; ///< 0 without routes.
    int width = 0;              ///< Of the kernel's vectors.
    std::uint64_t clock = 0;    ///< Counts the steps.

    std::byte* tail() const { return reinterpret_cast<std::byte*>(const_cast<BatchState*>(this + 1)); }

    template <class T, std::size_t BytesPerGame>
    T* operator[](Field<T, BytesPerGame> array) const {
        return reinterpret_cast<T*>(tail() + routeBytes + array.start * lanes);
    }

    template <class Shape>
    Games<Shape> gamesOf(Shape shape) const {
        return {shape, games, (*this)[field::cells], (*this)[field::generators], (*this)[field::legalMoves]};
    }

    /// Calls `use` with the games, in the shape that their kernel takes.
    template <class Shape, class Use>
    auto withGames(Shape shape, Use use) const {
        if constexpr (Shape::isFixed)
            return use(gamesOf(shape));
        else if (routeBytes == 0)
            return use(gamesOf(FixedShape<4, 4>{}));
        else
            return use(gamesOf(RoutedShape{shape, reinterpret_cast<const Routes*>(tail())}));
    }
};

/// What a batch shows after it was moved from.
inline constexpr BatchState noGames{};

inline const BatchState& stateIn(const AlignedBytes& memory) {
    return memory.isMovedFrom() ? noGames : *static_cast<const BatchState*>(memory.data());
}

template <class Layout>
const auto& rulesOf(const Layout& layout, const BatchState& state) {
    if constexpr (IsVariant<Layout>)
        return layout;
    else
        return state.rules;
}

template <class Layout>
Result<Layout> classicLayout(int rows, int columns, const Rules& rules) {
    if constexpr (IsVariant<Layout>)
        return Layout::classic(rows, columns, rules);
    else
        return Layout::create(rows, columns);
}

/// The members of a batch.
template <class Layout>
struct NewBatch {
    AlignedBytes memory;
    Layout layout;
};

/// A batch whose arrays are zero. If the memory is not there, it fails as `new` does.
template <class Layout>
Result<NewBatch<Layout>> allocateBatch(const Layout& layout, const Rules& rules, std::uint64_t games,
                                       const BatchOptions& options) {
    const std::size_t routeBytes = needsRoutes(layout) ? (sizeof(Routes) + 63) / 64 * 64 : 0;
    const std::size_t headBytes = sizeof(BatchState) + routeBytes;
    const std::size_t bytesPerGame = field::cells.start + 2 * toSize(cellCount(layout));
    if (games > (std::size_t{PTRDIFF_MAX} - headBytes) / bytesPerGame - 3 * blockLanes)
        return Error{ErrorCode::tooLarge, "no memory can hold a batch of ", games, " games"};
    const auto count = static_cast<std::size_t>(games);
    // An odd number of blocks. With 4096 lanes, a game's entries in all the arrays would compete for one cache set.
    const std::size_t lanes = (blocksFor(count) | 1) * blockLanes;
    NewBatch<Layout> batch{AlignedBytes{headBytes + lanes * bytesPerGame}, layout};
    const auto* const state = new (batch.memory.data())
        BatchState{rules, laneRulesOf(layout, rules), options, count, lanes, routeBytes, lockstepWidth()};
    if constexpr (!decltype(laneShapeOf(layout))::isFixed)
        if (routeBytes != 0) findRoutes(*new (state->tail()) Routes{}, layout);
    return batch;
}

}
