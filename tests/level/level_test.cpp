#include "support/catch.hpp"
#include "support/random_variants.hpp"

#include <lib2048/level.hpp>

#include <fstream>
#include <iterator>

namespace level_test {
using namespace lib2048;

std::string contentsOf(const std::string& name) {
    std::ifstream file{LEVELS_FOLDER + name, std::ios::binary};
    REQUIRE(file.is_open());
    return {std::istreambuf_iterator<char>{file}, {}};
}

/// The level as the library writes it, or the error.
std::string rewritten(const std::string& text) {
    const Result<VariantBoard<>> level = parseLevel(text);
    return level ? toText(*level) : "error: " + toText(level.error());
}

void checkRefused(const std::string& text, std::string_view cause) {
    const std::string result = rewritten(text);
    INFO(text << "\ngave " << result);
    CHECK(result.starts_with("error: "));
    CHECK(test::contains(result, cause));
}

void requireReadsBack(const VariantBoard<>& board) {
    const std::string text = toText(board);
    const Result<VariantBoard<>> read = parseLevel(text);
    INFO(text << (read ? "" : toText(read.error())));
    REQUIRE(read);
    REQUIRE(*read == board);
}

const std::string whole =
    "tiles: fibonacci\nspawns: 1 x3, 2 x1\ntarget: 1597\nmoves: 30\nremoves: 1\nswaps: 2\nseed: 7\n"
    "\n 2  .  #  .\n13 13  2 21\n";

TEST_CASE("every setting reaches the board") {
    const GameVariant variant = GameVariant::create({.rows = 2,
                                                     .columns = 4,
                                                     .walls = {{0, 2}},
                                                     .tiles = TileSeries::fibonacci(),
                                                     .spawns = {{1, 3}, {2, 1}},
                                                     .target = 1597,
                                                     .moveLimit = 30,
                                                     .removes = 1,
                                                     .swaps = 2})
                                    .value();
    VariantPosition position{variant};
    const std::uint64_t values[2][4] = {{2, 0, 0, 0}, {13, 13, 2, 21}};
    for (int row = 0; row < 2; ++row)
        for (int column = 0; column < 4; ++column) position.set({row, column}, *variant.tileOf(values[row][column]));
    CHECK(parseLevel(whole).value() == VariantBoard<>{position, 7});
    CHECK(rewritten(whole) == whole);
}

TEST_CASE("a grid with no tile is dealt its opening") {
    const GameVariant variant =
        GameVariant::create({.rows = 2, .columns = 3, .spawnsPerTurn = 2, .openingTiles = 3}).value();
    const std::string settings = "spawns per turn: 2\nopening tiles: 3\n";
    CHECK(parseLevel(settings + ". . .\n. . .").value() == VariantBoard<>{variant, 0});
    CHECK(parseLevel(settings + "seed: 18446744073709551615\n0 0 0/0 0 0").value() == VariantBoard<>{variant, -1});
}

TEST_CASE("a level can have its own series") {
    const auto merged = [](const std::string& settings, std::uint64_t a, std::uint64_t b) {
        const TileSeries tiles = parseLevel(settings + "\n1 2\n. .").value().variant().options().tiles;
        return tiles.merged(*tiles.tileOf(a), *tiles.tileOf(b)).value();
    };
    CHECK(merged("tiles: 1 2 3 6", 1, 1) == 2);
    CHECK(merged("tiles: 1 2 3 6", 3, 3) == 6);
    CHECK(merged("merges: 2 + 1, 3+3\ntiles: 1, 2, 3, 6", 1, 2) == 3);
    CHECK(merged("merges: 2 + 1, 3+3\ntiles: 1, 2, 3, 6", 1, 1) == 0);
    CHECK(merged("tiles: 1 2 3 6\nmerges: none", 3, 3) == 0);
}

TEST_CASE("the sample levels read as they are written, and read back") {
    std::ifstream expected{LEVELS_FOLDER "expected.tsv"};
    int count = 0;
    for (std::string line; std::getline(expected, line); ++count)
        requireReadsBack(parseLevel(contentsOf(line.substr(0, line.find('\t')))).value());
    CHECK(count == 10);
    for (const char* name : {"eights.txt", "fibonacci-55.txt", "five-moves.txt", "two-walls.txt"})
        CHECK(rewritten(contentsOf(name)) == contentsOf(name));
    CHECK(rewritten(contentsOf("round-the-wall.txt")) == "target: 64\nmoves: 6\n\n32 16  8\n .  #  4\n .  2  .\n");
    CHECK(parseLevel(contentsOf("ring.txt")).value() ==
          VariantBoard<>{
              GameVariant::create({.rows = 3, .columns = 3, .walls = {{1, 1}}, .target = 32, .moveLimit = 17}).value(),
              0});
}

TEST_CASE("letter case, blanks, remarks and spreadsheets change nothing") {
    for (const char* text : {
             "\xef\xbb\xbf  TILES = Fibonacci\r\nSpawns :1x3 2 X 1\r\nTarget:1,597//easy\r\n\r\nmoves "
             "30\r\nremoves\t1\r\n"
             "swaps: 2\r\n// moves: 5, as in C:\\new\r\n// 1 1 1 1\r\nseed: 007\r\n2 0 # 0 // top\r\n13 13 2 21",
             "tiles:,fibonacci,,\n\"spawns: 1 x6, 2 x2\",,,\ntarget,1597,,\nmoves: "
             "30,,,\nremoves,1,,\nswaps,2,,\nseed,7,,\n"
             ",,,\n2,.,#,.\n13,13,2,21\n,,,\n",
             "tiles;fibonacci\nspawns;1 \xc3\x97 "
             "3;2\ntarget;1597\nmoves;30\nremoves;1\nswaps;2\nseed;7\n;A;B;C;D\n1;2;;#;\n2;13;13;2;21",
             "|2| |###| |\n|13|13|2|21|\ntiles: fibonacci\nspawns: 1*3, 2\ntarget: 1597\nmoves: 30\nremoves: 1\nswaps: "
             "2\nseed: 7",
         })
        CHECK(rewritten(text) == whole);
}

TEST_CASE("a row is never taken for a remark, a bullet or labels") {
    for (const std::string grid : {"# 2 4\n# 8 2\n", "# # #\n2 . 4\n. . .\n", ". 2 4\n. 8 2\n", "2 . 4\n8 . 2\n",
                                   "tiles: fibonacci\n\n1 2 3\n1 . .\n2 . .\n3 . .\n"})
        CHECK(rewritten(grid) == grid);
    CHECK(rewritten("NaN,2,#\n4,NaN,8") == ". 2 #\n4 . 8\n");
    CHECK(rewritten("tiles: fibonacci\n,A,B\n1,2,.\n,,\n2,8,8\n,,") == "tiles: fibonacci\n\n2 .\n8 8\n");
    checkRefused("tiles: fibonacci\n,A,B\n1.0,2,.\n2.0,8,8", "line 2");
    CHECK(rewritten("2//4\n//8") == "2 . 4\n. . 8\n");
}

TEST_CASE("a grid may be pasted from code, and a mistyped setting above it is still refused") {
    for (const std::string grid :
         {"[[np.int64(2), np.int64(0)], [np.int64(8), np.int64(4)]]",
          "board = np.array([[2, 0],\n                  [8, 4]])", "grid = [\n[2, 0],\n[8, 4]\n]",
          R"(\text{B} = \begin{bmatrix} 2 & 0 \\ 8 & 4 \end{bmatrix})",
          "\\begin{pmatrix}\n2 & 0 \\\\\n8 & 4\n\\end{pmatrix}"}) {
        CHECK(rewritten("moves: 5\n" + grid) == "moves: 5\n\n2 .\n8 4\n");
        checkRefused("mvoes: 5\n" + grid, "is not a setting");
    }
    CHECK(rewritten("// \\begin{matrix} 8 8 \\end{matrix}\n2 .\n8 4") == "2 .\n8 4\n");
    checkRefused("mvoes: 5 [[2, 0], [8, 4]]", "is not a setting");
    checkRefused("spwns: [2, 4]\n[2, 0]\n[8, 4]", "is not a setting");
    checkRefused("[settings]\nmoves: 5\n2 .\n8 4", "line 1");
}

TEST_CASE("a fault is refused with its line and its cause") {
    const std::pair<const char*, const char*> faults[] = {
        {"mvoes: 30", "column 1: \"mvoes\" is not a setting"},
        {"My level", "begin a remark with //"},
        {"# moves: 30", "is not a setting"},
        {"tiles fibonacci", "and then a colon"},
        {"30 moves", "\"moves\" is not a cell"},
        {"30", "could be a title"},
        {"Swaps: 1", "\"Swaps\" is set twice"},
        {"moves:", "write a whole number from 1 to 2147483647"},
        {"moves: 0", "not \"0\""},
        {"moves: -3", "not \"-3\""},
        {"moves: 1,000", "in digits only"},
        {"moves: 1.000", "in digits only"},
        {"moves: 2147483648", "to 2147483647"},
        {"moves: 3, target: 64", "not \"3, target: 64\""},
        {"seed: 18446744073709551616", "to 18446744073709551615"},
        {"target: 100", "column 9: the target 100 is not a tile"},
        {"tiles: threes", "doubling, fibonacci or a list"},
        {"tiles: 2 1", "must rise"},
        {"merges: 2+4", "6 is not a tile"},
        {"merges: 2", "pairs such as"},
        {"spawns: 3 x1", "the spawn 3 is not a tile"},
        {"spawns: 2 8, 4 2", "their whole weights"},
        {"spawns: 2 x0.9, 4 x0.1", "their whole weights"},
        {"spawns: 2 x0", "every spawn has the weight 0"},
        {"spawns per turn: 5", "from 1 to 4"},
        {"moves left: 1", "only a level with a move limit"},
        {"swaps left: 2", "from 0 to 1"},
        {"generator: 1 2 3", "the four numbers"},
        {"generator: 0 0 0 0", "all zeros"},
        {"2 3", "column 3: 3 is not a tile"},
        {"2 O", "the letter O"},
    };
    for (const auto& [line, cause] : faults) {
        const std::string text = "// A remark\nswaps: 1\n" + std::string{line} + "\n2 .\n. 4\n";
        checkRefused(text, "line 3");
        checkRefused(text, cause);
    }
    checkRefused("seed: 1\ngenerator: 1 2 3 4\n2 .\n. .", "not both");
    checkRefused("30 moves\n[[2, 0], [0, 4]]", "line 1");
    checkRefused("moves: 3", "no board found");
    checkRefused("2,0,0,0,4,0,0,0,0\n2,4,0,0,0,0,0,2,0", "could be a whole board");
    CHECK(rewritten("2|0|0|0|4|0|0|0|0\n2|4|0|0|0|0|0|2|0") == "2 . . . 4 . . . .\n2 4 . . . . . 2 .\n");
    checkRefused("moves: 3\n# .\n. #", "line 2, column 1: the walls leave no two open cells");
    checkRefused("2 # .\n# . .", "line 1, column 1: this tile is on a wall, or shut in");
    checkRefused("moves: 3,,\n,,\n2,4,\n,,8", "write 0 in every empty cell");
    checkRefused("moves: 3,,\n,,\n,,\n,,", "all blank");
    checkRefused("tiles: fibonacci\n,1,2\n1,,\n2,,3", "labels or tiles");
    checkRefused(std::string(maxPositionTextBytes + 1, ' '), "the limit is 1048576 bytes");
}

TEST_CASE("any board reads back, at any point of its game") {
    test::reference::Generator random{20};
    for (int round = 0; round < 60; ++round) {
        const Result<GameVariant> plain = test::create(test::randomVariant(random));
        if (!plain) continue;
        VariantOptions options = plain->options();
        if (round % 2 == 0) options.moveLimit = 1 + test::below(random, 12);
        options.removes = test::below(random, 3);
        options.swaps = test::below(random, 3);
        const GameVariant variant = GameVariant::create(options).value();
        requireReadsBack({VariantPosition{variant}, round});

        VariantBoard<> board{variant, random.next()};
        requireReadsBack({board.position(), gameSeed(1, round), 0, Allowance{options.moveLimit, 0, options.swaps / 2}});
        for (int moves = 0; moves < 15; ++moves) board.play(directions.at(random.next() % 4));
        requireReadsBack(board);
    }
}

TEST_CASE("a classic board is written as the level that plays its game") {
    Board<4> board{5, Rules::create({.openingTiles = 3}).value()};
    board.play(Direction::left);
    VariantBoard<> level = parseLevel(toText(board)).value();
    for (std::size_t move = 0; move < 20; ++move) {
        board.play(directions[move % 4]);
        level.play(directions[move % 4]);
    }
    CHECK(toText(level.position()) == toText(board.position()));
    CHECK(level.score() == board.score());
    CHECK(level.variant().options().openingTiles == 3);
}

}
