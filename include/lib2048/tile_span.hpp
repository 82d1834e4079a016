#pragma once

#include <lib2048/detail/core/cursor.hpp>
#include <lib2048/tile.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace lib2048::inline v2 {

/// A read-only range of tiles, which are stored as a byte each.
class TileSpan {
    struct Place {
        const std::uint8_t* rank;
        const Tile* byRank;

        Tile front() const { return byRank[*rank]; }
        void popFront() { ++rank; }
        bool operator==(const Place& other) const { return rank == other.rank; }
    };

public:
    LIB2048_INLINE TileSpan(std::span<const std::uint8_t> ranks, const Tile* byRank) : ranks_{ranks}, byRank_{byRank} {}

    /// Those bytes: the `rank()` of each tile.
    LIB2048_INLINE std::span<const std::uint8_t> ranks() const { return ranks_; }
    std::size_t size() const { return ranks_.size(); }
    bool empty() const { return ranks_.empty(); }
    Tile operator[](std::size_t index) const { return byRank_[ranks_[index]]; }
    LIB2048_INLINE auto begin() const { return detail::Cursor<Place>{{ranks_.data(), byRank_}}; }
    LIB2048_INLINE auto end() const { return detail::Cursor<Place>{{ranks_.data() + size(), byRank_}}; }

private:
    std::span<const std::uint8_t> ranks_;
    const Tile* byRank_;
};

}
