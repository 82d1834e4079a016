// The vector layer for little-endian ARM64 and for WebAssembly (-msimd128). GCC's and Clang's own vector types say most
// of it, and the few operations that they lack come first.
#pragma once

#include <lib2048/detail/simd/byte_table.hpp>

#include <utility>

#ifdef LIB2048_SIMD_NEON
#include <arm_neon.h>
#else
#include <wasm_simd128.h>
#endif

#define LIB2048_SIMD_SHUFFLE

namespace lib2048::inline v2::detail::inline LIB2048_ISA::base {

inline constexpr int width = 16;

using Bytes = std::uint8_t __attribute__((vector_size(width)));
using SignedBytes = std::int8_t __attribute__((vector_size(width)));
using FourWords = std::uint32_t __attribute__((vector_size(width)));
using TwoLongs = std::uint64_t __attribute__((vector_size(width)));

struct Vector {
    Bytes raw;
};
using Mask = Vector;

template <class Lanes>
LIB2048_INLINE Vector vectorOf(Lanes lanes) {
    return {reinterpret_cast<Bytes>(lanes)};
}
LIB2048_INLINE FourWords words(Vector v) { return reinterpret_cast<FourWords>(v.raw); }
LIB2048_INLINE TwoLongs longs(Vector v) { return reinterpret_cast<TwoLongs>(v.raw); }

#ifdef LIB2048_SIMD_NEON
inline constexpr const char* layerName = "NEON";

LIB2048_INLINE Vector shuffle(Vector v, Vector indices) { return {vqtbl1q_u8(v.raw, indices.raw)}; }
LIB2048_INLINE Vector excess(Vector a, Vector b) { return {vqsubq_u8(a.raw, b.raw)}; }
LIB2048_INLINE Vector sumBytes(Vector v) { return vectorOf(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(v.raw)))); }
LIB2048_INLINE Vector multiplyFirstWords(Vector a, Vector b) {
    return vectorOf(vmull_u32(vget_low_u32(words(a)), vget_low_u32(words(b))));
}
LIB2048_INLINE Vector multiplyLastWords(Vector a, Vector b) { return vectorOf(vmull_high_u32(words(a), words(b))); }
LIB2048_INLINE std::uint64_t bitsOf(Mask mask) {
    // Byte i keeps bit i % 8. Pairing it with byte i + 8 gives 16-bit lanes whose sum has every bit.
    const Bytes bits = vectorOf(longs(mask) & 0x8040201008040201).raw;
    return vaddvq_u16(vreinterpretq_u16_u8(vzip1q_u8(bits, vextq_u8(bits, bits, 8))));
}
#else
inline constexpr const char* layerName = "WebAssembly SIMD";

LIB2048_INLINE v128_t bits(Vector v) { return reinterpret_cast<v128_t>(v.raw); }
LIB2048_INLINE Vector shuffle(Vector v, Vector indices) { return vectorOf(wasm_i8x16_swizzle(bits(v), bits(indices))); }
LIB2048_INLINE Vector excess(Vector a, Vector b) { return vectorOf(wasm_u8x16_sub_sat(bits(a), bits(b))); }
LIB2048_INLINE Vector sumBytes(Vector v) {
    const TwoLongs pairs = longs(vectorOf(wasm_u32x4_extadd_pairwise_u16x8(wasm_u16x8_extadd_pairwise_u8x16(bits(v)))));
    return vectorOf((pairs + (pairs << 32)) >> 32);
}
LIB2048_INLINE Vector multiplyFirstWords(Vector a, Vector b) {
    return vectorOf(wasm_u64x2_extmul_low_u32x4(bits(a), bits(b)));
}
LIB2048_INLINE Vector multiplyLastWords(Vector a, Vector b) {
    return vectorOf(wasm_u64x2_extmul_high_u32x4(bits(a), bits(b)));
}
LIB2048_INLINE std::uint64_t bitsOf(Mask mask) { return static_cast<std::uint32_t>(wasm_i8x16_bitmask(bits(mask))); }
#endif

/// In units of `Size` bytes, unit i of the result is unit `First + i / 2 * PairStep + i % 2 * Step` of `a` and `b`.
template <int Size, int First, int Step, int PairStep = 2 * Step, int... Byte>
LIB2048_INLINE Vector pick(Vector a, Vector b, std::integer_sequence<int, Byte...>) {
    constexpr auto source = [](int i) {
        return (First + i / Size / 2 * PairStep + i / Size % 2 * Step) * Size + i % Size;
    };
#ifdef __clang__
    return {__builtin_shufflevector(a.raw, b.raw, source(Byte)...)};
#else
    return {__builtin_shuffle(a.raw, b.raw, Bytes{source(Byte)...})};
#endif
}
inline constexpr auto allBytes = std::make_integer_sequence<int, width>{};

LIB2048_INLINE Vector load(const void* from) {
    Vector v;
    std::memcpy(&v.raw, from, width);
    return v;
}
LIB2048_INLINE void store(void* to, Vector v) { std::memcpy(to, &v.raw, width); }

LIB2048_INLINE Vector operator&(Vector a, Vector b) { return {a.raw & b.raw}; }
LIB2048_INLINE Vector operator|(Vector a, Vector b) { return {a.raw | b.raw}; }
LIB2048_INLINE Vector operator^(Vector a, Vector b) { return {a.raw ^ b.raw}; }
LIB2048_INLINE Vector andNot(Mask a, Vector b) { return {~a.raw & b.raw}; }
LIB2048_INLINE Vector select(Mask mask, Vector yes, Vector no) { return no ^ (mask & (yes ^ no)); }
LIB2048_INLINE Vector fill(Mask mask, Vector yes, Vector no) { return select(mask, yes, no); }
LIB2048_INLINE Vector accumulate(Vector any, Mask mask, Vector v) { return any | (mask & v); }

LIB2048_INLINE Vector splat(int byte) { return {Bytes{} + static_cast<std::uint8_t>(byte)}; }
LIB2048_INLINE Vector operator+(Vector a, Vector b) { return {a.raw + b.raw}; }
LIB2048_INLINE Vector operator-(Vector a, Vector b) { return {a.raw - b.raw}; }
LIB2048_INLINE Vector larger(Vector a, Vector b) { return {a.raw > b.raw ? a.raw : b.raw}; }
LIB2048_INLINE Mask equal(Vector a, Vector b) { return vectorOf(a.raw == b.raw); }
LIB2048_INLINE Mask less(Vector a, Vector b) {
    return vectorOf(reinterpret_cast<SignedBytes>(a.raw) < reinterpret_cast<SignedBytes>(b.raw));
}
LIB2048_INLINE Vector lookup(const Table& table, Vector indices) { return shuffle(load(&table), indices); }

LIB2048_INLINE Vector splatWord(std::uint32_t word) { return vectorOf(FourWords{} + word); }
LIB2048_INLINE Vector addWords(Vector a, Vector b) { return vectorOf(words(a) + words(b)); }
LIB2048_INLINE Vector addLongs(Vector a, Vector b) { return vectorOf(longs(a) + longs(b)); }
LIB2048_INLINE Vector multiplyLow(Vector a, Vector b) { return vectorOf(words(a) * words(b)); }
LIB2048_INLINE Vector multiplyHigh(Vector a, Vector b) {
    return pick<4, 1, 2>(multiplyFirstWords(a, b), multiplyLastWords(a, b), allBytes);
}
LIB2048_INLINE Vector isWordAbove(Vector a, Vector b) { return vectorOf(words(a) > words(b)); }
LIB2048_INLINE Vector selectWordsByZero(Vector test, Vector ifZero, Vector otherwise) {
    return select(vectorOf(words(test) == 0), ifZero, otherwise);
}
template <int Bits>
LIB2048_INLINE Vector shiftWordsLeft(Vector v) {
    return vectorOf(words(v) << Bits);
}
template <int Bits>
LIB2048_INLINE Vector rotateWordsLeft(Vector v) {
    return vectorOf(words(v) << Bits | words(v) >> (32 - Bits));
}

template <int Size, bool IsHigh>
LIB2048_INLINE Vector zip(Vector a, Vector b) {
    return pick<Size, IsHigh ? 8 / Size : 0, 16 / Size, 1>(a, b, allBytes);
}
template <int Count>
LIB2048_INLINE Vector shiftDown(Vector v) {
    return pick<1, Count, 1>(v, splat(0), allBytes);
}
template <int Count>
LIB2048_INLINE Vector shiftUp(Vector v) {
    return pick<1, 16 - Count, 1>(splat(0), v, allBytes);
}
LIB2048_INLINE Vector reverseWords(Vector v) { return pick<4, 3, -1>(v, v, allBytes); }
LIB2048_INLINE Vector evenBytes(Vector a, Vector b) { return pick<1, 0, 2>(a, b, allBytes); }
LIB2048_INLINE Vector narrowWords(const Vector (&quarters)[4]) {
    return evenBytes(evenBytes(quarters[0], quarters[1]), evenBytes(quarters[2], quarters[3]));
}
LIB2048_INLINE std::uint64_t firstLong(Vector v) { return longs(v)[0]; }
LIB2048_INLINE Vector fromLong(std::uint64_t first) { return vectorOf(TwoLongs{first, 0}); }

}
