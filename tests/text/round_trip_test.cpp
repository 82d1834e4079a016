#include "reading.hpp"
#include "support/user_policies.hpp"

#include <random>

namespace round_trip_test {
using namespace lib2048;

/// From empty to full, and from small tiles to the storage's largest.
template <class AnyPosition>
AnyPosition filledAtRandom(AnyPosition position, std::mt19937& random) {
    const auto fullness = random() % 5;
    const auto largest = 1 + random() % AnyPosition::StorageType::maxExponent;
    for (int row = 0; row < position.rows(); ++row)
        for (int column = 0; column < position.columns(); ++column)
            if (random() % 4 < fullness)
                position.set({row, column}, Tile::fromExponent(static_cast<int>(1 + random() % largest)));
    return position;
}

template <class AnyPosition>
void checkRoundTrips(const AnyPosition& empty, int count) {
    std::mt19937 random{static_cast<unsigned>(empty.rows() * 100 + empty.columns())};
    for (int i = 0; i < test::rounds(count); ++i) {
        const AnyPosition position = filledAtRandom(empty, random);
        const std::string text = toText(position);
        INFO(text);
        const auto read = parsePosition(text);
        REQUIRE(read);
        REQUIRE(AnyPosition::from(*read).value() == position);
    }
}

TEST_CASE("toText aligns the columns") {
    CHECK(toText(parsePosition("2 0 128/0 16 4").value()) == "  2   0 128\n  0  16   4\n");
}

TEST_CASE("every kind of position reads back") {
    checkRoundTrips(Position<2>{}, 300);
    checkRoundTrips(Position<4>{}, 100);
    checkRoundTrips(Position<4, PackedStorage>{}, 100);
    checkRoundTrips(RectPosition<3, 5, test::BackwardsStorage>{}, 100);
    checkRoundTrips(DynamicPosition<PackedStorage>::create(7, 2).value(), 100);
    for (int rows = minSide; rows <= maxSide; ++rows)
        for (int columns = minSide; columns <= maxSide; ++columns)
            checkRoundTrips(DynamicPosition<>::create(rows, columns).value(), 2);
}

TEST_CASE("what is read converts only to a position that holds it") {
    const DynamicPosition<> read = parsePosition("2 0/0 65536").value();
    CHECK(Position<4>::from(read).error().code() == ErrorCode::invalidSize);
    CHECK(DynamicPosition<PackedStorage>::from(read).error().code() == ErrorCode::invalidTile);
}

struct Style {
    std::string beforeRow, betweenCells, afterRow, emptyCell;
    bool mayBeUnclear = false;
};

std::string written(const DynamicPosition<>& position, const Style& style) {
    std::string text;
    for (int row = 0; row < position.rows(); ++row)
        for (int column = 0; column < position.columns(); ++column) {
            const Tile tile = position.at({row, column});
            text += column == 0 ? style.beforeRow : style.betweenCells;
            text += tile.empty() ? style.emptyCell : std::to_string(tile.value());
            if (column + 1 == position.columns()) text += style.afterRow;
        }
    return text;
}

TEST_CASE("random boards in many styles read rightly, or are refused where blanks leave their size open") {
    const Style styles[] = {
        {"", ",", "\r\n", "0"},      {"", " ", "/", ".", true},    {"[", ", ", "],", "null"},
        {"| ", " | ", " |\n", " "},  {"", " ", "\n\n", "-", true}, {"[", "][", "]\n", " "},
        {"|", "|", "|\n+--+\n", ""}, {"", ",", "\n", "", true},    {"", "\t", "\n", "", true},
        {"", ";", "\n", "", true},   {"|", "|", "|\n", "-", true}, {"", " ", "\n", "__", true},
    };
    std::mt19937 random{1};
    for (int i = 0; i < test::rounds(300); ++i) {
        const int rows = 2 + static_cast<int>(random() % 4);
        const int columns = 2 + static_cast<int>(random() % 4);
        const auto position = filledAtRandom(DynamicPosition<>::create(rows, columns).value(), random);
        for (const Style& style : styles) {
            const std::string text = written(position, style);
            const std::string result = test::reading(text);
            INFO(text);
            if (text.find_first_not_of("\t\n") == std::string::npos) continue; // White space alone is no board.
            if (style.mayBeUnclear && rows != columns && test::contains(result, "write 0 in every")) continue;
            CHECK(result == test::outline(position));
        }
    }
}

}
