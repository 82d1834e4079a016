// Reads, checks and shows the replays that `Game::replay` writes.
#pragma once

#include <lib2048/detail/format/replay_format.hpp>
#include <lib2048/variant.hpp>
#include <lib2048/view.hpp>

#include <algorithm>
#include <string_view>
#include <vector>

namespace lib2048::inline v2 {

template <class Board>
class BasicReplayPlayer;

/// The class behind `Replay`. It is a template so that only a program that uses it pays for compiling it.
template <class Board>
class BasicReplay {
public:
    // Each finds the replay in `text`, plays it through and recomputes its score. An error names the first illegal
    // step. The parentheses keep Unreal's macro `verify` away.

    /// Any game whose steps are legal: to watch, to review, or to go on from.
    static Result<BasicReplay> read(std::string_view text);
    /// A classic game from an opening and 0 points, with no edit.
    static Result<BasicReplay>(verify)(std::string_view text) {
        Result<BasicReplay> replay = read(text);
        if (!replay) return replay;
        if (!replay->variant().isClassic())
            return Error{ErrorCode::incompatible, "the replay is not of the classic game"};
        if (replay->hasEdits()) return *replay->firstEdit_;
        if (!replay->isFromOpening())
            return Error{ErrorCode::incompatible, "the replay does not start from an opening with 0 points"};
        return replay;
    }
    /// A fair game on exactly this board: its tiles, score, rules, limit, charges and spawns.
    template <class BoardType>
    static Result<BasicReplay>(verify)(std::string_view text, const BoardType& board) {
        Result<BasicReplay> replay = read(text);
        if (!replay) return replay;
        if (const Result<void> fair = replay->checkFrom(board); !fair) return fair.error();
        return replay;
    }

    /// True if the replay is seeded, and `verify` would accept it for this board.
    template <class BoardType>
    bool isFrom(const BoardType& board) const {
        return isSeeded() && checkFrom(board);
    }
    /// True if a new game could begin with `start()`; false for a position that was set up.
    bool isFromOpening() const { return detail::isOpening(claimed_); }
    /// True if the spawns follow from the generator, false if the replay lists any.
    bool isSeeded() const { return !steps_.listsSpawns() && !hasChosenSpawn_; }
    /// True if it has an edit, or a spawn that the rules could not have made. A level's charge is no edit.
    bool hasEdits() const { return firstEdit_.has_value(); }

    /// What it was played under. That of a classic game `isClassic()`.
    const GameVariant& variant() const { return claimed_.variant(); }
    /// The board before the first step. Its generator is the game's only if `isSeeded()`.
    const Board& start() const { return start_; }
    /// The tiles and the score after the last step.
    const typename Board::PositionType& position() const { return end_.position(); }
    std::uint64_t score() const { return score_; }
    /// The target tile was on the board at some time.
    bool hasWon() const { return standing_.hasWon; }
    std::uint64_t moveCount() const { return standing_.moveCount; }
    /// The moves, the edits and the charges.
    std::uint64_t stepCount() const { return steps_.count(); }

private:
    friend BasicReplayPlayer<Board>;

    explicit BasicReplay(detail::FieldReader& fields);

    Result<void> playThrough();
    template <class BoardType>
    Result<void> checkFrom(const BoardType& board) const;

    Board claimed_; // As the text has it.
    int rankLimit_;
    detail::StepLetters steps_;
    std::uint64_t score_ = 0;
    Board start_; // Under the rank limit, if the game met it.
    Board end_;
    detail::Standing standing_;
    std::optional<Error> firstEdit_;
    bool hasChosenSpawn_ = false;
};

/// A replay whose every step is legal and whose score is right.
using Replay = BasicReplay<VariantBoard<>>;

/// The class behind `ReplayPlayer`.
template <class Board>
class BasicReplayPlayer {
public:
    explicit BasicReplayPlayer(BasicReplay<Board> replay)
        : replay_{std::move(replay)}, now_{detail::Snapshot<Board>::opening(replay_.start(), 0), {}},
          checkpoints_{now_}, view_{board()} {
        show({});
    }

    /// Plays the next step. False at the end.
    bool step() {
        if (stepIndex() == stepCount()) return false;
        show(advance());
        return true;
    }

    /// Takes the last one back, as `Game::undo` does. False at the start.
    bool stepBack() {
        if (stepIndex() == 0) return false;
        seek(stepIndex() - 1);
        detail::Change undone;
        next(undone);
        show(std::move(undone), true);
        return true;
    }

    /// Shows the game after this many steps, with nothing to animate. False, and no change, if there are fewer.
    bool seek(std::uint64_t steps) {
        if (steps > stepCount()) return false;
        const std::size_t checkpoint = static_cast<std::size_t>(steps) / checkpointInterval;
        const Place& nearest = checkpoints_[(std::min)(checkpoint, checkpoints_.size() - 1)];
        if (steps < stepIndex() || nearest.bookmark.steps > stepIndex()) now_ = nearest;
        while (stepIndex() < steps) advance();
        show({});
        return true;
    }

    /// How many steps led to the view, from 0 to `stepCount()`.
    std::uint64_t stepIndex() const { return now_.bookmark.steps; }
    std::uint64_t stepCount() const { return replay_.stepCount(); }
    /// Its best score is the replay's final score.
    const View& view() const { return view_; }
    /// The board that the view shows. Valid until the player moves.
    const Board& board() const { return now_.snapshot.board; }

private:
    /// Going back, or to a place that was passed before, plays at most this many steps.
    static constexpr std::size_t checkpointInterval = 512;

    struct Place {
        detail::Snapshot<Board> snapshot;
        detail::StepLetters::Bookmark bookmark;
    };

    Place next(detail::Change& change) const {
        detail::StepLetters::Bookmark bookmark = now_.bookmark;
        detail::Step played;
        replay_.steps_.read(bookmark, played);
        Board after = board();
        detail::playStep(after, played).value();
        return {now_.snapshot.after(std::move(played), std::move(after), now_.snapshot.lastId, change), bookmark};
    }

    detail::Change advance() {
        detail::Change change;
        now_ = next(change);
        if (stepIndex() == checkpoints_.size() * checkpointInterval) checkpoints_.push_back(now_);
        return change;
    }

    void show(detail::Change change, bool isUndone = false) {
        detail::ViewWriter::show(view_, now_.snapshot, std::move(change), isUndone);
        detail::ViewWriter::showBest(view_, replay_.score());
    }

    BasicReplay<Board> replay_;
    Place now_;
    std::vector<Place> checkpoints_;
    View view_;
};

/// Shows a replay a step at a time: `do renderer.render(player.view()); while (player.step());`.
using ReplayPlayer = BasicReplayPlayer<VariantBoard<>>;

template <class Board>
BasicReplay<Board>::BasicReplay(detail::FieldReader& fields)
    : claimed_{detail::readBoard(fields, Board{VariantPosition{*GameVariant::classic(minSide, minSide)}, 0})},
      rankLimit_{fields.number("largest exponent", Tile::maxExponent)}, steps_{detail::StepLetters::from(fields)},
      start_{claimed_}, end_{claimed_} {
    const int leastLimit =
        variant().isClassic() ? (std::max)(2, claimed_.position().maxTile().rank()) : Tile::maxExponent;
    fields.require(rankLimit_ >= leastLimit, "largest exponent");
    DefaultRng& generator = detail::Access::generator(claimed_);
    if (!steps_.listsSpawns())
        fields.require(detail::restoreState(generator, fields.numbers(4, 4, "state", detail::anyNumber)), "state");
    score_ = fields.number("final score");
    fields.require(fields.field(detail::replayEnd).starts_with(detail::replayEnd), detail::replayEnd);
}

template <class Board>
auto BasicReplay<Board>::read(std::string_view text) -> Result<BasicReplay> {
    const Result<std::string> found = detail::findReplay(text);
    if (!found) return found.error();
    detail::FieldReader fields{detail::replayFormat, *found};
    BasicReplay replay{fields};
    if (fields.error()) return *fields.error();
    if (const Result<void> played = replay.playThrough(); !played) return played.error();
    return Result<BasicReplay>{std::move(replay)};
}

template <class Board>
LIB2048_APART Result<void> BasicReplay<Board>::playThrough() {
    const auto under = [](const GameVariant& rules, const Board& board) {
        return Board{*VariantPosition::from(board.position(), rules), board.generator(), board.score()};
    };
    const bool isLimited = rankLimit_ < Tile::maxExponent;
    end_ = start_ = isLimited ? under(detail::endingAt(rankLimit_, variant()), claimed_) : claimed_;
    standing_ = {.hasWon = start_.hasWon()};
    std::uint64_t steps = 0;
    bool meetsLimit = start_.position().maxTile().rank() == rankLimit_;
    const Result<void> played = detail::playSteps(end_, steps_, [&](const detail::Step& step) -> Result<void> {
        ++steps;
        standing_.add(step, end_);
        hasChosenSpawn_ = hasChosenSpawn_ || step.kind == detail::Step::Kind::chosenTurn;
        if (step.countsAsEdit && !firstEdit_) {
            const Result<void> spawns = step.isTurn() ? detail::checkSpawns(end_, step) : Result<void>{};
            firstEdit_ = Error{ErrorCode::illegalMove, "step ", steps,
                               " is not fair: ", spawns ? "it is an edit" : spawns.error().message()};
        }
        if (!isLimited) return {};
        const int largest = end_.position().maxTile().rank();
        meetsLimit = meetsLimit || largest == rankLimit_;
        if (largest > rankLimit_) return Error{ErrorCode::invalidTile, "a tile is beyond the board's largest"};
        return {};
    });
    if (!played) return played;
    if (isLimited && !meetsLimit) {
        start_ = claimed_;
        end_ = under(variant(), end_);
    }
    if (end_.score() == score()) return {};
    return Error{ErrorCode::damaged, "the replay claims ", score(), " points, but its moves make ", end_.score()};
}

/// Plays the replay's moves on the board itself, whose spawns must be the replay's.
template <class Board>
template <class BoardType>
Result<void> BasicReplay<Board>::checkFrom(const BoardType& board) const {
    const auto differs = [](const char* what) {
        return Error{ErrorCode::incompatible, "the replay is not from this board: it has ", what};
    };
    if (variant() != detail::variantOf(board)) return differs("another size, or other rules, limits or charges");
    if (rankLimit_ != BoardType::PositionType::StorageType::maxExponent) return differs("another largest tile");
    if (*VariantPosition::from(board.position(), variant()) != claimed_.position()) return differs("other tiles");
    if (board.score() != claimed_.score()) return differs("another score");
    if (board.allowance() != claimed_.allowance()) return differs("other moves or charges left");
    if (hasEdits()) return *firstEdit_;
    if (hasChosenSpawn_) return differs("a chosen spawn");
    if constexpr (std::same_as<BoardType, detail::PlainBoard<BoardType>> &&
                  std::same_as<typename BoardType::GeneratorType, DefaultRng>)
        if (isSeeded()) return board.generator() == claimed_.generator() ? Result<void>{} : differs("another seed");

    Board replayed = start_;
    BoardType own = board;
    return detail::playSteps(replayed, steps_, [&](detail::Step step) -> Result<void> {
        const std::size_t spawns = step.operations.size();
        if (step.isTurn()) step.kind = detail::Step::Kind::drawnTurn;
        bool isSame = detail::playStep(own, step) && step.operations.size() == spawns;
        for (const detail::Operation& spawn : step.operations)
            isSame = isSame && own.at(spawn.cell) == replayed.at(spawn.cell);
        return isSame ? Result<void>{} : Error{ErrorCode::illegalMove, "this board spawns another tile"};
    });
}

}
