// A replay is a board and the steps from there. This is a file format: see docs/formats.md.
#pragma once

#include <lib2048/detail/format/board_fields.hpp>
#include <lib2048/detail/format/generator_state.hpp>
#include <lib2048/detail/game/session.hpp>

namespace lib2048::inline v2::detail {

inline constexpr Format replayFormat{"2048replay", "replay", 3};
inline constexpr std::string_view replayEnd = "end";

/// The session has a recording.
template <class Board>
Result<std::string> writeReplay(const Session<Board>& session, bool withSpawns) {
    const Board& start = session.recording->start;
    StepLetters steps = session.recording->steps;
    for (std::size_t index = 1; index <= session.undoCount; ++index) steps.add(session.snapshots[index].step);
    if (steps.count() > maxStoredMoves) return tooManySteps();
    // A reader can draw the spawns only of the library's own boards and generator.
    constexpr bool hasSeed =
        std::same_as<Board, PlainBoard<Board>> && std::same_as<typename Board::GeneratorType, DefaultRng>;
    if (!steps.listsSpawns() && (withSpawns || !hasSeed)) {
        Board board = start;
        const StepLetters drawn = std::exchange(steps, StepLetters{true});
        const Result<void> played = playSteps(board, drawn, [&](const Step& step) {
            steps.add(step);
            return Result<void>{};
        });
        if (!played) return played.error();
    }

    FieldWriter fields{replayFormat};
    writeBoard(fields, start);
    fields.number(toSize(Board::PositionType::StorageType::maxExponent));
    steps.write(fields);
    if constexpr (hasSeed)
        if (!steps.listsSpawns()) fields.numbers(stateNumbers(start.generator()));
    fields.number(session.now().board.score());
    fields.field(replayEnd);
    if (fields.text.size() > maxStoredBytes) return tooManyBytes(replayFormat);
    return std::move(fields.text);
}

/// The text from the one replay in a message on. It leaves out what mail and chat programs add when they wrap or quote
/// a line: blanks of any script, invisible characters, `>` and `=`. A replay is ASCII, and its counts and score show
/// if a part of it went missing.
inline Result<std::string> findReplay(std::string_view message) {
    if (message.size() > maxStoredBytes) return tooManyBytes(replayFormat);
    if (const Result<std::string_view> utf8 = utf8Text(message); !utf8) return utf8.error();
    std::string text;
    for (const char byte : message)
        if (byte > ' ' && byte <= '~' && byte != '>' && byte != '=') text += byte;
    const std::string opening = std::string{replayFormat.tag} + '.';
    const std::size_t begin = text.find(opening);
    if (begin == std::string::npos)
        return Error{ErrorCode::invalidText, "there is no replay in the text: one begins with \"", opening, "\""};
    if (text.find(opening, begin + 1) != std::string::npos)
        return Error{ErrorCode::invalidText, "there is more than one replay in the text"};
    return text.substr(begin);
}

}
