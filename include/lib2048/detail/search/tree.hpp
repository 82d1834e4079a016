// The expectimax recursion. A value depends only on the position and the depth, never on the path to it: so the
// transposition table saves time without changing a result, and stays valid from one search to the next.
//
// A `Game` is a form (see position_form.hpp) that also says what things are worth. `made` counts moves from the root.
//   reward(points)         what a move on the way is worth
//   estimate(tiles, made)  what the rest of the game is worth, after a move and before its spawns
//   settled(slide, made)   the same for certain, if nothing that follows can change it
//   keyOf(tiles, made)     a hash of all that this worth depends on
//   ranksMoves()           the estimates can tell the promising moves from the rest
//   isUnbeatable(value)    no other move can be better
//   lastDepth()            everything is settled at this depth
#pragma once

#include <lib2048/analysis.hpp>
#include <lib2048/detail/search/budget.hpp>
#include <lib2048/detail/search/position_form.hpp>
#include <lib2048/detail/search/table.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <utility>

namespace lib2048::inline v2::detail {

template <class Game>
class Tree {
public:
    using Tiles = typename Game::Tiles;

    Tree(const Game& game, const SpawnTable& spawns, TranspositionTable& table, Budget& budget)
        : game_{game}, spawns_{spawns}, table_{table}, budget_{budget} {
        for (const SpawnTable::Entry entry : spawns.entries()) {
            const double probability = spawns.probability(entry);
            kinds_[kindCount_] = {entry.rank, kindCount_ != 0 && probability <= rare, probability};
            ++kindCount_;
        }
    }

    /// Searches ever deeper while the budget lasts. One step past the game's last depth, it prunes nothing.
    Analysis deepen(const Tiles& tiles, bool prune) {
        const Slides slides = game_.slideAll(tiles);
        const unsigned legal = legalBits(slides);
        if (legal == 0) return {};

        std::array<double, 4> finished{};
        int reached = 0;
        const int last = (std::min)(budget_.depth() - 1, game_.lastDepth()) + 1;
        // Shallower searches serve only as something to fall back on. Only small trees get deep, and they grow slowly.
        for (int depth = budget_.canInterrupt() ? 1 : last; reached < last;
             depth = (std::min)(depth + 1 + depth / 6, last)) {
            prune_ = prune && depth <= game_.lastDepth();
            std::array<double, 4> values{};
            for (std::size_t way = 0; way < slides.size(); ++way)
                if (slides[way]) values[way] = valueOf(slides[way], {depth, 1});
            if (budget_.spent() && depth > 1) break;
            finished = values;
            reached = depth;
            if (game_.isUnbeatable(*std::max_element(values.begin(), values.end()))) break;
        }
        return Access::make<Analysis>(DirectionSet::fromBits(legal), finished, reached, budget_.nodes(),
                                      budget_.cancelled());
    }

private:
    using Slide = SlideResult<Tiles>;
    using Slides = std::array<Slide, 4>;

    static constexpr double unplayable = std::numeric_limits<double>::lowest();

    // How the tree is pruned.
    static constexpr int mostSpawnCells = 8;
    static constexpr std::size_t mostOutcomes = 24;
    static constexpr double rare = 0.25;
    static constexpr double closeEnough = 0.8;

    /// Where a move is in the tree. Both counts include that move.
    struct Ply {
        int depth;
        int made;
    };

    struct SpawnKind {
        int rank;
        /// A rare larger tile stands for two small ones, so pruning lets it take up a move of the look-ahead.
        bool costsMove;
        double probability;
    };

    struct Candidate {
        const Slide* slide = nullptr;
        double estimate = unplayable;
    };

    LIB2048_INLINE double valueOf(const Slide& slide, Ply ply) {
        const double reward = game_.reward(slide.points());
        if (const std::optional<double> certain = game_.settled(slide, ply.made)) return reward + *certain;
        return reward + (ply.depth == 1 ? game_.estimate(slide.position(), ply.made) : searched(slide.position(), ply));
    }

    double searched(const Tiles& tiles, Ply ply) {
        const std::uint64_t key = game_.keyOf(tiles, ply.made) ^ splitMix(prune_ ? 0 : 1, toSize(ply.depth));
        if (const double* known = table_.find(key)) return *known;
        const Ply next{ply.depth - 1, ply.made + 1};
        const double value = hasTooManyOutcomes(tiles) ? meanOverSamples(tiles, next, key)
                                                       : meanOverSpawns(tiles, next, spawns_.perTurn());
        if (!budget_.spent()) table_.store(key, value);
        return value;
    }

    double bestOverMoves(const Tiles& tiles, Ply ply) {
        if (!budget_.spend()) return 0;
        const Slides slides = game_.slideAll(tiles);
        if (ply.depth > 1 && prune_ && game_.ranksMoves()) return bestOverPromising(slides, ply);
        double best = unplayable;
        for (const Slide& slide : slides)
            if (slide.moved() && !game_.isUnbeatable(best)) best = (std::max)(best, valueOf(slide, ply));
        return best == unplayable ? 0 : best;
    }

    /// Searches the move with the best estimate, and the runner-up if it comes close.
    double bestOverPromising(const Slides& slides, Ply ply) {
        Candidate first;
        Candidate second;
        for (const Slide& slide : slides) {
            if (!slide.moved()) continue;
            const Candidate candidate{&slide, valueOf(slide, {1, ply.made})};
            if (candidate.estimate > second.estimate) second = candidate;
            if (second.estimate > first.estimate) std::swap(first, second);
        }
        if (!first.slide) return 0;
        const double value = valueOf(*first.slide, ply);
        if (!second.slide || second.estimate < closeEnough * first.estimate) return value;
        return (std::max)(value, valueOf(*second.slide, ply));
    }

    int cellsToTry(int vacant) const { return prune_ && vacant > mostSpawnCells ? mostSpawnCells : vacant; }

    double meanOverSpawns(const Tiles& tiles, Ply ply, int spawnsLeft) {
        auto vacant = game_.vacancies(tiles);
        const int count = vacant.size();
        const int tried = cellsToTry(count);
        const bool isLast = spawnsLeft == 1 || count == 1;
        double sum = 0;
        // Spreads the cells that are tried evenly over the vacant ones.
        for (int credit = count / 2; !vacant.empty() && !budget_.spent(); vacant.popFront()) {
            credit += tried;
            if (credit < count) continue;
            credit -= count;
            for (const SpawnKind kind : std::span{kinds_, kindCount_}) {
                const Tiles next = game_.with(tiles, vacant.front(), kind.rank);
                const Ply left{prune_ && kind.costsMove && ply.depth > 1 ? ply.depth - 1 : ply.depth, ply.made};
                sum += kind.probability *
                       (isLast ? bestOverMoves(next, left) : meanOverSpawns(next, left, spawnsLeft - 1));
            }
        }
        return sum / tried;
    }

    /// Several spawns of several kinds make thousands of outcomes of one turn. Classic rules never have too many.
    bool hasTooManyOutcomes(const Tiles& tiles) const {
        if (!prune_ || (spawns_.perTurn() == 1 && kindCount_ * mostSpawnCells <= mostOutcomes)) return false;
        std::size_t outcomes = 1;
        int vacant = game_.vacancies(tiles).size();
        for (int spawn = 0; spawn < spawns_.perTurn() && vacant > 0 && outcomes <= mostOutcomes; ++spawn)
            outcomes *= kindCount_ * toSize(cellsToTry(vacant--));
        return outcomes > mostOutcomes;
    }

    /// Draws whole turns from the position's key, so that the same position always gets the same ones.
    double meanOverSamples(const Tiles& tiles, Ply ply, std::uint64_t key) {
        double sum = 0;
        for (std::size_t sample = 0; sample < mostOutcomes && !budget_.spent(); ++sample)
            sum += bestOverMoves(withSpawns(game_, tiles, spawns_, spawns_.perTurn(), splitMix(key, sample)), ply);
        return sum / mostOutcomes;
    }

    const Game& game_;
    const SpawnTable& spawns_;
    TranspositionTable& table_;
    Budget& budget_;
    bool prune_ = true;
    SpawnKind kinds_[Tile::maxExponent];
    std::size_t kindCount_ = 0;
};

}
