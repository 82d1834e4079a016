// Cuts a network down to the weights that matter most in its own play.
#pragma once

#include <lib2048/detail/network/training_run.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace lib2048::inline v2::detail::network {

/// How often each weight of the whole network is looked up, for the moves that are not chosen too.
using Uses = LargeTable<std::uint32_t>;

template <class Board>
void countUses(const Model& model, Board board, const CompactOptions& options, Uses& uses) {
    board.restart(gameSeed(options.seed, 0));
    Practice game{board};
    for (std::uint64_t made = 0; made < options.watchedMoves; ++made) {
        if (made % 1024 == 0 && options.shouldStop && options.shouldStop()) return;
        const auto& position = game.board.position();
        for (const auto& slid : position.slideAll()) {
            if (!slid.moved()) continue;
            model.forEachBlock(slid.position(), [&](const Indices& indices, std::size_t block) {
                for (std::size_t feature = 0; feature < model.index.featuresIn(block); ++feature)
                    uses[indices.of[feature]] += uses[indices.of[feature]] < UINT32_MAX ? 1U : 0U;
            });
        }
        const MoveResult moved = game.move(model.bestMove(position, game.board.legalMoves()));
        finishTurn(game.board, moved);
        if (game.board.isOver()) game.beginNext(true);
    }
}

/// Some weights, each counted by how often it is used.
struct Sample {
    void operator+=(const Sample& other) { *this = {uses + other.uses, sum + other.sum}; }
    double mean() const { return uses > 0 ? sum / uses : 0; }
    /// The squared error that comes of using `standIn` for them.
    float lossWith(double standIn) const { return static_cast<float>(uses * (mean() - standIn) * (mean() - standIn)); }

    double uses = 0;
    double sum = 0;
};

class Cut {
public:
    Cut(const Model& model, const Uses& uses)
        : model_{model}, uses_{uses}, pageCount_{KeptWeights::pagesFor(uses.size())} {}

    /// The baselines and the stand-ins of the pages come on top of the count.
    Model keeping(std::uint64_t count) const {
        const float threshold = thresholdFor(count);
        KeptWeights kept{Branches{}, Branches{baselineCount}};
        Weights weights(model_.weights.begin(), model_.weights.begin() + baselineCount);
        for (std::size_t number = 0; number < pageCount_; ++number) {
            const Parts groups = groupsOf(number);
            const std::uint64_t keptGroups = groups.above(threshold);
            kept.pages.add(keptGroups);
            kept.groups.add(0);
            weights.emplace_back(groups.meanWithout(keptGroups));
            for (std::uint64_t left = keptGroups; left != 0; left = withoutLowestBit(left)) {
                const Parts members = weightsOf(number * width + toSize(lowestBit(left)));
                const std::uint64_t keptMembers = members.above(threshold);
                kept.groups.add(keptMembers);
                weights.emplace_back(members.meanWithout(keptMembers));
                for (std::uint64_t each = keptMembers; each != 0; each = withoutLowestBit(each))
                    weights.emplace_back(static_cast<float>(members.samples[toSize(lowestBit(each))].mean()));
            }
        }
        weights.shrink_to_fit();
        return {model_.layout, std::move(weights), model_.movesTrained.get(), std::move(kept)};
    }

private:
    static constexpr std::size_t width = KeptWeights::width;
    /// A search meets positions that plain play never does.
    static constexpr double usesOfUnseen = 0.02;

    /// The weights of a group, or the groups of a page.
    struct Parts {
        std::array<Sample, width> samples{};
        std::array<float, width> losses{}; ///< What dropping each would cost.

        Sample sumWithout(std::uint64_t kept) const {
            Sample rest;
            for (std::size_t part = 0; part < width; ++part)
                if ((kept >> part & 1) == 0) rest += samples[part];
            return rest;
        }
        float meanWithout(std::uint64_t kept) const { return static_cast<float>(sumWithout(kept).mean()); }

        /// Takes the mean of all for the stand-in, as it is not yet known which will be dropped.
        void findLosses() {
            const double mean = sumWithout(0).mean();
            for (std::size_t part = 0; part < width; ++part)
                losses[part] = (std::max)(losses[part], samples[part].lossWith(mean));
        }

        std::uint64_t above(float threshold) const {
            std::uint64_t bits = 0;
            for (std::size_t part = 0; part < width; ++part) bits |= std::uint64_t{losses[part] > threshold} << part;
            return bits;
        }
    };

    Parts weightsOf(std::size_t group) const {
        Parts parts;
        for (std::size_t member = 0, index = group * width; member < width && index < uses_.size(); ++member, ++index) {
            if (index < baselineCount) continue;
            const auto whole = static_cast<std::uint32_t>(index);
            const float weight = model_.weights[model_.kept ? model_.kept->placeOf(whole) : whole].get();
            const double uses = uses_[index] + usesOfUnseen;
            parts.samples[member] = {uses, uses * static_cast<double>(weight)};
        }
        parts.findLosses();
        return parts;
    }

    /// A group is worth at least as much as any of its weights, since they cannot be kept without it.
    Parts groupsOf(std::size_t page, std::vector<float>* allLosses = nullptr) const {
        const auto note = [&](const Parts& parts) {
            for (const float loss : parts.losses)
                if (allLosses && loss > 0) allLosses->push_back(loss);
        };
        Parts groups;
        for (std::size_t group = 0; group < width; ++group) {
            const Parts members = weightsOf(page * width + group);
            groups.samples[group] = members.sumWithout(0);
            groups.losses[group] = *std::max_element(members.losses.begin(), members.losses.end());
            note(members);
        }
        groups.findLosses();
        note(groups);
        return groups;
    }

    /// No more than `count` weights and groups have a loss above it.
    float thresholdFor(std::uint64_t count) const {
        std::vector<float> losses;
        for (std::size_t page = 0; page < pageCount_; ++page) groupsOf(page, &losses);
        if (count >= losses.size()) return 0;
        const auto firstDropped = losses.begin() + static_cast<std::ptrdiff_t>(count);
        std::nth_element(losses.begin(), firstDropped, losses.end(), std::greater{});
        return *firstDropped;
    }

    const Model& model_;
    const Uses& uses_;
    std::size_t pageCount_;
};

/// To whole multiples of a power of two, about a hundredth of a usual weight. A file holds those in few bits.
inline void roundWeights(Weights& weights) {
    double total = 0;
    double count = 0;
    for (const Shared<float>& weight : weights) {
        total += static_cast<double>(std::fabs(weight.get()));
        count += weight.get() != 0 ? 1 : 0;
    }
    if (count == 0) return;
    const float unit = std::ldexp(1.0F, (std::max)(std::ilogb(total / count) - 6, -64));
    for (Shared<float>& weight : weights) weight.set(std::nearbyint(weight.get() / unit) * unit);
}

inline Model compactModel(const Model& whole, const CompactOptions& options) {
    Model model = [&] {
        Uses uses(static_cast<std::size_t>(whole.layout.weightCount()));
        withBoards(whole.layout.variant, {}, [&](auto makeBoard) { countUses(whole, makeBoard(), options, uses); });
        return Cut{whole, uses}.keeping(options.weights);
    }();
    const TrainingOptions training{
        .moves = options.trainedMoves, .seed = options.seed, .shouldStop = options.shouldStop};
    TrainingRun{model, training}.run();
    model.coherence = LargeTable<Coherence>{};
    model.training = {};
    roundWeights(model.weights);
    return model;
}

}
