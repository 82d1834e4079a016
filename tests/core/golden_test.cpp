// What a seed plays is a format: no value in this file may change.
// The games were computed by a separate Python program that follows docs/formats.md.
#include "support/catch.hpp"
#include "support/turns.hpp"

#include <lib2048/board.hpp>

#include <random>
#include <string>

namespace golden_test {
using namespace lib2048;
using test::afterTurns;

/// The score, and each cell's exponent as a hex digit.
template <class AnyBoard>
std::string summary(const AnyBoard& board) {
    std::string text = std::to_string(board.score()) + ' ';
    for (int row = 0; row < board.rows(); ++row)
        for (int column = 0; column < board.columns(); ++column)
            text += "0123456789abcdef"[board.at({row, column}).exponent()];
    return text;
}

TEST_CASE("xoshiro128++ gives its published outputs") {
    // The reference program's, as listed by the rand_xoshiro crate.
    DefaultRng generator = DefaultRng::fromState({1, 2, 3, 4}).value();
    for (const std::uint32_t word : {641U, 1573767U, 3222811527U, 3517856514U, 836907274U, 4247214768U, 3867114732U,
                                     1355841295U, 495546011U, 621204420U})
        CHECK(generator() == word);
}

TEST_CASE("a seed becomes the first two published outputs of SplitMix64") {
    const DefaultRng::State state = DefaultRng{1234567}.state();
    CHECK((state[0] | std::uint64_t{state[1]} << 32) == 6457827717110365317U);
    CHECK((state[2] | std::uint64_t{state[3]} << 32) == 3203168211198807973U);
}

TEST_CASE("a seed's words and a series' seeds never change") {
    DefaultRng generator{42};
    CHECK(generator.state() == DefaultRng::State{0x2feb6e95, 0xbdd73226, 0xb266f103, 0x28efe333});
    for (const std::uint32_t word : {0x9d9452c1U, 0x6909d440U, 0x6148a68fU}) CHECK(generator() == word);
    CHECK(gameSeed(42, 0) == 0x57e1faba65107204);
    CHECK(gameSeed(42, 1) == 0xf4abd143feb24055);
    CHECK(gameSeed(0, 0) == 0xa706dd2f4d197e6f);
}

TEST_CASE("a seed's game never changes, and is the same on every kind of board") {
    CHECK(summary(Board<4>{42}) == "0 0000001001000000");
    CHECK(summary(afterTurns(Board<4>{}, 500)) == "1352 1321254346722341");

    const std::string square = "4884 1231569434622121";
    CHECK(summary(afterTurns(Board<4>{42}, 500)) == square);
    CHECK(summary(afterTurns(Board<4, DefaultRng, PackedStorage>{42}, 500)) == square);
    CHECK(summary(afterTurns(DynamicBoard<>::create(4, 4, 42).value(), 500)) == square);

    const std::string wide = "1940 131763575313132";
    CHECK(summary(afterTurns(RectBoard<3, 5>{-1, Rules::evenOdds()}, 500)) == wide);
    CHECK(summary(afterTurns(DynamicBoard<>::create(3, 5, -1, Rules::evenOdds()).value(), 500)) == wide);

    const std::string large = "66964 1000006b20001231001460004c2312131582";
    CHECK(summary(afterTurns(Board<6>{7}, 3000)) == large);
    CHECK(summary(afterTurns(DynamicBoard<>::create(6, 6, 7).value(), 3000)) == large);
}

TEST_CASE("the game of a standard engine never changes") {
    CHECK(summary(afterTurns(Board<4, std::minstd_rand>{std::minstd_rand{7}}, 500)) == "2324 2321321426851432");
    CHECK(summary(afterTurns(Board<4, std::mt19937>{std::mt19937{7}}, 500)) == "3156 3121654228711524");
}

}
