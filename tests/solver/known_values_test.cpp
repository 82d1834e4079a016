// These values come from plain programs that share nothing with the library.
#include "solver/solver_support.hpp"

namespace test::known_values_test {

/// A row has the file, the goal and the value. For set tiles, the values of the four moves follow.
void requireExpectedRows(bool withSetTiles) {
    std::istringstream rows{levelFile("expected.tsv")};
    int count = 0;
    for (std::string row; std::getline(rows, row);) {
        std::istringstream fields{row};
        std::string name;
        std::string goal;
        double expected = 0;
        fields >> name >> goal >> expected;
        if (fields.eof() == withSetTiles) continue;
        INFO(name);
        ++count;
        const VariantBoard<> board = level(levelFile(name));
        const SolveOptions options{.goal = goal == "target" ? Goal::target : Goal::points};
        const Solution solution = (withSetTiles ? solve(board, options) : solve(board.variant(), options)).value();
        CHECK(distance(solution.value(), expected) < 1e-9);
        if (!withSetTiles) continue;
        for (const Direction direction : directions) {
            std::string value;
            fields >> value;
            if (value == "-")
                CHECK_FALSE(solution.value(board, direction));
            else
                CHECK(distance(solution.value(board, direction), std::stod(value)) < 1e-9);
        }
    }
    CHECK(count == 5);
}

TEST_CASE("the sample levels with set tiles have their known values") { requireExpectedRows(true); }

TEST_CASE("the sample levels with openings have their known values", "[long]") { requireExpectedRows(false); }

double missOfOptimalScore(const VariantOptions& options, double expected) {
    return distance(solve(variantOf(options), {.goal = Goal::points}).value().value(), expected);
}

TEST_CASE("2x2 has its known optimal scores") {
    CHECK(missOfOptimalScore({.rows = 2, .columns = 2}, 66.964149) < 1e-6);
    CHECK(missOfOptimalScore({.rows = 2, .columns = 2, .tiles = TileSeries::fibonacci()}, 116.741288125) < 1e-8);
}

// Fibonacci on 2x3 is in memory_test.cpp.
TEST_CASE("larger variants have their known optimal scores", "[long]") {
    CHECK(missOfOptimalScore({.rows = 2, .columns = 3}, 480.258271776) < 1e-8);
    CHECK(missOfOptimalScore({.rows = 3, .columns = 2}, 480.258271776) < 1e-8);
    CHECK(missOfOptimalScore({.rows = 2, .columns = 4, .walls = {{0, 1}}}, 991.182190630) < 1e-8);
    CHECK(missOfOptimalScore({.rows = 2, .columns = 3, .spawns = {{2, 6}, {4, 3}, {8, 1}}}, 315.368052534) < 1e-8);
    CHECK(missOfOptimalScore({.rows = 2, .columns = 3, .spawnsPerTurn = 2}, 440.828892311) < 1e-8);
}

}
