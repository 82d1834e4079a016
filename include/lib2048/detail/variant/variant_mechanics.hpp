// What a `GameVariant` answers to a position or a board. See kernel/mechanics.hpp for the questions.
#pragma once

#include <lib2048/detail/variant/variant_data.hpp>
#include <lib2048/position.hpp>

#ifdef LIB2048_SIMD
#include <lib2048/detail/variant/small_variant.hpp>
#endif

#include <algorithm>
#include <vector>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

template <IsVariant Variant>
struct Mechanics<Variant, ByteStorage> {
    using Cells = VariantData::Cells;
    using Classic = Mechanics<DynamicShape, ByteStorage>;

    static DynamicShape shapeOf(const Variant& variant) { return data(variant).shape; }
    static bool isWall(const Variant& variant, int index) { return data(variant).walls.contains(index); }
    static std::span<const Symmetry> symmetries(const Variant& variant) { return data(variant).symmetries; }
    static bool keepsWalls(const Variant& variant, Symmetry symmetry) {
        return std::count(symmetries(variant).begin(), symmetries(variant).end(), symmetry) != 0;
    }

    static Tile tileOfRank(const Variant& variant, int rank) { return Access::tile(rank, data(variant).valueOf(rank)); }
    static Result<Tile> tileOf(const Variant& variant, std::uint64_t value) { return variant.tileOf(value); }

    static int rankOf(const Variant& variant, Tile tile) {
        if (data(variant).valueOf(tile.rank()) == tile.value()) return tile.rank();
        const Result<Tile> own = variant.tileOf(tile.value());
        return own ? own->rank() : -1;
    }

    static Outcome slide(Cells& cells, const Variant& variant, Direction direction) {
        LIB2048_ASSERT(isDirection(direction), "a direction is 0 to 3");
        if (data(variant).slidesClassically) return Classic::slide(cells, shapeOf(variant), direction);
#ifdef LIB2048_SIMD
        if (data(variant).fitsVector)
            return base::SmallVariantKernel::slide(Access::units(cells), data(variant), direction);
#endif
        return slideStretches(cells, data(variant), direction, NoReport{});
    }

    template <class OnMotion>
    static Outcome slide(Cells& cells, const Variant& variant, Direction direction, OnMotion& onMotion) {
        const auto tileOf = [&](int rank) { return tileOfRank(variant, rank); };
        return slideStretches(cells, data(variant), direction, reportMotions(onMotion, variant.columns(), tileOf));
    }

    template <class Make>
    static auto slideAll(const Cells& cells, const Variant& variant) {
        return slideEachWay<Mechanics>(
            cells, variant, [&](const Cells& after, Outcome outcome) { return Make{}(variant, after, outcome); });
    }

    static DirectionSet legalMoves(const Cells& cells, const Variant& variant) {
        if (data(variant).slidesClassically) return Classic::legalMoves(cells, shapeOf(variant));
#ifdef LIB2048_SIMD
        if (data(variant).fitsVector) return base::SmallVariantKernel::legalMoves(Access::units(cells), data(variant));
#endif
        const auto canSlide = [&](Line line) { return canSlideLine(cells, line, data(variant)); };
        unsigned legal = 0;
        for (unsigned direction = 0; direction < directions.size(); ++direction) {
            const std::vector<Line>& stretches = data(variant).stretches[direction];
            if (std::any_of(stretches.begin(), stretches.end(), canSlide)) legal |= 1U << direction;
        }
        return DirectionSet::fromBits(legal);
    }

    static CellSet<DynamicShape> vacantCells(const Cells& cells, const Variant& variant) {
        CellSet<DynamicShape> vacant = Classic::vacantCells(cells, shapeOf(variant));
        for (int word = 0; word < CellSet<DynamicShape>::wordCount; ++word)
            vacant.words[word] &= ~data(variant).walls.words[word];
        return vacant;
    }

    static int largestRank(const Cells& cells, const Variant& variant) {
        return Classic::largestRank(cells, shapeOf(variant));
    }

    template <class... ItsRules>
    static std::vector<PossibleSpawn> spawns(const Cells& cells, const Variant& variant, const ItsRules&...) {
        const SpawnTable& table = data(variant).spawnTable;
        CellSet<DynamicShape> vacant = vacantCells(cells, variant);
        std::vector<PossibleSpawn> all;
        for (const int count = vacant.size(); !vacant.empty(); vacant.popFront())
            for (const SpawnTable::Entry entry : table.entries())
                all.emplace_back(Spawn{cellAt(vacant.front(), variant.columns()), tileOfRank(variant, entry.rank)},
                                 table.probability(entry) / count);
        return all;
    }

    static Placed spawn(Cells& cells, const Variant& variant, const Variant&, std::uint32_t drawn) {
        if (const auto& rules = data(variant).classicRules)
            return Classic::spawn(cells, shapeOf(variant), *rules, drawn);
#ifdef LIB2048_SIMD
        if (data(variant).fitsVector)
            return base::SmallVariantKernel::spawn(Access::units(cells), data(variant), drawn);
#endif
        const Placed placed = data(variant).spawnTable.choose(vacantCells(cells, variant), drawn);
        setExponent(cells, placed.index, placed.exponent);
        return placed;
    }

    static int openingTiles(const Variant& variant, const Variant&) { return data(variant).openingTiles; }

    static bool isSureToMove(const Variant&, int) { return false; }

    static void setSpareOpening(Cells& cells, const Variant& variant) {
        if (!data(variant).classicRules) cells = data(variant).spareOpening.value_or(cells);
    }

private:
    static const VariantData& data(const Variant& variant) { return Access::data(variant); }

    template <class Report>
    static Outcome slideStretches(Cells& cells, const VariantData& variant, Direction direction, Report report) {
        LIB2048_REQUIRE(isDirection(direction), "a direction is 0 to 3");
        Cells after{};
        Outcome outcome{};
        for (const Line line : variant.stretches[static_cast<std::size_t>(direction)])
            slideLine(cells, after, line, variant, outcome, report);
        cells = after;
        return outcome;
    }
};

}
