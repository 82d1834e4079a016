#pragma once

#include <lib2048/detail/kernel/vector_tools.hpp>

namespace lib2048::inline v2::detail::inline LIB2048_ISA::base {

/// Byte i becomes the sum of the bytes before it: 1 0 1 1 gives 0 1 1 2. Two wide steps finish sooner than four narrow
/// ones.
LIB2048_INLINE Vector sumsBefore(Vector v) {
    const Vector fours = (shiftUp<1>(v) + shiftUp<2>(v)) + (shiftUp<3>(v) + shiftUp<4>(v));
    return (fours + shiftUp<4>(fours)) + (shiftUp<8>(fours) + shiftUp<12>(fours));
}

/// One word, which is below 256, in every byte.
template <int Word>
LIB2048_INLINE Vector splatByteOfWord(Vector v) {
#ifdef LIB2048_SIMD_SHUFFLE
    return shuffle(v, splat(4 * Word));
#else
    const Vector words = pickWords<Word, Word, Word, Word>(v);
    return narrowWords({words, words, words, words});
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

    // As in `Draw`, the product's high word is the rank. Adding 1 minus the chance of a 4 carries into it just when
    // the tile is a 2: 3.05 + 0.9 is 3.95, but 3.15 + 0.9 is 4.05.
    const Vector scaled = multiplyFirstWords(splatWord(draw.word), counts[Vectors - 1]);
    const Vector rank = splatByteOfWord<1>(scaled);
    const Vector carried = splatByteOfWord<1>(addLongs(scaled, fromLong(twoToThe(32) - draw.fourThreshold)));
    const Vector exponent = (rank + splat(2)) - carried;

    std::uint64_t chosen = 0;
    LIB2048_UNROLL
    for (std::size_t k = 0; k < Vectors; ++k) {
        const Mask hasRank = equal(sumsBefore(empties[k]), k == 0 ? rank : rank - splatByteOfWord<0>(counts[k - 1]));
        const Mask isChosen = hasRank & isZero(tiles[k]);
        store(cells + 16 * k, fill(isChosen, exponent, tiles[k]));
        chosen |= bitsOf(isChosen) << 16 * k;
    }
    return {lowestBit(chosen), draw.exponent(static_cast<int>(firstLong(counts[Vectors - 1]) & 0xff))};
}

}
