// Splits one line into cells.
#pragma once

#include <lib2048/detail/text/cell.hpp>

namespace lib2048::inline v2::detail::reading {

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
inline Error refuseWord(const Source& source, const Line& line) {
    const auto word = std::find_if_not(line.cells.begin(), line.cells.end(), isCell);
    if (word == line.cells.end())
        return source.refuseQuoted(trimmed(line.text),
                                   "could be a title, a score or a short row: remove or complete it");
    if (hasOnly(*word, "0123456789Oo"))
        return source.refuse(word->substr(word->find_first_of("Oo")), '"', source.quote(*word),
                             "\" has the letter O where the digit 0 belongs");
    if (words(*word, " \t\n|;,/").size() > 1 && !anyOf(*word, isLetter))
        return source.refuseQuoted(*word, "is not one cell: use one kind of separator");
    if (hasOnly(*word, "#")) return source.refuseQuoted(*word, "is not a cell: only a variant has walls");
    return source.refuseQuoted(*word, "is not a cell: write a number, or 0 if it is empty");
}

}
