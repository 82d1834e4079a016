#include "support/catch.hpp"
#include "support/turns.hpp"
#include "support/variants.hpp"

namespace test::levels_test {

using namespace lib2048;

TEST_CASE("only legal moves count against the limit, and the last one ends the game") {
    const GameVariant level = variantOf({.moveLimit = 2, .removes = 1, .swaps = 3});
    VariantBoard<> board{positionIn(level, "2 2"), 1};
    CHECK_FALSE(board.play(Direction::up));
    CHECK(board.movesLeft() == 2);
    CHECK(board.move(Direction::right));
    CHECK(board.play(Direction::down));
    CHECK(board.allowance() == Allowance{0, 1, 3});
    CHECK(board.isOver());
    CHECK_FALSE(board.position().isOver());

    const VariantBoard<> ended = board;
    for (const Direction direction : directions) CHECK_FALSE(board.play(direction, [](const Motion&) { FAIL(); }));
    CHECK(board == ended);
    CHECK(board != VariantBoard<>{board.position(), board.generator(), board.score()});
    CHECK(board == VariantBoard<>{board.position(), board.generator(), board.score(), board.allowance()});

    board.restart(5);
    CHECK(board == VariantBoard<>{level, 5});
}

TEST_CASE("a limit or a charge makes a variant of the classic game, with the same spawns") {
    CHECK(Board<4>{}.allowance() == Allowance{});
    for (const GameVariant& level :
         {variantOf({.moveLimit = 99}), variantOf({.removes = 1}), variantOf({.swaps = 1})}) {
        CHECK_FALSE(level.isClassic());
        CHECK(*Position<4>::from(afterTurns(VariantBoard<>{level, 3}, 40).position()) ==
              afterTurns(Board<4>{3}, 40).position());
    }
}

TEST_CASE("a cell that is shut in is a wall") {
    CHECK(variantOf({.walls = {{0, 1}, {1, 0}}}) == variantOf({.walls = {{0, 0}, {0, 1}, {1, 0}}}));
}

TEST_CASE("an opening with no move is dealt again, and one with a move stays") {
    const GameVariant pair =
        variantOf({.rows = 2, .columns = 2, .walls = {{1, 0}, {1, 1}}, .spawns = {{2, 1}, {4, 1}}});
    int dealtAgain = 0;
    for (int seed = 0; seed < 40; ++seed) {
        VariantBoard<> firstDeal{VariantPosition{pair}, seed};
        firstDeal.spawn();
        firstDeal.spawn();
        const VariantBoard<> board{pair, seed};
        CHECK_FALSE(board.isOver());
        CHECK((board == firstDeal) != firstDeal.isOver());
        dealtAgain += firstDeal.isOver() ? 1 : 0;
        CHECK_FALSE(Board<2>{seed, *Rules::create({.chanceOfFour = {1, 2}, .openingTiles = 4})}.isOver());
    }
    CHECK(dealtAgain > 10);
}

TEST_CASE("where nearly every deal has no move, the opening is the documented one") {
    const GameVariant lopsided = variantOf({.rows = 2,
                                            .columns = 3,
                                            .walls = {{0, 1}},
                                            .tiles = threesSeries(),
                                            .spawns = {{1, 2'000'000'000}, {2, 1}},
                                            .openingTiles = 6});
    CHECK(valuesOf(VariantBoard<>{lopsided, 1}.position()) == valuesOf(positionIn(lopsided, "1 # 1 2 1 1")));
}

}
