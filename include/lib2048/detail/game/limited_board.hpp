#pragma once

#include <lib2048/detail/game/step.hpp>

namespace lib2048::inline v1::detail {

/// Plays as a board of any storage would. A tile at that storage's limit must not merge, so it is held as 2^48.
class LimitedBoard {
public:
    LimitedBoard(const DynamicBoard<>& board, Tile largest)
        : largest_{largest}, held_{replaced(board, largest, unmergeable)} {}

    Result<void> repeat(Step& step, bool hasSpawn) {
        const Result<std::uint64_t> points = repeatStep(held_, step, hasSpawn);
        if (!points) return points.error();
        if (*points >= largest_.value() || step.spawn().tile() == largest_)
            held_ = replaced(held_, largest_, unmergeable);
        return {};
    }

    const DynamicBoard<>& held() const { return held_; }
    DynamicBoard<> shown() const { return replaced(held_, unmergeable, largest_); }

private:
    static constexpr Tile unmergeable = Tile::fromExponent(Tile::maxExponent);

    static DynamicBoard<> replaced(const DynamicBoard<>& board, Tile from, Tile to) {
        DynamicPosition<> position = board.position();
        for (int index = 0; index < cellCount(position); ++index)
            if (const Cell cell = cellAt(index, position.columns()); position.at(cell) == from) position.set(cell, to);
        return {position, board.generator(), board.rules(), board.score()};
    }

    Tile largest_;
    DynamicBoard<> held_;
};

}
