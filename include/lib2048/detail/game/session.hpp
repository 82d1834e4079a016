#pragma once

#include <lib2048/detail/format/seal.hpp>
#include <lib2048/detail/format/step_letters.hpp>
#include <lib2048/detail/game/snapshot.hpp>

#include <deque>

namespace lib2048::inline v2::detail {

/// The steps from a start to the earliest snapshot that undo can reach.
template <class Board>
struct Recording {
    Board start;
    Standing standing; ///< At the start.
    StepLetters steps;
    mutable RunningSeal seal{}; ///< Of the save that begins with these letters.
};

/// A score that counts for the best score under a key.
struct Claim {
    std::string key{};
    std::uint64_t score = 0;
};

/// All that a save holds.
template <class Board>
struct Session {
    const Snapshot<Board>& now() const { return snapshots[undoCount]; }
    std::size_t redoCount() const { return snapshots.size() - 1 - undoCount; }

    /// Plays a step in place of what could be redone. After an error nothing has changed.
    Result<void> play(Step step, std::size_t undoLimit, Change& change) {
        Board board = now().board;
        if (const Result<void> played = playStep(board, step); !played) return played;
        Snapshot<Board> next = now().after(std::move(step), std::move(board), lastId, change);
        while (redoCount() != 0) snapshots.pop_back();
        lastId = next.lastId;
        snapshots.push_back(std::move(next));
        for (++undoCount; undoCount > undoLimit; --undoCount) {
            snapshots.pop_front();
            if (recording) recording->steps.add(snapshots.front().step);
        }
        return {};
    }

    void goTo(std::size_t index) {
        if (rerolls) Access::generator(snapshots[index].board) = now().board.generator();
        undoCount = index;
    }

    std::deque<Snapshot<Board>> snapshots; ///< Those that undo and redo can reach, the earliest first.
    std::size_t undoCount = 0;
    TileId lastId = 0;
    bool rerolls = false;
    bool keepsPlaying = false;
    std::optional<Recording<Board>> recording;
    std::optional<Board> first; ///< For a retry. A save of format 1 or 2 may lack it.
    std::string userData;
    Claim claim; ///< The highest score of this game that counts. Undo does not lower it.
};

}
