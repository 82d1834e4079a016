#include "support/throwing_assert.hpp"

#include "support/catch.hpp"

#include <lib2048/game.hpp>
#include <lib2048/statistics.hpp>

#include <cmath>
#include <functional>
#include <string>

namespace test::statistics_test {
using namespace lib2048;

static_assert(std::is_trivially_copyable_v<Statistics>);

TEST_CASE("a player's games and boards add up to a record") {
    Statistics record;
    CHECK(record.meanScore() == 0);
    CHECK(record.scoreDeviation() == 0);

    Game game{Board<2>{42}};
    while (!game.view().isOver()) game.play(*game.view().position().legalMoves().begin());
    const View view = game.view();
    record.add(game);
    CHECK(record.games() == 1);
    CHECK(record.moves() == view.moveCount());
    CHECK(record.moves() > 0);
    CHECK(record.bestScore() == view.score());
    CHECK(record.scoreDeviation() == 0);
    CHECK(record.reached(view.position().maxTile()) == 1);

    Position<2> position;
    position.set({0, 0}, Tile::fromExponent(11));
    record.add(Board<2>{position, 1, Rules::classic(), 20'000});
    CHECK(record.games() == 2);
    CHECK(record.moves() == view.moveCount());
    CHECK(record.bestScore() == 20'000);
    CHECK(record.meanScore() == static_cast<double>(view.score() + 20'000) / 2);
    CHECK(record.reached(Tile::fromExponent(11)) == 1);
    CHECK(record.reached(Tile::fromExponent(1)) == 2);
    CHECK(record.capped() + record.forfeited() == 0);
    CHECK(record.wins() == 1);
}

/// A game whose only tile has this value, and wins.
VariantBoard<> gameWith(std::uint64_t value) {
    const TileSeries tiles = TileSeries::create({value}, std::equal_to{}).value();
    return {GameVariant::create({.tiles = tiles}).value(), 1};
}

TEST_CASE("a record counts tiles by their numbers, across series") {
    Statistics record;
    for (const std::uint64_t value : {233U, 256U, 100U, 256U}) record.add(gameWith(value), 7);
    CHECK(record.moves() == 28);
    CHECK(record.reached(Tile::fromExponent(8)) == 2);
    CHECK(record.reached(Tile::fromExponent(7)) == 3);
    CHECK(record.reached(TileSeries::fibonacci().tileOf(233).value()) == 3);
    CHECK(record.reached(TileSeries::fibonacci().tileOf(377).value()) == 0);
    CHECK(record.reached(Tile{}) == 4);
}

TEST_CASE("of more than 64 different largest tiles, the largest 64 count in any order") {
    Statistics rising;
    Statistics falling;
    for (std::uint64_t value = 1; value <= 70; ++value) {
        rising.add(gameWith(value));
        falling.add(gameWith(71 - value));
    }
    CHECK(rising == falling);
    CHECK(rising.games() == 70);
    CHECK(rising.reached(Tile::fromExponent(3)) == 63);
    CHECK(Statistics::load(rising.save()).value() == rising);
}

TEST_CASE("a record's text never changes, and a damaged one is refused") {
    Statistics record;
    record.add(Board<2>{{}, 1, {}, 0x100000003}, 5);
    record.add(gameWith(233), 2);
    // The signature and format; games, moves, wins, capped, forfeited and best score; the two sums; tiles; checksum.
    const std::string text = "6c696232303438207374617469737469637301"
                             "020000000000000007000000000000000100000000000000"
                             "000000000000000000000000000000000300000001000000"
                             "030000000100000000000000000000000000000000000000"
                             "090000000600000001000000000000000000000000000000"
                             "e90000000000000001000000000000000000000000000000"
                             "a43f5d91";
    CHECK(record.save() == text);
    CHECK(Statistics::load(text + "\r\n").value() == record);
    CHECK(Statistics::load(Statistics{}.save()).value() == Statistics{});
    const auto withCharacter = [&](std::size_t place, char character) {
        std::string changed = text;
        changed[place] = character;
        return changed;
    };
    for (std::size_t k = 0; k < text.size(); ++k) {
        CHECK(!Statistics::load(text.substr(0, k)));
        CHECK(!Statistics::load(withCharacter(k, text[k] == '0' ? '1' : '0')));
    }
    CHECK(Statistics::load(text + "00").error().code() == ErrorCode::damaged);
    CHECK(Statistics::load(text + "x").error().code() == ErrorCode::damaged);
    CHECK(Statistics::load(withCharacter(37, '2')).error().code() == ErrorCode::newerVersion);
}

TEST_CASE("sums of huge scores stay exact") {
    const std::uint64_t scores[] = {0xffffffffffffffff, 0xfedcba9876543210, 1, 0x100000000};
    Statistics forwards;
    Statistics backwards;
    for (std::size_t i = 0; i < 4; ++i) {
        forwards.add(Board<2>{{}, 1, {}, scores[i]});
        Statistics one;
        one.add(Board<2>{{}, 1, {}, scores[3 - i]});
        backwards += one;
    }
    CHECK(forwards == backwards);
    CHECK(std::abs(forwards.meanScore() / 9.202875655624396e+18 - 1) < 1e-14);
    CHECK(std::abs(forwards.scoreDeviation() / 1.0626618182453168e+19 - 1) < 1e-14);
}

}
