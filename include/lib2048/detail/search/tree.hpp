// The expectimax recursion. A value depends only on the position and the depth, never on the path to it: so the
// transposition table saves time without changing a result, and stays valid from one search to the next.
#pragma once

#include <lib2048/detail/search/budget.hpp>
#include <lib2048/detail/search/table.hpp>
#include <lib2048/evaluator.hpp>
#include <lib2048/position.hpp>

#include <array>
#include <concepts>
#include <cstdint>
#include <limits>
#include <utility>

namespace lib2048::inline v1::detail {

template <class Position, class Evaluate>
class Tree {
public:
    Tree(const Evaluate& evaluate, const Rules& rules, bool prune, TranspositionTable& table, Budget& budget)
        : evaluate_{evaluate}, table_{table}, budget_{budget}, prune_{prune},
          chanceOfFour_{static_cast<double>(rules.chanceOfFour().numerator) / rules.chanceOfFour().denominator} {}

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
    using Shape = typename Position::ShapeType;
    using Storage = typename Position::StorageType;
    using Slides = std::array<SlideResult<Position>, 4>;

    static constexpr double unplayable = std::numeric_limits<double>::lowest();

    // How the tree is pruned. Moves are left out only on the word of an evaluator that is known to be good enough.
    static constexpr int mostSpawnCells = 8;
    static constexpr double rare = 0.25;
    static constexpr double closeEnough = 0.8;
    static constexpr bool trustsEstimates = std::same_as<Evaluate, DefaultEvaluator>;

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
        return reward(slide.points()) + static_cast<double>(evaluate_(slide.position()));
    }

    double searched(const SlideResult<Position>& slide, int depth) {
        const std::uint64_t key = keyOf(slide.position(), depth);
        if (const double* known = table_.find(key)) return reward(slide.points()) + *known;
        const double value = meanOverSpawns(slide.position(), depth - 1);
        if (!budget_.spent()) table_.store(key, value);
        return reward(slide.points()) + value;
    }

    double bestOverMoves(const Position& position, int depth) {
        if (!budget_.spend()) return 0;
        const Slides slides = position.slideAll();
        if (depth > 1 && prune_ && trustsEstimates) return bestOverPromising(slides, depth);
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

    double meanOverSpawns(const Position& position, int depth) {
        CellSet<Shape> empty = withKernel<Shape, Storage>(
            [&](auto kernel) { return kernel.emptyCells(Access::cells(position), position.shape()); });
        const int count = empty.size();
        const int tried = prune_ && count > mostSpawnCells ? mostSpawnCells : count;
        // A rare 4 stands for two 2s, and so takes up a move of the look-ahead.
        const int depthAfterFour = prune_ && chanceOfFour_ <= rare && depth > 1 ? depth - 1 : depth;
        double sum = 0;
        // Spreads the cells that are tried evenly over the empty ones.
        for (int credit = count / 2; !empty.empty() && !budget_.spent(); empty.popFront()) {
            credit += tried;
            if (credit < count) continue;
            credit -= count;
            const int cell = empty.front();
            if (chanceOfFour_ < 1) sum += (1 - chanceOfFour_) * bestOverMoves(with(position, cell, 1), depth);
            if (chanceOfFour_ > 0) sum += chanceOfFour_ * bestOverMoves(with(position, cell, 2), depthAfterFour);
        }
        return sum / tried;
    }

    static double larger(double a, double b) { return a > b ? a : b; }

    static Position with(Position position, int cell, int exponent) {
        setExponent(Access::cells(position), cell, exponent);
        return position;
    }

    /// All 64 bits of the hash, which `std::hash` would halve on a 32-bit target. The size is mixed in again,
    /// because boards of two sizes that differ in one cell can have one hash.
    static std::uint64_t keyOf(const Position& position, int depth) {
        return WholeBoard<Shape, Storage>::hash(Access::cells(position), position.shape()) ^
               splitMix(toSize(position.rows() * maxSide + position.columns()), toSize(depth));
    }

    const Evaluate& evaluate_;
    TranspositionTable& table_;
    Budget& budget_;
    bool prune_;
    double chanceOfFour_;
};

}
