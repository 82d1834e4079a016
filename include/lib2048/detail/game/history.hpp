#pragma once

#include <lib2048/detail/game/any_board.hpp>
#include <lib2048/detail/game/recording.hpp>
#include <lib2048/detail/game/snapshot.hpp>

#include <cstddef>
#include <deque>
#include <string>
#include <utility>

namespace lib2048::inline v2::detail {

struct HistoryOptions {
    std::size_t undoLimit;
    bool rerolls;
    bool records;
};

/// The snapshots that undo and redo can reach, and the steps that lead to them from the origin.
template <class Board>
class History {
public:
    History(Snapshot<Board> origin, TileId lastId, const HistoryOptions& options)
        : options_{options}, start_{origin}, lastId_{lastId} {
        snapshots_.push_back(std::move(origin));
    }

    /// A new game, whose ids follow `lastId`.
    static History begin(Board board, TileId lastId, const HistoryOptions& options) {
        TileId nextId = idAfter(lastId);
        Snapshot<Board> opening = Snapshot<Board>::opening(std::move(board), nextId);
        return {std::move(opening), nextId - 1, options};
    }

    const Snapshot<Board>& now() const { return snapshots_[undoCount_]; }
    /// The start of the recording or, without one, the earliest snapshot that undo can reach.
    const Snapshot<Board>& origin() const { return options_.records ? start_ : snapshots_.front(); }
    /// The step that `redo` would play.
    const Step& nextStep() const { return steps_[undoCount_]; }

    std::size_t undoCount() const { return undoCount_; }
    std::size_t redoCount() const { return steps_.size() - undoCount_; }
    /// From the origin to now.
    std::size_t stepsPlayed() const { return recording_.size() + undoCount_; }
    bool rerolls() const { return options_.rerolls; }
    TileId lastId() const { return lastId_; }
    void setLastId(TileId id) { lastId_ = id; }

    /// Visits the first `count` steps from the origin, which are at least those played.
    template <class Visit>
    void forEachStep(std::size_t count, Visit visit) const {
        recording_.forEach(visit);
        for (std::size_t index = 0; recording_.size() + index < count; ++index) visit(steps_[index]);
    }

    /// Adds a step and the board that it has led to, in place of what could be redone.
    void add(Step step, Board board) {
        Snapshot<Board> next = now().after(step, std::move(board));
        for (; redoCount() != 0; steps_.pop_back()) snapshots_.pop_back();
        lastId_ = idAfter(step) - 1;
        snapshots_.push_back(std::move(next));
        steps_.push_back(std::move(step));
        ++undoCount_;
        limitUndo(options_.undoLimit);
    }

    void undo() { goTo(undoCount_ - 1); }
    void redo() { goTo(undoCount_ + 1); }

    void limitUndo(std::size_t limit) {
        for (; undoCount_ > limit; --undoCount_) {
            if (options_.records) recording_.add(steps_.front());
            steps_.pop_front();
            snapshots_.pop_front();
        }
    }

private:
    void goTo(std::size_t index) {
        Board& board = snapshots_[index].board;
        if (options_.rerolls) board = rebuilt(board, board.position(), now().board.generator());
        undoCount_ = index;
    }

    HistoryOptions options_;
    Snapshot<Board> start_;
    Recording recording_; // From the start to the first snapshot.
    std::deque<Snapshot<Board>> snapshots_;
    std::deque<Step> steps_; // Each leads from the snapshot of its index to the next.
    std::size_t undoCount_ = 0;
    TileId lastId_;
};

/// All that a save holds.
template <class Board>
struct Session {
    History<Board> history;
    bool keepsPlaying = false;
    std::string userData{};
};

}
