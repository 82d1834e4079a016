#include "support/catch.hpp"
#include "support/variants.hpp"

#include <numeric>

namespace test::refusals_test {

using namespace lib2048;

template <class T>
bool isRefused(const Result<T>& result, ErrorCode code, std::string_view cause) {
    UNSCOPED_INFO((result ? "(no error)" : result.error().message()));
    return !result && result.error().code() == code && contains(result.error().message(), cause);
}

TEST_CASE("an invalid series gets an error that names the cause") {
    const auto refuses = [](const std::vector<std::uint64_t>& values, std::string_view cause) {
        return isRefused(TileSeries::create(values, [](auto, auto) { return true; }), ErrorCode::invalidRules, cause);
    };
    std::vector<std::uint64_t> tooMany(49);
    std::iota(tooMany.begin(), tooMany.end(), 1U);
    CHECK(refuses({}, "1 to 48 values, not 0"));
    CHECK(refuses(tooMany, "not 49"));
    CHECK(refuses({0, 1}, "1 to 2^48, not 0"));
    CHECK(refuses({1, (std::uint64_t{1} << 48) + 1}, "not 281474976710657"));
    CHECK(refuses({1, 3, 2}, "2 follows 3"));
    CHECK(refuses({1, 1}, "1 follows 1"));
    CHECK(isRefused(TileSeries::fibonacci().tileOf(4), ErrorCode::invalidTile, "4 is not a tile"));
}

TEST_CASE("an invalid variant gets an error that names the cause") {
    const auto refuses = [](const VariantOptions& options, ErrorCode code, std::string_view cause) {
        return isRefused(GameVariant::create(options), code, cause);
    };
    using enum ErrorCode;
    CHECK(refuses({.rows = 17}, invalidSize, "17x4"));
    CHECK(refuses({.walls = {{4, 0}}}, invalidCell, "{4, 0} is off the board"));
    CHECK(refuses({.walls = {{0, -1}}}, invalidCell, "{0, -1} is off the board"));
    CHECK(refuses({.walls = {{1, 1}, {2, 2}, {1, 1}}}, invalidCell, "{1, 1} is listed twice"));
    CHECK(refuses({.rows = 2, .columns = 2, .walls = {{0, 1}, {1, 0}}}, invalidRules, "no two open cells"));
    CHECK(refuses({.tiles = threesSeries(), .spawns = {{1, 1}}, .openingTiles = 16}, invalidRules, "no opening has"));
    CHECK(refuses({.moveLimit = 0}, invalidRules, "1 or more, not 0"));
    CHECK(refuses({.removes = -1}, invalidRules, "-1 removes"));
    CHECK(refuses({.swaps = -2}, invalidRules, "-2 swaps"));
    CHECK(refuses({.rows = 2, .columns = 2, .walls = {{0, 0}, {0, 1}, {1, 0}, {1, 1}}}, invalidRules,
                  "no two open cells"));
    CHECK(refuses({.spawns = {{3, 1}}}, invalidTile, "spawn 3 is not a tile"));
    CHECK(refuses({.spawns = {{0, 1}}}, invalidTile, "spawn 0 is not a tile"));
    CHECK(refuses({.spawns = {{2, 1}, {4, 1}, {2, 5}}}, invalidRules, "spawn 2 is listed twice"));
    CHECK(refuses({.spawns = {{2, -1}}}, invalidRules, "negative weight -1"));
    CHECK(refuses({.spawns = {{2, 0}, {4, 0}}}, invalidRules, "weight 0"));
    CHECK(refuses({.spawns = {{2, 0x7fffffff}, {4, 1}}}, invalidRules, "more than 2147483647"));
    CHECK(refuses({.spawnsPerTurn = 0}, invalidRules, "1 to 4 spawns, not 0"));
    CHECK(refuses({.spawnsPerTurn = 5}, invalidRules, "not 5"));
    CHECK(refuses({.openingTiles = 0}, invalidRules, "opening tiles, not 0"));
    CHECK(refuses({.target = 0}, invalidTile, "target 0"));
    CHECK(refuses({.tiles = TileSeries::fibonacci(), .target = 2048}, invalidTile, "target 2048 is not a tile"));
}

TEST_CASE("a chosen spawn that cannot be placed changes nothing") {
    const VariantBoard<> start{positionIn(variantOf({.walls = {{0, 1}}, .tiles = threesSeries()}), "3"), 1};
    VariantBoard<> board = start;
    const Tile one = *board.variant().tileOf(1);
    CHECK(isRefused(board.spawnAt({0, 0}, one), ErrorCode::invalidCell, "is taken"));
    CHECK(isRefused(board.spawnAt({0, 1}, one), ErrorCode::invalidCell, "is a wall"));
    CHECK(isRefused(board.spawnAt({0, 4}, one), ErrorCode::invalidCell, "off the board"));
    CHECK(isRefused(board.spawnAt({1, 1}, {}), ErrorCode::invalidTile, "empty tile"));
    CHECK(isRefused(board.spawnAt({1, 1}, Tile::fromExponent(8)), ErrorCode::invalidTile,
                    "256 is not a tile of this series"));
    CHECK(board == start);
    CHECK(board.spawnAt({1, 1}, one));
    CHECK(board.at({1, 1}) == one);
    CHECK(board.generator() == start.generator());
}

}
