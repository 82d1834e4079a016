// The fields that saves and replays share. This is a file format: see docs/saves.md.
#pragma once

#include <lib2048/detail/format/fields.hpp>
#include <lib2048/detail/game/step.hpp>

#include <deque>

namespace lib2048::inline v1::detail {

/// Letters stand for 0 to 51. Unlike punctuation, they mean nothing to chat programs or in a URL.
inline constexpr int letterCount = 52;

constexpr char letterFor(int value) { return static_cast<char>(value < 26 ? 'a' + value : 'A' + value - 26); }

/// `letterCount` for anything but a letter.
constexpr int letterValue(char letter) {
    if (letter >= 'a' && letter <= 'z') return letter - 'a';
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 26 : letterCount;
}

inline std::string sizeText(int rows, int columns) { return joinNumbers({toSize(rows), toSize(columns)}, 'x'); }

inline std::string rulesText(const Rules& rules) {
    const Ratio chance = rules.chanceOfFour();
    return joinNumbers(
        {toSize(chance.numerator), toSize(chance.denominator), toSize(rules.openingTiles()), rules.target().value()});
}

/// A letter for each tile, from `a` for 2, and a number for each run of empty cells.
inline std::string tilesText(const DynamicPosition<>& position) {
    std::string text;
    int gap = 0;
    for (int index = 0; index < cellCount(position); ++index) {
        const Tile tile = position.at(cellAt(index, position.columns()));
        if (tile.empty()) ++gap;
        if (gap != 0 && (!tile.empty() || index + 1 == cellCount(position)))
            text += std::to_string(std::exchange(gap, 0));
        if (!tile.empty()) text += letterFor(tile.exponent() - 1);
    }
    return text;
}

inline DynamicPosition<> readTiles(FieldReader& fields, DynamicShape shape) {
    DynamicPosition<> position{shape};
    const int cells = cellCount(shape);
    int index = 0;
    std::string_view text = fields.field("tiles");
    while (!text.empty() && index < cells) {
        if (const int exponent = letterValue(text.front()) + 1; exponent <= Tile::maxExponent) {
            position.set(cellAt(index++, shape.columns()), Tile::fromExponent(exponent));
            text.remove_prefix(1);
        } else {
            const std::uint64_t gap = takeNumber(text).value_or(0);
            index += gap == 0 || gap > maxCells ? cells + 1 : static_cast<int>(gap);
        }
    }
    fields.require(text.empty() && index == cells, "tiles");
    return position;
}

/// A board without its generator.
struct StoredBoard {
    DynamicPosition<> position;
    Rules rules;
    std::uint64_t score;
};

template <class Board>
void writeBoard(FieldWriter& fields, const Board& board) {
    fields.field(sizeText(board.rows(), board.columns()));
    fields.field(rulesText(board.rules()));
    fields.field(tilesText(*DynamicPosition<>::from(board.position())));
    fields.number(board.score());
}

inline StoredBoard readBoard(FieldReader& fields) {
    // Past the range of an int, a number stays too large for the checks that follow.
    const auto toInt = [](std::uint64_t number) { return number > 0x7fffffff ? -1 : static_cast<int>(number); };
    const Numbers size = fields.exactly(2, "size", 0x7fffffff, 'x');
    Result<DynamicShape> shape = DynamicShape::create(toInt(size[0]), toInt(size[1]));
    if (!shape) {
        fields.damaged(shape.error().message());
        shape = DynamicShape::create(minSide, minSide);
    }
    const Numbers terms = fields.exactly(4, "rules", twoToThe(Tile::maxExponent));
    const Result<Rules> rules = Rules::create({{toInt(terms[0]), toInt(terms[1])}, toInt(terms[2]), terms[3]});
    if (!rules) fields.damaged(rules.error().message());
    return {readTiles(fields, *shape), rules ? *rules : Rules{}, fields.number("score")};
}

/// Steps as letters: two letters a step with its spawn, or else two steps a letter.
struct StoredSteps {
    /// The first of the four letters that hold a single last move.
    static constexpr int singles = 16;

    static Result<void> write(FieldWriter& fields, const std::deque<Step>& steps, std::size_t count, bool hasSpawns) {
        if (count > maxStoredMoves) return tooManySteps();
        fields.number(hasSpawns ? 1 : 0);
        fields.number(count);
        std::string letters;
        for (std::size_t index = 0; index < count; ++index) {
            const Step step = steps[index];
            const int way = static_cast<int>(step.direction);
            if (hasSpawns) {
                const int value = step.cell.index * 8 + (step.isFour ? 4 : 0) + way;
                letters += {letterFor(value / letterCount), letterFor(value % letterCount)};
            } else {
                const bool isLast = ++index == count;
                letters += letterFor(isLast ? singles + way : way * 4 + static_cast<int>(steps[index].direction));
            }
        }
        fields.field(letters);
        return {};
    }

    static StoredSteps read(FieldReader& fields) {
        const bool hasSpawns = fields.number("form", 1) == 1;
        const std::uint64_t count = fields.number("step count");
        if (count > maxStoredMoves) fields.fail(tooManySteps());
        const std::string_view letters = fields.field("steps");
        if (const std::uint64_t expected = hasSpawns ? count * 2 : (count + 1) / 2; letters.size() != expected)
            fields.damaged(count, " steps take ", expected, " letters, but it has ", letters.size());
        if (fields.error()) return {};
        StoredSteps steps{std::string{letters}, static_cast<std::size_t>(count), hasSpawns};
        for (std::size_t index = 0; index < count && !fields.error(); ++index)
            if (!steps.isReadable(index)) fields.damaged("the letters of step ", index + 1, " stand for no move");
        return steps;
    }

    Step operator[](std::size_t index) const {
        const int value = valueAt(index);
        if (!hasSpawns) return {static_cast<Direction>(index % 2 == 0 && value < singles ? value / 4 : value % 4)};
        return {static_cast<Direction>(value % 4), {static_cast<std::uint8_t>(value / 8)}, (value & 4) != 0};
    }

    std::string letters;
    std::size_t count = 0;
    bool hasSpawns = false;

private:
    static Error tooManySteps() {
        return Error{ErrorCode::tooLarge, "a save or a replay has at most ", maxStoredMoves, " moves"};
    }

    int valueAt(std::size_t index) const {
        if (!hasSpawns) return letterValue(letters[index / 2]);
        return letterValue(letters[2 * index]) * letterCount + letterValue(letters[2 * index + 1]);
    }

    bool isReadable(std::size_t index) const {
        const int value = valueAt(index);
        if (hasSpawns) return toSize(value) < maxCells * 8 && letterValue(letters[2 * index + 1]) < letterCount;
        return index % 2 == 0 && index + 1 == count ? value / 4 == singles / 4 : value < singles;
    }
};

}
