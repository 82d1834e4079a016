// What the caller knows of the board: its size, or its whole variant.
#include "reading.hpp"
#include "support/random_variants.hpp"

namespace size_test {
using namespace lib2048;

std::string sized(std::string_view text, int rows, int columns) {
    return test::reading(text, ParseOptions{.rows = rows, .columns = columns});
}

TEST_CASE("the size gives a flat board its shape") {
    for (const char* flat : {"2 4 0 0 8 16", "[2, 4, 0, 0, 8, 16]", "2,4,,,8,16"}) {
        CHECK(sized(flat, 2, 3) == "2 4 0/0 8 16");
        CHECK(sized(flat, 3, 0) == "2 4/0 0/8 16");
        CHECK(sized(flat, 0, 3) == "2 4 0/0 8 16");
        CHECK(test::contains(sized(flat, 2, 2), "one row of 6 cells does not fill"));
    }
    CHECK(sized("0 0 2 4", 2, 2) == "0 0/2 4");
    CHECK(sized(",,2,4", 2, 2) == "0 0/2 4");
    CHECK(sized("0,0,2,4\n,,,", 2, 2) == "error: the board is 1x4, not 2x2");
}

TEST_CASE("the size says whether blanks, dashes and gaps are cells") {
    for (const char* text : {",2,4\n,8,16", "- 2 4\n- 8 16"}) {
        CHECK(sized(text, 2, 3) == "0 2 4/0 8 16");
        CHECK(sized(text, 2, 2) == "2 4/8 16");
    }
    CHECK(sized("-- -- --\n2 4 8\n4 8 2", 3, 3) == "0 0 0/2 4 8/4 8 2");
    CHECK(sized("-- -- --\n2 4 8\n4 8 2", 2, 3) == "2 4 8/4 8 2");
    CHECK(sized("|2|4|\n|-|-|\n|8|2|", 3, 2) == "2 4/0 0/8 2");
    CHECK(sized("2 0\n0 4\n\n2 0\n0 8", 4, 2) == "2 0/0 4/2 0/0 8");
}

TEST_CASE("a board of another size is refused") {
    CHECK(sized("2 4\n0 8", 3, 3) == "error: the board is 2x2, not 3x3");
    CHECK(sized("2 4 0 0\n0 8 0 0", 4, 2) == "error: the board is 2x4, not 4x2");
    CHECK(sized("2 4\n0 8", -1, 0) == "error: the board is 2x2, not -1x2");
    CHECK(test::contains(sized("2 4 O\n2 4 0\n0 8 0\n0 0 2", 3, 3), "the letter O"));
    CHECK(test::contains(sized("2 0\n0 4\n\n2 0\n0 8", 2, 2), "one board or several"));
    CHECK(parsePosition("0123456789abcdef", {Notation::hexTopLeftLast, 2, 8}).error().code() == ErrorCode::invalidSize);
}

TEST_CASE("a variant's board is read with its own numbers and walls") {
    const GameVariant variant =
        GameVariant::create({.rows = 2, .columns = 3, .walls = {{1, 0}}, .tiles = TileSeries::fibonacci()}).value();
    for (const char* text : {"1 2 3\n# 0 1597", "1 2 3/. . 1597", "1,2,3\n#,,\"1,597\"", "[[1,2,3],[\"#\",0,1597]]",
                             "Score 4\n1 2 3\n#### . 1597", "1 2 3 # 0 1597", "1 2 3\n\xe2\xac\x9b . 1597"})
        CHECK(test::reading(text, variant) == "1 2 3/# 0 1597");
    CHECK(test::reading("1 2 4\n# 0 0", variant) == "error: line 1, column 5: 4 is not a tile of this series");
    CHECK(test::reading("1 # 3\n# 0 0", variant) == "error: line 1, column 3: the variant has no wall here");
    CHECK(test::contains(test::reading("1 2 3\n5 0 0", variant), "line 2, column 1: this tile is on a wall"));
    CHECK(test::reading("1 2\n# 0", variant) == "error: the board is 2x2, not 2x3");
}

TEST_CASE("positions of random variants read back") {
    test::reference::Generator random{19};
    for (int round = 0; round < 100; ++round) {
        const Result<GameVariant> variant = test::create(test::randomVariant(random));
        if (!variant) continue;
        VariantBoard<> game{*variant, round};
        for (int moves = test::below(random, 40); moves > 0; --moves) game.play(directions.at(random.next() % 4));
        const Result<VariantPosition> read = parsePosition(toText(game.position()), *variant);
        INFO(game.position());
        REQUIRE(read);
        CHECK(*read == game.position());
    }
}

}
