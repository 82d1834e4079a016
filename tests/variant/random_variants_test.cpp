#include "support/catch.hpp"
#include "support/random_variants.hpp"
#include "support/variants.hpp"

#include <cmath>
#include <optional>
#include <type_traits>

namespace test::random_variants_test {

using namespace lib2048;

static_assert(!std::is_constructible_v<DynamicPosition<>, VariantPosition>);

void requireSameTurn(VariantBoard<>& board, plain::Game& game, int way) {
    const auto indexOf = [&](Cell cell) { return cell.row * board.columns() + cell.column; };
    for (const Direction direction : directions)
        REQUIRE(board.legalMoves().contains(direction) == game.isLegal(static_cast<int>(direction)));
    REQUIRE(board.position().emptyCount() == static_cast<int>(game.emptyCells().size()));

    std::vector<plain::Motion> motions;
    const VariantPlayResult played = board.play(static_cast<Direction>(way), [&](const Motion& motion) {
        motions.push_back({indexOf(motion.from()), indexOf(motion.to()), motion.tile().value(), motion.merges()});
    });
    REQUIRE((motions == (game.isLegal(way) ? game.motions(way) : std::vector<plain::Motion>{})));
    std::vector<int> spawned;
    for (const Spawn spawn : played.spawns()) spawned.push_back(indexOf(spawn.cell()));
    REQUIRE(spawned == game.play(way));
    REQUIRE((played.spawned() == (played ? std::optional{played.spawns()[0]} : std::nullopt)));
    REQUIRE(valuesOf(board.position()) == game.cells);
    REQUIRE(board.score() == game.score);
}

TEST_CASE("random variants play as the plain reference does") {
    reference::Generator random{1};
    int played = 0;
    for (unsigned seed = 0; seed < rounds(150); ++seed) {
        INFO("variant " << seed);
        const plain::Variant plain = randomVariant(random);
        const Result<GameVariant> variant = create(plain);
        plain::Game game{plain, seed};
        if (!variant) {
            REQUIRE(contains(variant.error().message(), "no opening has a move"));
            REQUIRE(game.isOver());
            continue;
        }
        VariantBoard<> board{*variant, seed};
        REQUIRE_FALSE(board.isOver());
        if (game.isOver()) continue; // The library has turned to its spare opening.
        ++played;
        for (int turn = 0; turn < 25; ++turn) requireSameTurn(board, game, below(random, 4));
    }
    CHECK(played > rounds(100));
}

TEST_CASE("small variants, which have a kernel of their own, play long games as the plain reference does") {
    reference::Generator random{2};
    for (unsigned seed = 0; seed < rounds(90); ++seed) {
        INFO("variant " << seed);
        plain::Variant plain{2 + below(random, 3), 2 + below(random, 3)};
        if (plain.rows * plain.columns > 6)
            for (int count = below(random, 4); count > 0; --count)
                plain.walls.insert(below(random, plain.rows * plain.columns));
        const TileSeries series[] = {TileSeries::doubling(), TileSeries::fibonacci(), threesSeries()};
        plain.values.assign(series[seed % 3].values().begin(), series[seed % 3].values().end());
        for (const plain::Value a : plain.values)
            for (const plain::Value b : plain.values) plain.pairs.emplace(a, b);
        const std::size_t smallest = seed % 2 == 0 ? 0 : plain.values.size() - 4; // Half the games meet the cap.
        plain.weights = {{plain.values[smallest], 3}, {plain.values[smallest + 1], 2}};
        VariantBoard<> board{create(plain).value(), seed};
        plain::Game game{plain, seed};
        for (int turn = 0; turn < 60 && !board.isOver(); ++turn) requireSameTurn(board, game, below(random, 4));
    }
}

TEST_CASE("classic settings play the games of Board, seed for seed") {
    for (int seed = 0; seed < 24; ++seed) {
        const int fours = seed % 8;
        const Rules rules = *Rules::create({.chanceOfFour = {fours, 7}, .openingTiles = 1 + seed, .target = 64});
        DynamicBoard<> classic = *DynamicBoard<>::create(2 + seed % 15, 2 + seed * 3 % 7, seed, rules);
        const GameVariant variant = variantOf({.rows = classic.rows(),
                                               .columns = classic.columns(),
                                               .spawns = {{4, fours}, {2, 7 - fours}},
                                               .openingTiles = rules.openingTiles(),
                                               .target = 64});
        REQUIRE(variant.isClassic());
        VariantBoard<> board{variant, seed};
        for (std::size_t turn = 0; turn < 200; ++turn) {
            REQUIRE(board.play(directions[turn % 4]).spawned() == classic.play(directions[turn % 4]).spawned());
            REQUIRE(board.score() == classic.score());
            REQUIRE(board.generator() == classic.generator());
            REQUIRE(board.isOver() == classic.isOver());
            REQUIRE(board.hasWon() == classic.hasWon());
            if (!classic.isOver()) continue;
            board.restart();
            classic.restart();
        }
    }
}

TEST_CASE("a variant's symmetries are those that keep its walls") {
    const auto symmetriesWith = [](const std::vector<Cell>& walls) {
        const VariantPosition position{variantOf({.walls = walls})};
        return std::vector<Symmetry>{position.symmetries().begin(), position.symmetries().end()};
    };
    CHECK(symmetriesWith({}).size() == 8);
    CHECK(symmetriesWith({{0, 1}}) == std::vector{Symmetry::identity});
    CHECK(symmetriesWith({{0, 0}}) == std::vector{Symmetry::identity, Symmetry::transpose});

    VariantBoard<> board{variantOf({.walls = {{1, 1}, {2, 2}}, .tiles = TileSeries::fibonacci()}), 3};
    REQUIRE(board.position().symmetries().size() == 4);
    for (std::size_t turn = 0; turn < 20; ++turn) {
        const VariantPosition position = board.position();
        const Direction direction = directions[turn % 4];
        for (const Symmetry symmetry : position.symmetries()) {
            const VariantPosition image = position.transformed(symmetry);
            REQUIRE(image.canonical() == position.canonical());
            REQUIRE(image.slide(transformed(direction, symmetry)).position() ==
                    position.slide(direction).position().transformed(symmetry));
        }
        board.play(direction);
    }
    const GameVariant open = variantOf({.rows = 2, .columns = 2});
    CHECK(positionIn(open, "0 2 4 8").canonical() == positionIn(open, "8 4 2 0"));
}

TEST_CASE("equal variants are equal however they were written") {
    const GameVariant variant = variantOf({.walls = {{1, 1}, {2, 2}}});
    const GameVariant twin =
        variantOf({.walls = {{2, 2}, {1, 1}}, .spawns = {{4, 3}, {8, 0}, {2, 27}}, .target = 2048});
    CHECK(variant == twin);
    CHECK(VariantBoard<>{variant, 1} == VariantBoard<>{twin, 1});
    CHECK(std::hash<VariantPosition>{}(VariantPosition{variant}) ==
          std::hash<VariantPosition>{}(VariantPosition{twin}));
    CHECK(VariantPosition{variant} != VariantPosition{variantOf({})});

    // A pair whose sum is no tile does not merge, whatever the function says.
    CHECK(*TileSeries::create({2, 4, 8}, [](auto, auto) { return true; }) ==
          *TileSeries::create({2, 4, 8}, [](auto a, auto b) { return a == b && a < 8; }));
}

TEST_CASE("the defaults follow the series") {
    const GameVariant fibonacci = variantOf({.tiles = TileSeries::fibonacci()});
    CHECK(fibonacci.target().value() == 2584);
    CHECK(fibonacci.tileOf(89)->exponent() == 10);
    CHECK((fibonacci.options().spawns == std::vector<SpawnWeight>{{1, 9}, {2, 1}}));
    CHECK(variantOf({.tiles = threesSeries()}).options().target == 48U);

    std::vector<std::pair<std::uint64_t, std::uint64_t>> asked;
    const auto ask = [&](std::uint64_t a, std::uint64_t b) { return asked.emplace_back(a, b).first == b; };
    REQUIRE(TileSeries::create({3, 7}, ask));
    CHECK((asked == decltype(asked){{3, 3}, {3, 7}, {7, 7}}));
    CHECK((variantOf({.tiles = *TileSeries::create({5}, ask)}).options().spawns == std::vector<SpawnWeight>{{5, 1}}));
}

}
