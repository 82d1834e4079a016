#include "support/catch.hpp"
#include "support/turns.hpp"
#include "support/user_policies.hpp"

#include <lib2048/board.hpp>

#include <ctime>
#include <random>
#include <type_traits>
#include <vector>

namespace board_test {
using namespace lib2048;
using test::afterTurns;

template <int N>
constexpr int sideOf(const Board<N>&) {
    return N;
}

static_assert(sideOf(Board<5>{}) == 5);
static_assert(sizeof(Position<4>) == 16 && sizeof(Position<4, PackedStorage>) == 8);
static_assert(std::is_trivially_copyable_v<Board<4>> && std::is_trivially_copyable_v<DynamicBoard<>>);
static_assert(std::is_trivially_copyable_v<RectBoard<3, 5, DefaultRng, PackedStorage>>);
static_assert(std::is_constructible_v<Board<4>, std::time_t> && !std::is_constructible_v<Board<4>, bool>);
static_assert(!std::is_constructible_v<Board<4>, double> && !std::is_convertible_v<int, Board<4>>);
static_assert(!std::is_constructible_v<Board<4, std::mt19937>, int>);
static_assert(!std::is_constructible_v<DynamicBoard<>, int> && !std::is_default_constructible_v<DynamicBoard<>>);

TEST_CASE("a constant expression plays the game that the running program plays") {
    constexpr auto bytes = afterTurns(Board<4>{42}, 60);
    constexpr auto packed = afterTurns(Board<4, DefaultRng, PackedStorage>{42}, 60);
    constexpr auto dynamic = afterTurns(*DynamicBoard<>::create(3, 5, 42), 60);
    static_assert(bytes.score() > 0 && bytes.score() == packed.score() && !dynamic.hasWon());
    static_assert(packed.position().canonical() == *Position<4, PackedStorage>::from(bytes.position().canonical()));

    Board<4> board{42};
    CHECK(afterTurns(board, 60) == bytes);
    Board<4, DefaultRng, PackedStorage> packedBoard{42};
    CHECK(afterTurns(packedBoard, 60) == packed);
    DynamicBoard<> dynamicBoard = DynamicBoard<>::create(3, 5, 42).value();
    CHECK(afterTurns(dynamicBoard, 60) == dynamic);
}

TEST_CASE("a default board has seed 0, and a negative seed wraps") {
    CHECK(Board<4>{} == Board<4>{0});
    CHECK(Board<4>{-1} == Board<4>{0xffffffffffffffff});
    CHECK(Board<4>{1} != Board<4>{2});
}

TEST_CASE("restart runs the generator on, unless it is given a seed") {
    Board<4> board = afterTurns(Board<4>{42}, 20);
    const Board<4> next{board.generator()};
    board.restart();
    CHECK(board == next);
    board.restart(7);
    CHECK(board == Board<4>{7});
}

TEST_CASE("a board is rebuilt from its four parts") {
    const auto board = afterTurns(DynamicBoard<>::create(5, 3, 9, Rules::evenOdds()).value(), 30);
    const DynamicBoard<> rebuilt{board.position(), *DefaultRng::fromState(board.generator().state()), board.rules(),
                                 board.score()};
    CHECK(afterTurns(rebuilt, 30) == afterTurns(board, 30));

    const DynamicBoard<> resumed{board.position(), 42};
    CHECK(resumed.position() == board.position());
    CHECK(resumed.score() == 0);
}

TEST_CASE("the score saturates") {
    Position<2> position;
    position.set({0, 0}, Tile::fromExponent(5));
    position.set({0, 1}, Tile::fromExponent(5));
    Board<2> board{position, 1, Rules::classic(), 0xfffffffffffffff0};
    CHECK(board.move(Direction::left).points() == 64);
    CHECK(board.score() == 0xffffffffffffffff);
}

TEST_CASE("a chosen spawn draws no number, and a bad one changes nothing") {
    Board<4, DefaultRng, PackedStorage> board{{}, 3};
    REQUIRE(board.spawnAt({1, 2}, Tile::fromExponent(6)));
    CHECK(board.at({1, 2}).value() == 64);
    CHECK(board.generator() == DefaultRng{3});

    const auto before = board;
    const Tile two = Tile::fromExponent(1);
    CHECK(board.spawnAt({1, 2}, two).error().message() == "cell {1, 2} is taken");
    CHECK(board.spawnAt({4, 0}, two).error().message() == "cell {4, 0} is off the board");
    CHECK(board.spawnAt({0, -1}, two).error().code() == ErrorCode::invalidCell);
    CHECK(board.spawnAt({0, 0}, Tile{}).error().code() == ErrorCode::invalidTile);
    CHECK(test::contains(board.spawnAt({0, 0}, Tile::fromExponent(16)).error().message(), "65536 is too large"));
    CHECK(board == before);
}

TEST_CASE("a board reports motions for a legal move only, and plays the same with a callback as without") {
    Position<4> position;
    position.set({0, 0}, Tile::fromExponent(1));
    position.set({0, 1}, Tile::fromExponent(2));
    Board<4> board{position, 1};
    int motions = 0;
    const auto count = [&](const Motion&) { ++motions; };
    CHECK_FALSE(board.move(Direction::left, count));
    CHECK_FALSE(board.play(Direction::up, count).spawned());
    CHECK(motions == 0);

    Board<4> silent = board;
    CHECK(board.play(Direction::down, count).spawned() == silent.play(Direction::down).spawned());
    CHECK(motions == 2);
    CHECK(board == silent);
}

TEST_CASE("the solvers' word has the top-left cell in its lowest four bits") {
    const auto position = Position<4, PackedStorage>::fromBits(0xf0000000000000b1);
    CHECK(position.at({0, 0}).value() == 2);
    CHECK(position.at({0, 1}).value() == 2048);
    CHECK(position.at({3, 3}).value() == 32768);
    CHECK(position.slide(Direction::right).position().bits() == 0xf00000000000b100);
}

TEST_CASE("a set of directions is one byte, and iterates in order") {
    static_assert(sizeof(DirectionSet) == 1 && std::forward_iterator<decltype(DirectionSet{}.begin())>);
    const DirectionSet set = DirectionSet::fromBits(0xfa);
    CHECK(set.bits() == 0b1010);
    CHECK(set.size() == 2);
    CHECK(std::vector(set.begin(), set.end()) == std::vector{Direction::right, Direction::left});
    CHECK_FALSE(set.contains(Direction::up));
    CHECK_FALSE(set.contains(static_cast<Direction>(33)));
    CHECK(DirectionSet{}.empty());
}

TEST_CASE("boards can share a generator") {
    std::mt19937 shared{7};
    const Board<4, GeneratorRef<std::mt19937>> first{GeneratorRef{shared}};
    const Board<4, GeneratorRef<std::mt19937>> second{GeneratorRef{shared}};
    Board<4, std::mt19937> alone{std::mt19937{7}};
    CHECK(first.position() == alone.position());
    alone.restart();
    CHECK(second.position() == alone.position());
    CHECK(shared == alone.generator());
}

TEST_CASE("a user's storage and generator play the game of the default storage") {
    const auto own = afterTurns(Board<4, test::Die, test::BackwardsStorage>{test::Die{5}}, 50);
    const auto usual = afterTurns(Board<4, test::Die>{test::Die{5}}, 50);
    CHECK(own.score() > 0);
    CHECK(own.score() == usual.score());
    CHECK(Position<4>::from(own.position()).value() == usual.position());
}

}
