// Steps as letters. This is a file format: see docs/formats.md.
#pragma once

#include <lib2048/detail/format/fields.hpp>
#include <lib2048/detail/game/history.hpp>
#include <lib2048/detail/game/play_step.hpp>

#include <optional>
#include <string>

namespace lib2048::inline v2::detail {

// What a letter stands for. Those below `firstSingle` are two drawn turns, and the last two need format 2.
inline constexpr int firstSingle = 16;
inline constexpr int firstListedTurn = 20;
inline constexpr int editLetter = 24;

inline Error tooManySteps() {
    return Error{ErrorCode::tooLarge, "a save or a replay has at most ", maxStoredMoves, " moves"};
}

/// What decides the form and the format in which steps are written.
struct StepSurvey {
    template <class Board>
    StepSurvey(const History<Board>& history, std::size_t count) {
        history.forEachStep(count, [&](const Step& step) {
            hasListedTurn = hasListedTurn || step.kind == Step::Kind::listedTurn;
            hasUnseededTurn = hasUnseededTurn || hasListedTurn || (step.countsAsEdit && step.kind != Step::Kind::edit);
            hasEdit = hasEdit || step.countsAsEdit;
        });
    }

    bool hasListedTurn = false;
    /// A turn that the seed and the rules alone would not play.
    bool hasUnseededTurn = false;
    bool hasEdit = false;
};

class StepWriter {
public:
    StepWriter(std::uint64_t version, bool listsSpawns) : version_{version}, listsSpawns_{listsSpawns} {}

    /// The three fields of the first `count` steps.
    template <class Board>
    Result<void> write(FieldWriter& fields, const History<Board>& history, std::size_t count) {
        if (count > maxStoredMoves) return tooManySteps();
        history.forEachStep(count, [&](const Step& step) { add(step); });
        fields.number(listsSpawns_ ? 1 : 0);
        fields.number(count);
        fields.field(letters_);
        return {};
    }

private:
    void add(const Step& step) {
        const int direction = static_cast<int>(step.direction);
        const bool followsSingle = std::exchange(endsWithSingle_, false);
        if (version_ == 1 && listsSpawns_) {
            const Operation& spawn = step.operations.front();
            addNumber(PackedCell::of(spawn.cell).index * 8 + (spawn.tile.exponent() - 1) * 4 + direction, 2);
        } else if (step.kind != Step::Kind::drawnTurn || listsSpawns_) {
            addNumber(step.kind == Step::Kind::edit ? editLetter : firstListedTurn + direction, 1);
            letters_ += std::to_string(step.operations.size());
            for (const Operation& operation : step.operations) addNumber(numberOf(operation), 3);
        } else if (followsSingle) {
            letters_.back() = letterFor((letterValue(letters_.back()) - firstSingle) * 4 + direction);
        } else {
            addNumber(firstSingle + direction, 1);
            endsWithSingle_ = true;
        }
    }

    /// 256 times a cell, plus the tile to place there, or 0 to remove its tile. A swap is 65536 more, with two cells.
    static int numberOf(const Operation& operation) {
        const int cell = PackedCell::of(operation.cell).index * 256;
        if (operation.kind == Operation::Kind::swap) return 65536 + cell + PackedCell::of(operation.other).index;
        return cell + operation.tile.exponent();
    }

    void addNumber(int number, int length) {
        if (length > 1) addNumber(number / letterCount, length - 1);
        letters_ += letterFor(number % letterCount);
    }

    std::uint64_t version_;
    bool listsSpawns_;
    std::string letters_;
    bool endsWithSingle_ = false;
};

/// Steps whose letters have been checked, to be read in order.
class StoredSteps {
public:
    /// How far reading has come.
    struct Bookmark {
        std::size_t steps = 0;
        std::size_t letters = 0;
        bool isHalfway = false; // Through a letter that holds two turns.
    };

    explicit StoredSteps(FieldReader& fields) : version_{fields.version()} {
        listsSpawns_ = fields.number("form", 1) == 1;
        const std::uint64_t count = fields.number("step count");
        if (count > maxStoredMoves) fields.fail(tooManySteps());
        letters_ = fields.field("steps");
        const std::uint64_t expected = listsSpawns_ ? count * 2 : (count + 1) / 2;
        if (version_ == 1 && letters_.size() != expected)
            fields.damaged(count, " steps take ", expected, " letters, but it has ", letters_.size());
        if (fields.error()) return;
        count_ = static_cast<std::size_t>(count);
        checkLetters(fields);
    }

    std::size_t count() const { return count_; }
    bool listsSpawns() const { return listsSpawns_; }

    /// Reads the next step into `step`, all but its id. False if the letters stand for none.
    bool read(Bookmark& at, Step& step) const {
        step.operations.clear();
        ++at.steps;
        if (version_ == 1 && listsSpawns_) return readClassicTurn(at, step);
        const int letter = takeLetters(at, 1);
        step.direction = static_cast<Direction>(letter & 3);
        if (letter < 0 || letter > editLetter) return false;
        if (letter >= firstListedTurn) {
            step.kind = letter == editLetter ? Step::Kind::edit : Step::Kind::listedTurn;
            return version_ >= 2 && readOperations(at, step);
        }
        step.kind = Step::Kind::drawnTurn;
        if (letter >= firstSingle) return !listsSpawns_ && (version_ >= 2 || at.steps == count_);
        at.isHalfway = !at.isHalfway;
        if (at.isHalfway) {
            step.direction = static_cast<Direction>(letter / 4);
            --at.letters;
        }
        return !listsSpawns_ && (!at.isHalfway || at.steps != count_);
    }

private:
    void checkLetters(FieldReader& fields) const {
        Bookmark at;
        for (Step step; at.steps < count_ && !fields.error();) {
            if (read(at, step)) continue;
            if (step.operations.size() > maxEditOperations) fields.fail(tooManyOperations());
            fields.damaged("the letters of step ", at.steps, " stand for no move");
        }
        if (at.letters != letters_.size()) fields.damaged("it has more letters than ", count_, " steps take");
    }

    /// The number that the next letters make, or -1 if they are not there.
    int takeLetters(Bookmark& at, int length) const {
        int number = 0;
        for (; length > 0; --length) {
            const int value = at.letters < letters_.size() ? letterValue(letters_[at.letters++]) : letterCount;
            if (value == letterCount) return -1;
            number = number * letterCount + value;
        }
        return number;
    }

    bool readClassicTurn(Bookmark& at, Step& step) const {
        const int number = takeLetters(at, 2);
        if (number < 0 || toSize(number) >= maxCells * 8) return false;
        step.kind = Step::Kind::listedTurn;
        step.direction = static_cast<Direction>(number % 4);
        step.operations.push_back(
            Operation::placing({cellAt(number / 8, maxSide), Tile::fromExponent(1 + number / 4 % 2)}));
        return true;
    }

    bool readOperations(Bookmark& at, Step& step) const {
        std::string_view rest = std::string_view{letters_}.substr(at.letters);
        const std::optional<std::uint64_t> count = takeNumber(rest);
        at.letters = letters_.size() - rest.size();
        const bool isEdit = step.kind == Step::Kind::edit;
        if (!count || (!isEdit && *count > maxSpawnsPerTurn)) return false;
        while (step.operations.size() < *count && step.operations.size() <= maxEditOperations) {
            const std::optional<Operation> operation = operationOf(takeLetters(at, 3));
            if (!operation || (!isEdit && operation->kind != Operation::Kind::place)) return false;
            step.operations.push_back(*operation);
        }
        return step.operations.size() <= maxEditOperations;
    }

    static std::optional<Operation> operationOf(int number) {
        if (number < 0 || number >= 2 * 65536) return std::nullopt;
        const Cell cell = cellAt(number / 256 % 256, maxSide);
        const int operand = number % 256;
        if (number >= 65536) return Operation{Operation::Kind::swap, cell, cellAt(operand, maxSide)};
        if (operand == 0) return Operation{Operation::Kind::remove, cell};
        if (operand > Tile::maxExponent) return std::nullopt;
        return Operation::placing({cell, Tile::fromExponent(operand)});
    }

    std::uint64_t version_;
    bool listsSpawns_ = false;
    std::size_t count_ = 0;
    std::string letters_;
};

}
