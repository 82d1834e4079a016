// Steps as letters. This is a file format: see docs/formats.md.
#pragma once

#include <lib2048/detail/format/fields.hpp>
#include <lib2048/detail/game/step.hpp>

namespace lib2048::inline v2::detail {

inline Error tooManySteps() {
    return Error{ErrorCode::tooLarge, "a save or a replay has at most ", maxStoredMoves, " moves"};
}

/// A list of steps that grows at its end and is read in order. A drawn turn takes half a byte.
class StepLetters {
public:
    /// How far reading has come.
    struct Bookmark {
        std::size_t steps = 0;
        std::size_t letters = 0;
        bool isHalfway = false; // Through a letter that holds two turns.
    };

    explicit StepLetters(bool listsSpawns) : listsSpawns_{listsSpawns} {}

    /// Stored letters, which are checked. They are for reading only.
    StepLetters(FieldReader& fields, bool listsSpawns, std::uint64_t count, std::string_view letters)
        : version_{fields.version()}, listsSpawns_{listsSpawns} {
        if (count > maxStoredMoves) fields.fail(tooManySteps());
        if (fields.error()) return;
        count_ = static_cast<std::size_t>(count);
        letters_ = letters;
        Bookmark at;
        for (Step step; at.steps < count_ && !fields.error();) {
            if (read(at, step)) continue;
            if (step.operations.size() > maxEditOperations) fields.fail(tooManyOperations());
            fields.damaged("the letters of step ", at.steps, " stand for no move");
        }
        if (at.letters != letters_.size()) fields.damaged("it has more letters than its steps take");
    }

    /// The three fields that `write` writes.
    static StepLetters from(FieldReader& fields) {
        return {fields, fields.number("form", 1) == 1, fields.number("step count"), fields.field("steps")};
    }

    void write(FieldWriter& fields) const {
        fields.number(listsSpawns_ ? 1 : 0);
        fields.number(count_);
        fields.field(letters_);
    }

    std::size_t count() const { return count_; }
    bool listsSpawns() const { return listsSpawns_; }
    const std::string& letters() const { return letters_; }

    /// The step has been played. Of the earlier letters, only the last can change.
    void add(const Step& step) {
        ++count_;
        const int direction = static_cast<int>(step.direction);
        const bool followsSingle = std::exchange(endsWithSingle_, false);
        const bool wasDrawn = step.kind < Step::Kind::chosenTurn;
        if (wasDrawn && !listsSpawns_ && followsSingle) {
            letters_.back() = letterFor((letterValue(letters_.back()) - firstSingle) * 4 + direction);
        } else if (wasDrawn && !listsSpawns_) {
            letters_ += letterFor(firstSingle + direction);
            endsWithSingle_ = true;
        } else if (wasDrawn && step.operations.size() == 1 && step.operations[0].rank <= 2) {
            addNumber(numberOf(step.operations[0].cell) * 8 + (step.operations[0].rank - 1) * 4 + direction, 2);
        } else {
            const int turnLetter = (wasDrawn ? firstListed : firstChosen) + direction;
            const int otherLetter = step.kind == Step::Kind::edit ? editLetter : chargeLetter;
            addNumber(step.isTurn() ? turnLetter : otherLetter, 1);
            extend(letters_, step.operations.size());
            for (const auto& [kind, cell, other, rank, tile] : step.operations)
                addNumber(numberOf(cell) * 256 + (kind == Operation::Kind::swap ? 65536 + numberOf(other) : rank), 3);
        }
    }

    /// Reads the next step into `step`. False if the letters stand for none.
    bool read(Bookmark& at, Step& step) const {
        step.operations.clear();
        ++at.steps;
        int letter = takeLetters(at, 1);
        if (version_ == 2 && letter >= firstLongOfFormat2) {
            if (letter > firstLongOfFormat2 + 4) return false;
            letter =
                letter == firstLongOfFormat2 + 4 ? editLetter : letter % 4 + (listsSpawns_ ? firstListed : firstChosen);
        }
        step.direction = static_cast<Direction>(letter & 3);
        if (letter < 0) return false;
        if (letter >= firstListed) return version_ >= 2 && readLongStep(at, step, letter);
        if (listsSpawns_) return version_ != 2 && readShortTurn(at, step, letter);
        step.kind = Step::Kind::drawnTurn;
        if (letter >= firstSingle) return letter < firstSingle + 4;
        at.isHalfway = !at.isHalfway;
        if (at.isHalfway) {
            step.direction = static_cast<Direction>(letter / 4);
            --at.letters;
        }
        return !at.isHalfway || at.steps != count_;
    }

private:
    // What a first letter stands for. Those below `firstSingle` are two drawn turns.
    static constexpr int firstSingle = 16;
    static constexpr int firstLongOfFormat2 = 20;
    static constexpr int firstListed = 40;
    static constexpr int firstChosen = 44;
    static constexpr int editLetter = 48;
    static constexpr int chargeLetter = 49;

    static int numberOf(Cell cell) { return cell.row * maxSide + cell.column; }

    LIB2048_APART void addNumber(int number, int length) {
        if (length > 1) addNumber(number / letterCount, length - 1);
        letters_ += letterFor(number % letterCount);
    }

    /// The number that the next letters add to `number`, or -1 if they are not there.
    int takeLetters(Bookmark& at, int length, int number = 0) const {
        for (; length > 0; --length) {
            const int value = at.letters < letters_.size() ? letterValue(letters_[at.letters++]) : letterCount;
            if (value == letterCount) return -1;
            number = number * letterCount + value;
        }
        return number;
    }

    bool readShortTurn(Bookmark& at, Step& step, int letter) const {
        const int number = takeLetters(at, 1, letter);
        step.kind = Step::Kind::listedTurn;
        step.direction = static_cast<Direction>(number & 3);
        step.operations.push_back({Operation::Kind::place, cellAt(number / 8, maxSide), {}, 1 + number / 4 % 2});
        return number >= 0 && number < maxSide * maxSide * 8;
    }

    LIB2048_COLD bool readLongStep(Bookmark& at, Step& step, int letter) const {
        using Kind = Operation::Kind;
        if (letter > chargeLetter || (letter < firstChosen && !listsSpawns_)) return false;
        step.kind = static_cast<Step::Kind>(1 + (letter - firstListed) / 4 + (letter == chargeLetter ? 1 : 0));
        std::string_view rest = std::string_view{letters_}.substr(at.letters);
        const std::optional<std::uint64_t> count = takeNumber(rest);
        at.letters = letters_.size() - rest.size();
        if (!count || (step.isTurn() && *count > maxSpawnsPerTurn) || (letter == chargeLetter && *count != 1))
            return false;
        while (step.operations.size() < *count) {
            const int number = takeLetters(at, 3);
            if (number < 0 || number >= 2 * 65536) return false;
            const int operand = number % 256;
            const Kind onOneCell = operand == 0 ? Kind::remove : Kind::place;
            const Kind kind = number >= 65536 ? Kind::swap : onOneCell;
            step.operations.push_back({kind, cellAt(number / 256 % 256, maxSide), cellAt(operand, maxSide), operand});
            const bool isAllowed = kind == Kind::place ? letter != chargeLetter : !step.isTurn();
            if (!isAllowed || step.operations.size() > maxEditOperations) return false;
        }
        return true;
    }

    std::uint64_t version_ = 3;
    bool listsSpawns_;
    bool endsWithSingle_ = false;
    std::size_t count_ = 0;
    std::string letters_;
};

/// Plays the steps on a board, and calls `visit(step)` after each. An error names the first step that is illegal, or
/// for which `visit` gives one.
template <class Board, class Visit>
LIB2048_APART Result<void> playSteps(Board& board, const StepLetters& steps, Visit visit) {
    Step step;
    for (StepLetters::Bookmark at; at.steps < steps.count();) {
        steps.read(at, step);
        const Result<void> played = playStep(board, step);
        if (const Result<void> seen = played ? visit(step) : played; !seen)
            return Error{ErrorCode::illegalMove, "step ", at.steps, " is illegal: ", seen.error().message()};
    }
    return {};
}

}
