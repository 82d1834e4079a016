#include "user.hpp"

#include "../../examples/terminal/modes.hpp"

#include <lib2048/pretrained.hpp>

namespace terminal_test {

TEST_CASE("every mode can be played at every size") {
    for (const Mode& mode : modes)
        for (int rows = 2; rows <= 16; ++rows)
            for (int columns = 2; columns <= 16; ++columns) REQUIRE(modeOf(mode.variant(rows, columns)) == &mode);
}

TEST_CASE("each mode has its own game, best score, hints and replays") {
    const User user;
    std::vector<std::string> pictures;
    for (const Mode& mode : modes) {
        const std::string options = "--size 3 --mode " + std::string{mode.name};
        const std::string opening = user.pipes("hint", options);
        CHECK(contains(opening, "Score 0   Best 0   Moves 0"));
        CHECK(contains(opening, "Hint: "));
        CHECK(contains(opening, "####") == (mode.name == "walls"));
        pictures.push_back(user.pipes("autoplay", options));
        CHECK_FALSE(contains(pictures.back(), "Best 0"));
        CHECK(user.pipes("", "") == pictures.back());

        user.writes("replay", user.pipes("", "--replay"));
        const std::string ending = &mode == classic ? ".\n" : ", mode " + std::string{mode.name} + ".\n";
        CHECK(user.pipes("", "--replay replay").ends_with(ending));
    }
    CHECK(user.pipes("", "--size 3") == pictures[0]);
    CHECK(user.pipes("", "--size 3 --mode Fibonacci") == pictures[1]);
    CHECK(user.pipes("", "--load lib2048/game-3x3-walls") == pictures[2]);
}

TEST_CASE("Fibonacci tiles are drawn with their own numbers") {
    const User user;
    const std::string output = user.pipes("wasdwasdwasd", "--mode fibonacci --seed 1 --replay");
    CHECK(contains(output, "   .     .     5     5  \n   1     .     2     3  \n"));
    user.writes("replay", output);
    CHECK(contains(user.pipes("", "--replay replay"), "1 0 2 3\n"));
}

TEST_CASE("m goes round the modes, and loses no game") {
    const User user;
    PseudoTerminal game = user.starts("--seed 1");
    REQUIRE(game.shows("Mode: classic"));
    game.type("wasdawm");
    REQUIRE(game.shows("Mode: fibonacci"));
    REQUIRE(game.shows("Make 2584"));
    game.type("?");
    REQUIRE(game.shows("Hint: "));
    game.type("m");
    REQUIRE(game.shows("####"));
    REQUIRE(game.shows("Mode: walls"));
    game.type("m");
    REQUIRE(game.shows("Moves 6"));
    REQUIRE(game.shows("Mode: classic"));
    game.type("mmq");
    REQUIRE(game.finish() == 0);
    CHECK(contains(user.pipes("", ""), "####"));
}

TEST_CASE("a wrong choice of mode is refused with its cause") {
    const User user;
    CHECK(contains(user.pipes("", "--mode threes", 2), "the modes are classic, fibonacci and walls"));
    CHECK(contains(user.pipes("mode", "", 1), "with the option --mode"));
}

void saveNetwork(const User& user, const std::string& name, std::uint64_t moves,
                 const lib2048::GameVariant& variant = classic->variant(2, 3)) {
    lib2048::TupleNetwork network =
        lib2048::TupleNetwork::create(variant, {.tuples = {{{0, 0}, {0, 1}, {0, 2}}}}).value();
    train(network, {.moves = moves});
    REQUIRE(network.save(user.path / name));
}

TEST_CASE("--network gives the moves in the games that it was trained for") {
    const User user;
    saveNetwork(user, "novice", 0);
    saveNetwork(user, "expert", 20'000);
    const auto playedWith = [&](const std::string& option) {
        const std::string output =
            user.pipes("p restart p restart p\nrestart hint\n", "--size 2x3 --seed 1 --replay " + option);
        CHECK(contains(output, "Hint: "));
        return output.substr(output.find("2048replay")); // Its generator has run through all three games.
    };
    const std::string byExpert = playedWith("--network expert");
    CHECK(playedWith("--network expert") == byExpert);
    CHECK(playedWith("--network novice") != byExpert);
    CHECK(playedWith("") != byExpert);

    PseudoTerminal game = user.starts("--size 2x3 --network expert");
    REQUIRE(game.shows("Mode: classic, network"));
    game.type("m?");
    CHECK(game.shows("Mode: fibonacci\r\n"));
    CHECK(game.shows("Hint: "));
}

TEST_CASE("classic 4x4 gets its moves from the pretrained network by default") {
    const User user;
    REQUIRE(lib2048::pretrainedNetwork().save(user.path / "pretrained"));
    user.writes("board", "1024 512 256 128/0 0 0 64/0 0 0 0/0 0 0 0");
    const auto playedWith = [&](const std::string& option) {
        return tilesOf(user.pipes("autoplay", "--load board --seed 1 --replay " + option));
    };
    CHECK(playedWith("") == playedWith("--network pretrained"));
}

TEST_CASE("the advice for a network of another mode can be followed") {
    const User user;
    saveNetwork(user, "network", 0, modeNamed("fibonacci")->variant(2, 3));
    const std::string refused = user.pipes("", "--network network", 1);
    REQUIRE(refused.ends_with("try --size 2x3 --mode fibonacci\n"));
    CHECK(contains(user.pipes("hint", "--network network --size 2x3 --mode fibonacci"), "Hint: "));
}

TEST_CASE("a network that cannot be used is refused, and replaces no game") {
    const User user;
    saveNetwork(user, "network", 0);
    const std::string before = user.pipes("wasdaw", "--seed 1");
    CHECK(contains(user.pipes("", "--seed 2 --network network", 1), "another game: try --size 2x3"));
    CHECK(contains(user.pipes("", "--size 2x3 --mode walls --network network", 1),
                   "another game: try --size 2x3 --mode classic"));
    saveNetwork(user, "own", 0, lib2048::GameVariant::create({.rows = 2, .columns = 3, .walls = {{1, 0}}}).value());
    CHECK(contains(user.pipes("", "--seed 2 --network own", 1), "none of this program's modes"));
    CHECK(contains(user.pipes("", "--seed 2 --network missing", 1), "missing: cannot open"));
    std::filesystem::resize_file(user.path / "network", 100);
    CHECK(contains(user.pipes("", "--size 2x3 --seed 2 --network network", 1), "2048: network: "));
    CHECK(user.pipes("", "") == before);
}

}
