// The default evaluator's model. The weights of a position's features add up to the log-odds of surviving.
#pragma once

#include <lib2048/detail/nibbles.hpp>
#include <lib2048/detail/search/features.hpp>
#include <lib2048/detail/search/narrow_weights.hpp>
#include <lib2048/detail/search/wide_weights.hpp>

#include <cstdint>

namespace lib2048::inline v1::detail::inline LIB2048_ISA {

/// How many moves ahead survival matters: each move counts for 1/horizon less than the one before it.
inline constexpr double horizon = 600;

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
int weigh(const Position& position) {
    const std::int16_t* weights = position.rows() < 4 || position.columns() < 4 ? narrowWeights : wideWeights;
    int sum = 0;
    visitFeatures(position, [&](int feature) { sum += weights[feature]; });
    return sum;
}

/// The weight of every line and square of a packed 4×4 board, by its 16 bits.
class PackedWeights {
public:
    PackedWeights() {
        for (int bits = 0; bits < 0x10000; ++bits) {
            const auto at = [&](int i) { return bits >> 4 * i & 15; };
            const auto line = [&](bool isOuter) {
                int sum = 0;
                auto add = [&](int feature) { sum += wideWeights[feature]; };
                visitLine(isOuter, 4, at, add);
                return static_cast<std::int16_t>(sum);
            };
            outerLines_[bits] = line(true);
            innerLines_[bits] = line(false);
            cornerSquares_[bits] = wideWeights[squareFeature(cornerSquares, at(0), at(1), at(2), at(3))];
            edgeSquares_[bits] = wideWeights[squareFeature(edgeSquares, at(0), at(1), at(2), at(3))];
            innerSquares_[bits] = wideWeights[squareFeature(innerSquares, at(0), at(1), at(2), at(3))];
        }
    }

    int weigh(std::uint64_t cells) const {
        return linesAndEdges(cells) + linesAndEdges(Nibbles<4, 4>::transpose(cells)) + leftCorners(cells) +
               leftCorners(Nibbles<4, 4>::flipLeftRight(cells)) + innerSquares_[square(cells, 5, 9)];
    }

private:
    /// The two cells from index `first` on, and the two from `second` on.
    static std::uint64_t square(std::uint64_t cells, int first, int second) {
        return (cells >> 4 * first & 0xff) | (cells >> 4 * second & 0xff) << 8;
    }

    int linesAndEdges(std::uint64_t cells) const {
        return outerLines_[cells & 0xffff] + innerLines_[cells >> 16 & 0xffff] + innerLines_[cells >> 32 & 0xffff] +
               outerLines_[cells >> 48] + edgeSquares_[square(cells, 1, 5)] + edgeSquares_[square(cells, 13, 9)];
    }

    int leftCorners(std::uint64_t cells) const {
        return cornerSquares_[square(cells, 0, 4)] + cornerSquares_[square(cells, 12, 8)];
    }

    std::int16_t outerLines_[0x10000];
    std::int16_t innerLines_[0x10000];
    std::int16_t cornerSquares_[0x10000];
    std::int16_t edgeSquares_[0x10000];
    std::int16_t innerSquares_[0x10000];
};

/// The same sum in 17 look-ups. The tables are filled on first use.
inline int weigh(const Position<4, PackedStorage>& position) {
    static const PackedWeights tables;
    return tables.weigh(position.bits());
}

/// The chance of surviving, from the weights' sum. Taking it per cell keeps every size of board in the same range.
template <class Position>
constexpr double survival(const Position& position, double weight) {
    return chanceFrom(weight * (16 / weightUnit / cellCount(position)));
}

/// The moves that a position is expected to last, discounted.
template <class Position>
double outlook(const Position& position) {
    return horizon * survival(position, weigh(position));
}

}
