// The ordinary ways to write a board.
#include "reading.hpp"

namespace forms_test {
using lib2048::Notation;
using test::checkAllRead;
using test::reading;

const std::string board = "2 4 0/0 16 8/0 0 1024";

TEST_CASE("any separator may stand between cells") {
    checkAllRead(board, {
                            "  2   4 0  \n\t0 16 8\n0 0 1024\n\n", "2, 4, 0\n0, 16, 8\n0, 0, 1024",
                            "2,\t4,\t0\n0,\t16,\t8\n0,\t0,\t1024", "2 | 4 | 0\n0 | 16 | 8\n0 | 0 | 1024",
                            "2 - 4 - 0\n0 - 16 - 8\n0 - 0 - 1024",
                            "\\begin{bmatrix}\n2 & 4 & \\\\\n & 16 & 8 \\\\\n & & 1024\n\\end{bmatrix}",
                            "2/4/0\n0/16/8\n0/0/1024", "\"2\",\"4\",\"\"\n\"\",\"16\",\"8\"\n\"\",\"\",\"1024\"",
                            "\"2,4,0\"\n\"0,16,8\"\n\"0,0,1024\"", "2\t\t4\t\t0\n0\t\t16\t\t8\n0\t\t0\t\t1024",
                            "2\t\t4\t0\n0\t16\t8\n0\t0\t\t\t1024",
                            "2\302\2404\302\2400\n0 1\342\200\2136 8\n0 0 1024", // No-break and zero-width spaces.
                        });
}

TEST_CASE("a board may stand on one line") {
    checkAllRead(board, {
                            "2 4 0 / 0 16 8 / 0 0 1024",
                            "2,4,0;0,16,8;0,0,1024;",
                            "2,4,/,16,8/,,1024",
                            "2 4 0, 0 16 8, 0 0 1024",
                            "2 4 0|0 16 8|0 0 1024",
                            "'2 4 0/0 16 8/0 0 1024'",
                            R"(2 4 0\n0 16 8\n0 0 1024\n)",
                            "Puzzle\n2 4 0/0 16 8/0 0 1024\n",
                        });
    checkAllRead("2 0/4 0", {"2,0;4,0", "2,0\n4,0"});
}

TEST_CASE("a name may stand before a matrix") {
    for (const std::string name : {"", "A = ", "B2=", "Level 3: ", "$\\mathbf{B}_{1} = "}) {
        checkAllRead("2 4/0 8",
                     {name + "[2 4; 0 8]", name + "2 4/0 8", name + R"(\begin{pmatrix}2&4\\0&8\end{pmatrix}$)"});
        checkAllRead("2 4 0/0 16 8", {name + R"(\left[\begin{array}{c|c|c} 2 & 4 & \\ & 16 & 8 \\ \end{array}\right])",
                                      name + "\\begin{bmatrix} 2 & 4 & 0 \\\\\n0 & 16 & 8 \\end{bmatrix}"});
    }
}

TEST_CASE("a filler may stand for an empty cell, or pad a tile") {
    checkAllRead(board, {
                            "2 4 __\n__ 16 8\n__ __ 1024",
                            "2,4,--\n--,16,8\n--,--,1024",
                            "___2 ___4 ____\n____ __16 ___8\n____ ____ 1024",
                            "...2 ...4 ....\n.... ..16 ...8\n.... .... 1024",
                            " ____ ____ ____\n|_2__|_4__|____|\n|____|_16_|_8__|\n|____|____|1024|",
                            "|2|4|0|\n|---|---|---|\n|0|**16**|8|\n|0|0|1024|",
                        });
}

TEST_CASE("a line of fillers is a row or a rule, as the other rows show") {
    checkAllRead("0 0 0/0 2 0/0 0 0",
                 {"__ __ __\n__ 2 __\n__ __ __", "[__ __ __]\n[__ 2 __]\n[__ __ __]",
                  "a: __ __ __\nb: __ 2 __\nc: __ __ __", "|___|___|___|\n|___|_2_|___|\n|___|___|___|"});
    checkAllRead("0 0 0/0 2 0/4 8 0", {"-- -- --\n-- 2 --\n4 8 --", "__ __ __/__ 2 __/4 8 __"});
    checkAllRead("0 0 0/2 4 8/4 8 2", {"__ __ __\n2 4 8\n4 8 2"});
    checkAllRead(board, {"-- -- --\n2 4 0\n0 16 8\n0 0 1024\n-- -- --", "--- 2048 ---\n2 4 0\n0 16 8\n0 0 1024",
                         "-- Move 2 --\n2 4 0\n0 16 8\n0 0 1024"});
    checkAllRead("2 4/0 8", {" ___ ___\n| 2 | 4 |\n|___|___|\n|   | 8 |\n|___|___|"});
}

TEST_CASE("numbers may be written as programs and spreadsheets write them") {
    checkAllRead(board,
                 {
                     "2 4 0\n0 16 8\n0 0 1,024",
                     "2,4,0\n0,16,8\n0,0,\"1,024\"",
                     "2;4;0\n0;16;8\n0;0;1.024",
                     "2;4;0\n0;16;8\n0;0;1 024",
                     "2,00;4,00;0,00\n0,00;16,00;8,00\n0,00;0,00;1.024,00",
                     "\"2,0\",\"4,0\",0\n0,\"16,0\",8\n0,0,1024",
                     "2.000e+00 4.000e+00 0.000e+00\n0.000e+00 1.600e+01 8.000e+00\n-0.000e+00 0.000e+00 1.024e+03",
                     "0002 0004 0000\n0000 0016 0008\n0000 0000 1024",
                     "2 4 -\n\xc2\xb7 16 8\nNaN None 1024",
                     "2 4 N/A\n\xe2\xac\x9c 16 8\nundefined <NA> 1024",
                 });
    checkAllRead("281474976710656 0/0 2", {"281,474,976,710,656 0\n0 2"});
}

TEST_CASE("lists may be written in any language") {
    checkAllRead(board,
                 {
                     "array([[   2,    4,    0],\n       [   0,   16,    8],\n       [   0,    0, 1024]], dtype=int32)",
                     "tensor([[2., 4., 0.], [0., 16., 8.], [0., 0., 1024.]])",
                     "int board[3][3] = {\n  {2, 4, 0}, // top row\n  {0, 16, 8},\n  {0, 0, 1024},\n};",
                     "((2, 4, 0), (0, 16, 8), (0, 0, 1024))",
                     "[2, 4, 0]\n[0, 16, 8]\n[0, 0, 1024]",
                     "[\n [\n  2,\n  4,\n  null\n ],\n [\n  0,\n  16,\n  8\n ],\n [\n  0,\n  0,\n  1024\n ]\n]",
                     R"({"size": [3, 3], "board": [[2, 4, 0], [0, 16, 8], [0, 0, 1024]], "score": 16})",
                     "[[2 4\n  0]\n [0 16\n  8]\n [0 0\n  1024]]",
                     "[['2' '4' '']\n ['' '16' '8']\n ['' '' '1024']]",
                     "A = [2 4 0; 0 16 8; 0 0 1024];",
                     "[2 4 0;\n 0 16 8;\n 0 0 1024]",
                     "2, 4, 0,\n0, 16, 8,\n0, 0, 1024",
                 });
}

TEST_CASE("a type or a mark may wrap a cell") {
    checkAllRead(
        board,
        {
            "[[np.int64(2), np.int64(4), np.int64(0)], [0, np.uint8(16), 8], [0, np.float64(nan), np.float32(1024.0)]]",
            "[[Some(2), Some(4), None], [None, Some(16), Some(8)], [None, None, Some(1024)]]",
            "2 >4< 0\n0 16 8\n0 0 1024",
            "[2] 4 0\n0 16 8\n0 0 (1024)",
            "2,4,0\n0,<16>,8\n0,0,*1024*",
            "|2|4|0|\n|0|[ 16 ]|8|\n|0|0|1024|",
        });
    test::checkAllRefused("line 1", {"2(4) 0\n0 16 8\n0 0 2", "2 >4 0\n0 16 8\n0 0 2"});
}

TEST_CASE("frames and colours are not part of the board") {
    checkAllRead(board,
                 {
                     "+--+--+----+\n| 2| 4|    |\n+--+--+----+\n|  |16|   8|\n+--+--+----+\n|  |  |1024|\n+--+--+----+",
                     "+----------+\n| 2  4    0|\n| 0 16    8|\n| 0  0 1024|\n+----------+",
                     " 2| 4|\n--+--+----\n  |16|   8\n--+--+----\n  |  |1024",
                     "[ 2][ 4][    ]\n[  ][16][   8]\n[  ][  ][1024]",
                     "| 2 | 4 | |\n|---|---|---|\n| | 16 | 8 |\n| | | 1024 |",
                     "| | | |\n|:-:|:-:|:-:|\n|2|4|0|\n|0|16|8|\n|0|0|1024|",
                     "|2|4|0|\n|-|-|-|\n|0|16|8|\n|0|0|1024|",
                     "```\n2 4 0\n0 16 8\n0 0 1024\n```",
                     "> 2 4 0\n> 0 16 8\n> 0 0 1024",
                     "\x1b[1;38;2;1;2;3m2\x1b[0m 4 0\n0 16 8\n0 0 1024\x1b[K",
                     "2 4 0\n\n0 16 8\n\n0 0 1024",
                     "2 4 0\n\n0 16 8\n0 0 1024",
                 });
    checkAllRead("2 0/0 0", {"| | |\n|2| |\n| | |\n-----\n| | |\n| | |\n| | |"});
    checkAllRead("2 0 0 0/0 4 0 0/0 0 8 0/0 0 0 2", {"2,,,\n,4,,\n\n,,8,\n,,,2"});
    checkAllRead("2 4/0 0/0 8", {"|2|4|\n|-|-|\n|-|8|"});
}

TEST_CASE("titles, labels and remarks are not part of the board") {
    checkAllRead(board, {
                            "2048\n2 4 0\n0 16 8\n0 0 1024\nScore: 128 Best: 256",
                            "My 2048 game (level 2)\n2 4 0\n0 16 8\n0 0 1024\n\nMove 12, 2026-01-02",
                            "# A hard one\n2 4 0 # the top\n0 16 8\n0 0 1024",
                            "sep=;\n2;4;0\n0;16;8\n0;0;1024",
                            ",,\nMy game,,\n2,4,\n,16,8\n,,1024",
                            "My game,,\n,,\n2,4,0\n0,16,8\n0,0,1024\n,,",
                            "   0   1     2\n0  2   4     0\n1  0  16     8\n2  0   0  1024",
                            ",0,1,2\n0,2,4,0\n1,0,16,8\n2,0,0,1024",
                            "0,1,2\n2,4,0\n0,16,8\n0,0,1024",
                            "col1,col2,col3\n2,4,0\n0,16,8\n0,0,1024",
                            "  1 2 3\nA 2 4 0\nB 0 16 8\nC 0 0 1024",
                            "Row 1: 2 4 0\nRow 2: 0 16 8\nRow 3: 0 0 1024",
                        });
    checkAllRead("2 0/0 4", {"Score: 4\n2 0\n0 4", "2048\n\n2 0\n0 4"});
}

TEST_CASE("what leads every row is not part of the board") {
    checkAllRead(board, {
                            "- 2 4 0\n- 0 16 8\n- 0 0 1024",
                            "* 2, 4, 0\n* 0, 16, 8\n* 0, 0, 1024",
                            "# Mine\n# 2 4 0\n# 0 16 8\n# 0 0 1024",
                            "\xe2\x80\xa2 2 4 .\n\xe2\x80\xa2 . 16 8\n\xe2\x80\xa2 . . 1024",
                            "board:\n  - [2, 4, 0]\n  - [0, 16, 8]\n  - [0, 0, 1024]",
                            "1. 2 4 0\n2. 0 16 8\n3. 0 0 1024",
                            "a) 2 4 0\nb) 0 16 8\nc) 0 0 1024",
                            "Row 0: [2, 4, 0]\nRow 1: [0, 16, 8]\nRow 2: [0, 0, 1024]",
                            "vec![vec![2, 4, 0], vec![0, 16, 8], vec![0, 0, 1024]]",
                            "(index),0,1,2\n0,2,4,0\n1,0,16,8\n2,0,0,1024",
                            "board = 2 4 0/0 16 8/0 0 1024",
                        });
    checkAllRead("0 2 4/0 8 2/0 4 16", {"- 2 4\n- 8 2\n- 4 16"});
    checkAllRead("0 2 0/0 8 2", {"- 2 -\n- 8 2"});
    checkAllRead("0 2 0 4/0 8 0 2", {"- . 2 . 4\n- . 8 . 2", ". 2 . 4\n. 8 . 2"});
    checkAllRead("0 2 4/0 8 2", {". 2 4\n. 8 2"});
    CHECK(reading("(1) 1 0\n(2) 0 3", Notation::exponents) == "2 0/0 8");
    CHECK(reading("[1] [1]\n[2] [3]", Notation::exponents) == "2 2/4 8");
    CHECK(reading("1. 1 0\n2. 0 3", Notation::exponents) == "2 0/0 8");
    CHECK(reading("1. 1. 0.\n2. 0. 3.", Notation::exponents) == "2 2 0/4 0 8");
}

TEST_CASE("blanks are layout where zeros are written, and cells where they are not") {
    checkAllRead(board, {
                            "2\t4\t0\t\n0\t16\t8\t\n0\t0\t1024\t\n",
                            ",,,\n,2,4,0\n,0,16,8\n,0,0,1024",
                            "|2|4|0||\n|0|16|8||\n|0|0|1024||",
                            "| | | |\n|2|4|0|\n|0|16|8|\n|0|0|1024|",
                        });
    checkAllRead("0 0 0/0 2 0/0 0 0", {"\t\t\n\t2\t\n\t\t\n", ",,\n,2,\n,,", "| | | |\n| |2| |\n| | | |"});
    checkAllRead("0 0 0/0 2 0", {"| | | |\n| |2| |"});
    checkAllRead("0 0/0 0", {",\n,", "0 0\n0 0", ". .\n. .", "- -\n- -", "_ _\n_ _"});
    checkAllRead("2 4/1024 2048", {"2 4\n1024 2048", "   2    4\n1024 2048", "2    4\n1024 2048"});
}

TEST_CASE("exponents and hex digits are read on request") {
    CHECK(reading("0 1 2\n1 2 3\n4 0 48", Notation::exponents) == "0 2 4/2 4 8/16 0 281474976710656");
    CHECK(reading("0 1 2\n1 1 1\n2 2 2\n0 0 0", Notation::exponents) == "0 2 4/2 2 2/4 4 4/0 0 0");
    for (const char* hex :
         {"0012000000000abf", "0x0012000000000ABFULL\r\n", "0012 0000\n0000 0abf", "0x12000000000abf"}) {
        CHECK(reading(hex, Notation::hexTopLeftFirst) == "0 0 2 4/0 0 0 0/0 0 0 0/0 1024 2048 32768");
        CHECK(reading(hex, Notation::hexTopLeftLast) == "32768 2048 1024 0/0 0 0 0/0 0 0 0/4 2 0 0");
    }
    using Packed = lib2048::Position<4, lib2048::PackedStorage>;
    const auto read = lib2048::parsePosition("0123456789abcdef", {Notation::hexTopLeftLast});
    CHECK(Packed::from(read.value()).value().bits() == 0x0123456789abcdefU);
}

}
