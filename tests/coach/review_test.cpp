#include "solver/solver_support.hpp"

#include <lib2048/coach.hpp>
#include <lib2048/game.hpp>

#include <utility>

namespace test::review_test {

using LevelGame = Game<VariantBoard<>>;

Replay replayOf(const LevelGame& game) { return Replay::read(game.replay().value()).value(); }

/// Follows the hints, but slips into a random move that often in 100. It stops at a win.
Replay play(const VariantBoard<>& start, unsigned slips, std::uint64_t mostMoves = 1000) {
    static Coach player{{.maxBytes = 0}};
    LevelGame game{start, {.record = true}};
    DefaultRng random = start.generator();
    random();
    while (!game.isOver() && !game.hasWon() && game.moveCount() < mostMoves) {
        if (random() % 100 >= slips)
            game.play(player.hint(game.board(), {.depth = 2}).value_or(Direction::up));
        else
            while (!game.play(directions[random() % 4])) continue;
    }
    return replayOf(game);
}

TEST_CASE("where the solver applies, the start value less the losses plus the luck is the result") {
    for (const Goal goal : {Goal::target, Goal::points})
        for (const char* name : {"round-the-wall.txt", "two-by-two.txt"}) {
            const VariantBoard<> start = level(levelFile(name));
            const Solution solution = solve(start, {.goal = goal}).value();
            Coach coach{goal == Goal::points ? CoachOptions{.goal = goal} : CoachOptions{}};
            for (int seed = 0; seed < 6; ++seed) {
                const Replay replay = play({start.position(), seed}, 30);
                const Review review = coach.review(replay);
                REQUIRE(review.moves().size() == replay.moveCount());
                double value = solution.value();
                ReplayPlayer player{replay};
                for (const ReviewedMove& move : review.moves()) {
                    REQUIRE(move.isExact());
                    REQUIRE(move.goal() == goal);
                    REQUIRE(distance(solution.value(player.board()), move.value()) < 1e-9);
                    REQUIRE(distance(solution.value(player.board(), move.best()), move.value()) < 1e-9);
                    REQUIRE(distance(solution.value(player.board(), move.played()), move.value() - move.loss()) < 1e-9);
                    value += move.luck() - move.loss();
                    player.step();
                }
                // A game that stopped at its win still has points to come.
                const double points = static_cast<double>(replay.score()) + solution.value(player.board()).value_or(0);
                const double wins = replay.hasWon() ? 1 : 0;
                CHECK(distance(value, goal == Goal::points ? points : wins) < 1e-9);
            }
        }
}

TEST_CASE("a move's grade follows the share of the value that it gave away") {
    // The moves are worth nothing, 0.62 and 0.685.
    for (const auto& [direction, grade] : {std::pair{Direction::down, MoveGrade::blunder},
                                           {Direction::right, MoveGrade::inaccuracy},
                                           {Direction::left, MoveGrade::best}}) {
        LevelGame game{level(levelFile("round-the-wall.txt")), {.record = true}};
        game.play(direction);
        const Review review = Coach{}.review(replayOf(game));
        CHECK(review.moves().at(0).grade() == grade);
        CHECK(review.moves().at(0).best() == Direction::left);
        CHECK((review.accuracy() == 1) == (grade == MoveGrade::best));
        CHECK((review.accuracy() == 0) == (grade == MoveGrade::blunder));
    }
}

TEST_CASE("a review passes over edits and charges, and goes on to points after the win") {
    LevelGame game{level("target: 16\nmoves: 4\nremoves: 1\n4 4 2\n. . 2"), {.pauseAtWin = false, .record = true}};
    REQUIRE(game.play(Direction::left));
    REQUIRE(game.useRemove({0, 1}));
    REQUIRE(game.edit(TileEdit{}.place({0, 1}, Tile::fromExponent(3))));
    REQUIRE(game.play(Direction::left));
    REQUIRE(game.hasWon());
    REQUIRE(game.play(Direction::right));

    for (const std::uint64_t maxBytes : {0U, 1U << 20}) {
        const Review review = Coach{{.maxBytes = maxBytes}}.review(replayOf(game));
        REQUIRE(review.moves().size() == 3);
        CHECK(review.moves()[1].step() == 3);
        CHECK(review.moves()[1].value() == 1);
        CHECK(review.moves()[1].luck() == 0);
        CHECK(review.moves()[1].goal() == Goal::target);
        CHECK(review.moves()[2].goal() == Goal::points);
        CHECK(review.moves()[2].isExact() == (maxBytes != 0));
    }
}

TEST_CASE("a game whose target could never be made is judged by its points") {
    const Review review = Coach{}.review(play(level("target: 32\nmoves: 6\n2 .\n. 2"), 100));
    for (const ReviewedMove& move : review.moves()) CHECK(move.goal() == Goal::points);
}

TEST_CASE("reviews rank players by how often they slip, and luck evens out", "[long]") {
    Coach coach;
    double last = -1;
    for (const unsigned slips : {100U, 40U, 10U, 0U}) {
        const Review review = coach.review(play({variantOf({}), 5}, slips, 400), {.perMove = {.depth = 3}});
        CAPTURE(slips);
        CHECK(review.accuracy() > std::exchange(last, review.accuracy()));
        if (slips == 100) CHECK(review.accuracy() < 0.4);
        double luck = 0;
        double swing = 0;
        for (const ReviewedMove& move : review.moves()) {
            luck += move.luck();
            swing += std::abs(move.luck());
        }
        CHECK(std::abs(luck) < swing / 2);
    }
    CHECK(last > 0.8);
}

TEST_CASE("a review reports each move, and keeps those before it was cancelled") {
    const Replay replay = play({variantOf({}), 5}, 100, 12);
    std::size_t reported = 0;
    ReviewOptions options{.perMove = {.nodes = 50},
                          .onProgress = [&](const Review& soFar) { CHECK(soFar.moves().size() == ++reported); }};
    CHECK_FALSE(Coach{}.review(replay, options).cancelled());
    CHECK(std::exchange(reported, 0) == 12);

    options.shouldStop = [&] { return reported == 5; };
    const Review review = Coach{}.review(replay, options);
    CHECK(review.cancelled());
    CHECK(review.moves().size() == 5);
}

}
