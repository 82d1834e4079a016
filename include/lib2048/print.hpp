// The library's values as text: `toText`, `<<` and, where the standard library has it, `std::format`.
#pragma once

#include <lib2048/board.hpp>

#include <algorithm>
#include <concepts>
#include <iosfwd>
#include <string>
#include <string_view>
#include <version>

// libc++ had std::format for two releases before it said so.
#if defined(__cpp_lib_format) || (defined(_LIBCPP_VERSION) && _LIBCPP_VERSION >= 170000)
#define LIB2048_HAS_FORMAT
#include <format>
#endif

namespace lib2048::inline v2 {

class View;

/// "up", "right", "down" or "left". `parseDirection` reads it back.
inline std::string toText(Direction direction) {
    constexpr const char* names[] = {"up", "right", "down", "left"};
    const auto number = static_cast<unsigned>(direction);
    return detail::isDirection(direction) ? names[number] : "direction " + std::to_string(number);
}

/// Such as "{up, left}".
inline std::string toText(DirectionSet set) {
    std::string text = "{";
    for (const Direction direction : set) text.append(text.size() > 1 ? ", " : "").append(toText(direction));
    return text + '}';
}

/// The row and the column, such as "{0, 3}".
inline std::string toText(Cell cell) {
    return '{' + std::to_string(cell.row) + ", " + std::to_string(cell.column) + '}';
}

/// The number on the tile; "0" for the empty one.
inline std::string toText(Tile tile) { return std::to_string(tile.value()); }

/// The message after its place, if it has one: "line 2, column 3: 12 is not a tile...".
inline std::string toText(const Error& error) {
    if (error.line() == 0) return std::string{error.message()};
    const std::string column = error.column() > 0 ? ", column " + std::to_string(error.column()) : "";
    return ("line " + std::to_string(error.line()) + column + ": ").append(error.message());
}

namespace detail {

template <class T>
concept IsPosition = std::same_as<T, BasicPosition<typename T::LayoutType, typename T::StorageType>>;

template <class T>
concept IsBoard = std::same_as<T, BasicBoard<typename T::PositionType::LayoutType, typename T::GeneratorType,
                                             typename T::PositionType::StorageType>>;

template <class T, class... Types>
concept IsOneOf = (std::same_as<T, Types> || ...);

template <class T>
concept Printable = IsOneOf<T, Direction, DirectionSet, Cell, Tile, Error, View> || IsPosition<T> || IsBoard<T>;

std::string gridText(const auto& grid, const char* emptyCell) {
    std::size_t width = 1;
    forEachCell(grid, [&](Cell cell) { width = (std::max)(width, toText(grid.at(cell)).size()); });
    std::string text;
    forEachCell(grid, [&](Cell cell) {
        std::string shown = grid.isWall(cell) ? "#" : emptyCell;
        if (!grid.at(cell).empty()) shown = toText(grid.at(cell));
        text.append(width - shown.size(), ' ').append(shown) += cell.column + 1 < grid.columns() ? ' ' : '\n';
    });
    return text;
}

template <Printable T>
std::string printed(const T& value) {
    if constexpr (IsBoard<T>)
        return gridText(value.position(), "0") + "Score: " + std::to_string(value.score()) + '\n';
    else
        return toText(value);
}

}

/// The numbers of a position or a view in right-aligned columns, with 0 for an empty cell, # for a wall and '\n' after
/// each row. `parsePosition` reads it back.
template <class Grid>
    requires(detail::IsPosition<Grid> || std::same_as<Grid, View>)
std::string toText(const Grid& grid) {
    return detail::gridText(grid, "0");
}

/// Prints what `toText` gives. A board prints as its position and a line with its score.
template <class Traits, detail::Printable T>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const T& value) {
    return out << detail::printed(value).c_str();
}

}

#ifdef LIB2048_HAS_FORMAT
/// The same text as `<<`, with the options of a string: `std::format("{:>5}", tile)`.
template <lib2048::detail::Printable T>
struct std::formatter<T, char> : std::formatter<std::string_view> {
    auto format(const T& value, auto& context) const {
        return std::formatter<std::string_view>::format(lib2048::detail::printed(value), context);
    }
};
#endif
