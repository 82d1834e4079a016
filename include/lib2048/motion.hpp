#pragma once

#include <lib2048/shape.hpp>
#include <lib2048/tile.hpp>

#include <concepts>

namespace lib2048::inline v2 {

/// What one tile does in a move.
class Motion {
public:
    LIB2048_INLINE constexpr Motion(Cell from, Cell to, Tile tile, bool merges)
        : from_{from}, to_{to}, tile_{tile}, merges_{merges} {}

    LIB2048_INLINE constexpr Cell from() const { return from_; }
    /// The same as `from()` for a tile that stays.
    LIB2048_INLINE constexpr Cell to() const { return to_; }
    /// The tile as it was before the move.
    constexpr Tile tile() const { return tile_; }
    /// True for both tiles of a merge.
    constexpr bool merges() const { return merges_; }

    LIB2048_INLINE constexpr bool operator==(const Motion&) const = default;

private:
    Cell from_;
    Cell to_;
    Tile tile_;
    bool merges_;
};

/// Is called once for every tile, line by line, starting at the edge that the tiles move towards.
template <class T>
concept MotionCallback = std::invocable<T&, const Motion&>;

}
