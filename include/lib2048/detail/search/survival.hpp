// The default evaluator's model. The weights of a position's features add up to the log-odds of surviving.
#pragma once

#include <lib2048/detail/any_position.hpp>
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

template <class Position>
int weigh(const Position& position, const std::int16_t* weights) {
    int sum = 0;
    visitFeatures(position, [&](int feature) { sum += weights[feature]; });
    return sum;
}

template <class Position>
int weigh(const Position& position) {
    return weigh(position, weightSetFor(position.rows(), position.columns()).weights);
}

/// The same sum from tables, which are filled on first use.
template <int Side>
    requires(Side == 3 || Side == 4)
int weigh(const Position<Side, PackedStorage>& position) {
    static const PackedWeights<Side> tables{weightSetFor(Side, Side).weights};
    return tables.weigh(Access::units(Access::cells(position))[0]);
}

/// The chance of surviving, from the weights' sum. Taking it per cell keeps every size of board in the same range.
template <class Position>
constexpr double survival(const Position& position, double weight) {
    return chanceFrom(weight * (16 / weightUnit / cellCount(position)));
}

/// The moves that a position is expected to last, discounted.
template <class Position>
double expectedMoves(const Position& position) {
    return weightSetFor(position.rows(), position.columns()).horizon * survival(position, weigh(position));
}

/// A variant is weighed by its ranks. A wall counts as a tile that is too large for any other to join.
template <OfVariant Position>
double expectedMoves(const Position& position) {
    const auto& variant = VariantAccess::data(position.variant());
    DynamicPosition<> ranks = ranksOf(position);
    for (const Cell wall : variant.options.walls) ranks.set(wall, Tile::fromExponent(Tile::maxExponent));
    if (!variant.mergesNeighbours) return expectedMoves(ranks);
    return fibonacciHorizon * survival(ranks, weigh(ranks, fibonacciWeights));
}

}
