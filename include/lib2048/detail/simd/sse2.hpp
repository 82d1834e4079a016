// The vector layer for any x86-64 processor. Where the flags allow SSSE3 or SSE4.1, some operations are one
// instruction.
#pragma once

#include <lib2048/detail/simd/byte_table.hpp>

// With AVX-512, plain logic selects in one instruction, and a blend would go through the slower mask registers.
#if (defined(__SSE4_1__) || defined(__AVX__)) && !defined(__AVX512VL__)
#define LIB2048_SIMD_BLEND
#include <smmintrin.h>
#endif
#if defined(__SSSE3__) || defined(__AVX__)
#define LIB2048_SIMD_SHUFFLE
#include <tmmintrin.h>
#endif
#include <emmintrin.h>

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

template <int Size, bool IsHigh>
LIB2048_INLINE Vector zip(Vector a, Vector b) {
    if constexpr (Size == 1)
        return {IsHigh ? _mm_unpackhi_epi8(a.raw, b.raw) : _mm_unpacklo_epi8(a.raw, b.raw)};
    else if constexpr (Size == 2)
        return {IsHigh ? _mm_unpackhi_epi16(a.raw, b.raw) : _mm_unpacklo_epi16(a.raw, b.raw)};
    else if constexpr (Size == 4)
        return {IsHigh ? _mm_unpackhi_epi32(a.raw, b.raw) : _mm_unpacklo_epi32(a.raw, b.raw)};
    else
        return {IsHigh ? _mm_unpackhi_epi64(a.raw, b.raw) : _mm_unpacklo_epi64(a.raw, b.raw)};
}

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
template <int Half>
LIB2048_INLINE Vector halvesOfProducts(Vector a, Vector b) {
    const Vector low{_mm_mul_epu32(zip<4, false>(a, a).raw, zip<4, false>(b, b).raw)};
    const Vector high{_mm_mul_epu32(zip<4, true>(a, a).raw, zip<4, true>(b, b).raw)};
    return pickWords<Half, Half + 2, Half, Half + 2>(low, high);
}
LIB2048_INLINE Vector multiplyLow(Vector a, Vector b) { return halvesOfProducts<0>(a, b); }
LIB2048_INLINE Vector multiplyHigh(Vector a, Vector b) { return halvesOfProducts<1>(a, b); }
LIB2048_INLINE Vector isWordAbove(Vector a, Vector b) {
    // SSE2 compares only signed words. Flipping the top bit maps 0...2^32-1 onto them in order.
    const Vector sign = splatWord(0x80000000);
    return {_mm_cmpgt_epi32((a ^ sign).raw, (b ^ sign).raw)};
}
LIB2048_INLINE Vector selectWordsByZero(Vector test, Vector ifZero, Vector otherwise) {
    return select({_mm_cmpeq_epi32(test.raw, _mm_setzero_si128())}, ifZero, otherwise);
}

LIB2048_INLINE Vector narrowWords(const Vector (&quarters)[4]) {
    return {_mm_packus_epi16(_mm_packs_epi32(quarters[0].raw, quarters[1].raw),
                             _mm_packs_epi32(quarters[2].raw, quarters[3].raw))};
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
LIB2048_INLINE Vector reverseWords(Vector v) { return pickWords<3, 2, 1, 0>(v); }
LIB2048_INLINE Vector evenBytes(Vector a, Vector b) {
    return {_mm_packus_epi16((a & splatWord(0x00ff00ff)).raw, (b & splatWord(0x00ff00ff)).raw)};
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

#ifdef LIB2048_SIMD_SHUFFLE
inline constexpr const char* layerName = "SSSE3";

LIB2048_INLINE Vector shuffle(Vector v, Vector indices) { return {_mm_shuffle_epi8(v.raw, indices.raw)}; }
LIB2048_INLINE Vector lookup(const Table& table, Vector indices) { return shuffle(load(&table), indices); }
#else
inline constexpr const char* layerName = "SSE2";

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
#endif

}
