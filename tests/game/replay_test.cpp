#include "support.hpp"

namespace {

using namespace game_support;

TEST_CASE("replays of format 1 verify, and are what is written") {
    AnyGame game{newBoard(), {.record = true}};
    REQUIRE(game.load(fixture("recorded.save")));
    CHECK(*game.replay() == fixture("seeded.replay"));
    CHECK(*game.replay({.withSpawns = true}) == fixture("spawns.replay"));
    for (const bool isSeeded : {true, false}) {
        const Replay replay = Replay::verify(fixture(isSeeded ? "seeded.replay" : "spawns.replay")).value();
        CHECK((replay.isSeeded() == isSeeded && replay.isFromOpening() && (replay.start() == newBoard()) == isSeeded));
        CHECK((replay.moveCount() == 41 && replay.score() == game.score()));
    }
}

TEST_CASE("recording is opt-in") {
    CHECK(failsWith(AnyGame{newBoard()}.replay(), ErrorCode::invalidArgument, "record"));
}

TEST_CASE("a replay from a position that was set up says so") {
    for (const auto& board : {boardOf({{8, 2}, {0, 0}}), boardOf({{2, 2}, {2, 0}})})
        CHECK_FALSE(Replay::verify(*AnyGame{board, {.record = true}}.replay())->isFromOpening());
}

TEST_CASE("verifying names the first illegal step") {
    // Two 2s in the top row. The letters "aT" are right, then a 4 at cell 5; "aj" is right, then a 2 at cell 1.
    const auto verify = [](const std::string& rules, const std::string& rest) {
        return Replay::verify("2048replay.1.2x2." + rules + "-2-2048.aa2.0.48." + rest + ".end");
    };
    CHECK(verify("1-10", "1.1.ab.4")->position() == boardOf({{2, 4}, {0, 0}}).position());
    CHECK(failsWith(verify("1-10", "1.3.ababaa.4"), ErrorCode::illegalMove, "step 2 is illegal: moving right"));
    CHECK(failsWith(verify("1-10", "1.1.aj.4"), ErrorCode::illegalMove, "step 1 is illegal: the spawn's cell {0, 1}"));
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
                                      "My 2048 game \xf0\x9f\x8e\x89: `" + replay + "`. Beat that!", "\xff\xfe", ""};
    for (const char byte : replay + "\r\n") {
        messages[3] += {byte, '\0'};
        messages[4] += {'\0', byte};
    }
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
    CHECK(failsWith(Replay::verify(withField(replay, 1, "3")), ErrorCode::newerVersion));
    CHECK(failsWith(Replay::verify(withField(replay, 1, "2")), ErrorCode::damaged, "neither an edit nor a variant"));
    CHECK(failsWith(Replay::verify(withField(replay, 6, "1")), ErrorCode::damaged, "largest exponent"));
    CHECK(failsWith(Replay::verify(withField(replay, 8, "30000001")), ErrorCode::tooLarge));
    CHECK(failsWith(Replay::verify(std::string(maxStoredBytes + 1, ' ')), ErrorCode::tooLarge));
}

}
