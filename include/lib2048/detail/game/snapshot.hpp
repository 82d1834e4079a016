// A game between two steps, how a step moves the ids of its tiles, and how a view shows both.
#pragma once

#include <lib2048/detail/game/step.hpp>
#include <lib2048/view.hpp>

#include <utility>
#include <vector>

namespace lib2048::inline v2::detail {

/// The id in each cell, row by row.
using TileIds = std::vector<TileId>;

/// The index of the cell that has this id, or -1.
inline int placeOf(TileId id, const TileIds& ids) {
    int index = static_cast<int>(ids.size()) - 1;
    while (index >= 0 && ids[toSize(index)] != id) --index;
    return index;
}

/// Ids count up and leave out 0. They also pass over those on the board, so no two tiles ever share one.
inline TileId takeId(TileId& lastId, const TileIds& onBoard) {
    do ++lastId;
    while (lastId == 0 || placeOf(lastId, onBoard) >= 0);
    return lastId;
}

template <class Board>
struct Snapshot {
    /// The start of a game. Its tiles take the ids after `lastId`, row by row.
    static Snapshot opening(const Board& board, TileId lastId) {
        TileIds ids;
        forEachCell(board, [&](Cell cell) { ids.push_back(board.at(cell).empty() ? 0 : takeId(lastId, {})); });
        return {board, {.hasWon = board.hasWon()}, std::move(ids), lastId, lastId};
    }

    /// The game after a step that has led from this board to `next`, and whose new tiles take the ids after `id`.
    Snapshot after(Step played, Board next, TileId id, Change& change) const {
        Snapshot result{std::move(next), standing, {}, id, id, std::move(played)};
        result.standing.add(result.step, result.board);
        change = changeTo(result);
        result.lastId = change.lastId;
        result.ids = change.ids;
        return result;
    }

    /// What the step of the next snapshot did.
    Change changeTo(const Snapshot& next) const { return next.step.isTurn() ? turnTo(next) : editTo(next); }

    Board board;
    Standing standing;
    TileIds ids;
    TileId idBefore; ///< The newest id before the step. After an undo, it is newer than the last snapshot's.
    TileId lastId;   ///< And after it.
    Step step{};     ///< That led here.

private:
    std::size_t indexAt(Cell cell) const { return toSize(indexOf(board, cell)); }

    Change turnTo(const Snapshot& next) const {
        Change turn{TileIds(ids.size()), next.idBefore, Change::Kind::turn, next.step.direction};
        turn.slides.reserve(ids.size());
        const auto follow = [&](const Motion& motion) {
            const TileId moving = ids[indexAt(motion.from())];
            turn.slides.emplace_back(motion, moving);
            // Of two tiles that merge, the one nearer the edge is reported first, and keeps its id.
            if (TileId& there = turn.ids[indexAt(motion.to())]; there == 0)
                there = moving;
            else
                turn.merges.push_back({{{motion.to(), next.board.at(motion.to())}, there}, moving});
        };
        turn.points = board.position().slide(turn.direction, follow).points();
        for (const Operation& spawn : next.step.operations) {
            turn.ids[indexAt(spawn.cell)] = takeId(turn.lastId, ids);
            turn.spawns.push_back({{spawn.cell, next.board.at(spawn.cell)}, turn.lastId});
        }
        return turn;
    }

    LIB2048_COLD Change editTo(const Snapshot& next) const {
        Change edit{ids, next.idBefore,
                    next.step.kind == Step::Kind::charge ? Change::Kind::charge : Change::Kind::edit};
        for (const Operation& operation : next.step.operations) {
            TileId& here = edit.ids[indexAt(operation.cell)];
            if (operation.kind == Operation::Kind::swap)
                std::swap(here, edit.ids[indexAt(operation.other)]);
            else
                here = operation.kind == Operation::Kind::place ? takeId(edit.lastId, ids) : 0;
        }
        for (int index = 0; index < cellCount(board); ++index) {
            const Cell cell = cellAt(index, board.columns());
            const TileId was = ids[toSize(index)];
            const TileId is = edit.ids[toSize(index)];
            if (was == is) continue;
            if (was != 0 && placeOf(was, edit.ids) < 0)
                edit.removed.push_back({{cell, cell, board.at(cell), false}, was});
            if (is == 0) continue;
            const int home = placeOf(is, ids);
            (home < 0 ? edit.placed : edit.slides)
                .push_back({{home < 0 ? cell : cellAt(home, board.columns()), cell, next.board.at(cell), false}, is});
        }
        return edit;
    }
};

/// Fills in the parts of a view that a bare board lacks.
struct ViewWriter {
    /// `change` has led to `now` or, if it is undone, from there.
    template <class Board>
    static void show(View& view, const Snapshot<Board>& now, Change change, bool isUndone) {
        view = now.board;
        view.moveCount_ = now.standing.moveCount;
        view.hasWon_ = now.standing.hasWon;
        change.ids = now.ids;
        const Change::Kind kind = change.kind;
        view.change_ = std::make_shared<const Change>(std::move(change));
        if (kind == Change::Kind::turn)
            (isUndone ? view.undoneTurn_ : view.lastTurn_).change_ = view.change_;
        else if (kind != Change::Kind::nothing)
            (isUndone ? view.undoneEdit_ : view.lastEdit_).change_ = view.change_;
    }

    static void showBest(View& view, std::uint64_t score) { view.bestScore_ = score; }

    static void showSession(View& view, std::size_t undoCount, std::size_t redoCount, bool waitsAtWin) {
        view.undoCount_ = undoCount;
        view.redoCount_ = redoCount;
        view.isPausedAtWin_ = waitsAtWin && view.hasWon_ && !view.isOver_;
    }
};

}
