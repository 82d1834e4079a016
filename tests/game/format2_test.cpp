// Format 2 of saves and replays: variants, edits, chosen spawns and user data.
#include "support.hpp"

#include <random>

namespace {

using namespace game_support;

constexpr VerifyOptions allowAll{.allowEdits = true, .allowVariants = true};

/// The game of the fixtures. It has every kind of step, and one that can be redone.
VariantGame fullGame(const VariantOptions& options, bool hasChosenSpawn) {
    VariantGame game{VariantBoard<>{test::variantOf(options), 42}, {.undoLimit = 5, .record = true}};
    playTurns(game, 5);
    const Cell held = game.lastTurn().spawned()->cell();
    game.edit(TileEdit{}.remove(held).place(held, Tile::fromExponent(4)).swap(held, {3 - held.row, 0}), "swaps=1")
        .value();
    if (hasChosenSpawn) {
        const Direction direction = *game.board().legalMoves().begin();
        game.playWith(direction, game.board().position().slide(direction).position().spawns().back()).value();
    }
    playTurns(game, 3);
    game.undo();
    return game;
}

TEST_CASE("saves and replays of format 2 open, and are what is written") {
    const std::pair<std::string, VariantGame> samples[]{
        {"edited", fullGame({}, false)},
        {"fibonacci", fullGame({.walls = {{1, 1}, {2, 2}}, .tiles = TileSeries::fibonacci()}, false)},
        {"own_series", fullGame({.tiles = test::threesSeries(), .spawns = {{1, 1}, {2, 1}}, .spawnsPerTurn = 2}, true)},
    };
    for (const auto& [name, expected] : samples) {
        CHECK(*expected.toSave() == fixture(name + ".save"));
        CHECK(*expected.replay() == fixture(name + ".replay"));
        VariantGame game{VariantBoard<>{test::variantOf({.rows = 2}), 1}};
        REQUIRE(game.load(fixture(name + ".save")));
        CHECK((game.board() == expected.board() && isSameGame(game, expected) && game.userData() == "swaps=1"));
        const Replay replay = Replay::verifyWith(fixture(name + ".replay"), allowAll).value();
        CHECK((replay.variant() == game.board().variant() && replay.position() == game.view().position()));
        CHECK((replay.isFromOpening() && replay.hasEdits() && replay.stepCount() == replay.moveCount() + 1));
    }
}

TEST_CASE("classic and variant boards open each other's classic saves") {
    VariantGame game{VariantBoard<>{test::variantOf({.tiles = TileSeries::fibonacci()}), 1}, {.record = true}};
    REQUIRE(game.load(fixture("recorded.save")));
    CHECK((*game.toSave() == fixture("recorded.save") && *game.replay() == fixture("seeded.replay")));

    AnyGame classic{newBoard(), {.undoLimit = 5, .record = true}};
    CHECK(failsWith(classic.load(fixture("fibonacci.save")), ErrorCode::incompatible, "needs a VariantBoard"));
    CHECK((classic.load(fixture("edited.save")) && *classic.toSave() == fixture("edited.save")));
}

TEST_CASE("whatever format 1 can hold is written in format 1") {
    AnyGame game{boardOf({{2, 0, 0}, {0, 0, 0}}), {.undoLimit = 1}};
    const auto isFormat1 = [&] { return game.toSave()->starts_with("2048save.1."); };
    CHECK((game.setUserData("a") && !isFormat1() && game.setUserData("") && isFormat1()));
    CHECK((game.edit(TileEdit{}.swap({0, 0}, {1, 1})) && !isFormat1() && game.play(Direction::up) && isFormat1()));

    game = AnyGame{boardOf({{2, 0, 0}, {0, 0, 0}}), {.rerollOnUndo = true, .record = true}};
    REQUIRE(game.playWith(Direction::down, {{0, 0}, Tile::fromExponent(2)}));
    CHECK((isFormat1() && game.replay()->starts_with("2048replay.1.") && !Replay::verify(*game.replay())->isSeeded()));
}

TEST_CASE("a good checksum does not excuse a bad field of format 2") {
    const std::string save = fixture("own_series.save");
    const std::tuple<int, const char*, const char*> faults[]{
        {4, "16", "off the board"},
        {4, "1-4", "no open neighbour"},
        {4, "0-1-2-3-4-5-6-7-8-9", "is a wall"},
        {5, "2-1-3-4-5-6-7", "must rise"},
        {6, "1", "merges"},
        {6, "0-1", "merges"},
        {6, "1-8", "merges"},
        {7, "", "spawns"},
        {7, "5-1", "spawn 5"},
        {8, "5-2-48", "not 5"},
        {9, "z15", "the series has 7"},
        {16, "2", "more letters"},
        {17, "z", "step 1"},
        {17, "y1ZZZ", "step 1"},
        {17, "u1aaa", "step 1"},
        {17, "u5aabaabaabaabaab", "step 1"},
        {25, "abc", "user data"},
        {25, "AB", "user data"},
    };
    VariantGame game{VariantBoard<>{test::variantOf({}), 1}};
    for (const auto& [index, field, cause] : faults)
        CHECK(failsWith(game.load(resealed(withField(save, index, field))), ErrorCode::damaged, cause));
    const auto isTooLarge = [&](int index, const std::string& field) {
        return failsWith(game.load(resealed(withField(save, index, field))), ErrorCode::tooLarge);
    };
    CHECK(isTooLarge(17, "y1025" + std::string(3 * 1025, 'a')));
    CHECK(isTooLarge(25, std::string(2 * maxUserDataBytes + 2, 'a')));
}

TEST_CASE("verify refuses edits and variants, and verifyWith takes each on request") {
    const std::string edited = fixture("edited.replay");
    CHECK(failsWith(Replay::verify(edited), ErrorCode::illegalMove, "step 6 is illegal: it is an edit"));
    CHECK(failsWith(Replay::verifyWith(edited, {.allowVariants = true}), ErrorCode::illegalMove, "edit"));
    CHECK(Replay::verifyWith(edited, {.allowEdits = true})->isSeeded());
    CHECK(failsWith(Replay::verifyWith(fixture("fibonacci.replay"), {.allowEdits = true}), ErrorCode::incompatible,
                    "variants are not allowed"));

    // A spawn that the rules could not make counts as an edit: a wrong tile, or too few.
    for (const int spawns : {1, 2}) {
        const GameVariant variant = test::variantOf({.spawnsPerTurn = spawns});
        VariantGame game{VariantBoard<>{test::positionIn(variant, "2"), 1}, {.record = true}};
        REQUIRE(game.playWith(Direction::down, {{0, 0}, Tile::fromExponent(spawns == 1 ? 3 : 1)}));
        CHECK(failsWith(Replay::verifyWith(*game.replay(), {.allowVariants = true}), ErrorCode::illegalMove,
                        spawns == 1 ? "never spawn the tile 8" : "spawn 2 a turn, not 1"));
        CHECK(Replay::verifyWith(*game.replay(), allowAll)->hasEdits());
    }
}

TEST_CASE("isFrom is the whole check of a contest") {
    const std::string text = fixture("seeded.replay");
    const Replay replay = Replay::verify(text).value();
    const Board<4> board{42};
    CHECK(
        (replay.isFrom(board) && replay.isFrom(newBoard()) && replay.isFrom(VariantBoard<>{test::variantOf({}), 42})));
    CHECK_FALSE(replay.isFrom(Board<4>{board.position(), 43}));
    CHECK_FALSE(replay.isFrom(Board<4>{{}, board.generator()}));
    CHECK_FALSE(replay.isFrom(Board<4>{board.position(), board.generator(), Rules::evenOdds()}));
    CHECK_FALSE(replay.isFrom(Board<4>{board.position(), board.generator(), {}, 4}));
    CHECK_FALSE(replay.isFrom(Board<4, std::minstd_rand>{board.position(), {}}));
    CHECK_FALSE(Replay::verify(fixture("spawns.replay"))->isFrom(Board<4>{board.position(), DefaultRng{}}));
    CHECK_FALSE(Replay::verifyWith(fixture("edited.replay"), allowAll)->isFrom(board));

    // The replay names its own largest tile.
    const Replay packed = Replay::verify(withField(text, 6, "15")).value();
    CHECK((!packed.isFrom(board) && packed.isFrom(Board<4, DefaultRng, PackedStorage>{42})));

    const VariantBoard<> level{test::variantOf({.tiles = TileSeries::fibonacci()}), 42};
    VariantGame game{level, {.record = true}};
    playTurns(game, 10);
    const Replay entry = Replay::verifyWith(*game.replay(), allowAll).value();
    CHECK((entry.isFrom(level) && !entry.isFrom(board) && !replay.isFrom(level)));
}

TEST_CASE("a player seeks to any step, and steps back") {
    AnyGame game{newBoard(6), {.pauseAtWin = false, .record = true, .autosave = false}};
    playTurns(game, 1100);
    ReplayPlayer player{Replay::verify(*game.replay()).value()};
    REQUIRE(player.stepCount() == 1100);
    CHECK_FALSE(player.stepBack());
    for (const unsigned step : {1030U, 3U, 512U, 1100U, 511U, 1024U, 1025U, 1U}) {
        AnyGame expected{newBoard(6), {.undoLimit = 0, .pauseAtWin = false, .autosave = false}};
        playTurns(expected, static_cast<int>(step) - 1);
        REQUIRE((player.seek(step) && player.stepIndex() == step && !player.view().lastTurn()));
        REQUIRE((player.stepBack() && player.view().undoneTurn() && isSameGame(player.view(), expected)));
    }
    CHECK((!player.seek(1101) && player.stepIndex() == 0));
}

}
