// Which saved game opens.
#include "user.hpp"

namespace terminal_test {

TEST_CASE("a seed, a file or a level does not take the everyday game's place") {
    const User user;
    user.writes("board", "1024 0\n0 0\n");
    user.pipes("wasd", "--size 3 --mode walls");
    const std::string everyday = user.copiesScreen("");
    REQUIRE(contains(everyday, "Mode: walls"));
    for (const char* other : {"--seed 1", "--load board", "--level board"}) {
        CAPTURE(other);
        const std::string screen = user.copiesScreen(other);
        CHECK(user.copiesScreen("--last") == screen);
        CHECK(user.copiesScreen("") == everyday);
        user.pipes("wasd", other);
        CHECK(user.copiesScreen("") == everyday);
    }
}

TEST_CASE("a first game from a seed does not become the everyday game") {
    const User user;
    user.pipes("wasdaw", "--seed 1");
    CHECK(contains(user.copiesScreen(""), "Moves 0"));
}

TEST_CASE("a script goes on with the game that it started, and leaves the everyday game alone") {
    const User user;
    const std::string everyday = user.pipes("wasd", "");
    user.pipes("was", "--seed 1");
    CHECK(contains(user.pipes("daw", ""), "Moves 6"));
    user.pipes("restart", "");
    CHECK(tilesOf(user.pipes("", "--size 4")) == tilesOf(everyday));
    CHECK(contains(user.pipes("", "--last --size 4", 2), "--last goes with no other option"));
}

// Each release's own program wrote its state folder, and then what `script` prints for a copy of that folder.
TEST_CASE("the games, undo, replays and best scores of earlier releases open whole") {
    for (const std::string release : {"1.0", "1.1"}) {
        CAPTURE(release);
        const User user;
        user.runs("cp -R '" TERMINAL_FIXTURES "/" + release + "'/* .");
        CHECK(contains(user.copiesScreen(""), "Moves 6")); // The seeded game that was played last.
        const std::string printed = user.runs("sh script | sed 's/   Mode: .*//; s/####/XXXX/g'");
        CHECK(printed == user.runs("cat printed"));
    }
}

}
