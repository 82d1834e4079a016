// Formats 2 and 3 of saves and replays: variants, levels, edits, chosen spawns and user data.
#include "support.hpp"

#include <support/random_variants.hpp>

namespace formats_test {

using namespace game_support;

/// The game of the fixtures. It has every kind of step, and one that can be redone.
VariantGame fullGame(const VariantOptions& options, bool hasChosenSpawn) {
    VariantGame game{VariantBoard<>{test::variantOf(options), 42}, {.undoLimit = 5, .record = true}};
    playTurns(game, 5);
    const Cell held = game.lastTurn().spawned()->cell();
    game.edit(TileEdit{}
                  .remove(held)
                  .place(held, *game.board().variant().tileOf(options.tiles.values()[3]))
                  .swap(held, {3 - held.row, 0}),
              "swaps=1")
        .value();
    if (hasChosenSpawn) {
        const Direction direction = *game.board().legalMoves().begin();
        game.playWith(direction, game.board().position().slide(direction).position().spawns().back()).value();
    }
    playTurns(game, 3);
    game.undo();
    return game;
}

TEST_CASE("saves and replays of format 2 open whole") {
    const std::pair<std::string, VariantGame> samples[]{
        {"edited", fullGame({}, false)},
        {"fibonacci", fullGame({.walls = {{1, 1}, {2, 2}}, .tiles = TileSeries::fibonacci()}, false)},
        {"own_series", fullGame({.tiles = test::threesSeries(), .spawns = {{1, 1}, {2, 1}}, .spawnsPerTurn = 2}, true)},
    };
    for (const auto& [name, expected] : samples) {
        VariantGame game{VariantBoard<>{test::variantOf({.rows = 2}), 1}};
        REQUIRE(game.load(fixture(name + ".save")));
        CHECK(game.board() == expected.board());
        CHECK(isSameGame(game, expected));
        CHECK(game.userData() == "swaps=1");
        CHECK(*game.replay() == *expected.replay());
        const Replay replay = Replay::read(fixture(name + ".replay")).value();
        CHECK(replay.variant() == game.board().variant());
        CHECK(replay.position() == game.view().position());
        CHECK(replay.isFromOpening());
        CHECK(replay.hasEdits());
        CHECK(replay.stepCount() == replay.moveCount() + 1);
    }
}

TEST_CASE("saves and replays of format 3 open whole, and are what is written") {
    VariantGame level = fullGame({.walls = {{1, 1}}, .moveLimit = 30, .removes = 2, .swaps = 1}, true);
    REQUIRE(level.useRemove(level.view().undoneTurn().slides()[0].from()));
    VariantGame rerolled{VariantBoard<>{test::variantOf({}), 42},
                         {.undoLimit = 2, .rerollOnUndo = true, .record = true}};
    playTurns(rerolled, 9);
    for (const auto& [name, expected] : {std::pair<std::string, VariantGame>{"level", level}, {"listed", rerolled}}) {
        CHECK(*expected.toSave() == fixture(name + ".save"));
        CHECK(*expected.replay() == fixture(name + ".replay"));
        VariantGame game{VariantBoard<>{test::variantOf({.rows = 2}), 1}};
        REQUIRE(game.load(fixture(name + ".save")));
        CHECK(game.board() == expected.board());
        CHECK(isSameGame(game, expected));
        CHECK(Replay::read(fixture(name + ".replay")).value().position() == game.board().position());
    }
}

TEST_CASE("classic and variant boards open each other's classic saves") {
    VariantGame game{VariantBoard<>{test::variantOf({.tiles = TileSeries::fibonacci()}), 1}};
    AnyGame classic{newBoard()};
    for (const char* name : {"recorded.save", "edited.save", "listed.save"}) {
        REQUIRE(game.load(fixture(name)));
        REQUIRE(classic.load(fixture(name)));
        CHECK(*game.toSave() == *classic.toSave());
        CHECK(*game.replay() == *classic.replay());
    }
    CHECK(failsWith(classic.load(fixture("fibonacci.save")), ErrorCode::incompatible, "needs a VariantBoard"));
}

TEST_CASE("a stored game of a variant that has no opening with a move still opens") {
    const VariantOptions options{
        .rows = 2, .columns = 2, .tiles = test::threesSeries(), .spawns = {{1, 1}}, .openingTiles = 4};
    REQUIRE_FALSE(GameVariant::create(options));
    VariantGame game{VariantBoard<>{test::variantOf({}), 1}};
    REQUIRE(game.load(fixture("dead_opening.save")));
    CHECK(game.isOver());
    CHECK(game.view().at({1, 1}).value() == 1);
    CHECK(game.load(*game.toSave()));
    CHECK(Replay::read(fixture("dead_opening.replay")).value().isFromOpening());
    game.restart();
    CHECK(game.isOver());
    CHECK(game.restart(2, 2));
    CHECK(game.restart(3, 3));
    CHECK_FALSE(game.isOver());
}

TEST_CASE("every variant has one text, which reads back") {
    test::reference::Generator random{18};
    for (int round = 0; round < 40; ++round) {
        const Result<GameVariant> variant = test::create(test::randomVariant(random));
        if (!variant) continue;
        VariantOptions level = variant->options();
        if (round % 2 == 0) level.moveLimit = round + 1;
        level.swaps = round % 3;
        CHECK(detail::variantFromText(detail::variantText(test::variantOf(level))).value() == test::variantOf(level));
    }
    CHECK(detail::variantText(test::variantOf({})) == "4x4.1-10-2-2048");
    CHECK(failsWith(detail::variantFromText("4x4.variant..doubling.2-1.1-2-8-5"), ErrorCode::damaged, "rules"));
}

TEST_CASE("a good checksum does not excuse a bad field of format 3") {
    const std::string save = fixture("level.save");
    const std::tuple<int, const char*, const char*> faults[]{
        {2, "Z", "step 1"},       {2, "X1aab", "step 1"},      {2, "X0", "step 1"},
        {2, "O1aab", "step 1"},   {8, "1-2-2048-30", "rules"}, {11, "31-2-1", "left"},
        {11, "30-3-1", "left"},   {11, "30-2", "left"},        {13, "1", "ids"},
        {27, "0-2-1-1", "flags"}, {28, "0", "more letters"},   {33, "f", "best key"},
    };
    VariantGame game{VariantBoard<>{test::variantOf({}), 1}};
    for (const auto& [index, field, cause] : faults)
        CHECK(failsWith(game.load(resealed(withField(save, index, field))), ErrorCode::damaged, cause));
}

TEST_CASE("a good checksum does not excuse a bad field of format 2") {
    const std::string save = fixture("own_series.save");
    const std::tuple<int, const char*, const char*> faults[]{
        {4, "16", "off the board"},
        {4, "0-1-2-3-4-5-6-7-8-9", "is a wall"},
        {5, "2-1-3-4-5-6-7", "must rise"},
        {6, "1", "merges"},
        {6, "0-1", "merges"},
        {6, "1-8", "merges"},
        {7, "", "spawns"},
        {7, "5-1", "spawn 5"},
        {8, "5-2-48", "not 5"},
        {9, "z15", "beyond the board's largest"},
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

}
