// The tiles and the rules of sliding, as a pure value for search code to copy.
#pragma once

#include <lib2048/detail/core/any_layout.hpp>
#include <lib2048/detail/core/placement.hpp>
#include <lib2048/direction.hpp>
#include <lib2048/motion.hpp>
#include <lib2048/move_result.hpp>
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

/// The template behind every position. `Layout` is a `FixedShape` or `DynamicShape` for the classic game, or else a
/// `GameVariant`, whose ownership the position shares.
template <class Layout, StoragePolicy Storage>
class BasicPosition : private Layout { // A base, since MSVC gives room even to an empty member.
public:
    static constexpr bool isVariant = detail::IsVariant<Layout>;

    using LayoutType = Layout;
    using ShapeType = std::conditional_t<isVariant, DynamicShape, Layout>;
    using StorageType = Storage;

    // Making a position

    /// An empty position.
    LIB2048_INLINE constexpr BasicPosition()
        requires(detail::IsFixed<Layout>)
    = default;
    constexpr explicit BasicPosition(const Layout& layout);
    /// An empty classic position, if this type can have that size.
    static constexpr Result<BasicPosition> create(int rows, int columns)
        requires(!detail::IsVariant<Layout>);
    /// The tiles of another kind of position, if its size, its walls and the number on every tile fit.
    template <class OtherLayout, class OtherStorage>
    static constexpr Result<BasicPosition> from(const BasicPosition<OtherLayout, OtherStorage>& other)
        requires(!detail::IsVariant<Layout>);
    template <class OtherLayout, class OtherStorage>
    static constexpr Result<BasicPosition> from(const BasicPosition<OtherLayout, OtherStorage>& other,
                                                const Layout& layout);

    // The word that 2048 solvers use: an exponent every four bits, the top-left cell lowest

    static constexpr BasicPosition fromBits(std::uint64_t bits)
        requires(detail::IsSolverWord<Layout, Storage>);
    constexpr std::uint64_t bits() const
        requires(detail::IsSolverWord<Layout, Storage>)
    {
        return detail::Access::units(cells_)[0];
    }

    // Size and tiles. A cell must be on the board.

    using Layout::columns;
    using Layout::rows;
    constexpr ShapeType shape() const;
    constexpr const Layout& layout() const { return *this; }
    constexpr const Layout& variant() const
        requires(detail::IsVariant<Layout>)
    {
        return *this;
    }
    constexpr bool isWall(Cell cell) const;
    /// A wall gives the empty tile.
    constexpr Tile at(Cell cell) const;
    /// A tile that `tileOf` would refuse, or one on a wall, stops the program in every build.
    constexpr void set(Cell cell, Tile tile);
    /// The tile that shows `value`, if this position can hold one; 0 gives the empty tile.
    constexpr Result<Tile> tileOf(std::uint64_t value) const;
    /// Walls do not count.
    constexpr int emptyCount() const;
    constexpr Tile maxTile() const;
    constexpr bool operator==(const BasicPosition& other) const;

    // Moves and spawns

    /// The directions that would change something.
    constexpr DirectionSet legalMoves() const;
    constexpr bool isOver() const;
    /// The result of a move. This position stays as it is.
    [[nodiscard]] constexpr SlideResult<BasicPosition> slide(Direction direction) const;
    /// The same, and tells `onMotion` what becomes of each tile.
    template <MotionCallback OnMotion>
    constexpr SlideResult<BasicPosition> slide(Direction direction, OnMotion&& onMotion) const;
    /// All four moves, indexed by `int(direction)`. Faster than four calls of `slide`.
    [[nodiscard]] constexpr std::array<SlideResult<BasicPosition>, 4> slideAll() const;
    /// A range of every way for one tile to appear, as a `PossibleSpawn`: row by row, the smaller tile first.
    [[nodiscard]] constexpr auto spawns() const;
    /// The same under other odds, or under a board's `rules()`.
    [[nodiscard]] constexpr auto spawns(const std::conditional_t<isVariant, Layout, Rules>& rules) const;

    // Symmetry

    /// Those that keep the shape, and the walls in place: eight for an open square. A variant's last as long as it.
    constexpr std::span<const Symmetry> symmetries() const;
    /// The image under one of `symmetries()`.
    [[nodiscard]] constexpr BasicPosition transformed(Symmetry symmetry) const;
    /// The image whose tiles, compared from the bottom-right cell back to the top-left, are least.
    /// It is the same for every storage and every release.
    [[nodiscard]] constexpr BasicPosition canonical() const;
    /// The first of `symmetries()` that gives `canonical()`.
    constexpr Symmetry canonicalSymmetry() const;

private:
    friend detail::Access;

    using Cells = detail::CellsOf<ShapeType, Storage>;
    using Mechanics = detail::Mechanics<Layout, Storage>;
    using Whole = detail::WholeBoard<ShapeType, Storage>;

    LIB2048_INLINE constexpr BasicPosition(const Layout& layout, const Cells& cells) : Layout{layout}, cells_(cells) {}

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

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr BasicPosition<Layout, Storage>::BasicPosition(const Layout& layout) : Layout{layout} {}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr auto BasicPosition<Layout, Storage>::create(int rows, int columns) -> Result<BasicPosition>
    requires(!detail::IsVariant<Layout>)
{
    const Result<Layout> shape = Layout::create(rows, columns);
    if (!shape) return shape.error();
    return BasicPosition{*shape};
}

template <class Layout, StoragePolicy Storage>
template <class OtherLayout, class OtherStorage>
LIB2048_INLINE constexpr auto
BasicPosition<Layout, Storage>::from(const BasicPosition<OtherLayout, OtherStorage>& other) -> Result<BasicPosition>
    requires(!detail::IsVariant<Layout>)
{
    const Result<BasicPosition> empty = create(other.rows(), other.columns());
    return empty ? detail::withTilesOf(*empty, other) : empty;
}

template <class Layout, StoragePolicy Storage>
template <class OtherLayout, class OtherStorage>
LIB2048_INLINE constexpr auto
BasicPosition<Layout, Storage>::from(const BasicPosition<OtherLayout, OtherStorage>& other, const Layout& layout)
    -> Result<BasicPosition> {
    return detail::withTilesOf(BasicPosition{layout}, other);
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr auto BasicPosition<Layout, Storage>::fromBits(std::uint64_t bits) -> BasicPosition
    requires(detail::IsSolverWord<Layout, Storage>)
{
    BasicPosition position;
    detail::Access::units(position.cells_)[0] = bits;
    return position;
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr auto BasicPosition<Layout, Storage>::shape() const -> ShapeType {
    return Mechanics::shapeOf(layout());
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr bool BasicPosition<Layout, Storage>::isWall(Cell cell) const {
    return Mechanics::isWall(layout(), detail::indexOf(*this, cell));
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr Tile BasicPosition<Layout, Storage>::at(Cell cell) const {
    return Mechanics::tileOfRank(layout(), detail::getExponent(cells_, detail::indexOf(*this, cell)));
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr void BasicPosition<Layout, Storage>::set(Cell cell, Tile tile) {
    const int rank = Mechanics::rankOf(layout(), tile);
    LIB2048_REQUIRE(detail::isOnBoard(*this, cell), "the cell is off the board");
    LIB2048_REQUIRE(rank >= 0, "the position cannot hold that tile");
    LIB2048_REQUIRE(rank == 0 || !isWall(cell), "a wall holds no tile");
    detail::setExponent(cells_, detail::indexOf(*this, cell), rank);
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr Result<Tile> BasicPosition<Layout, Storage>::tileOf(std::uint64_t value) const {
    return Mechanics::tileOf(layout(), value);
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr int BasicPosition<Layout, Storage>::emptyCount() const {
    return Mechanics::vacantCells(cells_, layout()).size();
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr Tile BasicPosition<Layout, Storage>::maxTile() const {
    return Mechanics::tileOfRank(layout(), Mechanics::largestRank(cells_, layout()));
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr bool BasicPosition<Layout, Storage>::operator==(const BasicPosition& other) const {
    return layout() == other.layout() && Whole::equal(cells_, other.cells_, shape());
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr DirectionSet BasicPosition<Layout, Storage>::legalMoves() const {
    return Mechanics::legalMoves(cells_, layout());
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr bool BasicPosition<Layout, Storage>::isOver() const {
    return legalMoves().empty();
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr auto BasicPosition<Layout, Storage>::slide(Direction direction) const
    -> SlideResult<BasicPosition> {
    return detail::slid(*this, direction);
}

template <class Layout, StoragePolicy Storage>
template <MotionCallback OnMotion>
LIB2048_INLINE constexpr auto BasicPosition<Layout, Storage>::slide(Direction direction, OnMotion&& onMotion) const
    -> SlideResult<BasicPosition> {
    return detail::slid(*this, direction, onMotion);
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr auto BasicPosition<Layout, Storage>::slideAll() const
    -> std::array<SlideResult<BasicPosition>, 4> {
    return Mechanics::template slideAll<detail::MakeSlideResult<BasicPosition>>(cells_, layout());
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr auto BasicPosition<Layout, Storage>::spawns() const {
    return Mechanics::spawns(cells_, layout());
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr auto
BasicPosition<Layout, Storage>::spawns(const std::conditional_t<isVariant, Layout, Rules>& rules) const {
    return Mechanics::spawns(cells_, layout(), rules);
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr std::span<const Symmetry> BasicPosition<Layout, Storage>::symmetries() const {
    return Mechanics::symmetries(layout());
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr auto BasicPosition<Layout, Storage>::transformed(Symmetry symmetry) const -> BasicPosition {
    if constexpr (isVariant) LIB2048_REQUIRE(Mechanics::keepsWalls(layout(), symmetry), "the symmetry moves a wall");
    BasicPosition image{layout()};
    Whole::transform(cells_, image.cells_, shape(), symmetry);
    return image;
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr auto BasicPosition<Layout, Storage>::canonical() const -> BasicPosition {
    return {layout(), Whole::canonical(cells_, shape(), symmetries())};
}

template <class Layout, StoragePolicy Storage>
LIB2048_INLINE constexpr Symmetry BasicPosition<Layout, Storage>::canonicalSymmetry() const {
    return Whole::canonicalSymmetry(cells_, shape(), symmetries());
}

}

/// Its values may change between releases: store `canonical()` positions, not their hashes.
template <class Layout, class Storage>
struct std::hash<lib2048::BasicPosition<Layout, Storage>> {
    LIB2048_INLINE std::size_t operator()(const lib2048::BasicPosition<Layout, Storage>& position) const {
        return static_cast<std::size_t>(lib2048::detail::hashOf(position));
    }
};
