// The vector layer for any x86-64 processor. Where the flags allow SSSE3 or SSE4.1, some operations are one
// instruction.
#pragma once

#include <lib2048/detail/simd/byte_table.hpp>

// With AVX-512, plain logic selects in one instruction, and a blend would go through the slower mask registers.
#if (defined(__SSE4_1__) || defined(__AVX__)) && !defined(__AVX512VL__)
#define LIB2048_SIMD_BLEND
#include <smmintrin.h>
#else
#include <emmintrin.h>
#endif

namespace lib2048::inline v2::detail::inline LIB2048_ISA::base {

inline constexpr int width = 16;

struct Vector {
    __m128i raw;
};
using Mask = Vector;

LIB2048_INLINE Vector load(const void* from) { return {_mm_loadu_si128(static_cast<const __m128i*>(from))}; }
LIB2048_INLINE void store(void* to, Vector v) { _mm_storeu_si128(static_cast<__m128i*>(to), v.raw); }

LIB2048_INLINE Vector operator&(Vector a, Vector b) { return {_mm_and_si128(a.raw, b.raw)}; }
LIB2048_INLINE Vector operator|(Vector a, Vector b) { return {_mm_or_si128(a.raw, b.raw)}; }
LIB2048_INLINE Vector operator^(Vector a, Vector b) { return {_mm_xor_si128(a.raw, b.raw)}; }
LIB2048_INLINE Vector andNot(Mask a, Vector b) { return {_mm_andnot_si128(a.raw, b.raw)}; }
LIB2048_INLINE Vector select(Mask mask, Vector yes, Vector no) {
#ifdef LIB2048_SIMD_BLEND
    return {_mm_blendv_epi8(no.raw, yes.raw, mask.raw)};
#else
    return no ^ (mask & (yes ^ no)); // An instruction overwrites an operand, and this form needs fewer copies.
#endif
}
LIB2048_INLINE Vector fill(Mask mask, Vector yes, Vector no) {
#ifdef LIB2048_SIMD_BLEND
    return select(mask, yes, no);
#else
    return (mask & yes) | no;
#endif
}
LIB2048_INLINE Vector accumulate(Vector any, Mask mask, Vector v) { return any | (mask & v); }

LIB2048_INLINE Vector splat(int byte) { return {_mm_set1_epi8(static_cast<char>(byte))}; }
LIB2048_INLINE Vector operator+(Vector a, Vector b) { return {_mm_add_epi8(a.raw, b.raw)}; }
LIB2048_INLINE Vector operator-(Vector a, Vector b) { return {_mm_sub_epi8(a.raw, b.raw)}; }
LIB2048_INLINE Vector larger(Vector a, Vector b) { return {_mm_max_epu8(a.raw, b.raw)}; }
LIB2048_INLINE Mask equal(Vector a, Vector b) { return {_mm_cmpeq_epi8(a.raw, b.raw)}; }
LIB2048_INLINE Mask less(Vector a, Vector b) { return {_mm_cmplt_epi8(a.raw, b.raw)}; }
LIB2048_INLINE std::uint64_t bitsOf(Mask mask) { return static_cast<unsigned>(_mm_movemask_epi8(mask.raw)); }

template <int Size>
LIB2048_INLINE Vector zipLow(Vector a, Vector b) {
    if constexpr (Size == 1)
        return {_mm_unpacklo_epi8(a.raw, b.raw)};
    else if constexpr (Size == 2)
        return {_mm_unpacklo_epi16(a.raw, b.raw)};
    else if constexpr (Size == 4)
        return {_mm_unpacklo_epi32(a.raw, b.raw)};
    else
        return {_mm_unpacklo_epi64(a.raw, b.raw)};
}
template <int Size>
LIB2048_INLINE Vector zipHigh(Vector a, Vector b) {
    if constexpr (Size == 1)
        return {_mm_unpackhi_epi8(a.raw, b.raw)};
    else if constexpr (Size == 2)
        return {_mm_unpackhi_epi16(a.raw, b.raw)};
    else if constexpr (Size == 4)
        return {_mm_unpackhi_epi32(a.raw, b.raw)};
    else
        return {_mm_unpackhi_epi64(a.raw, b.raw)};
}

LIB2048_INLINE Vector splatWord(std::uint32_t word) { return {_mm_set1_epi32(static_cast<int>(word))}; }
LIB2048_INLINE Vector addWords(Vector a, Vector b) { return {_mm_add_epi32(a.raw, b.raw)}; }
template <int Bits>
LIB2048_INLINE Vector shiftWordsLeft(Vector v) {
    return {_mm_slli_epi32(v.raw, Bits)};
}
template <int Bits>
LIB2048_INLINE Vector rotateWordsLeft(Vector v) {
    return shiftWordsLeft<Bits>(v) | Vector{_mm_srli_epi32(v.raw, 32 - Bits)};
}
template <int Order>
LIB2048_INLINE Vector wordsOfProducts(Vector a, Vector b) {
    const __m128i low = _mm_mul_epu32(zipLow<4>(a, a).raw, zipLow<4>(b, b).raw);
    const __m128i high = _mm_mul_epu32(zipHigh<4>(a, a).raw, zipHigh<4>(b, b).raw);
    return {_mm_castps_si128(_mm_shuffle_ps(_mm_castsi128_ps(low), _mm_castsi128_ps(high), Order))};
}
LIB2048_INLINE Vector multiplyLow(Vector a, Vector b) { return wordsOfProducts<_MM_SHUFFLE(2, 0, 2, 0)>(a, b); }
LIB2048_INLINE Vector multiplyHigh(Vector a, Vector b) { return wordsOfProducts<_MM_SHUFFLE(3, 1, 3, 1)>(a, b); }
LIB2048_INLINE Vector isWordAbove(Vector a, Vector b) {
    // SSE2 compares only signed words. Flipping the top bit maps 0...2^32-1 onto them in order.
    const Vector sign = splatWord(0x80000000);
    return {_mm_cmpgt_epi32((a ^ sign).raw, (b ^ sign).raw)};
}
LIB2048_INLINE Vector selectWordsByZero(Vector test, Vector ifZero, Vector otherwise) {
    return select({_mm_cmpeq_epi32(test.raw, _mm_setzero_si128())}, ifZero, otherwise);
}

template <int Quarter>
LIB2048_INLINE Vector widenBytes(Vector v) {
    const Vector half = Quarter < 2 ? zipLow<1>(v, splat(0)) : zipHigh<1>(v, splat(0));
    return Quarter % 2 == 0 ? zipLow<2>(half, splat(0)) : zipHigh<2>(half, splat(0));
}
LIB2048_INLINE Vector narrowWords(const Vector (&quarters)[4]) {
    return {_mm_packus_epi16(_mm_packs_epi32(quarters[0].raw, quarters[1].raw),
                             _mm_packs_epi32(quarters[2].raw, quarters[3].raw))};
}
template <int Half>
LIB2048_INLINE Vector widenWords(Vector v) {
    return Half == 0 ? zipLow<4>(v, splat(0)) : zipHigh<4>(v, splat(0));
}
LIB2048_INLINE Vector addLongs(Vector a, Vector b) { return {_mm_add_epi64(a.raw, b.raw)}; }

// For single boards.

template <int Bytes>
LIB2048_INLINE Vector shiftDown(Vector v) {
    return Bytes == 0 ? v : Vector{_mm_srli_si128(v.raw, Bytes)};
}
template <int Bytes>
LIB2048_INLINE Vector shiftUp(Vector v) {
    return Bytes == 0 ? v : Vector{_mm_slli_si128(v.raw, Bytes)};
}
LIB2048_INLINE Vector reverseWords(Vector v) { return {_mm_shuffle_epi32(v.raw, _MM_SHUFFLE(0, 1, 2, 3))}; }
LIB2048_INLINE Vector evenBytes(Vector v) {
    const __m128i even = (v & splatWord(0x00ff00ff)).raw;
    return {_mm_packus_epi16(even, even)};
}
LIB2048_INLINE std::uint64_t firstLong(Vector v) {
    std::uint64_t first = 0;
    std::memcpy(&first, &v, sizeof first);
    return first;
}
LIB2048_INLINE Vector fromLong(std::uint64_t first) { return {_mm_set_epi64x(0, static_cast<long long>(first))}; }
LIB2048_INLINE Vector sumBytes(Vector v) { return {_mm_sad_epu8(v.raw, _mm_setzero_si128())}; }
LIB2048_INLINE Vector excess(Vector a, Vector b) { return {_mm_subs_epu8(a.raw, b.raw)}; }
LIB2048_INLINE Vector multiplyFirstWords(Vector a, Vector b) { return {_mm_mul_epu32(a.raw, b.raw)}; }
template <int Word>
LIB2048_INLINE Vector splatWordAt(Vector v) {
    return {_mm_shuffle_epi32(v.raw, _MM_SHUFFLE(Word, Word, Word, Word))};
}

}

#if defined(__SSSE3__) || defined(__AVX__)
#include <lib2048/detail/simd/ssse3.hpp>
#else
namespace lib2048::inline v2::detail::inline LIB2048_ISA::base {

inline constexpr const char* layerName = "SSE2";

/// Two words of `a`, then two of `b`.
template <int First, int Second, int Third, int Fourth>
LIB2048_INLINE Vector pickWords(Vector a, Vector b) {
    constexpr int order = _MM_SHUFFLE(Fourth, Third, Second, First);
    return {_mm_castps_si128(_mm_shuffle_ps(_mm_castsi128_ps(a.raw), _mm_castsi128_ps(b.raw), order))};
}
template <int First, int Second, int Third, int Fourth>
LIB2048_INLINE Vector pickWords(Vector v) {
    return {_mm_shuffle_epi32(v.raw, _MM_SHUFFLE(Fourth, Third, Second, First))};
}

/// A comparison for each entry that is not zero, so meant for constant tables.
LIB2048_INLINE Vector lookup(const Table& table, Vector indices) {
    Vector found = splat(0);
    LIB2048_UNROLL
    for (int index = 0; index < 16; ++index)
        if (table.bytes[index] != 0) found = found | (equal(indices, splat(index)) & splat(table.bytes[index]));
    return found;
}

/// As in kernel/vector_tools.hpp, but with no table. In a float's exponent field, e reads as 2^(e-127) and 0 as 0, so
/// the bytes 1 and 3 sum to 10 * 2^-127, and adding 128 to that field gives 20.
LIB2048_INLINE Vector sumDoubledTiles(Vector exponents) {
    // With only four bits of each e, every step is exact, so no exponent can raise a floating-point exception.
    const auto asFloats = [](__m128i bits) { return _mm_castsi128_ps((Vector{bits} & splatWord(15U << 23)).raw); };
    const __m128i e = exponents.raw;
    const __m128 sums = _mm_add_ps(_mm_add_ps(asFloats(_mm_slli_epi32(e, 23)), asFloats(_mm_slli_epi32(e, 15))),
                                   _mm_add_ps(asFloats(_mm_slli_epi32(e, 7)), asFloats(_mm_srli_epi32(e, 1))));
    // Zero turns into 2, which the mask clears. Other sums are multiples of 4.
    const Vector unbiased = addWords({_mm_castps_si128(sums)}, splatWord(128U << 23));
    const Vector words = Vector{_mm_cvttps_epi32(_mm_castsi128_ps(unbiased.raw))} & splatWord(~3U);
    return {_mm_srli_epi64(addWords(words, {_mm_slli_epi64(words.raw, 32)}).raw, 32)};
}

}
#endif
