// The default evaluator's model. The weights of a position's features add up to the log-odds of surviving.
#pragma once

#include <lib2048/detail/search/features.hpp>
#include <lib2048/detail/search/packed_weights.hpp>
#include <lib2048/detail/weights/fibonacci_weights.hpp>
#include <lib2048/detail/weights/narrow_weights.hpp>
#include <lib2048/detail/weights/nine_weights.hpp>
#include <lib2048/detail/weights/wide_weights.hpp>

#include <cstdint>

namespace lib2048::inline v2::detail {

struct WeightSet {
    const std::int16_t* weights;
    /// How many moves ahead survival matters: each move counts for 1/horizon less than the one before it.
    int horizon;
};

constexpr WeightSet weightSetFor(int rows, int columns) {
    if (rows == 3 && columns == 3) return {nineWeights, nineHorizon};
    if (rows < 4 || columns < 4) return {narrowWeights, narrowHorizon};
    return {wideWeights, wideHorizon};
}

/// Tiles that merge with the next rank, as a tile in the middle of the series shows, need weights of their own.
template <class Data>
WeightSet weightSetFor(const Data& variant) {
    const int middle = variant.rankCount() / 2;
    if (variant.merged(middle, middle + 1) != 0) return {fibonacciWeights, fibonacciHorizon};
    return weightSetFor(variant.shape.rows(), variant.shape.columns());
}

/// A weight of this size adds 1 to the log-odds, on 16 cells.
inline constexpr double weightUnit = 256;

/// The logistic function, with (1 + x/16)^16 for e^x: that is faster, and needs no mathematics library.
constexpr double chanceFrom(double logOdds) {
    double odds = 1 + (logOdds < 0 ? -logOdds : logOdds) / 16;
    odds *= odds;
    odds *= odds;
    odds *= odds;
    odds *= odds;
    return (logOdds < 0 ? 1 : odds) / (1 + odds);
}

/// Taking the weights' sum per cell keeps every size of board in the same range.
constexpr double logOddsPerWeight(int cells) { return 16 / weightUnit / cells; }

constexpr double survival(int cells, double weight) { return chanceFrom(weight * logOddsPerWeight(cells)); }

template <class Position>
int weigh(const Position& position, const std::int16_t* weights) {
    int sum = 0;
    visitFeatures(position.rows(), position.columns(), ranksIn(position), [&](int at) { sum += weights[at]; });
    return sum;
}

/// The same sum under the weights of that size, from tables that are filled on first use.
template <int Side>
int weighPacked(std::uint64_t cells) {
    static const PackedWeights<Side> tables{weightSetFor(Side, Side).weights};
    return tables.weigh(cells);
}

template <int Side>
    requires(Side == 3 || Side == 4)
int weigh(const Position<Side, PackedStorage>& position, const std::int16_t*) {
    return weighPacked<Side>(Access::units(Access::cells(position))[0]);
}

/// The moves that a position is expected to last, discounted.
template <class Position>
double expectedMoves(const Position& position) {
    const WeightSet set = weightSetFor(position.rows(), position.columns());
    return set.horizon * survival(cellCount(position), weigh(position, set.weights));
}

/// A wall counts as a tile that is too large for any other to join.
template <class Position>
int weighVariant(const Position& position, const std::int16_t* weights) {
    const auto& variant = Access::data(position.variant());
    DynamicPosition<> ranks{variant.shape};
    Access::cells(ranks) = Access::cells(position);
    for (const Cell wall : variant.options.walls) ranks.set(wall, Tile::fromExponent(Tile::maxExponent));
    return weigh(ranks, weights);
}

template <IsVariant Layout, class Storage>
double expectedMoves(const BasicPosition<Layout, Storage>& position) {
    const WeightSet set = weightSetFor(Access::data(position.variant()));
    return set.horizon * survival(cellCount(position), weighVariant(position, set.weights));
}

}
