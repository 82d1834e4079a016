#pragma once

#include <lib2048/detail/kernel/nibbles.hpp>
#include <lib2048/detail/search/features.hpp>

#include <cstdint>

namespace lib2048::inline v2::detail {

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

}
