// Finds the rows of the one board among the lines.
#pragma once

#include <lib2048/detail/text/captions.hpp>

#include <iterator>
#include <map>
#include <utility>
#include <vector>

namespace lib2048::inline v1::detail::reading {

inline bool isFilledRow(const Line& line) { return line.isRow() && line.filled() > 0; }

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

inline Error refuseRowless(const Source& source, const Lines& lines) {
    for (const Line& line : lines) {
        const Text word = trimmed(line.text);
        if (word.starts_with("0x") || (word.size() == 16 && hasOnly(word, "0123456789abcdefABCDEF")))
            return source.refuse(word, "no board found; if these are a solver's hex digits, read them with "
                                       "Notation::hexTopLeftFirst or Notation::hexTopLeftLast");
        if (line.hasWords && mayBeRow(line, {0, 2, true})) return refuseWord(source, line);
    }
    return Error{ErrorCode::invalidText, "no board found: write rows of tiles, such as \"2 4 0 0\", one to a line"};
}

/// A line of nothing but separators is a row only if it is cut like the others, and no title parts it from them.
inline void eraseStraySeparators(Lines& lines) {
    const auto model = std::find_if(lines.begin(), lines.end(), isFilledRow);
    const bool isEmptyBoard = model == lines.end();
    for (Line& line : lines) {
        if (line.filled() > 0) continue;
        const bool fits = isEmptyBoard ? line.isRow() && line.separator != '\t'
                                       : line.cells.size() == model->cells.size() && line.separator == model->separator;
        // One that has their separator and another is a mistyped row, and stays to be refused.
        const bool mixes = !isEmptyBoard && model->separator != ' ' && line.separator != model->separator &&
                           has(line.text, model->separator);
        if (!fits && !mixes) line.cells.clear();
    }
    if (isEmptyBoard) return;
    const auto eraseBeyondTitle = [](const auto& begin, const auto& end) {
        const auto nearestRow = std::find_if(begin, end, isFilledRow);
        auto title = begin;
        for (auto line = begin; line != nearestRow; ++line)
            if (line->hasWords) title = line;
        for (auto line = begin; line != title; ++line)
            if (line->filled() == 0) line->cells.clear();
    };
    eraseBeyondTitle(lines.begin(), lines.end());
    eraseBeyondTitle(lines.rbegin(), lines.rend());
}

/// Rows with no empty or ruled line between them.
struct Block {
    std::size_t gapBefore; ///< In lines.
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
    if (countIf(blocks, isOneRow) == blocks.size()) {
        for (const Block& block : blocks) {
            const auto filled = std::find_if(block.rows.begin(), block.rows.end(), isFilledRow);
            rows.push_back(filled == block.rows.end() ? block.rows.front() : *filled);
        }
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
template <class Iterator>
Result<void> checkCaptions(const Source& source, Iterator line, const Iterator& end, Neighbour board,
                           bool rowsHaveGaps) {
    for (; line != end; ++line) {
        if (!line->cells.empty() && mayBeRow(*line, board)) return refuseWord(source, *line);
        board.setApart = board.setApart || !line->cells.empty() || !rowsHaveGaps;
    }
    return {};
}

inline Result<Lines> findRows(const Source& source, Lines lines) {
    eraseStraySeparators(lines);
    const auto isRow = [](const Line& line) { return line.isRow(); };
    const auto first = std::find_if(lines.begin(), lines.end(), isRow);
    if (first == lines.end()) return refuseRowless(source, lines);
    const auto end = std::find_if(lines.rbegin(), lines.rend(), isRow).base();

    std::vector<Block> blocks;
    std::size_t gap = 0;
    for (auto line = first; line != end; ++line) {
        if (line->hasWords) return refuseWord(source, *line);
        if (line->cells.empty()) {
            ++gap;
            continue;
        }
        if (line == first || gap > 0) blocks.push_back({std::exchange(gap, 0), {}});
        blocks.back().rows.push_back(*line);
    }

    const Neighbour board{countRows(lines), usualWidth(lines), false};
    const bool hasGaps = blocks.size() > 1 || board.rows == 1;
    if (auto above = checkCaptions(source, std::make_reverse_iterator(first), lines.rend(), board, hasGaps); !above)
        return above.error();
    if (auto below = checkCaptions(source, end, lines.end(), board, hasGaps); !below) return below.error();
    return joinBlocks(source, blocks, board.columns);
}

}
