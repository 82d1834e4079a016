// The vector layer for little-endian ARM64.
#pragma once

#include <lib2048/detail/simd/byte_table.hpp>

#include <arm_neon.h>

#define LIB2048_SIMD_SHUFFLE

namespace lib2048::inline v2::detail::inline LIB2048_ISA::base {

inline constexpr int width = 16;
inline constexpr const char* layerName = "NEON";

struct Vector {
    uint8x16_t raw;
};
using Mask = Vector;

LIB2048_INLINE uint16x8_t shorts(Vector v) { return vreinterpretq_u16_u8(v.raw); }
LIB2048_INLINE uint32x4_t words(Vector v) { return vreinterpretq_u32_u8(v.raw); }
LIB2048_INLINE uint64x2_t longs(Vector v) { return vreinterpretq_u64_u8(v.raw); }
LIB2048_INLINE Vector vectorOf(uint16x8_t lanes) { return {vreinterpretq_u8_u16(lanes)}; }
LIB2048_INLINE Vector vectorOf(uint32x4_t lanes) { return {vreinterpretq_u8_u32(lanes)}; }
LIB2048_INLINE Vector vectorOf(uint64x2_t lanes) { return {vreinterpretq_u8_u64(lanes)}; }

LIB2048_INLINE Vector load(const void* from) { return {vld1q_u8(static_cast<const std::uint8_t*>(from))}; }
LIB2048_INLINE void store(void* to, Vector v) { vst1q_u8(static_cast<std::uint8_t*>(to), v.raw); }

LIB2048_INLINE Vector operator&(Vector a, Vector b) { return {vandq_u8(a.raw, b.raw)}; }
LIB2048_INLINE Vector operator|(Vector a, Vector b) { return {vorrq_u8(a.raw, b.raw)}; }
LIB2048_INLINE Vector operator^(Vector a, Vector b) { return {veorq_u8(a.raw, b.raw)}; }
LIB2048_INLINE Vector andNot(Mask a, Vector b) { return {vbicq_u8(b.raw, a.raw)}; }
LIB2048_INLINE Vector select(Mask mask, Vector yes, Vector no) { return {vbslq_u8(mask.raw, yes.raw, no.raw)}; }
LIB2048_INLINE Vector fill(Mask mask, Vector yes, Vector no) { return select(mask, yes, no); }
LIB2048_INLINE Vector accumulate(Vector any, Mask mask, Vector v) { return any | (mask & v); }

LIB2048_INLINE Vector splat(int byte) { return {vdupq_n_u8(static_cast<std::uint8_t>(byte))}; }
LIB2048_INLINE Vector operator+(Vector a, Vector b) { return {vaddq_u8(a.raw, b.raw)}; }
LIB2048_INLINE Vector operator-(Vector a, Vector b) { return {vsubq_u8(a.raw, b.raw)}; }
LIB2048_INLINE Vector larger(Vector a, Vector b) { return {vmaxq_u8(a.raw, b.raw)}; }
LIB2048_INLINE Mask equal(Vector a, Vector b) { return {vceqq_u8(a.raw, b.raw)}; }
LIB2048_INLINE Mask less(Vector a, Vector b) {
    return {vcltq_s8(vreinterpretq_s8_u8(a.raw), vreinterpretq_s8_u8(b.raw))};
}
LIB2048_INLINE Vector shuffle(Vector v, Vector indices) { return {vqtbl1q_u8(v.raw, indices.raw)}; }
LIB2048_INLINE Vector lookup(const Table& table, Vector indices) { return shuffle(load(&table), indices); }
LIB2048_INLINE std::uint64_t bitsOf(Mask mask) {
    // Byte i keeps bit i % 8. Pairing it with byte i + 8 gives 16-bit lanes whose sum has every bit.
    const uint8x16_t bits = (mask & vectorOf(vdupq_n_u64(0x8040201008040201))).raw;
    return vaddvq_u16(shorts({vzip1q_u8(bits, vextq_u8(bits, bits, 8))}));
}

template <int Size>
LIB2048_INLINE Vector zipLow(Vector a, Vector b) {
    if constexpr (Size == 1)
        return {vzip1q_u8(a.raw, b.raw)};
    else if constexpr (Size == 2)
        return vectorOf(vzip1q_u16(shorts(a), shorts(b)));
    else if constexpr (Size == 4)
        return vectorOf(vzip1q_u32(words(a), words(b)));
    else
        return vectorOf(vzip1q_u64(longs(a), longs(b)));
}
template <int Size>
LIB2048_INLINE Vector zipHigh(Vector a, Vector b) {
    if constexpr (Size == 1)
        return {vzip2q_u8(a.raw, b.raw)};
    else if constexpr (Size == 2)
        return vectorOf(vzip2q_u16(shorts(a), shorts(b)));
    else if constexpr (Size == 4)
        return vectorOf(vzip2q_u32(words(a), words(b)));
    else
        return vectorOf(vzip2q_u64(longs(a), longs(b)));
}

LIB2048_INLINE Vector splatWord(std::uint32_t word) { return vectorOf(vdupq_n_u32(word)); }
LIB2048_INLINE Vector addWords(Vector a, Vector b) { return vectorOf(vaddq_u32(words(a), words(b))); }
template <int Bits>
LIB2048_INLINE Vector shiftWordsLeft(Vector v) {
    return vectorOf(vshlq_n_u32(words(v), Bits));
}
template <int Bits>
LIB2048_INLINE Vector rotateWordsLeft(Vector v) {
    return vectorOf(vsriq_n_u32(vshlq_n_u32(words(v), Bits), words(v), 32 - Bits));
}
LIB2048_INLINE Vector multiplyLow(Vector a, Vector b) { return vectorOf(vmulq_u32(words(a), words(b))); }
LIB2048_INLINE Vector multiplyHigh(Vector a, Vector b) {
    const Vector low = vectorOf(vmull_u32(vget_low_u32(words(a)), vget_low_u32(words(b))));
    return vectorOf(vuzp2q_u32(words(low), words(vectorOf(vmull_high_u32(words(a), words(b))))));
}
LIB2048_INLINE Vector isWordAbove(Vector a, Vector b) { return vectorOf(vcgtq_u32(words(a), words(b))); }
LIB2048_INLINE Vector selectWordsByZero(Vector test, Vector ifZero, Vector otherwise) {
    return select(vectorOf(vceqzq_u32(words(test))), ifZero, otherwise);
}

template <int Quarter>
LIB2048_INLINE Vector widenBytes(Vector v) {
    const uint16x8_t half = Quarter < 2 ? vmovl_u8(vget_low_u8(v.raw)) : vmovl_high_u8(v.raw);
    return vectorOf(Quarter % 2 == 0 ? vmovl_u16(vget_low_u16(half)) : vmovl_high_u16(half));
}
LIB2048_INLINE Vector narrowWords(const Vector (&quarters)[4]) {
    return {vuzp1q_u8(vuzp1q_u8(quarters[0].raw, quarters[1].raw), vuzp1q_u8(quarters[2].raw, quarters[3].raw))};
}
template <int Half>
LIB2048_INLINE Vector widenWords(Vector v) {
    return vectorOf(Half == 0 ? vmovl_u32(vget_low_u32(words(v))) : vmovl_high_u32(words(v)));
}
LIB2048_INLINE Vector addLongs(Vector a, Vector b) { return vectorOf(vaddq_u64(longs(a), longs(b))); }

template <int Bytes>
LIB2048_INLINE Vector shiftDown(Vector v) {
    return {vextq_u8(v.raw, vdupq_n_u8(0), Bytes)};
}
template <int Bytes>
LIB2048_INLINE Vector shiftUp(Vector v) {
    return Bytes == 0 ? v : Vector{vextq_u8(vdupq_n_u8(0), v.raw, (16 - Bytes) % 16)};
}
LIB2048_INLINE Vector reverseWords(Vector v) {
    const uint32x4_t swapped = vrev64q_u32(words(v));
    return vectorOf(vextq_u32(swapped, swapped, 2));
}
LIB2048_INLINE Vector evenBytes(Vector v) { return {vuzp1q_u8(v.raw, v.raw)}; }
LIB2048_INLINE std::uint64_t firstLong(Vector v) { return vgetq_lane_u64(longs(v), 0); }
LIB2048_INLINE Vector fromLong(std::uint64_t first) { return vectorOf(vsetq_lane_u64(first, vdupq_n_u64(0), 0)); }
LIB2048_INLINE Vector sumBytes(Vector v) { return vectorOf(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(v.raw)))); }
LIB2048_INLINE Vector excess(Vector a, Vector b) { return {vqsubq_u8(a.raw, b.raw)}; }
LIB2048_INLINE Vector multiplyFirstWords(Vector a, Vector b) {
    return vectorOf(vmull_u32(vget_low_u32(words(a)), vget_low_u32(words(b))));
}
template <int Word>
LIB2048_INLINE Vector splatWordAt(Vector v) {
    return vectorOf(vdupq_laneq_u32(words(v), Word));
}

}
