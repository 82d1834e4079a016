// Games in a file store when processes are killed, race or run out of room, and on file systems that lack something.
#include "processes.hpp"
#include "temporary_folder.hpp"
#include <game/support.hpp>

#include <lib2048/file_store.hpp>

#include <chrono>
#include <csignal>
#include <thread>

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace process_test {

using namespace game_support;
namespace fs = std::filesystem;
using DiskGame = Game<DynamicBoard<>, FileStore>;

/// The page cache outlives a process, so these tests need not wait for the disk.
DiskGame gameIn(const fs::path& folder, int seed = 42) {
    return {newBoard(8, seed), FileStore{folder, {.flushToDisk = false}}, {.undoLimit = 4, .pauseAtWin = false}};
}

TEST_CASE("1,000 kills during saving lose no game") {
    const TemporaryFolder folder;
    AnyGame expected{newBoard(8), {.undoLimit = 4, .pauseAtWin = false, .autosave = false}};
    DefaultRng choose{1};
    const pid_t parent = getpid();
    constexpr std::uint64_t allKills = test::rounds(1000);
    for (std::uint64_t kills = 0; kills < allKills; ++kills) {
        // The child sends a byte once two turns are saved, and then saves undo and redo in turn until it dies.
        int ends[2];
        REQUIRE(pipe(ends) == 0);
        const pid_t child = inChild([&] {
            DiskGame game = gameIn(folder.path);
            if (const Result<bool> resumed = game.resume(); !resumed) return false;
            playTurns(game, 2);
            if (write(ends[1], "!", 1) != 1) return false;
            while (getppid() == parent && !game.takeStoreError())
                if (!game.redo()) game.undo();
            return false;
        });
        close(ends[1]);
        char sign = 0;
        REQUIRE(read(ends[0], &sign, 1) == 1);
        close(ends[0]);
        std::this_thread::sleep_for(std::chrono::microseconds{choose() % 500});
        kill(child, SIGKILL);
        const int status = statusOf(child);
        REQUIRE(WIFSIGNALED(status));

        DiskGame game = gameIn(folder.path);
        REQUIRE(game.resume().value());
        playTurns(expected, 2);
        if (game.canRedo()) expected.undo();
        REQUIRE(game.board() == expected.board());
        REQUIRE(game.bestScore() == expected.bestScore());
    }
    CHECK(expected.moveCount() > allKills);     // Some children died before an undo,
    CHECK(expected.moveCount() < 2 * allKills); // and some after one.
    CHECK(std::distance(fs::directory_iterator{folder.path}, fs::directory_iterator{}) <= 5);
}

TEST_CASE("games that run at once lose no game and never lower the best score") {
    const TemporaryFolder folder;
    const auto racer = [&](int seed) {
        return inChild([&] {
            DiskGame game = gameIn(folder.path, seed);
            for (int turn = 0; turn < test::rounds(300); ++turn) {
                playTurns(game, 1);
                DiskGame other = gameIn(folder.path);
                if (!other.resume().resumed() || other.takeStoreError()) return false;
                if (other.bestScore() < game.bestScore()) return false;
            }
            return true;
        });
    };
    for (const pid_t child : {racer(1), racer(2), racer(3)}) CHECK(statusOf(child) == 0);
    CHECK(gameIn(folder.path).bestScore() > 0);
    CHECK(gameIn(folder.path).keptSaves().value().size() == 2); // The third game is the stored one.
}

TEST_CASE("a full disk or a closed folder is reported, and the old save stays") {
    const TemporaryFolder folder;
    DiskGame game = gameIn(folder.path);
    playTurns(game, 5);
    const auto playsOn = [&](std::string_view cause) {
        playTurns(game, 5);
        return game.moveCount() == 10 && contains(messageOf(game.takeStoreError()), cause);
    };
    CHECK(statusOf(inChild([&] {
              const rlimit tenBytes{10, 10};
              std::signal(SIGXFSZ, SIG_IGN);
              return setrlimit(RLIMIT_FSIZE, &tenBytes) == 0 && playsOn("too large");
          })) == 0);
    chmod(folder.path.c_str(), 0555);
    CHECK(statusOf(inChild([&] { return leaveRoot() && playsOn("denied"); })) == 0);
    chmod(folder.path.c_str(), 0755);
    CHECK(readFile(folder.path / "game") == *game.toSave());
}

TEST_CASE("a file that is too large is named, kept aside, and blocks nothing") {
    const TemporaryFolder folder;
    const auto makeHuge = [&](const std::string& key) {
        FileStore{folder.path, {.flushToDisk = false}}.write(key, "").value();
        fs::resize_file(folder.path / key, 70'000'000);
    };
    const auto isHuge = [&](const std::string& key) { return fs::file_size(folder.path / key) == 70'000'000; };
    const std::string bestKey = "best-8x8-1-10-2-2048";
    makeHuge(bestKey);
    makeHuge("game");
    DiskGame game = gameIn(folder.path);
    CHECK(contains(messageOf(game.takeStoreError()), "kept as " + bestKey + ".kept-1"));
    CHECK(messageOf(game.resume()) ==
          "\"game\" is too large: a stored file has at most 64 MiB; it is kept as game.kept-1");

    makeHuge("game");
    playTurns(game, 30);
    CHECK(contains(messageOf(game.takeStoreError()), "kept as game.kept-2"));
    CHECK_FALSE(game.takeStoreError());
    CHECK(isHuge(bestKey + ".kept-1"));
    CHECK(isHuge("game.kept-1"));
    CHECK(isHuge("game.kept-2"));
    DiskGame next = gameIn(folder.path);
    CHECK(next.resume().value());
    CHECK(next.board() == game.board());
    CHECK(next.bestScore() == game.score());
}

#ifdef __linux__
TEST_CASE("games are saved where the file system has no locks") {
    for (const int cause : {ENOSYS, ENOLCK, ENOTSUP}) {
        const TemporaryFolder folder;
        system_calls::lockError = cause;
        DiskGame game = gameIn(folder.path);
        playTurns(game, 5);
        CHECK(messageOf(game.takeStoreError()) == "(no error)");
        CHECK(game.store().read("game").value() == *game.toSave());

        const auto writer = [&](const std::string& key) {
            return inChild([&] {
                for (int count = 0; count < test::rounds(200); ++count)
                    if (!game.store().write(key, key) || game.store().read(key).value() != key) return false;
                return true;
            });
        };
        for (const pid_t child : {writer("a"), writer("b"), writer("c")}) CHECK(statusOf(child) == 0);
        system_calls::lockError = 0;
    }
}

TEST_CASE("a lock that is never freed holds up one turn only") {
    const TemporaryFolder folder;
    DiskGame game = gameIn(folder.path);
    {
        const auto guard = FileStore{folder.path}.lock();
        playTurns(game, 1);
        system_calls::lockCount = 0;
        playTurns(game, 10);
        CHECK(system_calls::lockCount <= 20); // One attempt for each save and each best score.
        CHECK(contains(messageOf(game.takeStoreError()), "another program"));
    }
    playTurns(game, 1);
    CHECK(readFile(folder.path / "game") == *game.toSave());
}
#endif

}
