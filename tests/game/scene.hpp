#pragma once

#include "support.hpp"

#include <map>

namespace game_support {

/// Follows a view's events as an engine would, with an object for each id.
struct Scene {
    using Object = std::pair<Cell, Tile>;

    explicit Scene(const View& view) {
        std::size_t tiles = 0;
        detail::forEachCell(view, [&](Cell cell) {
            tiles += view.at(cell).empty() ? 0U : 1U;
            if (view.idAt(cell) != 0) objects[view.idAt(cell)] = {cell, view.at(cell)};
        });
        REQUIRE(objects.size() == tiles);
    }

    /// Exactly one event must lead from this scene to the view, or from the view to this scene if it was undone.
    void requireLeadsTo(const View& view) const {
        const bool isUndo = view.undoneTurn() || view.undoneEdit();
        Scene earlier = isUndo ? Scene{view} : *this;
        int events = 0;
        for (const Turn* turn : {&view.lastTurn(), &view.undoneTurn()}) events += earlier.follow(*turn);
        for (const AppliedEdit* edit : {&view.lastEdit(), &view.undoneEdit()}) events += earlier.follow(*edit);
        REQUIRE(events == 1);
        REQUIRE(earlier.objects == (isUndo ? objects : Scene{view}.objects));
    }

    std::map<TileId, Object> objects;

private:
    void move(const TileSlide& slide) {
        REQUIRE((objects.at(slide.id()) == Object{slide.from(), slide.tile()}));
        objects[slide.id()].first = slide.to();
    }

    int follow(const Turn& turn) {
        if (!turn) return 0;
        REQUIRE(turn.slides().size() == objects.size());
        for (const TileSlide& slide : turn.slides()) move(slide);
        for (const TileMerge& merge : turn.merges()) {
            REQUIRE(objects.erase(merge.absorbedId()) == 1);
            objects.at(merge.id()) = {merge.cell(), merge.tile()};
        }
        for (const TileSpawn& spawn : turn.spawns())
            REQUIRE(objects.emplace(spawn.id(), Object{spawn.cell(), spawn.tile()}).second);
        return 1;
    }

    int follow(const AppliedEdit& edit) {
        if (!edit) return 0;
        for (const TileSlide& tile : edit.removed()) {
            move(tile);
            objects.erase(tile.id());
        }
        for (const TileSlide& tile : edit.moved()) move(tile);
        for (const TileSlide& tile : edit.placed())
            REQUIRE(objects.emplace(tile.id(), Object{tile.to(), tile.tile()}).second);
        return 1;
    }
};

}
