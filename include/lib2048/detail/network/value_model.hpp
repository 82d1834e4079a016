// The value of an afterstate: the points that its tiles owe, a baseline for their sum, and a weight for each feature.
//
// The first two hold what depends on how large the tiles are, and leave the features to judge how they are placed.
// No move changes the sum, and what a move scores is no longer owed, so the features choose between moves.
#pragma once

#include <lib2048/detail/network/kept_weights.hpp>
#include <lib2048/detail/network/material.hpp>
#include <lib2048/detail/network/shared_floats.hpp>
#include <lib2048/detail/network/training_state.hpp>
#include <lib2048/detail/network/tuple_index.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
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

/// The sums of a weight's errors, with and without their signs.
struct Coherence {
    /// A weight learns at full rate while its errors agree in sign, and ever slower as they cancel. This one counts
    /// from the next time on.
    float rateFor(float newError) {
        constexpr float tiny = 1e-20F; // Makes the first rate 1.
        const float errors = error.get();
        const float absoluteErrors = absoluteError.get();
        error.set(errors + newError);
        absoluteError.set(absoluteErrors + std::fabs(newError));
        return (std::fabs(errors) + tiny) / (absoluteErrors + tiny);
    }

    Shared<float> error;
    Shared<float> absoluteError;
};

using Weights = LargeTable<Shared<float>>;

struct Model {
    /// The layout must have passed its checks.
    Model(Layout checked, Weights learnt, std::uint64_t moves, std::optional<KeptWeights> cut = {})
        : layout{std::move(checked)}, scale{layout}, index{layout}, weights{std::move(learnt)}, kept{std::move(cut)},
          movesTrained{moves} {}

    /// Turns the indices of a whole network into places in `weights`.
    Indices placed(const Indices& indices) const {
        Indices places = indices;
        if (kept) kept->place(places.of);
        return places;
    }

    /// Calls `use(indices, block)`, with the indices that a whole network has.
    template <class Position, class Use>
    void forEachBlock(const Position& afterstate, Use use) const {
        const Codes<Position> codes = index.codesOf(afterstate);
        for (std::size_t block = 0; block < index.blockCount(); ++block)
            use(index.indicesOf(codes.data(), block), block);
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
        float sum = 0;
        forEachBlock(afterstate, [&](const Indices& at, std::size_t block) { sum += sumOf(placed(at), block); });
        return sum;
    }

    double valueOf(const Material& material, float features) const {
        if (layout.isPlain) return static_cast<double>(features);
        return material.owed + static_cast<double>(weights[material.baseline].get()) + static_cast<double>(features);
    }

    /// What a move is worth beside its features, less what all moves from that position have in common.
    template <class Position>
    float bonusOf(const Position& before, const SlideResult<Position>& slid) const {
        return layout.isPlain ? static_cast<float>(slid.points()) : -scale.pointsForgone(before, slid);
    }

    template <class Position>
    Direction bestMove(const Position& position, DirectionSet legal) const {
        const auto slides = position.slideAll();
        return bestOf(legal, [&](Direction move) {
            const auto& slid = slides[static_cast<std::size_t>(move)];
            return featureSum(slid.position()) + bonusOf(position, slid);
        });
    }

    std::uint64_t trainingBytes() const { return weights.size() * trainingBytesPerWeight + (kept ? kept->bytes() : 0); }

    /// A file for play has no learning rates, and at full rate a few moves would undo what was learnt. So each weight
    /// starts as if it had seen a hundred errors that cancelled, each large enough to have made it. One at 0 is still
    /// to be learnt, like all those of a new network.
    void startCoherence() {
        if (!coherence.empty()) return;
        coherence.resize(weights.size());
        if (movesTrained.get() == 0) return;
        const auto factor = static_cast<float>(100 * index.featureCount());
        for (std::size_t at = 0; at < weights.size(); ++at)
            coherence[at].absoluteError.set(factor * std::fabs(weights[at].get()));
    }

    Layout layout;
    MaterialScale scale;
    TupleIndex index;
    Weights weights;
    std::optional<KeptWeights> kept; ///< If it is compact.
    Shared<std::uint64_t> movesTrained;

    // What only a checkpoint holds

    LargeTable<Coherence> coherence; ///< Empty until training needs it.
    TrainingState training;
};

/// A model that has learnt nothing, and whose features add up to `value`.
inline Model untrainedModel(Layout layout, double value) {
    const auto features = static_cast<double>(layout.tuples.size() * layout.game().symmetries.size());
    Weights weights(static_cast<std::size_t>(layout.weightCount()), static_cast<float>(value / features));
    std::fill_n(weights.begin(), baselineCount, 0.0F);
    return {std::move(layout), std::move(weights), 0};
}

}
