#pragma once

#include <lib2048/detail/core/bits.hpp>

#include <cstddef>
#include <cstdint>

namespace lib2048::inline v2::detail {

/// An exact sum in 192 bits, the lowest limb first: room for 2^64 squares of 64-bit numbers.
using WideSum = std::uint64_t[3];

inline namespace LIB2048_ISA {

constexpr void addAt(WideSum& sum, std::size_t limb, std::uint64_t value) {
    for (; limb < 3; ++limb, value = 1) {
        sum[limb] += value;
        if (sum[limb] >= value) return;
    }
}

constexpr void addSquare(WideSum& sum, std::uint64_t value) {
    // (high 2^32 + low)^2 = high^2 2^64 + low high 2^33 + low^2, and the middle term straddles two limbs.
    const std::uint64_t low = value & 0xffffffff;
    const std::uint64_t high = value >> 32;
    addAt(sum, 0, low * low);
    if (high == 0) return;
    addAt(sum, 0, low * high << 33);
    addAt(sum, 1, low * high >> 31);
    addAt(sum, 1, high * high);
}

constexpr double toDouble(const WideSum& sum) {
    return (static_cast<double>(sum[2]) * 0x1p64 + static_cast<double>(sum[1])) * 0x1p64 + static_cast<double>(sum[0]);
}

}
}
