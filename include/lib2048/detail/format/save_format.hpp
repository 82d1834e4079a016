// A save is an earlier board and the steps from there, which loading plays again. See docs/formats.md.
#pragma once

#include <lib2048/detail/format/board_fields.hpp>
#include <lib2048/detail/format/generator_state.hpp>
#include <lib2048/detail/game/session.hpp>
#include <lib2048/game_options.hpp>

namespace lib2048::inline v2::detail {

inline constexpr Format saveFormat{"2048save", "save", 3};

inline Error tooMuchUserData() {
    return Error{ErrorCode::tooLarge, "user data has at most ", maxUserDataBytes, " bytes"};
}

/// The steps that undo and redo can reach, and where their ids jump after an undo.
template <class Board>
LIB2048_APART void writeReachableSteps(FieldWriter& fields, const Session<Board>& session) {
    StepLetters steps{session.rerolls};
    Numbers jumps;
    TileId lastId = 0;
    for (auto snapshot = session.snapshots.begin(); ++snapshot != session.snapshots.end();) {
        if (snapshot->idBefore != std::exchange(lastId, snapshot->lastId))
            for (const std::uint64_t number : {std::uint64_t{steps.count()}, std::uint64_t{snapshot->idBefore}})
                jumps.push_back(number);
        steps.add(snapshot->step);
    }
    steps.write(fields);
    fields.numbers(jumps);
}

template <class Board>
LIB2048_COLD Result<std::string> writeSave(const Session<Board>& session) {
    using Rng = typename Board::GeneratorType;
    const auto& recording = session.recording;
    const Snapshot<Board>& earliest = session.snapshots.front();
    const Board& origin = recording ? recording->start : earliest.board;
    const Standing& standing = recording ? recording->standing : earliest.standing;
    const std::size_t recorded = recording ? recording->steps.count() : 0;
    // A generator that undo does not restore is of no use in repeating the steps, so their spawns are stored.
    const Numbers state = stateNumbers((session.rerolls ? session.now().board : origin).generator());
    const Numbers firstState = session.first ? stateNumbers(session.first->generator()) : Numbers{};
    if (state.size() > maxStateNumbers || firstState.size() > maxStateNumbers) return tooLargeState();
    if (recorded + session.snapshots.size() - 1 > maxStoredMoves) return tooManySteps();
    Numbers ids;
    for (const TileId id : earliest.ids)
        if (id != 0) ids.push_back(id);

    const std::string_view letters = recording ? std::string_view{recording->steps.letters()} : "";
    FieldWriter fields{saveFormat};
    fields.text.reserve(letters.size() + 1024);
    fields.field(letters);
    if (recording) recording->seal.extendTo(std::string_view{fields.text}.substr(0, fields.text.size() - 1));
    writeBoard(fields, origin);
    fields.number(standing.moveCount);
    fields.numbers(ids);
    fields.numbers({(Rng::min)(), (Rng::max)()});
    fields.numbers(state);
    writeReachableSteps(fields, session);
    fields.number(session.lastId);
    fields.number(session.redoCount());
    fields.number(session.undoCount);
    fields.number(session.keepsPlaying);
    writeTiles(fields, session.now().board.position());
    fields.number(session.now().board.score());
    fields.bytes(session.userData);
    fields.numbers({standing.hasWon, standing.isFair, recording.has_value(), session.first.has_value()});
    fields.number(recorded);
    if (session.first) {
        writeState(fields, *session.first);
        fields.numbers(firstState);
    }
    fields.bytes(session.claim.key);
    fields.number(session.claim.score);
    extend(fields.text, sealOf(fields.text, recording ? recording->seal : RunningSeal{}));
    if (fields.text.size() > maxStoredBytes) return tooManyBytes(saveFormat);
    return std::move(fields.text);
}

inline Claim readClaim(FieldReader& fields) { return {fields.bytes("best key"), fields.number("top score")}; }

/// The claim of a save, from its last fields alone. One that is damaged, or of another format, claims nothing.
LIB2048_COLD inline Claim claimOf(FieldReader save) {
    if (save.version() != saveFormat.version) return {};
    save.skipToLastTwo();
    return readClaim(save);
}

/// The ids of a board's tiles, by cell.
template <class Board>
LIB2048_COLD TileIds placeIds(FieldReader& fields, const Numbers& listed, const Board& board) {
    TileIds ids(toSize(cellCount(board)));
    auto next = listed.begin();
    forEachCell(board, [&](Cell cell) {
        if (board.at(cell).empty()) return;
        if (fields.require(next != listed.end() && placeOf(static_cast<TileId>(*next), ids) < 0, "ids"))
            ids[toSize(indexOf(board, cell))] = static_cast<TileId>(*next++);
    });
    fields.require(next == listed.end(), "ids");
    return ids;
}

/// Plays the first `count` steps again, of which at most `reach` stay undoable. False unless they are legal.
template <class Board>
LIB2048_APART bool repeatSteps(Session<Board>& session, const StepLetters& steps, const Numbers& jumps,
                               std::size_t count, std::size_t reach) {
    auto jump = jumps.begin();
    for (StepLetters::Bookmark at; at.steps < count;) {
        if (jump != jumps.end() && *jump == at.steps) {
            session.lastId = static_cast<TileId>(jump[1]);
            jump += 2;
        }
        Step step;
        Change change;
        if (!steps.read(at, step) || !session.play(std::move(step), reach, change)) return false;
    }
    return true;
}

/// `like` is any board of the type, whose generator need not have a default constructor.
template <class Board>
LIB2048_COLD Result<Session<Board>> readSave(std::string_view text, const Board& like, const GameOptions& options) {
    using Rng = typename Board::GeneratorType;
    FieldReader fields = unsealed(saveFormat, text);
    Session<Board> session;
    const std::string_view letters = fields.version() >= 3 ? fields.field("recording") : "";
    Board origin = readBoard(fields, like);
    Standing standing{fields.number("move count"), origin.hasWon()};
    const Numbers ids = fields.numbers(0, toSize(cellCount(origin)), "ids", ~TileId{0});
    if (fields.numbers(2, 2, "range", anyNumber) != Numbers{(Rng::min)(), (Rng::max)()})
        fields.incompatible(otherGenerator);
    readGenerator(fields, Access::generator(origin));
    const StepLetters steps = StepLetters::from(fields);
    const Numbers jumps = fields.pairs(steps.count(), "id jumps", ~TileId{0});
    const auto lastId = fields.number("last id", ~TileId{0});
    const auto redoCount = fields.number("redo count", steps.count());
    const auto undoCount = fields.number("undo count", steps.count() - redoCount);
    session.rerolls = steps.listsSpawns();
    session.keepsPlaying = fields.number("goes on", 1) == 1;
    const auto position = readTiles(fields, origin.position());
    const std::uint64_t score = fields.number("score");
    if (fields.version() >= 2) session.userData = fields.bytes("user data");
    if (session.userData.size() > maxUserDataBytes) fields.fail(tooMuchUserData());

    // The earlier formats do not say whether they record. Whatever may be a recording is kept as one.
    bool records = standing.moveCount == 0 || steps.count() > undoCount + redoCount;
    StepLetters recorded{session.rerolls};
    if (fields.version() >= 3) {
        const Numbers flags = fields.numbers(4, 4, "flags", 1);
        standing = {standing.moveCount, standing.hasWon || flags[0] == 1, flags[1] == 1};
        records = flags[2] == 1;
        recorded = {fields, session.rerolls, fields.number("recorded steps"), letters};
        if (recorded.count() + steps.count() > maxStoredMoves) fields.fail(tooManySteps());
        if (flags[3] == 1) readGenerator(fields, Access::generator(session.first.emplace(readState(fields, origin))));
        session.claim = readClaim(fields);
    } else if (standing.moveCount == 0) {
        session.first = origin;
    }
    if (!fields.requireEnd()) return *fields.error();

    if (records || options.record) session.recording = {origin, standing, StepLetters{session.rerolls}};
    const Result<void> played = playSteps(origin, recorded, [&](const Step& step) {
        standing.add(step, origin);
        if (session.recording) session.recording->steps.add(step);
        return Result<void>{};
    });
    session.snapshots.push_back({origin, standing, played ? placeIds(fields, ids, origin) : TileIds{}, 0, 0});
    const std::size_t redoable = (std::min)(redoCount, options.undoLimit);
    const std::size_t reach = (std::min)(undoCount + redoable, options.undoLimit);
    if (played && !fields.error() && repeatSteps(session, steps, jumps, steps.count() - redoCount + redoable, reach)) {
        session.goTo(session.undoCount - redoable);
        session.lastId = lastId;
        if (session.now().board.position() == position && session.now().board.score() == score)
            return Result<Session<Board>>{std::move(session)};
    }
    fields.incompatible("its moves turn out differently with this generator and largest tile");
    return *fields.error();
}

}
