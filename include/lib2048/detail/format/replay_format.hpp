// A replay is a board and the steps from there. This is a file format: see docs/formats.md.
#pragma once

#include <lib2048/detail/format/board_fields.hpp>
#include <lib2048/detail/format/generator_state.hpp>
#include <lib2048/detail/game/history.hpp>
#include <lib2048/detail/text/encoding.hpp>

namespace lib2048::inline v2::detail {

inline constexpr Format replayFormat{"2048replay", "replay", 3};
inline constexpr std::string_view replayEnd = "end";

/// Whether the seed and the rules alone play these steps to the same end. A derived board may spawn otherwise.
template <class Board>
bool followsSeed([[maybe_unused]] const Board& start, const StepLetters& steps, [[maybe_unused]] const Board& end) {
    if constexpr (!std::same_as<typename Board::GeneratorType, DefaultRng>) {
        return false;
    } else if constexpr (std::same_as<Board, PlainBoard<Board>>) {
        return !steps.listsSpawns();
    } else {
        PlainBoard<Board> plain = start;
        return !steps.listsSpawns() && playSteps(plain, steps, [](const Step&) { return Result<void>{}; }) &&
               plain == static_cast<const PlainBoard<Board>&>(end);
    }
}

/// The history has a recording.
template <class Board>
Result<std::string> writeReplay(const History<Board>& history, bool withSpawns) {
    const Board& start = history.recording()->start;
    StepLetters steps = history.recording()->steps;
    for (std::size_t index = 1; index <= history.undoCount(); ++index) steps.add(history.snapshots()[index].step);
    if (steps.count() > maxStoredMoves) return tooManySteps();
    if (!steps.listsSpawns() && (withSpawns || !followsSeed(start, steps, history.now().board))) {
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
    if constexpr (std::same_as<typename Board::GeneratorType, DefaultRng>)
        if (!steps.listsSpawns()) fields.numbers(stateNumbers(start.generator()));
    fields.number(history.now().board.score());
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

/// The fields of a replay, which are read in the order of the members.
template <class Board>
struct StoredReplay {
    explicit StoredReplay(FieldReader& fields)
        : start{readBoard(fields, Board{VariantPosition{*GameVariant::classic(minSide, minSide)}, 0})},
          rankLimit{toInt(fields.number("largest exponent", Tile::maxExponent))}, steps{StepLetters::from(fields)} {
        const int largest = start.position().maxTile().rank();
        fields.require(rankLimit >= (start.variant().isClassic() ? (std::max)(2, largest) : Tile::maxExponent),
                       "largest exponent");
        if (!steps.listsSpawns())
            fields.require(restoreState(Access::generator(start), fields.numbers(4, 4, "state", anyNumber)), "state");
        score = fields.number("final score");
        fields.require(fields.field(replayEnd).starts_with(replayEnd), replayEnd);
    }

    Board start;
    int rankLimit;
    StepLetters steps;
    std::uint64_t score = 0;
};

}
