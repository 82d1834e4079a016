#pragma once

#include <lib2048/detail/simd/base.hpp>

namespace lib2048::inline v2::detail::inline LIB2048_ISA::base {

/// Interleaves the first half of the vectors with the second. Seen as one array, that rotates each byte's index left:
/// with 16 vectors, byte 0x12 goes to 0x24, and after four rounds to 0x21.
template <std::size_t Count>
LIB2048_INLINE void riffle(Vector (&vectors)[Count]) {
    Vector zipped[Count];
    LIB2048_UNROLL
    for (std::size_t i = 0; i < Count / 2; ++i) {
        zipped[2 * i] = zipLow<1>(vectors[i], vectors[i + Count / 2]);
        zipped[2 * i + 1] = zipHigh<1>(vectors[i], vectors[i + Count / 2]);
    }
    LIB2048_UNROLL
    for (std::size_t i = 0; i < Count; ++i) vectors[i] = zipped[i];
}

/// Transposes a square of bytes, a row to a vector. Lanes past the square end up unspecified.
LIB2048_INLINE void transpose(Vector (&rows)[16]) {
    LIB2048_UNROLL
    for (int round = 0; round < 4; ++round) riffle(rows);
}

LIB2048_INLINE void transpose(Vector (&rows)[8]) {
    Vector pairs[4];
    LIB2048_UNROLL
    for (int i = 0; i < 4; ++i) pairs[i] = zipLow<1>(rows[i], rows[i + 4]);
    riffle(pairs);
    riffle(pairs);
    LIB2048_UNROLL
    for (int i = 0; i < 4; ++i) {
        rows[2 * i] = pairs[i];
        rows[2 * i + 1] = zipHigh<8>(pairs[i], pairs[i]);
    }
}

}
