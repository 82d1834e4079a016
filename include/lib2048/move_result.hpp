// What a move, a slide and a whole turn give back.
#pragma once

#include <lib2048/spawn.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace lib2048::inline v2 {

/// What a move did. True if anything changed.
class MoveResult {
public:
    constexpr MoveResult(bool moved, std::uint64_t points) : points_{points}, moved_{moved} {}

    constexpr explicit operator bool() const { return moved_; }
    constexpr bool moved() const { return moved_; }
    /// The sum of the tiles that merges made.
    constexpr std::uint64_t points() const { return points_; }

private:
    std::uint64_t points_;
    bool moved_;
};

/// What a move would do, and the position that it would leave, before the spawn.
template <class Position>
class SlideResult : public MoveResult {
public:
    // NOLINTNEXTLINE(modernize-pass-by-value): most positions are plain bytes, which that would copy twice.
    LIB2048_INLINE constexpr SlideResult(const Position& position, MoveResult result)
        : MoveResult{result}, position_{position} {}

    constexpr const Position& position() const& { return position_; }
    LIB2048_INLINE constexpr Position position() && { return position_; }

private:
    alignas(std::uint64_t) Position position_; // Not in the padding of the base, where it would straddle words.
};

/// What a whole turn did, with room for that many spawns. True if anything changed.
template <std::size_t Capacity>
class BasicPlayResult : public MoveResult {
public:
    /// The spawn is left out if nothing moved.
    LIB2048_INLINE constexpr BasicPlayResult(MoveResult result, Spawn spawn) : MoveResult{result} {
        if (result) add(spawn);
    }
    /// With less room, it keeps the first spawns.
    template <std::size_t OtherCapacity>
    LIB2048_INLINE constexpr BasicPlayResult(const BasicPlayResult<OtherCapacity>& other) : MoveResult{other} {
        for (const Spawn spawn : other.spawns()) add(spawn);
    }

    /// Every tile that appeared, in the order drawn.
    LIB2048_INLINE constexpr std::span<const Spawn> spawns() const& { return {spawns_, count_}; }
    std::span<const Spawn> spawns() const&& = delete; ///< The span would outlive the result.
    /// The first of them; none after an illegal move.
    LIB2048_INLINE constexpr std::optional<Spawn> spawned() const {
        return count_ == 0 ? std::nullopt : std::optional{spawns_[0]};
    }

private:
    friend detail::Access;

    LIB2048_INLINE constexpr void add(Spawn spawn) {
        if (count_ < Capacity) spawns_[count_++] = spawn;
    }

    std::uint8_t count_ = 0;
    Spawn spawns_[Capacity]{};
};

using PlayResult = BasicPlayResult<1>;
using VariantPlayResult = BasicPlayResult<maxSpawnsPerTurn>;

}
