// Makes a rectangle of the rows. The hard part is blanks, which may be empty cells or only layout.
#pragma once

#include <lib2048/detail/text/rows.hpp>

#include <vector>

namespace lib2048::inline v1::detail::reading {

inline bool isRectangle(const Lines& rows) {
    return countIf(rows, [&](const Line& row) { return row.cells.size() != rows.front().cells.size(); }) == 0;
}

inline bool isSquare(const Lines& rows) { return !rows.empty() && rows.size() == rows.front().cells.size(); }

/// Whether empty cells are written out, as 0 or a mark. Blanks are then most likely layout.
inline bool writesZeros(const Lines& rows) {
    return countIf(rows, [](const Line& row) { return countIf(row.cells, isWrittenZero) > 0; }) > 0;
}

inline Result<void> checkSeparators(const Source& source, const Lines& rows) {
    const auto kindOf = [](const Line& row) { return row.separator == '\t' ? ' ' : row.separator; };
    for (const Line& row : rows)
        if (kindOf(row) != kindOf(rows.front()))
            return source.refuse(row.text, "this row separates its cells with '", kindOf(row), "', the first with '",
                                 kindOf(rows.front()), "': use one kind of separator");
    return {};
}

/// Evens out rows that differ only by a closing separator, or by tabs that line the cells up.
inline Result<Lines> evenRows(const Source& source, const Lines& rows) {
    if (isRectangle(rows)) return rows;
    const bool zeros = writesZeros(rows);
    Lines tidied = rows;
    bool hasBlanks = false;
    for (Line& row : tidied) {
        if (zeros && row.separator == '\t') std::erase(row.cells, Text{});
        if (!row.framed && !row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
        hasBlanks = hasBlanks || row.filled() < row.cells.size();
    }
    if (isRectangle(tidied) && !hasBlanks) return tidied;

    const std::size_t width = usualWidth(rows);
    const auto isOdd = [&](const Line& row) { return row.cells.size() != width; };
    const auto odd = std::find_if(rows.begin(), rows.end(), isOdd);
    return source.refuse(odd->text, "row ", odd - rows.begin() + 1, " has ", odd->cells.size(),
                         odd->cells.size() == 1 ? " cell, " : " cells, ",
                         countIf(rows, isOdd) == 1 ? "the others " : "others ", width);
}

/// Which of `count` rows or columns to keep: not the blank ones at either end, nor those within if `anywhere`.
template <class IsBlank>
std::vector<bool> withoutBlanks(std::size_t count, bool anywhere, IsBlank isBlank) {
    std::vector<bool> kept(count, true);
    for (std::size_t i = 0; i < count && isBlank(i); ++i) kept[i] = false;
    for (std::size_t i = count; i > 0 && isBlank(i - 1); --i) kept[i - 1] = false;
    for (std::size_t i = 0; i < count && anywhere; ++i) kept[i] = !isBlank(i);
    return kept;
}

/// Whether one dash or dot is in these columns of every row, and nowhere else.
template <class IsMarked>
bool isMarkedOnlyIn(const Source& source, const Lines& rows, IsMarked isMarked) {
    const Text mark = rows.front().cells[isMarked(0) ? 0 : 1];
    if (mark != "-" && mark != ".") return false;
    for (const Line& row : rows)
        for (std::size_t i = 0; i < row.cells.size(); ++i)
            if ((source.quote(row.cells[i]) == source.quote(mark)) != isMarked(i)) return false;
    return true;
}

/// A mark that only starts each row, or only stands between all cells, may be layout: "- 2 4" or "2 - 4". It then
/// counts as a blank, for `withoutMargins` to judge.
inline void blankLayoutMarks(const Source& source, Lines& rows) {
    const std::size_t width = rows.front().cells.size();
    if (rows.front().separator != ' ' || width < 3) return;
    const auto blankIfMarked = [&](auto isMarked) {
        if (!isMarkedOnlyIn(source, rows, isMarked)) return false;
        for (Line& row : rows)
            for (std::size_t i = 0; i < width; ++i)
                if (isMarked(i)) row.cells[i] = row.cells[i].substr(0, 0);
        return true;
    };
    const bool hasBullets = blankIfMarked([](std::size_t column) { return column == 0; });
    if (!hasBullets && width % 2 == 1) blankIfMarked([](std::size_t column) { return column % 2 == 1; });
}

/// Drops whole rows and columns of blanks if they are surely layout, and keeps them if they are surely cells.
inline Result<Lines> withoutMargins(const Source& source, const Lines& rows) {
    const bool zeros = writesZeros(rows);
    const std::size_t width = rows.front().cells.size();
    const auto isEnclosed = [&](const Line& row) { return row.framed && !zeros; };
    const std::vector<bool> keptRows =
        withoutBlanks(rows.size(), zeros, [&](std::size_t i) { return !isEnclosed(rows[i]) && rows[i].filled() == 0; });
    const std::vector<bool> keptColumns =
        withoutBlanks(width, zeros || has(spaces, rows.front().separator), [&](std::size_t i) {
            return countIf(rows, [&](const Line& row) { return isEnclosed(row) || !row.cells[i].empty(); }) == 0;
        });

    Lines inner;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (!keptRows[row]) continue;
        inner.push_back({rows[row].text, {}});
        for (std::size_t column = 0; column < width; ++column)
            if (keptColumns[column]) inner.back().cells.push_back(rows[row].cells[column]);
    }
    if (inner.empty() || (inner.size() == rows.size() && inner.front().cells.size() == width)) return rows;
    if (zeros && (isSquare(inner) || !isSquare(rows))) return inner;
    if (!zeros && isSquare(rows)) return rows;
    return source.refuse(rows.front().text, "the board is ", rows.size(), "x", width,
                         " if its blank rows and columns count, and ", inner.size(), "x", inner.front().cells.size(),
                         " if not: write 0 in every empty cell");
}

/// With spaces between cells and no zeros, a wide gap that the other rows do not share may be an empty cell.
inline Result<void> checkForHoles(const Source& source, const Lines& rows) {
    if (writesZeros(rows) || countIf(rows, [](const Line& row) { return row.separator != ' '; }) > 0) return {};
    const auto startOf = [&](const Line& row, std::size_t i) {
        return source.offsetOf(row.cells[i]) - source.offsetOf(row.text);
    };
    const auto endOf = [&](const Line& row, std::size_t i) { return startOf(row, i) + row.cells[i].size(); };
    const auto gapBefore = [&](const Line& row, std::size_t i) {
        return startOf(row, i) - (i == 0 ? 0 : endOf(row, i - 1));
    };
    const auto hasHole = [&](const Line& one, const Line& other, std::size_t i) {
        return startOf(one, i) > endOf(other, i) && gapBefore(one, i) > gapBefore(other, i) + 1;
    };
    for (std::size_t row = 1; row < rows.size(); ++row) {
        const Line& upper = rows[row - 1];
        const Line& lower = rows[row];
        if (has(upper.text, '\n') || has(lower.text, '\n')) continue;
        for (std::size_t i = 0; i < lower.cells.size(); ++i)
            if (hasHole(upper, lower, i) || hasHole(lower, upper, i))
                return source.refuse((hasHole(upper, lower, i) ? upper : lower).cells[i],
                                     "the gap before this tile could be an empty cell: "
                                     "write 0 in every empty cell, or line the columns up");
    }
    return {};
}

/// |-|-| under the first row is a Markdown rule, unless dashes mark empty cells elsewhere.
inline void eraseShortRule(Lines& rows) {
    const auto hasDash = [](const Line& row) { return has(row.text, '-'); };
    if (rows.size() < 3 || rows[1].separator != '|' || !hasOnly(rows[1].text, "|- ")) return;
    if (!hasDash(rows[1]) || countIf(rows, hasDash) > 1) return;
    Lines others = rows;
    others.erase(others.begin() + 1);
    others.front().framed = false;
    if (isSquare(others) || writesZeros(others) || others.front().filled() == 0) rows = others;
}

inline Result<Lines> readGrid(const Source& source, Lines lines, bool areExponents) {
    eraseLabels(lines, areExponents);
    Result<Lines> rows = findRows(source, std::move(lines));
    if (!rows) return rows;
    if (rows->size() == 1)
        return source.refuse(rows->front().text, "one row of ", rows->front().cells.size(),
                             " cells does not tell the board's shape: end each row with a new line or /");
    rows = evenRows(source, *rows);
    if (!rows) return rows;
    if (const Result<void> same = checkSeparators(source, *rows); !same) return same.error();
    if (const Result<void> solid = checkForHoles(source, *rows); !solid) return solid.error();
    eraseShortRule(*rows);
    blankLayoutMarks(source, *rows);
    return withoutMargins(source, *rows);
}

}
