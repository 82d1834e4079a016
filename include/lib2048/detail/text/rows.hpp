// Finds the rows of the one board among the lines. A mistyped row must never be dropped as a title.
#pragma once

#include <lib2048/detail/text/lists.hpp>

#include <map>

namespace lib2048::inline v2::detail::reading {

inline bool isFilledRow(const Line& line) { return isRow(line) && line.filled() > 0; }

/// Whether empty cells are written out, as 0 or a mark. Blanks are then most likely layout.
inline bool writesZeros(const Lines& rows) {
    const auto isZero = [](Text cell) { return !cell.empty() && !isWall(cell) && readCell(cell) == 0U; };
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

/// A `run` such as __ fills cells, but also rules lines and adorns titles. The other rows tell which.
template <char Filler>
Result<void> settleFiller(const Source& source, Lines& lines) {
    const std::string run(2, Filler);
    Lines plain = lines;
    std::erase_if(plain, [&](const Line& line) { return !isRow(line) || has(line.text, run); });
    const std::size_t width = usualWidth(lines);
    std::size_t height = countIf(lines, isRow);
    if (height > 0 && height == source.expected().rows) return {};
    const std::size_t users = height - plain.size();
    const bool hasBars = height > 0 && findIf(lines, isRow)->separator == '|';
    const bool isNeeded = height == 0 || (!hasBars && !writesZeros(plain) && (Filler != '-' || plain.size() != width));
    for (Line& line : lines) {
        if (!has(line.text, run) || isRow(line)) continue;
        const Line row = splitBest(line.text);
        const bool fits = users > 0 || (isNeeded && (width == 0 || row.width() == width));
        if (!fits || row.width() < 2 || (row.separator == '|') != hasBars || anyOf(line.text, isLetter)) continue;
        const bool signsOfLayout[] = {Filler == '-', ++height > width, hasBars || (users == 0 && width > 0)};
        if (countOf(signsOfLayout, true) > 1 && source.expected().rows == 0)
            return source.refuse(line.text, "this could be layout or a row: remove it, or write 0 in every empty cell");
        line = row;
    }
    return {};
}

/// A line of nothing but separators is a row only if it is cut like the others.
inline Result<void> eraseStraySeparators(const Source&, Lines& lines) {
    const auto model = findIf(lines, isFilledRow);
    const auto staysRow = [&](const Line& line) {
        if (model == lines.end()) return isRow(line) && line.separator != '\t';
        if (line.separator == model->separator) return line.width() == model->width();
        return model->separator != ' ' && has(line.text, model->separator); // It is mistyped, and stays to be refused.
    };
    for (Line& line : lines)
        if (line.filled() == 0 && !staysRow(line)) line.cells.clear();
    return {};
}

/// Whether a line above or below the rows could be one of them. If it is set apart, only a whole row counts.
inline bool mayBeRow(const Line& line, std::size_t rows, std::size_t columns, bool isWhole, bool isSetApart) {
    std::size_t alike = 0;
    std::size_t run = 0;
    std::size_t longestRun = 0;
    bool hasRealWord = afterName(line.text) != line.text;
    for (const Text word : words(afterName(line.text), " \t\n|;,/\"'[](){}")) {
        run = resemblesCell(word) ? run + 1 : 0;
        alike += run > 0 ? 1 : 0;
        longestRun = (std::max)(longestRun, run);
        hasRealWord = hasRealWord || countIf(word, isLetter) > 1;
    }
    if (longestRun >= columns || isSetApart) return longestRun >= columns;

    const bool hasLabel = hasAny(line.text, ":=");
    if (longestRun > 1 && longestRun + 1 == columns && !hasLabel) return true;
    const bool isAsWide = line.width() == columns && !hasLabel;
    if (isWhole) return isAsWide && 2 * alike > columns; // It then takes more evidence that a row is missing.
    return !hasRealWord || (isAsWide && (alike > 0 || rows + 1 == columns));
}

inline Error refuseRowless(const Source& source, const Lines& lines) {
    for (const Line& line : lines) {
        const Text word = trimmed(line.text);
        if (word.starts_with("0x") || (word.size() == 16 && hasOnly(word, "0123456789abcdefABCDEF")))
            return source.refuse(word, "no board found; if these are a solver's hex digits, read them with "
                                       "Notation::hexTopLeftFirst or Notation::hexTopLeftLast");
        if (line.hasWords && mayBeRow(line, 0, 2, false, true)) return refuseWord(source, line);
    }
    return Error{ErrorCode::invalidText, "no board found: ", howToWrite};
}

/// The board's first row, seen from `begin`. Blank rows beyond a title are not part of it.
auto findEdge(const auto& begin, const auto& end) {
    const auto filled = std::find_if(begin, end, isFilledRow);
    auto edge = filled == end ? begin : filled;
    while (edge != begin && !(edge - 1)->hasWords) --edge;
    return std::find_if(edge, end, isRow);
}

/// Rows with no empty or ruled line between them.
struct Block {
    std::ptrdiff_t gapBefore;
    Lines rows;
};

/// Joins blocks into one board, unless they could be several.
inline Result<void> joinBlocks(const Source& source, const std::vector<Block>& blocks, Lines& rows) {
    // A row drawn as a box may have blank lines above and below its numbers.
    const auto isOneRow = [&](const Block& block) {
        const bool isEvenlySpaced = &block == blocks.data() || block.gapBefore == blocks[1].gapBefore;
        return isEvenlySpaced && block.rows.size() == blocks.front().rows.size() &&
               (block.rows.size() == 1 || (block.rows.front().framed && countIf(block.rows, isFilledRow) < 2));
    };
    const bool areBoxes = blocks.size() > 1 && allOf(blocks, isOneRow);
    rows.clear();
    for (const Block& block : blocks) {
        const auto filled = findIf(block.rows, isFilledRow);
        const auto first = areBoxes && filled != block.rows.end() ? filled : block.rows.begin();
        rows.insert(rows.end(), first, areBoxes ? first + 1 : block.rows.end());
    }
    if (areBoxes || blocks.size() == 1) return {};

    const bool isMarkdown = blocks.size() == 2 && blocks.front().rows.size() == 1 && rows.front().separator == '|';
    if (isMarkdown) rows.front().framed = false; // A table must have a header, so a blank one may not be a row.
    if (isMarkdown || source.expected().fits(rows.size(), usualWidth(rows))) return {};
    const auto widestGap = std::max_element(blocks.begin() + 1, blocks.end(),
                                            [](const Block& a, const Block& b) { return a.gapBefore < b.gapBefore; });
    return source.refuse(widestGap->rows.front().text, "a gap divides the rows, so this could be one board or several: "
                                                       "remove the gap, or give one board");
}

/// Leaves only the rows.
inline Result<void> eraseCaptions(const Source& source, Lines& lines) {
    const auto first = findEdge(lines.begin(), lines.end());
    if (first == lines.end()) return refuseRowless(source, lines);
    const auto end = findEdge(lines.rbegin(), lines.rend()).base();

    std::vector<Block> blocks;
    for (auto line = first, previous = first; line != end; ++line) {
        if (line->hasWords) return refuseWord(source, *line);
        if (line->cells.empty()) continue;
        if (line == first || line > previous + 1) blocks.push_back({line - previous, {}});
        blocks.back().rows.push_back(*line);
        previous = line;
    }

    const Expected& expected = source.expected();
    const auto height = static_cast<std::size_t>(std::count_if(first, end, isRow));
    const std::size_t width = usualWidth(lines);
    const bool isWhole = expected.fits(height, width) && (width > 2 || expected.hasSize());
    const auto examine = [&](auto line, const auto& last) -> Result<void> {
        for (bool isSetApart = false; line != last; ++line) {
            if (line->filled() > 0 && (expected.isLevel || mayBeRow(*line, height, width, isWhole, isSetApart)))
                return refuseWord(source, *line);
            // Where the rows have gaps themselves, a gap sets nothing apart.
            isSetApart = isSetApart || !line->cells.empty() || (blocks.size() == 1 && height > 1);
        }
        return {};
    };
    if (const Result<void> above = examine(std::reverse_iterator{first}, lines.rend()); !above) return above;
    if (const Result<void> below = examine(end, lines.end()); !below) return below;
    return joinBlocks(source, blocks, lines);
}

}
