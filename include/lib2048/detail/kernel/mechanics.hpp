// All that a position or a board asks of its layout. This is the answer of a plain shape, which hands the work to the
// fastest kernel for it. A `GameVariant` gives its own, in variant/variant_mechanics.hpp.
#pragma once

#include <lib2048/detail/kernel/row_table.hpp>
#include <lib2048/detail/kernel/scalar.hpp>
#include <lib2048/spawn.hpp>

#ifdef LIB2048_SIMD
#include <lib2048/detail/kernel/vector.hpp>
#endif

#include <span>
#include <type_traits>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

#ifndef LIB2048_SIMD
template <class Shape, class Storage>
using GeneralKernel = ScalarKernel<Shape, Storage>;
#endif

template <class Shape, class Storage>
inline constexpr bool usesRowTable = std::is_same_v<Shape, FixedShape<4, 4>> &&
                                     std::is_same_v<Storage, PackedStorage> && hasOperatingSystem && sizeof(void*) == 8;

/// The fastest kernel, which cannot run in a constant expression.
template <class Shape, class Storage>
using FastKernel = std::conditional_t<usesRowTable<Shape, Storage>, RowTableKernel<GeneralKernel<Shape, Storage>>,
                                      GeneralKernel<Shape, Storage>>;

template <class Shape, class Storage>
struct Mechanics {
    using Cells = CellsOf<Shape, Storage>;
    using Scalar = ScalarKernel<Shape, Storage>;
    using Fast = FastKernel<Shape, Storage>;

    static constexpr Shape shapeOf(Shape shape) { return shape; }
    static constexpr bool isWall(Shape, int) { return false; }
    static constexpr std::span<const Symmetry> symmetries(Shape shape) {
        return {allSymmetries.data(), toSize(symmetryCount(shape))};
    }

    static constexpr Tile tileOfRank(Shape, int rank) { return Access::tile(rank); }

    static constexpr Result<Tile> tileOf(Shape, std::uint64_t value) {
        const Result<Tile> tile = Tile::fromValue(value);
        if (!tile || tile->rank() <= Storage::maxExponent) return tile;
        return Error{ErrorCode::invalidTile, value, " is too large: this board's tiles end at ",
                     twoToThe(Storage::maxExponent)};
    }

    /// The rank that a tile of any series has here, or -1.
    static constexpr int rankOf(Shape shape, Tile tile) {
        if (Access::isClassic(tile)) return tile.rank() <= Storage::maxExponent ? tile.rank() : -1;
        const Result<Tile> own = tileOf(shape, tile.value());
        return own ? own->rank() : -1;
    }

    static constexpr Outcome slide(Cells& cells, Shape shape, Direction direction) {
        LIB2048_ASSERT(isDirection(direction), "a direction is 0 to 3");
        if (LIB2048_IS_CONSTANT_EVALUATED()) return Scalar::slide(cells, shape, direction);
        return Fast::slide(cells, shape, direction);
    }

    template <class OnMotion>
    static constexpr Outcome slide(Cells& cells, Shape shape, Direction direction, OnMotion& onMotion) {
        LIB2048_ASSERT(isDirection(direction), "a direction is 0 to 3");
        const auto report = reportMotions(onMotion, shape.columns(), [](int rank) { return Access::tile(rank); });
        return Scalar::slide(cells, shape, direction, report);
    }

    /// The array of `Make{}(layout, cells, outcome)` by direction. It is inlined, so that unused results cost nothing.
    template <class Make>
    LIB2048_INLINE static constexpr auto slideAll(const Cells& cells, Shape shape) {
        const auto make = [&](const Cells& after, Outcome outcome) { return Make{}(shape, after, outcome); };
        if (LIB2048_IS_CONSTANT_EVALUATED()) return Scalar::slideAll(cells, shape, make);
        return Fast::slideAll(cells, shape, make);
    }

    static constexpr DirectionSet legalMoves(const Cells& cells, Shape shape) {
        if (LIB2048_IS_CONSTANT_EVALUATED()) return Scalar::legalMoves(cells, shape);
        return Fast::legalMoves(cells, shape);
    }

    /// The cells where a tile could appear.
    static constexpr CellSet<Shape> vacantCells(const Cells& cells, Shape shape) {
        if (LIB2048_IS_CONSTANT_EVALUATED()) return Scalar::emptyCells(cells, shape);
        return Fast::emptyCells(cells, shape);
    }

    static constexpr int largestRank(const Cells& cells, Shape shape) {
        if (LIB2048_IS_CONSTANT_EVALUATED()) return Scalar::largestExponent(cells, shape);
        return Fast::largestExponent(cells, shape);
    }

    static constexpr auto spawns(const Cells& cells, Shape shape, const Rules& rules = {}) {
        return PossibleSpawns<Shape>{vacantCells(cells, shape), shape.columns(), rules.chanceOfFour()};
    }

    /// There must be a vacant cell.
    static constexpr Placed spawn(Cells& cells, Shape shape, const Rules& rules, std::uint32_t drawn) {
        const Draw draw{drawn, Access::fourThreshold(rules)};
        if (LIB2048_IS_CONSTANT_EVALUATED()) return Scalar::spawn(cells, shape, draw);
        return Fast::spawn(cells, shape, draw);
    }

    static constexpr int openingTiles(Shape shape, const Rules& rules) {
        return rules.openingTiles() < cellCount(shape) ? rules.openingTiles() : cellCount(shape);
    }

    /// Whether every opening of that many tiles has a move.
    static constexpr bool isSureToMove(Shape shape, int tiles) { return tiles < cellCount(shape); }

    /// At most one classic opening in eight has no move, so only a broken generator gets here.
    static constexpr void setSpareOpening(Cells&, Shape) {}
};

}
