#include "support/throwing_assert.hpp"

#include "support/catch.hpp"

#include <lib2048/board.hpp>

namespace test::assert_test {
using namespace lib2048;

TEST_CASE("a programmer's error reaches the user's own assertion") {
    Board<4> board{1};
    Position<4, PackedStorage> packed;
    CHECK(complaintOf([&] { return board.at({3, 3}); }) == "none");
    CHECK(complaintOf([&] { return board.at({0, 4}); }) == "the cell is off the board");
    CHECK(complaintOf([&] { return board.at({-1, 0}); }) == "the cell is off the board");
    CHECK(complaintOf([&] { return board.play(static_cast<Direction>(4)); }) == "a direction is 0 to 3");
    CHECK(complaintOf([&] { packed.set({0, 0}, Tile::fromExponent(16)); }) == "the position cannot hold that tile");
    CHECK(complaintOf([] { return Tile::fromExponent(49); }) == "a tile's exponent is 0 to 48");
    CHECK(complaintOf([] { return *Tile::fromValue(12); }) == "* or -> on a Result that holds an error");
    CHECK(complaintOf([] { return Tile::fromValue(12).value(); }) == "value() of a Result that holds an error");
    CHECK(complaintOf([] { return Tile::fromValue(2).error(); }) == "error() of a Result that holds a value");
    CHECK(complaintOf([] { return RectPosition<2, 3>{}.transformed(Symmetry::transpose); }) ==
          "only a square board can be turned on its side");
}

}
