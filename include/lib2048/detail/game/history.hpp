#pragma once

#include <lib2048/detail/format/seal.hpp>
#include <lib2048/detail/format/step_letters.hpp>
#include <lib2048/detail/game/snapshot.hpp>

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <utility>

namespace lib2048::inline v2::detail {

/// The steps from a start to the earliest snapshot that undo can reach.
template <class Board>
struct Recording {
    Board start;
    Standing standing; ///< At the start.
    StepLetters steps;
    mutable RunningSeal seal{}; ///< Of the save that begins with these letters.
};

/// The snapshots that undo and redo can reach, and perhaps a recording of what came before.
template <class Board>
class History {
public:
    History(Snapshot<Board> earliest, std::optional<Recording<Board>> recording, bool rerolls)
        : recording_{std::move(recording)}, lastId_{earliest.lastId}, rerolls_{rerolls} {
        snapshots_.push_back(std::move(earliest));
    }

    /// The earliest is at 0, and the present one at `undoCount()`.
    const std::deque<Snapshot<Board>>& snapshots() const { return snapshots_; }
    const Snapshot<Board>& now() const { return snapshots_[undoCount_]; }
    const std::optional<Recording<Board>>& recording() const { return recording_; }
    std::size_t undoCount() const { return undoCount_; }
    std::size_t redoCount() const { return snapshots_.size() - 1 - undoCount_; }
    bool rerolls() const { return rerolls_; }
    TileId lastId() const { return lastId_; }
    void setLastId(TileId id) { lastId_ = id; }

    /// Plays a step in place of what could be redone. After an error nothing has changed.
    Result<void> play(Step step, std::size_t undoLimit, Change& change) {
        Board board = now().board;
        if (const Result<void> played = playStep(board, step); !played) return played;
        Snapshot<Board> next = now().after(std::move(step), std::move(board), lastId_, change);
        while (redoCount() != 0) snapshots_.pop_back();
        lastId_ = next.lastId;
        snapshots_.push_back(std::move(next));
        for (++undoCount_; undoCount_ > undoLimit; --undoCount_) {
            snapshots_.pop_front();
            if (recording_) recording_->steps.add(snapshots_.front().step);
        }
        return {};
    }

    void goTo(std::size_t index) {
        if (rerolls_) Access::generator(snapshots_[index].board) = now().board.generator();
        undoCount_ = index;
    }

private:
    std::optional<Recording<Board>> recording_;
    std::deque<Snapshot<Board>> snapshots_;
    std::size_t undoCount_ = 0;
    TileId lastId_;
    bool rerolls_;
};

/// A score that counts for the best score under a key.
struct Claim {
    std::string key{};
    std::uint64_t score = 0;
};

/// All that a save holds.
template <class Board>
struct Session {
    History<Board> history;
    std::optional<Board> first; ///< For a retry. A save of format 1 or 2 may lack it.
    bool keepsPlaying;
    std::string userData;
    Claim claim{}; ///< The highest score of this game that counts. Undo does not lower it.
};

}
