#pragma once

#include <lib2048/detail/game/view_writer.hpp>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <utility>

namespace lib2048::inline v1::detail {

/// A game between two turns.
template <class Board>
struct Snapshot {
    Board board;
    TileIds ids;
    std::uint64_t moveCount;
};

struct HistoryOptions {
    std::size_t undoLimit;
    bool rerolls;
    bool records;
};

/// The moments that undo and redo can reach, and the steps that lead to them from the origin.
template <class Board>
class History {
public:
    History(Snapshot<Board> origin, TileId lastId, const HistoryOptions& options)
        : options_{options}, start_{origin}, lastId_{lastId} {
        snapshots_.push_back(std::move(origin));
    }

    /// A new game, whose ids follow `lastId`.
    static History begin(Board board, TileId lastId, const HistoryOptions& options) {
        TileIds ids = ViewWriter::numberTiles(board.position(), lastId);
        return {{std::move(board), std::move(ids), 0}, lastId, options};
    }

    const Snapshot<Board>& now() const { return snapshots_[undoCount_]; }
    /// The start of the recording or, without one, the earliest moment that undo can reach.
    const Snapshot<Board>& origin() const { return options_.records ? start_ : snapshots_.front(); }
    /// From the origin to the last turn that can be redone.
    const std::deque<Step>& steps() const { return steps_; }
    std::size_t stepsPlayed() const { return steps_.size() - redoCount(); }
    std::size_t undoCount() const { return undoCount_; }
    std::size_t redoCount() const { return snapshots_.size() - 1 - undoCount_; }
    bool rerolls() const { return options_.rerolls; }
    TileId lastId() const { return lastId_; }
    void setLastId(TileId id) { lastId_ = id; }

    /// Adds the board that `step` has led to, in place of what could be redone.
    Turn add(Board board, Step step) {
        for (; redoCount() != 0; snapshots_.pop_back()) steps_.pop_back();
        step.spawnId = lastId_ = idAfter(lastId_);
        Snapshot<Board> next{std::move(board), now().ids, now().moveCount + 1};
        const Turn turn = ViewWriter::follow(now().board.position(), step, next.ids);
        snapshots_.push_back(std::move(next));
        steps_.push_back(step);
        ++undoCount_;
        limitUndo(options_.undoLimit);
        return turn;
    }

    void undo() { goTo(undoCount_ - 1); }

    Turn redo() {
        TileIds ids = now().ids;
        const Turn turn = ViewWriter::follow(now().board.position(), steps_[stepsPlayed()], ids);
        goTo(undoCount_ + 1);
        return turn;
    }

    void limitUndo(std::size_t limit) {
        for (; undoCount_ > limit; --undoCount_) {
            snapshots_.pop_front();
            if (!options_.records) steps_.pop_front();
        }
    }

private:
    void goTo(std::size_t index) {
        Board& board = snapshots_[index].board;
        if (options_.rerolls) board = Board{board.position(), now().board.generator(), board.rules(), board.score()};
        undoCount_ = index;
    }

    HistoryOptions options_;
    Snapshot<Board> start_;
    std::deque<Snapshot<Board>> snapshots_;
    std::deque<Step> steps_;
    std::size_t undoCount_ = 0;
    TileId lastId_;
};

}
