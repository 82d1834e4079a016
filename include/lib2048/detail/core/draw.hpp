// How a generator's output becomes a spawn. This is a file format: see docs/formats.md.
#pragma once

#include <lib2048/detail/core/bits.hpp>

#include <cstdint>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// `Bits` uniform bits from a generator whose range holds at least that many.
template <int Bits, class Rng>
constexpr std::uint32_t drawBits(Rng& generator) {
    constexpr std::uint64_t largest = std::uint64_t{(Rng::max)()} - (Rng::min)();
    const auto draw = [&] { return std::uint64_t{generator()} - (Rng::min)(); };
    if constexpr ((largest & (largest + 1)) == 0) { // All ones, as 0b0111 & 0b1000 is 0.
        constexpr int spareBits = floorLog2(largest) + 1 - Bits;
        return static_cast<std::uint32_t>(draw() >> spareBits);
    } else {
        // The low bits, because a congruential generator with a small seed starts with small numbers. The retries
        // are bounded so that a stuck generator cannot hang the game.
        constexpr std::uint64_t fairRange = (largest + 1) & ~lowBits(Bits);
        std::uint64_t number = draw();
        for (int retries = 0; number >= fairRange && retries < 64; ++retries) number = draw();
        return static_cast<std::uint32_t>(number & lowBits(Bits));
    }
}

/// The one 32-bit word that a spawn uses.
template <class Rng>
constexpr std::uint32_t drawWord(Rng& generator) {
    constexpr std::uint64_t largest = std::uint64_t{(Rng::max)()} - (Rng::min)();
    if constexpr (largest >= lowBits(32)) {
        return drawBits<32>(generator);
    } else {
        constexpr int bits = largest >= lowBits(16) ? 16 : floorLog2(largest + 1);
        std::uint32_t word = 0;
        for (int filled = 0; filled < 32; filled += bits) word = word << bits | drawBits<bits>(generator);
        return word;
    }
}

/// One spawn's worth of chance. Read as a fraction, a word of 0.61 times 5 empty cells is 3.05: the rank is 3, and
/// since 0.05 is below a chance of 0.1, the tile is a 4.
struct Draw {
    std::uint32_t word;
    std::uint64_t fourThreshold;

    /// How many empty cells come before the chosen one, row by row.
    constexpr int rank(int emptyCount) const { return static_cast<int>(scaled(emptyCount) >> 32); }

    /// What is left of the word after choosing the cell chooses between 2 and 4.
    constexpr int exponent(int emptyCount) const { return (scaled(emptyCount) & lowBits(32)) < fourThreshold ? 2 : 1; }

    constexpr std::uint64_t scaled(int emptyCount) const {
        return std::uint64_t{word} * static_cast<std::uint32_t>(emptyCount);
    }
};

}
