// Makes a rectangle of the rows. The hard part is blanks, which may be empty cells or only layout.
#pragma once

#include <lib2048/detail/text/rows.hpp>

#include <numeric>

namespace lib2048::inline v2::detail::reading {

inline std::size_t widthOf(const Lines& rows) { return rows.front().width(); }
inline bool fits(const Source& source, const Lines& rows) { return source.expected().fits(rows.size(), widthOf(rows)); }

/// Cuts a board that is written as one row into rows of the expected size.
inline Result<void> foldFlatBoard(const Source& source, Lines& rows) {
    if (rows.size() > 1) return {};
    const Line flat = rows.front();
    const Expected& expected = source.expected();
    const std::size_t width =
        expected.columns > 0 || expected.rows == 0 ? expected.columns : flat.width() / expected.rows;
    if (width == 0 || flat.width() % width != 0 || !expected.fits(flat.width() / width, width))
        return source.refuse(flat.text, "one row of ", flat.width(), " cells does not ",
                             expected.hasSize() ? "fill a board of the size" : "tell the board's shape",
                             ": end each row with a new line or /");
    rows.assign(flat.width() / width, {flat.text, {}, '|', true});
    for (std::size_t i = 0; i < flat.width(); ++i) rows[i / width].cells.push_back(flat.cells[i]);
    return {};
}

/// Evens out rows that differ only by a closing separator, or by tabs that line the cells up.
inline Result<void> evenRows(const Source& source, Lines& rows) {

    const std::size_t width = usualWidth(rows);
    const auto isOdd = [&](const Line& row) { return row.width() != width; };
    const auto odd = findIf(rows, isOdd);
    if (odd == rows.end()) return {};
    const Error ragged = source.refuse(odd->text, "row ", odd - rows.begin() + 1, " has ", odd->width(),
                                       odd->width() == 1 ? " cell, " : " cells, ",
                                       countIf(rows, isOdd) == 1 ? "the others " : "others ", width);
    const bool zeros = writesZeros(rows);
    for (Line& row : rows) {
        if (zeros && row.separator == '\t') std::erase(row.cells, Text{});
        if (!row.framed && !row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
        if (anyOf(row.cells, isEmpty) || row.width() != widthOf(rows)) return ragged;
    }
    return {};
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

inline Result<void> refuseUnlikeRows(const Source& source, Lines& rows) {
    const char first = rows.front().separator;
    const bool mayHaveHoles = !writesZeros(rows) && source.expected().columns != widthOf(rows);
    for (auto row = rows.begin() + 1; row < rows.end(); ++row) {
        if (row->separator != first && !(has(spaces, row->separator) && has(spaces, first)))
            return source.refuse(row->text, "this row has '", row->separator, "' between cells, the first '", first,
                                 "': use one kind of separator");
        for (std::size_t i = 0; i < row->width() && mayHaveHoles; ++i)
            if (mayFollowHole(row[0], row[-1], i) || mayFollowHole(row[-1], row[0], i))
                return source.refuse(row->text, "a gap here or in the row above could be an empty cell: write 0 in "
                                                "every empty cell, or line the columns up");
    }
    return {};
}

/// |-|-| under the first row is a Markdown rule, unless dashes mark empty cells elsewhere.
inline Result<void> eraseShortRule(const Source& source, Lines& rows) {
    const auto hasDash = [](const Line& row) { return has(row.text, '-'); };
    if (rows.size() < 3 || rows[1].separator != '|' || !hasOnly(rows[1].text, "|- ")) return {};
    if (!hasDash(rows[1]) || countIf(rows, hasDash) > 1 || rows.size() == source.expected().rows) return {};
    Lines others = rows;
    others.erase(others.begin() + 1);
    others.front().framed = false;
    if (fits(source, others) || writesZeros(others) || others.front().filled() == 0) rows = others;
    return {};
}

/// A dash or bullet that only starts each row, or only stands between all cells, may be layout: "- 2 4" or "2 - 4". It
/// then counts as a blank, for `eraseMargins` to judge.
inline Result<void> blankLayout(const Source& source, Lines& rows) {
    const std::size_t width = widthOf(rows);
    if (rows.front().separator != ' ' || width < 3) return {};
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
    return {};
}

/// Erases the blank items at either end, and those within if `anywhere`.
void eraseBlanks(auto& items, bool anywhere, auto isBlank) {
    while (!items.empty() && isBlank(items.back())) items.pop_back();
    items.erase(items.begin(), std::find_if_not(items.begin(), items.end(), isBlank));
    if (anywhere) std::erase_if(items, isBlank);
}

/// Drops whole rows and columns of blanks if they are surely layout, and keeps them if they are surely cells.
inline Result<void> eraseMargins(const Source& source, Lines& rows) {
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
    if (inner.empty() || (inner.size() == rows.size() && widthOf(inner) == widthOf(rows))) return {};
    const bool fitsWhole = fits(source, rows) && !expected.isLevel; // A blank row may part a level from its settings.
    if (fitsWhole && (expected.hasSize() || !zeros)) return {};
    if (!expected.hasSize() && (!zeros || (fitsWhole && !fits(source, inner))))
        return source.refuse(rows.front().text, "the board is ", rows.size(), "x", widthOf(rows),
                             " with its blank rows and columns, and ", inner.size(), "x", widthOf(inner),
                             " without: write 0 in every empty cell, or remove the margin");
    rows = inner;
    return {};
}

}
