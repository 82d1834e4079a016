// The file store when processes are killed, race or run out of room.
#include "support.hpp"
#include "temporary_folder.hpp"

#include <lib2048/file_store.hpp>

#include <csignal>
#include <functional>
#include <thread>

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

using namespace game_support;
namespace fs = std::filesystem;
using DiskGame = Game<DynamicBoard<>, FileStore>;

/// The page cache outlives a process, so these tests need not wait for the disk.
DiskGame gameIn(const fs::path& folder, int seed = 42) {
    return {newBoard(8, seed), FileStore{folder, {.flushToDisk = false}}, {.undoLimit = 4, .pauseAtWin = false}};
}

pid_t inChild(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0) _exit(work() ? 0 : 1);
    REQUIRE(child > 0);
    return child;
}

int statusOf(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

TEST_CASE("1,000 kills during saving lose no game") {
    const TemporaryFolder folder;
    AnyGame expected{newBoard(8), {.undoLimit = 4, .pauseAtWin = false, .autosave = false}};
    DefaultRng choose{1};
    const pid_t parent = getpid();
    for (int kills = 0; kills < 1000; ++kills) {
        // The child sends a byte once two turns are saved, and then saves undo and redo in turn until it dies.
        int ends[2];
        REQUIRE(pipe(ends) == 0);
        const pid_t child = inChild([&] {
            DiskGame game = gameIn(folder.path);
            if (!game.resume()) return false;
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
        REQUIRE((game.board() == expected.board() && game.bestScore() == expected.bestScore()));
    }
    CHECK(expected.moveCount() > 1000); // Some children died before an undo,
    CHECK(expected.moveCount() < 2000); // and some after one.
    CHECK(std::distance(fs::directory_iterator{folder.path}, fs::directory_iterator{}) <= 5);
}

TEST_CASE("games that run at once corrupt nothing and never lower the best score") {
    const TemporaryFolder folder;
    const auto racer = [&](int seed) {
        return inChild([&] {
            DiskGame game = gameIn(folder.path, seed);
            for (int turn = 0; turn < 300; ++turn) {
                playTurns(game, 1);
                DiskGame other = gameIn(folder.path);
                if (!other.resume() || other.takeStoreError()) return false;
                if (!game.takeStoreError() && other.bestScore() < game.bestScore()) return false;
            }
            return true;
        });
    };
    for (const pid_t child : {racer(1), racer(2), racer(3)}) CHECK(statusOf(child) == 0);
    CHECK(gameIn(folder.path).bestScore() > 0);
    CHECK_FALSE(fs::exists(folder.path / "game.kept-1"));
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
    constexpr uid_t nobody = 65534; // Permissions do not bind root.
    CHECK(statusOf(inChild([&] { return (geteuid() != 0 || setuid(nobody) == 0) && playsOn("denied"); })) == 0);
    chmod(folder.path.c_str(), 0755);
    CHECK(readFile(folder.path / "game") == *game.toSave());
}

TEST_CASE("links in the folder are not followed") {
    const TemporaryFolder folder;
    const FileStore store{folder.path / "store"};
    FileStore{folder.path}.write("outside", "theirs").value();
    fs::create_directory(store.folder());
    for (const char* name : {"game", ".draft"}) fs::create_symlink(folder.path / "outside", store.folder() / name);
    CHECK(failsWith(store.read("game"), ErrorCode::storeFailed));
    CHECK(store.write("game", "ours"));
    CHECK(readFile(folder.path / "outside") == "theirs");
}

}
