// A save is the history's origin and the steps from there, which loading plays again. See docs/saves.md.
#pragma once

#include <lib2048/detail/format/board_fields.hpp>
#include <lib2048/detail/format/generator_state.hpp>
#include <lib2048/detail/format/seal.hpp>
#include <lib2048/detail/game/history.hpp>

namespace lib2048::inline v1::detail {

/// All that a save holds.
template <class Board>
struct Session {
    History<Board> history;
    bool keepsPlaying = false;
};

inline constexpr Format saveFormat{"2048save", "save"};

/// Each step's spawn takes the next id, except after an undo. Lists the exceptions, as pairs of step and id before.
inline Numbers idJumps(const std::deque<Step>& steps) {
    Numbers jumps;
    TileId lastId = 0;
    for (std::size_t index = 0; index < steps.size(); lastId = steps[index++].spawnId)
        if (steps[index].spawnId != idAfter(lastId)) jumps.insert(jumps.end(), {index, steps[index].spawnId - 1});
    return jumps;
}

template <class Board>
Result<std::string> writeSave(const Session<Board>& session) {
    using Rng = typename Board::GeneratorType;
    const History<Board>& history = session.history;
    const Snapshot<Board>& origin = history.origin();
    // A generator that undo does not restore is of no use in repeating the steps, so their spawns are stored.
    const Numbers state = stateNumbers((history.rerolls() ? history.now() : origin).board.generator());
    Numbers ids;
    for (const TileId id : origin.ids)
        if (id != 0) ids.push_back(id);

    FieldWriter fields{saveFormat};
    writeBoard(fields, origin.board);
    fields.number(origin.moveCount);
    fields.numbers(ids);
    fields.numbers({(Rng::min)(), (Rng::max)()});
    fields.numbers(state);
    const Result<void> written = StoredSteps::write(fields, history.steps(), history.steps().size(), history.rerolls());
    if (!written) return written.error();
    fields.numbers(idJumps(history.steps()));
    fields.number(history.lastId());
    fields.number(history.redoCount());
    fields.number(history.undoCount());
    fields.number(session.keepsPlaying ? 1 : 0);
    fields.field(tilesText(*DynamicPosition<>::from(history.now().board.position())));
    fields.number(history.now().board.score());
    std::string text = sealed(fields);
    if (text.size() > maxStoredBytes) return tooManyBytes(saveFormat);
    if (state.size() > maxStateNumbers) return Error{ErrorCode::tooLarge, "the generator's state is too large to save"};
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
        : origin{readBoard(fields)}, moveCount{fields.number("move count")}, ids{readIds(fields, origin.position)},
          range{fields.exactly(2, "range", lowBits(64))}, state{fields.numbers(maxStateNumbers, "state", lowBits(64))},
          steps{StoredSteps::read(fields)}, jumps{fields.numbers(2 * steps.count, "id jumps", ~TileId{0})},
          lastId{fields.number<TileId>("last id")}, redoCount{fields.number("redo count", steps.count)},
          undoCount{fields.number("undo count", steps.count - redoCount)},
          keepsPlaying{fields.number("goes on", 1) == 1}, position{readTiles(fields, origin.position.shape())},
          score{fields.number("score")} {
        fields.require(jumps.size() % 2 == 0, "id jumps");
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
    DynamicPosition<> position;
    std::uint64_t score;
};

inline Error forAnotherGame(std::string_view why) {
    return Error{ErrorCode::incompatible, "the save is for another kind of game: ", why};
}

/// Plays the steps again. False unless they are legal and lead to the stored position.
template <class Board>
bool repeatSteps(History<Board>& history, const StoredSave& save, std::size_t undoLimit) {
    auto jump = save.jumps.begin();
    const auto repeat = [&](std::size_t first, std::size_t count) {
        for (std::size_t index = first; index < first + count; ++index) {
            Board board = history.now().board;
            Step step = save.steps[index];
            if (!repeatStep(board, step, save.steps.hasSpawns)) return false;
            if (jump != save.jumps.end() && *jump == index) {
                history.setLastId(static_cast<TileId>(jump[1]));
                jump += 2;
            }
            history.add(std::move(board), step);
        }
        return true;
    };
    const std::size_t played = save.steps.count - save.redoCount;
    const std::size_t redoCount = (std::min)(save.redoCount, undoLimit);
    if (!repeat(0, played)) return false;
    const Board& board = history.now().board;
    if (*DynamicPosition<>::from(board.position()) != save.position || board.score() != save.score) return false;
    if (!repeat(played, redoCount)) return false;
    while (history.redoCount() < redoCount) history.undo();
    history.limitUndo(save.undoCount);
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

    if (const auto fits = Board::PositionType::from(save.position); !fits)
        return forAnotherGame(fits.error().message());
    const auto origin = Board::PositionType::from(save.origin.position);
    if (!origin) return forAnotherGame(origin.error().message());
    if (save.range != Numbers{(Rng::min)(), (Rng::max)()} || !restoreState(generator, save.state))
        return forAnotherGame("its generator is not this game's");

    options.rerolls = save.steps.hasSpawns;
    Board board{*origin, std::move(generator), save.origin.rules, save.origin.score};
    Session<Board> session{{{std::move(board), save.ids, save.moveCount}, 0, options}, save.keepsPlaying};
    if (!repeatSteps(session.history, save, options.undoLimit))
        return forAnotherGame("its moves turn out differently with this generator and largest tile");
    return Result<Session<Board>>{std::move(session)};
}

}
