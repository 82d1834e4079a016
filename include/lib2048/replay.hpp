// Checks and shows the replays that `Game::replay` writes.
#pragma once

#include <lib2048/detail/format/replay_format.hpp>
#include <lib2048/detail/game/limited_board.hpp>
#include <lib2048/view.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace lib2048::inline v1 {

/// A replay whose every step is legal and whose score is right.
class Replay {
public:
    /// Finds the replay in `text` and plays it through. The error names the first illegal step.
    static Result<Replay> verify(std::string_view text) {
        Result<detail::StoredReplay> stored = detail::readReplay(text);
        if (!stored) return stored.error();
        detail::LimitedBoard board{stored->start, stored->largest};
        for (std::size_t index = 0; index < stored->steps.count; ++index) {
            detail::Step step = stored->steps[index];
            if (const Result<void> played = board.repeat(step, stored->steps.hasSpawns); !played)
                return Error{ErrorCode::illegalMove, "step ", index + 1, " is illegal: ", played.error().message()};
        }
        if (board.held().score() != stored->score)
            return Error{ErrorCode::damaged, "the replay claims ", stored->score, " points, but its moves make ",
                         board.held().score()};
        return Replay{*std::move(stored), board.shown().position()};
    }

    /// The board before the first move, which can be any board. Its generator is the game's only if `isSeeded()`.
    const DynamicBoard<>& start() const { return stored_.start; }
    /// True if a new game could begin with `start()`; false for a position that was set up.
    bool isFromOpening() const {
        const DynamicPosition<>& tiles = start().position();
        const int cells = detail::cellCount(tiles);
        for (int index = 0; index < cells; ++index)
            if (const Tile tile = tiles.at(detail::cellAt(index, tiles.columns()));
                !tile.empty() && !detail::canSpawn(start().rules(), tile))
                return false;
        return start().score() == 0 && cells - tiles.emptyCount() == (std::min)(cells, start().rules().openingTiles());
    }
    /// True if the spawns follow from the generator, false if the replay lists them.
    bool isSeeded() const { return !stored_.steps.hasSpawns; }
    std::uint64_t moveCount() const { return stored_.steps.count; }
    /// The tiles and the score after the last move.
    const DynamicPosition<>& position() const { return position_; }
    std::uint64_t score() const { return stored_.score; }

private:
    friend class ReplayPlayer;

    Replay(detail::StoredReplay stored, const DynamicPosition<>& position)
        : stored_{std::move(stored)}, position_{position} {}

    detail::StoredReplay stored_;
    DynamicPosition<> position_;
};

/// Shows a replay a turn at a time: `do renderer.render(player.view()); while (player.step());`.
class ReplayPlayer {
public:
    explicit ReplayPlayer(Replay replay)
        : stored_{std::move(replay.stored_)}, board_{stored_.start, stored_.largest},
          ids_{detail::ViewWriter::numberTiles(stored_.start.position(), lastId_)}, view_{stored_.start} {
        show({});
    }

    /// Plays the next turn. False at the end.
    bool step() {
        if (played_ == stored_.steps.count) return false;
        const DynamicPosition<> before = board_.held().position();
        detail::Step next = stored_.steps[played_++];
        board_.repeat(next, stored_.steps.hasSpawns).value();
        next.spawnId = ++lastId_;
        show(detail::ViewWriter::follow(before, next, ids_, stored_.largest));
        return true;
    }

    /// Its best score is the replay's final score.
    const View& view() const { return view_; }

private:
    void show(const Turn& turn) {
        view_ = board_.shown();
        detail::ViewWriter::setOver(view_, board_.held().isOver());
        detail::ViewWriter::complete(view_, {.bestScore = stored_.score, .moveCount = played_}, ids_, turn);
    }

    detail::StoredReplay stored_;
    detail::LimitedBoard board_;
    std::size_t played_ = 0;
    TileId lastId_ = 0;
    detail::TileIds ids_;
    View view_;
};

}
