// A board as plain data, which tests pass between the library and the reference implementation.
#pragma once

#include <lib2048/tile.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <ostream>

namespace test {

struct Grid {
    int rows = 0;
    int columns = 0;
    std::array<std::uint8_t, 256> exponents{};

    std::uint8_t& at(int index) { return exponents[static_cast<std::size_t>(index)]; }
    int at(int index) const { return exponents[static_cast<std::size_t>(index)]; }
    int size() const { return rows * columns; }

    bool operator==(const Grid&) const = default;
};

inline std::ostream& operator<<(std::ostream& out, const Grid& grid) {
    for (int index = 0; index < grid.size(); ++index)
        out << (index % grid.columns == 0 ? " / " : " ") << (grid.at(index) == 0 ? 0 : 1ULL << grid.at(index));
    return out;
}

template <class Position>
Grid gridOf(const Position& position) {
    Grid grid{position.rows(), position.columns()};
    for (int index = 0; index < grid.size(); ++index)
        grid.at(index) =
            static_cast<std::uint8_t>(position.at({index / grid.columns, index % grid.columns}).exponent());
    return grid;
}

template <class Position>
Position positionOf(const Grid& grid) {
    Position position = Position::create(grid.rows, grid.columns).value();
    for (int index = 0; index < grid.size(); ++index)
        position.set({index / grid.columns, index % grid.columns}, lib2048::Tile::fromExponent(grid.at(index)));
    return position;
}

}
