// Turns cells, or a solver's hex digits, into a position.
#pragma once

#include <lib2048/detail/text/grid.hpp>
#include <lib2048/detail/text/lines.hpp>
#include <lib2048/position.hpp>

namespace lib2048::inline v1::detail::reading {

/// One stray number is more likely a typing error, unless it is 1.
inline bool looksLikeExponents(const Lines& rows) {
    int strays = 0;
    for (const Line& row : rows)
        for (const Text cell : row.cells) {
            const std::uint64_t number = *readCell(cell);
            if (number > Tile::maxExponent) return false;
            if (!Tile::fromValue(number)) strays += number == 1 ? 2 : 1;
        }
    return strays > 1;
}

inline Result<Tile> readTile(const Source& source, Text cell, bool isExponent) {
    const std::uint64_t number = *readCell(cell);
    if (isExponent) {
        if (number <= Tile::maxExponent) return Tile::fromExponent(static_cast<int>(number));
        return Error{ErrorCode::invalidTile, source.quote(cell), " is not an exponent from 0 to ", Tile::maxExponent};
    }
    if (number != unfitNumber) return Tile::fromValue(number);
    return Error{ErrorCode::invalidTile, source.quote(cell), " is not a tile: tiles are the powers of two from 2 to 2^",
                 Tile::maxExponent};
}

inline Result<DynamicPosition<>> readCells(Source& source, bool areExponents) {
    Result<Lines> lines = readLines(source);
    if (!lines) return lines.error();
    const Result<Lines> rows = readGrid(source, std::move(*lines), areExponents);
    if (!rows) return rows.error();

    Result<DynamicPosition<>> position =
        DynamicPosition<>::create(static_cast<int>(rows->size()), static_cast<int>(rows->front().cells.size()));
    if (!position) return position;
    for (int index = 0; index < cellCount(*position); ++index) {
        const Cell cell = cellAt(index, position->columns());
        const Text text = (*rows)[toSize(cell.row)].cells[toSize(cell.column)];
        const Result<Tile> tile = readTile(source, text, areExponents);
        if (!tile) {
            const Text advice = !areExponents && looksLikeExponents(*rows)
                                    ? "; these may be exponents, which Notation::exponents reads"
                                    : "";
            return source.place(Error{tile.error().code(), tile.error().message(), advice}, text);
        }
        position->set(cell, *tile);
    }
    return position;
}

inline Result<DynamicPosition<>> readHex(const Source& source, bool topLeftFirst) {
    constexpr int cells = 16;
    Text text = trimmed(source.text(), " \t\n\"'`,;");
    const bool isNumber = text.starts_with("0x") || text.starts_with("0X");
    if (isNumber) text = text.substr(0, text.find_last_not_of("uUlLn") + 1).substr(2);

    std::vector<int> exponents;
    for (; !text.empty(); text.remove_prefix(1)) {
        if (has(" \t\n_'/,", text.front())) continue;
        const std::size_t digit = Text{"0123456789abcdef"}.find(lowerCase(text.front()));
        if (digit == nowhere)
            return source.refuse(text, "\"", source.quote(text.substr(0, 1)), "\" is not a hex digit");
        exponents.push_back(static_cast<int>(digit));
    }
    // A number may be printed without its leading zeros.
    const auto count = static_cast<int>(exponents.size());
    if (count == 0 || count > cells || (count < cells && !isNumber))
        return Error{ErrorCode::invalidText, "a solver's board has 16 hex digits, not ", count};

    Result<DynamicPosition<>> position = DynamicPosition<>::create(4, 4);
    int index = cells - count;
    for (const int exponent : exponents) {
        position->set(cellAt(topLeftFirst ? index : cells - 1 - index, 4), Tile::fromExponent(exponent));
        ++index;
    }
    return position;
}

}
