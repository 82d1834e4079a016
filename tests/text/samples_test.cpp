#include "reading.hpp"

#include <fstream>
#include <iterator>

namespace samples_test {

std::string contentsOf(const std::string& name) {
    std::ifstream file{BOARDS_FOLDER + name, std::ios::binary};
    REQUIRE(file.is_open());
    return {std::istreambuf_iterator<char>{file}, {}};
}

TEST_CASE("saved boards read as their owners meant") {
    for (const char* name : {"spaces.txt", "slashes.txt", "dots-aligned.txt", "windows.txt", "title-and-score.txt",
                             "empty-cells.csv", "semicolons.csv", "tabs-empty-cells.tsv", "nested-list.json",
                             "numpy-floats.txt", "pipes.txt", "box.txt", "full-width.txt"})
        test::checkAllRead("2 4 0 0/0 16 8 2/0 0 128 4/2 0 1024 2048", {contentsOf(name)});
    test::checkAllRead("2 0 0 4 8/0 0 65536 0 2", {contentsOf("wide.txt")});
    test::checkAllRead("0 0 0 2/0 8 0 0/0 32 4 0/64 2 16 8", {contentsOf("double-underscore.txt")});
    test::checkAllRead("8 0 2/0 16 0/4 4 32", {contentsOf("named-latex-one-line.txt")});
    test::checkAllRead("2 0 4/0 16 0/8 0 128", {contentsOf("numpy-scalars.txt")});
    test::checkAllRead("64 32 4/8 2 0/0 0 16", {contentsOf("marked-tile.txt")});
}

TEST_CASE("faulty files are refused with the cause and the place") {
    test::checkAllRefused("line 2, column 1: row 2 has 2 cells, the others 3", {contentsOf("short-row.txt")});
    test::checkAllRefused("line 2, column 3: 12 is not a tile", {contentsOf("not-a-tile.txt")});
    test::checkAllRefused("may be exponents, which Notation::exponents reads", {contentsOf("exponents.txt")});
    test::checkAllRefused("line 1, column 5: \"O\" has the letter O", {contentsOf("typo-in-first-row.txt")});
    test::checkAllRefused("this is not UTF-8 text; save it as UTF-8", {contentsOf("utf16.txt")});
    test::checkAllRefused("could be 3 boards of 4x4 or one of 3x16: say which with the size",
                          {contentsOf("a-board-a-line.csv")});
    test::checkAllRefused("no board", {contentsOf("empty.txt")});
    for (const char* cause : {"\"196\" could be a title, a score", "the first line of numbers may be a size"})
        test::checkAllRefused(cause, {contentsOf("size-line-and-score.txt"), contentsOf("size-line-two-columns.txt")});
    test::checkAllRefused("saved game, not a grid: write rows of tiles", {contentsOf("web-game-state.json")});
    CHECK(test::reading(contentsOf("exponents.txt"), lib2048::Notation::exponents) == "2 4 0/0 8 32/0 0 128");
}

TEST_CASE("the size settles the files that have two readings") {
    const auto sized = [](const std::string& text, int rows, int columns) {
        return test::reading(text, lib2048::ParseOptions{.rows = rows, .columns = columns});
    };
    const std::string lines = contentsOf("a-board-a-line.csv");
    CHECK(sized(lines, 3, 16).starts_with("2 0 0 4 0 16 0 0 8 0 0 128 0 0 2 0/2 4 0"));
    CHECK(sized(lines, 4, 4) == "error: line 2, column 1: there are 3 boards, one to a line: give only one");
    CHECK(sized(lines.substr(0, lines.find('\n')), 4, 4) == "2 0 0 4/0 16 0 0/8 0 0 128/0 0 2 0");
    CHECK(sized(contentsOf("size-line-and-score.txt"), 3, 3) == "0 8 0/2 0 0/16 4 32");
    CHECK(sized(contentsOf("size-line-two-columns.txt"), 4, 2) == "0 8/2 0/16 4/32 2");
}

}
