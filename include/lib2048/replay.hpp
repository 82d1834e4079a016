// Checks and shows the replays that `Game::replay` writes. `Replay`, which checks them, and its options are in
// detail/game/verified_replay.hpp; this file has the player.
#pragma once

#include <lib2048/detail/game/verified_replay.hpp>
#include <lib2048/detail/game/view_writer.hpp>
#include <lib2048/variant.hpp>
#include <lib2048/view.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace lib2048::inline v2 {

/// Shows a replay a step at a time: `do renderer.render(player.view()); while (player.step());`.
class ReplayPlayer {
public:
    explicit ReplayPlayer(Replay replay);

    /// Plays the next turn or edit. False at the end.
    bool step();
    /// Takes the last one back, as `Game::undo` does. False at the start.
    bool stepBack();
    /// Shows the game after this many steps, with nothing to animate. False, and no change, if there are fewer.
    bool seek(std::uint64_t steps);

    /// How many steps led to the view, from 0 to `stepCount()`.
    std::uint64_t stepIndex() const { return now_.bookmark.steps; }
    std::uint64_t stepCount() const { return replay_.stepCount(); }
    /// Its best score is the replay's final score.
    const View& view() const { return view_; }

private:
    /// Going back, or to a place that was passed before, plays at most this many steps.
    static constexpr std::size_t checkpointInterval = 512;

    struct Place {
        detail::Snapshot<VariantBoard<>> snapshot;
        detail::StoredSteps::Bookmark bookmark;
        TileId nextId;
    };

    static Place startOf(const Replay& replay);
    /// The place after the next step, and that step.
    std::pair<Place, detail::Step> lookAhead() const;
    void moveTo(Place next);
    void show();

    Replay replay_;
    Place now_;
    std::vector<Place> checkpoints_;
    View view_;
};

inline ReplayPlayer::ReplayPlayer(Replay replay)
    : replay_{std::move(replay)}, now_{startOf(replay_)}, checkpoints_{now_}, view_{now_.snapshot.board} {
    show();
}

inline bool ReplayPlayer::step() {
    if (stepIndex() == stepCount()) return false;
    auto [next, played] = lookAhead();
    detail::ViewWriter::showPlayed(view_, now_.snapshot, played);
    moveTo(std::move(next));
    show();
    return true;
}

inline bool ReplayPlayer::stepBack() {
    if (stepIndex() == 0) return false;
    seek(stepIndex() - 1);
    detail::ViewWriter::showUndone(view_, now_.snapshot, lookAhead().second);
    return true;
}

inline bool ReplayPlayer::seek(std::uint64_t steps) {
    if (steps > stepCount()) return false;
    const std::size_t checkpoint = static_cast<std::size_t>(steps) / checkpointInterval;
    const Place& nearest = checkpoints_[(std::min)(checkpoint, checkpoints_.size() - 1)];
    if (steps < stepIndex() || nearest.bookmark.steps > stepIndex()) now_ = nearest;
    while (stepIndex() < steps) moveTo(lookAhead().first);
    detail::ViewWriter::showNoEvent(view_);
    show();
    return true;
}

inline ReplayPlayer::Place ReplayPlayer::startOf(const Replay& replay) {
    TileId nextId = 1;
    auto opening = detail::Snapshot<VariantBoard<>>::opening(replay.firstBoard(), nextId);
    return {std::move(opening), {}, nextId};
}

inline std::pair<ReplayPlayer::Place, detail::Step> ReplayPlayer::lookAhead() const {
    detail::StoredSteps::Bookmark bookmark = now_.bookmark;
    detail::Step next{.firstId = now_.nextId};
    replay_.stored_.steps.read(bookmark, next);
    VariantBoard<> board = now_.snapshot.board;
    detail::playStep(board, next).value();
    Place after{now_.snapshot.after(next, std::move(board)), bookmark, detail::idAfter(next)};
    return {std::move(after), std::move(next)};
}

inline void ReplayPlayer::moveTo(Place next) {
    now_ = std::move(next);
    if (stepIndex() == checkpoints_.size() * checkpointInterval) checkpoints_.push_back(now_);
}

inline void ReplayPlayer::show() {
    detail::ViewWriter::show(view_, now_.snapshot,
                             {.bestScore = replay_.score(), .moveCount = now_.snapshot.moveCount});
}

}
