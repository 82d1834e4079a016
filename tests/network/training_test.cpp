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

/// The points to come under perfect play, by plain recursion.
struct PerfectPlay {
    std::unordered_map<VariantPosition, double> known;

    double beforeMove(const VariantPosition& position) {
        if (const auto found = known.find(position); found != known.end()) return found->second;
        double best = 0;
        for (const auto& slid : position.slideAll())
            if (slid.moved()) best = std::max(best, static_cast<double>(slid.points()) + beforeSpawns(slid.position()));
        return known[position] = best;
    }

    double beforeSpawns(const VariantPosition& position, int placed = 0) {
        if (placed == position.variant().options().spawnsPerTurn || position.emptyCount() == 0)
            return beforeMove(position);
        double mean = 0;
        for (const PossibleSpawn spawn : position.spawns()) {
            VariantPosition next = position;
            next.set(spawn.cell(), spawn.tile());
            mean += spawn.probability() * beforeSpawns(next, placed + 1);
        }
        return mean;
    }
};

/// Trains a network, and compares it with perfect play of `played` in the positions of its own games.
void checkAgainstPerfectPlay(const GameVariant& own, const GameVariant& played, TrainingOptions options = {}) {
    TupleNetwork network = TupleNetwork::create(own).value();
    options.moves = 200'000;
    train(network, options);

    PerfectPlay perfect;
    double optimal = 0;
    double error = 0;
    double regret = 0;
    int moves = 0;
    constexpr int games = 200;
    options.moves = 5000;
    for (int game = 0; game < games; ++game) {
        // The weights never come to rest, so one moment's network is a poor sample.
        if (game % 10 == 0) train(network, options);
        VariantBoard<> board{played, gameSeed(9, game)};
        optimal += perfect.beforeMove(board.position()) / games;
        for (; !board.isOver(); ++moves) {
            const Direction move = *network.bestMove(board.position());
            const auto slid = board.position().slide(move);
            const double future = perfect.beforeSpawns(slid.position());
            error += std::abs(network(slid.position()) - future);
            regret += perfect.beforeMove(board.position()) - (static_cast<double>(slid.points()) + future);
            board.play(move);
        }
    }
    CAPTURE(optimal);
    CHECK(error / moves < 0.04 * optimal);
    CHECK(regret / games < 0.01 * optimal);
}

const GameVariant twoByTwo = GameVariant::classic(2, 2).value();

}

TEST_CASE("A network for 2x2 learns the exact values, under the rules that it is given", "[long]") {
    checkAgainstPerfectPlay(twoByTwo, twoByTwo);
    const Rules rules = Rules::create({.chanceOfFour = {3, 4}}).value();
    checkAgainstPerfectPlay(twoByTwo, GameVariant::classic(2, 2, rules).value(), {.rules = rules});
}

TEST_CASE("Threads learn the exact values too", "[threads][long]") {
    checkAgainstPerfectPlay(twoByTwo, twoByTwo, {.threads = 3});
}

TEST_CASE("A network learns the exact values of a variant", "[long]") {
    const TileSeries anySum =
        TileSeries::create({1, 2, 3, 4, 6, 8, 12, 16, 24}, [](auto, auto) { return true; }).value();
    for (const VariantOptions& options : {
             VariantOptions{.rows = 2, .columns = 2, .tiles = TileSeries::fibonacci()},
             VariantOptions{.rows = 2, .columns = 2, .tiles = anySum},
             VariantOptions{.rows = 2, .columns = 2, .spawns = {{1024, 3}, {2048, 1}}},
             VariantOptions{.rows = 2, .columns = 3, .walls = {{0, 0}, {1, 2}}, .spawnsPerTurn = 2},
         }) {
        const GameVariant variant = test::variantOf(options);
        CAPTURE(detail::variantText(variant));
        checkAgainstPerfectPlay(variant, variant);
    }
}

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
        const float weight = network.weight(network.weightsOf(position).front());
        if (exponent < 6) CHECK(weight != 0); // Larger tiles may never have been there.
        CHECK(std::abs(weight) < 1000 / 8.0F);
        CHECK(network(position) < 1000);
    }
}

TEST_CASE("Only a limit lifts the default limit of training") {
    using detail::network::movesFor;
    CHECK(movesFor(TrainingOptions{.shouldStop = [] { return false; }}) == 100'000'000);
    CHECK(movesFor(TrainingOptions{.time = 1h}) == UINT64_MAX);
    CHECK(movesFor(TrainingOptions{.games = 1}) == UINT64_MAX);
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
