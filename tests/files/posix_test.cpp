// What a write does to links, owners, modes, drafts and locks, and how often it waits for the disk.
#include "processes.hpp"
#include "temporary_folder.hpp"

#include <game/support.hpp>

#include <lib2048/file_store.hpp>

#include <chrono>
#include <csignal>
#include <set>
#include <string>

#include <sys/stat.h>

namespace posix_test {

using namespace game_support;
namespace fs = std::filesystem;
using Names = std::set<std::string>;

Names namesIn(const fs::path& folder) {
    Names names;
    for (const fs::path& path : fs::directory_iterator{folder}) names.insert(path.filename().string());
    return names;
}

uid_t ownerOf(const fs::path& path) {
    struct stat status{};
    REQUIRE(stat(path.c_str(), &status) == 0);
    return status.st_uid;
}

TEST_CASE("links in a store's folder are not followed") {
    const TemporaryFolder folder;
    const FileStore store{folder.path / "store"};
    replaceFile(folder.path / "outside", "theirs").value();
    fs::create_directory(store.folder());
    for (const char* name : {"game", ".game.draft-1"})
        fs::create_symlink(folder.path / "outside", store.folder() / name);
    CHECK(failsWith(store.read("game"), ErrorCode::storeFailed));
    CHECK(store.write("game", "ours"));
    CHECK(readFile(folder.path / "outside") == "theirs");
}

TEST_CASE("a link that the user names is followed, also to a file that is still to be made") {
    const TemporaryFolder folder;
    fs::create_directory(folder.path / "runs");
    fs::create_symlink("runs/best", folder.path / "latest");
    fs::create_symlink("seventh", folder.path / "runs" / "best");
    for (const char* value : {"first", "second"}) {
        REQUIRE(replaceFile(folder.path / "latest", value));
        CHECK(readFile(folder.path / "runs" / "seventh") == value);
    }
    fs::create_symlink("loop", folder.path / "loop");
    CHECK(failsWith(replaceFile(folder.path / "loop", "x"), ErrorCode::storeFailed, "symbolic links"));
    CHECK(replaceFile(folder.path / std::string(255, 'n'), "the longest name"));
}

TEST_CASE("a file keeps its mode and its owner") {
    const TemporaryFolder folder;
    const fs::path file = folder.path / "game";
    replaceFile(file, "").value();
    const uid_t owner = chown(file.c_str(), nobody, nobody) == 0 ? nobody : geteuid();
    for (const fs::perms mode : {fs::perms{0600}, fs::perms{0666}}) {
        fs::permissions(file, mode);
        REQUIRE(replaceFile(file, "a"));
        REQUIRE(FileStore{folder.path}.write("game", "b"));
        CHECK(fs::status(file).permissions() == mode);
        CHECK(ownerOf(file) == owner);
    }
}

TEST_CASE("the owner of a folder can go on after root has saved there") {
    const TemporaryFolder home;
    if (chown(home.path.c_str(), nobody, nobody) != 0) return; // Only root can try this.
    const FileStore store{home.path / "state" / "2048"};
    const auto saves = [&] { return store.lock() && store.read("game") && store.write("game", "x"); };
    CHECK(statusOf(inChild([&] {
              umask(0077);
              return saves();
          })) == 0);
    CHECK(statusOf(inChild([&] { return leaveRoot() && saves(); })) == 0);

    // Earlier releases left root's lock file as root's.
    REQUIRE(chown((store.folder() / ".lock").c_str(), 0, 0) == 0);
    fs::permissions(store.folder() / ".lock", fs::perms{0644});
    CHECK(statusOf(inChild([&] { return leaveRoot() && saves(); })) == 0);
}

TEST_CASE("a write clears away the draft of a killed one, and leaves that of a live one") {
    const TemporaryFolder folder;
    const fs::path file = folder.path / "net";
    const auto isKilled = [](const auto&) { raise(SIGKILL); };
    for (int kills = 0; kills < 3; ++kills)
        statusOf(inChild([&] { return static_cast<bool>(detail::replaceNamedFile(file, isKilled)); }));
    CHECK(namesIn(folder.path) == Names{".net.draft-1"});

    CHECK(detail::replaceNamedFile(file, [&](const auto& append) {
        append("slow ");
        CHECK(replaceFile(file, "quick"));
        CHECK(readFile(file) == "quick");
        append("writer");
    }));
    CHECK(readFile(file) == "slow writer");
    CHECK(namesIn(folder.path) == Names{"net"});
}

TEST_CASE("a child of fork neither keeps its parent's lock nor frees it") {
    const TemporaryFolder folder;
    const FileStore store{folder.path};
    const auto isLocked = [&] { return !detail::File::tryLock(folder.path / ".lock"); };
    {
        std::optional guard{store.lock()};
        CHECK(statusOf(inChild([&] {
                  guard.reset();
                  return isLocked();
              })) == 0);
        CHECK(isLocked());
    }
    // A process dies with the lock, and its child lives until the pipe is closed.
    int ends[2];
    REQUIRE(pipe(ends) == 0);
    CHECK(statusOf(inChild([&] {
              close(ends[1]);
              const auto guard = store.lock();
              char sign = 0;
              if (fork() == 0) _exit(static_cast<int>(read(ends[0], &sign, 1)));
              _exit(guard ? 0 : 1);
              return false;
          })) == 0);
    CHECK(store.lock());
    close(ends[0]);
    close(ends[1]);
}

#ifdef __linux__
TEST_CASE("where there are no locks, a draft goes once it is an hour old") {
    const TemporaryFolder folder;
    const fs::path draft = folder.path / ".net.draft-1";
    std::ofstream{draft} << "half";
    system_calls::lockError = ENOLCK;
    CHECK(replaceFile(folder.path / "net", "a"));
    CHECK(namesIn(folder.path) == Names{".net.draft-1", "net"});
    fs::last_write_time(draft, fs::last_write_time(draft) - std::chrono::minutes{61});
    CHECK(replaceFile(folder.path / "net", "b"));
    CHECK(namesIn(folder.path) == Names{"net"});
    system_calls::lockError = 0;
}

TEST_CASE("a write waits for the disk once, and for each folder that has a new name") {
    const TemporaryFolder temporary;
    const fs::path top = fs::canonical(temporary.path);
    const FileStore store{top / "a" / "b"};
    const fs::path draft = store.folder() / ".game.draft-1";
    using Paths = std::vector<fs::path>;
    const auto flushedBy = [](const Result<void>& write) {
        CHECK(messageOf(write) == "(no error)");
        return std::exchange(system_calls::flushed, {});
    };
    system_calls::flushed.clear();
    CHECK(flushedBy(store.write("game", "1")) == Paths{top, top / "a", draft, store.folder()});
    CHECK(flushedBy(store.write("game", "2")) == Paths{draft});
    CHECK(flushedBy(FileStore{store.folder(), {.flushToDisk = false}}.write("other", "3")).empty());
    CHECK(flushedBy(replaceFile(store.folder() / "game", "4")) == Paths{draft, store.folder()});

    system_calls::folderFlushError = EINVAL; // The file system cannot flush folders.
    CHECK(store.write("new", "5"));
    system_calls::folderFlushError = EIO;
    CHECK(failsWith(store.write("newer", "6"), ErrorCode::storeFailed, "flush"));
    system_calls::folderFlushError = 0;
}
#endif

}
