#pragma once

#include <lib2048/detail/core/access.hpp>
#include <lib2048/detail/core/cell_set.hpp>
#include <lib2048/detail/core/cursor.hpp>
#include <lib2048/rules.hpp>
#include <lib2048/shape.hpp>
#include <lib2048/tile.hpp>

#include <cstdint>

namespace lib2048::inline v2 {

/// The most tiles that one turn of a variant can bring.
inline constexpr int maxSpawnsPerTurn = 4;

/// A new tile and its cell.
class Spawn {
public:
    LIB2048_INLINE constexpr Spawn() = default;
    LIB2048_INLINE constexpr Spawn(Cell cell, Tile tile) : row_{cell.row}, column_{cell.column}, tile_{tile} {}

    LIB2048_INLINE constexpr Cell cell() const { return {row_, column_}; }
    constexpr Tile tile() const { return tile_; }

    LIB2048_INLINE constexpr bool operator==(const Spawn&) const = default;

private:
    int row_ = 0;
    int column_ = 0;
    Tile tile_;
};

/// A spawn that may come next, and how likely it is.
class PossibleSpawn : public Spawn {
public:
    LIB2048_INLINE constexpr PossibleSpawn(Spawn spawn, double probability) : Spawn{spawn}, probability_{probability} {}

    LIB2048_INLINE constexpr double probability() const { return probability_; }

private:
    double probability_;
};

namespace detail::inline LIB2048_ISA {

/// The range behind `spawns()`. It copies what it needs, so it may outlive the position.
template <class Shape>
class PossibleSpawns {
public:
    constexpr PossibleSpawns(const CellSet<Shape>& empty, int columns, Ratio chanceOfFour)
        : all_{empty, columns, chanceOfFour.numerator == chanceOfFour.denominator ? 2 : 1,
               chanceOfFour.numerator == 0 ? 1 : 2} {
        all_.exponent = all_.firstExponent;
        if (empty.empty()) return;
        const double share = 1 / (static_cast<double>(chanceOfFour.denominator) * empty.size());
        all_.probabilities[0] = share * (chanceOfFour.denominator - chanceOfFour.numerator);
        all_.probabilities[1] = share * chanceOfFour.numerator;
    }

    constexpr bool empty() const { return all_.cells.empty(); }
    constexpr int size() const { return all_.cells.size() * (all_.lastExponent - all_.firstExponent + 1); }
    constexpr auto begin() const { return Cursor<Remaining>{all_}; }
    constexpr auto end() const { return Cursor<Remaining>{{.exponent = all_.firstExponent}}; }

private:
    struct Remaining {
        CellSet<Shape> cells{};
        int columns = 0;
        int firstExponent = 0;
        int lastExponent = 0;
        int exponent = 0;
        double probabilities[2]{};

        constexpr PossibleSpawn front() const {
            const Cell cell = cellAt(cells.front(), Shape::isFixed ? Shape::maxColumns : columns);
            return {{cell, Access::tile(exponent)}, probabilities[exponent - 1]};
        }
        constexpr void popFront() {
            if (exponent++ < lastExponent) return;
            exponent = firstExponent;
            cells.popFront();
        }
        constexpr bool operator==(const Remaining& other) const {
            return cells == other.cells && exponent == other.exponent;
        }
    };

    Remaining all_;
};

}
}
