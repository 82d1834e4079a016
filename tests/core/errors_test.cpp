#include "support/catch.hpp"

#include <lib2048/board.hpp>

#include <climits>
#include <memory>
#include <string>

namespace errors_test {
using namespace lib2048;

template <class T>
std::string refusal(const Result<T>& result, ErrorCode code) {
    REQUIRE_FALSE(result);
    CHECK(result.error().code() == code);
    return std::string{result.error().message()};
}

TEST_CASE("a size outside 2 to 16 is refused by name") {
    for (const int side : {1, 17, -4, 0, 258, INT_MIN, INT_MAX}) {
        const std::string name = std::to_string(side);
        CHECK(refusal(DynamicBoard<>::create(side, 4, 42), ErrorCode::invalidSize) ==
              "a board cannot be " + name + "x4: each side is 2 to 16 cells");
        CHECK(test::contains(refusal(DynamicPosition<>::create(4, side), ErrorCode::invalidSize), "4x" + name));
    }
    CHECK(DynamicBoard<>::create(2, 16, 42));
    CHECK(refusal(Board<4>::create(4, 5, 42), ErrorCode::invalidSize) == "the board is 4x5, not 4x4");
}

TEST_CASE("a number that is no tile is refused by name") {
    CHECK(refusal(Tile::fromValue(12), ErrorCode::invalidTile) ==
          "12 is not a tile: tiles are the powers of two from 2");
    for (const long long value : {1LL, -2LL, 2047LL, LLONG_MIN})
        CHECK(refusal(Tile::fromValue(value), ErrorCode::invalidTile).starts_with(std::to_string(value) + " is not"));
    CHECK(test::contains(refusal(Tile::fromValue(1ULL << 49), ErrorCode::invalidTile), "the largest tile is 2^48"));
    CHECK(Tile::fromValue(1ULL << 48)->exponent() == 48);
    CHECK(Tile::fromValue(0)->empty());
}

TEST_CASE("a position converts only if its size and tiles fit") {
    Position<4> position;
    position.set({2, 1}, Tile::fromExponent(16));
    CHECK(refusal(Position<4, PackedStorage>::from(position), ErrorCode::invalidTile) ==
          "65536 is too large: this board's tiles end at 32768");
    CHECK(refusal(Position<5>::from(position), ErrorCode::invalidSize) == "the board is 4x4, not 5x5");
    CHECK(DynamicPosition<>::from(position)->at({2, 1}).value() == 65536);
}

TEST_CASE("invalid rules are refused by name") {
    const auto why = [](const RulesOptions& options) {
        return refusal(Rules::create(options), ErrorCode::invalidRules);
    };
    CHECK(why({.chanceOfFour = {11, 10}}) == "the chance of a 4 is a ratio from 0 to 1, not 11/10");
    CHECK(why({.chanceOfFour = {-1, 10}}).ends_with("-1/10"));
    CHECK(why({.chanceOfFour = {0, 0}}).ends_with("0/0"));
    CHECK(why({.openingTiles = 0}) == "a game has 1 to 256 opening tiles, not 0");
    CHECK(why({.openingTiles = 257}).ends_with("257"));
    CHECK(why({.target = 2000}) == "the target is a power of two from 2 to 2^48, not 2000");
    CHECK(why({.target = 0}).ends_with("not 0"));
}

TEST_CASE("rules with the same chance are equal") {
    CHECK(Rules::create({}).value() == Rules::classic());
    CHECK(Rules::create({.chanceOfFour = {50, 100}}).value() == Rules::evenOdds());
    CHECK(Rules::create({.chanceOfFour = {0, 7}})->chanceOfFour() == Ratio{0, 1});
}

TEST_CASE("a generator's state cannot be all zeros") {
    CHECK(test::contains(refusal(DefaultRng::fromState({}), ErrorCode::invalidGenerator), "all zeros"));
}

TEST_CASE("a message is safe to print, and is cut between characters") {
    CHECK(Error{ErrorCode::invalidText, "a\x1b[2J\n\xc2\x9b\xc3\xa9"}.message() == "a?[2J??\xc3\xa9");
    std::string euros;
    for (int count = 0; count < 200; ++count) euros += "\xe2\x82\xac";
    const Error error{ErrorCode::invalidText, euros, "x"};
    CHECK(error.message() == euros.substr(0, 243));
    CHECK(error.at(3, 7).line() == 3);
    CHECK(error.at(3, 7).column() == 7);
}

TEST_CASE("a message has no stray bytes, and nothing that hides or reorders text") {
    const auto shown = [](std::string_view text) { return std::string{Error{ErrorCode::invalidText, text}.message()}; };
    CHECK(shown("a\x9b[2J\xff") == "a?[2J?");
    // Overlong twice, a surrogate, past the last character, and cut short.
    for (const std::string_view bytes : {"\xc0\x9b", "\xe0\x82\x9b", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe2\x80"})
        CHECK(shown(bytes) == std::string(bytes.size(), '?'));
    // U+202E and U+202C, U+2066 and U+2069; U+200F and U+061C; U+2028 and U+200B; U+FEFF and U+E0041.
    for (const char* two : {"\xe2\x80\xae\xe2\x80\xac", "\xe2\x81\xa6\xe2\x81\xa9", "\xe2\x80\x8f\xd8\x9c",
                            "\xe2\x80\xa8\xe2\x80\x8b", "\xef\xbb\xbf\xf3\xa0\x81\x81"})
        CHECK(shown(two) == "??");
    // U+00DB, whose second byte is 0x9B; Hebrew; the joiners that Persian and emoji need; an emoji.
    for (const char* text : {"\xc3\x9b", "\xd7\x90", "\xe2\x80\x8c\xe2\x80\x8d", "\xf0\x9f\x8e\xb2"})
        CHECK(shown(text) == text);
}

TEST_CASE("a result can hold a value that only moves") {
    Result<std::unique_ptr<int>> result{std::make_unique<int>(7)};
    CHECK(**result == 7);
    const std::unique_ptr<int> taken = std::move(result).value();
    CHECK(*taken == 7);
}

}
