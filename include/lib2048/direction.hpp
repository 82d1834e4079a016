#pragma once

#include <lib2048/detail/core/bits.hpp>
#include <lib2048/detail/core/cursor.hpp>

#include <array>
#include <cstdint>

namespace lib2048::inline v2 {

/// Where the tiles go. Numbered 0 to 3, as in the original game.
enum class Direction : std::uint8_t { up, right, down, left };

inline constexpr std::array<Direction, 4> directions{Direction::up, Direction::right, Direction::down, Direction::left};

namespace detail::inline LIB2048_ISA {

constexpr bool isDirection(Direction direction) { return direction <= Direction::left; }

/// Right and left are 1 and 3.
constexpr bool isHorizontal(Direction direction) { return (static_cast<int>(direction) & 1) != 0; }

/// True for right and down, which move towards the last column or row. Adding 1 makes them 0b10 and 0b11.
constexpr bool isBackwards(Direction direction) { return ((static_cast<int>(direction) + 1) & 2) != 0; }

/// What is left of a `DirectionSet` in a loop.
struct RemainingDirections {
    unsigned bits;

    constexpr Direction front() const { return static_cast<Direction>(lowestBit(bits)); }
    constexpr void popFront() { bits = withoutLowestBit(bits); }
    constexpr bool operator==(const RemainingDirections&) const = default;
};

}

/// A set of directions in one byte: bit d stands for direction d.
class DirectionSet {
public:
    constexpr DirectionSet() = default;

    /// The set for the low four bits of `bits`.
    static constexpr DirectionSet fromBits(unsigned bits);

    constexpr std::uint8_t bits() const { return bits_; }
    constexpr bool empty() const { return bits_ == 0; }
    LIB2048_INLINE constexpr int size() const { return detail::countBits(bits_); }
    constexpr bool contains(Direction direction) const;

    /// Iterates in the order up, right, down, left.
    LIB2048_INLINE constexpr auto begin() const { return detail::Cursor<detail::RemainingDirections>{{bits_}}; }
    LIB2048_INLINE constexpr auto end() const { return decltype(begin()){}; }

    constexpr bool operator==(const DirectionSet&) const = default;

private:
    std::uint8_t bits_ = 0;
};

constexpr DirectionSet DirectionSet::fromBits(unsigned bits) {
    DirectionSet set;
    set.bits_ = static_cast<std::uint8_t>(bits & 15);
    return set;
}

LIB2048_INLINE constexpr bool DirectionSet::contains(Direction direction) const {
    return detail::isDirection(direction) && (bits_ >> static_cast<int>(direction) & 1) != 0;
}

}
