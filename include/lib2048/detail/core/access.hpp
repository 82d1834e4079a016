#pragma once

#include <lib2048/rules.hpp>

#include <cstdint>

namespace lib2048::inline v2::detail {

/// The library's own way into the private parts of its types.
struct Access {
    template <class Position>
    static constexpr auto& cells(Position& position) {
        return position.cells_;
    }

    template <class Position, class Direction>
    LIB2048_PER_ISA LIB2048_INLINE static constexpr auto slideInPlace(Position& position, Direction direction) {
        return position.slideInPlace(direction);
    }

    /// The array behind the cells of `ByteStorage` or `PackedStorage`.
    template <class Cells>
    static constexpr auto& units(Cells&& cells) {
        return cells.units_;
    }

    static constexpr std::uint64_t fourThreshold(const Rules& rules) { return rules.fourThreshold_; }
};

}
