#include "support.hpp"
#include "temporary_folder.hpp"

#include <lib2048/file_store.hpp>

namespace {

using namespace game_support;
namespace fs = std::filesystem;

TEST_CASE("a file store keeps any bytes, in a folder that it makes at the first write") {
    const TemporaryFolder temporary;
    const FileStore store{temporary.path / "new" / u8"sp\u00e4t"};
    CHECK_FALSE(store.read("game").value());
    CHECK(fs::is_empty(temporary.path));
    for (const std::string& value : {std::string{"a\r\nb\n\x1a\0c", 8}, std::string(100'000, 'x'), std::string{}}) {
        REQUIRE(messageOf(store.write("game", value)) == "(no error)");
        CHECK((store.read("game").value() == value));
    }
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
    CHECK(failsWith(store.read("file"), ErrorCode::tooLarge, "64 MiB"));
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
#endif

}
