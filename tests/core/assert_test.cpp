// A program of its own, as every unit of a program must define LIB2048_ASSERT alike.
#include <stdexcept>

#define LIB2048_ASSERT(condition, message) ((condition) ? void() : throw std::logic_error{message})

#include "support/catch.hpp"

#include <lib2048/board.hpp>

#include <string>

namespace assert_test {
using namespace lib2048;

template <class Mistake>
std::string complaint(Mistake mistake) {
    try {
        static_cast<void>(mistake());
    } catch (const std::logic_error& error) {
        return error.what();
    }
    return "none";
}

TEST_CASE("a programmer's error reaches the user's own assertion") {
    Board<4> board{1};
    Position<4, PackedStorage> packed;
    CHECK(complaint([&] { return board.at({3, 3}); }) == "none");
    CHECK(complaint([&] { return board.at({0, 4}); }) == "the cell is off the board");
    CHECK(complaint([&] { return board.at({-1, 0}); }) == "the cell is off the board");
    CHECK(complaint([&] { return board.play(static_cast<Direction>(4)); }) == "a direction is 0 to 3");
    CHECK(complaint([&] { packed.set({0, 0}, Tile::fromExponent(16)); }) == "the position cannot hold that tile");
    CHECK(complaint([] { return Tile::fromExponent(49); }) == "a tile's exponent is 0 to 48");
    CHECK(complaint([] { return *Tile::fromValue(12); }) == "* or -> on a Result that holds an error");
    CHECK(complaint([] { return Tile::fromValue(12).value(); }) == "value() of a Result that holds an error");
    CHECK(complaint([] { return Tile::fromValue(2).error(); }) == "error() of a Result that holds a value");
    CHECK(complaint([] { return RectPosition<2, 3>{}.transformed(Symmetry::transpose); }) ==
          "only a square board can be turned on its side");
}

}
