// The default evaluator's model. The weights of a position's features add up to the log-odds of surviving.
#pragma once

#include <lib2048/detail/kernel/nibbles.hpp>
#include <lib2048/detail/search/features.hpp>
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

/// Sums the weights of a packed 3x3 or 4x4 board with one look-up for each line and each square.
template <int Side>
class PackedWeights {
public:
    LIB2048_COLD explicit PackedWeights(const std::int16_t* weights) {
        for (int bits = 0; bits < squareCount; ++bits) {
            const auto at = [&](int i) { return nibbleAt(toSize(bits), i); };
            const auto line = [&](bool isOuter) {
                int sum = 0;
                auto add = [&](int feature) { sum += weights[feature]; };
                visitLine(isOuter, Side, at, add);
                return static_cast<std::int16_t>(sum);
            };
            if (bits < lineCount) {
                outerLines_[bits] = line(true);
                innerLines_[bits] = line(false);
            }
            cornerSquares_[bits] = weights[squareFeature(cornerSquares, at(0), at(1), at(2), at(3))];
            if constexpr (hasEdgeSquares) {
                edgeSquares_[bits] = weights[squareFeature(edgeSquares, at(0), at(1), at(2), at(3))];
                innerSquares_[bits] = weights[squareFeature(innerSquares, at(0), at(1), at(2), at(3))];
            }
        }
    }

    int weigh(std::uint64_t cells) const {
        int sum = alongRows(cells) + alongRows(Word::transpose(cells));
        sum += leftCorners(cells) + leftCorners(Word::flipLeftRight(cells));
        if constexpr (hasEdgeSquares) sum += innerSquares_[square(cells, 5, 9)];
        return sum;
    }

private:
    using Word = Nibbles<Side, Side>;

    static constexpr int lineCount = static_cast<int>(placedAt(1, Side));
    static constexpr int squareCount = static_cast<int>(placedAt(1, 4));
    static constexpr bool hasEdgeSquares = Side == 4;

    /// The two cells from index `first` on, and the two from `second` on.
    static std::uint64_t square(std::uint64_t cells, int first, int second) {
        return nibblesAt(cells, first, 2) | placedAt(nibblesAt(cells, second, 2), 2);
    }

    /// The rows, and the squares in the middle of the top and bottom edges.
    int alongRows(std::uint64_t cells) const {
        const auto row = [&](int number) { return Word::row(cells, number); };
        int sum = outerLines_[row(0)] + innerLines_[row(1)] + outerLines_[row(Side - 1)];
        if constexpr (hasEdgeSquares)
            sum += innerLines_[row(2)] + edgeSquares_[square(cells, 1, 5)] + edgeSquares_[square(cells, 13, 9)];
        return sum;
    }

    int leftCorners(std::uint64_t cells) const {
        constexpr int bottomLeft = Side * (Side - 1);
        return cornerSquares_[square(cells, 0, Side)] + cornerSquares_[square(cells, bottomLeft, bottomLeft - Side)];
    }

    std::int16_t outerLines_[toSize(lineCount)];
    std::int16_t innerLines_[toSize(lineCount)];
    std::int16_t cornerSquares_[toSize(squareCount)];
    std::int16_t edgeSquares_[toSize(hasEdgeSquares ? squareCount : 1)];
    std::int16_t innerSquares_[toSize(hasEdgeSquares ? squareCount : 1)];
};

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
