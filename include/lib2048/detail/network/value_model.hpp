// The value of an afterstate: the points that its tiles owe, a baseline for their sum, and a weight for each feature.
//
// The first two hold what depends on how large the tiles are, and leave the features to judge how they are placed.
// No move changes the sum, and what a move scores is no longer owed, so the features choose between moves.
#pragma once

#include <lib2048/detail/network/shared_floats.hpp>
#include <lib2048/detail/network/tuple_index.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>

namespace lib2048::inline v2::detail::network {

/// Of the moves, of which there must be one, the first with the highest value.
template <class ValueOf>
Direction bestOf(DirectionSet moves, ValueOf valueOf) {
    Direction best = *moves.begin();
    float highest = std::numeric_limits<float>::lowest();
    for (const Direction move : moves)
        if (const float value = valueOf(move); value > highest) {
            best = move;
            highest = value;
        }
    return best;
}

/// What follows from the tiles, wherever they lie.
struct Material {
    /// The points that they would score if they all merged into one.
    double owed;
    /// The index of the weight for their sum.
    std::size_t baseline;
};

class MaterialScale {
public:
    explicit MaterialScale(const Layout& layout)
        : baselineShift_{floorLog2(16 * layout.game().valueOf(layout.skippedRanks() + 1))} {
        const VariantData& game = layout.game();
        for (int rank = 1; rank <= game.rankCount(); ++rank) {
            tiles_[rank].value = game.valueOf(rank);
            for (int other = 1; other <= rank; ++other)
                if (const int made = game.merged(rank, other); made != 0) {
                    const std::uint64_t scored = game.valueOf(made) + tiles_[rank].scored + tiles_[other].scored;
                    tiles_[made].scored = (std::max)(tiles_[made].scored, scored);
                }
        }
        // A sum can be past the largest tile. There the series goes on as if tiles doubled.
        for (int rank = game.rankCount(); rank < game.rankCount() + extraTiles; ++rank)
            tiles_[rank + 1] = {2 * tiles_[rank].value, 2 * (tiles_[rank].scored + tiles_[rank].value)};
    }

    /// The sum is seldom a tile, so the points for making it are interpolated.
    template <class Position>
    Material of(const Position& position) const {
        const Worth all = worthOf(position);
        const Worth* below = tiles_;
        while (below[1].value <= all.value) ++below;
        const auto points = static_cast<double>(below->scored);
        const double slope =
            (static_cast<double>(below[1].scored) - points) / static_cast<double>(below[1].value - below->value);
        return {points + slope * static_cast<double>(all.value - below->value) - static_cast<double>(all.scored),
                static_cast<std::size_t>((all.value >> baselineShift_) % baselineCount)};
    }

    /// A move scores less than is then no longer owed where a series has two ways to make a tile, and it takes the
    /// worse.
    template <class Position>
    float pointsForgone(const Position& before, const SlideResult<Position>& slid) const {
        if (!Position::isVariant) return 0;
        return static_cast<float>(worthOf(slid.position()).scored - worthOf(before).scored - slid.points());
    }

private:
    static constexpr int extraTiles = 9; // Past the sum of 256 of the largest.

    struct Worth {
        std::uint64_t value;
        std::uint64_t scored; ///< The most points that making it can have given.
    };

    template <class Position>
    Worth worthOf(const Position& position) const {
        const int cells = cellCount(position);
        Worth all{};
        LIB2048_UNROLL
        for (int cell = 0; cell < cells; ++cell) {
            const Worth& tile = tiles_[getExponent(Access::cells(position), cell)];
            all = {all.value + tile.value, all.scored + tile.scored};
        }
        return all;
    }

    Worth tiles_[1 + Tile::maxExponent + extraTiles]{};
    int baselineShift_;
};

/// The sums of a weight's errors, with and without their signs.
struct Coherence {
    Shared<float> error;
    Shared<float> absoluteError;
};

struct Model {
    /// The layout must have passed its checks. Weights that are not given are 0.
    explicit Model(Layout checked, LargeTable<Shared<float>> learnt = {}, std::uint64_t moves = 0)
        : layout{std::move(checked)}, scale{layout}, index{layout}, weights{std::move(learnt)}, movesTrained{moves} {
        weights.resize(static_cast<std::size_t>(layout.weightCount()));
    }

    /// Adds in an order that every symmetry maps onto itself, so that all images round alike.
    float sumOf(const Indices& indices, std::size_t block) const {
        const Shared<float>* const table = weights.data();
        const auto weight = [&](std::size_t feature) { return table[indices.of[feature]].get(); };
        float sum = 0;
        float otherSum = 0;
        const std::size_t count = index.featuresIn(block);
        std::size_t first = 0;
        for (; first + 4 <= count; first += 4) {
            sum += (weight(first) + weight(first + 3)) + (weight(first + 1) + weight(first + 2));
            std::swap(sum, otherSum);
        }
        // Walls may leave fewer than four images.
        for (; first < count; first += 2) sum += weight(first) + (first + 1 < count ? weight(first + 1) : 0);
        return sum + otherSum;
    }

    template <class Position>
    float featureSum(const Position& afterstate) const {
        const Codes<Position> codes = index.codesOf(afterstate);
        float sum = 0;
        for (std::size_t block = 0; block < index.blockCount(); ++block)
            sum += sumOf(index.indicesOf(codes.data(), block), block);
        return sum;
    }

    double valueOf(const Material& material, float features) const {
        return material.owed + static_cast<double>(weights[material.baseline].get()) + static_cast<double>(features);
    }

    /// A file has no learning rates, and at full rate a few moves would undo what was learnt. So each weight starts as
    /// if it had seen a hundred errors that cancelled, each large enough to have made it. One at 0 is still to be
    /// learnt.
    void startLearning() {
        if (!coherence.empty()) return;
        coherence.resize(weights.size());
        const auto factor = static_cast<float>(100 * index.featureCount());
        for (std::size_t at = 0; at < weights.size(); ++at)
            coherence[at].absoluteError.set(factor * std::fabs(weights[at].get()));
    }

    Layout layout;
    MaterialScale scale;
    TupleIndex index;
    LargeTable<Shared<float>> weights;
    LargeTable<Coherence> coherence; ///< Empty until training starts.
    Shared<std::uint64_t> movesTrained;
};

}
