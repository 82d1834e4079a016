// The 64-byte vector layer, for games in lockstep. It needs no compiler flags. Its masks live in mask registers.
#pragma once

#include <lib2048/detail/simd/byte_table.hpp>
#include <lib2048/detail/simd/target.hpp>

#ifdef LIB2048_SIMD_DISPATCH
#include <immintrin.h>

// Only these versions know 512-bit registers as a feature of their own, which `zig c++` switches off.
#if defined(__clang__) && __clang_major__ >= 18 && __clang_major__ <= 21
#define LIB2048_BEGIN_AVX512 LIB2048_BEGIN_TARGET("avx512f,avx512bw,evex512")
#else
#define LIB2048_BEGIN_AVX512 LIB2048_BEGIN_TARGET("avx512f,avx512bw")
#endif

namespace lib2048::inline v2::detail::inline LIB2048_ISA::avx512 {

inline bool isSupported() {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx512bw");
}

LIB2048_BEGIN_AVX512

inline constexpr int width = 64;

// Many unmasked intrinsics set off false warnings in GCC 12 (bug 105593). With a full mask they are the same
// instruction.
inline constexpr __mmask16 allWords = 0xffff;
inline constexpr __mmask8 allLongs = 0xff;

struct Vector {
    __m512i raw;
};
struct Mask {
    __mmask64 raw;
};

LIB2048_INLINE Vector load(const void* from) { return {_mm512_loadu_si512(from)}; }
LIB2048_INLINE void store(void* to, Vector v) { _mm512_storeu_si512(to, v.raw); }

LIB2048_INLINE Vector operator&(Vector a, Vector b) { return {_mm512_and_si512(a.raw, b.raw)}; }
LIB2048_INLINE Vector operator|(Vector a, Vector b) { return {_mm512_or_si512(a.raw, b.raw)}; }
LIB2048_INLINE Vector operator^(Vector a, Vector b) { return {_mm512_xor_si512(a.raw, b.raw)}; }
LIB2048_INLINE Vector select(Mask mask, Vector yes, Vector no) {
    return {_mm512_mask_blend_epi8(mask.raw, no.raw, yes.raw)};
}
LIB2048_INLINE Mask operator&(Mask a, Mask b) { return {a.raw & b.raw}; }
LIB2048_INLINE Mask andNot(Mask a, Mask b) { return {~a.raw & b.raw}; }
LIB2048_INLINE Vector operator&(Mask mask, Vector v) { return {_mm512_maskz_mov_epi8(mask.raw, v.raw)}; }
LIB2048_INLINE Vector andNot(Mask mask, Vector v) { return select(mask, {_mm512_setzero_si512()}, v); }
LIB2048_INLINE Vector fill(Mask mask, Vector yes, Vector no) { return select(mask, yes, no); }
LIB2048_INLINE Vector accumulate(Vector any, Mask mask, Vector v) {
    return {_mm512_mask_max_epu8(any.raw, mask.raw, any.raw, v.raw)};
}

LIB2048_INLINE Vector splat(int byte) { return {_mm512_set1_epi8(static_cast<char>(byte))}; }
LIB2048_INLINE Vector operator+(Vector a, Vector b) { return {_mm512_add_epi8(a.raw, b.raw)}; }
LIB2048_INLINE Vector operator-(Vector a, Vector b) { return {_mm512_sub_epi8(a.raw, b.raw)}; }
LIB2048_INLINE Vector operator+(Vector v, Mask mask) {
    return {_mm512_mask_sub_epi8(v.raw, mask.raw, v.raw, splat(1).raw)};
}
LIB2048_INLINE Vector operator-(Vector v, Mask mask) {
    return {_mm512_mask_add_epi8(v.raw, mask.raw, v.raw, splat(1).raw)};
}
LIB2048_INLINE Vector larger(Vector a, Vector b) { return {_mm512_max_epu8(a.raw, b.raw)}; }
LIB2048_INLINE Mask equal(Vector a, Vector b) { return {_mm512_cmpeq_epi8_mask(a.raw, b.raw)}; }
LIB2048_INLINE Mask less(Vector a, Vector b) { return {_mm512_cmpgt_epi8_mask(b.raw, a.raw)}; }
LIB2048_INLINE Vector lookup(const Table& table, Vector indices) {
    const __m128i entries = _mm_load_si128(reinterpret_cast<const __m128i*>(&table));
    return {_mm512_shuffle_epi8(_mm512_maskz_broadcast_i32x4(allWords, entries), indices.raw)};
}
LIB2048_INLINE std::uint64_t bitsOf(Mask mask) { return mask.raw; }

LIB2048_INLINE Vector splatWord(std::uint32_t word) { return {_mm512_set1_epi32(static_cast<int>(word))}; }
LIB2048_INLINE Vector addWords(Vector a, Vector b) { return {_mm512_add_epi32(a.raw, b.raw)}; }
template <int Bits>
LIB2048_INLINE Vector shiftWordsLeft(Vector v) {
    return {_mm512_maskz_slli_epi32(allWords, v.raw, Bits)};
}
template <int Bits>
LIB2048_INLINE Vector rotateWordsLeft(Vector v) {
    return {_mm512_maskz_rolv_epi32(allWords, v.raw, splatWord(Bits).raw)};
}
LIB2048_INLINE Vector multiplyLow(Vector a, Vector b) { return {_mm512_mullo_epi32(a.raw, b.raw)}; }
LIB2048_INLINE __m512i oddWords(__m512i v) { return _mm512_maskz_srli_epi64(allLongs, v, 32); }
LIB2048_INLINE Vector multiplyHigh(Vector a, Vector b) {
    const __m512i even = _mm512_maskz_mul_epu32(allLongs, a.raw, b.raw);
    const __m512i odd = _mm512_maskz_mul_epu32(allLongs, oddWords(a.raw), oddWords(b.raw));
    return {_mm512_mask_shuffle_epi32(odd, 0x5555, even, _MM_PERM_DDBB)};
}
LIB2048_INLINE Vector isWordAbove(Vector a, Vector b) {
    return {_mm512_maskz_mov_epi32(_mm512_cmpgt_epu32_mask(a.raw, b.raw), splat(-1).raw)};
}
LIB2048_INLINE Vector selectWordsByZero(Vector test, Vector ifZero, Vector otherwise) {
    return {_mm512_mask_mov_epi32(ifZero.raw, _mm512_test_epi32_mask(test.raw, test.raw), otherwise.raw)};
}

template <int Quarter>
LIB2048_INLINE __m128i quarterOf(Vector v) {
    return _mm512_maskz_extracti32x4_epi32(15, v.raw, Quarter);
}
LIB2048_INLINE void storeParts(std::uint8_t* to, std::size_t stride, Vector v) {
    _mm_storeu_si128(reinterpret_cast<__m128i*>(to), quarterOf<0>(v));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(to + stride), quarterOf<1>(v));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(to + 2 * stride), quarterOf<2>(v));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(to + 3 * stride), quarterOf<3>(v));
}
template <int Size, bool IsHigh>
    requires(Size == 1)
LIB2048_INLINE Vector zip(Vector a, Vector b) {
    return {IsHigh ? _mm512_unpackhi_epi8(a.raw, b.raw) : _mm512_unpacklo_epi8(a.raw, b.raw)};
}
template <int Quarter>
LIB2048_INLINE Vector widenBytes(Vector v) {
    return {_mm512_maskz_cvtepu8_epi32(allWords, quarterOf<Quarter>(v))};
}
LIB2048_INLINE Vector narrowWords(const Vector (&quarters)[4]) {
    // Packing works within each 16 bytes, so the result needs putting in order.
    const __m512i packed = _mm512_packus_epi16(_mm512_packs_epi32(quarters[0].raw, quarters[1].raw),
                                               _mm512_packs_epi32(quarters[2].raw, quarters[3].raw));
    const __m512i order = _mm512_set_epi32(15, 11, 7, 3, 14, 10, 6, 2, 13, 9, 5, 1, 12, 8, 4, 0);
    return {_mm512_maskz_permutexvar_epi32(allWords, order, packed)};
}
template <int Half>
LIB2048_INLINE Vector widenWords(Vector v) {
    return {_mm512_maskz_cvtepu32_epi64(allLongs, _mm512_maskz_extracti64x4_epi64(15, v.raw, Half))};
}
LIB2048_INLINE Vector addLongs(Vector a, Vector b) { return {_mm512_add_epi64(a.raw, b.raw)}; }

LIB2048_END_TARGET

}
#endif
