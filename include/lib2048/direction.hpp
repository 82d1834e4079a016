#pragma once

#include <lib2048/detail/bits.hpp>
#include <lib2048/detail/cursor.hpp>

#include <array>
#include <cstdint>

namespace lib2048::inline v1 {

/// Where the tiles go. Numbered 0 to 3, as in the original game.
enum class Direction : std::uint8_t { up, right, down, left };

inline constexpr std::array<Direction, 4> directions{Direction::up, Direction::right, Direction::down, Direction::left};

namespace detail {

constexpr bool isDirection(Direction direction) { return direction <= Direction::left; }

LIB2048_PER_ISA constexpr bool isHorizontal(Direction direction) { return (static_cast<int>(direction) & 1) != 0; }

/// True for right and down, which move towards the last column or row.
LIB2048_PER_ISA constexpr bool isBackwards(Direction direction) { return ((static_cast<int>(direction) + 1) & 2) != 0; }

}

/// A set of directions in one byte: bit d stands for direction d.
class DirectionSet {
public:
    constexpr DirectionSet() = default;

    /// The set for the low four bits of `bits`.
    LIB2048_PER_ISA static constexpr DirectionSet fromBits(unsigned bits) {
        DirectionSet set;
        set.bits_ = static_cast<std::uint8_t>(bits & 15);
        return set;
    }

    constexpr std::uint8_t bits() const { return bits_; }
    constexpr bool empty() const { return bits_ == 0; }
    LIB2048_PER_ISA constexpr int size() const { return detail::countBits(bits_); }
    LIB2048_PER_ISA constexpr bool contains(Direction direction) const {
        return detail::isDirection(direction) && (bits_ >> static_cast<int>(direction) & 1) != 0;
    }

    /// Iterates in the order up, right, down, left.
    LIB2048_PER_ISA constexpr auto begin() const { return detail::Cursor<Remaining>{{bits_}}; }
    LIB2048_PER_ISA constexpr auto end() const { return decltype(begin()){}; }

    constexpr bool operator==(const DirectionSet&) const = default;

private:
    struct Remaining {
        unsigned bits;

        LIB2048_PER_ISA constexpr Direction front() const { return static_cast<Direction>(detail::lowestBit(bits)); }
        LIB2048_PER_ISA constexpr void popFront() { bits &= bits - 1; }
        constexpr bool operator==(const Remaining&) const = default;
    };

    std::uint8_t bits_ = 0;
};

}
