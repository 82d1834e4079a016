#include "support/throwing_assert.hpp"

#include "batch/each_width.hpp"
#include "batch/random_levels.hpp"

#include <lib2048/batch.hpp>

#include <algorithm>
#include <vector>

namespace test::observe_test {
using namespace lib2048;

constexpr std::size_t planes = 12;

/// Each kind of observation, written by appending games in order.
struct Observations {
    std::vector<std::uint8_t> exponents;
    std::vector<float> planesFirst;
    std::vector<float> planesLast;
    std::vector<std::uint8_t> legalMask;
    std::vector<int> afterstates;
    std::vector<std::uint64_t> points;

    void append(const Grid& grid) {
        const auto cells = std::span{grid.exponents}.first(static_cast<std::size_t>(grid.size()));
        const auto isHot = [](std::size_t exponent, std::size_t plane) {
            return std::min(exponent, planes - 1) == plane ? 1.0F : 0.0F;
        };
        exponents.insert(exponents.end(), cells.begin(), cells.end());
        for (std::size_t plane = 0; plane < planes; ++plane)
            for (const std::uint8_t exponent : cells) planesFirst.push_back(isHot(exponent, plane));
        for (const std::uint8_t exponent : cells)
            for (std::size_t plane = 0; plane < planes; ++plane) planesLast.push_back(isHot(exponent, plane));
        for (int way = 0; way < 4; ++way) {
            const reference::Slide slid = reference::slide(grid, way, 48);
            legalMask.push_back(slid.moved ? 1 : 0);
            for (int cell = 0; cell < grid.size(); ++cell) afterstates.push_back(slid.grid.at(cell));
            points.push_back(slid.points);
        }
    }
};

template <class Number>
std::vector<Number> dirtyLike(const std::vector<Number>& numbers) {
    return std::vector<Number>(numbers.size(), 99);
}

void checkObservations(int rows, int columns, std::size_t games) {
    INFO(rows << "x" << columns);
    reference::Generator random{7};
    DynamicBatch batch = DynamicBatch::create(rows, columns, games, 1).value();
    Observations expected;
    for (std::size_t i = 0; i < games; ++i) {
        const Grid grid = reference::randomGrid(rows, columns, i % 2 == 0 ? 15 : 48, random);
        batch.setPosition(i, positionOf<DynamicPosition<>>(grid));
        expected.append(grid);
    }
    Observations got{dirtyLike(expected.exponents), dirtyLike(expected.planesFirst), dirtyLike(expected.planesLast),
                     dirtyLike(expected.legalMask), dirtyLike(expected.afterstates), dirtyLike(expected.points)};
    CHECK(batch.writeExponents(std::span{got.exponents}));
    CHECK(got.exponents == expected.exponents);
    CHECK(batch.writeOneHot(got.planesFirst, planes));
    CHECK(got.planesFirst == expected.planesFirst);
    CHECK(batch.writeOneHotPlanesLast(got.planesLast, planes));
    CHECK(got.planesLast == expected.planesLast);
    CHECK(batch.writeLegalMask(got.legalMask));
    CHECK(got.legalMask == expected.legalMask);
    CHECK(batch.writeAfterstates(got.afterstates, got.points));
    CHECK(got.afterstates == expected.afterstates);
    CHECK((got.points == expected.points));
}

TEST_CASE("observations, masks and afterstates are those of the games, in order") {
    forEachWidth([] {
        checkObservations(4, 4, 147);
        checkObservations(2, 2, 64);
        checkObservations(3, 7, 83);
        checkObservations(16, 16, 5);
        checkObservations(5, 5, 0);
    });
}

void checkOneHotBytes(int columns, int depth) {
    INFO(columns << " columns and " << depth << " planes");
    reference::Generator random{5};
    DynamicBatch batch = DynamicBatch::create(4, columns, depth == 16 ? 531 : 19, 1).value();
    for (std::size_t i = 0; i < batch.size(); ++i)
        batch.setPosition(i, positionOf<DynamicPosition<>>(reference::randomGrid(4, columns, 48, random)));
    std::vector<float> floats(batch.size() * static_cast<std::size_t>(4 * columns * depth));
    std::vector<std::uint8_t> bytes(floats.size(), 99);
    CHECK(batch.writeOneHot(floats, depth));
    CHECK(batch.writeOneHot(bytes, depth));
    CHECK(std::equal(bytes.begin(), bytes.end(), floats.begin()));
    CHECK(batch.writeOneHotPlanesLast(floats, depth));
    CHECK(batch.writeOneHotPlanesLast(bytes, depth));
    CHECK(std::equal(bytes.begin(), bytes.end(), floats.begin()));
}

TEST_CASE("one-hot bytes are the same as one-hot floats") {
    forEachWidth([] {
        for (const int columns : {3, 4, 5})
            for (const int depth : {2, 16, 23, 49}) checkOneHotBytes(columns, depth);
    });
}

TEST_CASE("the largest tiles are given at any size and in any series") {
    const auto anyPair = [](std::uint64_t, std::uint64_t) { return true; };
    const TileSeries steep = TileSeries::create({1, 2, 300, 65535, 65536, 70000}, anyPair).value();
    for (const TileSeries& tiles : {TileSeries::doubling(), TileSeries::fibonacci(), steep})
        forEachWidth([&] {
            const GameVariant variant = GameVariant::create({.rows = 2, .columns = 3, .tiles = tiles}).value();
            DynamicBatch batch = DynamicBatch::create(variant, 70, 1).value();
            std::vector<std::uint64_t> scores(batch.size());
            std::vector<std::uint64_t> got(batch.size());
            std::vector<std::uint64_t> expected(batch.size(), 0);
            for (std::size_t game = 0; game < batch.size(); ++game) batch.setPosition(game, VariantPosition{variant});
            for (std::size_t game = 0; const std::uint64_t value : tiles.values()) {
                VariantPosition position{variant};
                game = (game + 23) % batch.size();
                position.set({static_cast<int>(game % 2), static_cast<int>(game % 3)}, tiles.tileOf(value).value());
                batch.setPosition(game, position);
                expected[game] = value;
                REQUIRE(batch.writeStandings(scores, got));
                REQUIRE(got == expected);
            }
        });
}

TEST_CASE("standings, restarts of several games and reseeds agree with the boards") {
    reference::Generator random{4};
    const GameVariant level = randomLevel(random);
    DynamicBatch batch = DynamicBatch::create(level, 83, 1, {.autoRestart = AutoRestart::never, .maxSteps = 1}).value();
    for (std::size_t i = 0; i < batch.size(); ++i) REQUIRE(batch.setBoard(i, {randomPosition(level, random), i, ~i}));
    REQUIRE(batch.step(std::vector(batch.size(), Direction::left)));
    std::vector<VariantBoard<>> expected;
    expected.reserve(batch.size());
    for (std::size_t i = 0; i < batch.size(); ++i) expected.push_back(batch.board(i));

    const std::size_t chosen[] = {70, 3};
    batch.restartEach(chosen);
    for (const std::size_t i : chosen) expected[i].restart();
    batch.reseed(5, 42);
    expected[5] = {expected[5].position(), 42, expected[5].score(), expected[5].allowance()};
    CHECK(batch.steps(5) == 1);

    std::vector<std::uint64_t> scores(batch.size(), 99);
    std::vector<std::uint64_t> maxTiles = scores;
    CHECK_FALSE(batch.writeStandings(scores, {}));
    REQUIRE(batch.writeStandings(scores, maxTiles));
    for (std::size_t i = 0; i < batch.size(); ++i) {
        CHECK(batch.board(i) == expected[i]);
        CHECK(scores[i] == expected[i].score());
        CHECK(batch.finalTiles(i)[1] == batch.finalPosition(i).at({0, 1}));
        CHECK(maxTiles[i] == expected[i].position().maxTile().value());
    }
}

TEST_CASE("the afterstates of a variant are its boards' moves, and with no move left, their tiles") {
    forEachWidth([] {
        reference::Generator random{3};
        for (int round = 0; round < 25; ++round) {
            const GameVariant level = randomLevel(random);
            DynamicBatch batch = DynamicBatch::create(level, 4, 1).value();
            std::vector<int> ranks;
            std::vector<std::uint64_t> points;
            for (std::size_t i = 0; i < batch.size(); ++i) {
                Allowance left = level.allowance();
                if (left.moves && i == 0) left.moves = 0;
                const VariantBoard<> board{randomPosition(level, random), 1, 0, left};
                REQUIRE(batch.setBoard(i, board));
                for (const Direction direction : directions) {
                    VariantBoard<> moved = board;
                    points.push_back(moved.move(direction).points());
                    const Grid grid = gridOf(moved.position());
                    for (int cell = 0; cell < grid.size(); ++cell) ranks.push_back(grid.at(cell));
                }
            }
            std::vector<int> gotRanks = dirtyLike(ranks);
            std::vector<std::uint64_t> gotPoints = dirtyLike(points);
            REQUIRE(batch.writeAfterstates(gotRanks, gotPoints));
            CHECK(gotRanks == ranks);
            CHECK(gotPoints == points);
        }
    });
}

TEST_CASE("a buffer of the wrong size is refused and left alone") {
    const DynamicBatch batch = DynamicBatch::create(4, 4, 3, 1).value();
    std::vector<float> buffer(49, 7);
    CHECK(batch.writeExponents(buffer).error().message() == "the buffer holds 49 numbers, but needs exactly 48");
    CHECK(contains(batch.writeOneHot(buffer, 16).error().message(), "exactly 768"));
    CHECK(contains(batch.writeOneHotPlanesLast(buffer, 16).error().message(), "exactly 768"));
    CHECK(contains(batch.writeOneHot(buffer, -1).error().message(), "planes, not -1"));
    CHECK(contains(batch.writeOneHotPlanesLast(buffer, 50).error().message(), "planes, not 50"));
    CHECK(contains(batch.writeLegalMask(buffer).error().message(), "exactly 12"));
    CHECK(buffer == std::vector<float>(49, 7));

    std::vector<int> exponents(191, 7);
    std::vector<std::uint64_t> points(12, 7);
    CHECK(contains(batch.writeAfterstates(exponents, points).error().message(), "of exponents holds 191"));
    exponents.push_back(7);
    points.push_back(7);
    CHECK(contains(batch.writeAfterstates(exponents, points).error().message(), "of points holds 13"));
    CHECK(exponents == std::vector<int>(192, 7));
    CHECK(points == std::vector<std::uint64_t>(13, 7));
}

TEST_CASE("points that their buffer cannot hold are an error, not a wrong number") {
    DynamicBatch batch = DynamicBatch::create(2, 2, 2, 1).value();
    std::vector<int> exponents(32);
    std::vector<std::int32_t> points(8);
    batch.setPosition(1, positionOf<DynamicPosition<>>({2, 2, {29, 29}}));
    CHECK(batch.writeAfterstates(exponents, points));
    CHECK(points[5] == 1 << 30);
    batch.setPosition(1, positionOf<DynamicPosition<>>({2, 2, {30, 30}}));
    CHECK(contains(batch.writeAfterstates(exponents, points).error().message(), "game 1 scores more"));
}

}
