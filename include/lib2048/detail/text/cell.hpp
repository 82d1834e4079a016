// What the text of one cell means.
#pragma once

#include <lib2048/detail/text/source.hpp>

namespace lib2048::inline v2::detail::reading {

using Number = std::uint64_t;

/// Stands for a number that is negative, has a fraction, or is too long.
inline constexpr Number unfitNumber = ~Number{0};

/// `figures` times ten to the `power`.
constexpr Number wholeNumber(Text figures, std::int64_t power = 0) {
    takeAll(figures, "0");
    if (figures.empty()) return 0;
    for (; figures.back() == '0'; figures.remove_suffix(1)) ++power;
    if (power < 0 || power + static_cast<std::int64_t>(figures.size()) > 18) return unfitNumber;
    Number number = 0;
    for (const char figure : figures) number = number * 10 + static_cast<Number>(figure - '0');
    for (; power > 0; --power) number *= 10;
    return number;
}

/// Reads 2048, 2048.0, 2048,00 and 2.048e+03.
inline std::optional<Number> readNumber(Text text) {
    const bool negative = takeSign(text) < 0;
    const Text whole = takeAll(text, digits);
    const bool hasComma = text.starts_with(',');
    const Text fraction = takeOne(text, ".,") ? takeAll(text, digits) : Text{};
    if (hasComma && (fraction.empty() || (text.empty() && !hasOnly(fraction, "0")))) return std::nullopt; // Two cells.
    auto power = -static_cast<std::int64_t>(fraction.size());
    if (takeOne(text, "eE")) {
        const int sign = takeSign(text);
        const Text exponent = takeAll(text, digits);
        if (exponent.empty() || exponent.size() > 3) return std::nullopt;
        power += sign * static_cast<std::int64_t>(wholeNumber(exponent));
    }
    if (whole.empty() || !text.empty()) return std::nullopt;
    const Number number = wholeNumber(std::string{whole}.append(fraction), power);
    return negative && number != 0 ? unfitNumber : number;
}

inline bool isWall(Text text) { return !text.empty() && hasOnly(text, {&wallMark, 1}); }

/// The number in a cell, which may be padded as in __16; 0 for an empty cell or a wall; or nothing for a word.
inline std::optional<Number> readCell(Text text) {
    constexpr Text marks[] = {"null", "none", "nil", "undefined", "nan", "na", "n/a", "empty", "blank"};
    if (hasOnly(text, "_.-") || isWall(text) || countOf(marks, lowerCase(text)) > 0) return 0;
    return readNumber(trimmed(text, "_.*"));
}

inline bool isCell(Text text) { return readCell(text).has_value(); }

/// A tile, an empty cell, one slip away from either (O, l6, 2O48), or a spreadsheet's #REF!.
inline bool resemblesCell(Text word) {
    if (has(word, "--")) return false; // More often it adorns a title.
    if (const auto number = readCell(word)) return *number <= Tile::maxExponent || isPowerOfTwo(*number);
    return word.size() - countIf(word, isDigit) < 2 || word.starts_with('#');
}

inline Result<Tile> tileOf(Number number, const Expected& expected) {
    if (!expected.areExponents) return expected.series ? expected.series->tileOf(number) : Tile::fromValue(number);
    if (number <= Tile::maxExponent) return Tile::fromExponent(static_cast<int>(number));
    return Error{ErrorCode::invalidTile, number, " is not an exponent from 0 to ", Tile::maxExponent};
}

inline bool isTile(Text cell, const Expected& expected) {
    return static_cast<bool>(tileOf(readCell(cell).value_or(unfitNumber), expected));
}

}
