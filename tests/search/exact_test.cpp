// Without pruning, a search's values are exact for their depth.
#include "search/search_support.hpp"

#include <lib2048/solver.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace test::exact_test {

TEST_CASE("with points alone and no pruning, a search of 2x2 has the solver's values") {
    for (const Ratio chance : {Ratio{1, 10}, {1, 2}, {0, 1}, {1, 1}}) {
        const Rules rules = withChanceOfFour(chance);
        Expectimax<AnyPosition, PointsEvaluator> search{rules, {.prune = false}};
        const Solution solution = solve(GameVariant::classic(2, 2, rules).value(), {.goal = Goal::points}).value();
        for (int seed = 0; seed < 10; ++seed)
            for (DynamicBoard<> board = *DynamicBoard<>::create(2, 2, seed, rules); !board.isOver();) {
                INFO(toText(board.position()));
                const Analysis analysis = search.analyse(board.position(), {.depth = maxSearchDepth});
                REQUIRE(isClose(bestValue(analysis), solution.value(board).value_or(-1)));
                board.play(analysis.bestMove().value_or(Direction::up));
            }
    }
}

/// Tells every cell from every other, and has its own idea of points.
struct Lopsided {
    static double of(const Grid& grid) {
        double sum = 0;
        for (int index = 0; index < grid.size(); ++index) sum += (index + 1) * grid.at(index);
        return sum;
    }
    double operator()(const AnyPosition& position) const { return of(gridOf(position)); }
    static double reward(std::uint64_t points) { return 3 + std::sqrt(static_cast<double>(points)); }
};

/// Expectimax as a textbook has it, on the reference rules. An illegal move is worth 0, like a lost game.
double plainValue(const Grid& grid, int way, int depth, double chanceOfFour) {
    const reference::Slide slide = reference::slide(grid, way, Tile::maxExponent);
    if (!slide.moved) return 0;
    if (depth == 1) return Lopsided::reward(slide.points) + Lopsided::of(slide.grid);
    const std::vector<int> empty = reference::emptyCells(slide.grid);
    double sum = 0;
    for (const int cell : empty)
        for (const int exponent : {1, 2}) {
            Grid next = slide.grid;
            next.at(cell) = static_cast<std::uint8_t>(exponent);
            double best = 0;
            for (int reply = 0; reply < 4; ++reply)
                best = std::max(best, plainValue(next, reply, depth - 1, chanceOfFour));
            sum += (exponent == 2 ? chanceOfFour : 1 - chanceOfFour) * best;
        }
    return Lopsided::reward(slide.points) + sum / static_cast<double>(empty.size());
}

TEST_CASE("a user's evaluator gives the values of a plain recursion, under any rules") {
    struct Case {
        int rows;
        int columns;
        int depth;
    };
    reference::Generator random{1};
    for (const Ratio chance : {Ratio{1, 10}, {1, 2}, {0, 1}, {1, 1}}) {
        Expectimax<AnyPosition, Lopsided> search{withChanceOfFour(chance), {.prune = false}};
        for (const Case size : {Case{2, 2, 5}, {2, 3, 3}, {3, 3, 3}, {4, 4, 1}, {4, 4, 2}, {5, 3, 2}, {7, 7, 2}})
            for (int trial = 0; trial < 4; ++trial) {
                const AnyPosition position = randomPosition(size.rows, size.columns, 20, random);
                INFO(toText(position));
                const Analysis analysis = search.analyse(position, {.depth = size.depth});
                for (const Direction direction : directions) {
                    const double plain = plainValue(gridOf(position), static_cast<int>(direction), size.depth,
                                                    1.0 * chance.numerator / chance.denominator);
                    REQUIRE(analysis.value(direction).has_value() == (plain > 0));
                    REQUIRE(isClose(analysis.value(direction).value_or(0), plain));
                    REQUIRE(bestValue(analysis) >= analysis.value(direction).value_or(0));
                }
            }
    }
}

TEST_CASE("pruning tries eight cells at most, and follows a rare 4 one move less far") {
    // Left and right leave 15 cells empty, and down 14.
    const AnyPosition open = tiles("2 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0");
    const auto nodes = [&](const Rules& rules, bool prune, int depth) {
        Expectimax<AnyPosition, Lopsided> search{rules, {.tableBytes = 0, .prune = prune}};
        return search.analyse(open, {.depth = depth}).nodes();
    };
    CHECK(nodes({}, false, 2) == 2 * (15 + 15 + 14));
    CHECK(nodes({}, true, 2) == 2 * 3 * 8);
    CHECK(nodes({}, true, 3) < nodes(Rules::evenOdds(), true, 3) * 2 / 3);
}

}
