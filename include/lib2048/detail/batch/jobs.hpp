// What the lockstep kernel can be asked to do with a group of games. Each array has an entry for each lane.
#pragma once

#include <lib2048/detail/batch/group.hpp>

#include <cstdint>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// What a `ChosenTurn` gives.
struct TurnOutcome {
    LaneSet ended;
    LaneSet waiting;
    LaneSet due; ///< The games whose start byte is the turn's `dueByte`.
};

/// Plays each game's action.
struct ChosenTurn {
    const Rules& rules;
    bool endsAtTarget;
    bool keepsWaitingGames; ///< If not, their tiles are left in any state.
    const Direction* actions;
    const std::uint8_t* waiting; ///< 1 for a game that sits this turn out.
    const std::uint8_t* startBytes;
    std::uint8_t dueByte;
    std::uint8_t* moved;
    std::uint64_t* points;
    std::uint64_t* pointSums; ///< The points are added to these.
    std::uint8_t* spawnedCells;
    Tile* spawnedTiles;
};

/// Plays a random legal move in each game, and keeps no score. It gives the `LaneSet` of the games that are over.
template <int MaxExponent>
struct RandomTurn {
    const Rules& rules;
};

/// Does what `Board::restart` does to the tiles and the generator.
struct Opening {
    const Rules& rules;
};

/// Slides the games of one block into other memory.
struct Afterstates {
    Direction direction;
    std::uint8_t* cells; ///< [cell][lane]
    std::uint64_t* points;
};

}
