// The tiles and the rules of sliding, as a pure value for search code to copy.
#pragma once

#include <lib2048/detail/core/placement.hpp>
#include <lib2048/detail/kernel/select.hpp>
#include <lib2048/detail/kernel/whole_board.hpp>
#include <lib2048/direction.hpp>
#include <lib2048/motion.hpp>
#include <lib2048/result.hpp>
#include <lib2048/rules.hpp>
#include <lib2048/shape.hpp>
#include <lib2048/spawn.hpp>
#include <lib2048/storage.hpp>
#include <lib2048/symmetry.hpp>
#include <lib2048/tile.hpp>

#include <array>
#include <concepts>
#include <cstdint>
#include <optional> // Also declares std::hash.
#include <span>

namespace lib2048::inline v2 {

/// What a move did. True if anything changed.
class MoveResult {
public:
    constexpr MoveResult(bool moved, std::uint64_t points) : points_{points}, moved_{moved} {}

    constexpr explicit operator bool() const { return moved_; }
    constexpr bool moved() const { return moved_; }
    /// The sum of the tiles that merges made.
    constexpr std::uint64_t points() const { return points_; }

private:
    std::uint64_t points_;
    bool moved_;
};

/// What a move would do, and the position that it would leave, before the spawn.
template <class Position>
class SlideResult : public MoveResult {
public:
    // NOLINTNEXTLINE(modernize-pass-by-value): most positions are plain bytes, which that would copy twice.
    LIB2048_PER_ISA constexpr SlideResult(const Position& position, MoveResult result)
        : MoveResult{result}, position_{position} {}

    constexpr const Position& position() const& { return position_; }
    LIB2048_PER_ISA constexpr Position position() && { return position_; }

private:
    alignas(std::uint64_t) Position position_; // Not in the padding of the base, where it would straddle words.
};

/// The template behind `Position`, `RectPosition` and `DynamicPosition`.
template <class Shape, StoragePolicy Storage>
class BasicPosition : private Shape { // A base, since MSVC gives room even to an empty member.
    static constexpr bool isSolverWord = std::same_as<Shape, FixedShape<4, 4>> && std::same_as<Storage, PackedStorage>;

public:
    using ShapeType = Shape;
    using StorageType = Storage;

    // Making a position

    /// An empty position.
    LIB2048_PER_ISA constexpr BasicPosition()
        requires Shape::isFixed
        : Shape{} {}
    LIB2048_PER_ISA constexpr explicit BasicPosition(Shape shape) : Shape{shape} {}
    /// An empty position, if this type can have that size.
    LIB2048_PER_ISA static constexpr Result<BasicPosition> create(int rows, int columns);
    /// The tiles of another kind of position, if its size and every tile fit.
    template <class OtherShape, class OtherStorage>
    LIB2048_PER_ISA static constexpr Result<BasicPosition> from(const BasicPosition<OtherShape, OtherStorage>& other);

    // The word that 2048 solvers use: an exponent every four bits, the top-left cell lowest

    LIB2048_PER_ISA static constexpr BasicPosition fromBits(std::uint64_t bits)
        requires isSolverWord
    {
        BasicPosition position;
        detail::Access::units(position.cells_)[0] = bits;
        return position;
    }
    constexpr std::uint64_t bits() const
        requires isSolverWord
    {
        return detail::Access::units(cells_)[0];
    }

    // Size and tiles

    using Shape::columns;
    using Shape::rows;
    constexpr Shape shape() const { return *this; }
    /// The cell must be on the board.
    LIB2048_PER_ISA constexpr Tile at(Cell cell) const;
    /// The cell must be on the board, and the tile within the storage's limit.
    LIB2048_PER_ISA constexpr void set(Cell cell, Tile tile);
    LIB2048_PER_ISA constexpr int emptyCount() const { return emptyCells().size(); }
    LIB2048_PER_ISA constexpr Tile maxTile() const;
    LIB2048_PER_ISA constexpr bool operator==(const BasicPosition& other) const;

    // Moves and spawns

    /// The directions that would change something.
    LIB2048_PER_ISA constexpr DirectionSet legalMoves() const;
    LIB2048_PER_ISA constexpr bool isOver() const { return legalMoves().empty(); }
    /// The result of a move. This position stays as it is.
    [[nodiscard]] LIB2048_PER_ISA constexpr SlideResult<BasicPosition> slide(Direction direction) const;
    /// The same, and tells `onMotion` what becomes of each tile.
    template <MotionCallback OnMotion>
    LIB2048_PER_ISA constexpr SlideResult<BasicPosition> slide(Direction direction, OnMotion&& onMotion) const;
    /// All four moves, indexed by `int(direction)`. Faster than four calls of `slide`.
    [[nodiscard]] LIB2048_PER_ISA constexpr std::array<SlideResult<BasicPosition>, 4> slideAll() const;
    /// A range of every `PossibleSpawn`, row by row, the 2 before the 4. A tile whose chance is 0 is left out.
    [[nodiscard]] LIB2048_PER_ISA constexpr auto spawns(const Rules& rules = {}) const;

    // Symmetry

    /// The symmetries that keep this shape: eight if it is square, otherwise four.
    LIB2048_PER_ISA constexpr std::span<const Symmetry> symmetries() const;
    /// The image under one of `symmetries()`.
    [[nodiscard]] LIB2048_PER_ISA constexpr BasicPosition transformed(Symmetry symmetry) const;
    /// The image whose exponents, compared from the bottom-right cell back to the top-left, are least.
    /// It is the same for every storage and every release.
    [[nodiscard]] LIB2048_PER_ISA constexpr BasicPosition canonical() const;
    /// The first of `symmetries()` that gives `canonical()`.
    LIB2048_PER_ISA constexpr Symmetry canonicalSymmetry() const;

private:
    friend detail::Access;

    using Cells = detail::CellsOf<Shape, Storage>;

    LIB2048_PER_ISA constexpr BasicPosition(Shape shape, const Cells& cells) : Shape{shape}, cells_(cells) {}
    LIB2048_PER_ISA constexpr detail::CellSet<Shape> emptyCells() const;
    LIB2048_PER_ISA constexpr MoveResult slideInPlace(Direction direction);

    Cells cells_{};
};

/// N x N tiles.
template <int N, StoragePolicy Storage = ByteStorage>
using Position = BasicPosition<FixedShape<N, N>, Storage>;

/// Rows x Columns tiles.
template <int Rows, int Columns, StoragePolicy Storage = ByteStorage>
using RectPosition = BasicPosition<FixedShape<Rows, Columns>, Storage>;

/// Tiles on a board whose size is chosen at run time, with `create`.
template <StoragePolicy Storage = ByteStorage>
using DynamicPosition = BasicPosition<DynamicShape, Storage>;

template <class Shape, StoragePolicy Storage>
LIB2048_PER_ISA constexpr auto BasicPosition<Shape, Storage>::create(int rows, int columns) -> Result<BasicPosition> {
    const Result<Shape> shape = Shape::create(rows, columns);
    if (!shape) return shape.error();
    return BasicPosition{*shape};
}

template <class Shape, StoragePolicy Storage>
template <class OtherShape, class OtherStorage>
LIB2048_PER_ISA constexpr auto BasicPosition<Shape, Storage>::from(const BasicPosition<OtherShape, OtherStorage>& other)
    -> Result<BasicPosition> {
    Result<BasicPosition> copy = create(other.rows(), other.columns());
    if (!copy) return copy;
    if (const Result<void> fits = detail::checkFits<Storage>(other.maxTile()); !fits) return fits.error();
    for (int row = 0; row < other.rows(); ++row)
        for (int column = 0; column < other.columns(); ++column) copy->set({row, column}, other.at({row, column}));
    return copy;
}

template <class Shape, StoragePolicy Storage>
LIB2048_PER_ISA constexpr Tile BasicPosition<Shape, Storage>::at(Cell cell) const {
    return Tile::fromExponent(detail::getExponent(cells_, detail::indexOf(shape(), cell)));
}

template <class Shape, StoragePolicy Storage>
LIB2048_PER_ISA constexpr void BasicPosition<Shape, Storage>::set(Cell cell, Tile tile) {
    LIB2048_ASSERT(tile.exponent() <= Storage::maxExponent, "the tile is too large for the storage");
    detail::setExponent(cells_, detail::indexOf(shape(), cell), tile.exponent());
}

template <class Shape, StoragePolicy Storage>
LIB2048_PER_ISA constexpr Tile BasicPosition<Shape, Storage>::maxTile() const {
    return Tile::fromExponent(
        detail::withKernel<Shape, Storage>([&](auto kernel) { return kernel.largestExponent(cells_, shape()); }));
}

template <class Shape, StoragePolicy Storage>
LIB2048_PER_ISA constexpr bool BasicPosition<Shape, Storage>::operator==(const BasicPosition& other) const {
    return rows() == other.rows() && columns() == other.columns() &&
           detail::WholeBoard<Shape, Storage>::equal(cells_, other.cells_, shape());
}

template <class Shape, StoragePolicy Storage>
LIB2048_PER_ISA constexpr DirectionSet BasicPosition<Shape, Storage>::legalMoves() const {
    return detail::withKernel<Shape, Storage>([&](auto kernel) { return kernel.legalMoves(cells_, shape()); });
}

template <class Shape, StoragePolicy Storage>
LIB2048_PER_ISA constexpr auto BasicPosition<Shape, Storage>::slide(Direction direction) const
    -> SlideResult<BasicPosition> {
    BasicPosition after = *this;
    const MoveResult result = after.slideInPlace(direction);
    return {after, result};
}

template <class Shape, StoragePolicy Storage>
template <MotionCallback OnMotion>
LIB2048_PER_ISA constexpr auto BasicPosition<Shape, Storage>::slide(Direction direction, OnMotion&& onMotion) const
    -> SlideResult<BasicPosition> {
    LIB2048_ASSERT(detail::isDirection(direction), "a direction is 0 to 3");
    BasicPosition after = *this;
    const auto report = detail::reportMotions(onMotion, columns());
    const auto outcome = detail::ScalarKernel<Shape, Storage>::slide(after.cells_, shape(), direction, report);
    return {after, {outcome.moved, outcome.points}};
}

template <class Shape, StoragePolicy Storage>
LIB2048_PER_ISA constexpr auto BasicPosition<Shape, Storage>::slideAll() const
    -> std::array<SlideResult<BasicPosition>, 4> {
    const auto make = [&](const Cells& cells, const auto& outcome) {
        return SlideResult{BasicPosition{shape(), cells}, MoveResult{outcome.moved, outcome.points}};
    };
    return detail::withKernel<Shape, Storage>([&](auto kernel) { return kernel.slideAll(cells_, shape(), make); });
}

template <class Shape, StoragePolicy Storage>
LIB2048_PER_ISA constexpr auto BasicPosition<Shape, Storage>::spawns(const Rules& rules) const {
    return detail::PossibleSpawns<Shape>{emptyCells(), columns(), rules.chanceOfFour()};
}

template <class Shape, StoragePolicy Storage>
LIB2048_PER_ISA constexpr std::span<const Symmetry> BasicPosition<Shape, Storage>::symmetries() const {
    return {detail::allSymmetries.data(), detail::toSize(detail::symmetryCount(shape()))};
}

template <class Shape, StoragePolicy Storage>
LIB2048_PER_ISA constexpr auto BasicPosition<Shape, Storage>::transformed(Symmetry symmetry) const -> BasicPosition {
    BasicPosition image{shape()};
    detail::WholeBoard<Shape, Storage>::transform(cells_, image.cells_, shape(), symmetry);
    return image;
}

template <class Shape, StoragePolicy Storage>
LIB2048_PER_ISA constexpr auto BasicPosition<Shape, Storage>::canonical() const -> BasicPosition {
    return BasicPosition{shape(), detail::WholeBoard<Shape, Storage>::canonical(cells_, shape())};
}

template <class Shape, StoragePolicy Storage>
LIB2048_PER_ISA constexpr Symmetry BasicPosition<Shape, Storage>::canonicalSymmetry() const {
    return detail::WholeBoard<Shape, Storage>::canonicalSymmetry(cells_, shape());
}

template <class Shape, StoragePolicy Storage>
LIB2048_PER_ISA constexpr detail::CellSet<Shape> BasicPosition<Shape, Storage>::emptyCells() const {
    return detail::withKernel<Shape, Storage>([&](auto kernel) { return kernel.emptyCells(cells_, shape()); });
}

template <class Shape, StoragePolicy Storage>
LIB2048_PER_ISA constexpr MoveResult BasicPosition<Shape, Storage>::slideInPlace(Direction direction) {
    LIB2048_ASSERT(detail::isDirection(direction), "a direction is 0 to 3");
    const auto outcome =
        detail::withKernel<Shape, Storage>([&](auto kernel) { return kernel.slide(cells_, shape(), direction); });
    return {outcome.moved, outcome.points};
}

}

/// Its values may change between releases: store `canonical()` positions, not their hashes.
template <class Shape, class Storage>
struct std::hash<lib2048::BasicPosition<Shape, Storage>> {
    LIB2048_PER_ISA std::size_t operator()(const lib2048::BasicPosition<Shape, Storage>& position) const {
        using namespace lib2048::detail;
        return static_cast<std::size_t>(WholeBoard<Shape, Storage>::hash(Access::cells(position), position.shape()));
    }
};
