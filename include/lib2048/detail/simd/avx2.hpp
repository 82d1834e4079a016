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

#include <lib2048/detail/simd/generic.inl>

LIB2048_INLINE __m256i bits(Vector v) { return reinterpret_cast<__m256i>(v.raw); }

LIB2048_INLINE Vector select(Mask mask, Vector yes, Vector no) {
    return vectorOf(_mm256_blendv_epi8(bits(no), bits(yes), bits(mask)));
}
/// `|` would do, but GCC reorders a long chain of those until it runs out of registers.
LIB2048_INLINE Vector accumulate(Vector any, Mask mask, Vector v) {
    return vectorOf(_mm256_max_epu8(bits(any), bits(mask & v)));
}
LIB2048_INLINE Vector lookup(const Table& table, Vector indices) {
    const __m128i entries = _mm_load_si128(reinterpret_cast<const __m128i*>(&table));
    return vectorOf(_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(entries), bits(indices)));
}
LIB2048_INLINE std::uint64_t bitsOf(Mask mask) { return static_cast<std::uint32_t>(_mm256_movemask_epi8(bits(mask))); }

LIB2048_INLINE Vector multiplyHigh(Vector a, Vector b) {
    const __m256i even = _mm256_mul_epu32(bits(a), bits(b));
    const __m256i odd = _mm256_mul_epu32(_mm256_srli_epi64(bits(a), 32), _mm256_srli_epi64(bits(b), 32));
    return vectorOf(_mm256_blend_epi32(_mm256_srli_epi64(even, 32), odd, 0xaa));
}

template <int Half>
LIB2048_INLINE __m128i halfOf(Vector v) {
    return Half == 0 ? _mm256_castsi256_si128(bits(v)) : _mm256_extracti128_si256(bits(v), 1);
}
template <int Quarter>
LIB2048_INLINE Vector widenBytes(Vector v) {
    const __m128i half = halfOf<Quarter / 2>(v);
    return vectorOf(_mm256_cvtepu8_epi32(Quarter % 2 == 0 ? half : _mm_unpackhi_epi64(half, half)));
}
LIB2048_INLINE Vector narrowWords(const Vector (&quarters)[4]) {
    // Packing works within each 16 bytes, so the result needs putting in order.
    const __m256i packed = _mm256_packus_epi16(_mm256_packs_epi32(bits(quarters[0]), bits(quarters[1])),
                                               _mm256_packs_epi32(bits(quarters[2]), bits(quarters[3])));
    return vectorOf(_mm256_permutevar8x32_epi32(packed, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
}
template <int Half>
LIB2048_INLINE Vector widenWords(Vector v) {
    return vectorOf(_mm256_cvtepu32_epi64(halfOf<Half>(v)));
}

LIB2048_END_TARGET

}
#endif
