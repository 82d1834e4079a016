// Levels, their charges, and reviews.
#include "user.hpp"

namespace terminal_test {

constexpr const char* puzzle = "// Make room\ntarget: 64\nmoves: 3\nremoves: 1\nswaps: 1\nseed: 7\n\n32 2 32\n. # 4\n";

TEST_CASE("a script plays a level with its charges and its limit") {
    const User user;
    user.writes("level", puzzle);
    const std::string start = user.pipes("", "--level level");
    CHECK(
        contains(start, "Level (target: 64; moves: 3; removes: 1; swaps: 1)\n\n  32     2    32  \n   .   ####    4"));
    CHECK(user.pipes("", "--load level") == start);

    const std::string won = user.pipes("remove 0, 1  left", "--level level");
    CHECK(contains(won, "moves left: 2; removes left: 0)"));
    CHECK(contains(won, "Moves 1, 2 left"));
    CHECK(contains(won, "You win!"));
    CHECK(user.pipes("", "") == won);
    CHECK(tilesOf(user.pipes("restart", "")) == tilesOf(start));
    CHECK(contains(user.pipes("SWAP 0 0 0 1\nright", ""), "You win!"));
    CHECK(contains(user.pipes("restart remove 0 1 down up down up", ""), "moves left: 0"));

    user.writes("replay", user.pipes("", "--replay"));
    CHECK(contains(user.pipes("", "--replay replay"), "in a level"));
}

TEST_CASE("a level has its own spawns, unless --seed gives others") {
    const User user;
    user.writes("level", "seed: 7\n2 . . .\n. . . .\n. . . .\n. . . 2\n");
    const auto tilesWith = [&](const std::string& more) { return tilesOf(user.pipes("wasd", "--level level" + more)); };
    CHECK(tilesWith("") == tilesWith(" --seed 7"));
    CHECK(tilesWith("") != tilesWith(" --seed 8"));
}

TEST_CASE("a wrong level or charge is refused with its cause") {
    const User user;
    user.writes("level", puzzle);
    user.writes("typo", "moevs: 3\n2 2\n. .\n");
    CHECK(contains(user.pipes("", "--level typo", 1), "typo: line 1, column 1: \"moevs\" is not a setting"));
    CHECK(contains(user.pipes("", "--level level --size 5", 2), "a level has its own board"));
    const std::pair<const char*, const char*> refusals[]{{"remove 1 1", "line 1: cell {1, 1} is a wall"},
                                                         {"remove -1 0", "off the board"},
                                                         {"remove 0\n1", "write remove 0 3"},
                                                         {"swap 0 0 left", "write remove 0 3"},
                                                         {"remove 0 0\nremove 0 1", "line 2: no remove is left"},
                                                         {"axe", "not a command"}};
    for (const auto& [script, cause] : refusals) CHECK(contains(user.pipes(script, "--level level", 1), cause));
}

TEST_CASE("a board under a title that looks like a move limit stays a board") {
    const User user;
    user.writes("board", "Score: 48\nMoves: 1\n2 2\n. .\n");
    CHECK(contains(user.pipes("left right", "--load board --seed 1"), "Moves 2\n"));
}

TEST_CASE("a player chooses the cells of a charge with the keys") {
    const User user;
    user.writes("level", puzzle);
    PseudoTerminal game = user.starts("--level level");
    REQUIRE(game.shows("x remove, e swap"));
    const std::pair<const char*, const char*> steps[]{{"x", "\x1b[7m   32"},
                                                      {"ds\n", "No charge was spent: cell {1, 1} is a wall"},
                                                      {"xx", "Arrows/WASD move, x remove"},
                                                      {"xwad\n", "removes left: 0"},
                                                      {"a", "You win!"},
                                                      {"rr", "swaps: 1)"},
                                                      {"me ddda ", "swaps left: 0"},
                                                      {"d", "You win!"}};
    for (const auto& [keys, text] : steps) {
        game.type(keys);
        REQUIRE(game.shows(text));
    }
}

TEST_CASE("a game that a charge can save is not called over") {
    const User user;
    user.writes("level", "removes: 1\n2 4\n8 16\n");
    const std::string screen = user.copiesScreen("--level level");
    CHECK(contains(screen, "can save the game"));
    CHECK(contains(screen, "x remove, r restart"));
    CHECK_FALSE(contains(screen, "Game over"));
}

TEST_CASE("a copy of a level's screen has its rules and what is left of it") {
    const User user;
    user.writes("level", "tiles: 1 2 3 6 12 24 48 96 192 384 768\nspawns: 1 x2, 2 x1\ntarget: 96\nmoves: 9\nswaps: 2\n"
                         "1 2 # .\n. 3 3 .\n. . . 6\n");
    const std::string picture = user.pipes("swap 0 0 2 3 down", "--level level");
    REQUIRE(contains(picture, "moves left: 8; swaps left: 1)"));
    for (const std::string& copy : {user.copiesScreen("--last"), picture}) {
        user.writes("copy", copy);
        const std::string loaded = user.pipes("", "--load copy");
        CHECK(loaded.substr(loaded.find("Level")) == picture.substr(picture.find("Level")));
    }
}

TEST_CASE("a review shows the board of a bad move and the better move, and changes no save") {
    const User user;
    user.writes("level", "target: 64\nmoves: 6\n32 16 8\n. # 4\n. 2 .\n");
    const std::string start = user.pipes("", "--level level");
    user.writes("good", user.pipes("autoplay", "--replay"));
    user.writes("bad", user.pipes("restart down", "--replay"));
    const std::string saved = user.pipes("", "");

    const std::string review = user.pipes("", "--review bad");
    CHECK(contains(review,
                   tilesOf(start) + "Played down, but left was better. That gave away 100% of the chance to win."));
    CHECK(contains(review, "Accuracy 0%"));
    CHECK(user.pipes("", "--review good").starts_with("Accuracy 100%"));
    CHECK(user.pipes("", "") == saved);

    PseudoTerminal terminal = user.starts("--review bad");
    CHECK(terminal.shows("Judging move 1 of 1"));
    CHECK(terminal.shows("Accuracy 0%"));
    CHECK(contains(user.pipes("", "--review level", 1), "replay"));
    CHECK(contains(user.pipes("", "--review bad --seed 1", 2), "no other option"));
}

}
