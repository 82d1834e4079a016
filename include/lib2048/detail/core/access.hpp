#pragma once

#include <lib2048/rules.hpp>

#include <cstdint>

namespace lib2048::inline v2::detail {

/// The library's own way into the private parts of its types.
struct Access {
    /// The tile of that rank in some series. Without a value, it is the classic one.
    LIB2048_INLINE static constexpr Tile tile(int rank, std::uint64_t value = 0) { return {rank, value}; }
    static constexpr bool isClassic(Tile tile) { return tile.bits_ <= 0xff; }

    static constexpr std::uint64_t fourThreshold(const Rules& rules) { return rules.fourThreshold_; }

    /// The `VariantData` of a `GameVariant`.
    template <class Variant>
    static const auto& data(const Variant& variant) {
        return *variant.data_;
    }

    /// The ranks of a position's tiles, row by row. Walls are 0.
    template <class Position>
    static constexpr auto& cells(Position& position) {
        return position.cells_;
    }

    /// The array behind the cells of `ByteStorage` or `PackedStorage`.
    template <class Cells>
    static constexpr auto& units(Cells&& cells) {
        return cells.units_;
    }

    /// Makes a value with one of its private constructors.
    template <class T, class... Arguments>
    LIB2048_INLINE static constexpr T make(const Arguments&... arguments) {
        return T{arguments...};
    }

    template <class PlayResult, class Spawn>
    LIB2048_INLINE static constexpr void addSpawn(PlayResult& result, Spawn spawn) {
        result.add(spawn);
    }

    template <class Board>
    static constexpr auto& position(Board& board) {
        return board.position_;
    }

    template <class Board>
    static constexpr auto& generator(Board& board) {
        return board.generator_;
    }

    /// What is left to a `VariantBoard`.
    template <class Board>
    static constexpr Allowance& allowance(Board& board) {
        return board.terms_;
    }
};

}
