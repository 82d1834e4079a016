// The vector layer for WebAssembly SIMD (-msimd128).
#pragma once

#include <lib2048/detail/simd/byte_table.hpp>

#include <wasm_simd128.h>

#define LIB2048_SIMD_SHUFFLE

namespace lib2048::inline v2::detail::inline LIB2048_ISA::base {

inline constexpr int width = 16;
inline constexpr const char* layerName = "WebAssembly SIMD";

struct Vector {
    v128_t raw;
};
using Mask = Vector;

/// Byte i is byte `Pick(i)` of `a` followed by `b`.
template <int (*Pick)(int)>
LIB2048_INLINE Vector pickBytes(Vector a, Vector b) {
    return {wasm_i8x16_shuffle(a.raw, b.raw, Pick(0), Pick(1), Pick(2), Pick(3), Pick(4), Pick(5), Pick(6), Pick(7),
                               Pick(8), Pick(9), Pick(10), Pick(11), Pick(12), Pick(13), Pick(14), Pick(15))};
}
template <int Size, int First>
constexpr int zipped(int i) {
    return i / Size % 2 * 16 + First + i / Size / 2 * Size + i % Size;
}
template <int First>
constexpr int consecutive(int i) {
    return First + i;
}
constexpr int doubled(int i) { return 2 * i; }

LIB2048_INLINE Vector load(const void* from) { return {wasm_v128_load(from)}; }
LIB2048_INLINE void store(void* to, Vector v) { wasm_v128_store(to, v.raw); }

LIB2048_INLINE Vector operator&(Vector a, Vector b) { return {wasm_v128_and(a.raw, b.raw)}; }
LIB2048_INLINE Vector operator|(Vector a, Vector b) { return {wasm_v128_or(a.raw, b.raw)}; }
LIB2048_INLINE Vector operator^(Vector a, Vector b) { return {wasm_v128_xor(a.raw, b.raw)}; }
LIB2048_INLINE Vector andNot(Mask a, Vector b) { return {wasm_v128_andnot(b.raw, a.raw)}; }
LIB2048_INLINE Vector select(Mask mask, Vector yes, Vector no) {
    return {wasm_v128_bitselect(yes.raw, no.raw, mask.raw)};
}
LIB2048_INLINE Vector fill(Mask mask, Vector yes, Vector no) { return select(mask, yes, no); }
LIB2048_INLINE Vector accumulate(Vector any, Mask mask, Vector v) { return any | (mask & v); }

LIB2048_INLINE Vector splat(int byte) { return {wasm_i8x16_splat(static_cast<std::int8_t>(byte))}; }
LIB2048_INLINE Vector operator+(Vector a, Vector b) { return {wasm_i8x16_add(a.raw, b.raw)}; }
LIB2048_INLINE Vector operator-(Vector a, Vector b) { return {wasm_i8x16_sub(a.raw, b.raw)}; }
LIB2048_INLINE Vector larger(Vector a, Vector b) { return {wasm_u8x16_max(a.raw, b.raw)}; }
LIB2048_INLINE Mask equal(Vector a, Vector b) { return {wasm_i8x16_eq(a.raw, b.raw)}; }
LIB2048_INLINE Mask less(Vector a, Vector b) { return {wasm_i8x16_lt(a.raw, b.raw)}; }
LIB2048_INLINE Vector shuffle(Vector v, Vector indices) { return {wasm_i8x16_swizzle(v.raw, indices.raw)}; }
LIB2048_INLINE Vector lookup(const Table& table, Vector indices) { return shuffle(load(&table), indices); }
LIB2048_INLINE std::uint64_t bitsOf(Mask mask) { return static_cast<std::uint32_t>(wasm_i8x16_bitmask(mask.raw)); }

template <int Size>
LIB2048_INLINE Vector zipLow(Vector a, Vector b) {
    return pickBytes<zipped<Size, 0>>(a, b);
}
template <int Size>
LIB2048_INLINE Vector zipHigh(Vector a, Vector b) {
    return pickBytes<zipped<Size, 8>>(a, b);
}

LIB2048_INLINE Vector splatWord(std::uint32_t word) { return {wasm_i32x4_splat(static_cast<std::int32_t>(word))}; }
LIB2048_INLINE Vector addWords(Vector a, Vector b) { return {wasm_i32x4_add(a.raw, b.raw)}; }
template <int Bits>
LIB2048_INLINE Vector shiftWordsLeft(Vector v) {
    return {wasm_i32x4_shl(v.raw, Bits)};
}
template <int Bits>
LIB2048_INLINE Vector rotateWordsLeft(Vector v) {
    return shiftWordsLeft<Bits>(v) | Vector{wasm_u32x4_shr(v.raw, 32 - Bits)};
}
LIB2048_INLINE Vector multiplyLow(Vector a, Vector b) { return {wasm_i32x4_mul(a.raw, b.raw)}; }
LIB2048_INLINE Vector multiplyHigh(Vector a, Vector b) {
    const v128_t low = wasm_u64x2_extmul_low_u32x4(a.raw, b.raw);
    const v128_t high = wasm_u64x2_extmul_high_u32x4(a.raw, b.raw);
    return {wasm_i32x4_shuffle(low, high, 1, 3, 5, 7)};
}
LIB2048_INLINE Vector isWordAbove(Vector a, Vector b) { return {wasm_u32x4_gt(a.raw, b.raw)}; }
LIB2048_INLINE Vector selectWordsByZero(Vector test, Vector ifZero, Vector otherwise) {
    return select({wasm_i32x4_eq(test.raw, splat(0).raw)}, ifZero, otherwise);
}

template <int Quarter>
LIB2048_INLINE Vector widenBytes(Vector v) {
    const v128_t half = Quarter < 2 ? wasm_u16x8_extend_low_u8x16(v.raw) : wasm_u16x8_extend_high_u8x16(v.raw);
    return {Quarter % 2 == 0 ? wasm_u32x4_extend_low_u16x8(half) : wasm_u32x4_extend_high_u16x8(half)};
}
LIB2048_INLINE Vector narrowWords(const Vector (&quarters)[4]) {
    return {wasm_u8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(quarters[0].raw, quarters[1].raw),
                                    wasm_i16x8_narrow_i32x4(quarters[2].raw, quarters[3].raw))};
}
template <int Half>
LIB2048_INLINE Vector widenWords(Vector v) {
    return {Half == 0 ? wasm_u64x2_extend_low_u32x4(v.raw) : wasm_u64x2_extend_high_u32x4(v.raw)};
}
LIB2048_INLINE Vector addLongs(Vector a, Vector b) { return {wasm_i64x2_add(a.raw, b.raw)}; }

template <int Bytes>
LIB2048_INLINE Vector shiftDown(Vector v) {
    return pickBytes<consecutive<Bytes>>(v, splat(0));
}
template <int Bytes>
LIB2048_INLINE Vector shiftUp(Vector v) {
    return pickBytes<consecutive<16 - Bytes>>(splat(0), v);
}
LIB2048_INLINE Vector reverseWords(Vector v) { return {wasm_i32x4_shuffle(v.raw, v.raw, 3, 2, 1, 0)}; }
LIB2048_INLINE Vector evenBytes(Vector v) { return pickBytes<doubled>(v, v); }
LIB2048_INLINE std::uint64_t firstLong(Vector v) { return wasm_u64x2_extract_lane(v.raw, 0); }
LIB2048_INLINE Vector fromLong(std::uint64_t first) { return {wasm_u64x2_make(first, 0)}; }
LIB2048_INLINE Vector sumBytes(Vector v) {
    const v128_t words = wasm_u32x4_extadd_pairwise_u16x8(wasm_u16x8_extadd_pairwise_u8x16(v.raw));
    return {wasm_u64x2_shr(wasm_i32x4_add(words, wasm_i64x2_shl(words, 32)), 32)};
}
LIB2048_INLINE Vector excess(Vector a, Vector b) { return {wasm_u8x16_sub_sat(a.raw, b.raw)}; }
LIB2048_INLINE Vector multiplyFirstWords(Vector a, Vector b) { return {wasm_u64x2_extmul_low_u32x4(a.raw, b.raw)}; }
template <int Word>
LIB2048_INLINE Vector splatWordAt(Vector v) {
    return {wasm_i32x4_shuffle(v.raw, v.raw, Word, Word, Word, Word)};
}

}
