// Solves a level in two passes over its layers: one finds the positions from the first stage up, and one values them
// from the last stage down. A position's images under the level's symmetries are kept as one.
#pragma once

#include <lib2048/detail/search/budget.hpp>
#include <lib2048/detail/search/position_form.hpp>
#include <lib2048/detail/solver/aim.hpp>
#include <lib2048/detail/solver/layers.hpp>
#include <lib2048/detail/solver/scout.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>

namespace lib2048::inline v2::detail {

struct SweepTask {
    /// An empty board, if the level's openings are to be dealt.
    const VariantBoard<>& start;
    bool dealsOpenings;
    std::uint64_t maxBytes;
    Budget& budget;
    /// The budget is sure to run out on more than this many.
    std::uint64_t mostPositions = UINT64_MAX;
    /// Gets the positions found, and those valued.
    std::function<void(std::uint64_t, std::uint64_t)> onProgress = nullptr;
};

template <class Form>
class Sweep {
public:
    Sweep(const Form& form, const Aim& aim, const SweepTask& task, Layers& layers)
        : form_{form}, aim_{aim}, task_{task}, layers_{layers}, start_{form.tilesOf(task.start.position())},
          startStage_{tileSum(task.start.position()), task.start.movesLeft().value_or(endless),
                      task.dealsOpenings ? Access::data(aim.variant()).openingTiles : 0, task.dealsOpenings},
          room_{(std::min)(task.mostPositions, layers.bytesLeft() / layers.bytesFor(1))} {}

    /// The value of the start; none if memory, the budget or the form did not suffice.
    std::optional<double> run() {
        if (!findLayers()) return std::nullopt;
        const double value = valueLayers(Pass::value);
        // An opening with no move is never dealt.
        const double dealt = task_.dealsOpenings ? valueLayers(Pass::countOpenings) : 1;
        if (isStopped()) return std::nullopt;
        report();
        return dealt > 0 ? value / dealt : 0;
    }

private:
    using Tiles = typename Form::Tiles;

    enum class Pass : std::uint8_t { find, value, countOpenings };

    /// Where one kind of spawn leads: to the turn's next spawn, or else to a move.
    struct Branch {
        int rank;
        double probability;
        Stage stage;
        Layer* nextSpawn;
        Layer* nextMove;
    };

    // Most of the time would go in waiting for memory. So the look-ups of several spawns are gathered first, which
    // starts their loads, and are then made together.

    struct Spawned {
        double probability;
        double best;
    };

    struct LookUp {
        typename Form::Key key;
        Layer* layer;
        double reward;
        Spawned* spawned;
    };

    static constexpr std::size_t batchSize = 16;
    static constexpr std::uint64_t reportInterval = 1 << 16;

    bool isStopped() const { return layers_.isFull() || task_.budget.spent() || form_.hasOverflowed(); }

    std::uint64_t valueOf(int rank) const { return Access::data(aim_.variant()).valueOf(rank); }

    void report() const {
        if (task_.onProgress) task_.onProgress(found_, valued_);
    }

    Stage afterMove(const Stage& stage) const {
        return {stage.tileSum, movesAfter(stage.movesLeft, 1), aim_.spawns().perTurn()};
    }

    bool findLayers() {
        Scout scout{aim_, task_.start, room_};
        valueOfStart();
        for (auto& [stage, layer] : layers_.byStage) {
            if (scout.foreseesTooMany(found_ + layer.size, stage.tileSum, task_.budget.nodes())) return false;
            layers_.tighten(layer);
            if (!visit(stage, layer)) return false;
        }
        return !isStopped();
    }

    double valueLayers(Pass pass) {
        pass_ = pass;
        const std::uint64_t largestSpawn = valueOf(aim_.spawns().largestRank());
        auto done = layers_.byStage.rbegin();
        for (auto at = done; at != layers_.byStage.rend(); ++at) {
            auto& [stage, layer] = *at;
            if (pass == Pass::countOpenings && !stage.isOpening) continue;
            for (; done->first.tileSum > stage.tileSum + largestSpawn; ++done) layers_.tighten(done->second);
            if (!visit(stage, layer)) return 0;
            layers_.loosen(layer, layer.size);
        }
        return valueOfStart();
    }

    double valueOfStart() {
        Spawned& start = spawned_[spawnedCount_++] = {1, 0};
        if (task_.dealsOpenings)
            gather(layers_[startStage_], start_, 0, start);
        else if (aim_.isMet(form_, start_))
            start.best = 1;
        else
            gatherMoves(start_, startStage_.movesLeft, layers_[afterMove(startStage_)], start);
        return finishBatch();
    }

    bool visit(const Stage& stage, Layer& layer) {
        if (layer.size == 0) return true;
        std::size_t count = 0;
        for (const SpawnTable::Entry entry : aim_.spawns().entries()) {
            const Stage next{stage.tileSum + valueOf(entry.rank), stage.movesLeft, stage.spawnsLeft - 1,
                             stage.isOpening};
            branches_[count++] = {entry.rank, aim_.spawns().probability(entry), next,
                                  next.spawnsLeft > 0 ? &layers_[next] : nullptr, &layers_[afterMove(next)]};
        }
        if (pass_ == Pass::find) layers_.loosen(*branches_[0].nextMove, layer.size);
        const std::size_t keyWords = form_.keyWords();
        for (std::size_t slot = 0; slot < layer.words.size() && !isStopped(); slot += keyWords + 1) {
            std::uint64_t& value = layer.words[slot + keyWords];
            if (value == 0) continue;
            value = Layer::stored(meanOverSpawns(form_.tilesOf(&layer.words[slot]), {branches_.data(), count}));
            if (pass_ != Pass::countOpenings && ++(pass_ == Pass::find ? found_ : valued_) % reportInterval == 0)
                report();
        }
        return !isStopped();
    }

    double meanOverSpawns(const Tiles& tiles, std::span<const Branch> branches) {
        auto vacant = form_.vacancies(tiles);
        const int count = vacant.size();
        task_.budget.spend(toSize(count) * branches.size());
        double sum = 0;
        for (; !vacant.empty(); vacant.popFront())
            for (const Branch& branch : branches) {
                const Tiles next = form_.with(tiles, vacant.front(), branch.rank);
                if (spawnedCount_ == batchSize) sum += finishBatch();
                Spawned& spawned = spawned_[spawnedCount_++] = {branch.probability, 0};
                if (branch.nextSpawn && count > 1)
                    gather(*branch.nextSpawn, next, 0, spawned);
                else if (const std::optional<double> certain = settledBySpawns(next, branch.stage))
                    spawned.best = *certain;
                else
                    gatherMoves(next, branch.stage.movesLeft, *branch.nextMove, spawned);
            }
        return (sum + finishBatch()) / count;
    }

    std::optional<double> settledBySpawns(const Tiles& tiles, const Stage& stage) const {
        if (stage.isOpening && !form_.canMove(tiles)) return 0;
        if (pass_ == Pass::countOpenings || (targetCanSpawn_ && aim_.isMet(form_, tiles))) return 1;
        return std::nullopt;
    }

    void gatherMoves(const Tiles& tiles, int movesLeft, Layer& next, Spawned& spawned) {
        if (movesLeft == 0) return;
        const auto slides = form_.slideAll(tiles);
        for (unsigned legal = legalBits(slides); legal != 0; legal = withoutLowestBit(legal)) {
            const SlideResult<Tiles>& slide = slides[toSize(lowestBit(legal))];
            const double reward = aim_.reward(slide.points());
            if (const std::optional<double> certain = aim_.settled(form_, slide, movesAfter(movesLeft, 1)))
                spawned.best = (std::max)(spawned.best, reward + *certain);
            else
                gather(next, slide.position(), reward, spawned);
        }
    }

    LIB2048_INLINE void gather(Layer& layer, const Tiles& tiles, double reward, Spawned& spawned) {
        const LookUp& lookUp = lookUps_[lookUpCount_++] = {form_.keyOf(tiles), &layer, reward, &spawned};
        layer.prefetch(lookUp.key);
    }

    /// The batch's share of the mean. While positions are being found, it adds them to their layers instead.
    double finishBatch() {
        for (const auto& [key, layer, reward, spawned] : std::span{lookUps_.data(), std::exchange(lookUpCount_, 0)})
            if (pass_ == Pass::find)
                layers_.add(*layer, key);
            else
                spawned->best = (std::max)(spawned->best, reward + layer->find(key).value_or(0));
        double sum = 0;
        for (const auto& [probability, best] : std::span{spawned_.data(), std::exchange(spawnedCount_, 0)})
            sum += probability * best;
        return sum;
    }

    const Form& form_;
    const Aim& aim_;
    const SweepTask& task_;
    Layers& layers_;
    Tiles start_;
    Stage startStage_;
    /// The most positions that could be solved.
    std::uint64_t room_;
    bool targetCanSpawn_ = aim_.mergesFrom(aim_.spawns().largestRank()) == 0;
    std::array<Branch, Tile::maxExponent> branches_{};
    std::array<Spawned, batchSize> spawned_{};
    std::size_t spawnedCount_ = 0;
    std::array<LookUp, 4 * batchSize> lookUps_{};
    std::size_t lookUpCount_ = 0;
    Pass pass_ = Pass::find;
    std::uint64_t found_ = 0;
    std::uint64_t valued_ = 0;
};

}
