#include "user.hpp"

#include <array>

#ifdef __linux__
#include <sys/inotify.h>
#endif

namespace terminal_test {

/// Waits for the save of a game that is still running to show what `pattern` matches.
bool comesToBeSaved(const User& user, const std::string& pattern) {
    const std::string look = R"("$GAME" </dev/null | grep ')" + pattern + "'";
    return contains(user.runs("for try in $(seq 400); do " + look + " && break; sleep 0.1; done"), "Moves");
}

TEST_CASE("moves are saved when the input stops in the middle of a line") {
    const User user;
    user.pipes("", "--seed 1");
    PseudoTerminal game = user.starts(">/dev/null");
    game.type("wasd a w ri\x04"); // Ctrl-D sends a line that has not ended.
    CHECK(comesToBeSaved(user, "Moves 6"));
}

TEST_CASE("a long script is saved on the way") {
    const User user;
    user.pipes("", "--size 16 --seed 1");
    user.writes("input", std::string(100'000, 'p')); // Days of play, with no wait for input.
    const PseudoTerminal game = user.starts("<input >/dev/null");
    CHECK(comesToBeSaved(user, "Moves [1-9]"));
}

#ifdef __linux__
TEST_CASE("neither every line nor every new best score is written to disk") {
    const User user;
    user.pipes("", "--size 8 --seed 1");
    const int watch = inotify_init1(IN_NONBLOCK);
    REQUIRE(inotify_add_watch(watch, (user.path / "lib2048").c_str(), IN_MOVED_TO) >= 0);
    std::string lines;
    for (int line = 0; line < 200; ++line) lines += "wasd\n";
    user.pipes(lines, ">/dev/null");

    std::array<char, 65536> events{};
    const ssize_t bytes = read(watch, events.data(), events.size());
    close(watch);
    constexpr ssize_t leastEventBytes = sizeof(inotify_event) + 16;
    CHECK(bytes > 0);
    CHECK(bytes / leastEventBytes < 100);
}
#endif

TEST_CASE("a script's best score is kept, even if it was undone or given up") {
    const User user;
    const std::string played = user.pipes("wasdwasd", "--size 3 --seed 1");
    const std::string best = played.substr(played.find("Best"), played.find("Moves") - played.find("Best"));
    REQUIRE(best != "Best 0   ");
    for (const char* script : {"wasdwasd uuuuuuuu", "wasdwasd restart"}) {
        const User other;
        other.pipes(script, "--size 3 --seed 1");
        CHECK(contains(other.pipes("", "--size 3"), "Score 0   " + best));
    }
}

TEST_CASE("autoplay past the win on a large board stops, and later commands follow", "[long]") {
    const User user;
    std::string board = "2048";
    for (int cell = 1; cell < 8 * 8; ++cell) board += cell % 8 == 0 ? "\n0" : " 0";
    user.writes("board", board);
    const std::string output = user.pipes("autoplay\nundo\n", "--load board --seed 1");
    CHECK(contains(output, "Autoplay stopped after 15625 moves"));
    CHECK(contains(output, "Moves 15624"));
}

TEST_CASE("a line ends with LF, CR LF or CR") {
    const User user;
    user.pipes("left up\nwasd\n", "--seed 1"); // The runs that follow show the same best score.
    const std::string expected = user.pipes("left up\nwasd\n\nlfet\n", "--seed 1", 1);
    CHECK(contains(expected, "line 4: "));
    CHECK(user.pipes("left up\r\nwasd\r\n\r\nlfet\r\n", "--seed 1", 1) == expected);
    CHECK(user.pipes("left up\rwasd\r\rlfet\r", "--seed 1", 1) == expected);
}

TEST_CASE("a piped hint sees a loss that is three moves away") {
    const User user;
    user.writes("level", "4 4 8 16/256 128 64 32/512 1024 2048 4096/65536 32768 16384 8192");
    CHECK(contains(user.pipes("hint", "--level level"), "Hint: right"));
}

TEST_CASE("output that cannot be written is an error, and the game is saved") {
    const User user;
    user.writes("replay", user.pipes("wasdaw", "--seed 1 --replay"));
    const std::string nowhere = std::filesystem::exists("/dev/full") ? " >/dev/full" : " 1</dev/null";
    for (const std::string arguments : {"--help", "--replay replay", "--replay", "--size 3", "--seed 1"})
        CHECK(contains(user.pipes("wasdaw\n", arguments + nowhere, 1), "2048: cannot write the output: "));
    CHECK(contains(user.pipes("", ""), "Moves 6"));
    CHECK(contains(user.runs("yes 'wasd undo' | \"$GAME\" | head -n 1"), "2048: cannot write the output: "));
}

}
