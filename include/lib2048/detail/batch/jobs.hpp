// What the lockstep kernel can be asked to do with a group of games. Each array has an entry for each lane.
#pragma once

#include <lib2048/detail/batch/group.hpp>
#include <lib2048/detail/batch/routes.hpp>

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
    const LaneRules& rules;
    bool endsAtTarget;
    bool keepsEndedGames; ///< If not, their tiles are left in any state.
    const Direction* actions;
    const std::uint8_t* waiting; ///< 1 for a game that sits this turn out.
    const std::uint8_t* startBytes;
    std::uint8_t dueByte;
    std::uint8_t* moved;
    std::uint64_t* points;
    std::uint64_t* pointSums; ///< The points are added to these.
    std::uint8_t* spawnedCells;
    std::uint8_t* spawnedRanks;
};

/// Plays a random legal move in each game. It gives the `LaneSet` of the games that are over.
template <int MaxExponent>
struct RandomTurn {
    const LaneRules& rules;
    std::uint64_t* scores; ///< Kept only for a `RoutedShape`. Any other must have classic spawns.
};

/// Does what `Board::restart` does to the tiles and the generator.
struct Opening {
    const LaneRules& rules;
};

/// Slides the games of one block into other memory.
struct Afterstates {
    Direction direction;
    std::uint8_t* cells; ///< [cell][lane]
    std::uint64_t* points;
};

}
