#include "scene.hpp"

namespace edit_test {

using namespace game_support;

TEST_CASE("an edit is one step of undo and no move, and tiles keep their ids") {
    const DynamicBoard<> start = boardOf({{2, 4, 8}, {0, 0, 16}});
    AnyGame game{start};
    REQUIRE(game.edit(TileEdit{}.remove({0, 1}).swap({0, 0}, {1, 2}).swap({0, 2}, {1, 1}).place({1, 0}, tileOf(64))));
    CHECK(game.board() == boardOf({{16, 0, 0}, {64, 8, 2}}));
    CHECK(idsOf(game) == std::vector<TileId>{4, 0, 0, 5, 3, 1});
    CHECK(game.moveCount() == 0);
    CHECK(game.view().undoCount() == 1);
    CHECK_FALSE(game.lastTurn());

    const AppliedEdit edit = game.view().lastEdit();
    REQUIRE(edit.removed().size() == 1);
    REQUIRE(edit.moved().size() == 3);
    REQUIRE(edit.placed().size() == 1);
    CHECK(edit.removed()[0].id() == 2);
    CHECK(edit.removed()[0].from() == Cell{0, 1});
    CHECK(edit.placed()[0].id() == 5);
    CHECK(edit.placed()[0].tile() == tileOf(64));

    REQUIRE(game.undo());
    CHECK(game.board() == start);
    CHECK_FALSE(game.view().lastEdit());
    CHECK(game.view().undoneEdit().moved().size() == 3);
    CHECK(game.redo());
    CHECK(game.view().lastEdit());
    CHECK_FALSE(game.view().undoneEdit());
}

TEST_CASE("an invalid edit gets an error that names the cause, and changes nothing") {
    const GameVariant variant = test::variantOf({.rows = 2, .columns = 3, .walls = {{1, 2}}});
    VariantGame game{VariantBoard<>{test::positionIn(variant, "2 4 0 0 0 #"), 1}};
    game.setUserData("before").value();
    const std::string save = *game.toSave();
    TileEdit endless;
    for (std::size_t count = 0; count <= maxEditOperations; ++count) endless.swap({0, 0}, {0, 1});

    using enum ErrorCode;
    const std::tuple<TileEdit, ErrorCode, const char*> faults[]{
        {TileEdit{}, invalidArgument, "no operation"},
        {TileEdit{}.remove({0, 0}).remove({0, 0}), invalidCell, "{0, 0} has no tile"},
        {TileEdit{}.remove({-1, 0}), invalidCell, "{-1, 0} is off the board"},
        {TileEdit{}.remove({1, 2}), invalidCell, "{1, 2} is a wall"},
        {TileEdit{}.remove({0, 0}).remove({0, 1}), invalidArgument, "without a tile"},
        {TileEdit{}.swap({0, 0}, {0, 3}), invalidCell, "{0, 3} is off the board"},
        {TileEdit{}.swap({0, 0}, {1, 2}), invalidCell, "is a wall"},
        {TileEdit{}.swap({0, 0}, {0, 0}), invalidCell, "with itself"},
        {TileEdit{}.swap({1, 0}, {1, 1}), invalidCell, "both empty"},
        {TileEdit{}.place({0, 0}, tileOf(2)), invalidCell, "is taken"},
        {TileEdit{}.place({1, 0}, {}), invalidTile, "empty tile"},
        {endless, tooLarge, "1024 operations"},
    };
    for (const auto& [edit, code, cause] : faults) CHECK(failsWith(game.edit(edit, "after"), code, cause));
    const std::string tooLong(maxUserDataBytes + 1, 'a');
    CHECK(failsWith(game.edit(TileEdit{}.remove({0, 0}), tooLong), tooLarge, "65536 bytes"));
    CHECK(failsWith(game.setUserData(tooLong), tooLarge, "65536 bytes"));
    CHECK(failsWith(game.playWith(Direction::left, {{1, 0}, tileOf(2)}), illegalMove, "moving left changes nothing"));
    CHECK(failsWith(game.playWith(Direction::down, {{1, 0}, tileOf(2)}), invalidCell, "is taken"));
    CHECK(*game.toSave() == save);
}

TEST_CASE("an edit can revive a game, and never starts or ends the pause at a win") {
    AnyGame lost{boardOf({{2, 4}, {8, 16}})};
    REQUIRE(lost.isOver());
    CHECK(lost.edit(TileEdit{}.remove({0, 0})));
    CHECK_FALSE(lost.isOver());
    CHECK(lost.edit(TileEdit{}.remove({0, 1}).place({0, 0}, tileOf(2048))));
    CHECK(lost.hasWon());
    CHECK_FALSE(lost.isPausedAtWin());
    CHECK(lost.undo());
    CHECK(lost.redo());
    CHECK_FALSE(lost.isPausedAtWin());

    AnyGame wonAndOver{boardOf({{1024, 1024, 8}, {16, 32, 64}, {8, 16, 8}})};
    REQUIRE(wonAndOver.play(Direction::left));
    REQUIRE(wonAndOver.isOver());
    CHECK(wonAndOver.edit(TileEdit{}.remove({1, 1})));
    CHECK_FALSE(wonAndOver.isOver());
    CHECK_FALSE(wonAndOver.isPausedAtWin());

    AnyGame won{boardOf({{1024, 1024}, {0, 0}})};
    REQUIRE(won.play(Direction::left));
    REQUIRE(won.isPausedAtWin());
    CHECK(failsWith(won.edit(TileEdit{}.remove({0, 0})), ErrorCode::illegalMove, "paused"));
    CHECK(failsWith(won.playWith(Direction::down, {{0, 0}, tileOf(2)}), ErrorCode::illegalMove, "paused"));
}

TEST_CASE("user data outlasts undo and restart, is replaced by a load, and is no part of a replay") {
    AnyGame game{newBoard(), {.record = true}};
    const std::string plainSave = *game.toSave();
    const std::string plainReplay = *game.replay();
    REQUIRE(game.edit(TileEdit{}.place({0, 0}, tileOf(8)), "swaps=1"));
    CHECK(game.undo());
    CHECK(game.userData() == "swaps=1");
    CHECK(*game.replay() == plainReplay);
    game.restart();
    CHECK(game.userData() == "swaps=1");

    const std::string longest(maxUserDataBytes, '\0');
    REQUIRE(game.setUserData(longest));
    const std::string save = *game.toSave();
    CHECK(game.load(plainSave));
    CHECK(game.userData().empty());
    CHECK(game.load(save));
    CHECK(game.userData() == longest);
}

TEST_CASE("a chosen spawn draws no number, and does not turn on re-rolling") {
    AnyGame game{boardOf({{2, 2, 0}, {0, 0, 0}, {0, 0, 0}})};
    const DefaultRng generator = game.board().generator();
    const Result<PlayResult> turn = game.playWith(Direction::left, {{2, 2}, tileOf(4)});
    CHECK(turn->points() == 4);
    CHECK(turn->spawned()->cell() == Cell{2, 2});
    CHECK(game.board().generator() == generator);
    CHECK(game.moveCount() == 1);
    CHECK(game.lastTurn().spawned()->tile() == tileOf(4));

    REQUIRE(game.load(*game.toSave()));
    REQUIRE(game.play(Direction::up));
    const DynamicBoard<> first = game.board();
    CHECK(game.undo());
    CHECK(game.play(Direction::up));
    CHECK(game.board() == first);
}

TEST_CASE("every number that a variant's game gives for a tile is the number on it") {
    const VariantOptions options{
        .walls = {{1, 2}}, .tiles = TileSeries::fibonacci(), .spawns = {{5, 1}}, .spawnsPerTurn = 3};
    VariantGame game{levelOf(options, "89 144"), {.record = true}};
    const VariantPlayResult played = game.play(Direction::right);
    REQUIRE(played.spawns().size() == 3);
    CHECK(played.spawns()[2].tile().value() == 5);
    CHECK(played.spawns()[2] == Spawn{game.lastTurn().spawns()[2]});
    const Replay replay = Replay::read(*game.replay()).value();
    CHECK(replay.start().at({0, 0}).value() == 89);
    CHECK(replay.position().maxTile().value() == 233);
    ReplayPlayer player{replay};
    REQUIRE(player.step());
    for (const View& view : {game.view(), player.view()}) {
        CHECK(view.isWall({1, 2}));
        CHECK_FALSE(view.isWall({2, 1}));
        CHECK(view.position() == game.board().position());
        CHECK(view.at({0, 3}).value() == 233);
        CHECK(view.maxTile().value() == 233);
        CHECK(view.target().value() == 2584);
        CHECK(view.lastTurn().slides()[0].tile().value() == 144);
        CHECK(view.lastTurn().merges()[0].tile().value() == 233);
    }

    // A tile is placed by its value, whatever its rank in the series that it came from.
    CHECK(failsWith(game.edit(TileEdit{}.remove({0, 3}).place({0, 3}, tileOf(4))), ErrorCode::invalidTile, "4 is not"));
    REQUIRE(game.edit(TileEdit{}.remove({0, 3}).place({0, 3}, tileOf(8))));
    CHECK(game.view().lastEdit().removed()[0].tile().value() == 233);
    CHECK(game.view().lastEdit().placed()[0].tile().value() == 8);
    CHECK(game.load(*game.toSave()));
    CHECK(game.view().at({0, 3}).value() == 8);
}

TEST_CASE("a variant's game restarts at another size if its walls fit") {
    VariantGame game{VariantBoard<>{test::variantOf({.walls = {{3, 3}}}), 1}};
    CHECK(failsWith(game.restart(3, 3), ErrorCode::invalidCell, "wall {3, 3} is off the board"));
    REQUIRE(game.restart(5, 6));
    CHECK(game.board().variant() == test::variantOf({.rows = 5, .columns = 6, .walls = {{3, 3}}}));
}

}
