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

/// What happened to a tile, with that tile's id.
template <class Event>
class WithTileId : public Event {
public:
    constexpr WithTileId(const Event& event, TileId id) : Event{event}, id_{id} {}

    constexpr TileId id() const { return id_; }

    constexpr bool operator==(const WithTileId&) const = default;

private:
    TileId id_;
};

/// Where one tile went: `from()`, `to()`, `tile()` as it was, and whether it `merges()`.
using TileSlide = WithTileId<Motion>;
/// A new `tile()` and its `cell()`.
using TileSpawn = WithTileId<Spawn>;

/// Two tiles that became the `tile()` in a `cell()`. The one that was nearer the edge lives on, with its `id()`.
class TileMerge : public WithTileId<Spawn> {
public:
    constexpr TileMerge(const WithTileId<Spawn>& made, TileId absorbedId) : WithTileId{made}, absorbedId_{absorbedId} {}

    /// The tile that is gone.
    constexpr TileId absorbedId() const { return absorbedId_; }

    constexpr bool operator==(const TileMerge&) const = default;

private:
    TileId absorbedId_;
};

namespace detail {

struct ViewWriter;

/// What a view has beyond its board. It never changes, so copies of the view and of its events share it.
struct Change {
    enum class Kind : std::uint8_t { nothing, turn, edit, charge };

    std::vector<TileId> ids{}; ///< In each cell, row by row.
    TileId lastId = 0;         ///< The newest that the game has given.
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
    if (!change) return {};
    return {(*change.*events).data(), (*change.*events).size()};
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
