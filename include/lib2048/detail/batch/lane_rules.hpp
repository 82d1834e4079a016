// The rules as plain data for the lockstep kernel, whether they came as `Rules` or as a variant.
#pragma once

#include <lib2048/detail/batch/group.hpp>
#include <lib2048/detail/simd/byte_table.hpp>
#include <lib2048/variant.hpp>

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// All but how tiles slide.
struct LaneRules {
    int openCells = 0;
    int openingTiles = 0;
    int spawnsPerTurn = 1;
    int largestSpawn = 0;
    int spawnStepCount = 0;
    SpawnTable::Step spawnSteps[Tile::maxExponent]{};
    int targetRank = 0;
    int rankCount = Tile::maxExponent;
    Tile tiles[Tile::maxExponent + 1]{};
    Allowance allowance{};
    /// It points into the variant, which a batch or simulation keeps alive. Null if the last deal stands.
    const VariantData::Cells* spareOpening = nullptr;
};

template <class Layout>
LaneRules laneRulesOf(const Layout& layout, const Rules& classicRules) {
    const BasicPosition<Layout, ByteStorage> empty{layout};
    LaneRules rules{.openCells = empty.emptyCount()};
    for (int rank = 1; rank <= Tile::maxExponent; ++rank) rules.tiles[rank] = tileOfRank(empty, rank);
    if constexpr (IsVariant<Layout>) {
        const VariantData& variant = Access::data(layout);
        for (const SpawnTable::Step step : variant.spawnTable.steps()) rules.spawnSteps[rules.spawnStepCount++] = step;
        rules.largestSpawn = variant.spawnTable.largestRank();
        rules.openingTiles = variant.openingTiles;
        rules.spawnsPerTurn = variant.spawnTable.perTurn();
        rules.targetRank = layout.target().rank();
        rules.rankCount = variant.rankCount();
        rules.allowance = layout.allowance();
        if (variant.spareOpening) rules.spareOpening = &*variant.spareOpening;
    } else {
        const std::uint64_t fours = Access::fourThreshold(classicRules);
        if (fours != 0) rules.spawnSteps[rules.spawnStepCount++] = {static_cast<std::uint32_t>(fours - 1), 1};
        rules.largestSpawn = 1 + rules.spawnStepCount;
        rules.openingTiles = Mechanics<Layout, ByteStorage>::openingTiles(layout, classicRules);
        rules.targetRank = classicRules.target().rank();
    }
    return rules;
}

/// The points for a merge, by the rank below the one that it makes. Small ones are summed as two digits in base 32.
struct Scoring {
    Table lowDigits;
    Table highDigits;
    int lastSmallRank;
    int digitsPerByte; ///< How many can be added before a byte overflows.
    std::uint64_t points[Tile::maxExponent + 1];
};

template <class Series>
constexpr Scoring scoringOf(const Series& series) {
    Scoring scoring{};
    std::uint64_t largestDigit = 1;
    for (int rank = 1; rank < Tile::maxExponent; ++rank) {
        const std::uint64_t points = scoring.points[rank] = series.valueOf(rank + 1);
        if (rank > 15 || points == 0 || points >= 1024) continue;
        scoring.lastSmallRank = rank;
        scoring.lowDigits.bytes[rank] = static_cast<std::uint8_t>(points % 32);
        scoring.highDigits.bytes[rank] = static_cast<std::uint8_t>(points / 32);
        if (points % 32 > largestDigit) largestDigit = points % 32;
        if (points / 32 > largestDigit) largestDigit = points / 32;
    }
    scoring.digitsPerByte = static_cast<int>(255 / largestDigit);
    return scoring;
}

inline constexpr Scoring doublingScoring = scoringOf(Doubling<Tile::maxExponent>{});

/// The `Rules` that say all of a board's rules; null if there are none.
inline const Rules* asClassic(const Rules& rules) { return &rules; }
template <IsVariant Variant>
const Rules* asClassic(const Variant& variant) {
    return variant.isClassic() ? &*Access::data(variant).classicRules : nullptr;
}

/// For a count that a negative number may have been converted to. All ones stands for no limit.
constexpr bool wasNegative(std::uint64_t count) { return count > lowBits(63) && count != lowBits(64); }

/// Each length costs a program some code, so a track is padded to the next of these.
inline constexpr int trackLengths[] = {maxSide, 12, 8, 6, 5, 4, 3, 2, 1};

/// How tiles slide on a board of any size, with any walls and any series, as tables that routed.inl follows.
/// A track is a line of vectors that holds one stretch of a row in the games that move sideways, and one of a column in
/// the others. So the games of a vector all run the same instructions.
/// The slid tracks lie one after another in slots, after an empty one for the walls.
struct Routes {
    /// A line has at most eight stretches. Padded, they have at most 18 cells: 13 and 2 become 16 and 2.
    static constexpr int maxTracks = 8 * maxSide;
    static constexpr int maxSlots = 1 + 2 * 18 * maxSide;
    static constexpr int pairsAtOnce = 3;

    struct Track {
        int length;        ///< That of the longer stretch, padded.
        Line stretches[2]; ///< Of a column, and of a row.
    };

    /// The offsets of all neighbours in columns, or in rows. The first pair repeats, to fill the last `pairsAtOnce`.
    struct Axis {
        int pairCount;
        std::uint16_t pairs[maxSide * (maxSide - 1)][2];
    };

    int wallCount;
    bool isWall[maxSide * maxSide];
    Axis axes[2];
    Track tracks[maxTracks + 1];                 ///< The longest first, and then an empty one.
    std::uint16_t slotsOf[maxSide * maxSide][4]; ///< Where each cell finds its tile, by direction.

    bool doubles; ///< If so, the rest is not used.
    Scoring scoring;
    const VariantData::MergeRun* runs; ///< They point into the variant.
    std::size_t runCount;
};

/// The shape for which the kernel follows routes. For a `FixedShape`, it plays an open square with doubling tiles.
struct RoutedShape : DynamicShape {
    const Routes* routes;
};

/// A square that is known at compile time, or else a `DynamicShape`.
template <class Layout>
auto laneShapeOf(const Layout& layout) {
    if constexpr (requires { requires Layout::isFixed && Layout::maxRows == Layout::maxColumns; })
        return layout;
    else
        return *DynamicShape::create(layout.rows(), layout.columns());
}

/// Nearly everybody plays 4x4, so a size that is chosen at run time gets that one's own kernel.
template <class Layout>
bool needsRoutes(const Layout& layout) {
    if constexpr (IsVariant<Layout>)
        if (!Access::data(layout).slidesClassically) return true;
    return !decltype(laneShapeOf(layout))::isFixed && (layout.rows() != 4 || layout.columns() != 4);
}

/// Of the columns or the rows. The longest stretches get the first tracks, so that those of a track are much alike.
inline void findTracks(Routes& routes, DynamicShape shape, const CellSet<DynamicShape>& walls, Direction forwards) {
    const int side = isHorizontal(forwards) ? 1 : 0;
    Routes::Axis& axis = routes.axes[side];
    const auto addPair = [&](int first, int second) {
        axis.pairs[axis.pairCount][0] = static_cast<std::uint16_t>(toSize(first) * blockLanes);
        axis.pairs[axis.pairCount++][1] = static_cast<std::uint16_t>(toSize(second) * blockLanes);
    };
    Routes::Track* track = routes.tracks;
    for (int length = Line::at(shape, forwards, 0).length; length > 0; --length)
        forEachStretch(shape, walls, forwards, [&](Line stretch) {
            if (stretch.length != length) return;
            for (const int padded : trackLengths)
                if (padded >= (std::max)(length, track->stretches[0].length)) track->length = padded;
            track++->stretches[side] = stretch;
            for (int k = 1; k < length; ++k) addPair(stretch[k - 1], stretch[k]);
        });
    while (axis.pairCount % Routes::pairsAtOnce != 0)
        std::memcpy(axis.pairs[axis.pairCount++], axis.pairs[0], sizeof axis.pairs[0]);
}

inline void findSlots(Routes& routes) {
    int slot = 1;
    for (const Routes::Track* track = routes.tracks; track->length != 0; slot += track++->length)
        for (const Direction way : directions) {
            const Line stretch = track->stretches[isHorizontal(way) ? 1 : 0].facing(way);
            for (int k = 0; k < stretch.length; ++k)
                routes.slotsOf[stretch[k]][static_cast<int>(way)] = static_cast<std::uint16_t>(slot + k);
        }
}

/// `routes` is all zeros.
template <class Layout>
void findRoutes(Routes& routes, const Layout& layout) {
    CellSet<DynamicShape> walls{};
    if constexpr (IsVariant<Layout>) walls = Access::data(layout).walls;
    for (int cell = 0; cell < cellCount(layout); ++cell) routes.isWall[cell] = walls.contains(cell);
    routes.wallCount = walls.size();
    findTracks(routes, laneShapeOf(layout), walls, Direction::up);
    findTracks(routes, laneShapeOf(layout), walls, Direction::left);
    findSlots(routes);
    routes.doubles = true;
    if constexpr (IsVariant<Layout>) {
        routes.doubles = layout.options().tiles == TileSeries::doubling();
        if (routes.doubles) return;
        routes.scoring = scoringOf(Access::data(layout));
        routes.runs = Access::data(layout).mergeRuns.data();
        routes.runCount = Access::data(layout).mergeRuns.size();
    }
}

}
