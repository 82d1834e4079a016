#pragma once

#include <lib2048/detail/game/snapshot.hpp>
#include <lib2048/view.hpp>

#include <algorithm>
#include <vector>

namespace lib2048::inline v2::detail {

/// Fills in the parts of a view that a bare board lacks.
struct ViewWriter {
    /// Leaves the view's event as it is.
    template <class Board>
    static void show(View& view, const Snapshot<Board>& now, const Progress& progress) {
        view.board_ = BoardPicture{now.board};
        view.progress_ = progress;
        std::copy(now.ids.begin(), now.ids.end(), view.ids_);
    }

    static void showNoEvent(View& view) {
        Turn& turn = view.lastTurn_;
        turn.slideCount_ = turn.mergeCount_ = turn.spawnCount_ = 0;
        turn.points_ = 0;
        turn.direction_ = {};
        view.other_ = View::Other::nothing;
    }

    /// The step is a legal one from `before`.
    template <class Board>
    static void showPlayed(View& view, const Snapshot<Board>& before, const Step& step) {
        showNoEvent(view);
        if (step.kind != Step::Kind::edit) return describeTurn(view.lastTurn_, before, step);
        view.edit_ = describeEdit(before, step);
        view.other_ = View::Other::edit;
    }

    template <class Board>
    static void showUndone(View& view, const Snapshot<Board>& before, const Step& step) {
        showPlayed(view, before, step);
        if (step.kind != Step::Kind::edit) view.undoneTurn_ = std::exchange(view.lastTurn_, {});
        view.other_ = step.kind == Step::Kind::edit ? View::Other::undoneEdit : View::Other::undoneTurn;
    }

private:
    static TileSlide slideOf(TileId id, const Motion& motion) {
        TileSlide slide;
        slide.id_ = id;
        slide.from_ = PackedCell::of(motion.from());
        slide.to_ = PackedCell::of(motion.to());
        slide.tile_ = motion.tile();
        slide.merges_ = motion.merges();
        return slide;
    }

    /// `turn` is empty.
    template <class Board>
    static void describeTurn(Turn& turn, const Snapshot<Board>& before, const Step& step) {
        const auto slid = before.board.position().slide(step.direction, [&](const Motion& motion) {
            turn.slides_[turn.slideCount_++] = slideOf(before.idAt(motion.from()), motion);
        });
        turn.direction_ = step.direction;
        turn.points_ = slid.points();
        // The two tiles of a merge are reported one after the other.
        for (std::size_t index = 0; index < turn.slideCount_; ++index) {
            const TileSlide& slide = turn.slides_[index];
            if (!slide.merges()) continue;
            TileMerge& merge = turn.merges_[turn.mergeCount_++];
            merge.id_ = slide.id();
            merge.absorbedId_ = turn.slides_[++index].id();
            merge.cell_ = slide.to_;
            merge.tile_ = slid.position().at(slide.to());
        }
        TileId id = step.firstId;
        for (const Operation& spawn : step.operations)
            if (turn.spawnCount_ < maxSpawnsPerTurn)
                turn.spawns_[turn.spawnCount_++] = {{spawn.cell, spawn.tile}, std::exchange(id, idAfter(id))};
    }

    template <class Board>
    static AppliedEdit describeEdit(const Snapshot<Board>& before, const Step& step) {
        struct Tracked {
            TileId id = 0;
            Tile tile{};
            std::optional<Cell> home{}; // None for a new tile.
        };
        const Board& board = before.board;
        std::vector<Tracked> cells;
        forEachCell(board, [&](Cell cell) { cells.push_back({before.idAt(cell), board.at(cell), cell}); });
        moveLabels(cells, board, step, [](TileId id, Tile tile) { return Tracked{id, tile}; });

        std::vector<TileSlide> removed;
        std::vector<TileSlide> moved;
        std::vector<TileSlide> placed;
        CellSet<DynamicShape> homesOfSurvivors{};
        forEachCell(board, [&](Cell cell) {
            const auto& [id, tile, home] = cells[toSize(indexOf(board, cell))];
            if (tile.empty()) return;
            if (home) homesOfSurvivors.insert(indexOf(board, *home));
            if (home != cell) (home ? moved : placed).push_back(slideOf(id, {home.value_or(cell), cell, tile, false}));
        });
        forEachCell(board, [&](Cell cell) {
            if (!board.at(cell).empty() && !contains(homesOfSurvivors, indexOf(board, cell)))
                removed.push_back(slideOf(before.idAt(cell), {cell, cell, board.at(cell), false}));
        });

        AppliedEdit edit;
        edit.isEdit_ = true;
        edit.removedCount_ = removed.size();
        edit.movedCount_ = moved.size();
        edit.placedCount_ = placed.size();
        TileSlide* end = edit.tiles_;
        for (const auto* part : {&removed, &moved, &placed}) end = std::copy(part->begin(), part->end(), end);
        return edit;
    }
};

}
