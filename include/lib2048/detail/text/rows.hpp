// Finds the rows of the one board among the lines.
#pragma once

#include <lib2048/detail/text/captions.hpp>
#include <lib2048/detail/text/source.hpp>

#include <map>
#include <vector>

namespace lib2048::inline v1::detail::inline LIB2048_ISA::reading {

/// The number of cells that most rows have; in a tie, the first to get there.
inline std::size_t usualWidth(const Lines& lines) {
    std::map<std::size_t, std::size_t> rowsOfWidth;
    std::size_t usual = 0;
    for (const Line& line : lines) {
        if (!line.isRow()) continue;
        const std::size_t count = ++rowsOfWidth[line.cells.size()];
        if (count > rowsOfWidth[usual]) usual = line.cells.size();
    }
    return usual;
}

inline Error refuseWord(const Source& source, const Line& line) {
    const auto word = std::find_if_not(line.cells.begin(), line.cells.end(), isCell);
    if (word == line.cells.end())
        return source.refuse(trimmed(line.text), "\"", source.quote(trimmed(line.text)),
                             "\" could be a title or a row cut short: remove it or complete it");
    const Text figures = "0123456789Oo";
    if (hasOnly(*word, figures))
        return source.refuse(word->substr(word->find_first_of("Oo")), "\"", source.quote(*word),
                             "\" has the letter O where the digit 0 belongs");
    if (words(*word, " \t\n|;,/").size() > 1 && countIf(*word, isLetter) == 0)
        return source.refuse(*word, "\"", source.quote(*word), "\" is not one cell: use one kind of separator");
    return source.refuse(*word, "\"", source.quote(*word), "\" is neither a number nor an empty cell");
}

inline Error refuseRowless(const Source& source, const Lines& lines) {
    for (const Line& line : lines) {
        Text word = trimmed(line.text);
        if (word.starts_with("0x") || (word.size() == 16 && hasOnly(word, "0123456789abcdefABCDEF")))
            return source.refuse(word, "no board found; if these are a solver's hex digits, read them with "
                                       "Notation::hexTopLeftFirst or Notation::hexTopLeftLast");
        if (line.hasWords && mayBeRow(line, {0, 2, true})) return refuseWord(source, line);
    }
    return Error{ErrorCode::invalidText, "no board found: write rows of tiles, such as \"2 4 0 0\", one to a line"};
}

/// A line of nothing but separators is a row only if it is cut like the others.
inline void eraseStraySeparators(Lines& lines) {
    const auto model =
        std::find_if(lines.begin(), lines.end(), [](const Line& line) { return line.isRow() && line.filled() > 0; });
    const bool isEmptyBoard = model == lines.end();
    for (Line& line : lines) {
        if (line.filled() > 0) continue;
        const bool fits = isEmptyBoard ? line.isRow() && line.separator != '\t'
                                       : line.cells.size() == model->cells.size() && line.separator == model->separator;
        if (!fits) line.cells.clear();
    }
}

/// Rows with no empty or ruled line between them.
using Block = Lines;

/// Joins blocks into one board, unless they could be several.
inline Result<Lines> joinBlocks(const Source& source, const std::vector<Block>& blocks, std::size_t width) {
    const auto isFilled = [](const Line& line) { return line.filled() > 0; };
    const auto isOneTallRow = [&](const Block& block) {
        return block.size() == blocks.front().size() && block.front().framed && countIf(block, isFilled) < 2;
    };
    const bool hasTallRows = blocks.size() > 2 && countIf(blocks, isOneTallRow) == blocks.size();
    Lines rows;
    for (const Block& block : blocks) {
        const auto filled = std::find_if(block.begin(), block.end(), isFilled);
        if (hasTallRows) rows.push_back(filled == block.end() ? block.front() : *filled);
        if (!hasTallRows) rows.insert(rows.end(), block.begin(), block.end());
    }
    if (blocks.size() == 1 || rows.size() == blocks.size()) return rows;

    const bool isMarkdown = blocks.size() == 2 && blocks.front().size() == 1 && rows.front().separator == '|';
    if (isMarkdown) rows.front().framed = false; // A table must have a header, so a blank one may not be a row.
    const bool hasLoneRow = countIf(blocks, [](const Block& block) { return block.size() == 1; }) > 0;
    if (isMarkdown || (hasLoneRow && rows.size() == width)) return rows;
    return source.refuse(blocks[1].front().text, "a gap divides the rows, so this could be one board or several: "
                                                 "remove the gap, or give one board");
}

inline Result<Lines> findRows(const Source& source, Lines lines) {
    eraseStraySeparators(lines);
    const auto isRow = [](const Line& line) { return line.isRow(); };
    const auto first = std::find_if(lines.begin(), lines.end(), isRow);
    if (first == lines.end()) return refuseRowless(source, lines);
    const auto end = std::find_if(lines.rbegin(), lines.rend(), isRow).base();

    std::vector<Block> blocks;
    for (auto line = first; line != end; ++line) {
        if (line->hasWords) return refuseWord(source, *line);
        if (line->cells.empty()) continue;
        if (line == first || (line - 1)->cells.empty()) blocks.emplace_back();
        blocks.back().push_back(*line);
    }

    const std::size_t width = usualWidth(lines);
    const std::size_t height = countIf(lines, isRow);
    const bool hasGaps = blocks.size() > 1 || height == 1;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (line->cells.empty() || (line >= first && line < end)) continue;
        const bool touches = line + 1 == first || line == end;
        const auto isGap = [](const Line& other) { return other.cells.empty(); };
        const bool isNearest = hasGaps && (line < first ? std::all_of(line + 1, first, isGap)
                                                        : std::all_of(std::make_reverse_iterator(line),
                                                                      std::make_reverse_iterator(end), isGap));
        if (mayBeRow(*line, {height, width, !touches && !isNearest})) return refuseWord(source, *line);
    }
    return joinBlocks(source, blocks, width);
}

}
