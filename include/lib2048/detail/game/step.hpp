#pragma once

#include <lib2048/board.hpp>
#include <lib2048/turn.hpp>

#include <cstdint>

namespace lib2048::inline v1::detail {

/// One turn, in the few bytes that it takes to play it again.
struct Step {
    static constexpr Step of(Direction direction, Spawn spawn) {
        return {direction, PackedCell::of(spawn.cell()), spawn.tile().exponent() == 2};
    }
    constexpr Spawn spawn() const { return {cell.cell(), Tile::fromExponent(isFour ? 2 : 1)}; }

    Direction direction{};
    PackedCell cell{};
    bool isFour = false;
    TileId spawnId = 0;
};

/// Ids count up and leave out 0.
constexpr TileId idAfter(TileId id) { return id + 1 == 0 ? 1 : id + 1; }

constexpr bool canSpawn(const Rules& rules, Tile tile) {
    const Ratio chance = rules.chanceOfFour();
    return (tile.value() == 2 && chance.numerator < chance.denominator) || (tile.value() == 4 && chance.numerator > 0);
}

inline Error blocked(Direction direction) {
    constexpr const char* names[]{"up", "right", "down", "left"};
    return Error{ErrorCode::illegalMove, "moving ", names[static_cast<int>(direction)], " changes nothing"};
}

/// Plays a stored step and gives its points. Its spawn is checked if it was stored, and otherwise drawn and filled in.
template <class Board>
Result<std::uint64_t> repeatStep(Board& board, Step& step, bool hasSpawn) {
    if (!hasSpawn) {
        const PlayResult played = board.play(step.direction);
        if (!played) return blocked(step.direction);
        step = Step::of(step.direction, *played.spawned());
        return played.points();
    }
    const MoveResult moved = board.move(step.direction);
    if (!moved) return blocked(step.direction);
    const Spawn spawn = step.spawn();
    if (!canSpawn(board.rules(), spawn.tile()))
        return Error{ErrorCode::illegalMove, "these rules never spawn a ", spawn.tile().value()};
    if (const Result<void> placed = board.spawnAt(spawn.cell(), spawn.tile()); !placed)
        return Error{ErrorCode::illegalMove, "the spawn's ", placed.error().message()};
    return moved.points();
}

}
