#include "network_support.hpp"

#include <support/allocations.hpp>

#include <lib2048/coach.hpp>
#include <lib2048/pretrained.hpp>

#include <cstddef>

using namespace network_support;

TEST_CASE("The pretrained network is small, plays well, and is what a coach that has it plays with", "[long]") {
    const TupleNetwork& network = pretrainedNetwork();
    CHECK(&network == &pretrainedNetwork());
    CHECK(network.suits(Board<4>{}.position()));
    CHECK(network.trainingBytes() - 8 * network.weightCount() < 12'000'000);
    CHECK(meanScoreOf(network, 10) > 120'000);

    Coach coach{{.network = &network}};
    Board<4> board{1};
    for (int moves = 0; moves < 100; ++moves) {
        const Direction move = coach.hint(board, {.depth = 1}).value_or(Direction::up);
        REQUIRE(move == network.bestMove(board.position()));
        board.play(move);
    }
}

TEST_CASE("With a network, the coach stays shallow on a safe board and goes deep on a dangerous one") {
    const auto depthFor = [](std::initializer_list<int> ranks, const SearchLimits& limits) {
        VariantPosition position{GameVariant::classic(4, 4).value()};
        int cell = 0;
        for (const int rank : ranks) position.set(detail::cellAt(cell++, 4), Tile::fromExponent(rank));
        return detail::limitsByDanger(position, limits).depth;
    };
    CHECK(depthFor({11, 10, 9, 8, 1, 1, 2}, {.nodes = 1}) == 3);
    CHECK(depthFor({11, 10, 9, 8, 1, 1, 2}, {.depth = 5}) == 5);
    CHECK(!depthFor({14, 13, 12, 11, 7, 8, 9, 10, 6, 1}, {.nodes = 1}));
    CHECK(!depthFor({1, 2, 1, 2, 2, 1, 2, 1, 1, 2, 1, 2, 2, 1, 2}, {.nodes = 1}));
}
