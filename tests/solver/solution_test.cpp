#include "solver/solver_support.hpp"
#include "support/user_policies.hpp"

namespace test::solution_test {

std::uint64_t positionsOf(const VariantOptions& options) {
    std::uint64_t found = 0;
    const auto count = [&](const SolveProgress& progress) { found = progress.found(); };
    REQUIRE(solve(variantOf(options), {.goal = Goal::points, .onProgress = count}));
    return found;
}

TEST_CASE("images under the symmetries that the walls leave are kept as one") {
    CHECK(positionsOf({.rows = 2, .columns = 2}) == 67 + 3); // After a move, and while the opening is dealt.

    // One square of four cells, on a board that keeps all its symmetries, one mirror, or none.
    const auto withSquareAt = [](int rows, int columns, Cell corner) {
        VariantOptions options{.rows = rows, .columns = columns};
        for (int row = 0; row < rows; ++row)
            for (int column = 0; column < columns; ++column)
                if (row < corner.row || row > corner.row + 1 || column < corner.column || column > corner.column + 1)
                    options.walls.push_back({row, column});
        return positionsOf(options);
    };
    CHECK(withSquareAt(4, 4, {1, 1}) == 70);
    CHECK(withSquareAt(6, 6, {2, 2}) == 70);
    const std::uint64_t withNone = withSquareAt(3, 4, {0, 0});
    CHECK(withSquareAt(5, 6, {0, 0}) == withNone);
    CHECK(withSquareAt(2, 3, {0, 0}) < withNone * 6 / 10);
    CHECK(withSquareAt(5, 5, {0, 0}) < withNone * 6 / 10);
}

TEST_CASE("an opening with no move does not count") {
    // Of the 16 full openings, the two chequered ones have no move. The target is there in all but one of the rest.
    const GameVariant full = variantOf(
        {.rows = 2, .columns = 2, .spawns = {{2, 1}, {8, 1}}, .openingTiles = 4, .target = 8, .moveLimit = 1});
    // That one gets a spawn, which is an 8 half of the time.
    CHECK(distance(solve(full).value().value(), 13.5 / 14) < 1e-12);
}

TEST_CASE("a solution answers for every kind of board with its rules, and for no other") {
    const Board<2> board{5};
    const Solution solution = solve(board, {.goal = Goal::points}).value();
    CHECK(solution.goal() == Goal::points);
    const GameVariant classic = GameVariant::classic(2, 2).value();
    CHECK(distance(solution.value(board), solution.value()) < 1e-12);
    CHECK(distance(solution.value(VariantBoard<>{classic, 5}), solution.value()) < 1e-12);
    CHECK(distance(solution.value(Board<2, DefaultRng, PackedStorage>{5}), solution.value()) < 1e-12);

    CHECK_FALSE(solution.value(Board<2>{5, Rules::evenOdds()}));
    CHECK_FALSE(solution.bestMove(Board<3>{5}));
    CHECK_FALSE(solution.value(level("moves: 9\n2 .\n. 2"), Direction::left));
    CHECK_FALSE(solution.value(level("1024 .\n. 2")));
    CHECK_FALSE(solution.value(level("65536 .\n. 2")));
}

TEST_CASE("a storage's largest tile does not merge in a solution") {
    using Limited = Board<2, DefaultRng, BackwardsStorage>;
    const Tile largest = Tile::fromExponent(BackwardsStorage::maxExponent);
    Limited::PositionType position;
    for (const Cell cell : {Cell{0, 0}, {0, 1}}) position.set(cell, largest);
    const Solution solution = solve(Limited{position, 1}, {.goal = Goal::points}).value();
    CHECK(solution.value() < 100);
    CHECK(solution.bestMove(Limited{position, 1}) == Direction::down);
}

TEST_CASE("tiles may outgrow the fast form") {
    for (const std::uint64_t tile : {8192U, 16384U, 32768U}) {
        VariantPosition position{variantOf({.rows = 2, .columns = 2, .moveLimit = 2})};
        for (const Cell cell : {Cell{0, 0}, {0, 1}, {1, 0}, {1, 1}}) position.set(cell, position.tileOf(tile).value());
        const VariantBoard<> board{position, 0};
        CHECK(distance(solve(board, {.goal = Goal::points}).value().value(), 8.0 * static_cast<double>(tile)) < 1);
    }
}

TEST_CASE("a sure win is taken at once, and a board that is won or over is settled") {
    VariantBoard<> board = level("target: 16\n8 8 .\n. . .");
    const Solution solution = solve(board).value();
    REQUIRE(distance(solution.value(board, Direction::down), 1) < 1e-12);
    CHECK(solution.bestMove(board) == Direction::right);
    board.play(Direction::right);
    CHECK(solution.value(board) == 1.0);
    CHECK(solve(board).value().value() == 1);

    const VariantBoard<> stuck = level("removes: 1\n2 4\n4 2");
    CHECK(solve(stuck, {.goal = Goal::points}).value().value() == 0);
    CHECK_FALSE(solve(stuck).value().bestMove(stuck));
}

TEST_CASE("the solver can be cancelled at any time") {
    const GameVariant variant = variantOf({.rows = 2, .columns = 3});
    for (const int patience : {1, 2, 10, 40}) {
        int calls = 0;
        const Result<Solution> solved = solve(variant, {.shouldStop = [&] { return ++calls == patience; }});
        REQUIRE_FALSE(solved);
        CHECK(solved.error().code() == ErrorCode::cancelled);
        CHECK(calls == patience);
    }
}

}
