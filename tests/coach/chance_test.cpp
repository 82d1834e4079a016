#include "solver/solver_support.hpp"

#include <lib2048/coach.hpp>

namespace test::chance_test {

TEST_CASE("the chance is exact where the level fits, whatever the coach's goal") {
    const Estimate chance = Coach{{.goal = Goal::points}}.chance(level(levelFile("round-the-wall.txt")));
    CHECK(chance.isExact());
    CHECK(chance.error() == 0);
    CHECK(distance(chance.value(), 0.6854648148) < 1e-9);
}

TEST_CASE("a game that is won, over or too small for its target has an exact chance with no work") {
    Coach coach{{.maxBytes = 0}};
    const auto exactChance = [&](const std::string& text) {
        const Estimate chance = coach.chance(level(text), {.nodes = 0});
        return chance.isExact() ? chance.value() : -1;
    };
    CHECK(exactChance("target: 8\n8 4\n4 2") == 1);
    CHECK(exactChance("target: 8\nswaps: 1\n2 4\n4 2") == 0);
    CHECK(exactChance("target: 64\n2 .\n. 2") == 0);
    CHECK(exactChance("target: 32\n2 .\n. 2") == -1);
    CHECK(exactChance("target: 64\n32 .\n. 32") == -1);
}

TEST_CASE("an estimate is within its error of the truth, and the error shrinks with more nodes") {
    for (const char* name : {"two-by-two.txt", "round-the-wall.txt"}) {
        INFO(name);
        const VariantBoard<> board = level(levelFile(name));
        const double truth = solve(board).value().value();
        double lastError = 1;
        for (const std::uint64_t nodes : {2'000U, 60'000U}) {
            const Estimate chance = Coach{{.maxBytes = 0}}.chance(board, {.nodes = nodes});
            CHECK_FALSE(chance.isExact());
            CHECK(distance(chance.value(), truth) <= chance.error());
            CHECK(chance.error() < lastError);
            lastError = chance.error();
        }
        CHECK(lastError < 0.25);
    }
}

TEST_CASE("an estimate does not depend on the generator, and can be cancelled") {
    const auto chanceWith = [](int seed) {
        const VariantBoard<> board{level(levelFile("two-by-two.txt")).position(), seed};
        return Coach{{.maxBytes = 0}}.chance(board, {.nodes = 20'000}).value();
    };
    CHECK(chanceWith(1) == chanceWith(2));

    for (const char* text : {"target: 256\n2 . .\n. . .\n. . 2", "2 . . .\n. . . .\n. . . .\n. . . 2"}) {
        int calls = 0;
        CHECK(Coach{}.chance(level(text), {.shouldStop = [&] { return ++calls >= 5; }}).error() == 0.5);
        CHECK(calls == 5);
    }
}

}
