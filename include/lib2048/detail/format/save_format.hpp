// A save is the history's origin and the steps from there, which loading plays again. See docs/formats.md.
#pragma once

#include <lib2048/detail/format/board_fields.hpp>
#include <lib2048/detail/format/generator_state.hpp>
#include <lib2048/detail/format/seal.hpp>
#include <lib2048/detail/format/step_letters.hpp>

namespace lib2048::inline v2::detail {

inline constexpr Format saveFormat{"2048save", "save", 2};

inline Error tooMuchUserData() {
    return Error{ErrorCode::tooLarge, "user data has at most ", maxUserDataBytes, " bytes"};
}

/// Each new tile takes the next id, except after an undo. Lists the exceptions, as pairs of step and id before.
template <class Board>
Numbers idJumps(const History<Board>& history, std::size_t count) {
    Numbers jumps;
    TileId nextId = 1;
    std::size_t index = 0;
    history.forEachStep(count, [&](const Step& step) {
        if (step.firstId != nextId) jumps.insert(jumps.end(), {index, step.firstId - 1});
        nextId = idAfter(step);
        ++index;
    });
    return jumps;
}

/// The oldest format that can hold the session.
template <class Board>
std::uint64_t saveVersion(const Session<Board>& session, std::size_t stepCount) {
    const History<Board>& history = session.history;
    const StepSurvey survey{history, stepCount};
    const bool mixesForms = survey.hasListedTurn && !history.rerolls();
    return survey.hasEdit || mixesForms || !isClassic(rulesOf(history.now().board)) || !session.userData.empty() ? 2
                                                                                                                 : 1;
}

template <class Board>
Result<std::string> writeSave(const Session<Board>& session) {
    using Rng = typename Board::GeneratorType;
    const History<Board>& history = session.history;
    const Snapshot<Board>& origin = history.origin();
    const std::size_t stepCount = history.stepsPlayed() + history.redoCount();
    // A generator that undo does not restore is of no use in repeating the steps, so their spawns are stored.
    const Numbers state = stateNumbers((history.rerolls() ? history.now() : origin).board.generator());
    if (state.size() > maxStateNumbers) return tooLargeState();
    Numbers ids;
    for (const TileId id : origin.ids)
        if (id != 0) ids.push_back(id);

    const std::uint64_t version = saveVersion(session, stepCount);
    FieldWriter fields{saveFormat, version};
    writeBoard(fields, origin.board);
    fields.number(origin.moveCount);
    fields.numbers(ids);
    fields.numbers({(Rng::min)(), (Rng::max)()});
    fields.numbers(state);
    const Result<void> written = StepWriter{version, history.rerolls()}.write(fields, history, stepCount);
    if (!written) return written.error();
    fields.numbers(idJumps(history, stepCount));
    fields.number(history.lastId());
    fields.number(history.redoCount());
    fields.number(history.undoCount());
    fields.number(session.keepsPlaying ? 1 : 0);
    fields.field(tilesText(dynamicRanksOf(history.now().board.position())));
    fields.number(history.now().board.score());
    if (version >= 2) fields.bytes(session.userData);
    std::string text = sealed(fields);
    if (text.size() > maxStoredBytes) return tooManyBytes(saveFormat);
    return Result<std::string>{std::move(text)};
}

inline TileIds readIds(FieldReader& fields, const DynamicPosition<>& position) {
    const int cells = cellCount(position);
    const Numbers listed = fields.exactly(toSize(cells - position.emptyCount()), "ids", ~TileId{0});
    TileIds ids(toSize(cells));
    auto next = listed.begin();
    for (int index = 0; index < cells; ++index) {
        if (position.at(cellAt(index, position.columns())).empty()) continue;
        fields.require(*next != 0 && std::find(listed.begin(), next, *next) == next, "ids");
        ids[toSize(index)] = static_cast<TileId>(*next++);
    }
    return ids;
}

/// The fields of a save, read in the order of the members, whatever board it is meant for.
struct StoredSave {
    explicit StoredSave(FieldReader& fields)
        : origin{readBoard(fields)}, moveCount{fields.number("move count")}, ids{readIds(fields, origin.ranks)},
          range{fields.exactly(2, "range", lowBits(64))}, state{readState(fields)}, steps{fields},
          jumps{fields.pairs(steps.count(), "id jumps", ~TileId{0})}, lastId{fields.number<TileId>("last id")},
          redoCount{fields.number("redo count", steps.count())},
          undoCount{fields.number("undo count", steps.count() - redoCount)},
          keepsPlaying{fields.number("goes on", 1) == 1}, ranks{readTiles(fields, origin.ranks.shape())},
          score{fields.number("score")}, userData{fields.version() >= 2 ? fields.bytes("user data") : ""} {
        if (userData.size() > maxUserDataBytes) fields.fail(tooMuchUserData());
        fields.requireEnd();
    }

    StoredBoard origin;
    std::uint64_t moveCount;
    TileIds ids;
    Numbers range;
    Numbers state;
    StoredSteps steps;
    Numbers jumps;
    TileId lastId;
    std::size_t redoCount;
    std::size_t undoCount;
    bool keepsPlaying;
    DynamicPosition<> ranks;
    std::uint64_t score;
    std::string userData;
};

inline Error forAnotherGame(std::string_view why) {
    return Error{ErrorCode::incompatible, "the save is for another kind of game: ", why};
}

/// Plays the steps again. False unless they are legal and lead to the stored position.
template <class Board>
bool repeatSteps(History<Board>& history, const StoredSave& save, std::size_t undoLimit) {
    const std::size_t played = save.steps.count() - save.redoCount;
    const std::size_t redoCount = (std::min)(save.redoCount, undoLimit);
    StoredSteps::Bookmark at;
    auto jump = save.jumps.begin();
    TileId nextId = 1;
    const auto repeatUpTo = [&](std::size_t end) {
        while (at.steps < end) {
            if (jump != save.jumps.end() && *jump == at.steps) {
                nextId = idAfter(static_cast<TileId>(jump[1]));
                jump += 2;
            }
            Step step{.firstId = nextId};
            Board board = history.now().board;
            if (!save.steps.read(at, step) || !playStep(board, step)) return false;
            nextId = idAfter(step);
            history.add(std::move(step), std::move(board));
            history.limitUndo(save.undoCount + redoCount); // Only what will stay reachable takes memory.
        }
        return true;
    };
    if (!repeatUpTo(played)) return false;
    const Board& board = history.now().board;
    if (dynamicRanksOf(board.position()) != save.ranks || board.score() != save.score) return false;
    if (!repeatUpTo(played + redoCount)) return false;
    while (history.redoCount() < redoCount) history.undo();
    history.setLastId(save.lastId);
    return true;
}

/// `generator` is any one of its type, which need not have a default constructor.
template <class Board, class Rng>
Result<Session<Board>> readSave(std::string_view text, Rng generator, HistoryOptions options) {
    const Result<std::string> body = unsealed(saveFormat, text);
    if (!body) return body.error();
    FieldReader fields{saveFormat, *body};
    const StoredSave save{fields};
    if (fields.error()) return *fields.error();

    const bool hasGenerator = save.range == Numbers{(Rng::min)(), (Rng::max)()} && restoreState(generator, save.state);
    Result<Board> origin = save.origin.template restore<Board>(std::move(generator));
    if (!origin) return forAnotherGame(origin.error().message());
    if (const Result<void> fits = checkHolds(origin->position(), save.ranks.maxTile()); !fits)
        return forAnotherGame(fits.error().message());
    if (!hasGenerator) return forAnotherGame("its generator is not this game's");

    options.rerolls = save.steps.listsSpawns();
    Session<Board> session{
        {{*std::move(origin), save.ids, save.moveCount}, 0, options}, save.keepsPlaying, save.userData};
    if (!repeatSteps(session.history, save, options.undoLimit))
        return forAnotherGame("its moves turn out differently with this generator and largest tile");
    return Result<Session<Board>>{std::move(session)};
}

}
