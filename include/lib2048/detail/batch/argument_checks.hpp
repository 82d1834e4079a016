// What a batch refuses, and the words that it says.
#pragma once

#include <lib2048/detail/batch/batch_state.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

template <class Count>
constexpr bool isNegative(Count count) {
    return std::is_signed_v<Count> && static_cast<std::int64_t>(count) < 0;
}

constexpr bool isRestartMode(AutoRestart mode) { return mode <= AutoRestart::never; }

template <class Count>
Result<void> checkNewBatch(Count games, int cellCount, const BatchOptions& options) {
    if (isNegative(games)) return Error{ErrorCode::invalidArgument, "a batch cannot have ", +games, " games"};
    if (static_cast<std::uint64_t>(games) > maxGames(cellCount))
        return Error{ErrorCode::tooLarge, "no memory can hold a batch of ", +games, " games"};
    if (!isRestartMode(options.autoRestart))
        return Error{ErrorCode::invalidArgument, "autoRestart is 0 to 2, not ", static_cast<int>(options.autoRestart)};
    return {};
}

inline Result<void> checkActions(const Direction* actions, std::size_t count, std::size_t games) {
    if (count != games) return Error{ErrorCode::invalidArgument, "there are ", count, " actions for ", games, " games"};
    // Eight at a time, up to the first that may be wrong. A direction has no bit outside 0x03, so 0x04 shows.
    std::size_t game = 0;
    for (std::uint64_t eight = 0; game + 8 <= games; game += 8) {
        std::memcpy(&eight, actions + game, 8);
        if ((eight & ~(3 * eachByte)) != 0) break;
    }
    for (; game < games; ++game) {
        const int action = static_cast<int>(actions[game]);
        if (!isDirection(actions[game]))
            return Error{ErrorCode::invalidArgument,   "the action for game ", game, " is ", action,
                         ", but directions are 0 to 3"};
    }
    return {};
}

inline Result<void> checkBuffer(const char* name, std::size_t numbers, std::size_t games, int numbersPerGame) {
    const std::uint64_t needed = std::uint64_t{games} * toSize(numbersPerGame);
    if (numbers == needed) return {};
    return Error{ErrorCode::invalidArgument, name, " holds ", numbers, " numbers, but needs exactly ", needed};
}

inline Result<void> checkOneHotBuffer(std::size_t numbers, std::size_t games, int cellCount, int planes) {
    if (planes < 2 || planes > Tile::maxExponent + 1)
        return Error{ErrorCode::invalidArgument, "an observation has 2 to 49 planes, not ", planes};
    return checkBuffer("the buffer", numbers, games, planes * cellCount);
}

template <class Shape, class Other>
Result<void> checkSameSize(Shape shape, const Other& other) {
    if (other.rows() == shape.rows() && other.columns() == shape.columns()) return {};
    return Error{ErrorCode::invalidSize, "the board is ", other.rows(), "x",
                 other.columns(),        ", not ",        shape.rows(), "x",
                 shape.columns()};
}

}
