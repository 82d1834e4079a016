// The loops that a step runs over all its games. Together they take about as long as the step itself.
#pragma once

#include <lib2048/batch.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

// A package is built for any processor. GCC can add copies for wider vectors, and glibc picks one when it loads.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define BINDING_WIDE_LOOP [[gnu::target_clones("avx512f", "avx2", "default"), gnu::flatten]] static
#else
#define BINDING_WIDE_LOOP inline
#endif

namespace binding {

/// Returns whether they all are directions.
BINDING_WIDE_LOOP bool writeDirections(std::span<const std::int64_t> actions, lib2048::Direction* out) noexcept {
    std::int64_t allBits = 0;
    for (std::size_t game = 0; game < actions.size(); ++game) {
        allBits |= actions[game];
        out[game] = static_cast<lib2048::Direction>(static_cast<std::uint8_t>(actions[game]) & 3);
    }
    return allBits >> 2 == 0;
}

/// Before AVX-512 no vector instruction converts these, but a number below 2^52 fits in the double 2^52.
BINDING_WIDE_LOOP void writeAsDoubles(std::span<const std::uint64_t> numbers, double* out) noexcept {
    constexpr double large = 0x1p52;
    std::uint64_t allBits = 0;
    for (std::size_t k = 0; k < numbers.size(); ++k) {
        allBits |= numbers[k];
        out[k] = std::bit_cast<double>(numbers[k] | std::bit_cast<std::uint64_t>(large)) - large;
    }
    for (std::size_t k = 0; allBits >> 52 != 0 && k < numbers.size(); ++k) out[k] = static_cast<double>(numbers[k]);
}

/// Makes each run of illegal actions one longer, up to `most`, or ends it. Returns the longest.
BINDING_WIDE_LOOP std::int16_t extendRuns(std::span<std::int16_t> runs, const bool* moved, std::int16_t most) noexcept {
    const auto* const hasMoved = reinterpret_cast<const std::uint8_t*>(moved); // Compilers have no vectors of bool.
    const auto nearly = static_cast<std::int16_t>(most - 1);
    std::int16_t longest = 0;
    for (std::size_t game = 0; game < runs.size(); ++game) {
        const auto longer = static_cast<std::int16_t>((std::min)(runs[game], nearly) + 1);
        runs[game] = hasMoved[game] != 0 ? std::int16_t{0} : longer;
        longest = (std::max)(longest, runs[game]);
    }
    return longest;
}

/// Where the game is over, all actions do the same, so all are allowed. A mask of zeros would make a softmax NaN.
inline void writeMask(lib2048::DirectionSet legal, std::int8_t* out) {
    const std::uint8_t allowed = legal.empty() ? 0xf : legal.bits();
    for (std::size_t action = 0; action < 4; ++action)
        out[action] = (allowed & static_cast<std::uint8_t>(1 << action)) != 0 ? 1 : 0;
}

BINDING_WIDE_LOOP void writeMasks(std::span<const lib2048::DirectionSet> legalMoves, std::int8_t* out) noexcept {
    for (std::size_t game = 0; game < legalMoves.size(); ++game) writeMask(legalMoves[game], out + 4 * game);
}

/// Each array has an entry for each game.
BINDING_WIDE_LOOP void writeStandings(const lib2048::DynamicBatch& batch, std::int64_t* scores,
                                      std::int64_t* maxTiles) noexcept {
    const auto asUnsigned = [&](std::int64_t* out) {
        return std::span{reinterpret_cast<std::uint64_t*>(out), batch.size()};
    };
    batch.writeStandings(asUnsigned(scores), asUnsigned(maxTiles)).value();
}

}
