// Turns cells, or a solver's hex digits, into a position.
#pragma once

#include <lib2048/detail/text/lines.hpp>
#include <lib2048/detail/text/rectangle.hpp>
#include <lib2048/position.hpp>

namespace lib2048::inline v2::detail::reading {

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

inline Result<Tile> readTile(const Source& source, Text cell, bool isExponent) {
    const Number number = *readCell(cell);
    if (isExponent && number <= Tile::maxExponent) return Tile::fromExponent(static_cast<int>(number));
    if (!isExponent && number != unfitNumber) return Tile::fromValue(number);
    const Text expected = isExponent ? "an exponent from 0 to " : "a tile: tiles are the powers of two from 2 to 2^";
    return Error{ErrorCode::invalidTile, source.quote(cell), " is not ", expected, Tile::maxExponent};
}

inline Error advised(const Error& error, Text advice) {
    return Error{error.code(), error.message(), advice}.at(error.line(), error.column());
}

inline Result<DynamicPosition<>> readCells(Source& source, bool areExponents) {
    const Result<Lines> lines = readLines(source);
    if (!lines) return lines.error();
    Text advice = startsWithSize(*lines) ? "; the first line of numbers may be a size: if so, remove it" : "";
    const Result<Lines> rows = readGrid(source, *lines, areExponents);
    if (!rows) return advised(rows.error(), advice);
    if (advice.empty() && !areExponents && looksLikeExponents(*rows))
        advice = "; these may be exponents, which Notation::exponents reads";

    auto position = DynamicPosition<>::create(static_cast<int>(rows->size()), static_cast<int>(widthOf(*rows)));
    for (int index = 0; position && index < cellCount(*position); ++index) {
        const Cell cell = cellAt(index, position->columns());
        const Text text = (*rows)[toSize(cell.row)].cells[toSize(cell.column)];
        const Result<Tile> tile = readTile(source, text, areExponents);
        if (!tile) return source.place(advised(tile.error(), advice), text);
        position->set(cell, *tile);
    }
    return position;
}

inline Result<DynamicPosition<>> readHex(const Source& source, bool topLeftFirst) {
    constexpr int cells = 16;
    Text text = trimmed(source.text(), " \t\n\"'`,;");
    const bool isNumber = text.starts_with("0x") || text.starts_with("0X");
    if (isNumber) text = text.substr(0, text.find_last_not_of("uUlLn") + 1).substr(2);

    Number bits = 0;
    int count = 0;
    for (; !text.empty(); text.remove_prefix(1)) {
        if (has(" \t\n_'/,", text.front())) continue;
        const std::size_t digit = Text{"0123456789abcdef"}.find(lowerCase(text.front()));
        if (digit == nowhere) return source.refuseQuoted(text.substr(0, 1), "is not a hex digit");
        bits = bits << 4 | digit;
        ++count;
    }
    // A number may be printed without its leading zeros.
    if (count == 0 || count > cells || (count < cells && !isNumber))
        return Error{ErrorCode::invalidText, "a solver's board has 16 hex digits, not ", count};

    auto position = DynamicPosition<>::create(4, 4);
    for (int i = 0; i < cells; ++i, bits >>= 4)
        position->set(cellAt(topLeftFirst ? cells - 1 - i : i, 4), Tile::fromExponent(static_cast<int>(bits & 15)));
    return position;
}

}
