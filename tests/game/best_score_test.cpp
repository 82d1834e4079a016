#include "support.hpp"

namespace best_score_test {

using namespace game_support;

const std::string classicKey = "best-4x4-1-10-2-2048";

/// What a new game under another save key finds.
std::uint64_t storedBest(const FaultyStore& store, const DynamicBoard<>& board = newBoard(),
                         const std::string& key = "") {
    return AnyGame{board, store, {.saveKey = "unused", .bestKey = key}}.bestScore();
}

TEST_CASE("the best score outlasts undo and a restart, and is one for each size and rules") {
    for (const bool autosave : {true, false}) {
        const FaultyStore store;
        AnyGame game{newBoard(3), store, {.autosave = autosave}};
        playTurns(game, 20);
        const std::uint64_t best = game.score();
        while (game.undo()) {
            REQUIRE(game.bestScore() == best);
            REQUIRE(storedBest(store, newBoard(3)) == best);
        }
        CHECK(game.restart(4, 4));
        CHECK(game.bestScore() == 0);
        CHECK(storedBest(store, newBoard(3)) == best);
        game.restart(newBoard(3, 1, Rules::evenOdds()));
        CHECK(game.bestScore() == 0);
        game.restart(newBoard(3));
        CHECK(game.bestScore() == best);
    }
}

TEST_CASE("a turn is one write, and its best score is found at once") {
    const FaultyStore store;
    AnyGame game{newBoard(), store};
    for (int turn = 1; turn <= 60; ++turn) {
        playTurns(game, 1);
        REQUIRE(storedBest(store) == game.score());
        REQUIRE(game.store().writes == turn + (game.score() == 0 ? 0 : 1)); // The record names the save once.
    }
}

TEST_CASE("a best score outlives the save that had it") {
    FaultyStore store;
    std::uint64_t best = 0;
    {
        AnyGame game{newBoard(), store};
        playTurns(game, 40);
        best = game.score();
    }
    store.write("game", "rubbish").value();
    CHECK(storedBest(store) == best);
    CHECK(store.at(classicKey) == fixture("format2.best"));
}

TEST_CASE("a second game never lowers the best score") {
    const FaultyStore store;
    AnyGame slow{newBoard(), store, {.saveKey = "slow"}};
    AnyGame fast{newBoard(), store};
    playTurns(fast, 50);
    playTurns(slow, 10);
    CHECK(storedBest(store) == fast.score());
    CHECK(slow.bestScore() == fast.score());
}

TEST_CASE("a best score that could not be written is tried again at any size") {
    AnyGame game{newBoard()};
    game.store().failsToWrite = true;
    playTurns(game, 20);
    const std::uint64_t best = game.score();
    REQUIRE(game.restart(3, 3));
    game.store().failsToWrite = false;
    playTurns(game, 1);
    CHECK(storedBest(game.store()) == best);
}

TEST_CASE("a best score that can never be written does not stop saving") {
    AnyGame game{newBoard()};
    game.store().refuses = [](std::string_view key) { return key.starts_with("best"); };
    playTurns(game, 20);
    game.restart();
    CHECK(game.store().at("game") == *game.toSave());
}

TEST_CASE("a puzzle has a best score of its own, also after a load with no undo") {
    const FaultyStore store;
    const DynamicBoard<> puzzle = boardOf({{512, 512, 0}, {0, 0, 0}, {0, 0, 0}});
    AnyGame source{puzzle, {.undoLimit = 0}};
    playTurns(source, 3);
    AnyGame game{newBoard(3), store};
    REQUIRE(game.load(*source.toSave()));
    playTurns(game, 3);
    CHECK(game.score() >= 1024);
    CHECK(storedBest(store, puzzle) == game.score());
    CHECK(storedBest(store, newBoard(3)) == 0);
    CHECK(storedBest(store, boardOf({{512, 256, 0}, {0, 0, 0}, {0, 0, 0}})) == 0);

    game.restart({newBoard(3).position(), 1, {}, 1'000'000});
    game.restart();
    CHECK(game.bestScore() == 0);
}

TEST_CASE("after an edit or a chosen spawn no score counts, until that is undone") {
    for (const bool edits : {true, false}) {
        const FaultyStore store;
        AnyGame game{newBoard(), store, {.undoLimit = 1, .rerollOnUndo = !edits}};
        const auto cheat = [&] {
            const Direction direction = *game.board().legalMoves().begin();
            const Spawn spawn = *game.board().position().slide(direction).position().spawns().begin();
            const Cell empty = (*game.board().position().spawns().begin()).cell();
            return edits ? !!game.edit(TileEdit{}.place(empty, tileOf(64))) : !!game.playWith(direction, spawn);
        };
        playTurns(game, 10);
        const std::uint64_t fair = game.score();
        REQUIRE(cheat());
        REQUIRE(game.load(*game.toSave()));
        REQUIRE_FALSE(game.isFair());
        REQUIRE(game.undo());
        REQUIRE(game.isFair());
        REQUIRE(cheat());
        playTurns(game, 10);
        AnyGame next{newBoard(), store};
        REQUIRE(next.resume().resumed());
        playTurns(next, 10);
        CHECK(next.score() > fair);
        CHECK(next.bestScore() == fair);
        CHECK(storedBest(store) == fair);
    }
}

TEST_CASE("a level's charges are fair, and each level has its own best score") {
    const FaultyStore store;
    const auto gameOf = [&](const VariantOptions& options) {
        return VariantGame{{test::variantOf(options), 1}, store};
    };
    VariantGame game = gameOf({.moveLimit = 30, .removes = 1});
    playTurns(game, 1);
    REQUIRE(game.useRemove(game.lastTurn().spawned()->cell()));
    playTurns(game, 20);
    CHECK(game.score() > 0);
    CHECK(gameOf({.moveLimit = 30, .removes = 1}).bestScore() == game.score());
    CHECK(gameOf({.moveLimit = 31, .removes = 1}).bestScore() == 0);
    CHECK(gameOf({.moveLimit = 30}).bestScore() == 0);
    CHECK(gameOf({}).bestScore() == 0);
}

TEST_CASE("under a bestKey every game counts, for its size and rules") {
    const FaultyStore store;
    AnyGame game{boardOf({{512, 512, 0}, {0, 0, 2}, {0, 0, 0}}), store, {.bestKey = "game"}};
    REQUIRE(game.edit(TileEdit{}.remove({1, 2})));
    REQUIRE(game.play(Direction::left));
    CHECK(storedBest(store, newBoard(3), "game") == 1024);
    CHECK(storedBest(store, newBoard(3)) == 0);
    CHECK(storedBest(store, newBoard(4), "game") == 0);
    CHECK(storedBest(store, newBoard(3), "other") == 0);
    CHECK_FALSE(game.takeStoreError());
}

TEST_CASE("the best scores of releases 1.0 and 1.1 are found") {
    FaultyStore store;
    // The hash is FNV-1a of "variant..fibonacci.1-9-2-1.1-2-2584".
    for (const std::string& key : {classicKey, std::string{"mine"}, std::string{"best-4x4-variant-5356794fc4b19744"}})
        store.write(key, fixture("2048.best")).value();
    const VariantOptions fibonacci{.tiles = TileSeries::fibonacci()};
    CHECK(storedBest(store) == 2048);
    CHECK(VariantGame{{test::variantOf(fibonacci), 1}, store}.bestScore() == 2048);
    CHECK(VariantGame{levelOf(fibonacci, "89 144"), store}.bestScore() == 2048);

    AnyGame game{newBoard(5), store, {.bestKey = "mine"}};
    playTurns(game, 30);
    game.restart();
    CHECK(game.bestScore() == 2048);
    CHECK(storedBest(store, newBoard(5), "mine") == 2048);
    playTurns(game, 400);
    CHECK(game.score() > 2048);
    CHECK(storedBest(store, newBoard(5), "mine") == game.score());
    CHECK(store.at("mine") == fixture("2048.best"));
}

}
