// Splits one line into cells, and says what each means.
#pragma once

#include <lib2048/detail/text/source.hpp>

namespace lib2048::inline v2::detail::reading {

using Number = std::uint64_t;

/// Stands for a number that is negative, has a fraction, or is too long.
inline constexpr Number unfitNumber = ~Number{0};

/// `figures` times ten to the `power`.
constexpr Number wholeNumber(Text figures, std::int64_t power = 0) {
    takeAll(figures, "0");
    if (figures.empty()) return 0;
    for (; figures.back() == '0'; figures.remove_suffix(1)) ++power;
    if (power < 0 || power + static_cast<std::int64_t>(figures.size()) > 18) return unfitNumber;
    Number number = 0;
    for (const char figure : figures) number = number * 10 + static_cast<Number>(figure - '0');
    for (; power > 0; --power) number *= 10;
    return number;
}

/// Reads 2048, 2048.0, 2048,00 and 2.048e+03.
inline std::optional<Number> readNumber(Text text) {
    const bool negative = takeSign(text) < 0;
    const Text whole = takeAll(text, digits);
    const bool hasComma = text.starts_with(',');
    const Text fraction = takeOne(text, ".,") ? takeAll(text, digits) : Text{};
    if (hasComma && (fraction.empty() || (text.empty() && !hasOnly(fraction, "0")))) return std::nullopt; // Two cells.
    auto power = -static_cast<std::int64_t>(fraction.size());
    if (takeOne(text, "eE")) {
        const int sign = takeSign(text);
        const Text exponent = takeAll(text, digits);
        if (exponent.empty() || exponent.size() > 3) return std::nullopt;
        power += sign * static_cast<std::int64_t>(wholeNumber(exponent));
    }
    if (whole.empty() || !text.empty()) return std::nullopt;
    const Number number = wholeNumber(std::string{whole}.append(fraction), power);
    return negative && number != 0 ? unfitNumber : number;
}

inline bool isWall(Text text) { return !text.empty() && hasOnly(text, {&wallMark, 1}); }

/// The number in a cell, which may be padded as in __16; 0 for an empty cell or a wall; or nothing for a word.
inline std::optional<Number> readCell(Text text) {
    constexpr Text marks[] = {"null", "none", "nil", "undefined", "nan", "na", "n/a", "empty", "blank"};
    if (hasOnly(text, "_.-") || isWall(text) || countOf(marks, lowerCase(text)) > 0) return 0;
    return readNumber(trimmed(text, "_.*"));
}

inline bool isCell(Text text) { return readCell(text).has_value(); }

/// A tile, an empty cell, one slip away from either (O, l6, 2O48), or a spreadsheet's #REF!.
inline bool resemblesCell(Text word) {
    if (has(word, "--")) return false; // More often it adorns a title.
    if (const auto number = readCell(word)) return *number <= Tile::maxExponent || isPowerOfTwo(*number);
    return word.size() - countIf(word, isDigit) < 2 || word.starts_with('#');
}

inline Result<Tile> tileOf(Number number, const Expected& expected) {
    if (!expected.areExponents) return expected.series ? expected.series->tileOf(number) : Tile::fromValue(number);
    if (number <= Tile::maxExponent) return Tile::fromExponent(static_cast<int>(number));
    return Error{ErrorCode::invalidTile, number, " is not an exponent from 0 to ", Tile::maxExponent};
}

inline bool isTile(Text cell, const Expected& expected) {
    return static_cast<bool>(tileOf(readCell(cell).value_or(unfitNumber), expected));
}

/// From the strongest to the weakest.
inline constexpr Text separators = "|&;/\t, ";

struct Line {
    Text text;
    Texts cells; ///< None for an empty line or a ruled one.
    char separator = ' ';
    bool framed = false;   ///< It has a bar at each end, so its blank cells are surely cells.
    bool hasWords = false; ///< Some cell is neither a number nor empty.

    std::size_t width() const { return cells.size(); }
    std::size_t filled() const { return width() - countIf(cells, isEmpty); }
};

using Lines = std::vector<Line>;

inline bool isRow(const Line& line) { return !line.hasWords && line.width() > 1; }

/// A line that only draws: +----+----+, |:--|:--| or a code fence. Single dashes are empty cells.
inline bool isRuled(Text text) {
    if (!hasOnly(text, "-=+_|:*~#`'. \t")) return false;
    return hasAny(text, "=+`~:") || has(text, "--") || has(text, "__") || has(text, "***") || has(text, "###");
}

inline Line splitAt(Text text, char separator) {
    Line line{text, separator == ' ' ? words(text) : split(text, separator, true), separator};
    for (Text& cell : line.cells) cell = trimmed(cell, " \t\n\"'");
    line.framed = separator == '|' && line.width() > 2 && line.cells.front().empty() && line.cells.back().empty();
    if (line.framed) line.cells = {line.cells.begin() + 1, line.cells.end() - 1};
    line.hasWords = !allOf(line.cells, isCell);
    return line;
}

/// Splits at the strongest separator that makes a row. If none does, at the one that leaves the most cells readable,
/// so that an error can point at the cell that is not.
inline Line splitBest(Text text) {
    const auto readable = [](const Line& line) {
        return countIf(line.cells, [](Text cell) { return !cell.empty() && isCell(cell); });
    };
    std::optional<Line> best;
    for (const char separator : separators) {
        if (separator != ' ' && !has(text, separator)) continue;
        if (separator == ' ' && has(text, ',')) break; // Between spaces, 2,0 could as well be two cells.
        Line line = splitAt(text, separator);
        if (isRow(line)) return line;
        if (!best || readable(line) > readable(*best)) best = std::move(line);
    }
    return std::move(*best);
}

inline Line readLine(Text text) {
    if (isRuled(text)) return {text, {}};
    Line line = splitBest(text);
    const bool isAdorned = line.width() == 3 && has(line.cells[0], "--") && has(line.cells[2], "--");
    if (isAdorned && line.separator == ' ') line.hasWords = true; // -- 2048 -- is a title, but see `settleFiller`.
    if (isAdorned || !line.hasWords) return line;
    // The whole row may be in quotes or a frame, be quoted in a message, or end as a row of a matrix does.
    const Line inner = splitBest(trimmed(text, " \t\n\"'`|;,/\\>"));
    if (line.framed && inner.filled() == 0) return line; // A mistyped row, not an empty line.
    return isRow(inner) || inner.cells.empty() ? inner : line;
}

/// Whether `text` is a row, bare or in brackets, though perhaps a mistyped one.
inline bool holdsCells(Text text) {
    const Line line = splitBest(trimmed(text, " \t\n,[](){}"));
    return isRow(line) || (line.width() > 1 && anyOf(line.cells, resemblesCell));
}

/// What follows a name such as "B =" or "Level 3:", or all of `text` if it starts with none.
inline Text afterName(Text text) {
    const Text name = text.substr(0, text.find_first_of(":="));
    const bool isName = name != text && anyOf(name, isLetter) && countIf(words(name, separators), isCell) < 2;
    return text.substr(isName ? name.size() + 1 : 0);
}

/// Says why a line is no row.
inline void refuseWord(Source& source, const Line& line) {
    const auto found = std::find_if_not(line.cells.begin(), line.cells.end(), isCell);
    const Text word = found == line.cells.end() ? trimmed(line.text) : *found;
    if (found == line.cells.end())
        source.refuseQuoted(word, "could be a title, a score or a short row: remove or complete it");
    if (hasOnly(word, "0123456789Oo") && !hasOnly(word, digits))
        source.refuse(word.substr(word.find_first_of("Oo")), '"', source.quote(word),
                      "\" has the letter O where the digit 0 belongs");
    if (words(word, " \t\n|;,/").size() > 1 && !anyOf(word, isLetter))
        source.refuseQuoted(word, "is not one cell: use one kind of separator");
    if (hasOnly(word, "#")) source.refuseQuoted(word, "is not a cell: only a variant has walls");
    source.refuseQuoted(word, "is not a cell: write a number, or 0 if it is empty");
}

}
