// All that a batch keeps. Its bytes mean the same under all compiler flags.
#pragma once

#include <lib2048/batch_options.hpp>
#include <lib2048/detail/batch/lane_rules.hpp>

#include <cstddef>
#include <cstdint>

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

template <class Shape>
std::uint8_t* finalCellsOf(const Shape& shape, const BatchState& state, std::size_t game) {
    return state[field::cells] + (state.lanes + game) * toSize(cellCount(shape));
}

inline std::uint64_t scoreOf(const BatchState& state, std::size_t game) {
    return saturatingAdd(state[field::givenScores][game], state[field::pointSums][game]);
}

inline std::uint64_t stepsOf(const BatchState& state, std::size_t game) {
    if (state[field::waiting][game] != 0) return state[field::finalSteps][game];
    return state.clock - state[field::startTimes][game];
}

inline void setStartTime(const BatchState& state, std::size_t game, std::uint64_t time) {
    state[field::startTimes][game] = time;
    state[field::startBytes][game] = static_cast<std::uint8_t>(time);
}

/// Counts a game as beginning now, with this score.
inline void resetCounts(const BatchState& state, std::size_t game, std::uint64_t score = 0) {
    state[field::givenScores][game] = score;
    state[field::pointSums][game] = 0;
    state[field::waiting][game] = 0;
    state[field::allowances][game] = state.lane.allowance;
    setStartTime(state, game, state.clock);
}

}
