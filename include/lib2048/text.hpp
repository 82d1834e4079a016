// Boards to and from text.
#pragma once

#include <lib2048/detail/text/tiles.hpp>
#include <lib2048/position.hpp>
#include <lib2048/print.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace lib2048::inline v2 {

/// What the numbers in a text stand for. It is never guessed, since "2 4" is a row of values and of exponents.
enum class Notation : std::uint8_t {
    values,          ///< A grid of tiles as the player sees them: 2, 4, 2048.
    exponents,       ///< A grid of exponents: 1, 2, 11.
    hexTopLeftFirst, ///< 4x4 exponents as 16 hex digits, in reading order.
    hexTopLeftLast,  ///< The same digits backwards, which is `bits()` of a packed position in hex.
};

/// The options of `parsePosition`.
struct ParseOptions {
    Notation notation = Notation::values;
};

/// The longest text that `parsePosition` reads. Later releases may raise it.
inline constexpr std::size_t maxPositionTextBytes = std::size_t{1} << 20;

/// Reads a board as people type, paste and save it; `text` may be the raw bytes of a file. Text with two readings is
/// refused. `Position<4>::from` converts the result to a fixed size.
inline Result<DynamicPosition<>> parsePosition(std::string_view text, const ParseOptions& options = {}) {
    if (text.size() > maxPositionTextBytes)
        return Error{ErrorCode::tooLarge, "the text is too long for a board: the limit is ", maxPositionTextBytes,
                     " bytes"};
    const Result<std::string_view> utf8 = detail::utf8Text(text);
    if (!utf8) return utf8.error();
    detail::reading::Source source{*utf8};
    switch (options.notation) {
    case Notation::values: return detail::reading::readCells(source, false);
    case Notation::exponents: return detail::reading::readCells(source, true);
    case Notation::hexTopLeftFirst: return detail::reading::readHex(source, true);
    case Notation::hexTopLeftLast: return detail::reading::readHex(source, false);
    }
    return Error{ErrorCode::invalidArgument, "there is no notation ", static_cast<int>(options.notation)};
}

/// Reads "up", "right", "down" or "left", in any letter case.
inline Result<Direction> parseDirection(std::string_view text) {
    std::string name{detail::reading::trimmed(text, " \t\r\n")};
    for (char& c : name) c = detail::reading::lowerCase(c);
    for (const Direction direction : directions)
        if (toText(direction) == name) return direction;
    return Error{ErrorCode::invalidText, '"', text.substr(0, 32),
                 "\" is not a direction: write up, right, down or left"};
}

}
