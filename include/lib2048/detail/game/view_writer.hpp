#pragma once

#include <lib2048/detail/game/snapshot.hpp>
#include <lib2048/view.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

namespace lib2048::inline v2::detail {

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
