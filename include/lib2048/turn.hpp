// What a turn did to each tile, for renderers that animate.
#pragma once

#include <lib2048/direction.hpp>
#include <lib2048/shape.hpp>
#include <lib2048/spawn.hpp>
#include <lib2048/tile.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace lib2048::inline v1 {

/// Names a tile from its spawn until another absorbs it. 0 is no tile.
using TileId = std::uint32_t;

namespace detail {

struct ViewWriter;

inline constexpr std::size_t maxCells = std::size_t{maxSide} * maxSide;

/// A cell in one byte, which keeps a view small.
struct PackedCell {
    LIB2048_PER_ISA static constexpr PackedCell of(Cell cell) {
        return {static_cast<std::uint8_t>(cell.row * maxSide + cell.column)};
    }
    LIB2048_PER_ISA constexpr Cell cell() const { return cellAt(index, maxSide); }
    constexpr bool operator==(const PackedCell&) const = default;

    std::uint8_t index = 0;
};

}

/// Where one tile went.
class TileSlide {
public:
    constexpr TileId id() const { return id_; }
    LIB2048_PER_ISA constexpr Cell from() const { return from_.cell(); }
    /// The same as `from()` for a tile that stayed.
    LIB2048_PER_ISA constexpr Cell to() const { return to_.cell(); }
    /// The tile as it was before the turn.
    constexpr Tile tile() const { return tile_; }
    /// True for both tiles of a merge.
    constexpr bool merges() const { return merges_; }

    constexpr bool operator==(const TileSlide&) const = default;

private:
    friend detail::ViewWriter;

    TileId id_ = 0;
    detail::PackedCell from_;
    detail::PackedCell to_;
    Tile tile_;
    bool merges_ = false;
};

/// Two tiles that became one.
class TileMerge {
public:
    /// The tile that was nearer the wall. It lives on with twice the value.
    constexpr TileId id() const { return id_; }
    /// The tile that is gone.
    constexpr TileId absorbedId() const { return absorbedId_; }
    LIB2048_PER_ISA constexpr Cell cell() const { return cell_.cell(); }
    /// The tile that the merge made.
    constexpr Tile tile() const { return tile_; }

    constexpr bool operator==(const TileMerge&) const = default;

private:
    friend detail::ViewWriter;

    TileId id_ = 0;
    TileId absorbedId_ = 0;
    detail::PackedCell cell_;
    Tile tile_;
};

/// A new tile, its cell and its id.
class TileSpawn : public Spawn {
public:
    LIB2048_PER_ISA constexpr TileSpawn(Spawn spawn, TileId id) : Spawn{spawn}, id_{id} {}

    constexpr TileId id() const { return id_; }

    constexpr bool operator==(const TileSpawn&) const = default;

private:
    TileId id_;
};

/// A move and the spawn after it. False, and empty, if there is no turn to show.
class Turn {
public:
    constexpr explicit operator bool() const { return slideCount_ != 0; }

    constexpr Direction direction() const { return direction_; }
    constexpr std::uint64_t points() const { return points_; }
    /// Every tile that was on the board, those that stayed included.
    LIB2048_PER_ISA constexpr std::span<const TileSlide> slides() const { return {slides_, slideCount_}; }
    LIB2048_PER_ISA constexpr std::span<const TileMerge> merges() const { return {merges_, mergeCount_}; }
    LIB2048_PER_ISA constexpr std::optional<TileSpawn> spawned() const {
        if (slideCount_ == 0) return std::nullopt;
        return spawn_;
    }

private:
    friend detail::ViewWriter;

    Direction direction_{};
    std::uint64_t points_ = 0;
    TileSpawn spawn_{{{}, {}}, 0};
    std::size_t slideCount_ = 0;
    std::size_t mergeCount_ = 0;
    TileSlide slides_[detail::maxCells]{};
    TileMerge merges_[detail::maxCells / 2]{};
};

}
