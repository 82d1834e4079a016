// A save is an earlier board and the steps from there, which loading plays again. See docs/formats.md.
#pragma once

#include <lib2048/detail/format/board_fields.hpp>
#include <lib2048/detail/format/generator_state.hpp>
#include <lib2048/detail/game/history.hpp>
#include <lib2048/game_options.hpp>

#include <algorithm>

namespace lib2048::inline v2::detail {

inline constexpr Format saveFormat{"2048save", "save", 3};

inline Error tooMuchUserData() {
    return Error{ErrorCode::tooLarge, "user data has at most ", maxUserDataBytes, " bytes"};
}

/// The steps that undo and redo can reach, and where their ids jump after an undo.
template <class Board>
void writeReachableSteps(FieldWriter& fields, const History<Board>& history) {
    StepLetters steps{history.rerolls()};
    Numbers jumps;
    TileId lastId = 0;
    for (auto snapshot = history.snapshots().begin(); ++snapshot != history.snapshots().end();) {
        if (snapshot->idBefore != std::exchange(lastId, snapshot->lastId))
            for (const std::uint64_t number : {std::uint64_t{steps.count()}, std::uint64_t{snapshot->idBefore}})
                jumps.push_back(number);
        steps.add(snapshot->step);
    }
    steps.write(fields);
    fields.numbers(jumps);
}

template <class Board>
Result<std::string> writeSave(const Session<Board>& session) {
    using Rng = typename Board::GeneratorType;
    const History<Board>& history = session.history;
    const auto& recording = history.recording();
    const Snapshot<Board>& earliest = history.snapshots().front();
    const Board& origin = recording ? recording->start : earliest.board;
    const Standing& standing = recording ? recording->standing : earliest.standing;
    const std::size_t recorded = recording ? recording->steps.count() : 0;
    // A generator that undo does not restore is of no use in repeating the steps, so their spawns are stored.
    const Numbers state = stateNumbers((history.rerolls() ? history.now().board : origin).generator());
    const Numbers firstState = session.first ? stateNumbers(session.first->generator()) : Numbers{};
    if (state.size() > maxStateNumbers || firstState.size() > maxStateNumbers) return tooLargeState();
    if (recorded + history.snapshots().size() - 1 > maxStoredMoves) return tooManySteps();
    Numbers ids;
    for (const TileId id : earliest.ids)
        if (id != 0) ids.push_back(id);

    const std::string_view letters = recording ? std::string_view{recording->steps.letters()} : "";
    FieldWriter fields{saveFormat};
    fields.text.reserve(letters.size() + 1024);
    fields.field(letters);
    if (recording) recording->seal.extendTo({fields.text.data(), fields.text.size() - 1});
    writeBoard(fields, origin);
    fields.number(standing.moveCount);
    fields.numbers(ids);
    fields.numbers({(Rng::min)(), (Rng::max)()});
    fields.numbers(state);
    writeReachableSteps(fields, history);
    fields.number(history.lastId());
    fields.number(history.redoCount());
    fields.number(history.undoCount());
    fields.number(session.keepsPlaying);
    writeTiles(fields, history.now().board.position());
    fields.number(history.now().board.score());
    fields.bytes(session.userData);
    fields.numbers({standing.hasWon, standing.isFair, recording.has_value(), session.first.has_value()});
    fields.number(recorded);
    if (session.first) {
        writeState(fields, *session.first);
        fields.numbers(firstState);
    }
    fields.bytes(session.claim.key);
    fields.number(session.claim.score);
    fields.text += sealOf(fields.text, recording ? recording->seal : RunningSeal{});
    if (fields.text.size() > maxStoredBytes) return tooManyBytes(saveFormat);
    return std::move(fields.text);
}

inline Claim readClaim(FieldReader& fields) { return {fields.bytes("best key"), fields.number("top score")}; }

/// The claim of a save, from its last fields alone. One that is damaged, or of another format, claims nothing.
inline Claim claimOf(FieldReader save) {
    if (save.version() != saveFormat.version) return {};
    save.skipToLastTwo();
    return readClaim(save);
}

/// The fields of a save, which are read in the order of the members.
template <class Board>
class StoredSave {
public:
    /// `like` is any board of the type, whose generator need not have a default constructor.
    StoredSave(FieldReader& fields, const Board& like)
        : letters_{fields.version() >= 3 ? fields.field("recording") : ""}, origin_{readBoard(fields, like)},
          standing_{fields.number("move count"), origin_.hasWon()},
          ids_{fields.numbers(0, toSize(cellCount(origin_)), "ids", ~TileId{0})}, steps_{readGeneratorAndSteps(fields)},
          jumps_{fields.pairs(steps_.count(), "id jumps", ~TileId{0})}, lastId_{fields.number("last id", ~TileId{0})},
          redoCount_{fields.number("redo count", steps_.count())},
          undoCount_{fields.number("undo count", steps_.count() - redoCount_)},
          keepsPlaying_{fields.number("goes on", 1) == 1}, position_{readTiles(fields, origin_.position())},
          score_{fields.number("score")}, userData_{fields.version() >= 2 ? fields.bytes("user data") : ""} {
        if (userData_.size() > maxUserDataBytes) fields.fail(tooMuchUserData());
        if (fields.version() >= 3) {
            readFieldsOfFormat3(fields);
        } else {
            // These formats do not say whether they record. Whatever may be a recording is kept as one.
            records_ = standing_.moveCount == 0 || steps_.count() > undoCount_ + redoCount_;
            if (standing_.moveCount == 0) first_ = origin_;
        }
        fields.requireEnd();
    }

    /// Plays the steps again. Gives nothing after an error.
    std::optional<Session<Board>> restore(FieldReader& fields, const GameOptions& options) && {
        if (fields.error()) return std::nullopt;
        Snapshot<Board> earliest{origin_, standing_, {}, 0, 0};
        Recording<Board> recording{origin_, standing_, StepLetters{steps_.listsSpawns()}};
        const Result<void> played = playSteps(earliest.board, recorded_, [&](const Step& step) {
            earliest.standing.add(step, earliest.board);
            recording.steps.add(step);
            return Result<void>{};
        });
        if (played) earliest.ids = idsOn(earliest.board, fields);
        if (fields.error()) return std::nullopt;
        History<Board> history{std::move(earliest),
                               records_ || options.record ? std::optional{std::move(recording)} : std::nullopt,
                               steps_.listsSpawns()};
        if (played && repeatSteps(history, options.undoLimit))
            return Session<Board>{std::move(history), std::move(first_), keepsPlaying_, std::move(userData_),
                                  std::move(claim_)};
        fields.incompatible("its moves turn out differently with this generator and largest tile");
        return std::nullopt;
    }

private:
    using Rng = typename Board::GeneratorType;

    StepLetters readGeneratorAndSteps(FieldReader& fields) {
        const Numbers range = fields.numbers(2, 2, "range", anyNumber);
        if (range[0] != (Rng::min)() || range[1] != (Rng::max)())
            fields.incompatible("its generator is not this game's");
        readGenerator(fields, Access::generator(origin_));
        return StepLetters::from(fields);
    }

    void readFieldsOfFormat3(FieldReader& fields) {
        const Numbers flags = fields.numbers(4, 4, "flags", 1);
        standing_.hasWon = standing_.hasWon || flags[0] == 1;
        standing_.isFair = flags[1] == 1;
        records_ = flags[2] == 1;
        recorded_ = {fields, steps_.listsSpawns(), fields.number("recorded steps"), letters_};
        if (recorded_.count() + steps_.count() > maxStoredMoves) fields.fail(tooManySteps());
        if (flags[3] == 1) {
            first_ = readState(fields, origin_);
            readGenerator(fields, Access::generator(*first_));
        }
        claim_ = readClaim(fields);
    }

    TileIds idsOn(const Board& board, FieldReader& fields) const {
        TileIds ids(toSize(cellCount(board)));
        auto next = ids_.begin();
        for (std::size_t index = 0; index < ids.size(); ++index) {
            if (getExponent(Access::cells(board.position()), static_cast<int>(index)) == 0) continue;
            if (!fields.require(next != ids_.end() && std::count(ids.begin(), ids.end(), *next) == 0, "ids")) break;
            ids[index] = static_cast<TileId>(*next++);
        }
        fields.require(next == ids_.end(), "ids");
        return ids;
    }

    /// False unless the steps are legal and lead to the stored position. Only what stays reachable takes memory.
    bool repeatSteps(History<Board>& history, std::size_t undoLimit) const {
        const auto redoCount = static_cast<std::size_t>((std::min)(redoCount_, std::uint64_t{undoLimit}));
        const auto reach = static_cast<std::size_t>((std::min)(undoCount_ + redoCount, std::uint64_t{undoLimit}));
        auto jump = jumps_.begin();
        for (StepLetters::Bookmark at; at.steps < steps_.count() - redoCount_ + redoCount;) {
            if (jump != jumps_.end() && *jump == at.steps) {
                history.setLastId(static_cast<TileId>(jump[1]));
                jump += 2;
            }
            Step step;
            Change change;
            if (!steps_.read(at, step) || !history.play(std::move(step), reach, change)) return false;
        }
        history.goTo(history.undoCount() - redoCount);
        history.setLastId(static_cast<TileId>(lastId_));
        return history.now().board.position() == position_ && history.now().board.score() == score_;
    }

    std::string_view letters_;
    Board origin_;
    Standing standing_;
    Numbers ids_;
    StepLetters steps_;
    Numbers jumps_;
    std::uint64_t lastId_;
    std::uint64_t redoCount_;
    std::uint64_t undoCount_;
    bool keepsPlaying_;
    typename Board::PositionType position_;
    std::uint64_t score_;
    std::string userData_;
    bool records_ = false;
    StepLetters recorded_{false};
    std::optional<Board> first_;
    Claim claim_;
};

}
