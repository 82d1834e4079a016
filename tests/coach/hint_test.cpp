// How strong the hints are in a given time is measured in bench/coach, not here.
#include "solver/solver_support.hpp"
#include "support/random_variants.hpp"
#include "support/user_policies.hpp"

#include <lib2048/coach.hpp>
#include <lib2048/network.hpp>

#include <chrono>

namespace test::hint_test {

using namespace std::chrono_literals;

/// What the hints of some games gave away, for each game.
double meanLoss(Coach& coach, const Solution& solution, const VariantBoard<>& start, const SearchLimits& limits,
                int games) {
    double loss = 0;
    for (int game = 0; game < games; ++game)
        for (VariantBoard<> board{start.position(), game}; !board.isOver();) {
            if (solution.goal() == Goal::target && solution.value(board) == (board.hasWon() ? 1.0 : 0.0)) break;
            const Direction move = coach.hint(board, limits).value_or(Direction::up);
            loss += solution.value(board).value_or(9) - solution.value(board, move).value_or(0);
            board.play(move);
        }
    return loss / games;
}

TEST_CASE("any board gets a legal hint, however small the limit, and a finished one gets none") {
    const SearchLimits smallLimits[] = {
        {.nodes = 0}, {.time = -1s}, {.nodes = 30}, {.shouldStop = [] { return true; }}};
    reference::Generator random{3};
    Coach coach;
    for (int trial = 0; trial < 24; ++trial) {
        const Result<GameVariant> unlimited = create(randomVariant(random));
        if (!unlimited) continue;
        VariantOptions options = unlimited->options();
        if (trial % 2 == 0) options.moveLimit = 1 + below(random, 5);
        VariantBoard<> board{variantOf(options), trial};
        for (const SearchLimits& limits : smallLimits) {
            INFO(toText(board));
            const std::optional<Direction> move = coach.hint(board, limits);
            REQUIRE(move.has_value() == !board.isOver());
            if (move) REQUIRE(board.play(*move));
        }
    }
    CHECK_FALSE(coach.hint(level("removes: 2\n2 4\n4 2")));
}

TEST_CASE("hints are perfect where the level fits, however shallow the search") {
    Coach coach;
    for (const char* name : {"round-the-wall.txt", "eights.txt", "two-by-two.txt"}) {
        INFO(name);
        const VariantBoard<> start = level(levelFile(name));
        CHECK(meanLoss(coach, solve(start).value(), start, {.depth = 1}, 5) < 1e-12);
    }
}

TEST_CASE("without the solver, a search past the last move is perfect too") {
    Coach coach{{.maxBytes = 0}};
    for (const char* name : {"round-the-wall.txt", "eights.txt", "two-walls.txt"}) {
        INFO(name);
        const VariantBoard<> start = level(levelFile(name));
        CHECK(meanLoss(coach, solve(start).value(), start, {.depth = maxSearchDepth}, 3) < 1e-9);
    }
}

TEST_CASE("without the solver, hints lose little of a whole game", "[long]") {
    for (const char* name : {"hurry.txt", "twenty-moves.txt"}) {
        INFO(name);
        const VariantBoard<> start = level(levelFile(name));
        const Goal goal = start.variant().target().value() == 2048 ? Goal::points : Goal::target;
        Coach coach{{.goal = goal, .maxBytes = 0}};
        const Solution solution = solve(start, {.goal = goal}).value();
        CHECK(meanLoss(coach, solution, start, {.nodes = 5000}, 6) < 0.1 * solution.value());
    }
}

TEST_CASE("the coach plays for points once the target is made, lost or too large, and when asked to") {
    for (const char* settings : {"target: 4", "target: 16\nmoves: 4", "target: 2048"}) {
        INFO(settings);
        const VariantBoard<> start = level(std::string{settings} + "\n4 .\n. .");
        Coach coach;
        CHECK(meanLoss(coach, solve(start, {.goal = Goal::points}).value(), start, {}, 8) < 1e-9);
    }
    const VariantBoard<> lastMove = level("target: 64\nmoves: 1\n32 32 2\n16 8 4\n16 8 4\n16 8 4\n16 8 4");
    for (const std::uint64_t maxBytes : {0U, 1U << 20}) {
        CHECK(Coach{{.maxBytes = maxBytes}}.hint(lastMove) == Direction::right);
        CHECK(Coach{{.goal = Goal::points, .maxBytes = maxBytes}}.hint(lastMove) == Direction::up);
    }
}

TEST_CASE("a hint depends on neither the generator nor the charges") {
    const std::string grid = "target: 64\n2 8 . .\n4 # 2 .\n16 8 . 2";
    Coach coach{{.maxBytes = 0}};
    const auto hintOf = [&](const std::string& settings) { return coach.hint(level(settings + grid), {.depth = 2}); };
    for (int seed = 0; seed < 8; ++seed) CHECK(hintOf("swaps: 3\nseed: " + std::to_string(seed) + "\n") == hintOf(""));
}

TEST_CASE("in a long game on an open board, a hint is as good to Expectimax as its own") {
    Coach coach;
    Expectimax<DynamicPosition<>> search;
    for (const int side : {4, 5})
        for (DynamicBoard<> board = *DynamicBoard<>::create(side, side, 4); board.score() < 150;) {
            const Analysis analysis = search.analyse(board.position(), {.depth = 2});
            const Direction move = coach.hint(board, {.depth = 2}).value_or(Direction::up);
            REQUIRE(analysis.value(move).value_or(0) > detail::bestValue(analysis) - 1e-6);
            board.play(move);
        }
}

TEST_CASE("a hint does not merge the largest tiles of a storage") {
    using Limited = Board<2, DefaultRng, BackwardsStorage>;
    Limited::PositionType position;
    for (const Cell cell : {Cell{0, 0}, {0, 1}}) position.set(cell, Tile::fromExponent(BackwardsStorage::maxExponent));
    position.set({1, 0}, Tile::fromExponent(1));
    const Limited board{position, 1};
    CHECK(board.legalMoves().contains(Coach{}.hint(board).value_or(Direction::up)));
}

TEST_CASE("a way to cancel ends a hint at once, and does not lift its default limit") {
    int calls = 0;
    CHECK(Coach{}.hint(level("target: 256\n2 . .\n. . .\n. . 2"), {.shouldStop = [&] { return ++calls >= 3; }}));
    CHECK(calls == 3);
    const VariantBoard<> large{variantOf({.rows = 16, .columns = 16, .moveLimit = 1}), 1};
    CHECK(Coach{{.maxBytes = 0}}.hint(large, {.shouldStop = [] { return false; }}));
}

TEST_CASE("a network judges the games that it suits, and no others") {
    const TupleNetwork network = TupleNetwork::create(3, 3, {.tuples = {{{0, 0}, {0, 1}}}}).value();
    Coach withNetwork{{.maxBytes = 0, .network = &network}};
    Coach plain{{.maxBytes = 0}};
    Expectimax<VariantPosition, const TupleNetwork&> search{{}, network};
    int differences = 0;
    for (VariantBoard<> board{network.variant(), 1}; board.score() < 200 && !board.isOver();) {
        const Analysis analysis = search.analyse(board.position(), {.depth = 1});
        const Direction move = withNetwork.hint(board, {.depth = 1}).value_or(Direction::up);
        REQUIRE(distance(analysis.value(move), detail::bestValue(analysis)) < 1e-9);
        differences += plain.hint(board, {.depth = 1}) == move ? 0 : 1;
        board.play(move);
    }
    CHECK(differences > 0);
    const VariantBoard<> walled = level("2 . .\n. # .\n4 . 2");
    CHECK(withNetwork.hint(walled, {.depth = 2}) == plain.hint(walled, {.depth = 2}));
}

}
