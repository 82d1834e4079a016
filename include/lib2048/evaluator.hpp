// What a search thinks of the positions at its horizon.
#pragma once

#include <lib2048/detail/search/survival.hpp>
#include <lib2048/position.hpp>

#include <concepts>
#include <cstdint>

namespace lib2048::inline v2 {

/// A function of a position after a move and before the spawn, that estimates what the rest of the game is worth.
/// A lost game is worth 0, so estimates should not be negative. It may also have any of these members:
///
/// - `reward(points) const`: what a move on the way is worth, if not its points.
/// - `suits(position) const`: false for a game that it cannot judge, on which a search stops the program.
/// - `static constexpr bool acceptsPacked = true`: it gives `Position<3, PackedStorage>` and `Position<4,
///   PackedStorage>` the values of the same tiles in any other type, so a search may use those, which are faster.
/// - `static constexpr bool ranksMoves = true`: its estimates are good enough for a search to leave out weak moves.
template <class T, class Position>
concept Evaluator = requires(const T& evaluate, const Position& position) {
    { evaluate(position) } -> std::convertible_to<double>;
};

/// Estimates nothing, so that a move's value is the points to be expected within the search's depth.
struct PointsEvaluator {
    template <class Layout, class Storage>
    constexpr double operator()(const BasicPosition<Layout, Storage>&) const {
        return 0;
    }
};

/// Plays to survive, on any board. Its values rank the moves of one position, and may change between releases.
/// For 3x3 and 4x4, the first `Expectimax` of a program fills up to 1.3 MB of tables, in a few milliseconds.
struct DefaultEvaluator {
    static constexpr bool acceptsPacked = true;
    static constexpr bool ranksMoves = true;

    template <class Layout, class Storage>
    double operator()(const BasicPosition<Layout, Storage>& position) const {
        return detail::expectedMoves(position);
    }

    /// Every move survived counts the same, whatever it scores.
    static constexpr double reward(std::uint64_t /*points*/) { return 1; }
};

}
