#pragma once

#include <lib2048/detail/core/bits.hpp>
#include <lib2048/result.hpp>

#include <compare>
#include <concepts>
#include <cstdint>

namespace lib2048::inline v2 {
namespace detail {
struct Access;
}

/// What a cell holds: nothing, or a number from 1 to 2^48. Tiles compare by value, whatever their series.
class Tile {
public:
    /// Also the most tiles that a series can have.
    static constexpr int maxExponent = 48;

    /// The empty tile.
    constexpr Tile() = default;
    /// The classic tile 2^exponent, for 1 to 48; 0 gives the empty tile.
    static constexpr Tile fromExponent(int exponent);
    /// The classic tile that shows `value`; 0 gives the empty tile. A variant gives its own, with `tileOf`.
    template <std::integral Integer>
    static constexpr Result<Tile> fromValue(Integer value);

    /// The number on the tile; 0 if empty.
    constexpr std::uint64_t value() const;
    /// The tile's place in its series, from 1; 0 if empty. Use it to choose a colour, or as a network's input.
    constexpr int rank() const { return static_cast<int>(bits_ & 0xff); }
    /// The rank, by its name in the classic game.
    constexpr int exponent() const { return rank(); }
    constexpr bool empty() const { return bits_ == 0; }

    LIB2048_INLINE constexpr bool operator==(Tile other) const { return value() == other.value(); }
    LIB2048_INLINE constexpr std::strong_ordering operator<=>(Tile other) const { return value() <=> other.value(); }

private:
    friend detail::Access;
    friend class Rules;

    /// A `value` of 0 stands for 2^rank, so that the classic game never has to work it out.
    LIB2048_INLINE constexpr Tile(int rank, std::uint64_t value) : bits_{value << 8 | detail::toSize(rank)} {}

    std::uint64_t bits_ = 0;
};

LIB2048_INLINE constexpr Tile Tile::fromExponent(int exponent) {
    LIB2048_REQUIRE(exponent >= 0 && exponent <= maxExponent, "a tile's exponent is 0 to 48");
    return {exponent, 0};
}

template <std::integral Integer>
LIB2048_INLINE constexpr Result<Tile> Tile::fromValue(Integer value) {
    if (value == 0) return Tile{};
    const auto number = static_cast<std::uint64_t>(value);
    if (value < 2 || !detail::isPowerOfTwo(number))
        return Error{ErrorCode::invalidTile, +value, " is not a tile: tiles are the powers of two from 2"};
    if (number > detail::twoToThe(maxExponent))
        return Error{ErrorCode::invalidTile, number, " is too large: the largest tile is 2^", maxExponent};
    return fromExponent(detail::floorLog2(number));
}

LIB2048_INLINE constexpr std::uint64_t Tile::value() const {
    return bits_ > 0xff || empty() ? bits_ >> 8 : detail::twoToThe(rank());
}

}
