// Reading a different board is worse than reading none.
#include "reading.hpp"

namespace refusals_test {
using namespace lib2048;
using test::checkAllRefused;

TEST_CASE("text with two readings is refused") {
    checkAllRefused("one board or several", {
                                                "2 0\n0 4\n\n2 0\n0 8",
                                                "-----\n|2|0|\n-----\n|0|4|\n-----\n-----\n|2|0|\n-----\n|0|8|\n-----",
                                            });
    checkAllRefused("one list of rows", {"[[[2,0],[0,4]],[[2,0],[0,8]]]", "[[2,0],[0,4],4]", "[2,0]\n[0,4]\n8 0"});
    checkAllRefused("does not tell the board's shape", {"2 4 0 0 0 0 0 0 0 0 0 0 0 0 0 2", "[2, 4, 0, 0]"});
    checkAllRefused("write 0 in every empty cell", {
                                                       "2,4,\n8,16,",
                                                       "|  2|  4|\n|   |  8|\n|||",
                                                       "2,0,\n0,4,\n0,0,",
                                                       "2,,\n,4,\n,,8\n,,",
                                                       "- 2 4\n- 8 16",
                                                       "2 - 4\n8 - 16",
                                                       "2\t\t4\n8\t\t16",
                                                       "2   4\n        8  16",
                                                   });
    checkAllRefused("one kind of separator",
                    {"2,0 4,0\n0,0 8,0", "2 4 0\n0,8,0\n0 0 2", "\t2,0\n0,4", "2 0/0 4\n2 0/0 8"});
}

TEST_CASE("an error's advice leads to the board that was meant") {
    checkAllRefused("layout or a row", {"|2|__|\n|__|__|\n|__|4|\n|__|__|", "--- 2 ---\n2 4 8\n4 8 2",
                                        "|2|--|\n|--|--|\n|--|4|", "-- -- --\n2 4 8\n4 8 2"});
    checkAllRefused("line 1", {"__ __\n2 __ 4\n__ 8 __", "__ =_ __\n2 __ 4\n__ 8 __"});
    checkAllRefused("may be a size", {"3 3\n2 4 0\n0 8 0\n0 0 2", "Mine\n3,2\n2,4,0\n0,8,0", "3 2\n2 4\n0 8\n0 2",
                                      "4 2\n\n2 4\n0 8\n0 2\n4 4"});
    CHECK_FALSE(test::contains(test::reading("2 4\n2 4 0\n0 8 0"), "size"));
    checkAllRefused("saved game", {R"([{"x": 0, "y": 1, "value": 2}, {"x": 1, "y": 1, "value": 4}])",
                                   "{cells: [\n[null, null],\n[null, null],\n[{value: 2}, null]\n]}"});
    CHECK(test::reading(R"({"player": {"id": 1}, "board": [[2, 0], [0, 4]]})") == "2 0/0 4");
}

TEST_CASE("a faulty row is never taken for a title") {
    checkAllRefused("line 1", {
                                  "O O O\n0 8 0\n0 0 2",
                                  "2 four 0\n0 8 0\n0 0 2",
                                  "2.4.0\n0 8 0\n0 0 2",
                                  "2\n0 8 0\n0 0 2",
                                  "board: 2 4 0\n0 8 0\n0 0 2",
                                  "2 4 0 <- top\n0 8 0\n0 0 2",
                                  "#REF!,,\n,8,\n2,,2",
                                  "2 4 O\n\n0 8 0\n\n0 0 2",
                                  "[[two, four], [0, 8], [0, 2]]",
                                  "2 4 O/0 8 0/0 0 2",
                                  "[2, 4, O]\n[0, 8, 0]\n[0, 0, 2]",
                                  "|/| |\n| |4|\n|8| |",
                                  ";\t\t\n2\t\t4\n\t8\t",
                                  "two four/0 8/0 2/4 4",
                              });
    checkAllRefused("line 3", {"2 4 0\n0 8 0\n0 0 l6", "2 4 0\n0 8 0\n0", "2 4 0\n0 8 0\n0 0"});
    checkAllRefused("line ", {"# 2,4\n# 0,8\n2,2\n0,8"});
    checkAllRefused("line ", {"[[2],\n[0,8],\n[2,2]]", "[[2,4],\n[0,8],\n[2]]", "[[2,4],\n[0,8],\nO[2,2]]"});
    checkAllRefused("no partner", {"[[2,4,0],[0,8,0],", "[[2,4,0],[0,8,0],[0,0"});
}

TEST_CASE("a slip of one key in any cell is refused") {
    for (const std::string_view clean :
         {"2 4 0\n0 16 8\n0 0 2", "2,4\n0,8\n4,0\n2,2", "2 4 0/0 16 8", "2\t\t4\n\t8\t\n4\t\t",
          "[[2, 4], [0, 8], [2, 0]]", "|2| |\n-----\n| |4|\n-----\n|8| |"})
        for (std::size_t place = 0; place < clean.size(); ++place) {
            if (clean[place] < '0' || clean[place] > '9') continue;
            for (const char slip : std::string_view{"Oolx?!#$%&@^3"}) {
                std::string typed{clean};
                typed[place] = slip;
                checkAllRefused("line ", {typed});
            }
        }
}

TEST_CASE("a number that is no tile is named as it was written") {
    checkAllRefused("line 2, column 3: -2 is not a tile", {"2 0\n0 -2"});
    checkAllRefused("2.5 is not a tile", {"2 0\n0 2.5"});
    checkAllRefused("18446744073709551618 is not a tile", {"2 0\n0 18446744073709551618"});
    checkAllRefused("562949953421312 is too large", {"2 0\n0 562949953421312"});
    checkAllRefused("line 1, column 3: \"\xc3\xa9\xc3\xa9\"", {"\xef\xbc\x92 \xc3\xa9\xc3\xa9\n0 2\n2 0"});
    checkAllRefused("\"#\" is not a cell: only a variant has walls", {"2 #\n0 4"});
    checkAllRefused("49 is not an exponent", {"1 2\n0 49"}, Notation::exponents);
    CHECK(parsePosition("2 0\n0 12").error().code() == ErrorCode::invalidTile);
    CHECK_FALSE(test::contains(test::reading("2 0\n0 12"), "exponents"));
}

TEST_CASE("hex digits must be asked for, and be 16") {
    checkAllRefused("Notation::hexTopLeftFirst", {"0012000000000abf", "0x12"});
    checkAllRefused("16 hex digits, not", {"", "0x", "012000000000abf", "0x10012000000000abf"},
                    Notation::hexTopLeftLast);
    checkAllRefused("column 4: \"g\" is not a hex digit", {"001g000000000abf"}, Notation::hexTopLeftFirst);
}

TEST_CASE("only UTF-8 is read, with any line ends") {
    using namespace std::string_view_literals;
    checkAllRefused("save it as UTF-8",
                    {"2\0 \0004\0"sv, "\xff\xfez\0"sv, "Caf\xe9\n2 4\n0 8", "2 4\n0 8\xe2\xa0", "PK\3\4\0\0"sv});
    test::checkAllRead("2 4/0 8", {"\357\273\2772 4\r\n0 8\r\n\x1a", "2 4\r0 8", "2 4\342\200\2500 8"});
    checkAllRefused("line 2, column 3: 3 is not", {"2 4\r\n0 3", "2 4\r0 3"});
}

TEST_CASE("a board to a line is not taken for one board") {
    checkAllRefused("2 boards of 3x3 or one of 2x9",
                    {"2,0,0,0,4,0,0,0,8\n0,0,2,0,4,0,0,0,8", "2 0 0 0 16 0 0 0 8\n0 0 2 0 4 0 0 0 8",
                     "[[2 0 0 0 4 0 0 0 8]\n [0 0 2 0 4 0 0 0 8]]"});
    test::checkAllRead("2 0 0 0 16 0 0 0 8/0 0 2 0 4 0 0 0 8",
                       {"2 0 0 0 16 0 0 0 8\n0 0 2 0  4 0 0 0 8", "|2||||16||||8|\n|||2||4||||8|"});
}

TEST_CASE("the limits are exact") {
    std::string text = "2 0\n0 4";
    text.resize(maxPositionTextBytes, ' ');
    CHECK(test::reading(text) == "2 0/0 4");
    CHECK(parsePosition(text + ' ').error().code() == ErrorCode::tooLarge);

    CHECK(test::reading(std::string(9'999, '[') + "[2,0],[0,4]" + std::string(9'999, ']')) == "2 0/0 4");

    std::string tall;
    for (int row = 0; row < 17; ++row) tall += "2 0\n";
    checkAllRefused("cannot be 17x2", {tall});
}

TEST_CASE("an error prints with as much of its place as it has, and without control characters") {
    const Error error{ErrorCode::invalidText, "no"};
    CHECK(toText(error) == "no");
    CHECK(toText(error.at(3)) == "line 3: no");
    CHECK(toText(error.at(3, 7)) == "line 3, column 7: no");
    checkAllRefused("\"?]0;title?\"", {"2 0\n0 \x1b]0;title\a\n0 2"});
}

}
