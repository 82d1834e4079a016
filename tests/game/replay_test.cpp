#include "support.hpp"

#include <random>

namespace replay_test {

using namespace game_support;

TEST_CASE("replays of format 1 verify") {
    AnyGame game{newBoard(), {.record = true}};
    REQUIRE(game.load(fixture("recorded.save")));
    // For a classic game, formats 1 and 3 differ only in their number.
    CHECK(withField(*game.replay(), 1, "1") == fixture("seeded.replay"));
    CHECK(withField(*game.replay({.withSpawns = true}), 1, "1") == fixture("spawns.replay"));
    for (const bool isSeeded : {true, false}) {
        const Replay replay = Replay::verify(fixture(isSeeded ? "seeded.replay" : "spawns.replay")).value();
        CHECK(replay.isSeeded() == isSeeded);
        CHECK(replay.isFromOpening());
        CHECK((replay.start().generator() == newBoard().generator()) == isSeeded);
        CHECK(replay.moveCount() == 41);
        CHECK(replay.score() == game.score());
    }
}

TEST_CASE("recording is opt-in") {
    CHECK(failsWith(AnyGame{newBoard()}.replay(), ErrorCode::invalidArgument, "record"));
}

TEST_CASE("a replay from a position that was set up reads, and does not verify") {
    const DynamicBoard<> rich{newBoard().position(), 1, {}, 1'000'000};
    for (const auto& board : {boardOf({{1024, 1024}, {0, 0}}), boardOf({{2, 2}, {2, 0}}), rich}) {
        const std::string text = *AnyGame{board, {.record = true}}.replay();
        CHECK_FALSE(Replay::read(text).value().isFromOpening());
        CHECK(failsWith(Replay::verify(text), ErrorCode::incompatible, "opening with 0 points"));
        CHECK(Replay::verify(text, board));
    }
}

TEST_CASE("verify refuses edits and variants, which read takes") {
    const std::string edited = fixture("edited.replay");
    CHECK(failsWith(Replay::verify(edited), ErrorCode::illegalMove, "step 6 is not fair: it is an edit"));
    CHECK(failsWith(Replay::verify(edited, newBoard()), ErrorCode::illegalMove, "it is an edit"));
    CHECK(Replay::read(edited)->isSeeded());
    CHECK(failsWith(Replay::verify(fixture("fibonacci.replay")), ErrorCode::incompatible, "not of the classic game"));

    // A spawn that the rules could not make counts as an edit: a wrong tile, or too few.
    for (const int spawns : {1, 2}) {
        const VariantBoard<> board = levelOf({.spawnsPerTurn = spawns}, "2");
        VariantGame game{board, {.record = true}};
        REQUIRE(game.playWith(Direction::down, {{0, 0}, tileOf(spawns == 1 ? 8 : 2)}));
        CHECK(failsWith(Replay::verify(*game.replay(), board), ErrorCode::illegalMove,
                        spawns == 1 ? "never spawn the tile 8" : "spawn 2 a turn, not 1"));
        CHECK(Replay::read(*game.replay())->hasEdits());
    }
}

TEST_CASE("verifying against a board is the whole check of a contest") {
    const std::string text = fixture("seeded.replay");
    const Board<4> board{42};
    CHECK(Replay::verify(text, board));
    CHECK(Replay::verify(text, VariantBoard<>{test::variantOf({}), 42}));
    const std::pair<Board<4>, const char*> others[]{
        {{board.position(), 43}, "another seed"},
        {{{}, board.generator()}, "other tiles"},
        {{board.position(), board.generator(), Rules::evenOdds()}, "other rules"},
        {{board.position(), board.generator(), {}, 4}, "another score"},
    };
    for (const auto& [other, cause] : others) {
        CHECK(failsWith(Replay::verify(text, other), ErrorCode::incompatible, cause));
        CHECK_FALSE(Replay::read(text)->isFrom(other));
    }
    CHECK(Replay::read(text)->isFrom(board));
    CHECK(failsWith(Replay::verify(withField(text, 6, "15"), board), ErrorCode::incompatible, "largest tile"));

    // Listed spawns must be the very ones that the board makes.
    const std::string listed = fixture("spawns.replay");
    CHECK(Replay::verify(listed, board));
    CHECK(!Replay::read(listed)->isFrom(board));
    CHECK(failsWith(Replay::verify(listed, others[0].first), ErrorCode::illegalMove, "spawns another tile"));
    CHECK(failsWith(Replay::verify(text, Board<4, std::minstd_rand>{board.position(), {}}), ErrorCode::illegalMove));

    AnyGame chosen{boardOf({{2, 0}, {0, 0}}), {.record = true}};
    const DynamicBoard<> start = chosen.board();
    REQUIRE(chosen.playWith(Direction::down, {{0, 0}, tileOf(2)}));
    CHECK(failsWith(Replay::verify(*chosen.replay(), start), ErrorCode::incompatible, "chosen spawn"));
}

TEST_CASE("a replay is played under its board's largest tile") {
    const auto read = [](const std::string& steps) {
        return Replay::read("2048replay.3.2x2.1-10-2-2048.bb2.0.2." + steps + ".0.end");
    };
    const Replay replay = read("1.1.ac").value(); // Down, and a 2 at the top left.
    CHECK(replay.variant().isClassic());
    CHECK_FALSE(replay.start().legalMoves().contains(Direction::left));
    CHECK(failsWith(read("1.1.ab"), ErrorCode::illegalMove, "moving right changes nothing"));
    CHECK(failsWith(read("1.1.W1bAT"), ErrorCode::illegalMove, "beyond the board's largest")); // An 8 at {1, 0}.
}

TEST_CASE("verifying names the first illegal step") {
    // Two 2s in the top row. The letters "aT" are right, then a 4 at cell 5; "aj" is right, then a 2 at cell 1.
    const auto verify = [](const std::string& rules, const std::string& rest) {
        return Replay::verify("2048replay.1.2x2." + rules + "-2-2048.aa2.0.48." + rest + ".end");
    };
    CHECK(verify("1-10", "1.1.ab.4")->position() == levelOf({.rows = 2, .columns = 2}, "2 4").position());
    CHECK(failsWith(verify("1-10", "1.3.ababaa.4"), ErrorCode::illegalMove, "step 2 is illegal: moving right"));
    CHECK(
        failsWith(verify("1-10", "1.1.aj.4"), ErrorCode::illegalMove, "step 1 is illegal: in the spawn, cell {0, 1}"));
    CHECK(failsWith(verify("1-10", "1.1.aT.4"), ErrorCode::illegalMove, "off the board"));
    CHECK(failsWith(verify("1-1", "1.1.ab.4"), ErrorCode::illegalMove, "never spawn the tile 2"));
    CHECK(failsWith(verify("0-1", "1.1.af.4"), ErrorCode::illegalMove, "never spawn the tile 4"));
    CHECK(failsWith(verify("1-10", "0.1.q.1-2-3-4.0"), ErrorCode::illegalMove, "step 1 is illegal: moving up"));
    CHECK(failsWith(verify("1-10", "1.1.ab.400"), ErrorCode::damaged, "claims 400 points, but its moves make 4"));
    CHECK(failsWith(verify("1-10", "1.1.ZZ.4"), ErrorCode::damaged, "step 1 stand for no move"));
    CHECK(failsWith(verify("1-10", "0.1.a.1-2-3-4.0"), ErrorCode::damaged, "step 1 stand for no move"));
    CHECK(failsWith(verify("1-10", "0.1.r.0-0-0-0.4"), ErrorCode::damaged, "state"));
}

TEST_CASE("a replay survives mail and chat") {
    const std::string replay = fixture("seeded.replay");
    std::vector<std::string> messages{"\xef\xbb\xbf" + replay + "\r\n", "\n\n  " + replay + "\t\n",
                                      "My 2048 game \xf0\x9f\x8e\x89: `" + replay + "`. Beat that!"};
    for (const char* wrap : {"\n", "\r\n", "\r\n> > ", "=\r\n", " ", "\xc2\xa0", "\xe2\x80\x8b", "\xc2\xad"}) {
        std::string& wrapped = messages.emplace_back();
        for (std::size_t at = 0; at < replay.size(); at += 7) wrapped += replay.substr(at, 7) + wrap;
    }
    for (const std::string& message : messages) {
        const Result<Replay> read = Replay::verify(message);
        REQUIRE(messageOf(read) == "(no error)");
        CHECK(read->position() == Replay::verify(replay)->position());
    }
}

TEST_CASE("what is not one whole replay is refused") {
    const std::string replay = fixture("seeded.replay");
    for (std::size_t length = 0; length < replay.size(); ++length)
        REQUIRE_FALSE(Replay::verify(replay.substr(0, length)));
    CHECK(failsWith(Replay::verify("hello"), ErrorCode::invalidText, "no replay"));
    CHECK(failsWith(Replay::verify(replay + "\n" + replay), ErrorCode::invalidText, "more than one"));
    CHECK(failsWith(Replay::verify(withField(replay, 1, "4")), ErrorCode::newerVersion));
    CHECK(failsWith(Replay::verify(inUtf16(replay)), ErrorCode::invalidText, "save it as UTF-8"));
    CHECK(failsWith(Replay::verify(withField(replay, 6, "1")), ErrorCode::damaged, "largest exponent"));
    CHECK(failsWith(Replay::verify(withField(replay, 8, "30000001")), ErrorCode::tooLarge));
    CHECK(failsWith(Replay::verify(std::string(maxStoredBytes + 1, ' ')), ErrorCode::tooLarge));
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
        REQUIRE(player.seek(step));
        REQUIRE(player.stepIndex() == step);
        REQUIRE_FALSE(player.view().lastTurn());
        REQUIRE(player.stepBack());
        REQUIRE(player.view().undoneTurn());
        REQUIRE(isSameGame(player.view(), expected));
    }
    CHECK_FALSE(player.seek(1101));
    CHECK(player.stepIndex() == 0);
}

}
