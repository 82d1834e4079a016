#include "network_support.hpp"
#include "plain_network.hpp"

#include <support/allocations.hpp>

#include <lib2048/search.hpp>
#include <lib2048/simulate.hpp>

#include <cmath>
#include <random>
#include <set>
#include <type_traits>
#include <utility>
#include <vector>

using namespace network_support;

namespace {

test::Grid randomGrid(int rows, int columns, unsigned largestExponent, std::mt19937& random) {
    test::Grid grid{rows, columns};
    for (int cell = 0; cell < grid.size(); ++cell)
        grid.at(cell) = static_cast<std::uint8_t>(random() % 4 == 0 ? 0 : random() % (largestExponent + 1));
    return grid;
}

DynamicPosition<> dynamicOf(const test::Grid& grid) { return test::positionOf<DynamicPosition<>>(grid); }

}

TEST_CASE("A network's values are those that its documented file gives") {
    const std::vector<std::vector<std::uint32_t>> tuples{{0, 1, 2}, {3, 0}, {1}, {2, 3, 1}, {0, 3}};
    std::mt19937 random{1};
    for (const auto& [rows, columns] : {std::pair{2, 2}, {2, 3}, {3, 3}, {5, 2}, {3, 4}, {4, 4}, {5, 5}, {16, 16}}) {
        test::PlainNetwork plain{
            .rows = static_cast<std::uint32_t>(rows), .columns = static_cast<std::uint32_t>(columns), .tuples = tuples};
        const TupleNetwork network = loadBytes(plain.fill().file()).value();
        for (const unsigned largest : {0U, 4U, 11U, 17U, 48U})
            for (int count = 0; count < 10; ++count) {
                const test::Grid grid = randomGrid(rows, columns, largest, random);
                CAPTURE(grid);
                const double expected = plain.valueOf(grid);
                REQUIRE(std::abs(network(dynamicOf(grid)) - expected) <= (largest > 17 ? expected * 1e-12 : 0));
            }
    }
}

TEST_CASE("A value is never negative") {
    test::PlainNetwork plain;
    for (float& weight : plain.fill().weights) weight = -1000;
    CHECK(loadBytes(plain.file()).value()(Board<2>{1}.position()) == 0);
}

TEST_CASE("All images of a position have one value") {
    for (const auto& [rows, columns] : {std::pair{2, 3}, {3, 3}, {4, 3}, {4, 4}, {4, 7}, {6, 6}}) {
        TupleNetwork network = rows * columns > 16 ? *TupleNetwork::create(rows, columns) : smallNetwork(rows, columns);
        train(network, {.moves = 5000});
        std::set<double> values;
        auto board = DynamicBoard<>::create(rows, columns, 5).value();
        for (int moves = 0; moves < 100 && !board.isOver(); ++moves) {
            const DynamicPosition<> position = board.position();
            values.insert(network(position));
            for (const Symmetry symmetry : position.symmetries())
                REQUIRE(std::abs(network(position.transformed(symmetry)) - network(position)) <= roundingSlack);
            board.play(*network.bestMove(position));
        }
        CHECK(values.size() > 10);
    }
}

TEST_CASE("Every kind of position has the same value and best move, and takes no memory") {
    TupleNetwork network = smallNetwork(4, 4);
    train(network, {.moves = 5000});
    std::mt19937 random{2};
    for (int count = 0; count < 100; ++count) {
        const test::Grid grid = randomGrid(4, 4, 14, random);
        const auto fixed = test::positionOf<Position<4>>(grid);
        const auto packed = test::positionOf<Position<4, PackedStorage>>(grid);
        const std::size_t allocations = test::allocationCount();
        const double value = network(fixed);
        const std::optional<Direction> move = network.bestMove(fixed);
        REQUIRE(test::allocationCount() == allocations);
        REQUIRE(std::abs(network(packed) - value) <= roundingSlack);
        REQUIRE(std::abs(network(dynamicOf(grid)) - value) <= roundingSlack);
        REQUIRE(network.bestMove(packed) == move);
        REQUIRE(network.bestMove(dynamicOf(grid)) == move);
    }
}

TEST_CASE("The best move is the one whose points and afterstate are worth most") {
    test::PlainNetwork plain{.rows = 3, .columns = 3, .tuples = {{0, 1, 2}, {4, 1}}};
    const TupleNetwork network = loadBytes(plain.fill().file()).value();
    Expectimax<Position<3>, const TupleNetwork&> ai{Rules::classic(), {}, network};
    Board<3> board{3};
    while (const auto move = network.bestMove(board.position())) {
        REQUIRE(move == ai.bestMove(board.position(), {.depth = 1}));
        board.play(*move);
    }
    CHECK(board.isOver());
}

TEST_CASE("A search refers to a network, and never to a temporary one") {
    using Search = Expectimax<Position<3>, const TupleNetwork&>;
    static_assert(std::is_constructible_v<Search, Rules, SearchOptions, TupleNetwork&>);
    static_assert(!std::is_constructible_v<Search, Rules, SearchOptions, TupleNetwork>);

    TupleNetwork network = smallNetwork(3, 3);
    Search ai{Rules::classic(), {.tableBytes = 0}, network};
    const Position<3> opening = Board<3>{1}.position();
    const auto worth = [&] { return *ai.analyse(opening, {.depth = 2}).value(*opening.legalMoves().begin()); };
    const double untrained = worth();
    train(network, {.moves = 20'000});
    CHECK(worth() > untrained + 100);
}

TEST_CASE("The threads of a simulation share one network", "[threads]") {
    TupleNetwork network = smallNetwork(3, 3);
    train(network, {.moves = 20'000});
    const auto policy = [&](const Board<3>& board) { return network.bestMove(board.position()); };
    const Statistics games = simulate<3>({.games = 50, .seed = 77, .threads = 2}, policy);
    CHECK(games.forfeited() == 0);
    CHECK(std::abs(games.meanScore() - meanScoreOf(network, 50)) < 1e-6);
}

TEST_CASE("A network tells how it was made") {
    const std::vector<std::vector<Cell>> tuples{{{2, 0}, {0, 1}}, {{1, 1}}};
    const TupleNetwork network = TupleNetwork::create(3, 2, {.tuples = tuples}).value();
    CHECK(network.rows() == 3);
    CHECK(network.columns() == 2);
    CHECK(network.tuples() == tuples);
    CHECK(network.movesTrained() == 0);
    CHECK(network.trainingBytes() == 12 * (8192 + 8 * 8 + 8));
}

TEST_CASE("Unsound tuples are refused") {
    using Tuples = std::vector<std::vector<Cell>>;
    const auto create = [](const Tuples& tuples) { return TupleNetwork::create(3, 4, {.tuples = tuples}); };
    checkRefusal(create({{{0, 0}}, {}}), ErrorCode::invalidArgument, "tuple 1 has 0 cells, not 1 to 8");
    checkRefusal(create({std::vector<Cell>(9)}), ErrorCode::invalidArgument, "tuple 0 has 9 cells");
    checkRefusal(create({{{0, 0}, {3, 0}}}), ErrorCode::invalidCell, "cell {3, 0} of tuple 0 is off the board");
    checkRefusal(create({{{0, 0}, {0, -1}}}), ErrorCode::invalidCell, "cell {0, -1} of tuple 0 is off the board");
    checkRefusal(create({{{1, 2}, {1, 2}}}), ErrorCode::invalidCell, "cell {1, 2} of tuple 0 is repeated");
    checkRefusal(TupleNetwork::create(test::variantOf({.walls = {{1, 2}}}), {.tuples = {{{1, 2}}}}),
                 ErrorCode::invalidCell, "cell {1, 2} of tuple 0 is a wall");
    checkRefusal(create(Tuples(1025, {Cell{0, 0}})), ErrorCode::invalidArgument, "1 to 1024 tuples, not 1025");
    CHECK(!TupleNetwork::create(1, 4));
    CHECK(!TupleNetwork::create(4, 17));
}

TEST_CASE("A network too large for the limit is refused before it takes memory") {
    const std::vector<Cell> twoRows{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {1, 0}, {1, 1}, {1, 2}, {1, 3}};
    const std::size_t before = test::allocatedBytes();
    checkRefusal(TupleNetwork::create(4, 4, {.maxBytes = 1'000'000}), ErrorCode::tooLarge,
                 "takes 805404672 bytes to train, and the limit is 1000000");
    checkRefusal(TupleNetwork::create(4, 4, {.tuples = {twoRows}}), ErrorCode::tooLarge, "takes 51539705856 bytes");
    CHECK(!TupleNetwork::create(4, 4, {.tuples = {twoRows}, .maxBytes = UINT64_MAX}));
    CHECK(test::allocatedBytes() - before < 100'000);

    const std::uint64_t needed = TupleNetwork::create(2, 2)->trainingBytes();
    CHECK(TupleNetwork::create(2, 2, {.maxBytes = needed}));
    CHECK(!TupleNetwork::create(2, 2, {.maxBytes = needed - 1}));
}
