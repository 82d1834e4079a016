// Reads boards from text. print.hpp writes them.
#pragma once

#include <lib2048/detail/text/tiles.hpp>
#include <lib2048/print.hpp>
#include <lib2048/variant.hpp>

#include <string_view>

namespace lib2048::inline v2 {

/// What the numbers in a text stand for. It is never guessed, since "2 4" is a row of values and of exponents.
enum class Notation : std::uint8_t {
    values,          ///< A grid of tiles as the player sees them: 2, 4, 2048.
    exponents,       ///< A grid of exponents: 1, 2, 11.
    hexTopLeftFirst, ///< 4x4 exponents as 16 hex digits, in reading order. They may be grouped, or be a 0x literal.
    hexTopLeftLast,  ///< The same digits backwards, which is `bits()` of a packed position in hex.
};

/// The options of `parsePosition`.
struct ParseOptions {
    Notation notation = Notation::values;
    /// The board's size, where it is known. It settles what the text leaves open, and any other size is refused.
    int rows = 0;
    int columns = 0;
};

/// The longest text that `parsePosition` and `parseLevel` read. Later releases may raise it.
inline constexpr std::size_t maxPositionTextBytes = detail::reading::maxTextBytes;

/// Reads a board as people type, paste and save it, in UTF-8. Text with two readings is refused. `Position<4>::from`
/// converts the result to a fixed size.
inline Result<DynamicPosition<>> parsePosition(std::string_view text, const ParseOptions& options = {}) {
    using namespace detail::reading;
    Source source{
        text, {detail::toSize(options.rows), detail::toSize(options.columns), options.notation == Notation::exponents}};
    if (options.notation <= Notation::exponents) return readClassic(source);
    if (options.notation <= Notation::hexTopLeftLast)
        return readHex(source, options.notation == Notation::hexTopLeftFirst);
    return Error{ErrorCode::invalidArgument, "there is no notation ", static_cast<int>(options.notation)};
}

/// Reads the tiles of a variant. A wall is written as #, or as an empty cell.
inline Result<VariantPosition> parsePosition(std::string_view text, const GameVariant& variant) {
    using namespace detail::reading;
    Source source{text,
                  {detail::toSize(variant.rows()), detail::toSize(variant.columns()), false, &variant.options().tiles}};
    const Result<Lines> rows = readGrid(source);
    return rows ? withTiles(VariantPosition{variant}, source, *rows) : rows.error();
}

/// Reads "up", "right", "down" or "left", in any letter case.
inline Result<Direction> parseDirection(std::string_view text) {
    const std::string name = detail::reading::lowerCase(detail::reading::trimmed(text, " \t\r\n"));
    for (const Direction direction : directions)
        if (toText(direction) == name) return direction;
    return Error{ErrorCode::invalidText, '"', text.substr(0, 32),
                 "\" is not a direction: write up, right, down or left"};
}

}
