#include "../../examples/solver/solver.hpp"
#include "network_support.hpp"

#include <chrono>
#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <thread>
#include <unordered_map>

using namespace network_support;
using namespace std::chrono_literals;

namespace {

/// Trains a network for 2x2, and compares it with the solver in the positions of its own games.
void checkAgainstSolver(const Rules& rules, int threads) {
    using Solved = Solver<2, 2>::Position;
    std::unordered_map<Solved, double> exact;
    Solver<2, 2> solver;
    solver.onValue = [&](const Solved& state, double value) { exact[state] = value; };
    const double optimalScore = solver.solve(rules).optimalScore;

    TupleNetwork network = TupleNetwork::create(2, 2).value();
    train(network, {.moves = 200'000, .threads = threads, .rules = rules});

    double error = 0;
    double regret = 0;
    int moves = 0;
    constexpr int games = 200;
    for (int game = 0; game < games; ++game) {
        // The weights never come to rest, so one moment's network is a poor sample.
        if (game % 10 == 0) train(network, {.moves = 5000, .threads = threads, .rules = rules});
        for (Board<2, DefaultRng, PackedStorage> board{gameSeed(9, game), rules}; !board.isOver(); ++moves) {
            const double best = exact.at(board.position().canonical());
            const auto points = static_cast<double>(board.move(*network.bestMove(board.position())).points());
            double future = 0;
            for (const PossibleSpawn spawn : board.position().spawns(rules)) {
                Solved next = board.position();
                next.set(spawn.cell(), spawn.tile());
                future += spawn.probability() * exact.at(next.canonical());
            }
            error += std::abs(network(board.position()) - future);
            regret += best - (points + future);
            board.spawn();
        }
    }
    CAPTURE(optimalScore);
    CHECK(error / moves < 0.04 * optimalScore);
    CHECK(regret / games < 0.01 * optimalScore);
}

}

TEST_CASE("A network for 2x2 learns the solver's values, under the rules that it is given", "[long]") {
    checkAgainstSolver(Rules::classic(), 1);
    checkAgainstSolver(Rules::create({.chanceOfFour = {3, 4}}).value(), 1);
}

TEST_CASE("Threads learn the solver's values too", "[threads][long]") { checkAgainstSolver(Rules::classic(), 3); }

TEST_CASE("The default network for 4x4 learns to play in a million moves", "[long]") {
    TupleNetwork network = TupleNetwork::create(4, 4).value();
    const double untrained = meanScoreOf(network, 100);
    train(network, {.moves = 1'000'000});
    CHECK(untrained < 4000);
    CHECK(meanScoreOf(network, 100) > 12'000);
}

TEST_CASE("On one thread, moves and a seed decide the network") {
    const auto trained = [](int rows, const TrainingOptions& options) {
        TupleNetwork network = smallNetwork(rows, 4);
        train(network, options);
        train(network, options);
        return bytesOf(network);
    };
    for (const int rows : {3, 4}) {
        const std::string first = trained(rows, {.moves = 3000, .seed = 1});
        CHECK((first == trained(rows, {.moves = 3000, .time = 1h, .seed = 1, .onProgress = [](const auto&) {}})));
        CHECK((first != trained(rows, {.moves = 3000, .seed = 2})));
    }
}

TEST_CASE("Training makes exactly the moves that it is asked for") {
    TupleNetwork network = smallNetwork(2, 3);
    std::uint64_t total = 0;
    for (const std::uint64_t moves : {0U, 1U, 1024U, 5001U}) {
        const TrainingReport report = train(network, {.moves = moves});
        total += moves;
        CHECK(report.moves() == moves);
        CHECK(report.games().moves() <= moves);
        CHECK((report.games().games() > 0) == (moves > 1));
        CHECK(!report.cancelled());
        CHECK(network.movesTrained() == total);
    }
}

TEST_CASE("Training copes with games that are over at their opening, or never") {
    TupleNetwork tiny = TupleNetwork::create(2, 2).value();
    const Rules fullBoard = Rules::create({.chanceOfFour = {1, 2}, .openingTiles = 4}).value();
    CHECK(train(tiny, {.moves = 2000, .rules = fullBoard}).moves() == 2000);

    TupleNetwork huge = smallNetwork(16, 16);
    const Position<16> opening = Board<16>{1}.position();
    const double untrained = huge(opening);
    CHECK(train(huge, {.moves = 1000}).games().games() == 0);
    CHECK(huge(opening) > untrained);
}

TEST_CASE("A network that was loaded goes on from its strength", "[long]") {
    TupleNetwork network = smallNetwork(3, 3);
    train(network, {.moves = 300'000});
    TupleNetwork loaded = loadBytes(bytesOf(network)).value();
    train(loaded, {.moves = 2000});
    CHECK(loaded.movesTrained() == 302'000);
    CHECK(meanScoreOf(loaded, 300) > 0.9 * meanScoreOf(network, 300));
}

TEST_CASE("Training ends when its time is up") {
    TupleNetwork network = smallNetwork(3, 3);
    const TrainingReport report = train(network, {.time = 20ms});
    CHECK(report.time() >= 20ms);
    CHECK(!report.cancelled());
    CHECK(train(network, {.time = -1s}).moves() == 0);
}

TEST_CASE("A negative number of moves is used up, whatever its type") {
    TupleNetwork network = smallNetwork(3, 3);
    const auto movesMade = [&](auto moves) {
        int asked = 0;
        return train(network, {.moves = moves, .shouldStop = [&] { return ++asked > 1; }}).moves();
    };
    CHECK(movesMade(-1) == 0);
    CHECK(movesMade(INT64_MIN) == 0);
    CHECK(movesMade(-1e6) == 0);
    CHECK(movesMade(std::optional{-5}) == 0);
    CHECK(movesMade(1e2) == 100);
    CHECK(movesMade(std::optional<std::uint64_t>{7}) == 7);
    CHECK(movesMade(1e30) == 1024);
    CHECK(movesMade(UINT64_MAX) == 1024);
}

TEST_CASE("A tuple that is its own image does not make the values run away") {
    TupleNetwork network = TupleNetwork::create(3, 3, {.tuples = {{{1, 1}}}}).value();
    train(network, {.moves = 3000});
    for (int exponent = 0; exponent < 8; ++exponent) {
        Position<3> position;
        position.set({1, 1}, Tile::fromExponent(exponent));
        CHECK(network(position) > 0);
        CHECK(network(position) < 1000);
    }
}

TEST_CASE("Only a limit lifts the default limit of training") {
    using detail::network::movesFor;
    CHECK(movesFor(TrainingOptions{.shouldStop = [] { return false; }}) == 100'000'000);
    CHECK(movesFor(TrainingOptions{.time = 1h}) == UINT64_MAX);
}

TEST_CASE("Cancelled training keeps what it learnt") {
    TupleNetwork cancelled = smallNetwork(3, 3);
    int asked = 0;
    const TrainingReport report = train(cancelled, {.shouldStop = [&] { return ++asked > 3; }});
    CHECK(report.cancelled());
    CHECK(report.moves() == 3 * 1024);

    TupleNetwork limited = smallNetwork(3, 3);
    train(limited, {.moves = report.moves()});
    CHECK((bytesOf(cancelled) == bytesOf(limited)));
}

TEST_CASE("Threads share the moves", "[threads]") {
    for (const int threads : {0, 2, 5}) {
        TupleNetwork network = smallNetwork(4, 4);
        CHECK(train(network, {.moves = 20'001, .threads = threads}).moves() == 20'001);
        CHECK(network.movesTrained() == 20'001);
    }
}

TEST_CASE("Progress comes on the calling thread, which may save the network while others train", "[threads]") {
    TupleNetwork network = smallNetwork(3, 3);
    const std::thread::id caller = std::this_thread::get_id();
    int calls = 0;
    std::uint64_t moves = 0;
    const auto onProgress = [&](const TrainingReport& soFar) {
        CHECK(std::this_thread::get_id() == caller);
        CHECK(soFar.moves() >= moves);
        CHECK(loadBytes(bytesOf(network)));
        moves = soFar.moves();
        ++calls;
    };
    const TrainingReport report =
        train(network, {.threads = 3, .onProgress = onProgress, .shouldStop = [&] { return calls == 2; }});
    CHECK(calls == 3);
    CHECK(moves == report.moves());
    CHECK(report.cancelled());
}

TEST_CASE("An exception from a callback stops the threads and leaves the network sound", "[threads]") {
    TupleNetwork network = smallNetwork(3, 3);
    int asked = 0;
    const auto fail = [&] { return ++asked > 2 ? throw std::runtime_error{"stop"} : false; };
    CHECK_THROWS_AS(train(network, {.threads = 2, .shouldStop = fail}), std::runtime_error);
    CHECK(loadBytes(bytesOf(network)).value().movesTrained() >= 2 * 1024);
}
