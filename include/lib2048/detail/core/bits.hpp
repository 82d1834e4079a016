// Integer helpers. They stand in for <bit>, whose functions are not named after the compiler's flags.
#pragma once

#include <lib2048/detail/core/config.hpp>

#include <cstddef>
#include <cstdint>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

constexpr std::size_t toSize(int value) { return static_cast<std::size_t>(value); }

constexpr std::uint64_t twoToThe(int index) { return std::uint64_t{1} << index; }

/// `count` is 0 to 64.
constexpr std::uint64_t lowBits(int count) { return count < 64 ? twoToThe(count) - 1 : ~std::uint64_t{0}; }

/// 0b1100 & 0b1011 is 0b1000.
template <class Bits>
constexpr Bits withoutLowestBit(Bits bits) {
    return bits & (bits - 1);
}

constexpr bool isPowerOfTwo(std::uint64_t value) { return value != 0 && withoutLowestBit(value) == 0; }

constexpr int floorLog2(std::uint64_t value) {
    int log = 0;
    while ((value >>= 1) != 0) ++log;
    return log;
}

constexpr std::uint32_t rotateLeft(std::uint32_t word, int count) { return word << count | word >> (32 - count); }

constexpr std::uint64_t saturatingAdd(std::uint64_t a, std::uint64_t b) {
    return a + b < a ? ~std::uint64_t{0} : a + b;
}

inline constexpr std::uint64_t eachByte = 0x0101010101010101;

/// Byte i of the result counts the set bits in bytes 0 to i. It counts in pairs, nibbles and bytes, and the
/// product adds each byte to all above it: 0x0f03 has the byte counts 0x0402, which become 0x06...0602.
constexpr std::uint64_t runningBitCounts(std::uint64_t bits) {
    bits -= bits >> 1 & 0x55 * eachByte;
    bits = (bits & 0x33 * eachByte) + (bits >> 2 & 0x33 * eachByte);
    return ((bits + (bits >> 4)) & 0x0f * eachByte) * eachByte;
}

constexpr int countBits(std::uint64_t bits) {
#if defined(__GNUC__) && (defined(__POPCNT__) || defined(__aarch64__) || defined(__wasm__))
    return __builtin_popcountll(bits);
#else
    return static_cast<int>(runningBitCounts(bits) >> 56);
#endif
}

/// `bits` is not zero.
constexpr int lowestBit(std::uint64_t bits) {
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    return countBits(~bits & (bits - 1)); // For 0b1100, the bits below are 0b0011.
#endif
}

// `pdep` crawls on AMD before Zen 3, so it is used only where the flags rule those processors out.
#if defined(__GNUC__) && defined(__x86_64__) && defined(__BMI2__) && (defined(__AVX512F__) || defined(__znver3__))
#define LIB2048_FAST_PDEP
/// Of `bits`, only the one that has `rank` set bits below it: isolateBit(0b1101, 1) is 0b0100.
inline std::uint64_t isolateBit(std::uint64_t bits, int rank) { return __builtin_ia32_pdep_di(twoToThe(rank), bits); }
#endif

/// The index of the first byte that is above `limit`. All are below 128, so adding 127 - limit sets the top bit of
/// just those bytes: with a limit of 2, 0x0302 becomes 0x807f.
constexpr int firstByteAbove(std::uint64_t bytes, std::uint64_t limit) {
    return lowestBit((bytes + (127 - limit) * eachByte) & 0x80 * eachByte) / 8;
}

/// Byte i of the result is bit i of `byte`. Eight copies keep one bit each, and adding 127 carries it to the top:
/// 0b110 becomes 0x040200, then 0x83817f, then 0x010100.
constexpr std::uint64_t bitPerByte(std::uint64_t byte) {
    const std::uint64_t kept = byte * eachByte & 0x8040201008040201;
    return (kept + 0x7f * eachByte) >> 7 & eachByte;
}

/// The index of the set bit that has `rank` set bits below it: selectBit(0b1101, 1) is 2.
constexpr int selectBit(std::uint64_t bits, int rank) {
#ifdef LIB2048_FAST_PDEP
    if (!LIB2048_IS_CONSTANT_EVALUATED()) return lowestBit(isolateBit(bits, rank));
#endif
    // Running counts find the byte, and then the bit within it.
    const std::uint64_t counts = runningBitCounts(bits);
    const int offset = 8 * firstByteAbove(counts, static_cast<std::uint64_t>(rank));
    const std::uint64_t rankInByte = static_cast<std::uint64_t>(rank) - (counts << 8 >> offset & 0xff);
    return offset + firstByteAbove(bitPerByte(bits >> offset & 0xff) * eachByte, rankInByte);
}

/// The output function of SplitMix64 (Steele, Lea and Flood; constants by Stafford). A bijection.
constexpr std::uint64_t mix(std::uint64_t value) {
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
}

/// Output `index` of SplitMix64 from `seed`, counting from 0.
constexpr std::uint64_t splitMix(std::uint64_t seed, std::uint64_t index) {
    return mix(seed + (index + 1) * 0x9e3779b97f4a7c15);
}

}
