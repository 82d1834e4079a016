// The games that are under way between two calls of `train`, in one form for every kind of board.
#pragma once

#include <lib2048/variant.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace lib2048::inline v2::detail::network {

inline constexpr std::size_t gamesAtOnce = 4;
/// Moves are learnt from in stretches this long, while their weights are still in the cache.
inline constexpr std::size_t trailLength = 64;
/// How often a lost game is taken up again.
inline constexpr int maxRetries = 4;

struct GameRun {
    /// Since the opening, or the last loss.
    std::uint64_t moves = 0;
    int losses = 0;
};

struct ParkedGame {
    /// The board and the two positions that `Practice` remembers. The afterstates of the trail follow them.
    static constexpr std::size_t ownPositions = 3;

    template <class Position>
    void add(const Position& position) {
        for (int cell = 0; cell < cellCount(position); ++cell)
            ranks.push_back(static_cast<std::uint8_t>(getExponent(Access::cells(position), cell)));
    }

    template <class Position>
    Position position(Position kind, std::size_t number) const {
        for (int cell = 0; cell < cellCount(kind); ++cell)
            setExponent(Access::cells(kind), cell, ranks[number * toSize(cellCount(kind)) + toSize(cell)]);
        return kind;
    }

    DefaultRng spawns;
    std::uint64_t score = 0;
    GameRun run;
    std::vector<std::uint8_t> ranks = {};
    /// Of each move of the trail.
    std::vector<std::uint64_t> points = {};
};

/// What one thread was doing.
struct ParkedLearner {
    DefaultRng random;
    std::size_t turn = 0;
    /// None if it has not begun.
    std::vector<ParkedGame> games = {};
};

struct TrainingState {
    std::uint64_t seed = 0;
    std::vector<ParkedLearner> learners = {};
};

}
