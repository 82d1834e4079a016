// The expectimax recursion. A value depends only on the position and the depth, never on the path to it: so the
// transposition table saves time without changing a result, and stays valid from one search to the next.
#pragma once

#include <lib2048/detail/any_position.hpp>
#include <lib2048/detail/core/spawn_table.hpp>
#include <lib2048/detail/search/budget.hpp>
#include <lib2048/detail/search/evaluator_traits.hpp>
#include <lib2048/detail/search/table.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <utility>

namespace lib2048::inline v2::detail {

/// The rules that a search needs beyond those of sliding.
struct SearchRules {
    const SpawnTable& spawns;
    /// Tells the values of one variant from another's in the table.
    std::uint64_t key;
};

template <class Position, class Evaluate>
class Tree {
public:
    Tree(Evaluate& evaluate, SearchRules rules, bool prune, TranspositionTable& table, Budget& budget)
        : evaluate_{evaluate}, rules_{rules}, table_{table}, budget_{budget}, prune_{prune} {
        for (const SpawnTable::Entry entry : rules.spawns.entries()) {
            const double probability = rules.spawns.probability(entry);
            // A rare larger tile stands for two small ones, and so takes up a move of the look-ahead.
            const bool costsMove = prune && kindCount_ != 0 && probability <= rare;
            kinds_[kindCount_++] = {entry.tile.exponent(), costsMove, probability};
        }
    }

    /// The value of each legal move, by direction. They mean nothing if the budget ran out.
    std::array<double, 4> moveValues(const Position& position, int depth) {
        std::array<double, 4> values{};
        for (const Direction direction : position.legalMoves()) {
            const SlideResult<Position> slide = position.slide(direction);
            values[static_cast<std::size_t>(direction)] = depth == 1 ? estimate(slide) : searched(slide, depth);
        }
        return values;
    }

private:
    using Slides = std::array<SlideResult<Position>, 4>;

    static constexpr double unplayable = std::numeric_limits<double>::lowest();

    // How the tree is pruned.
    static constexpr int mostSpawnCells = 8;
    static constexpr std::size_t mostOutcomes = 24;
    static constexpr double rare = 0.25;
    static constexpr double closeEnough = 0.8;

    struct SpawnKind {
        int exponent;
        bool costsMove;
        double probability;
    };

    struct Candidate {
        const SlideResult<Position>* slide = nullptr;
        double estimate = unplayable;
    };

    double reward(std::uint64_t points) const {
        if constexpr (requires { evaluate_.reward(points); }) {
            return static_cast<double>(evaluate_.reward(points));
        } else {
            return static_cast<double>(points);
        }
    }

    double estimate(const SlideResult<Position>& slide) const {
        return reward(slide.points()) + static_cast<double>(std::invoke(evaluate_, slide.position()));
    }

    double searched(const SlideResult<Position>& slide, int depth) {
        const std::uint64_t key = keyOf(slide.position(), depth);
        if (const double* known = table_.find(key)) return reward(slide.points()) + *known;
        const double value = hasTooManyOutcomes(slide.position())
                                 ? meanOverSamples(slide.position(), depth - 1, key)
                                 : meanOverSpawns(slide.position(), depth - 1, rules_.spawns.perTurn());
        if (!budget_.spent()) table_.store(key, value);
        return reward(slide.points()) + value;
    }

    double bestOverMoves(const Position& position, int depth) {
        if (!budget_.spend()) return 0;
        const Slides slides = position.slideAll();
        if (depth > 1 && prune_ && RanksMoves<Evaluate>) return bestOverPromising(slides, depth);
        double best = unplayable;
        for (const SlideResult<Position>& slide : slides)
            if (slide.moved()) best = larger(best, depth == 1 ? estimate(slide) : searched(slide, depth));
        return best == unplayable ? 0 : best;
    }

    /// Searches the move with the best estimate, and the runner-up if it comes close.
    double bestOverPromising(const Slides& slides, int depth) {
        Candidate first;
        Candidate second;
        for (const SlideResult<Position>& slide : slides) {
            if (!slide.moved()) continue;
            const Candidate candidate{&slide, estimate(slide)};
            if (candidate.estimate > second.estimate) second = candidate;
            if (second.estimate > first.estimate) std::swap(first, second);
        }
        if (!first.slide) return 0;
        const double value = searched(*first.slide, depth);
        return second.estimate < closeEnough * first.estimate ? value : larger(value, searched(*second.slide, depth));
    }

    int cellsToTry(int vacant) const { return prune_ && vacant > mostSpawnCells ? mostSpawnCells : vacant; }

    double meanOverSpawns(const Position& position, int depth, int spawnsLeft) {
        auto vacant = vacantCells(position);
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
                const Position next = with(position, vacant.front(), kind.exponent);
                const int depthLeft = kind.costsMove && depth > 1 ? depth - 1 : depth;
                sum += kind.probability *
                       (isLast ? bestOverMoves(next, depthLeft) : meanOverSpawns(next, depthLeft, spawnsLeft - 1));
            }
        }
        return sum / tried;
    }

    /// Several spawns of several kinds make thousands of outcomes of one turn. Classic rules never have too many.
    bool hasTooManyOutcomes(const Position& position) const {
        if (!prune_ || (rules_.spawns.perTurn() == 1 && kindCount_ * mostSpawnCells <= mostOutcomes)) return false;
        std::size_t outcomes = 1;
        int vacant = vacantCells(position).size();
        for (int spawn = 0; spawn < rules_.spawns.perTurn() && vacant > 0 && outcomes <= mostOutcomes; ++spawn)
            outcomes *= kindCount_ * toSize(cellsToTry(vacant--));
        return outcomes > mostOutcomes;
    }

    /// Draws whole turns from the position's key, so that the same position always gets the same ones.
    double meanOverSamples(const Position& position, int depth, std::uint64_t key) {
        double sum = 0;
        std::uint64_t draws = 0;
        for (std::size_t sample = 0; sample < mostOutcomes && !budget_.spent(); ++sample) {
            Position next = position;
            for (int spawn = 0; spawn < rules_.spawns.perTurn(); ++spawn)
                rules_.spawns.spawn(next, [&] { return static_cast<std::uint32_t>(splitMix(key, draws++)); });
            sum += bestOverMoves(next, depth);
        }
        return sum / mostOutcomes;
    }

    static double larger(double a, double b) { return a > b ? a : b; }

    static Position with(Position position, int cell, int exponent) {
        setExponent(Access::cells(ranksOf(position)), cell, exponent);
        return position;
    }

    /// All 64 bits of the hash, which `std::hash` would halve on a 32-bit target. The size is mixed in again,
    /// because boards of two sizes that differ in one cell can have one hash.
    std::uint64_t keyOf(const Position& position, int depth) const {
        using Whole = WholeBoard<typename RanksOf<Position>::ShapeType, typename RanksOf<Position>::StorageType>;
        return Whole::hash(Access::cells(ranksOf(position)), ranksOf(position).shape()) ^
               splitMix(rules_.key + toSize(position.rows() * maxSide + position.columns()), toSize(depth));
    }

    Evaluate& evaluate_;
    SearchRules rules_;
    TranspositionTable& table_;
    Budget& budget_;
    bool prune_;
    SpawnKind kinds_[Tile::maxExponent];
    std::size_t kindCount_ = 0;
};

}
