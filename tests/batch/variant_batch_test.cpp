#include "support/throwing_assert.hpp"

#include "batch/compare_with_boards.hpp"
#include "batch/each_width.hpp"

#include <numeric>

namespace test::variant_batch_test {
using namespace lib2048;

Endings compare(const VariantOptions& described, std::size_t games, int steps, const BatchOptions& options = {}) {
    const GameVariant variant = GameVariant::create(described).value();
    return compareWithBoards(DynamicBatch::create(variant, games, 42, options).value(), variant, steps);
}

void compareRandomLevels(std::uint64_t seed, int count, std::size_t games, int steps) {
    forEachWidth([&] {
        reference::Generator random{seed};
        int finished = 0;
        for (int round = 0; round < count; ++round) {
            const BatchOptions options{modes[round % 3], round % 4 == 0 ? 7U : 0U, round % 5 == 0};
            finished += compare(randomLevel(random).options(), games, steps, options).finished;
        }
        CHECK(finished > count);
    });
}

TEST_CASE("game i of a batch is its board, in random variants and levels") {
    compareRandomLevels(1, rounds(40), 4, 14);
}

TEST_CASE("game i of a batch is its board, in variants that fill a vector", "[long]") {
    compareRandomLevels(2, 12, 35, 14);
}

TEST_CASE("the 4x4 kernel plays other spawns and levels") {
    const VariantOptions level{.spawns = {{2, 3}, {8, 2}, {64, 1}}, .spawnsPerTurn = 3, .moveLimit = 9, .swaps = 2};
    forEachWidth([&] {
        for (const AutoRestart mode : modes) CHECK(compare(level, 35, 20, {mode}).finished > 17);
    });
}

TEST_CASE("a batch deals again an opening with no move, and at last takes the spare one") {
    // Only two 1s merge. At 1 in 20 a few deals find them; at 1 in a million, none do.
    const TileSeries tiles = TileSeries::create({1, 2, 5}, std::equal_to{}).value();
    forEachWidth([&] {
        for (const std::int64_t fives : {19, 999'999})
            compare({.rows = 2, .columns = 2, .tiles = tiles, .spawns = {{1, 1}, {5, fives}}, .openingTiles = 4}, 3, 4);
    });
}

TEST_CASE("the routes have room for the most stretches and merges that there can be") {
    std::vector<std::uint64_t> values(48);
    std::iota(values.begin(), values.end(), 1);
    const TileSeries tangled = TileSeries::create(values, [](std::uint64_t, std::uint64_t) { return true; }).value();
    compare({.rows = 2, .columns = 3, .tiles = tangled}, 4, 5);

    VariantOptions options{.rows = 16, .columns = 16};
    for (const int period : {2, 3, 8, 10, 14}) {
        options.walls.clear();
        for (int row = 0; row < 16; ++row)
            for (int column = period - 1; column < 16; column += period) options.walls.push_back({row, column});
        compare(options, 2, 5);
    }
}

TEST_CASE("a batch gives the numbers that are on its tiles") {
    const GameVariant variant = GameVariant::create({.tiles = TileSeries::fibonacci(), .spawns = {{3, 1}}}).value();
    DynamicBatch batch = DynamicBatch::create(variant, 2, 1, {.maxSteps = 1}).value();
    VariantPosition position{variant};
    position.set({0, 2}, variant.tileOf(89).value());
    position.set({0, 3}, variant.tileOf(144).value());
    for (const std::size_t game : {0U, 1U}) batch.setPosition(game, position);
    const Direction actions[] = {Direction::left, Direction::up};
    REQUIRE(batch.step(actions));
    CHECK(batch.points()[0] == 233);
    CHECK(batch.spawnedTiles()[0].value() == 3);
    CHECK(batch.spawnedTiles()[1].empty());
    std::vector<std::uint64_t> largest;
    for (const Tile tile : batch.finalMaxTiles()) largest.push_back(tile.value());
    CHECK(largest == std::vector<std::uint64_t>{233, 144});
    CHECK(batch.finalMaxTiles().ranks()[0] == 12);
}

TEST_CASE("a batch of a variant refuses a board or tiles of another") {
    const GameVariant level = GameVariant::create({.walls = {{0, 0}}, .moveLimit = 5}).value();
    DynamicBatch batch = DynamicBatch::create(level, 1, 1).value();
    const VariantBoard<> longer{GameVariant::create({.walls = {{0, 0}}, .moveLimit = 6}).value(), 1};
    CHECK(batch.setBoard(0, longer).error().code() == ErrorCode::incompatible);
    CHECK(batch.setBoard(0, Board<4>{1}).error().code() == ErrorCode::incompatible);
    CHECK(Batch<4>{1, 1}.setBoard(0, longer).error().code() == ErrorCode::incompatible);
    Position<4> onTheWall;
    onTheWall.set({0, 0}, Tile::fromExponent(1));
    CHECK(complaintOf([&] { batch.setPosition(0, onTheWall); }) == "the position does not suit the batch");
    CHECK(batch.board(0) == VariantBoard<>{level, gameSeed(1, 0)});
}

}
