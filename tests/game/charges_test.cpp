// Move limits, charges and retry in a session.
#include "support.hpp"

namespace charges_test {

using namespace game_support;

TEST_CASE("moves and charges follow undo, redo, a save, retry and restart") {
    const VariantBoard<> level = levelOf({.rows = 3, .columns = 3, .moveLimit = 2, .removes = 1, .swaps = 2}, "2 4 8");
    VariantGame game{level};
    REQUIRE(game.useRemove({0, 0}));
    REQUIRE(game.useSwap({0, 1}, {2, 2}));
    CHECK(game.view().lastEdit().spendsCharge());
    CHECK(game.view().lastEdit().moved()[0].to() == Cell{2, 2});
    CHECK(game.moveCount() == 0);
    CHECK(game.board().allowance() == Allowance{2, 0, 1});
    CHECK(game.isFair());
    CHECK(failsWith(game.useRemove({0, 2}), ErrorCode::illegalMove, "no remove is left"));
    CHECK(failsWith(game.useSwap({0, 0}, {0, 1}), ErrorCode::invalidCell, "both empty"));
    CHECK(game.swapsLeft() == 1);

    playTurns(game, 5);
    CHECK(game.moveCount() == 2);
    CHECK(game.movesLeft() == 0);
    CHECK(game.isOver());
    CHECK_FALSE(game.canRevive());
    CHECK(failsWith(game.useSwap({0, 0}, {0, 2}), ErrorCode::illegalMove, "no move is left"));
    REQUIRE(game.load(*game.toSave()));
    while (game.undo()) {
    }
    CHECK(game.board() == level);
    CHECK(game.redo());
    CHECK(game.removesLeft() == 0);
    CHECK(game.retry());
    CHECK(game.board() == level);
    CHECK_FALSE(game.canUndo());
    CHECK_FALSE(game.canRedo());
    REQUIRE(game.useRemove({0, 0}));
    game.restart();
    CHECK(game.board().allowance() == level.allowance());
    CHECK(failsWith(AnyGame{newBoard()}.useSwap({0, 0}, {0, 1}), ErrorCode::illegalMove, "no swap is left"));
}

TEST_CASE("a retry gives the same spawns, also after a resume with no undo") {
    for (const bool rerolls : {false, true}) {
        const FaultyStore store;
        AnyGame game{newBoard(), store, {.undoLimit = 0, .rerollOnUndo = rerolls}};
        playTurns(game, 30);
        AnyGame next{newBoard(3), store};
        REQUIRE(next.resume().resumed());
        REQUIRE(next.retry());
        CHECK(next.board() == newBoard());
        CHECK(next.moveCount() == 0);
        playTurns(next, 30);
        CHECK(next.board() == game.board());
    }
}

TEST_CASE("an older save can be retried if it reaches back to its first board") {
    AnyGame game{newBoard(3)};
    CHECK(game.load(fixture("recorded.save")));
    CHECK(game.retry());
    CHECK(game.board() == newBoard());
    CHECK(game.load(fixture("limited.save")));
    CHECK(game.load(*game.toSave()));
    CHECK_FALSE(game.retry());
    CHECK(game.moveCount() == 41);
}

/// Tries every use of every charge.
bool revives(const VariantGame& stuck) {
    bool found = false;
    VariantGame game = stuck;
    const auto test = [&](const Result<void>& used) {
        found = found || (used && !game.isOver());
        if (used) game.undo();
    };
    detail::forEachCell(stuck.view(), [&](Cell a) {
        test(game.useRemove(a));
        detail::forEachCell(stuck.view(), [&](Cell b) { test(game.useSwap(a, b)); });
    });
    return found;
}

TEST_CASE("a view says exactly when a charge can revive a stuck game") {
    int counts[2]{};
    for (unsigned seed = 0; seed < 60; ++seed) {
        VariantOptions options{
            .rows = 2, .columns = 2, .removes = seed % 5 == 0 ? 1 : 0, .swaps = seed % 7 == 0 ? 0 : 1};
        if (seed % 2 == 0) options.tiles = TileSeries::fibonacci();
        if (seed % 3 == 0) options.walls = {{0, 1}};
        VariantGame game{{test::variantOf(options), seed}, {.autosave = false}};
        for (; !game.isOver(); playTurns(game, 1)) REQUIRE_FALSE(game.canRevive());
        REQUIRE(game.canRevive() == revives(game));
        ++counts[game.canRevive() ? 1 : 0];
    }
    CHECK(counts[0] > 5);
    CHECK(counts[1] > 5);
    // Here the only hope is an empty cell that no tile can reach.
    CHECK(View{levelOf({.rows = 2, .columns = 3, .walls = {{0, 1}, {1, 1}}, .swaps = 1}, "2 # 0 8 # 0")}.canRevive());
}

TEST_CASE("a replay that spends more than the level gives is refused") {
    const auto levelWith = [](int moves, int removes) {
        return levelOf({.moveLimit = moves, .removes = removes}, "2 4 8");
    };
    VariantGame game{levelWith(3, 2), {.record = true}};
    REQUIRE(game.useRemove({0, 0}));
    REQUIRE(game.useRemove({0, 1}));
    playTurns(game, 3);
    const std::string text = *game.replay();
    CHECK_FALSE(Replay::verify(text, levelWith(3, 2)).value().hasEdits());
    CHECK(failsWith(Replay::verify(text), ErrorCode::incompatible, "classic"));
    CHECK(failsWith(Replay::verify(text, levelWith(3, 1)), ErrorCode::incompatible, "limits or charges"));

    // The same steps, under the name of a stricter level.
    const auto forged = [&](const std::string& left) {
        return withField(withField(text, 7, "1-2-2048-" + left), 10, left);
    };
    REQUIRE(forged("3-2-0") == text);
    CHECK(failsWith(Replay::verify(forged("3-1-0"), levelWith(3, 1)), ErrorCode::illegalMove,
                    "step 2 is illegal: no remove"));
    CHECK(failsWith(Replay::verify(forged("2-2-0"), levelWith(2, 2)), ErrorCode::illegalMove,
                    "step 5 is illegal: no move"));
    const VariantBoard<> partlySpent{levelWith(3, 2).position(), 7, 0, Allowance{3, 1, 0}};
    CHECK(failsWith(Replay::verify(text, partlySpent), ErrorCode::incompatible, "charges left"));
}

}
