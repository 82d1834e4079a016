// The solver against a plain recursion on the reference rules, which knows no layers, symmetries or short cuts.
#include "solver/solver_support.hpp"
#include "support/random_variants.hpp"

#include <algorithm>
#include <map>
#include <vector>

namespace test::plain_solver_test {

using Cells = std::vector<plain::Value>;

class PlainSolver {
public:
    /// A target of 0 stands for the goal of points.
    PlainSolver(const plain::Variant& variant, plain::Value target) : game_{variant, 0}, target_{target} {
        game_.variant.spawnsPerTurn = 0;
        for (const auto& entry : variant.weights) totalWeight_ += static_cast<double>(entry.second);
        spawnsPerTurn_ = variant.spawnsPerTurn;
    }

    /// A negative number of moves never runs out.
    std::optional<double> ofMove(const Cells& cells, int way, int movesLeft) {
        game_.cells = cells;
        game_.score = 0;
        if (movesLeft == 0 || !game_.isLegal(way)) return std::nullopt;
        game_.play(way);
        const double reward = target_ == 0 ? static_cast<double>(game_.score) : 0;
        const auto rest = [&](const Cells& next) { return ofBoard(next, std::max(movesLeft - 1, -1)); };
        return reward + mean(Cells{game_.cells}, spawnsPerTurn_, rest);
    }

    double ofBoard(const Cells& cells, int movesLeft) {
        if (target_ != 0 && *std::max_element(cells.begin(), cells.end()) >= target_) return 1;
        if (const auto known = values_.find({cells, movesLeft}); known != values_.end()) return known->second;
        double best = 0;
        for (int way = 0; way < 4; ++way) best = std::max(best, ofMove(cells, way, movesLeft).value_or(0));
        return values_[{cells, movesLeft}] = best;
    }

    double ofOpenings(int movesLeft) {
        const auto isLive = [&](const Cells& cells) {
            game_.cells = cells;
            return game_.isOver() ? 0.0 : 1.0;
        };
        const auto ifLive = [&](const Cells& cells) { return isLive(cells) == 0 ? 0 : ofBoard(cells, movesLeft); };
        const Cells empty(game_.cells.size());
        return mean(empty, game_.variant.openingTiles, ifLive) / mean(empty, game_.variant.openingTiles, isLive);
    }

private:
    template <class ValueOf>
    double mean(const Cells& cells, int spawns, const ValueOf& valueOf) {
        game_.cells = cells;
        const std::vector<int> empty = game_.emptyCells();
        if (spawns == 0 || empty.empty()) return valueOf(cells);
        double sum = 0;
        for (const int index : empty)
            for (const auto& [value, weight] : game_.variant.weights) {
                Cells next = cells;
                next[static_cast<std::size_t>(index)] = value;
                sum += static_cast<double>(weight) * mean(next, spawns - 1, valueOf);
            }
        return sum / totalWeight_ / static_cast<double>(empty.size());
    }

    plain::Game game_;
    plain::Value target_;
    double totalWeight_ = 0;
    int spawnsPerTurn_;
    std::map<std::pair<Cells, int>, double> values_;
};

/// Three to five open cells, on a board that may be too long for one word.
plain::Variant smallVariant(reference::Generator& random) {
    plain::Variant variant = randomVariant(random);
    variant.rows = 2 + below(random, 2);
    variant.columns = 2 + below(random, 4);
    variant.walls.clear();
    const int cells = variant.rows * variant.columns;
    for (const int open = 3 + below(random, 3); cells - static_cast<int>(variant.walls.size()) > open;)
        variant.walls.insert(below(random, cells));
    if (variant.weights.size() > 2) variant.weights.erase(variant.weights.begin());
    variant.spawnsPerTurn = below(random, 3) == 0 ? 2 : 1;
    variant.openingTiles = 1 + below(random, 3);
    return variant;
}

void compareAlongGame(VariantBoard<> board, const Solution& solution, PlainSolver& plain,
                      reference::Generator& random) {
    for (int turn = 0; turn < 12; ++turn) {
        INFO(toText(board));
        const Cells cells = valuesOf(board.position());
        const int movesLeft = board.movesLeft().value_or(-1);
        const double expected = plain.ofBoard(cells, movesLeft);
        REQUIRE(distance(solution.value(board), expected) < 1e-9);
        for (const Direction direction : directions)
            REQUIRE(distance(solution.value(board, direction).value_or(-1),
                             plain.ofMove(cells, static_cast<int>(direction), movesLeft).value_or(-1)) < 1e-9);
        const std::optional<Direction> best = solution.bestMove(board);
        REQUIRE(best.has_value() == !board.isOver());
        if (!best) return;
        REQUIRE(distance(solution.value(board, *best), expected) < 1e-9);
        board.play(directions[random.next() % 4]);
    }
}

/// A target that is neither sure nor out of reach, more often than not.
plain::Value largestTileOfSomeGame(const GameVariant& variant, reference::Generator& random) {
    VariantBoard<> board{variant, random.next()};
    while (!board.isOver()) board.play(directions[random.next() % 4]);
    return board.position().maxTile().value();
}

void compareOnRandomLevels(std::uint64_t seed, int count) {
    reference::Generator random{seed};
    int undecided = 0;
    for (int solved = 0; solved < count;) {
        const plain::Variant plain = smallVariant(random);
        const Result<GameVariant> unlimited = create(plain);
        if (!unlimited) continue;
        VariantOptions options = unlimited->options();
        const int openCells = options.rows * options.columns - static_cast<int>(options.walls.size());
        if (openCells > 3 || below(random, 2) == 0) options.moveLimit = 1 + below(random, 4);
        options.target = largestTileOfSomeGame(variantOf(options), random);
        const GameVariant variant = variantOf(options);
        const Goal goal = ++solved % 3 == 0 ? Goal::points : Goal::target;
        PlainSolver reference{plain, goal == Goal::points ? 0 : *options.target};
        // The smaller limit leaves no room for the table of the fast form.
        const SolveOptions solving{.goal = goal, .maxBytes = solved % 4 == 0 ? 1U << 20 : 1U << 26};

        const VariantBoard<> board{variant, random.next()};
        INFO(toText(board));
        const Solution all = solve(variant, solving).value();
        REQUIRE(distance(all.value(), reference.ofOpenings(options.moveLimit.value_or(-1))) < 1e-9);
        compareAlongGame(board, all, reference, random);
        const Solution one = solve(board, solving).value();
        REQUIRE(distance(all.value(board), one.value()) < 1e-9);
        compareAlongGame(board, one, reference, random);
        undecided += goal == Goal::target && all.value() > 0.001 && all.value() < 0.999 ? 1 : 0;
    }
    CHECK(undecided > count / 8);
}

TEST_CASE("random small levels have the values of a plain recursion") { compareOnRandomLevels(1, 40); }

TEST_CASE("many more random small levels have the values of a plain recursion", "[long]") {
    compareOnRandomLevels(2, 150);
}

}
