#pragma once

#include <lib2048/detail/core/bits.hpp>
#include <lib2048/result.hpp>

#include <compare>
#include <concepts>
#include <cstdint>

namespace lib2048::inline v2 {

/// What a cell holds: nothing, or a power of two from 2 to 2^48. Tiles compare by value.
class Tile {
public:
    static constexpr int maxExponent = 48;

    /// The empty tile.
    constexpr Tile() = default;
    /// The tile 2^exponent, for 1 to 48; 0 gives the empty tile.
    static constexpr Tile fromExponent(int exponent);
    /// The tile that shows `value`; 0 gives the empty tile.
    template <std::integral Integer>
    LIB2048_PER_ISA static constexpr Result<Tile> fromValue(Integer value);

    /// The number on the tile; 0 if empty.
    LIB2048_PER_ISA constexpr std::uint64_t value() const { return empty() ? 0 : detail::twoToThe(exponent_); }
    constexpr int exponent() const { return exponent_; }
    constexpr bool empty() const { return exponent_ == 0; }

    constexpr auto operator<=>(const Tile&) const = default;

private:
    std::uint8_t exponent_ = 0;
};

constexpr Tile Tile::fromExponent(int exponent) {
    LIB2048_ASSERT(exponent >= 0 && exponent <= maxExponent, "a tile's exponent is 0 to 48");
    Tile tile;
    tile.exponent_ = static_cast<std::uint8_t>(exponent);
    return tile;
}

template <std::integral Integer>
constexpr Result<Tile> Tile::fromValue(Integer value) {
    if (value == 0) return Tile{};
    const auto number = static_cast<std::uint64_t>(value);
    if (value < 2 || !detail::isPowerOfTwo(number))
        return Error{ErrorCode::invalidTile, +value, " is not a tile: tiles are the powers of two from 2"};
    if (number > detail::twoToThe(maxExponent))
        return Error{ErrorCode::invalidTile, number, " is too large: the largest tile is 2^", maxExponent};
    return fromExponent(detail::floorLog2(number));
}

}
