// What a turn or an edit did to each tile, for renderers that animate.
#pragma once

#include <lib2048/detail/core/spawn_table.hpp>
#include <lib2048/direction.hpp>
#include <lib2048/shape.hpp>
#include <lib2048/spawn.hpp>
#include <lib2048/tile.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace lib2048::inline v2 {

/// Names a tile from its spawn until another absorbs it. 0 is no tile.
using TileId = std::uint32_t;

namespace detail {

struct ViewWriter;

inline constexpr std::size_t maxCells = std::size_t{maxSide} * maxSide;

/// A cell in one byte, which keeps a view small.
struct PackedCell {
    static constexpr PackedCell of(Cell cell) { return {static_cast<std::uint8_t>(cell.row * maxSide + cell.column)}; }
    constexpr Cell cell() const { return cellAt(index, maxSide); }
    constexpr bool operator==(const PackedCell&) const = default;

    std::uint8_t index = 0;
};

}

/// Where one tile went.
class TileSlide {
public:
    constexpr TileId id() const { return id_; }
    constexpr Cell from() const { return from_.cell(); }
    /// The same as `from()` for a tile that stayed.
    constexpr Cell to() const { return to_.cell(); }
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
    /// The tile that was nearer the edge. It lives on with the sum of the two.
    constexpr TileId id() const { return id_; }
    /// The tile that is gone.
    constexpr TileId absorbedId() const { return absorbedId_; }
    constexpr Cell cell() const { return cell_.cell(); }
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
    constexpr TileSpawn(Spawn spawn, TileId id) : Spawn{spawn}, id_{id} {}

    constexpr TileId id() const { return id_; }

    constexpr bool operator==(const TileSpawn&) const = default;

private:
    TileId id_;
};

/// A move and the spawns after it. False, and empty, if there is no turn to show.
class Turn {
public:
    constexpr explicit operator bool() const { return slideCount_ != 0; }

    constexpr Direction direction() const { return direction_; }
    constexpr std::uint64_t points() const { return points_; }
    /// Every tile that was on the board, those that stayed included.
    constexpr std::span<const TileSlide> slides() const { return {slides_, slideCount_}; }
    constexpr std::span<const TileMerge> merges() const { return {merges_, mergeCount_}; }
    /// Every tile that appeared, in the order drawn. A classic turn has one.
    constexpr std::span<const TileSpawn> spawns() const { return {spawns_, spawnCount_}; }
    /// The first of `spawns()`.
    constexpr std::optional<TileSpawn> spawned() const {
        if (spawnCount_ == 0) return std::nullopt;
        return spawns_[0];
    }

private:
    friend detail::ViewWriter;

    static constexpr TileSpawn none{{{}, {}}, 0};

    Direction direction_{};
    std::uint64_t points_ = 0;
    TileSpawn spawns_[detail::maxSpawnsPerTurn]{none, none, none, none};
    std::size_t spawnCount_ = 0;
    std::size_t slideCount_ = 0;
    std::size_t mergeCount_ = 0;
    TileSlide slides_[detail::maxCells]{};
    TileMerge merges_[detail::maxCells / 2]{};
};

/// What an edit did, all its operations taken together. False, and empty, if there is no edit to show.
class AppliedEdit {
public:
    constexpr explicit operator bool() const { return isEdit_; }

    /// The tiles that are gone. Each one's `from()` and `to()` are the cell where it was.
    constexpr std::span<const TileSlide> removed() const { return {tiles_, removedCount_}; }
    /// The tiles that are now in another cell.
    constexpr std::span<const TileSlide> moved() const { return {tiles_ + removedCount_, movedCount_}; }
    /// The new tiles. Each one's `from()` and `to()` are the cell where it is.
    constexpr std::span<const TileSlide> placed() const { return {tiles_ + removedCount_ + movedCount_, placedCount_}; }

private:
    friend detail::ViewWriter;

    bool isEdit_ = false;
    std::size_t removedCount_ = 0;
    std::size_t movedCount_ = 0;
    std::size_t placedCount_ = 0;
    TileSlide tiles_[2 * detail::maxCells]{};
};

}
