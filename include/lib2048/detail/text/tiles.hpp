// Reads the grid, step by step, and turns its cells into tiles.
#pragma once

#include <lib2048/detail/text/rows.hpp>
#include <lib2048/position.hpp>

namespace lib2048::inline v2::detail::reading {

/// Whether the first row, such as 4 4, gives the size of the others.
inline bool startsWithSize(const Lines& lines) {
    const auto row = findIf(lines, isRow);
    if (row == lines.end() || row->width() != 2) return false;
    const Number written[] = {*readCell(row->cells[0]), *readCell(row->cells[1])};
    const Number actual[] = {countIf(lines, isRow) - 1, usualWidth({row + 1, lines.end()})};
    return actual[0] > 1 && std::is_permutation(written, written + 2, actual);
}

inline constexpr Text sizeAdvice = "; the first line of numbers may be a size: if so, remove it";

inline void refuseOtherSize(Source& source, Lines& rows) {
    const Expected& expected = source.expected();
    if (!expected.hasSize() || fits(source, rows)) return;
    if (rows.size() > 1 && widthOf(rows) == expected.rows * expected.columns)
        source.refuse(rows[1].text, "there are ", rows.size(), " boards, one to a line: give only one");
    const auto side = [](std::size_t wanted, std::size_t found) {
        return static_cast<int>(wanted > 0 ? wanted : found);
    };
    source.fail(wrongSize(side(0, rows.size()), side(0, widthOf(rows)), side(expected.rows, rows.size()),
                          side(expected.columns, widthOf(rows))));
}

/// The rows of the one board in the text: a rectangle of cells.
inline Result<Lines> readGrid(Source& source) {
    Lines lines = readLines(source);
    if (source.error()) return *source.error();
    if (startsWithSize(lines) && countIf(lines, isRow) == source.expected().rows + 1) lines.erase(findIf(lines, isRow));
    const bool hasSizeLine = startsWithSize(lines);
    for (const auto step : {eraseLabels, settleFiller<'_'>, settleFiller<'-'>, eraseStraySeparators, refuseRowless,
                            eraseCaptions, closeGaps, foldFlatBoard, evenRows, refuseUnlikeRows, eraseShortRule,
                            blankLayout, eraseMargins, refuseOtherSize})
        if (!source.error()) step(source, lines);
    if (hasSizeLine) source.advise(sizeAdvice);
    return source.error() ? *source.error() : Result<Lines>{lines};
}

/// One stray number is more likely a typing error, unless it is 1.
inline bool looksLikeExponents(const Lines& rows) {
    int strays = 0;
    for (const Line& row : rows)
        for (const Text cell : row.cells) {
            const Number number = *readCell(cell);
            if (number > Tile::maxExponent) return false;
            if (!Tile::fromValue(number)) strays += number == 1 ? 2 : 1;
        }
    return strays > 1;
}

/// `position` is empty, and of the rows' size.
template <class Position>
Result<Position> withTiles(Position position, Source& source, const Lines& rows) {
    forEachCell(position, [&](Cell cell) {
        const Text text = rows[toSize(cell.row)].cells[toSize(cell.column)];
        const Number number = *readCell(text);
        const Result<Tile> tile = tileOf(number, source.expected());
        if (number == unfitNumber)
            source.fail(Error{ErrorCode::invalidTile, source.quote(text), " is not a tile"}, text);
        if (!tile) source.fail(tile.error(), text);
        if (isWall(text) && !position.isWall(cell)) source.refuse(text, "the variant has no wall here");
        if (number != 0 && position.isWall(cell)) source.refuse(text, "this tile is on a wall, or shut in by walls");
        if (!source.error()) position.set(cell, *tile);
    });
    if (startsWithSize(rows))
        source.advise(sizeAdvice);
    else if (!source.expected().series && looksLikeExponents(rows))
        source.advise("; these may be exponents, which Notation::exponents reads");
    return source.error() ? *source.error() : Result<Position>{position};
}

/// Programs that log games write a board to a line. So rows of 9 or 16 cells are one board only if they make a square,
/// have bars, or are lined up as `toText` does it.
inline bool mayBeFlatBoards(const Source& source, const Lines& rows) {
    const auto isLinedUp = [&](const Line& row) {
        return hasOnly(row.text, "0123456789 .") && row.text.size() == rows.front().text.size();
    };
    const bool isDrawn = rows.front().separator == '|' || (allOf(rows, isLinedUp) && !has(source.text(), '['));
    return (widthOf(rows) == 9 || widthOf(rows) == 16) && rows.size() != widthOf(rows) && !isDrawn;
}

inline Result<DynamicPosition<>> readClassic(Source& source) {
    const Result<Lines> rows = readGrid(source);
    if (!rows) return rows.error();
    if (const int side = widthOf(*rows) == 9 ? 3 : 4; !source.expected().hasSize() && mayBeFlatBoards(source, *rows))
        source.refuse(rows->front().text, "this could be ", rows->size(), " boards of ", side, "x", side, " or one of ",
                      rows->size(), "x", widthOf(*rows), ": say which with the size option, and give only one board");
    const auto empty = DynamicPosition<>::create(static_cast<int>(rows->size()), static_cast<int>(widthOf(*rows)));
    if (!empty) source.fail(empty.error());
    return source.error() ? *source.error() : withTiles(*empty, source, *rows);
}

inline Result<DynamicPosition<>> readHex(Source& source, bool topLeftFirst) {
    constexpr int cells = 16;
    if (!source.expected().fits(4, 4)) source.fail(Error{ErrorCode::invalidSize, "hex digits are for a board of 4x4"});
    Text text = trimmed(source.text(), " \t\n\"'`,;");
    const bool isNumber = text.starts_with("0x") || text.starts_with("0X");
    if (isNumber) text = text.substr(0, text.find_last_not_of("uUlLn") + 1).substr(2);

    Number bits = 0;
    int count = 0;
    for (takeAll(text, " \t\n_'/,"); !text.empty(); takeAll(text, " \t\n_'/,"), ++count) {
        const std::size_t digit = Text{"0123456789abcdef"}.find(lowerCase(text.front()));
        if (digit == nowhere) source.refuseQuoted(text.substr(0, 1), "is not a hex digit");
        bits = bits << 4 | digit;
        text.remove_prefix(1);
    }
    // A number may be printed without its leading zeros.
    if (count == 0 || count > cells || (count < cells && !isNumber))
        source.refuse({}, "a solver's board has 16 hex digits, not ", count);
    if (source.error()) return *source.error();

    auto position = DynamicPosition<>::create(4, 4);
    for (int i = 0; i < cells; ++i, bits >>= 4)
        position->set(cellAt(topLeftFirst ? cells - 1 - i : i, 4), Tile::fromExponent(static_cast<int>(bits & 15)));
    return position;
}

}
