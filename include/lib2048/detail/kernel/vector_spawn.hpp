#pragma once

#include <lib2048/detail/kernel/vector_tools.hpp>

namespace lib2048::inline v2::detail::inline LIB2048_ISA::base {

/// Picks the empty cell that has `rank` others before it, if there is one. An empty cell is a 1 in `empties`.
LIB2048_INLINE Mask findEmptyCell(Vector empties, Vector rank) {
    // Byte i becomes the sum of those before it: 1 0 1 1 gives 0 1 1 2.
    // Two wide steps end sooner than four narrow ones.
    const Vector fours = (shiftUp<1>(empties) + shiftUp<2>(empties)) + (shiftUp<3>(empties) + shiftUp<4>(empties));
    const Vector before = (fours + shiftUp<4>(fours)) + (shiftUp<8>(fours) + shiftUp<12>(fours));
    const Vector pastAnyRank = isZero(empties) & splat(64);
    return equal(before | pastAnyRank, rank);
}

/// One word in every byte. It is below 256 or, with `IsMask`, all ones or all zeros.
template <int Word, bool IsMask = false>
LIB2048_INLINE Vector splatByteOfWord(Vector v) {
#ifdef LIB2048_SIMD_SHUFFLE
    return shuffle(v, splat(4 * Word));
#else
    const Vector words = pickWords<Word, Word, Word, Word>(v);
    return IsMask ? words : narrowWords({words, words, words, words});
#endif
}

/// Spawns among `count` cells, the last of which lies in vector `Vectors - 1`.
/// The next move has to wait for this, so it never leaves the vector registers.
template <std::size_t Vectors>
LIB2048_INLINE Placed spawnInVectors(std::uint8_t* cells, int count, Draw draw) {
    Vector tiles[Vectors];
    Vector empties[Vectors];
    Vector counts[Vectors];
    LIB2048_UNROLL
    for (std::size_t k = 0; k < Vectors; ++k) {
        tiles[k] = load(cells + 16 * k);
        const Vector ones = k + 1 < Vectors ? splat(1) : firstLanes(count - 16 * static_cast<int>(k)) & splat(1);
        empties[k] = excess(ones, tiles[k]);
        const Vector halves = sumBytes(empties[k]);
        counts[k] = addWords(halves, zipHigh<8>(halves, halves));
        if (k > 0) counts[k] = addWords(counts[k], counts[k - 1]);
    }

    // As in `Draw`, the product's high word is the rank. Where its low word is below the chance of a 4, taking that
    // chance away leaves a high word of all ones.
    const Vector scaled = multiplyFirstWords(splatWord(draw.word), counts[Vectors - 1]);
    const Vector rank = splatByteOfWord<1>(scaled);
    const Vector margin = addLongs(scaled & fromLong(lowBits(32)), fromLong(0 - draw.fourThreshold));
    const Vector exponent = splat(1) - splatByteOfWord<1, true>(margin);

    std::uint64_t chosen = 0;
    LIB2048_UNROLL
    for (std::size_t k = 0; k < Vectors; ++k) {
        const Mask isChosen = findEmptyCell(empties[k], k == 0 ? rank : rank - splatByteOfWord<0>(counts[k - 1]));
        store(cells + 16 * k, fill(isChosen, exponent, tiles[k]));
        chosen |= bitsOf(isChosen) << 16 * k;
    }
    return {lowestBit(chosen), draw.exponent(static_cast<int>(firstLong(counts[Vectors - 1]) & 0xff))};
}

}
