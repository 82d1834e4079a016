// The rules as plain data for the lockstep kernel, whether they came as `Rules` or as a variant.
#pragma once

#include <lib2048/detail/simd/byte_table.hpp>
#include <lib2048/variant.hpp>

#include <cstdint>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// All but how tiles slide.
struct LaneRules {
    /// A fraction of 2^32 that is above `last` makes the spawn `drop` ranks smaller.
    struct SpawnStep {
        std::uint32_t last;
        std::uint32_t drop;
    };

    int openCells = 0;
    int openingTiles = 0;
    int spawnsPerTurn = 1;
    int largestSpawn = 0;
    int spawnStepCount = 0;
    SpawnStep spawnSteps[Tile::maxExponent]{};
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
        const auto spawns = variant.spawnTable.entries();
        int weightSoFar = 0;
        for (std::size_t k = spawns.size() - 1; k > 0; --k) {
            weightSoFar += spawns[k].weight;
            rules.spawnSteps[rules.spawnStepCount++] = {
                static_cast<std::uint32_t>(thresholdFor({weightSoFar, variant.spawnTable.totalWeight()}) - 1),
                static_cast<std::uint32_t>(spawns[k].rank - spawns[k - 1].rank)};
        }
        rules.largestSpawn = spawns.back().rank;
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

}
