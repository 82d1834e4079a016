// Tells titles, scores and labels from rows, mistyped rows above all: dropping one would give a different board.
#pragma once

#include <lib2048/detail/text/line.hpp>
#include <lib2048/detail/text/source.hpp>
#include <lib2048/tile.hpp>

namespace lib2048::inline v2::detail::reading {

inline constexpr Text howToWrite = "write rows of tiles, such as \"2 4 0 0\", one to a line";

/// Whether the labels run A B C, 0 1 2, 1 2 3, or so after a common word: col1 col2 col3.
inline bool countsUp(const Texts& labels) {
    if (labels.size() < 2) return false;
    const Text first = trimmed(labels.front(), ":).");
    if (first.empty() || !has("01aA", first.back())) return false;
    const std::string stem{first.substr(0, first.size() - 1)};
    if (hasAny(stem, digits)) return false;
    for (std::size_t i = 1; i < labels.size(); ++i) {
        const int step = static_cast<int>(i);
        const std::string count = isDigit(first.back()) ? std::to_string(first.back() - '0' + step)
                                                        : std::string(1, static_cast<char>(first.back() + step));
        if (trimmed(labels[i], ":).") != stem + count) return false;
    }
    return true;
}

/// Removes column labels, and row labels under them, as spreadsheets and data frames print them.
inline void eraseLabels(Lines& lines, bool areExponents) {
    const auto labelsOf = [](const Line& line) {
        const bool hasCorner = !line.cells.empty() && !countsUp(line.cells) &&
                               (line.cells.front().empty() || countIf(line.cells.front(), isLetter) > 2);
        return Texts{line.cells.begin() + (hasCorner ? 1 : 0), line.cells.end()};
    };
    const auto header = findIf(lines, [&](const Line& line) { return countsUp(labelsOf(line)) || isRow(line); });
    if (header == lines.end() || !countsUp(labelsOf(*header))) return;
    const std::size_t width = labelsOf(*header).size();

    Texts rowLabels;
    for (auto line = header + 1; line != lines.end(); ++line)
        if (line->width() == width + 1) rowLabels.push_back(line->cells.front());
    if (countsUp(rowLabels)) {
        for (auto line = header + 1; line != lines.end(); ++line) {
            if (line->width() != width + 1) continue;
            line->cells.erase(line->cells.begin());
            line->hasWords = !allOf(line->cells, isCell);
        }
    } else if (width < header->width() && !header->cells.front().empty()) {
        return; // The word in the corner names no row labels, so it may be a mistyped cell.
    } else if (!header->hasWords) {
        // 0 1 2 could be a row of exponents, so it takes a square of values below to make it a header.
        if (areExponents || width < 3 || countIf(lines, isRow) != width + 1) return;
    }
    *header = {header->text, {}};
}

/// A tile, an empty cell, one slip away from either (O, l6, 2O48), or a spreadsheet's #REF!.
inline bool resemblesCell(Text word) {
    if (has(word, "--")) return false; // More often it adorns a title.
    if (const auto number = readCell(word)) return *number <= Tile::maxExponent || isPowerOfTwo(*number);
    return word.size() - countIf(word, isDigit) < 2 || word.starts_with('#');
}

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
    return source.refuseQuoted(*word, "is not a cell: write a number, or 0 if it is empty");
}

/// The rows that a caption stands next to.
struct RowsBeside {
    std::size_t rows;
    std::size_t columns;
    bool setApart; ///< A gap lies between them and the caption, and none between themselves.
};

/// Whether a line above or below the rows could be one of them.
inline bool mayBeRow(const Line& line, RowsBeside board) {
    std::size_t alike = 0;
    std::size_t run = 0;
    std::size_t longestRun = 0;
    bool hasRealWord = afterName(line.text) != line.text;
    for (const Text word : words(afterName(line.text), " \t\n|;,/\"'[](){}")) {
        const bool resembles = resemblesCell(word);
        alike += resembles ? 1 : 0;
        run = resembles ? run + 1 : 0;
        longestRun = (std::max)(longestRun, run);
        hasRealWord = hasRealWord || countIf(word, isLetter) > 1;
    }
    if (longestRun >= board.columns) return true;
    if (board.setApart) return false;

    const bool hasLabel = hasAny(line.text, ":=");
    if (longestRun > 1 && longestRun + 1 == board.columns && !hasLabel) return true;
    const bool isAsWide = line.width() == board.columns && !hasLabel;
    // Most boards are square, so a square one needs more evidence that a row is missing.
    if (board.rows == board.columns && board.columns > 2) return isAsWide && 2 * alike > board.columns;
    return !hasRealWord || (isAsWide && (alike > 0 || board.rows + 1 == board.columns));
}

}
