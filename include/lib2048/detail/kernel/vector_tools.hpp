// What the vector kernels for single boards share.
#pragma once

#include <lib2048/detail/kernel/kernel.hpp>
#include <lib2048/detail/simd/base.hpp>

namespace lib2048::inline v2::detail::inline LIB2048_ISA::base {

inline constexpr Table laneNumbers = Table::of([](int lane) { return lane; });

LIB2048_INLINE Mask firstLanes(int count) { return less(load(&laneNumbers), splat(count)); }

LIB2048_INLINE bool isAllZero(Vector v) { return bitsOf(isZero(v)) == 0xffff; }

#ifdef LIB2048_SIMD_SHUFFLE
/// Each long becomes the sum of 2^(e + 1) over its bytes e, which are below 15. Zeros count for nothing.
/// One table gives the low byte of each power, and one the high byte: 3 gives 16 and 0, and 9 gives 0 and 4.
LIB2048_INLINE Vector sumDoubledTiles(Vector exponents) {
    return addLongs(sumBytes(lookup(powerDigits<-1, 6>, exponents)),
                    shiftWordsLeft<8>(sumBytes(lookup(powerDigits<7, 14>, exponents))));
}
#endif

LIB2048_INLINE std::uint64_t secondLong(Vector v) { return firstLong(zipHigh<8>(v, v)); }

/// The sum of 2^(e + 1) over the bytes e that are not 0. It is rarely needed, but a call would make the compiler keep
/// the vectors in memory.
LIB2048_INLINE std::uint64_t pointsOfLargeTiles(std::uint64_t exponents) {
    std::uint64_t points = 0;
    for (; exponents != 0; exponents >>= 8)
        points += twoToThe(static_cast<int>(exponents & 0xff) + 1) & ~std::uint64_t{2};
    return points;
}

/// The points for what `slideLanes` merged: those of the low eight lanes in one long, the rest in the other.
template <std::size_t Count>
LIB2048_INLINE Vector pointsByHalf(const Vector (&merged)[Count]) {
    Vector largest = merged[0];
    Vector sums = sumDoubledTiles(merged[0]);
    LIB2048_UNROLL
    for (std::size_t slot = 1; slot < Count; ++slot) {
        largest = larger(largest, merged[slot]);
        sums = addLongs(sums, sumDoubledTiles(merged[slot]));
    }
    if (bitsOf(less(splat(14), largest)) == 0) [[likely]]
        return sums;

    std::uint64_t points[2]{};
    for (const Vector& exponents : merged) {
        points[0] += pointsOfLargeTiles(firstLong(exponents));
        points[1] += pointsOfLargeTiles(secondLong(exponents));
    }
    return load(points);
}

LIB2048_INLINE int largestByte(Vector v) {
    v = larger(v, shiftDown<8>(v));
    v = larger(v, shiftDown<4>(v));
    v = larger(v, shiftDown<2>(v));
    return static_cast<int>(firstLong(larger(v, shiftDown<1>(v))) & 0xff);
}

/// 0x4321 gives the bytes 0x21 0x32 0x43 0x04, and then 1 2 3 4.
LIB2048_INLINE Vector unpackNibbles(std::uint64_t nibbles) {
    return zipLow<1>(fromLong(nibbles), fromLong(nibbles >> 4)) & splat(15);
}

/// The bytes 1 2 3 4 give 0x21 0x32 0x43 0x04, whose even ones are 0x4321.
LIB2048_INLINE std::uint64_t packNibbles(Vector bytes) {
    const Vector pairs = bytes | shiftDown<1>(shiftWordsLeft<4>(bytes));
    return firstLong(evenBytes(pairs, pairs));
}

/// The legal moves, from what was gathered between the rows and within them.
template <class Mobility>
LIB2048_INLINE DirectionSet legalMovesFrom(const Mobility& vertical, const Mobility& horizontal) {
    return DirectionSet::fromBits(
        (isAllZero(vertical.forwards()) ? 0U : 1U) | (isAllZero(horizontal.backwards()) ? 0U : 2U) |
        (isAllZero(vertical.backwards()) ? 0U : 4U) | (isAllZero(horizontal.forwards()) ? 0U : 8U));
}

}
