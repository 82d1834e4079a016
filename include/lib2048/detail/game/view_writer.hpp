#pragma once

#include <lib2048/detail/game/step.hpp>
#include <lib2048/view.hpp>

#include <algorithm>
#include <vector>

namespace lib2048::inline v1::detail {

/// The id in each cell, row by row.
using TileIds = std::vector<TileId>;

/// Fills in the parts of a view that a bare board lacks.
struct ViewWriter {
    /// Gives each tile the next id, row by row.
    template <class Position>
    static TileIds numberTiles(const Position& position, TileId& lastId) {
        TileIds ids(toSize(cellCount(position)));
        for (int index = 0; index < cellCount(position); ++index)
            if (!position.at(cellAt(index, position.columns())).empty()) ids[toSize(index)] = lastId = idAfter(lastId);
        return ids;
    }

    /// Describes a legal step, and moves `ids` along with their tiles. No tile is shown as more than `largest`.
    template <class Position>
    static Turn follow(const Position& before, Step step, TileIds& ids,
                       Tile largest = Tile::fromExponent(Tile::maxExponent)) {
        const auto idAt = [&](Cell cell) -> TileId& { return ids[toSize(indexOf(before, cell))]; };
        Turn turn;
        const auto onMotion = [&](const Motion& motion) {
            TileSlide& slide = turn.slides_[turn.slideCount_++];
            slide.id_ = std::exchange(idAt(motion.from()), 0);
            slide.from_ = PackedCell::of(motion.from());
            slide.to_ = PackedCell::of(motion.to());
            slide.tile_ = (std::min)(motion.tile(), largest);
            slide.merges_ = motion.merges();
            // Motions start at the wall, so a cell that still has an id holds the first tile of this merge.
            if (idAt(motion.to()) == 0) {
                idAt(motion.to()) = slide.id_;
                return;
            }
            TileMerge& merge = turn.merges_[turn.mergeCount_++];
            merge.id_ = idAt(motion.to());
            merge.absorbedId_ = slide.id_;
            merge.cell_ = slide.to_;
            merge.tile_ = Tile::fromExponent(motion.tile().exponent() + 1);
        };
        turn.points_ = before.slide(step.direction, onMotion).points();
        turn.direction_ = step.direction;
        turn.spawn_ = {step.spawn(), step.spawnId};
        idAt(step.spawn().cell()) = step.spawnId;
        return turn;
    }

    static void complete(View& view, const Progress& progress, const TileIds& ids, const Turn& turn) {
        view.progress_ = progress;
        std::copy(ids.begin(), ids.end(), view.ids_);
        view.lastTurn_ = turn;
    }

    static void setOver(View& view, bool isOver) { view.isOver_ = isOver; }
};

}
