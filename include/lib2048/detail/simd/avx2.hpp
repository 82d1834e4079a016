// The 32-byte vector layer, for games in lockstep. It needs no compiler flags.
#pragma once

#include <lib2048/detail/simd/byte_table.hpp>
#include <lib2048/detail/simd/target.hpp>

#ifdef LIB2048_SIMD_DISPATCH
#include <immintrin.h>

#define LIB2048_BEGIN_AVX2 LIB2048_BEGIN_TARGET("avx2")

namespace lib2048::inline v2::detail::inline LIB2048_ISA::avx2 {

inline bool isSupported() {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2");
}

LIB2048_BEGIN_AVX2

inline constexpr int width = 32;

struct Vector {
    __m256i raw;
};
using Mask = Vector;

LIB2048_INLINE Vector load(const void* from) { return {_mm256_loadu_si256(static_cast<const __m256i*>(from))}; }
LIB2048_INLINE void store(void* to, Vector v) { _mm256_storeu_si256(static_cast<__m256i*>(to), v.raw); }

LIB2048_INLINE Vector operator&(Vector a, Vector b) { return {_mm256_and_si256(a.raw, b.raw)}; }
LIB2048_INLINE Vector operator|(Vector a, Vector b) { return {_mm256_or_si256(a.raw, b.raw)}; }
LIB2048_INLINE Vector operator^(Vector a, Vector b) { return {_mm256_xor_si256(a.raw, b.raw)}; }
LIB2048_INLINE Vector andNot(Mask a, Vector b) { return {_mm256_andnot_si256(a.raw, b.raw)}; }
LIB2048_INLINE Vector select(Mask mask, Vector yes, Vector no) {
    return {_mm256_blendv_epi8(no.raw, yes.raw, mask.raw)};
}
LIB2048_INLINE Vector fill(Mask mask, Vector yes, Vector no) { return select(mask, yes, no); }

LIB2048_INLINE Vector splat(int byte) { return {_mm256_set1_epi8(static_cast<char>(byte))}; }
LIB2048_INLINE Vector operator+(Vector a, Vector b) { return {_mm256_add_epi8(a.raw, b.raw)}; }
LIB2048_INLINE Vector operator-(Vector a, Vector b) { return {_mm256_sub_epi8(a.raw, b.raw)}; }
LIB2048_INLINE Vector larger(Vector a, Vector b) { return {_mm256_max_epu8(a.raw, b.raw)}; }
/// `|` would do, but GCC reorders a long chain of those until it runs out of registers.
LIB2048_INLINE Vector accumulate(Vector any, Mask mask, Vector v) { return larger(any, mask & v); }
LIB2048_INLINE Mask equal(Vector a, Vector b) { return {_mm256_cmpeq_epi8(a.raw, b.raw)}; }
LIB2048_INLINE Mask less(Vector a, Vector b) { return {_mm256_cmpgt_epi8(b.raw, a.raw)}; }
LIB2048_INLINE Vector lookup(const Table& table, Vector indices) {
    const __m128i entries = _mm_load_si128(reinterpret_cast<const __m128i*>(&table));
    return {_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(entries), indices.raw)};
}
LIB2048_INLINE std::uint64_t bitsOf(Mask mask) { return static_cast<std::uint32_t>(_mm256_movemask_epi8(mask.raw)); }

LIB2048_INLINE Vector splatWord(std::uint32_t word) { return {_mm256_set1_epi32(static_cast<int>(word))}; }
LIB2048_INLINE Vector addWords(Vector a, Vector b) { return {_mm256_add_epi32(a.raw, b.raw)}; }
template <int Bits>
LIB2048_INLINE Vector shiftWordsLeft(Vector v) {
    return {_mm256_slli_epi32(v.raw, Bits)};
}
template <int Bits>
LIB2048_INLINE Vector rotateWordsLeft(Vector v) {
    return shiftWordsLeft<Bits>(v) | Vector{_mm256_srli_epi32(v.raw, 32 - Bits)};
}
LIB2048_INLINE Vector multiplyLow(Vector a, Vector b) { return {_mm256_mullo_epi32(a.raw, b.raw)}; }
LIB2048_INLINE Vector multiplyHigh(Vector a, Vector b) {
    const __m256i even = _mm256_mul_epu32(a.raw, b.raw);
    const __m256i odd = _mm256_mul_epu32(_mm256_srli_epi64(a.raw, 32), _mm256_srli_epi64(b.raw, 32));
    return {_mm256_blend_epi32(_mm256_srli_epi64(even, 32), odd, 0xaa)};
}
LIB2048_INLINE Vector isWordAbove(Vector a, Vector b) {
    return andNot({_mm256_cmpeq_epi32(_mm256_min_epu32(a.raw, b.raw), a.raw)}, splat(-1));
}
LIB2048_INLINE Vector selectWordsByZero(Vector test, Vector ifZero, Vector otherwise) {
    return select({_mm256_cmpeq_epi32(test.raw, _mm256_setzero_si256())}, ifZero, otherwise);
}

template <int Half>
LIB2048_INLINE __m128i halfOf(Vector v) {
    return Half == 0 ? _mm256_castsi256_si128(v.raw) : _mm256_extracti128_si256(v.raw, 1);
}
LIB2048_INLINE void storeParts(std::uint8_t* to, std::size_t stride, Vector v) {
    _mm_storeu_si128(reinterpret_cast<__m128i*>(to), halfOf<0>(v));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(to + stride), halfOf<1>(v));
}
template <int Size, bool IsHigh>
    requires(Size == 1)
LIB2048_INLINE Vector zip(Vector a, Vector b) {
    return {IsHigh ? _mm256_unpackhi_epi8(a.raw, b.raw) : _mm256_unpacklo_epi8(a.raw, b.raw)};
}
template <int Quarter>
LIB2048_INLINE Vector widenBytes(Vector v) {
    const __m128i half = halfOf<Quarter / 2>(v);
    return {_mm256_cvtepu8_epi32(Quarter % 2 == 0 ? half : _mm_unpackhi_epi64(half, half))};
}
LIB2048_INLINE Vector narrowWords(const Vector (&quarters)[4]) {
    // Packing works within each 16 bytes, so the result needs putting in order.
    const __m256i packed = _mm256_packus_epi16(_mm256_packs_epi32(quarters[0].raw, quarters[1].raw),
                                               _mm256_packs_epi32(quarters[2].raw, quarters[3].raw));
    return {_mm256_permutevar8x32_epi32(packed, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7))};
}
template <int Half>
LIB2048_INLINE Vector widenWords(Vector v) {
    return {_mm256_cvtepu32_epi64(halfOf<Half>(v))};
}
LIB2048_INLINE Vector addLongs(Vector a, Vector b) { return {_mm256_add_epi64(a.raw, b.raw)}; }

LIB2048_END_TARGET

}
#endif
