// Makes a rectangle of the one board among the lines. A mistyped row must never be dropped as a title, and blanks
// may be empty cells or only layout.
#pragma once

#include <lib2048/detail/text/marks.hpp>

#include <map>
#include <numeric>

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
void settleFiller(Source& source, Lines& lines) {
    const std::string run(2, Filler);
    Lines plain = lines;
    std::erase_if(plain, [&](const Line& line) { return !isRow(line) || has(line.text, run); });
    const std::size_t width = usualWidth(lines);
    std::size_t height = countIf(lines, isRow);
    if (height > 0 && height == source.expected().rows) return;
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
            source.refuse(line.text, "this could be layout or a row: remove it, or write 0 in every empty cell");
        line = row;
    }
}

/// A line of nothing but separators is a row only if it is cut like the others.
inline void eraseStraySeparators(Source&, Lines& lines) {
    const auto model = findIf(lines, isFilledRow);
    const auto staysRow = [&](const Line& line) {
        if (model == lines.end()) return isRow(line) && line.separator != '\t';
        if (line.separator == model->separator) return line.width() == model->width();
        return model->separator != ' ' && has(line.text, model->separator); // It is mistyped, and stays to be refused.
    };
    for (Line& line : lines)
        if (line.filled() == 0 && !staysRow(line)) line.cells.clear();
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

inline void refuseRowless(Source& source, Lines& lines) {
    if (anyOf(lines, isRow)) return;
    for (const Line& line : lines) {
        const Text word = trimmed(line.text);
        if (word.starts_with("0x") || (word.size() == 16 && hasOnly(word, "0123456789abcdefABCDEF")))
            source.refuse(word, "no board found; if these are a solver's hex digits, read them with "
                                "Notation::hexTopLeftFirst or Notation::hexTopLeftLast");
        if (line.hasWords && mayBeRow(line, 0, 2, false, true)) refuseWord(source, line);
    }
    source.refuse({}, "no board found: ", howToWrite);
}

/// The board's first row, seen from `begin`. Blank rows beyond a title are not part of it.
auto findEdge(const auto& begin, const auto& end) {
    const auto filled = std::find_if(begin, end, isFilledRow);
    auto edge = filled == end ? begin : filled;
    while (edge != begin && !(edge - 1)->hasWords) --edge;
    return std::find_if(edge, end, isRow);
}

/// Leaves the lines from the first row to the last.
inline void eraseCaptions(Source& source, Lines& lines) {
    const auto first = findEdge(lines.begin(), lines.end());
    const auto end = findEdge(lines.rbegin(), lines.rend()).base();
    const Lines inside{first, end};
    for (const Line& line : inside)
        if (line.hasWords) refuseWord(source, line);

    const Expected& expected = source.expected();
    const std::size_t height = countIf(inside, isRow);
    const std::size_t width = usualWidth(lines);
    const bool isWhole = expected.fits(height, width) && (width > 2 || expected.hasSize());
    // Where the rows have gaps themselves, a gap sets nothing apart.
    const bool gapSetsApart = height > 1 && !anyOf(inside, [](const Line& line) { return line.cells.empty(); });
    for (const Lines& outside : {Lines{std::reverse_iterator{first}, lines.rend()}, Lines{end, lines.end()}})
        for (bool isSetApart = false; const Line& line : outside) {
            if (line.filled() > 0 && (expected.isLevel || mayBeRow(line, height, width, isWhole, isSetApart)))
                refuseWord(source, line);
            isSetApart = isSetApart || !line.cells.empty() || gapSetsApart;
        }
    lines = inside;
}

/// Removes the empty and ruled lines between the rows, unless they could part several boards.
inline void closeGaps(Source& source, Lines& lines) {
    std::vector<Lines> blocks;
    std::vector<std::size_t> gaps; // The one after each block.
    for (const Line& line : lines) {
        if (!line.cells.empty() && (blocks.empty() || gaps.back() > 0)) blocks.emplace_back();
        gaps.resize(blocks.size());
        gaps.back() += line.cells.empty() ? 1U : 0U;
        if (!line.cells.empty()) blocks.back().push_back(line);
    }
    std::erase_if(lines, [](const Line& line) { return line.cells.empty(); });
    if (blocks.size() == 1) return;

    // A row drawn as a box may have blank lines above and below its numbers.
    const auto isOneRow = [&](const Lines& block) {
        return block.size() == blocks[0].size() &&
               (block.size() == 1 || (block[0].framed && countIf(block, isFilledRow) < 2));
    };
    if (allOf(blocks, isOneRow) && countOf(gaps, gaps[0]) + 1 == gaps.size()) {
        lines.clear();
        for (const Lines& block : blocks)
            lines.push_back(anyOf(block, isFilledRow) ? *findIf(block, isFilledRow) : block[0]);
    } else if (blocks.size() == 2 && blocks[0].size() == 1 && lines[0].separator == '|') {
        lines[0].framed = false; // A Markdown table must have a header, so a blank one may not be a row.
    } else if (!source.expected().fits(lines.size(), usualWidth(lines))) {
        const auto widest = std::max_element(gaps.begin(), gaps.end()) - gaps.begin();
        source.refuse(
            blocks.begin()[widest + 1][0].text,
            "a gap divides the rows, so this could be one board or several: remove the gap, or give one board");
    }
}

inline std::size_t widthOf(const Lines& rows) { return rows.front().width(); }
inline bool fits(const Source& source, const Lines& rows) { return source.expected().fits(rows.size(), widthOf(rows)); }

/// Cuts a board that is written as one row into rows of the expected size.
inline void foldFlatBoard(Source& source, Lines& rows) {
    if (rows.size() > 1) return;
    const Line flat = rows.front();
    const Expected& expected = source.expected();
    const std::size_t width =
        expected.columns > 0 || expected.rows == 0 ? expected.columns : flat.width() / expected.rows;
    if (width == 0 || flat.width() % width != 0 || !expected.fits(flat.width() / width, width))
        source.refuse(flat.text, "one row of ", flat.width(), " cells does not ",
                      expected.hasSize() ? "fill a board of the size" : "tell the board's shape",
                      ": end each row with a new line or /");
    if (source.error()) return;
    rows.assign(flat.width() / width, {flat.text, {}, '|', true});
    for (std::size_t i = 0; i < flat.width(); ++i) rows[i / width].cells.push_back(flat.cells[i]);
}

/// Evens out rows that differ only by a closing separator, or by tabs that line the cells up.
inline void evenRows(Source& source, Lines& rows) {
    const std::size_t width = usualWidth(rows);
    const auto isOdd = [&](const Line& row) { return row.width() != width; };
    const auto odd = findIf(rows, isOdd);
    if (odd == rows.end()) return;
    const std::size_t oddWidth = odd->width();
    const bool isAlone = countIf(rows, isOdd) == 1;
    const bool zeros = writesZeros(rows);
    for (Line& row : rows) {
        if (zeros && row.separator == '\t') std::erase(row.cells, Text{});
        if (!row.framed && !row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
        if (anyOf(row.cells, isEmpty) || row.width() != widthOf(rows))
            source.refuse(odd->text, "row ", odd - rows.begin() + 1, " has ", oddWidth,
                          oddWidth == 1 ? " cell, " : " cells, ", isAlone ? "the others " : "others ", width);
    }
}

/// With spaces between cells and no zeros, a wide gap that the next row does not share may be an empty cell.
inline bool mayFollowHole(const Line& row, const Line& other, std::size_t i) {
    const auto start = [](const Line& line, std::size_t cell) { return line.cells[cell].data() - line.text.data(); };
    const auto end = [&](const Line& line, std::size_t cell) {
        return start(line, cell) + std::ssize(line.cells[cell]);
    };
    const auto gap = [&](const Line& line) { return start(line, i) - (i == 0 ? 0 : end(line, i - 1)); };
    const bool areAligned =
        row.separator == ' ' && other.separator == ' ' && !has(row.text, '\n') && !has(other.text, '\n');
    return areAligned && start(row, i) > end(other, i) && gap(row) > gap(other) + 1;
}

inline void refuseUnlikeRows(Source& source, Lines& rows) {
    const char first = rows.front().separator;
    const bool mayHaveHoles = !writesZeros(rows) && source.expected().columns != widthOf(rows);
    for (auto row = rows.begin() + 1; row < rows.end(); ++row) {
        if (row->separator != first && !(has(spaces, row->separator) && has(spaces, first)))
            source.refuse(row->text, "this row has '", row->separator, "' between cells, the first '", first,
                          "': use one kind of separator");
        for (std::size_t i = 0; i < row->width() && mayHaveHoles; ++i)
            if (mayFollowHole(row[0], row[-1], i) || mayFollowHole(row[-1], row[0], i))
                source.refuse(row->text, "a gap here or in the row above could be an empty cell: write 0 in "
                                         "every empty cell, or line the columns up");
    }
}

/// |-|-| under the first row is a Markdown rule, unless dashes mark empty cells elsewhere.
inline void eraseShortRule(Source& source, Lines& rows) {
    const auto hasDash = [](const Line& row) { return has(row.text, '-'); };
    if (rows.size() < 3 || rows[1].separator != '|' || !hasOnly(rows[1].text, "|- ")) return;
    if (!hasDash(rows[1]) || countIf(rows, hasDash) > 1 || rows.size() == source.expected().rows) return;
    Lines others = rows;
    others.erase(others.begin() + 1);
    others.front().framed = false;
    if (fits(source, others) || writesZeros(others) || others.front().filled() == 0) rows = others;
}

/// A dash or bullet that only starts each row, or only stands between all cells, may be layout: "- 2 4" or "2 - 4". It
/// then counts as a blank, for `eraseMargins` to judge.
inline void blankLayout(Source& source, Lines& rows) {
    const std::size_t width = widthOf(rows);
    if (rows.front().separator != ' ' || width < 3) return;
    for (const bool isBullet : {true, false}) {
        const Text mark = rows.front().cells[isBullet ? 0 : 1];
        bool isLayout =
            !mark.empty() && hasOnly(mark, "-.") && source.quote(mark) != "." && (isBullet || width % 2 == 1);
        Lines blanked = rows;
        for (Line& row : blanked)
            for (std::size_t i = 0; i < width && isLayout; ++i) {
                const bool isPlace = isBullet ? i == 0 : i % 2 == 1;
                isLayout = (source.quote(row.cells[i]) == source.quote(mark)) == isPlace;
                if (isPlace) row.cells[i] = row.cells[i].substr(0, 0);
            }
        if (isLayout) rows = blanked;
    }
}

/// Erases the blank items at either end, and those within if `anywhere`.
void eraseBlanks(auto& items, bool anywhere, auto isBlank) {
    while (!items.empty() && isBlank(items.back())) items.pop_back();
    items.erase(items.begin(), std::find_if_not(items.begin(), items.end(), isBlank));
    if (anywhere) std::erase_if(items, isBlank);
}

/// Drops whole rows and columns of blanks if they are surely layout, and keeps them if they are surely cells.
inline void eraseMargins(Source& source, Lines& rows) {
    const bool zeros = writesZeros(rows);
    const bool hasStrayBars = has(source.text(), "||") && has(source.text(), "|  ");
    const auto isEnclosed = [&](const Line& row) { return row.framed && !zeros && !hasStrayBars; };
    std::vector<std::size_t> columns(widthOf(rows));
    std::iota(columns.begin(), columns.end(), std::size_t{0});
    eraseBlanks(columns, zeros || has(spaces, rows.front().separator), [&](std::size_t i) {
        return allOf(rows, [&](const Line& row) { return !isEnclosed(row) && row.cells[i].empty(); });
    });
    Lines inner = rows;
    eraseBlanks(inner, zeros, [&](const Line& row) { return !isEnclosed(row) && row.filled() == 0; });
    for (Line& row : inner) {
        for (std::size_t i = 0; i < columns.size(); ++i) row.cells[i] = row.cells[columns[i]];
        row.cells.resize(columns.size());
    }

    const Expected& expected = source.expected();
    if (inner.empty() || (inner.size() == rows.size() && widthOf(inner) == widthOf(rows))) return;
    const bool fitsWhole = fits(source, rows) && !expected.isLevel; // A blank row may part a level from its settings.
    if (fitsWhole && (expected.hasSize() || !zeros)) return;
    if (!expected.hasSize() && (!zeros || (fitsWhole && !fits(source, inner))))
        source.refuse(rows.front().text, "the board is ", rows.size(), "x", widthOf(rows),
                      " with its blank rows and columns, and ", inner.size(), "x", widthOf(inner),
                      " without: write 0 in every empty cell, or remove the margin");
    rows = inner;
}

}
