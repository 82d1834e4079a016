// What the text of one cell means.
#pragma once

#include <lib2048/detail/core/bits.hpp>
#include <lib2048/detail/text/strings.hpp>

#include <cstdint>
#include <optional>

namespace lib2048::inline v2::detail::reading {

using Number = std::uint64_t;

/// Stands for a number that is negative, has a fraction, or is too long.
inline constexpr Number unfitNumber = ~Number{0};

/// `figures` times ten to the `power`.
constexpr Number wholeNumber(Text figures, std::int64_t power) {
    takeAll(figures, "0");
    if (figures.empty()) return 0;
    for (; figures.back() == '0'; figures.remove_suffix(1)) ++power;
    if (power < 0 || power + static_cast<std::int64_t>(figures.size()) > 18) return unfitNumber;
    Number number = 0;
    for (const char figure : figures) number = number * 10 + static_cast<Number>(figure - '0');
    for (; power > 0; --power) number *= 10;
    return number;
}

/// Removes a tile such as 1,024, 1.024 or 1 024. Only a power of two is taken, and none of those has a second
/// reading: as a fraction it is no tile, and one of its groups is none either.
inline std::optional<std::string> takeGroupedTile(Text& text) {
    Text rest = text;
    std::string figures{takeAll(rest, digits)};
    if (figures.empty() || figures.size() > 3 || rest.empty() || !has(",. '_", rest.front())) return std::nullopt;
    const Text mark = rest.substr(0, 1);
    for (int group = 0; group < 5 && takeOne(rest, mark); ++group) {
        const Text three = takeAll(rest, digits);
        if (three.size() != 3) break;
        figures += three;
        if (const Number number = wholeNumber(figures, 0); number < 1000 || !isPowerOfTwo(number)) continue;
        text = rest;
        return figures;
    }
    return std::nullopt;
}

/// Reads 2048, 2,048, 2048.0, 2048,00 and 2.048e+03.
inline std::optional<Number> readNumber(Text text) {
    const bool negative = text.starts_with('-');
    takeOne(text, "+-");
    const auto grouped = hasAny(text, "eE") ? std::nullopt : takeGroupedTile(text);
    std::string figures = grouped ? *grouped : std::string{takeAll(text, digits)};
    if (figures.empty()) return std::nullopt;

    const bool hasComma = text.starts_with(',');
    const Text fraction = takeOne(text, ".,") ? takeAll(text, digits) : Text{};
    if (hasComma && (fraction.empty() || (text.empty() && !hasOnly(fraction, "0")))) return std::nullopt; // Two cells.
    figures += fraction;
    auto power = -static_cast<std::int64_t>(fraction.size());

    if (takeOne(text, "eE")) {
        const int sign = text.starts_with('-') ? -1 : 1;
        takeOne(text, "+-");
        const Text exponent = takeAll(text, digits);
        if (exponent.empty() || exponent.size() > 3) return std::nullopt;
        power += sign * static_cast<std::int64_t>(wholeNumber(exponent, 0));
    }
    if (!text.empty()) return std::nullopt;
    const Number number = wholeNumber(figures, power);
    return negative && number != 0 ? unfitNumber : number;
}

inline bool marksEmptyCell(Text text) {
    std::string lower{text};
    for (char& c : lower) c = lowerCase(c);
    constexpr Text marks[] = {"null", "none", "nil", "undefined", "nan", "na", "n/a", "<na>", "empty", "blank"};
    return hasOnly(text, "_.-") || std::count(marks, std::end(marks), lower) > 0;
}

/// The number in a cell, which may be padded as in __16; 0 for an empty cell; or nothing for a word.
inline std::optional<Number> readCell(Text text) { return marksEmptyCell(text) ? 0 : readNumber(trimmed(text, "_.*")); }

inline bool isCell(Text text) { return readCell(text).has_value(); }

}
