// Saves and replays on every kind of board.
#include "support.hpp"

#include <support/user_policies.hpp>

#include <random>

namespace every_board_test {

using namespace game_support;

template <class G>
void act(G& game, std::uint32_t choice) {
    if (choice % 64 == 0 && game.isOver())
        game.restart();
    else if (choice % 16 < 3)
        game.undo();
    else if (choice % 16 == 3)
        game.redo();
    else if (choice % 16 == 4)
        game.keepPlaying();
    else
        game.play(directions[choice / 64 % 4]);
}

void checkReplay(const Result<std::string>& text, const View& end) {
    const Result<Replay> replay = Replay::verify(text.value());
    REQUIRE(messageOf(replay) == "(no error)");
    REQUIRE(toText(replay->position()) == toText(end));
    REQUIRE(replay->score() == end.score());
    ReplayPlayer player{*replay};
    while (player.step()) REQUIRE(player.view().lastTurn());
    const View& shown = player.view();
    REQUIRE(toText(shown) == toText(end));
    REQUIRE(shown.moveCount() == end.moveCount());
    REQUIRE(shown.isOver() == end.isOver());
}

/// One game is never interrupted; its twin is replaced by its own save again and again.
template <class MakeBoard>
void checkRoundTrips(MakeBoard makeBoard) {
    const Rules rules = *Rules::create({.chanceOfFour = {1, 3}, .openingTiles = 3, .target = 32});
    for (unsigned seed = 0; seed < 8; ++seed) {
        INFO("seed " << seed);
        const GameOptions options{
            .undoLimit = (seed & 1) != 0 ? 4 : unlimitedUndo, .rerollOnUndo = (seed & 2) != 0, .record = seed >= 4};
        Game game{makeBoard(seed + 1, rules), options};
        auto twin = game;
        DefaultRng choose{seed};
        for (int action = 0; action < 24 * test::rounds(10); ++action) {
            const std::uint32_t choice = choose();
            act(game, choice);
            act(twin, choice);
            if (action % 24 == 0) {
                const std::string save = twin.toSave().value();
                twin.restart(makeBoard(99, Rules{}));
                REQUIRE(messageOf(twin.load(save)) == "(no error)");
                REQUIRE(*twin.toSave() == *game.toSave());
            }
            REQUIRE(twin.board() == game.board());
            REQUIRE(isSameGame(twin, game));
        }
        if (!options.record) continue;
        checkReplay(twin.replay(), game);
        checkReplay(twin.replay({.withSpawns = true}), game);
    }
}

/// Tiles end at 8, so that most turns meet the limit.
struct TinyStorage : test::BackwardsStorage {
    static constexpr int maxExponent = 3;
};

TEST_CASE("saves and replays round-trip on every kind of board") {
    SECTION("fixed") {
        checkRoundTrips([](unsigned seed, Rules rules) { return Board<4>{seed, rules}; });
    }
    SECTION("dynamic") {
        checkRoundTrips([](unsigned seed, Rules rules) {
            return *DynamicBoard<>::create(static_cast<int>(2 + seed * 7 % 15), static_cast<int>(2 + seed * 2 % 15),
                                           seed, rules);
        });
    }
    SECTION("packed, with a standard generator") {
        checkRoundTrips([](unsigned seed, Rules rules) {
            return Board<3, std::mt19937, PackedStorage>{std::mt19937{seed}, rules};
        });
    }
    SECTION("rectangular, with a user's storage") {
        checkRoundTrips(
            [](unsigned seed, Rules rules) { return RectBoard<3, 5, DefaultRng, TinyStorage>{seed, rules}; });
    }
}

TEST_CASE("a save loads on any board that can play it") {
    Game fixed{Board<4>{42}};
    AnyGame dynamic{newBoard(5)};
    playTurns(fixed, 30);
    CHECK(failsWith(fixed.load(*dynamic.toSave()), ErrorCode::incompatible, "5x5, not 4x4"));
    REQUIRE(dynamic.load(*fixed.toSave()));
    CHECK(isSameGame(dynamic, fixed));

    Game tiny{RectBoard<3, 5, DefaultRng, TinyStorage>{1}};
    dynamic.restart(*DynamicBoard<>::create(3, 5, 2));
    playTurns(dynamic, 4);
    REQUIRE(tiny.load(*dynamic.toSave()));
    CHECK(isSameGame(dynamic, tiny));
    playTurns(dynamic, 40);
    playTurns(tiny, 40);
    CHECK(failsWith(tiny.load(*dynamic.toSave()), ErrorCode::incompatible, "too large"));
    CHECK(failsWith(dynamic.load(*tiny.toSave()), ErrorCode::incompatible, "turn out differently"));

    const Game twister{Board<3, std::mt19937, PackedStorage>{}};
    CHECK(failsWith(dynamic.load(*twister.toSave()), ErrorCode::incompatible, "generator"));
}

TEST_CASE("a generator that cannot be saved still has undo, replays and a best score") {
    static_assert(!SavableGenerator<test::Die> && !SavableGenerator<GeneratorRef<std::mt19937>>);
    static_assert(SavableGenerator<DefaultRng> && SavableGenerator<std::minstd_rand>);
    const FaultyStore store;
    Game game{Board<4, test::Die>{test::Die{3}}, store, {.record = true}};
    playTurns(game, 20);
    CHECK(game.undo());
    checkReplay(game.replay(), game);
    CHECK(AnyGame{newBoard(), store}.bestScore() == game.bestScore());
    CHECK(contains(messageOf(game.takeStoreError()), "generator cannot be saved"));
}

}
