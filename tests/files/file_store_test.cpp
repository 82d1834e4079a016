#include "temporary_folder.hpp"
#include <game/support.hpp>

#include <lib2048/file_store.hpp>

#include <atomic>
#include <chrono>
#include <thread>

namespace file_store_test {

using namespace game_support;
namespace fs = std::filesystem;

TEST_CASE("a file store keeps any bytes, in a folder that it makes at the first write") {
    const TemporaryFolder temporary;
    const FileStore store{temporary.path / "new" / u8"sp\u00e4t"};
    CHECK_FALSE(store.read("game").value());
    CHECK(fs::is_empty(temporary.path));
    for (const std::string& value : {std::string{"a\r\nb\n\x1a\0c", 8}, std::string(100'000, 'x'), std::string{}}) {
        REQUIRE(messageOf(store.write("game", value)) == "(no error)");
        CHECK(store.read("game").value().value_or("(none)") == value);
    }
}

TEST_CASE("a file store that was moved from gives results, and does not crash") {
    const TemporaryFolder temporary;
    FileStore store{temporary.path};
    const FileStore other{std::move(store)};
    CHECK_FALSE(store.read("no-such-key").value()); // NOLINT(bugprone-use-after-move)
    CHECK(other.write("game", "a"));
}

TEST_CASE("a key cannot reach outside the folder") {
    const TemporaryFolder temporary;
    const FileStore store{temporary.path / "store"};
    const std::string outside = (temporary.path / "outside").string();
    for (const std::string& key :
         std::vector<std::string>{"", ".", "..", "../outside", "..\\outside", outside, "a/b", "a:b", ".lock", "game.",
                                  "game ", "nul", "COM1.txt", std::string{"a\0b", 3}, std::string(129, 'a')}) {
        CHECK(failsWith(store.write(key, "x"), ErrorCode::invalidArgument, "key"));
        CHECK(failsWith(store.read(key), ErrorCode::invalidArgument, "key"));
        CHECK(failsWith(store.renameKey(key, "game"), ErrorCode::invalidArgument, "key"));
        CHECK(failsWith(store.renameKey("game", key), ErrorCode::invalidArgument, "key"));
    }
    CHECK(fs::is_empty(temporary.path));
    CHECK(store.write("Console_2.kept-1", "x"));
}

TEST_CASE("a file store names what it cannot do") {
    const TemporaryFolder temporary;
    const FileStore store{temporary.path};
    REQUIRE(store.write("file", "x"));
    CHECK(failsWith(FileStore{temporary.path / "file" / "below"}.write("game", "x"), ErrorCode::storeFailed, "below"));
    fs::resize_file(temporary.path / "file", maxStoredBytes + 1);
    CHECK(
        failsWith(store.read("file"), ErrorCode::tooLarge, "\"file\" is too large: a stored file has at most 64 MiB"));
    CHECK(failsWith(store.renameKey("absent", "game"), ErrorCode::storeFailed, "absent"));
    CHECK(store.renameKey("file", "moved"));
    CHECK_FALSE(store.read("file").value());
    CHECK(fs::file_size(temporary.path / "moved") == maxStoredBytes + 1);
}

TEST_CASE("a named file is replaced whole, or refused and left as it is") {
    const TemporaryFolder temporary;
    const fs::path file = temporary.path / u8"sp\u00e4t";
    REQUIRE(messageOf(replaceFile(file, "old and long")) == "(no error)");
    REQUIRE(messageOf(replaceFile(file, "new")) == "(no error)");
    CHECK(failsWith(replaceFile(temporary.path, "x"), ErrorCode::storeFailed, "not an ordinary file"));
    CHECK(failsWith(replaceFile(temporary.path / "absent" / "file", "x"), ErrorCode::storeFailed, "No such file"));
    fs::permissions(file, fs::perms{0444});
    CHECK(failsWith(replaceFile(file, "x"), ErrorCode::storeFailed, "read-only"));
    fs::permissions(file, fs::perms{0644});
    CHECK(readFile(file) == "new");
    CHECK(std::distance(fs::directory_iterator{temporary.path}, fs::directory_iterator{}) == 1);
}

#ifndef __EMSCRIPTEN__ // It has one process, and no file locks.
TEST_CASE("a lock keeps others out until its guard is gone") {
    const TemporaryFolder temporary;
    const FileStore store{temporary.path};
    {
        const auto guard = store.lock();
        REQUIRE(guard);
        CHECK(store.write("game", "x"));
        CHECK(failsWith(store.lock(), ErrorCode::storeFailed, "another program"));
    }
    CHECK(store.lock());
}

TEST_CASE("after one wait in vain, a task does not wait again until it has got through") {
    const detail::Retry retry;
#ifdef _WIN32
    const std::error_code busy = std::make_error_code(std::errc::permission_denied);
#else
    const std::error_code busy = std::make_error_code(std::errc::operation_would_block);
#endif
    const auto attemptsAt = [&](const std::string& task, int busyAttempts) {
        int attempts = 0;
        const auto cause = retry.whileBusy(task, [&] { return ++attempts <= busyAttempts ? busy : std::error_code{}; });
        CHECK((cause == busy) == (attempts <= busyAttempts));
        return attempts;
    };
    CHECK(attemptsAt("one", 1000) == 201);
    CHECK(attemptsAt("one", 1000) == 1);
    CHECK(attemptsAt("other", 3) == 4);
    CHECK(attemptsAt("one", 0) == 1);
    CHECK(attemptsAt("one", 3) == 4);
}
#endif

#ifdef _WIN32
TEST_CASE("writes get past a scanner that holds their drafts open") {
    const TemporaryFolder temporary;
    const FileStore store{temporary.path, {.flushToDisk = false}};
    const fs::path draft = temporary.path / ".game.draft-1";
    {
        const std::ofstream leftover{draft};
        CHECK(messageOf(store.write("game", "first")) == "(no error)");
    }
    std::atomic<bool> done = false;
    std::thread scanner{[&] {
        while (!done) {
            if (const std::ifstream file{draft}; file) std::this_thread::sleep_for(std::chrono::milliseconds{5});
            if (fs::exists(draft)) std::this_thread::sleep_for(std::chrono::milliseconds{20}); // It has been scanned.
        }
    }};
    int failures = 0;
    for (int count = 0; count < 100; ++count) failures += store.write("game", std::to_string(count)) ? 0 : 1;
    done = true;
    scanner.join();
    CHECK(failures == 0);
    CHECK(store.read("game").value() == "99");
}

TEST_CASE("a value is not missing while it is being replaced") {
    const TemporaryFolder temporary;
    detail::File writing = detail::File::tryLock(temporary.path / ".write-lock");
    std::thread writer{[&] {
        std::this_thread::sleep_for(std::chrono::milliseconds{50});
        std::ofstream{temporary.path / "game"} << "new";
        writing.close();
    }};
    const auto value = FileStore{temporary.path}.read("game");
    writer.join();
    REQUIRE(value);
    CHECK(value->value_or("(none)") == "new");
}
#endif

}
