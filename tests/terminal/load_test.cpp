// Games from a file: --load and --replay.
#include "user.hpp"

#include <lib2048/game.hpp>

namespace terminal_test {

TEST_CASE("--load takes the game's own picture of any mode, from a pipe or from the screen") {
    const User user;
    for (const std::string mode : {"classic", "fibonacci", "walls"})
        for (const char* size : {"2", "3x5", "4", "9x6"}) {
            CAPTURE(mode, size);
            const std::string picture = user.pipes("wasdaw", "--seed 1 --mode " + mode + " --size " + size);
            for (const std::string& copy : {user.copiesScreen("--last"), picture}) {
                user.writes("copy", copy);
                const std::string loaded = user.pipes("", "--load copy");
                CHECK(tilesOf(loaded) == tilesOf(picture));
                CHECK(contains(loaded, "Mode: " + mode) == (mode != "classic"));
            }
        }
}

TEST_CASE("a copied picture keeps its mode where its tiles would suit another") {
    const User user;
    user.writes("screen", "  2   2\n  .   .\n\nMode: fibonacci\nArrows/WASD move, u undo\n");
    user.writes("picture", user.pipes("", "--load screen"));
    CHECK(contains(user.pipes("left", "--load picture"), "Moves 0")); // Two 2s merge only in a classic game.
    user.writes("pasted", "2\xc2\xa0"
                          "2\r. .\r\rMode:\xc2\xa0"
                          "fibonacci\r");
    CHECK(user.pipes("", "--load pasted") == user.pipes("", "--load screen"));
    user.writes("old", "Score 0   Best 0   Moves 0\n\n   .     2     .  \n   .   XXXX    2  \n\n");
    CHECK(contains(user.pipes("", "--load old"), "Mode: walls\n\n   .     2     .  \n   .   ####    2  \n"));
    CHECK(contains(user.pipes("", "--load old --mode classic", 2), "leave out --mode"));
}

TEST_CASE("of several pictures of a mode, the last is loaded, and a typo in it is refused") {
    const User user;
    std::string pictures = user.pipes("wasd\nwasd\n", "--mode fibonacci --size 2x4 --seed 1");
    user.writes("pictures", pictures);
    CHECK(pictures.ends_with(tilesOf(user.pipes("", "--load pictures"))));
    user.writes("pictures", pictures.insert(pictures.size() - 4, "o"));
    CHECK(contains(user.pipes("", "--load pictures", 1), "line 4"));
}

TEST_CASE("--load takes other notations, a flat board with --size, and a save from an editor") {
    const User user;
    const std::string picture = user.pipes("wasdaw", "--seed 1");
    std::ifstream save{user.path / "lib2048/game-custom"};
    std::string edited = "\xef\xbb\xbf";
    for (char byte = 0; save.get(byte);) edited += byte;
    user.writes("save", edited + "\r\n");
    CHECK(user.pipes("", "--load save") == picture);
    CHECK(contains(user.pipes("", "--load save --size 5", 1), "leave out --size"));

    user.writes("board", "0 9\n1 0\n");
    CHECK(contains(user.pipes("", "--load board --notation exponents"), "512"));
    CHECK(contains(user.pipes("", "--load board --notation roman", 2), "no notation \"roman\""));
    user.writes("flat", "2,0,0,0,0,16");
    CHECK(contains(user.pipes("", "--load flat --size 3x2"), "\n   .    16  \n"));
    user.writes("typo", "2 3\n8 0\n");
    CHECK(contains(user.pipes("", "--load typo", 1), "3 is not a tile"));
}

TEST_CASE("a loaded game never raises the best score of ordinary games") {
    const User user;
    user.writes("board", "1024 1024\n0 0\n");
    CHECK(contains(user.pipes("left", "--load board"), "Best 2048"));
    CHECK(contains(user.pipes("down", ""), "Score 2048"));

    lib2048::Game other{lib2048::Board<2>{1}};
    for (std::size_t move = 0; move < 8; ++move) other.play(lib2048::directions[move % 4]);
    REQUIRE(other.score() > 0);
    user.writes("save", other.toSave().value());
    user.pipes("", "--load save");
    user.pipes("wasd", "");
    CHECK(contains(user.pipes("", "--size 2"), "Score 0   Best 0"));
}

TEST_CASE("of the games that --seed replaces, only the last is kept") {
    const User user;
    user.pipes("wasd", "--seed 1");
    const std::string second = user.pipes("wasd", "--seed 2");
    CHECK_FALSE(contains(user.pipes("", "--seed 3"), "2048: "));
    CHECK_FALSE(std::filesystem::exists(user.path / "lib2048/game-custom.kept-2"));
    CHECK(tilesOf(user.pipes("", "--load lib2048/game-custom.kept-1")) == tilesOf(second));
}

TEST_CASE("the replay of a game with edits is shown, and said to have them") {
    const User user;
    lib2048::Game edited{lib2048::Board<3>{1}, {.record = true}};
    for (const lib2048::Direction direction : lib2048::directions) edited.play(direction);
    lib2048::Cell empty;
    for (int index = 0; index < 9; ++index)
        if (edited.board().at({index / 3, index % 3}).empty()) empty = {index / 3, index % 3};
    REQUIRE(edited.edit(lib2048::TileEdit{}.place(empty, lib2048::Tile::fromExponent(9))));
    user.writes("save", edited.toSave().value());
    user.writes("replay", user.pipes("", "--load save --replay"));
    const std::string shown = user.pipes("", "--replay replay");
    CHECK(contains(shown, "512"));
    CHECK(shown.ends_with(", with edits.\n"));
}

// A sanitizer needs more address space than any such limit leaves.
#if defined(__linux__) && !defined(TERMINAL_HAS_SANITIZER)
TEST_CASE("running out of memory is an error, and loses no game") {
    const User user;
    const std::string before = user.pipes("wasd", "--seed 1");
    CHECK(contains(user.runs("ulimit -v 40000; \"$GAME\" --load /dev/zero </dev/null", 1), "not enough memory"));
    CHECK(user.pipes("", "") == before);
}
#endif

}
