#include "batch/throwing_assert.hpp"

#include "support/catch.hpp"

#include <lib2048/game.hpp>
#include <lib2048/statistics.hpp>

#include <cmath>

namespace test::statistics_test {
using namespace lib2048;

static_assert(std::is_trivially_copyable_v<Statistics>);

TEST_CASE("a player's games and boards add up to a record") {
    Statistics record;
    CHECK((record.meanScore() == 0 && record.scoreDeviation() == 0));

    Game game{Board<2>{42}};
    while (!game.view().isOver()) game.play(*game.view().position().legalMoves().begin());
    const View view = game.view();
    record.add(game);
    CHECK((record.games() == 1 && record.moves() == view.moveCount() && record.moves() > 0));
    CHECK((record.bestScore() == view.score() && record.scoreDeviation() == 0));
    CHECK(record.reached(view.position().maxTile()) == 1);

    Position<2> position;
    position.set({0, 0}, Tile::fromExponent(11));
    record.add(Board<2>{position, 1, Rules::classic(), 20'000});
    CHECK((record.games() == 2 && record.moves() == view.moveCount() && record.bestScore() == 20'000));
    CHECK(record.meanScore() == static_cast<double>(view.score() + 20'000) / 2);
    CHECK((record.reached(Tile::fromExponent(11)) == 1 && record.reached(Tile::fromExponent(1)) == 2));
    CHECK(record.capped() + record.forfeited() == 0);
}

TEST_CASE("sums of huge scores stay exact") {
    const std::uint64_t scores[] = {0xffffffffffffffff, 0xfedcba9876543210, 1, 0x100000000};
    Statistics forwards;
    Statistics backwards;
    for (std::size_t i = 0; i < 4; ++i) {
        detail::Recorder::addGame(forwards, scores[i], 1, Tile{}, detail::Ending::over);
        Statistics one;
        detail::Recorder::addGame(one, scores[3 - i], 1, Tile{}, detail::Ending::over);
        backwards += one;
    }
    CHECK(forwards == backwards);
    CHECK(std::abs(forwards.meanScore() / 9.202875655624396e+18 - 1) < 1e-14);
    CHECK(std::abs(forwards.scoreDeviation() / 1.0626618182453168e+19 - 1) < 1e-14);
}

}
