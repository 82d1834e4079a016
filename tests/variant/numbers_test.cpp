#include "support/catch.hpp"
#include "support/variants.hpp"

namespace test::numbers_test {

using namespace lib2048;

TEST_CASE("a variant's tiles know the numbers on them") {
    const GameVariant fibonacci = variantOf({.tiles = TileSeries::fibonacci()});
    VariantBoard<> board{positionIn(fibonacci, "89 144"), 1};
    std::vector<std::uint64_t> moving;
    const auto played = board.play(Direction::left, [&](const Motion& tile) { moving.push_back(tile.tile().value()); });
    CHECK(moving == std::vector<std::uint64_t>{89, 144});
    CHECK(played.spawned()->tile().value() == 1);
    CHECK(board.at({0, 0}).value() == 233);
    CHECK(board.at({0, 0}).rank() == 12);
    CHECK(board.position().maxTile().value() == 233);
    CHECK(board.position().spawns()[1].tile().value() == 2);
    CHECK(fibonacci.options().tiles.merged(*fibonacci.tileOf(5), Tile::fromExponent(3)).value() == 13);
}

TEST_CASE("a tile keeps its number in another series") {
    const GameVariant fibonacci = variantOf({.tiles = TileSeries::fibonacci()});
    const Tile eight = *fibonacci.tileOf(8);
    CHECK(eight == Tile::fromExponent(3));
    CHECK(eight < Tile::fromExponent(4));

    Position<4> classic;
    classic.set({0, 0}, eight);
    CHECK(classic.at({0, 0}).exponent() == 3);
    VariantPosition position{fibonacci};
    position.set({0, 0}, Tile::fromExponent(3));
    CHECK(position.at({0, 0}).rank() == 5);
    CHECK(*VariantPosition::from(classic, fibonacci) == position);
    CHECK(*Position<4>::from(position) == classic);
}

TEST_CASE("a position is not converted if a number or a wall would change") {
    const auto refusal = [](const auto& result) { return std::string{result ? "none" : result.error().message()}; };
    const GameVariant walled = variantOf({.walls = {{0, 0}}});
    const VariantPosition thirteen = positionIn(variantOf({.tiles = TileSeries::fibonacci()}), "0 13");
    CHECK(contains(refusal(Position<4>::from(thirteen)), "13 is not a tile"));
    CHECK(contains(refusal(VariantPosition::from(thirteen, walled)), "13 is not a tile"));
    CHECK(contains(refusal(Position<4>::from(VariantPosition{walled})), "{0, 0} is a wall"));
    CHECK(contains(refusal(VariantPosition::from(positionIn(variantOf({}), "2"), walled)), "{0, 0} is a wall"));
    CHECK(contains(refusal(VariantPosition::from(Position<3>{}, walled)), "3x3, not 4x4"));
}

}
