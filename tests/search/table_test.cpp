#include "search/search_support.hpp"
#include "support/allocations.hpp"

#include <lib2048/board.hpp>

#include <chrono>
#include <cstddef>
#include <functional>

namespace test::table_test {

TEST_CASE("the table stays within the caller's bound, and uses over half of it") {
    for (const std::size_t bound : {0U, 15U, 16U, 1000U, 65536U, 3'000'000U}) {
        const std::size_t bytes = Expectimax<AnyPosition>{{}, {.tableBytes = bound}}.tableBytes();
        CHECK(bytes <= bound);
        CHECK((bytes > bound / 2 || bound < 16));
    }
}

TEST_CASE("neither the table's size nor earlier searches change a value") {
    for (const int side : {3, 4, 5}) {
        Expectimax<AnyPosition> none{{}, {.tableBytes = 0}};
        Expectimax<AnyPosition> crowded{{}, {.tableBytes = 256}};
        Expectimax<AnyPosition> roomy;
        DynamicBoard<> board = *DynamicBoard<>::create(side, side, 3);
        for (int move = 0; move < rounds(30); ++move) {
            const SearchLimits limits{.depth = 2 + move % 2};
            const Analysis expected = none.analyse(board.position(), limits);
            requireSameValues(crowded.analyse(board.position(), limits), expected);
            requireSameValues(roomy.analyse(board.position(), limits), expected);
            board.play(expected.bestMove().value_or(Direction::up));
        }
    }
}

TEST_CASE("the table saves work within a search and between searches") {
    const AnyPosition position = tiles("0 0 2\n4 0 0\n32 16 4");
    Expectimax<AnyPosition> search;
    const std::uint64_t without =
        Expectimax<AnyPosition>{{}, {.tableBytes = 0}}.analyse(position, {.depth = 5}).nodes();
    CHECK(search.analyse(position, {.depth = 5}).nodes() < without / 2);
    CHECK(search.analyse(position, {.depth = 5}).nodes() == 0);
}

TEST_CASE("boards of two sizes do not share values") {
    // After a move to the left, these differ only in the first cell, which for one tile cancels the sizes in a hash.
    const AnyPosition narrow = tiles("0 2 8\n0 0 0");
    for (int first = 1; first < 16; ++first) {
        AnyPosition wide = tiles("0 0 2 8\n0 0 0 0");
        wide.set({0, 2}, Tile::fromExponent(first));
        Expectimax<AnyPosition> used;
        static_cast<void>(used.analyse(narrow));
        requireSameValues(used.analyse(wide), Expectimax<AnyPosition>{}.analyse(wide));
    }
}

TEST_CASE("clearing the table lets an evaluator change its mind") {
    using Evaluate = std::function<double(const Position<2>&)>;
    const auto position = *Position<2>::from(tiles("4 0\n0 0"));
    double estimate = 10;
    Expectimax<Position<2>, Evaluate> search{{}, {}, [&](const Position<2>&) { return estimate; }};
    const double before = bestValue(search.analyse(position, {.depth = 2}));
    estimate = 15;
    CHECK(isClose(bestValue(search.analyse(position, {.depth = 2})), before));
    search.clearTable();
    CHECK(isClose(bestValue(search.analyse(position, {.depth = 2})), before + 5));
}

TEST_CASE("a search allocates nothing") {
    Expectimax<AnyPosition> search;
    for (const int side : {3, 4, 6}) {
        const AnyPosition position = DynamicBoard<>::create(side, side, 4)->position();
        const auto before = allocationCount();
        const bool found =
            search.bestMove(position) && search.bestMove(position, {.time = std::chrono::milliseconds{1}});
        const auto after = allocationCount();
        CHECK(found);
        CHECK(after == before);
    }
}

}
