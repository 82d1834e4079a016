#pragma once

#include <lib2048/direction.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace lib2048::inline v2 {
namespace detail {
struct Access;
}

/// What a search found, at the greatest depth that it finished.
class Analysis {
public:
    /// Of a finished game.
    constexpr Analysis() = default;

    /// The legal move of the highest value, or the first of several. None if the game is over.
    constexpr std::optional<Direction> bestMove() const {
        if (legal_.empty()) return std::nullopt;
        Direction best = *legal_.begin();
        for (const Direction direction : legal_)
            if (*value(direction) > *value(best)) best = direction;
        return best;
    }

    /// What a move is expected to be worth, in the evaluator's units. None if it is illegal.
    constexpr std::optional<double> value(Direction direction) const {
        if (!legal_.contains(direction)) return std::nullopt;
        return values_[static_cast<std::size_t>(direction)];
    }

    /// How many of the player's moves the values look ahead; 0 if the game is over.
    constexpr int depth() const { return depth_; }
    /// How many positions had their moves tried, those of an unfinished depth included.
    constexpr std::uint64_t nodes() const { return nodes_; }
    /// `SearchLimits::shouldStop` ended the search.
    constexpr bool cancelled() const { return cancelled_; }

private:
    friend detail::Access;

    constexpr Analysis(DirectionSet legal, const std::array<double, 4>& values, int depth, std::uint64_t nodes,
                       bool cancelled)
        : values_{values}, nodes_{nodes}, depth_{depth}, legal_{legal}, cancelled_{cancelled} {}

    std::array<double, 4> values_{};
    std::uint64_t nodes_ = 0;
    int depth_ = 0;
    DirectionSet legal_;
    bool cancelled_ = false;
};

}
