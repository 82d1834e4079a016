// Writes games into a learner's buffers, one game after another.
#pragma once

#include <lib2048/detail/batch/dispatch.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <limits>
#include <type_traits>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// The start of a vector, array or span of numbers.
template <class Buffer>
auto* numbersIn(Buffer& buffer) {
    using Number = std::remove_reference_t<decltype(*std::data(buffer))>;
    static_assert(std::is_arithmetic_v<Number> && !std::is_const_v<Number>, "a buffer holds writable numbers");
    return std::data(buffer);
}

inline Result<void> checkBuffer(const char* name, std::size_t numbers, std::size_t games, int numbersPerGame) {
    const std::uint64_t needed = std::uint64_t{games} * toSize(numbersPerGame);
    if (numbers == needed) return {};
    return Error{ErrorCode::invalidArgument, name, " holds ", numbers, " numbers, but needs exactly ", needed};
}

/// Calls `use(game, exponents)` for each game in order, with its cells row by row.
template <class Shape, class Use>
void forEachGame(int width, Games<Shape> games, Use use) {
    alignas(64) std::uint8_t exponents[maxBlockCells<Shape> + 15 * blockLanes];
    const std::size_t stride = paddedCells(games.shape);
    for (std::size_t first = 0; first < games.count; first += blockLanes) {
        const Games<Shape> block = games.part(first, blockLanes);
        runLockstep(width, block, GameByGame{exponents, stride});
        for (std::size_t lane = 0; lane < block.count; ++lane) use(first + lane, exponents + lane * stride);
    }
}

/// Each game's cells start `stride` numbers after those of the game before.
template <class Shape, class Number>
void copyExponents(int width, Games<Shape> games, Number* out, std::size_t stride) {
    constexpr bool areBytes = sizeof(Number) == 1 && !std::is_same_v<Number, bool>;
    // Where the kernel's form is the one that is wanted, it writes the whole blocks itself.
    if (areBytes && cellCount(games.shape) % 16 == 0) {
        const std::size_t whole = games.count - games.count % blockLanes;
        runLockstep(width, games.part(0, whole), GameByGame{reinterpret_cast<std::uint8_t*>(out), stride});
        if (whole == games.count) return;
        games = games.part(whole, blockLanes);
        out += whole * stride;
    }
    forEachGame(width, games, [=](std::size_t game, const std::uint8_t* exponents) {
        const std::size_t count = toSize(cellCount(games.shape));
        // A fixed length is far quicker. What is too much, the next four games at most overwrite.
        if (areBytes && (count == 16 || (count < 16 && count == stride && game + 4 < games.count)))
            std::memcpy(out + game * stride, exponents, 16);
        else if (areBytes)
            std::memcpy(out + game * stride, exponents, count);
        else
            for (std::size_t cell = 0; cell < count; ++cell)
                out[game * stride + cell] = static_cast<Number>(exponents[cell]);
    });
}

template <class Shape, class Buffer>
Result<void> writeExponents(Shape shape, const BatchState& state, Buffer& buffer) {
    const Result<void> fits = checkBuffer("the buffer", std::size(buffer), state.games, cellCount(shape));
    if (!fits) return fits;
    state.withGames(
        shape, [&](auto games) { copyExponents(state.width, games, numbersIn(buffer), toSize(cellCount(shape))); });
    return {};
}

enum class Planes : std::uint8_t { first, last };

inline constexpr std::size_t maxPlanes = Tile::maxExponent + 1;

/// For games of up to 16 cells, whose observations fill one of the kernel's vectors or more.
template <Planes Order, class Shape>
void spreadOneHot(int width, Games<Shape> games, std::size_t depth, std::uint8_t* out) {
    const std::size_t count = toSize(cellCount(games.shape));
    alignas(64) std::uint8_t cellOfByte[16 * maxPlanes];
    alignas(64) std::uint8_t planeOfByte[16 * maxPlanes];
    for (std::size_t cell = 0; cell < count; ++cell)
        for (std::size_t plane = 0; plane < depth; ++plane) {
            const std::size_t byte = Order == Planes::first ? plane * count + cell : cell * depth + plane;
            cellOfByte[byte] = static_cast<std::uint8_t>(cell);
            planeOfByte[byte] = static_cast<std::uint8_t>(plane);
        }
    runLockstep(width, games, OneHot{cellOfByte, planeOfByte, count * depth, out});
}

template <Planes Order, class Shape, class Buffer>
Result<void> writeOneHot(Shape shape, const BatchState& state, Buffer& buffer, int planes) {
    if (planes < 2 || toSize(planes) > maxPlanes)
        return Error{ErrorCode::invalidArgument, "an observation has 2 to 49 planes, not ", planes};
    const Result<void> fits = checkBuffer("the buffer", std::size(buffer), state.games, planes * cellCount(shape));
    if (!fits) return fits;
    state.withGames(shape, [&, out = numbersIn(buffer), depth = toSize(planes)](auto games) {
        // The vectors of 16 bytes may have no quick `lookup`.
        if constexpr (sizeof *out == 1)
            if (const std::size_t count = toSize(cellCount(games.shape));
                state.width > 16 && count <= 16 && count * depth >= toSize(state.width))
                return spreadOneHot<Order>(state.width, games, depth, reinterpret_cast<std::uint8_t*>(out));
        forEachGame(state.width, games, [=](std::size_t game, const std::uint8_t* exponents) {
            const std::size_t count = toSize(cellCount(games.shape));
            auto* const observation = out + game * depth * count;
            std::memset(observation, 0, depth * count * sizeof *out);
            for (std::size_t cell = 0; cell < count; ++cell) {
                const std::size_t plane = exponents[cell] < depth ? exponents[cell] : depth - 1;
                observation[Order == Planes::first ? plane * count + cell : cell * depth + plane] = 1;
            }
        });
    });
    return {};
}

template <class Buffer>
Result<void> writeLegalMask(const BatchState& state, Buffer& buffer) {
    const std::size_t games = state.games;
    if (const Result<void> fits = checkBuffer("the buffer", std::size(buffer), games, 4); !fits) return fits;
    auto* const out = numbersIn(buffer);
    using Number = std::remove_reference_t<decltype(*out)>;
    Number masks[16][4];
    for (unsigned bits = 0; bits < 16; ++bits)
        for (unsigned direction = 0; direction < 4; ++direction)
            masks[bits][direction] = static_cast<Number>(bits >> direction & 1);
    const DirectionSet* const legalMoves = state[field::legalMoves];
    for (std::size_t game = 0; game < games; ++game)
        std::memcpy(out + game * 4, masks[legalMoves[game].bits()], sizeof masks[0]);
    return {};
}

template <class Shape, class Buffer>
Result<void> writeStandings(Shape shape, const BatchState& state, Buffer scores, Buffer maxTiles) {
    Result<void> fits = checkBuffer("the buffer of scores", scores.size(), state.games, 1);
    if (fits) fits = checkBuffer("the buffer of tiles", maxTiles.size(), state.games, 1);
    if (!fits) return fits;
    const std::uint64_t* const given = state[field::givenScores];
    const std::uint64_t* const sums = state[field::pointSums];
    // `saturatingAdd` in a form for vectors: a sum of points is below 2^63, so only a carry clears the highest bit.
    for (std::size_t game = 0, games = state.games; game < games; ++game) {
        const std::uint64_t score = given[game] + sums[game];
        scores[game] = score | (0 - ((given[game] & ~score) >> 63));
    }
    state.withGames(
        shape, [&](auto games) { runLockstep(state.width, games, LargestTiles{state.lane.tiles, maxTiles.data()}); });
    return {};
}

/// Floating-point numbers round. Whole ones must hold the points exactly.
template <class Number>
constexpr bool holdsPoints(std::uint64_t points) {
    constexpr int digits = std::numeric_limits<Number>::digits;
    return !std::is_integral_v<Number> || points <= lowBits(digits);
}

template <class Shape, class Exponent, class Points>
Result<void> copyAfterstates(int width, Games<Shape> games, Exponent* exponentsOut, Points* pointsOut) {
    const std::size_t count = toSize(cellCount(games.shape));
    alignas(64) std::uint8_t cells[maxBlockCells<Shape>];
    alignas(64) std::uint64_t points[4][blockLanes];
    for (std::size_t first = 0; first < games.count; first += blockLanes) {
        const Games<Shape> block = games.part(first, blockLanes);
        Games<Shape> slid = block;
        slid.cells = cells;
        for (std::size_t direction = 0; direction < 4; ++direction) {
            runLockstep(width, block, Afterstates{static_cast<Direction>(direction), cells, points[direction]});
            copyExponents(width, slid, exponentsOut + (first * 4 + direction) * count, 4 * count);
        }
        for (std::size_t lane = 0; lane < block.count; ++lane) {
            if (!holdsPoints<Points>(points[0][lane] | points[1][lane] | points[2][lane] | points[3][lane]))
                return Error{ErrorCode::invalidArgument, "a move of game ", first + lane,
                             " scores more than the buffer's type of number holds"};
            LIB2048_UNROLL
            for (std::size_t direction = 0; direction < 4; ++direction)
                pointsOut[(first + lane) * 4 + direction] = static_cast<Points>(points[direction][lane]);
        }
    }
    return {};
}

template <class Shape, class ExponentBuffer, class PointBuffer>
Result<void> writeAfterstates(Shape shape, const BatchState& state, ExponentBuffer& exponents, PointBuffer& points) {
    Result<void> fits = checkBuffer("the buffer of exponents", std::size(exponents), state.games, 4 * cellCount(shape));
    if (fits) fits = checkBuffer("the buffer of points", std::size(points), state.games, 4);
    if (!fits) return fits;
    return state.withGames(shape, [&](auto games) {
        return copyAfterstates(state.width, games, numbersIn(exponents), numbersIn(points));
    });
}

}
