// What a turn or an edit did to each tile, for renderers that animate.
#pragma once

#include <lib2048/direction.hpp>
#include <lib2048/motion.hpp>
#include <lib2048/spawn.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace lib2048::inline v2 {

/// Names a tile from its spawn until another absorbs it. 0 is no tile.
using TileId = std::uint32_t;

/// Where one tile went: its motion, and its id.
class TileSlide : public Motion {
public:
    constexpr TileSlide(const Motion& motion, TileId id) : Motion{motion}, id_{id} {}

    constexpr TileId id() const { return id_; }

    constexpr bool operator==(const TileSlide&) const = default;

private:
    TileId id_;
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

/// Two tiles that became one.
class TileMerge {
public:
    constexpr TileMerge(TileSpawn made, TileId absorbedId) : made_{made}, absorbedId_{absorbedId} {}

    /// The tile that was nearer the edge. It lives on with the sum of the two.
    constexpr TileId id() const { return made_.id(); }
    /// The tile that is gone.
    constexpr TileId absorbedId() const { return absorbedId_; }
    constexpr Cell cell() const { return made_.cell(); }
    /// The tile that the merge made.
    constexpr Tile tile() const { return made_.tile(); }

    constexpr bool operator==(const TileMerge&) const = default;

private:
    TileSpawn made_;
    TileId absorbedId_;
};

namespace detail {

struct ViewWriter;

/// What a view has beyond its board. It never changes, so copies of the view and of its events share it.
struct Change {
    enum class Kind : std::uint8_t { nothing, turn, edit, charge };

    std::vector<TileId> ids{}; ///< In each cell, row by row.
    Kind kind{};
    Direction direction{};
    std::uint64_t points = 0;
    std::vector<TileSlide> slides{};
    std::vector<TileMerge> merges{};
    std::vector<TileSpawn> spawns{};
    std::vector<TileSlide> removed{};
    std::vector<TileSlide> placed{};
};

using SharedChange = std::shared_ptr<const Change>;

template <class Event>
std::span<const Event> eventsOf(const SharedChange& change, std::vector<Event> Change::* events) {
    return change ? std::span<const Event>{*change.*events} : std::span<const Event>{};
}

}

/// A move and the spawns after it. False, and empty, if there is no turn to show. Its spans last while it, or a copy,
/// shows that turn.
class Turn {
public:
    explicit operator bool() const { return change_ != nullptr; }

    Direction direction() const { return change_ ? change_->direction : Direction{}; }
    std::uint64_t points() const { return change_ ? change_->points : 0; }
    /// Every tile that was on the board, those that stayed included.
    std::span<const TileSlide> slides() const { return eventsOf(change_, &detail::Change::slides); }
    std::span<const TileMerge> merges() const { return eventsOf(change_, &detail::Change::merges); }
    /// Every tile that appeared, in the order drawn. A classic turn has one.
    std::span<const TileSpawn> spawns() const { return eventsOf(change_, &detail::Change::spawns); }
    /// The first of `spawns()`.
    std::optional<TileSpawn> spawned() const { return spawns().empty() ? std::nullopt : std::optional{spawns()[0]}; }

private:
    friend detail::ViewWriter;

    detail::SharedChange change_;
};

/// What an edit or a charge did, all its operations taken together. False, and empty, if there is none to show.
class AppliedEdit {
public:
    explicit operator bool() const { return change_ != nullptr; }

    /// True for the player's `useRemove` and `useSwap`; false for the maker's `edit`.
    bool spendsCharge() const { return change_ && change_->kind == detail::Change::Kind::charge; }
    /// The tiles that are gone. Each one's `from()` and `to()` are the cell where it was.
    std::span<const TileSlide> removed() const { return eventsOf(change_, &detail::Change::removed); }
    /// The tiles that are now in another cell.
    std::span<const TileSlide> moved() const { return eventsOf(change_, &detail::Change::slides); }
    /// The new tiles. Each one's `from()` and `to()` are the cell where it is.
    std::span<const TileSlide> placed() const { return eventsOf(change_, &detail::Change::placed); }

private:
    friend detail::ViewWriter;

    detail::SharedChange change_;
};

}
