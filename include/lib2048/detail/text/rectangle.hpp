// Makes a rectangle of the rows. The hard part is blanks, which may be empty cells or only layout.
#pragma once

#include <lib2048/detail/text/rows.hpp>

#include <numeric>

namespace lib2048::inline v2::detail::reading {

inline std::size_t widthOf(const Lines& rows) { return rows.front().width(); }
inline bool isSquare(const Lines& rows) { return rows.size() == widthOf(rows); }
inline bool isRectangle(const Lines& rows) {
    return allOf(rows, [&](const Line& row) { return row.width() == widthOf(rows); });
}

/// Evens out rows that differ only by a closing separator, or by tabs that line the cells up.
inline Result<Lines> evenRows(const Source& source, const Lines& rows) {
    if (isRectangle(rows)) return rows;
    const bool zeros = writesZeros(rows);
    Lines tidied = rows;
    for (Line& row : tidied) {
        if (zeros && row.separator == '\t') std::erase(row.cells, Text{});
        if (!row.framed && !row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    }
    if (isRectangle(tidied) && !anyOf(tidied, [](const Line& row) { return anyOf(row.cells, isEmpty); })) return tidied;

    const std::size_t width = usualWidth(rows);
    const auto isOdd = [&](const Line& row) { return row.width() != width; };
    const auto odd = findIf(rows, isOdd);
    return source.refuse(odd->text, "row ", odd - rows.begin() + 1, " has ", odd->width(),
                         odd->width() == 1 ? " cell, " : " cells, ",
                         countIf(rows, isOdd) == 1 ? "the others " : "others ", width);
}

/// A dash or dot that only starts each row, or only stands between all cells, may be layout: "- 2 4" or "2 - 4". It
/// then counts as a blank, for `withoutMargins` to judge.
inline Lines withLayoutBlanked(const Source& source, const Lines& rows) {
    const std::size_t width = widthOf(rows);
    if (rows.front().separator != ' ' || width < 3) return rows;
    for (const bool isBullet : {true, false}) {
        const Text mark = rows.front().cells[isBullet ? 0 : 1];
        bool isLayout = hasOnly(mark, "-.") && (isBullet || width % 2 == 1);
        Lines blanked = rows;
        for (Line& row : blanked)
            for (std::size_t i = 0; i < width && isLayout; ++i) {
                const bool isPlace = isBullet ? i == 0 : i % 2 == 1;
                isLayout = (source.quote(row.cells[i]) == source.quote(mark)) == isPlace;
                if (isPlace) row.cells[i] = row.cells[i].substr(0, 0);
            }
        if (isLayout) return blanked;
    }
    return rows;
}

/// Erases the blank items at either end, and those within if `anywhere`.
void eraseBlanks(auto& items, bool anywhere, auto isBlank) {
    while (!items.empty() && isBlank(items.back())) items.pop_back();
    items.erase(items.begin(), std::find_if_not(items.begin(), items.end(), isBlank));
    if (anywhere) std::erase_if(items, isBlank);
}

/// Drops whole rows and columns of blanks if they are surely layout, and keeps them if they are surely cells.
inline Result<Lines> withoutMargins(const Source& source, const Lines& rows) {
    const bool zeros = writesZeros(rows);
    const auto isEnclosed = [&](const Line& row) { return row.framed && !zeros; };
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

    if (inner.empty() || (inner.size() == rows.size() && widthOf(inner) == widthOf(rows))) return rows;
    if (zeros && (isSquare(inner) || !isSquare(rows))) return inner;
    if (!zeros && isSquare(rows)) return rows;
    return source.refuse(rows.front().text, "the board is ", rows.size(), "x", widthOf(rows),
                         " with its blank rows and columns, and ", inner.size(), "x", widthOf(inner),
                         " without: write 0 in every empty cell");
}

/// With spaces between cells and no zeros, a wide gap that the other rows do not share may be an empty cell.
inline Result<void> checkForHoles(const Source& source, const Lines& rows) {
    if (writesZeros(rows) || anyOf(rows, [](const Line& row) { return row.separator != ' '; })) return {};
    const auto start = [&](const Line& row, std::size_t i) {
        return source.offsetOf(row.cells[i]) - source.offsetOf(row.text);
    };
    const auto end = [&](const Line& row, std::size_t i) { return start(row, i) + row.cells[i].size(); };
    const auto gap = [&](const Line& row, std::size_t i) { return start(row, i) - (i == 0 ? 0 : end(row, i - 1)); };
    for (std::size_t row = 1; row < rows.size(); ++row) {
        if (has(rows[row - 1].text, '\n') || has(rows[row].text, '\n')) continue;
        for (std::size_t i = 0; i < rows[row].width(); ++i) {
            const bool leansRight = start(rows[row], i) > start(rows[row - 1], i);
            const Line& right = rows[leansRight ? row : row - 1];
            const Line& left = rows[leansRight ? row - 1 : row];
            if (start(right, i) > end(left, i) && gap(right, i) > gap(left, i) + 1)
                return source.refuse(right.cells[i], "the gap before this tile could be an empty cell: "
                                                     "write 0 in every empty cell, or line the columns up");
        }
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

/// Whether the first row, such as 4 4, gives the size of the others.
inline bool startsWithSize(const Lines& lines) {
    const auto row = findIf(lines, isRow);
    if (row == lines.end() || row->width() != 2) return false;
    const Number written[] = {*readCell(row->cells[0]), *readCell(row->cells[1])};
    const Number actual[] = {countIf(lines, isRow) - 1, usualWidth({row + 1, lines.end()})};
    return actual[0] > 1 && std::is_permutation(written, written + 2, actual);
}

inline Result<Lines> readGrid(const Source& source, Lines lines, bool areExponents) {
    eraseLabels(lines, areExponents);
    Result<Lines> rows = findRows(source, std::move(lines));
    if (!rows) return rows;
    if (rows->size() == 1)
        return source.refuse(rows->front().text, "one row of ", widthOf(*rows),
                             " cells does not tell the board's shape: end each row with a new line or /");
    rows = evenRows(source, *rows);
    if (!rows) return rows;
    const char first = rows->front().separator;
    for (const Line& row : *rows)
        if (row.separator != first && !(has(spaces, row.separator) && has(spaces, first)))
            return source.refuse(row.text, "this row has '", row.separator, "' between cells, the first '", first,
                                 "': use one kind of separator");
    if (auto solid = checkForHoles(source, *rows); !solid) return solid.error();
    eraseShortRule(*rows);
    return withoutMargins(source, withLayoutBlanked(source, *rows));
}

}
