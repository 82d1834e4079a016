// How closely a time limit is kept is measured by bench/search/strength.cpp, not here.
#include "search/search_support.hpp"

#include <chrono>
#include <limits>
#include <utility>

namespace test::limits_test {

using namespace std::chrono_literals;

AnyPosition midgame() { return tiles("0 0 2 0\n4 0 0 2\n8 16 4 0\n256 64 32 8"); }

TEST_CASE("a finished game gives no move, and any other a legal one, however small the limit") {
    const std::chrono::duration<double> notANumber{std::numeric_limits<double>::quiet_NaN()};
    const SearchLimits smallLimits[] = {{.depth = 1},  {.depth = 0},  {.depth = -5},
                                        {.time = 0ms}, {.time = -1s}, {.time = notANumber},
                                        {.time = 1ns}, {.nodes = 0},  {.shouldStop = [] { return true; }}};
    Expectimax<AnyPosition> search;
    reference::Generator random{2};
    int finished = 0;
    for (const int rows : {2, 3, 4, 5, 16})
        for (const int columns : {2, 3, 4, 9, 16})
            for (int trial = 0; trial < 12; ++trial) {
                const AnyPosition position = randomPosition(rows, columns, trial % 2 == 0 ? 10 : 48, random);
                INFO(toText(position));
                finished += position.isOver() ? 1 : 0;
                for (const SearchLimits& limits : smallLimits) {
                    const std::optional<Direction> move = search.bestMove(position, limits);
                    REQUIRE((move ? position.legalMoves().contains(*move) : position.isOver()));
                }
            }
    CHECK(finished > 0);
}

TEST_CASE("the analysis of a finished game is empty") {
    Expectimax<AnyPosition> search;
    for (const char* text : {"2 4\n4 2", "0 0 0\n0 0 0\n0 0 0"}) {
        const Analysis analysis = search.analyse(tiles(text));
        CHECK_FALSE(analysis.bestMove());
        CHECK(analysis.depth() == 0);
        CHECK(analysis.nodes() == 0);
        for (const Direction direction : directions) CHECK_FALSE(analysis.value(direction));
    }
}

TEST_CASE("the depth is 3 unless limited, and stays within 1 to the maximum") {
    Expectimax<AnyPosition> search;
    CHECK(search.analyse(midgame(), {.time = 0s}).depth() == 1);
    CHECK(search.analyse(midgame()).depth() == 3);
    CHECK(search.analyse(midgame(), {.depth = 2}).depth() == 2);
    CHECK(search.analyse(midgame(), {.depth = 0}).depth() == 1);

    const AnyPosition tiny = tiles("2 0\n0 2");
    CHECK(search.analyse(tiny, {.depth = std::numeric_limits<int>::max()}).depth() == maxSearchDepth);
    CHECK(search.analyse(tiny, {.time = std::chrono::hours::max()}).depth() == maxSearchDepth);
}

TEST_CASE("a way to cancel leaves the default depth in force") {
    const Analysis analysis = Expectimax<AnyPosition>{}.analyse(midgame(), {.shouldStop = [] { return false; }});
    CHECK(analysis.depth() == 3);
    CHECK_FALSE(analysis.cancelled());
}

TEST_CASE("a limit on nodes is met exactly, and gives the values of the last whole depth") {
    int lastDepth = 0;
    for (const std::uint64_t nodes : {1U, 100U, 5000U}) {
        const Analysis analysis = Expectimax<AnyPosition>{}.analyse(midgame(), {.nodes = nodes});
        CHECK(analysis.nodes() == nodes);
        CHECK(analysis.depth() > std::exchange(lastDepth, analysis.depth()));
        requireSameValues(analysis, Expectimax<AnyPosition>{}.analyse(midgame(), {.depth = analysis.depth()}));
    }
}

TEST_CASE("of two limits, the one that is met first ends the search") {
    Expectimax<AnyPosition> search;
    const Analysis byDepth = search.analyse(midgame(), {.depth = 3, .time = 1h});
    CHECK(byDepth.depth() == 3);
    requireSameValues(byDepth, Expectimax<AnyPosition>{}.analyse(midgame(), {.depth = 3}));

    const Analysis byTime = search.analyse(midgame(), {.depth = 40, .time = 2ms});
    CHECK(byTime.depth() < 40);
    CHECK_FALSE(byTime.cancelled());
}

TEST_CASE("a cancelled search gives its last whole depth, and leaves nothing unfinished in the table") {
    Expectimax<AnyPosition> uninterrupted{{}, {.tableBytes = 0}};
    for (const int patience : {1, 2, 5, 9, 12}) {
        Expectimax<AnyPosition> search;
        int calls = 0;
        const Analysis analysis =
            search.analyse(midgame(), {.depth = maxSearchDepth, .shouldStop = [&] { return ++calls >= patience; }});
        CHECK(analysis.cancelled());
        CHECK(calls == patience);
        requireSameValues(analysis, uninterrupted.analyse(midgame(), {.depth = analysis.depth()}));

        const SearchLimits deeper{.depth = analysis.depth() + 1};
        requireSameValues(search.analyse(midgame(), deeper), uninterrupted.analyse(midgame(), deeper));
    }
}

TEST_CASE("a forced move is given without a search") {
    bool asked = false;
    const SearchLimits limits{.shouldStop = [&] { return !std::exchange(asked, true); }};
    CHECK(Expectimax<AnyPosition>{}.bestMove(tiles("2 4\n0 0"), limits) == Direction::down);
    CHECK_FALSE(asked);
}

}
