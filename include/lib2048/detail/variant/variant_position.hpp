// Part of variant.hpp.
#pragma once

#include <lib2048/detail/variant/game_variant.hpp>
#include <lib2048/position.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace lib2048::inline v2 {

/// The tiles of a game under a `GameVariant`, with the verbs of `Position`. It shares ownership of its variant.
class VariantPosition {
public:
    /// An empty position.
    explicit VariantPosition(const GameVariant& variant) : variant_{variant}, ranks_{data().shape} {}

    const GameVariant& variant() const { return variant_; }
    int rows() const { return ranks_.rows(); }
    int columns() const { return ranks_.columns(); }

    /// The cell must be on the board. A wall gives the empty tile.
    Tile at(Cell cell) const { return ranks_.at(cell); }
    /// The cell must be on the board, and the tile of this variant. A wall takes only the empty tile.
    void set(Cell cell, Tile tile);

    /// Walls do not count.
    int emptyCount() const { return detail::vacantCells(*this).size(); }
    Tile maxTile() const { return ranks_.maxTile(); }
    /// The directions that would change something.
    DirectionSet legalMoves() const;
    bool isOver() const { return legalMoves().empty(); }

    /// The result of a move. This position stays as it is.
    [[nodiscard]] SlideResult<VariantPosition> slide(Direction direction) const;
    /// The same, and tells `onMotion` what becomes of each tile.
    template <MotionCallback OnMotion>
    SlideResult<VariantPosition> slide(Direction direction, OnMotion&& onMotion) const;
    /// All four moves, indexed by `int(direction)`.
    [[nodiscard]] std::array<SlideResult<VariantPosition>, 4> slideAll() const;
    /// Every way for one tile to appear, row by row, the smaller tile first.
    [[nodiscard]] std::vector<PossibleSpawn> spawns() const;

    /// The symmetries that keep the walls in place. The span lives as long as the variant.
    std::span<const Symmetry> symmetries() const { return data().symmetries; }
    /// The image under one of `symmetries()`.
    [[nodiscard]] VariantPosition transformed(Symmetry symmetry) const;
    /// The image whose ranks, compared from the bottom-right cell back to the top-left, are least.
    [[nodiscard]] VariantPosition canonical() const { return transformed(canonicalSymmetry()); }
    /// The first of `symmetries()` that gives `canonical()`.
    Symmetry canonicalSymmetry() const;

    bool operator==(const VariantPosition& other) const { return ranks_ == other.ranks_ && variant_ == other.variant_; }

private:
    friend detail::Access;
    friend detail::VariantAccess;

    const detail::VariantData& data() const { return detail::VariantAccess::data(variant_); }

    MoveResult slideInPlace(Direction direction);
    template <class Report>
    MoveResult slideStretches(Direction direction, Report report);

    GameVariant variant_;
    DynamicPosition<> ranks_;
};

inline void VariantPosition::set(Cell cell, Tile tile) {
    LIB2048_ASSERT(tile.empty() || !variant_.isWall(cell), "a wall holds no tile");
    LIB2048_ASSERT(detail::toSize(tile.exponent()) <= data().options.tiles.values().size(),
                   "the tile is not of this variant");
    ranks_.set(cell, tile);
}

inline DirectionSet VariantPosition::legalMoves() const {
    if (data().slidesClassically) return ranks_.legalMoves();
    unsigned legal = 0;
    for (unsigned direction = 0; direction < directions.size(); ++direction) {
        const std::vector<detail::Line>& stretches = data().stretches[direction];
        const auto canSlide = [&](detail::Line line) {
            return detail::canSlideLine(detail::Access::cells(ranks_), line, data());
        };
        if (std::any_of(stretches.begin(), stretches.end(), canSlide)) legal |= 1U << direction;
    }
    return DirectionSet::fromBits(legal);
}

template <class Report>
MoveResult VariantPosition::slideStretches(Direction direction, Report report) {
    LIB2048_ASSERT(detail::isDirection(direction), "a direction is 0 to 3");
    auto& cells = detail::Access::cells(ranks_);
    std::remove_reference_t<decltype(cells)> after{};
    detail::Outcome outcome{};
    for (const detail::Line line : data().stretches[static_cast<std::size_t>(direction)])
        detail::slideLine(cells, after, line, data(), outcome, report);
    cells = after;
    return {outcome.moved, outcome.points};
}

inline MoveResult VariantPosition::slideInPlace(Direction direction) {
    if (data().slidesClassically) return detail::Access::slideInPlace(ranks_, direction);
    return slideStretches(direction, detail::NoReport{});
}

inline SlideResult<VariantPosition> VariantPosition::slide(Direction direction) const {
    VariantPosition after = *this;
    const MoveResult result = after.slideInPlace(direction);
    return {after, result};
}

template <MotionCallback OnMotion>
SlideResult<VariantPosition> VariantPosition::slide(Direction direction, OnMotion&& onMotion) const {
    VariantPosition after = *this;
    const MoveResult result = after.slideStretches(direction, detail::reportMotions(onMotion, columns()));
    return {after, result};
}

inline std::array<SlideResult<VariantPosition>, 4> VariantPosition::slideAll() const {
    return {slide(Direction::up), slide(Direction::right), slide(Direction::down), slide(Direction::left)};
}

inline std::vector<PossibleSpawn> VariantPosition::spawns() const {
    const detail::SpawnTable& table = data().spawnTable;
    auto vacant = detail::vacantCells(*this);
    const int count = vacant.size();
    std::vector<PossibleSpawn> all;
    for (; !vacant.empty(); vacant.popFront())
        for (const detail::SpawnTable::Entry entry : table.entries())
            all.emplace_back(Spawn{detail::cellAt(vacant.front(), columns()), entry.tile},
                             table.probability(entry) / count);
    return all;
}

inline VariantPosition VariantPosition::transformed(Symmetry symmetry) const {
    LIB2048_ASSERT(std::count(symmetries().begin(), symmetries().end(), symmetry) == 1, "the symmetry moves a wall");
    VariantPosition image = *this;
    image.ranks_ = ranks_.transformed(symmetry);
    return image;
}

inline Symmetry VariantPosition::canonicalSymmetry() const {
    const auto isLess = [&](Symmetry a, Symmetry b) {
        const DynamicPosition<> first = ranks_.transformed(a);
        const DynamicPosition<> second = ranks_.transformed(b);
        int index = detail::cellCount(ranks_) - 1;
        const auto cell = [&] { return detail::cellAt(index, columns()); };
        while (index > 0 && first.at(cell()) == second.at(cell())) --index;
        return first.at(cell()) < second.at(cell());
    };
    return *std::min_element(symmetries().begin(), symmetries().end(), isLess);
}

}

/// Its values may change between releases.
template <>
struct std::hash<lib2048::VariantPosition> {
    std::size_t operator()(const lib2048::VariantPosition& position) const {
        using namespace lib2048;
        return std::hash<DynamicPosition<>>{}(detail::ranksOf(position)) ^
               static_cast<std::size_t>(detail::VariantAccess::data(position.variant()).hash);
    }
};
