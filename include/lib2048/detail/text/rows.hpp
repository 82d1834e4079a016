// Finds the rows of the one board among the lines.
#pragma once

#include <lib2048/detail/text/captions.hpp>

#include <map>

namespace lib2048::inline v2::detail::reading {

inline bool isFilledRow(const Line& line) { return isRow(line) && line.filled() > 0; }

/// Whether empty cells are written out, as 0 or a mark. Blanks are then most likely layout.
inline bool writesZeros(const Lines& rows) {
    const auto isZero = [](Text cell) { return !cell.empty() && readCell(cell) == 0U; };
    return anyOf(rows, [&](const Line& row) { return anyOf(row.cells, isZero); });
}

/// The number of cells that most rows have; in a tie, the first to get there.
inline std::size_t usualWidth(const Lines& lines) {
    std::map<std::size_t, std::size_t> rowsOfWidth;
    std::size_t usual = 0;
    for (const Line& line : lines)
        if (isRow(line) && ++rowsOfWidth[line.width()] > rowsOfWidth[usual]) usual = line.width();
    return usual;
}

inline Error refuseRowless(const Source& source, const Lines& lines) {
    for (const Line& line : lines) {
        const Text word = trimmed(line.text);
        if (word.starts_with("0x") || (word.size() == 16 && hasOnly(word, "0123456789abcdefABCDEF")))
            return source.refuse(word, "no board found; if these are a solver's hex digits, read them with "
                                       "Notation::hexTopLeftFirst or Notation::hexTopLeftLast");
        if (line.hasWords && mayBeRow(line, {0, 2, true})) return refuseWord(source, line);
    }
    return Error{ErrorCode::invalidText, "no board found: ", howToWrite};
}

/// A `run` such as __ fills cells, but also rules lines and adorns titles. The other rows tell which.
inline Result<void> settleFiller(const Source& source, Lines& lines, Text run) {
    Lines plain = lines;
    std::erase_if(plain, [&](const Line& line) { return !isRow(line) || has(line.text, run); });
    const std::size_t width = usualWidth(lines);
    std::size_t height = countIf(lines, isRow);
    const std::size_t users = height - plain.size();
    const bool hasBars = height > 0 && findIf(lines, isRow)->separator == '|';
    const bool areDashes = run == "--";
    const bool isNeeded = height == 0 || (!hasBars && !writesZeros(plain) && (!areDashes || plain.size() != width));
    for (Line& line : lines) {
        if (!has(line.text, run) || isRow(line)) continue;
        const Line row = splitBest(line.text);
        const bool fits = users > 0 || (isNeeded && (width == 0 || row.width() == width));
        if (!fits || row.width() < 2 || (row.separator == '|') != hasBars || anyOf(line.text, isLetter)) continue;
        const bool signsOfLayout[] = {areDashes, ++height > width, hasBars || (users == 0 && width > 0)};
        if (std::count(signsOfLayout, signsOfLayout + 3, true) > 1)
            return source.refuse(line.text, "this could be layout or a row: remove it, or write 0 in every empty cell");
        line = row;
    }
    return {};
}

/// A line of nothing but separators is a row only if it is cut like the others, and no title parts it from them.
inline void eraseStraySeparators(Lines& lines) {
    const auto model = findIf(lines, isFilledRow);
    const bool isEmptyBoard = model == lines.end();
    for (Line& line : lines) {
        if (line.filled() > 0) continue;
        const bool fits = isEmptyBoard ? isRow(line) && line.separator != '\t'
                                       : line.width() == model->width() && line.separator == model->separator;
        // One that has their separator and another is a mistyped row, and stays to be refused.
        const bool mixes = !isEmptyBoard && model->separator != ' ' && line.separator != model->separator &&
                           has(line.text, model->separator);
        if (!fits && !mixes) line.cells.clear();
    }
    if (isEmptyBoard) return;
    const auto eraseBeyondTitle = [](const auto& begin, const auto& end) {
        bool isBeyond = false;
        for (auto line = std::find_if(begin, end, isFilledRow); line != begin;) {
            isBeyond = (--line)->hasWords || isBeyond;
            if (isBeyond && line->filled() == 0) line->cells.clear();
        }
    };
    eraseBeyondTitle(lines.begin(), lines.end());
    eraseBeyondTitle(lines.rbegin(), lines.rend());
}

/// Rows with no empty or ruled line between them.
struct Block {
    std::ptrdiff_t gapBefore;
    Lines rows;
};

/// Joins blocks into one board, unless they could be several.
inline Result<Lines> joinBlocks(const Source& source, const std::vector<Block>& blocks, std::size_t width) {
    if (blocks.size() == 1) return blocks.front().rows;

    // A row drawn as a box may have blank lines above and below its numbers.
    const auto isOneRow = [&](const Block& block) {
        const bool isEvenlySpaced = &block == blocks.data() || block.gapBefore == blocks[1].gapBefore;
        return isEvenlySpaced && block.rows.size() == blocks.front().rows.size() &&
               (block.rows.size() == 1 || (block.rows.front().framed && countIf(block.rows, isFilledRow) < 2));
    };
    Lines rows;
    if (allOf(blocks, isOneRow)) {
        for (const Block& block : blocks)
            rows.push_back(anyOf(block.rows, isFilledRow) ? *findIf(block.rows, isFilledRow) : block.rows.front());
        return rows;
    }

    for (const Block& block : blocks) rows.insert(rows.end(), block.rows.begin(), block.rows.end());
    const bool isMarkdown = blocks.size() == 2 && blocks.front().rows.size() == 1 && rows.front().separator == '|';
    if (isMarkdown) rows.front().framed = false;         // A table must have a header, so a blank one may not be a row.
    if (isMarkdown || rows.size() == width) return rows; // Parts that make a square are far likelier one board.
    const auto widestGap = std::max_element(blocks.begin() + 1, blocks.end(),
                                            [](const Block& a, const Block& b) { return a.gapBefore < b.gapBefore; });
    return source.refuse(widestGap->rows.front().text, "a gap divides the rows, so this could be one board or several: "
                                                       "remove the gap, or give one board");
}

/// Checks the lines on one side of the board, from the nearest outwards.
Result<void> checkCaptions(const Source& source, auto line, const auto& end, RowsBeside board, bool rowsHaveGaps) {
    for (; line != end; ++line) {
        if (!line->cells.empty() && mayBeRow(*line, board)) return refuseWord(source, *line);
        board.setApart = board.setApart || !line->cells.empty() || !rowsHaveGaps;
    }
    return {};
}

inline Result<Lines> findRows(const Source& source, Lines lines) {
    for (const Text run : {"__", "--"})
        if (auto settled = settleFiller(source, lines, run); !settled) return settled.error();
    eraseStraySeparators(lines);
    const auto first = findIf(lines, isRow);
    if (first == lines.end()) return refuseRowless(source, lines);
    const auto end = std::find_if(lines.rbegin(), lines.rend(), isRow).base();

    std::vector<Block> blocks;
    for (auto line = first, previous = first; line != end; ++line) {
        if (line->hasWords) return refuseWord(source, *line);
        if (line->cells.empty()) continue;
        if (line == first || line > previous + 1) blocks.push_back({line - previous, {}});
        blocks.back().rows.push_back(*line);
        previous = line;
    }

    const RowsBeside board{countIf(lines, isRow), usualWidth(lines), false};
    const bool hasGaps = blocks.size() > 1 || board.rows == 1;
    if (auto above = checkCaptions(source, std::reverse_iterator{first}, lines.rend(), board, hasGaps); !above)
        return above.error();
    if (auto below = checkCaptions(source, end, lines.end(), board, hasGaps); !below) return below.error();
    return joinBlocks(source, blocks, board.columns);
}

}
