#pragma once

#include <lib2048/detail/core/bits.hpp>

#include <cstddef>
#include <cstdint>

namespace lib2048::inline v2::detail {

/// An exact sum in 192 bits: room for 2^64 squares of 64-bit numbers.
class WideSum {
public:
    LIB2048_PER_ISA constexpr WideSum() = default;

    LIB2048_PER_ISA constexpr void add(std::uint64_t value) { addAt(0, value); }

    LIB2048_PER_ISA constexpr void addSquare(std::uint64_t value) {
        // (high 2^32 + low)^2 = high^2 2^64 + low high 2^33 + low^2, and the middle term straddles two limbs.
        const std::uint64_t low = value & 0xffffffff;
        const std::uint64_t high = value >> 32;
        addAt(0, low * low);
        if (high == 0) return;
        addAt(0, low * high << 33);
        addAt(1, low * high >> 31);
        addAt(1, high * high);
    }

    LIB2048_PER_ISA constexpr void add(WideSum other) {
        for (std::size_t limb = 0; limb < 3; ++limb) addAt(limb, other.limbs_[limb]);
    }

    LIB2048_PER_ISA constexpr double value() const {
        return (static_cast<double>(limbs_[2]) * 0x1p64 + static_cast<double>(limbs_[1])) * 0x1p64 +
               static_cast<double>(limbs_[0]);
    }

    LIB2048_PER_ISA constexpr bool operator==(const WideSum&) const = default;

private:
    LIB2048_PER_ISA constexpr void addAt(std::size_t limb, std::uint64_t value) {
        for (; limb < 3; ++limb, value = 1) {
            limbs_[limb] += value;
            if (limbs_[limb] >= value) return;
        }
    }

    std::uint64_t limbs_[3]{};
};

}
