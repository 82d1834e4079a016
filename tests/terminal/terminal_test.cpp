#include "user.hpp"

namespace terminal_test {

TEST_CASE("arrows, WASD, hjkl and names are the same moves") {
    const User user;
    const std::string expected = user.pipes("up left down right left up", "--seed 1 --replay");
    REQUIRE(contains(expected, "Moves 6"));
    const std::string replay =
        expected.substr(expected.find("2048replay"), expected.size() - 1 - expected.find("2048r"));
    for (const char* keys : {"wasdaw", "KHJLHK", "\x1b[A\x1b[D\x1b[B\x1bOC\x1b[1;2D\x1bOA"}) {
        CHECK(user.pipes(keys, "--seed=1 --replay") == expected);
        PseudoTerminal game = user.starts("--seed 1 --replay");
        REQUIRE(game.shows("Moves 0"));
        game.type(std::string{"\x1b[15~"} + keys + "q");
        CHECK(game.finish() == 0);
        CHECK(game.shows(replay));
    }
}

TEST_CASE("a player wins, goes on, undoes, redoes and restarts") {
    const User user;
    user.writes("board", "1024 1024 0\r\n0 0 0\r\n0 0 0\r\n");
    PseudoTerminal game = user.starts("--load board");
    REQUIRE(game.shows("Moves 0"));
    const std::pair<const char*, const char*> steps[]{{"a", "You win!"},
                                                      {"s", "c keep playing"},
                                                      {"cs", "Moves 2"},
                                                      {"uu", "Score 0   Best 2048   Moves 0"},
                                                      {"yy", "Moves 2"},
                                                      {"r", "Press r again"},
                                                      {"r", "Score 0   Best 2048   Moves 0"}};
    for (const auto& [keys, text] : steps) {
        game.type(keys);
        REQUIRE(game.shows(text));
    }
}

TEST_CASE("one r does not give up a won game, and the win is not announced after continuing") {
    const User user;
    user.writes("board", "1024 1024 0\n0 0 0\n0 0 0\n");
    PseudoTerminal game = user.starts("--load board");
    REQUIRE(game.shows("Moves 0"));
    game.type("ar");
    REQUIRE(game.shows("You win!"));
    REQUIRE(game.shows("Press r again"));
    game.type("c");
    REQUIRE(game.shows("Score 2048"));
    REQUIRE(game.shows("Mode: classic"));
    game.type("sq");
    CHECK(game.finish() == 0);
    CHECK(game.shows("Moves 2"));
    CHECK(game.output().rfind("You win!") < game.output().rfind("Press r again"));
}

TEST_CASE("a script is told of its win once, and is not paused") {
    const User user;
    user.writes("board", "1024 1024 0\n0 0 0\n0 0 0\n");
    for (const char* script : {"left\ndown\nright\n", "left down\nright\n", "left continue down\nright\n"}) {
        const std::string output = user.pipes(script, "--load board --seed 1");
        CHECK(contains(output, "Moves 3"));
        CHECK(output.find("You win!") < output.find("Score", 1));
        CHECK(output.find("You win!") == output.rfind("You win!"));
    }
    CHECK_FALSE(contains(user.pipes("left undo", "--load board"), "You win!"));
}

TEST_CASE("colours are 24-bit only if COLORTERM allows") {
    const User user;
    user.writes("board", "1024 0\n0 0\n");
    const auto screenUnder = [&](const std::string& setting) {
        PseudoTerminal game{user.shell(setting + " exec \"$GAME\" --load board")};
        REQUIRE(game.shows("q quit"));
        return game.output();
    };
    for (const char* setting : {"", "COLORTERM=", "COLORTERM=yes"}) {
        const std::string screen = screenUnder(setting);
        CHECK(contains(screen, "48;5;89m"));
        CHECK_FALSE(contains(screen, "8;2;"));
    }
    for (const char* setting : {"COLORTERM=truecolor", "COLORTERM=24bit"})
        CHECK(contains(screenUnder(setting), "48;2;119;41;92m"));
}

TEST_CASE("the state folder is private, and is never the current folder") {
    const User user;
    user.runs(R"(umask 022; echo wasd | XDG_STATE_HOME=relative HOME="$PWD/home" "$GAME")");
    for (const char* folder : {"home/.local/state", "home/.local/state/lib2048"})
        CHECK(std::filesystem::status(user.path / folder).permissions() == std::filesystem::perms::owner_all);

    std::filesystem::create_directory(user.path / "here");
    for (const std::string setting : {"export HOME=", "unset HOME"}) {
        const std::string output =
            user.runs("(cd here; unset XDG_STATE_HOME; " + setting + "; echo wasdaw | \"$GAME\" --seed 1)");
        CHECK(contains(output, "Moves 6"));
        CHECK(contains(output, "games are not saved"));
        CHECK(std::filesystem::is_empty(user.path / "here"));
    }
}

TEST_CASE("the terminal is restored on every exit, and the game resumes") {
    const User user;
    user.pipes("wasdaw", "--seed 1");
    const auto check = [&](int status, auto end) {
        PseudoTerminal game = user.starts("--last");
        REQUIRE(game.shows("Moves 6"));
        CHECK_FALSE(game.echoesLines());
        end(game);
        CHECK(game.finish() == status);
        CHECK(game.echoesLines());
        CHECK(game.shows("\x1b[?25h\x1b[?1049l"));
    };
    check(0, [](PseudoTerminal& game) { game.type("q"); });
    check(0, [](PseudoTerminal& game) { game.type("\x04"); });
    check(128 + SIGINT, [](PseudoTerminal& game) { game.type("\x03"); });
    for (const int number : {SIGTERM, SIGHUP, SIGQUIT, SIGABRT})
        check(128 + number, [&](PseudoTerminal& game) { game.signal(number); });
}

TEST_CASE("each size has its own game, which a seeded game does not replace") {
    const User user;
    user.pipes("wasd wasd undo", "--size 5");
    const std::string wide = user.pipes("wasd", "--size 3x5 --replay");
    CHECK(contains(wide, ".3x5."));
    CHECK(user.pipes("", "--replay") == wide);
    const std::string five = user.pipes("", "--size 5 --replay");
    CHECK_FALSE(contains(five, "Moves 0"));
    user.pipes("", "--size 5 --seed 3");
    CHECK(user.pipes("", "--size 5 --replay") == five);
}

TEST_CASE("a window that is too small is named, and NO_COLOR is respected") {
    const User user;
    PseudoTerminal game{user.shell("NO_COLOR=1 exec \"$GAME\" --size 10")};
    REQUIRE(game.shows("Moves 0"));
    game.resize(60, 10);
    CHECK(game.shows("The window is too small: this board needs 49x16."));
    game.resize(49, 16);
    CHECK(game.shows("Moves 0"));
    CHECK_FALSE(contains(game.output(), ";48;"));
}

TEST_CASE("hints and autoplay think while keys are answered") {
    const User user;
    user.writes("board", "0 8\n16 32\n");
    user.writes("forced", "8 16\n0 0\n");
    CHECK(contains(user.pipes("hint", "--load forced"), "Hint: down"));
    CHECK(contains(user.pipes("autoplay", "--size 3 --seed 1"), "Game over."));

    PseudoTerminal small = user.starts("--load board");
    REQUIRE(small.shows("Moves 0"));
    small.type("?");
    CHECK(small.shows("Hint: "));
    small.type("p");
    CHECK(small.shows("Game over."));

    // This game would go on for hours.
    PseudoTerminal large = user.starts("--size 10 --seed 1");
    REQUIRE(large.shows("Moves 0"));
    large.type("?a");
    REQUIRE(large.shows("Moves 1"));
    CHECK_FALSE(contains(large.output(), "Hint: "));
    large.type("p");
    CHECK(large.shows("Autoplay"));
    CHECK(large.shows("Moves 4"));
    large.type("p");
    CHECK(large.shows("p autoplay"));
    large.type("pq");
    CHECK(large.finish() == 0);
}

TEST_CASE("a replay is checked and shown") {
    const User user;
    std::string output = user.pipes("wasdaw", "--seed 1 --replay");
    user.writes("replay", output);
    CHECK(contains(user.pipes("", "--replay replay"), "The replay is valid: 6 moves"));
    PseudoTerminal game = user.starts("--replay replay");
    CHECK(game.shows("Moves 0"));
    CHECK(game.shows("Moves 6"));
    CHECK(game.shows("The replay is over"));
    user.writes("replay", output.insert(output.find(".end"), 1, '1'));
    CHECK(contains(user.pipes("", "--replay replay", 1), "the replay claims"));
}

TEST_CASE("moves written as L, U, R and D do not restart the saved game") {
    const User user;
    user.pipes("wasdaw", "--seed 1");
    CHECK(contains(user.pipes("LURD", "", 1), "write right or restart"));
    CHECK(contains(user.pipes("", ""), "Moves 6"));
    CHECK(contains(user.pipes("restart", ""), "Moves 0"));
}

TEST_CASE("a damaged save or a closed folder is reported, and play goes on") {
    const User user;
    user.writes("lib2048", "a file in the folder's place");
    const std::string output = user.pipes("wasdaw", "--seed 1");
    CHECK(contains(output, "Moves 6"));
    CHECK(contains(output, "the store cannot"));

    std::filesystem::remove(user.path / "lib2048");
    user.pipes("", "");
    user.writes("lib2048/game-4x4", "rubbish");
    PseudoTerminal game = user.starts("");
    CHECK(game.shows("Warning: the save is damaged"));
    CHECK(game.shows("game-4x4.kept-1"));
}

TEST_CASE("bad input is refused with its cause") {
    const User user;
    user.writes("board", "2 4\n12 8\n");
    CHECK(contains(user.pipes("", "--help"), "Usage: 2048"));
    CHECK(contains(user.pipes("", "--size 17", 2), "17x17"));
    CHECK(contains(user.pipes("", "--size 4.5", 2), "like 5 or 3x5"));
    CHECK(contains(user.pipes("", "--seed", 2), "--seed needs a value"));
    CHECK(contains(user.pipes("", "--seed -1", 2), "whole number"));
    CHECK(contains(user.pipes("", "'--\x1b[2J'", 2), "no option \"--?[2J\""));
    CHECK(contains(user.pipes("", "--load missing", 1), "cannot read missing"));
    CHECK(contains(user.pipes("", "--load board", 1), "board: line 2, column 1: "));
    CHECK(contains(user.pipes("\xef\xbb\xbfleft\r\nlfet\n", "", 1), "line 2: \"lfet\" is not a command"));
    CHECK(contains(user.pipes({"\xff\xfew\0", 4}, "", 1), "send it as UTF-8"));
}

}
