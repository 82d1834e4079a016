#include "support/throwing_assert.hpp"

#include "batch/each_width.hpp"
#include "batch/random_levels.hpp"
#include "batch/random_move.hpp"

#include <lib2048/simulate.hpp>

#include <cmath>
#include <iterator>
#include <memory>

namespace test::simulate_test {
using namespace lib2048;

Direction anyLegalMove(const Board<4>& board, DefaultRng& random) {
    return *std::next(board.legalMoves().begin(), static_cast<int>(random() % 12) % board.legalMoves().size());
}

TEST_CASE("the statistics are those of the games, played one by one") {
    std::vector<double> scores;
    std::uint64_t moves = 0;
    std::uint64_t reached128 = 0;
    for (int game = 10; game < 210; ++game) {
        Board<4> board{gameSeed(5, game)};
        for (; !board.isOver(); ++moves) board.play(documentedMove(board));
        scores.push_back(static_cast<double>(board.score()));
        if (board.position().maxTile().value() >= 128) ++reached128;
    }
    double mean = 0;
    double variance = 0;
    for (const double score : scores) mean += score / 200;
    for (const double score : scores) variance += (score - mean) * (score - mean) / 199;

    const Statistics statistics =
        simulate<4>({.games = 200, .seed = 5, .rules = *Rules::create({.target = 128}), .firstGame = 10});
    CHECK(statistics.games() == 200);
    CHECK(statistics.moves() == moves);
    CHECK(statistics.bestScore() == static_cast<std::uint64_t>(*std::max_element(scores.begin(), scores.end())));
    CHECK(std::abs(statistics.meanScore() - mean) < 1e-6);
    CHECK(std::abs(statistics.scoreDeviation() - std::sqrt(variance)) < 1e-6);
    CHECK(statistics.reached(Tile::fromExponent(7)) == reached128);
    CHECK(statistics.wins() == reached128);
    CHECK(statistics.reached(Tile::fromExponent(1)) == 200);
    CHECK(statistics.capped() + statistics.forfeited() == 0);
}

template <int N>
Statistics checkLockstepAgainstBoards(const SimulationOptions& options) {
    const Statistics expected = simulate<N>(options, documentedMove);
    CHECK(expected.games() == options.games);
    forEachWidth([&] { CHECK(simulate<N>(options) == expected); });
    return expected;
}

TEST_CASE("every lockstep kernel plays the random games that single boards play") {
    for (const std::uint64_t games : {0U, 1U, 63U, 300U}) checkLockstepAgainstBoards<4>({.games = games, .seed = 1});
    checkLockstepAgainstBoards<5>({.games = 70, .rules = Rules::evenOdds()});
    checkLockstepAgainstBoards<2>({.games = 500, .rules = *Rules::create({{1, 2}, 9})});
    checkLockstepAgainstBoards<2>({.games = 100, .rules = *Rules::create({{1, 1}, 1})});
}

TEST_CASE("the cap on moves cuts games short, and they count") {
    const Statistics some = checkLockstepAgainstBoards<4>({.games = 300, .maxMoves = 110});
    CHECK(some.capped() > 100);
    CHECK(some.capped() < 200);
    CHECK(checkLockstepAgainstBoards<16>({.games = 5, .maxMoves = 300}).moves() == 1500);
    CHECK(checkLockstepAgainstBoards<4>({.games = 70, .maxMoves = 0}).capped() == 70);
}

TEST_CASE("the random games of a variant are those of its boards") {
    reference::Generator random{11};
    Statistics all;
    for (int round = 0; round < 30; ++round) {
        const GameVariant level = round == 0 ? GameVariant::create({.moveLimit = 20}).value() : randomLevel(random);
        INFO("round " << round);
        const SimulationOptions options{.games = round < 2 ? 600U : 9U, .maxMoves = 20};
        const Statistics expected = simulate(level, options, documentedMove);
        forEachWidth([&] { CHECK(simulate(level, options) == expected); });
        all += expected;
    }
    CHECK(all.capped() > 0);
    CHECK(all.wins() > 0);
    const GameVariant classic = GameVariant::classic(5, 5, Rules::evenOdds()).value();
    CHECK(simulate(classic, {.games = 9}) == simulate<5>({.games = 9, .rules = Rules::evenOdds()}));
    CHECK(complaintOf([&] { return simulate(classic, {.rules = Rules::evenOdds()}); }) ==
          "a variant has its own rules: leave .rules out");
}

/// Plays game k of `simulateFrom` on a board, as the manual defines it.
template <class AnyBoard>
void checkRollouts(const AnyBoard& start, const SimulationOptions& options) {
    Statistics expected;
    std::uint64_t capped = 0;
    for (std::uint64_t k = 0; k < options.games; ++k) {
        AnyBoard board = start;
        detail::Access::generator(board) = DefaultRng{gameSeed(options.seed, options.firstGame + k)};
        std::uint64_t moves = 0;
        for (; !board.isOver() && moves < options.maxMoves; ++moves) board.play(documentedMove(board));
        expected.add(board, moves);
        if (!board.isOver()) ++capped;
    }
    forEachWidth([&] {
        const Statistics got = simulateFrom(start.position(), options);
        CHECK(got.capped() == capped);
        CHECK(got.moves() == expected.moves());
        CHECK(got.meanScore() == expected.meanScore());
        if (capped == 0) CHECK(got == expected);
    });
}

void checkRollouts(const Grid& grid, const SimulationOptions& options) {
    checkRollouts(Board<4>{positionOf<Position<4>>(grid), 0, options.rules}, options);
}

TEST_CASE("rollouts from a position are the games of boards that start there") {
    reference::Generator random{4};
    for (int round = 0; round < 30; ++round) checkRollouts(reference::randomGrid(4, 4, 48, random), {.games = 3});
    const Grid middle{4, 4, {7, 6, 5, 4, 1, 2, 3, 3, 0, 1}};
    checkRollouts(middle, {.games = 700, .seed = 2, .rules = Rules::evenOdds(), .maxMoves = 30, .firstGame = 5});
    checkRollouts(middle, {.games = 9, .maxMoves = 0});
    checkRollouts({4, 4, {48, 48, 47, 47}}, {.games = 9});
    checkRollouts({4, 4, {}}, {.games = 100});
}

TEST_CASE("rollouts start from any kind of position") {
    reference::Generator random{5};
    for (int round = 0; round < 20; ++round)
        checkRollouts(VariantBoard<>{randomPosition(randomLevel(random), random), 0}, {.games = 3, .maxMoves = 20});
    checkRollouts(RectBoard<2, 3>{positionOf<RectPosition<2, 3>>({2, 3, {5, 5, 1}}), 0}, {.games = 9});
    // Packed tiles stop merging at 32768.
    const auto packed = positionOf<Position<2, PackedStorage>>({2, 2, {15, 15, 1}});
    checkRollouts(Board<2, DefaultRng, PackedStorage>{packed, 0}, {.games = 9});
}

TEST_CASE("the result is the same however the games are split", "[threads]") {
    constexpr std::uint64_t games = rounds(3000);
    constexpr std::uint64_t some = games / 3 + 1;
    const Statistics whole = simulate<4>({.games = games, .seed = 9});
    for (const int threads : {2, 7, 0, -1})
        CHECK(simulate<4>({.games = games, .seed = 9, .threads = threads}) == whole);
    Statistics merged = simulate<4>({.games = games - some, .seed = 9, .firstGame = some});
    merged += simulate<4>({.games = some, .seed = 9});
    CHECK(merged == whole);
    CHECK(simulate<4>({.games = games, .seed = 10}) != whole);
    CHECK(simulate<4>({.games = 100, .threads = 3}, anyLegalMove) == simulate<4>({.games = 100}, anyLegalMove));
}

// The figures are known from elsewhere. The bounds are about four standard errors.
TEST_CASE("random play scores 1094 in 118.3 moves, with a deviation of 534", "[long]") {
    const Statistics statistics = simulate<4>({.games = 50'000, .seed = 3});
    CHECK(std::abs(statistics.meanScore() - 1094) < 10);
    CHECK(std::abs(statistics.scoreDeviation() - 534) < 10);
    CHECK(std::abs(static_cast<double>(statistics.moves()) / 50'000 - 118.3) < 0.7);
}

TEST_CASE("a seed's random games never change") {
    const Statistics statistics = simulate<4>({.games = 1000, .seed = 42});
    CHECK(statistics.moves() == 117865);
    CHECK(statistics.bestScore() == 3136);
}

TEST_CASE("a policy that gives no legal move forfeits") {
    CHECK(simulate<4>({.games = 9}, [](const Board<4>&) { return Direction::left; }).forfeited() == 9);
    CHECK(simulate<4>({.games = 9}, [](const Board<4>&) { return static_cast<Direction>(200); }).moves() == 0);
    CHECK(simulate<4>({.games = 9}, [](const Board<4>&) { return std::optional<Direction>{}; }).forfeited() == 9);
}

TEST_CASE("a policy that is written for packed boards plays the same games") {
    using PackedBoard = Board<4, DefaultRng, PackedStorage>;
    const auto packed = [](const PackedBoard& board) { return *board.legalMoves().begin(); };
    const auto generic = [](const auto& board) {
        static_assert(std::is_same_v<decltype(board), const Board<4>&>);
        return *board.legalMoves().begin();
    };
    CHECK(simulate<4>({.games = 30}, packed) == simulate<4>({.games = 30}, generic));
}

TEST_CASE("a policy that is passed by std::cref is never copied", "[threads]") {
    struct Heavy {
        std::unique_ptr<int> weights = std::make_unique<int>(12);

        Direction operator()(const Board<4, DefaultRng, PackedStorage>& board, DefaultRng& random) const {
            const DirectionSet legal = board.legalMoves();
            return *std::next(legal.begin(),
                              static_cast<int>(random() % static_cast<unsigned>(*weights)) % legal.size());
        }
    };
    const Heavy policy;
    CHECK(simulate<4>({.games = 30, .threads = 2}, std::cref(policy)) == simulate<4>({.games = 30}, anyLegalMove));
}

TEST_CASE("game numbers wrap around") {
    Statistics parts = simulate<4>({.games = 2, .firstGame = ~std::uint64_t{1}});
    parts += simulate<4>({.games = 3});
    CHECK(simulate<4>({.games = 5, .firstGame = ~std::uint64_t{1}}) == parts);
}

}
