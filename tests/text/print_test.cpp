#include "reading.hpp"

#include <lib2048/variant.hpp>

#include <iomanip>
#include <sstream>

namespace print_test {
using namespace lib2048;

void checkPrints(const auto& value, const std::string& expected) {
    std::ostringstream out;
    out << value;
    CHECK(out.str() == expected);
#ifdef LIB2048_HAS_FORMAT
    CHECK(std::format("{}", value) == expected);
#endif
}

TEST_CASE("small values print on one line") {
    checkPrints(Direction::down, "down");
    checkPrints(static_cast<Direction>(9), "direction 9"); // NOLINT(*EnumCastOutOfRange)
    checkPrints(DirectionSet::fromBits(0b1001), "{up, left}");
    checkPrints(DirectionSet{}, "{}");
    checkPrints(Cell{2, 0}, "{2, 0}");
    checkPrints(Tile{}, "0");
    checkPrints(Tile::fromExponent(11), "2048");
    checkPrints(TileSeries::fibonacci().tileOf(233).value(), "233");
    checkPrints(Error{ErrorCode::invalidText, "no"}.at(3), "line 3: no");
}

TEST_CASE("a printed value takes a width") {
    std::ostringstream out;
    out << std::setw(5) << Tile::fromExponent(4);
    CHECK(out.str() == "   16");
#ifdef LIB2048_HAS_FORMAT
    CHECK(std::format("{:<4}|{:>3}", Direction::up, Tile{}) == "up  |  0");
#endif
}

TEST_CASE("positions and boards print with true numbers and walls") {
    const Position<2> classic = Position<2>::from(parsePosition("2 0/0 16").value()).value();
    checkPrints(classic, " 2  0\n 0 16\n");
    checkPrints(Board<2>{classic, 1, {}, 48}, " 2  0\n 0 16\nScore: 48\n");

    VariantPosition position{
        GameVariant::create({.rows = 2, .columns = 3, .walls = {{0, 2}}, .tiles = TileSeries::fibonacci()}).value()};
    position.set({1, 0}, position.tileOf(233).value());
    checkPrints(position, "  0   0   #\n233   0   0\n");
    checkPrints(VariantBoard<>{position, 1}, "  0   0   #\n233   0   0\nScore: 0\n");
}

TEST_CASE("a direction reads back from its name") {
    for (const Direction direction : directions) CHECK(parseDirection(toText(direction)).value() == direction);
    CHECK(toText(Direction::right) == "right");
    CHECK(parseDirection(" Left\r\n").value() == Direction::left);
    for (const char* text : {"", "l", "3", "up left"})
        CHECK(test::contains(parseDirection(text).error().message(), "is not a direction: write up"));
}

}
