#pragma once

#include <lib2048/detail/core/bits.hpp>

#include <cstdint>
#include <cstring>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// Sixteen constant bytes, for `lookup`.
struct alignas(16) Table {
    std::uint8_t bytes[16];

    template <class ByteAt>
    static constexpr Table of(ByteAt byteAt) {
        Table table{};
        for (int index = 0; index < 16; ++index) table.bytes[index] = static_cast<std::uint8_t>(byteAt(index));
        return table;
    }
};

/// The index for which `shuffle` gives 0.
inline constexpr int zeroByte = 0x80;

/// For an exponent from `First` to `Last`, 2^(exponent - First); for 0 and any other, 0.
template <int First, int Last>
inline constexpr Table powerDigits = Table::of(
    [](int exponent) { return exponent > 0 && exponent >= First && exponent <= Last ? 1 << (exponent - First) : 0; });

}
