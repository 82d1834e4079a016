// A replay is a board and the steps from there. This is a file format: see docs/formats.md.
#pragma once

#include <lib2048/detail/format/board_fields.hpp>
#include <lib2048/detail/format/step_letters.hpp>
#include <lib2048/detail/text/encoding.hpp>

namespace lib2048::inline v2::detail {

inline constexpr Format replayFormat{"2048replay", "replay", 2};
inline constexpr std::string_view replayEnd = "end";

/// The fields of a replay.
struct StoredReplay {
    std::uint64_t version;
    StoredBoard start;
    Tile tileLimit;
    StoredSteps steps;
    DefaultRng generator;
    std::uint64_t score;
};

template <class Board>
Result<std::string> writeReplay(const History<Board>& history, bool withSpawns) {
    const Board& start = history.origin().board;
    const StepSurvey survey{history, history.stepsPlayed()};
    Numbers state;
    if constexpr (std::same_as<typename Board::GeneratorType, DefaultRng>)
        if (!withSpawns && !history.rerolls() && !survey.hasUnseededTurn)
            for (const std::uint32_t part : start.generator().state()) state.push_back(part);

    const std::uint64_t version = survey.hasEdit || !isClassic(rulesOf(start)) ? 2 : 1;
    FieldWriter fields{replayFormat, version};
    writeBoard(fields, start);
    fields.number(toSize(tileLimit<Board>.exponent()));
    const Result<void> written = StepWriter{version, state.empty()}.write(fields, history, history.stepsPlayed());
    if (!written) return written.error();
    if (!state.empty()) fields.numbers(state);
    fields.number(history.now().board.score());
    fields.field(replayEnd);
    if (fields.text().size() > maxStoredBytes) return tooManyBytes(replayFormat);
    return Result<std::string>{std::move(fields.text())};
}

/// Leaves out what mail and chat programs add when they wrap or quote a line: blanks of any script, invisible
/// characters, `>` and `=`. A replay is ASCII, and its counts and score show if a part of it went missing.
inline Result<std::string> unwrapped(std::string_view bytes) {
    const Result<std::string_view> utf8 = utf8Text(bytes);
    if (!utf8) return utf8.error();
    std::string text{*utf8};
    std::erase_if(text, [](unsigned char byte) { return byte <= ' ' || byte > '~' || byte == '>' || byte == '='; });
    return text;
}

inline DefaultRng readGenerator(FieldReader& fields) {
    const Numbers words = fields.exactly(4, "state", lowBits(32));
    DefaultRng::State state{};
    for (std::size_t index = 0; index < state.size(); ++index) state[index] = static_cast<std::uint32_t>(words[index]);
    const Result<DefaultRng> generator = DefaultRng::fromState(state);
    return fields.require(static_cast<bool>(generator), "state") ? *generator : DefaultRng{};
}

/// Finds the replay in a message.
inline Result<StoredReplay> readReplay(std::string_view message) {
    if (message.size() > maxStoredBytes) return tooManyBytes(replayFormat);
    const Result<std::string> text = unwrapped(message);
    if (!text) return text.error();
    const std::string opening = std::string{replayFormat.tag} + '.';
    const std::size_t begin = text->find(opening);
    if (begin == std::string::npos)
        return Error{ErrorCode::invalidText, "there is no replay in the text: one begins with \"", opening, "\""};
    if (text->find(opening, begin + 1) != std::string::npos)
        return Error{ErrorCode::invalidText, "there is more than one replay in the text"};

    FieldReader fields{replayFormat, std::string_view{*text}.substr(begin)};
    const StoredBoard start = readBoard(fields);
    const int limit = fields.number("largest exponent", Tile::maxExponent);
    const int leastLimit = start.variant ? Tile::maxExponent : (std::max)(2, start.ranks.maxTile().exponent());
    fields.require(limit >= leastLimit, "largest exponent");
    StoredSteps steps{fields};
    const DefaultRng generator = steps.listsSpawns() ? DefaultRng{} : readGenerator(fields);
    const std::uint64_t score = fields.number("final score");
    fields.require(fields.field(replayEnd).starts_with(replayEnd), replayEnd);
    if (fields.error()) return *fields.error();
    return StoredReplay{fields.version(), start, Tile::fromExponent(limit), std::move(steps), generator, score};
}

}
