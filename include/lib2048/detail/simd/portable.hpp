// The vector layer in plain C++, for batches on any processor. base.hpp specifies the operations.
#pragma once

#include <lib2048/detail/simd/byte_table.hpp>

namespace lib2048::inline v2::detail::inline LIB2048_ISA::base {

inline constexpr int width = 16;
inline constexpr const char* layerName = "portable";

struct Vector {
    std::uint8_t bytes[16];
};
using Mask = Vector;

template <class Lane>
inline Lane laneOf(const Vector& v, int index) {
    Lane lane;
    std::memcpy(&lane, v.bytes + toSize(index) * sizeof lane, sizeof lane);
    return lane;
}

template <class Lane, class LaneAt>
inline Vector fromLanes(LaneAt laneAt) {
    Vector v;
    for (int index = 0; index < width / static_cast<int>(sizeof(Lane)); ++index) {
        const auto lane = static_cast<Lane>(laneAt(index));
        std::memcpy(v.bytes + toSize(index) * sizeof lane, &lane, sizeof lane);
    }
    return v;
}

template <class Lane, class Combine>
inline Vector eachLane(const Vector& a, const Vector& b, Combine combine) {
    return fromLanes<Lane>([&](int index) { return combine(laneOf<Lane>(a, index), laneOf<Lane>(b, index)); });
}

using Byte = std::uint8_t;
using Word = std::uint32_t;
using Long = std::uint64_t;

inline Vector load(const void* from) {
    Vector v;
    std::memcpy(&v, from, sizeof v);
    return v;
}
inline void store(void* to, Vector v) { std::memcpy(to, &v, sizeof v); }

// clang-format off
inline Vector operator&(Vector a, Vector b) { return eachLane<Long>(a, b, [](Long x, Long y) { return x & y; }); }
inline Vector operator|(Vector a, Vector b) { return eachLane<Long>(a, b, [](Long x, Long y) { return x | y; }); }
inline Vector operator^(Vector a, Vector b) { return eachLane<Long>(a, b, [](Long x, Long y) { return x ^ y; }); }
inline Vector andNot(Mask a, Vector b) { return eachLane<Long>(a, b, [](Long x, Long y) { return ~x & y; }); }
inline Vector select(Mask mask, Vector yes, Vector no) { return (mask & yes) | andNot(mask, no); }
inline Vector fill(Mask mask, Vector yes, Vector no) { return (mask & yes) | no; }
inline Vector accumulate(Vector any, Mask mask, Vector v) { return any | (mask & v); }

// Bytes.
inline Vector splat(int byte) { return fromLanes<Byte>([&](int) { return byte; }); }
inline Vector operator+(Vector a, Vector b) { return eachLane<Byte>(a, b, [](int x, int y) { return x + y; }); }
inline Vector operator-(Vector a, Vector b) { return eachLane<Byte>(a, b, [](int x, int y) { return x - y; }); }
inline Vector larger(Vector a, Vector b) { return eachLane<Byte>(a, b, [](int x, int y) { return x > y ? x : y; }); }
inline Mask equal(Vector a, Vector b) { return eachLane<Byte>(a, b, [](int x, int y) { return x == y ? -1 : 0; }); }
inline Mask less(Vector a, Vector b) { return eachLane<signed char>(a, b, [](int x, int y) { return x < y ? -1 : 0; }); }
inline Vector lookup(const Table& table, Vector indices) {
    return fromLanes<Byte>([&](int i) { return table.bytes[indices.bytes[i] & 15]; });
}
inline std::uint64_t bitsOf(Mask mask) {
    std::uint64_t bits = 0;
    for (int i = 0; i < width; ++i) bits |= std::uint64_t{mask.bytes[i] & 1U} << i;
    return bits;
}
template <int Size, bool IsHigh>
inline Vector zip(Vector a, Vector b) {
    constexpr int first = IsHigh ? 8 : 0;
    return fromLanes<Byte>([&](int i) { return (i / Size % 2 == 0 ? a : b).bytes[first + i / Size / 2 * Size + i % Size]; });
}

// Words, all unsigned.
inline Vector splatWord(Word word) { return fromLanes<Word>([&](int) { return word; }); }
inline Vector addWords(Vector a, Vector b) { return eachLane<Word>(a, b, [](Word x, Word y) { return x + y; }); }
template <int Bits>
inline Vector shiftWordsLeft(Vector v) { return fromLanes<Word>([&](int i) { return laneOf<Word>(v, i) << Bits; }); }
template <int Bits>
inline Vector rotateWordsLeft(Vector v) {
    return fromLanes<Word>([&](int i) { return rotateLeft(laneOf<Word>(v, i), Bits); });
}
inline Vector multiplyLow(Vector a, Vector b) { return eachLane<Word>(a, b, [](Word x, Word y) { return x * y; }); }
inline Vector multiplyHigh(Vector a, Vector b) {
    return eachLane<Word>(a, b, [](Long x, Long y) { return x * y >> 32; });
}
inline Vector isWordAbove(Vector a, Vector b) { return eachLane<Word>(a, b, [](Word x, Word y) { return x > y ? -1 : 0; }); }
inline Vector selectWordsByZero(Vector test, Vector ifZero, Vector otherwise) {
    return fromLanes<Word>([&](int i) { return laneOf<Word>(laneOf<Word>(test, i) == 0 ? ifZero : otherwise, i); });
}

// Between sizes.
template <int Quarter>
inline Vector widenBytes(Vector v) { return fromLanes<Word>([&](int i) { return v.bytes[4 * Quarter + i]; }); }
inline Vector narrowWords(const Vector (&quarters)[4]) {
    return fromLanes<Byte>([&](int i) { return laneOf<Word>(quarters[i / 4], i % 4); });
}
template <int Half>
inline Vector widenWords(Vector v) { return fromLanes<Long>([&](int i) { return laneOf<Word>(v, 2 * Half + i); }); }
inline Vector addLongs(Vector a, Vector b) { return eachLane<Long>(a, b, [](Long x, Long y) { return x + y; }); }
// clang-format on

}
