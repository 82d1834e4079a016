// The file store when processes are killed, race or run out of room, and on file systems that lack something.
#include "temporary_folder.hpp"
#include <game/support.hpp>

#include <lib2048/file_store.hpp>

#include <atomic>
#include <csignal>
#include <functional>
#include <thread>

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/syscall.h>

// These take the place of the C library's flock and fsync in this program, to watch them and to make them fail.
namespace system_calls {

std::atomic<int> lockError = 0;
std::atomic<int> lockCount = 0;
std::atomic<int> folderFlushError = 0;
std::vector<std::filesystem::path> flushed;

int lock(int descriptor, int operation) __asm__("flock");
int flush(int descriptor) __asm__("fsync");

int lock(int descriptor, int operation) {
    ++lockCount;
    errno = lockError;
    return errno != 0 ? -1 : static_cast<int>(syscall(SYS_flock, descriptor, operation));
}

int flush(int descriptor) {
    flushed.push_back(std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor)));
    errno = std::filesystem::is_directory(flushed.back()) ? folderFlushError.load() : 0;
    return errno != 0 ? -1 : 0;
}

}
#endif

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
    CHECK((isHuge(bestKey + ".kept-1") && isHuge("game.kept-1") && isHuge("game.kept-2")));
    DiskGame next = gameIn(folder.path);
    CHECK((next.resume().value() && next.board() == game.board() && next.bestScore() == game.score()));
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
                for (int count = 0; count < 200; ++count)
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

TEST_CASE("a write flushes new folders, then its draft, then the draft's new name") {
    const TemporaryFolder temporary;
    const fs::path top = fs::canonical(temporary.path);
    const FileStore store{top / "a" / "b"};
    std::vector<fs::path>& flushed = system_calls::flushed;
    flushed.clear();
    REQUIRE(store.write("game", "1"));
    CHECK((flushed.at(0) == top / "a" && flushed.at(1) == top));
    flushed.clear();
    REQUIRE(store.write("game", "2"));
    REQUIRE(FileStore{store.folder(), {.flushToDisk = false}}.write("game", "3"));
    CHECK((flushed == std::vector{store.folder() / ".draft", store.folder()}));

    system_calls::folderFlushError = EINVAL; // The file system cannot flush folders.
    CHECK(store.write("game", "4"));
    system_calls::folderFlushError = EIO;
    CHECK(failsWith(store.write("game", "5"), ErrorCode::storeFailed, "flush"));
    system_calls::folderFlushError = 0;
}
#endif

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
