#include "network_support.hpp"
#include "plain_network.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <thread>
#include <vector>

using namespace network_support;

namespace {

TupleNetwork textbookNetwork(double initialValue = 0) {
    return TupleNetwork::create(2, 3,
                                {.tuples = {{{0, 0}, {0, 1}, {1, 2}}}, .ranks = false, .initialValue = initialValue})
        .value();
}

/// As if it had trained for so long that its rate is about to fall.
TupleNetwork nearlyMature(std::uint32_t side) {
    test::PlainNetwork plain{.rows = side, .columns = side, .movesTrained = 599'999'000, .tuples = {{0, 1, 2}}};
    plain.weights.resize(static_cast<std::size_t>(plain.tableStart(1)));
    return loadBytes(plain.file()).value();
}

void checkResumption(const TupleNetwork& start, TrainingOptions options, std::uint64_t first, std::uint64_t second) {
    CAPTURE(start.rows(), start.columns(), first, second);
    TupleNetwork unbroken = start;
    options.moves = first + second;
    const Statistics games = train(unbroken, options).games();

    TupleNetwork broken = start;
    options.moves = first;
    Statistics gamesInParts = train(broken, options).games();
    broken = loadBytes(checkpointOf(broken)).value();
    options.moves = second;
    gamesInParts += train(broken, options).games();
    CHECK((checkpointOf(broken) == checkpointOf(unbroken)));
    CHECK(gamesInParts == games);
}

}

TEST_CASE("Moves, a checkpoint, a reload and more moves give the network of one unbroken run") {
    checkResumption(smallNetwork(3, 3), {.seed = 5}, 1001, 1001);
    checkResumption(smallNetwork(4, 4), {}, 700, 1500);
    checkResumption(textbookNetwork(), {.lambda = 0, .coherence = false}, 1, 600);
    const GameVariant variant = test::variantOf({.rows = 3, .walls = {{0, 0}}, .tiles = TileSeries::fibonacci()});
    checkResumption(TupleNetwork::create(variant, {.tuples = {{{1, 0}, {1, 1}}}}).value(), {}, 333, 900);
}

TEST_CASE("A mature network retries lost games, which do not count, and goes on exactly in the middle of one",
          "[long]") {
    const TupleNetwork start = nearlyMature(6);
    checkResumption(start, {}, 30'001, 10'000);
    const auto wholeMoves = [&](bool practice) {
        TupleNetwork network = nearlyMature(5);
        return train(network, {.moves = 100'000, .practice = practice}).games().moves();
    };
    CHECK(wholeMoves(false) > 90'000);
    CHECK(wholeMoves(true) < 80'000);
}

TEST_CASE("The default rate falls once the network is mature, and a given one stays") {
    using detail::network::rateAfter;
    CHECK(rateAfter(600'000'000, {}) == 1);
    CHECK(rateAfter(2'400'000'000, {}) == 0.25);
    CHECK(rateAfter(2'400'000'000, {.rate = 0.5}) == 0.5);
}

TEST_CASE("A checkpoint that a callback saves goes on exactly") {
    TupleNetwork network = smallNetwork(3, 3);
    std::string checkpoint;
    const auto saveOnce = [&] {
        if (network.movesTrained() == 1024) checkpoint = checkpointOf(network);
        return false;
    };
    train(network, {.moves = 2000, .shouldStop = saveOnce});
    TupleNetwork resumed = loadBytes(checkpoint).value();
    train(resumed, {.moves = 2000 - 1024});
    CHECK((bytesOf(resumed) == bytesOf(network)));
}

TEST_CASE("A budget in games is met exactly, and each game is told once, on the calling thread", "[threads]") {
    for (const int threads : {1, 3}) {
        TupleNetwork network = smallNetwork(2, 3);
        const std::thread::id caller = std::this_thread::get_id();
        std::uint64_t score = 0;
        std::uint64_t moves = 0;
        std::uint64_t with16 = 0;
        const auto onGame = [&](const TrainedGame& game) {
            CHECK(std::this_thread::get_id() == caller);
            score += game.score;
            moves += game.moves;
            with16 += game.maxTile.value() >= 16 ? 1U : 0U;
        };
        const Statistics games = train(network, {.games = 64, .threads = threads, .onGame = onGame}).games();
        CHECK(games.games() == 64);
        CHECK(games.moves() == moves);
        CHECK(games.meanScore() == static_cast<double>(score) / 64);
        CHECK(games.reached(Tile::fromExponent(4)) == with16);
        CHECK(train(network, {.games = -1, .threads = threads}).moves() == 0);
        CHECK(train(network = loadBytes(checkpointOf(network)).value(), {.games = 3, .threads = 2}).games().games() ==
              3);
    }
}

TEST_CASE("Without ranks, a value is the sum of the weights that can be read and set") {
    TupleNetwork network = textbookNetwork(100);
    const auto position = RectBoard<2, 3>{1}.position();
    CHECK(network(position) == 100);
    const std::vector<std::size_t> indices = network.weightsOf(position);
    REQUIRE(indices.size() == 4);
    CHECK(network.weight(indices[0]) == 25);
    for (const std::size_t index : indices) REQUIRE(network.setWeight(index, 3));
    CHECK(network(position) == 12);
    CHECK(loadBytes(bytesOf(network)).value()(position) == 12);

    CHECK(!network.setWeight(network.weightCount(), 1));
    CHECK(!network.setWeight(indices[0], std::numeric_limits<float>::infinity()));
    CHECK(network(position) == 12);
    CHECK(test::complaintOf([&] { return network.weight(network.weightCount()); }) ==
          "the network has no weight of that index");
    checkRefusal(TupleNetwork::create(2, 2, {.initialValue = 1e300}), ErrorCode::invalidArgument, "initial value");
}

TEST_CASE("Training without coherence is the textbook's TD(lambda), backwards through a game") {
    for (const double lambda : {0.0, 0.5, 1.0}) {
        TupleNetwork network = textbookNetwork(40);
        TupleNetwork expected = network;
        train(network, {.games = 1, .rate = 0.25, .lambda = lambda, .coherence = false, .practice = false});

        // The games take turns, so the shortest of the four ends first. None has learnt anything by then.
        using Slid = SlideResult<RectPosition<2, 3>>;
        std::vector<Slid> shortest;
        for (int game = 0; game < 4; ++game) {
            std::vector<Slid> slides;
            for (RectBoard<2, 3> board{gameSeed(gameSeed(gameSeed(0, 0), 0), game)}; !board.isOver();) {
                const Direction move = *expected.bestMove(board.position());
                slides.push_back(board.position().slide(move));
                board.play(move);
            }
            if (game == 0 || slides.size() < shortest.size()) shortest = slides;
        }
        double target = 0;
        std::reverse(shortest.begin(), shortest.end());
        for (const Slid& slid : shortest) {
            const double value = expected(slid.position());
            const std::vector<std::size_t> indices = expected.weightsOf(slid.position());
            // A weight that many images select takes a smaller step.
            const auto alike = static_cast<double>(std::count(indices.begin(), indices.end(), indices[0]));
            const double change = 0.25 * (target - value) / (alike > 2 ? 4 * alike : 4);
            for (const std::size_t index : indices)
                REQUIRE(expected.setWeight(index, expected.weight(index) + static_cast<float>(change)));
            target = static_cast<double>(slid.points()) + lambda * target + (1 - lambda) * (value + 4 * change);
        }
        for (std::size_t index = 8192; index < network.weightCount(); ++index)
            REQUIRE(std::abs(network.weight(index) - expected.weight(index)) < 1e-3F);
        CHECK((bytesOf(network) != bytesOf(textbookNetwork(40))));
    }
}

TEST_CASE("A rate or a lambda out of range stops the program") {
    TupleNetwork network = textbookNetwork();
    const auto complaintOf = [&](const TrainingOptions& options) {
        return test::complaintOf([&] { return train(network, options); });
    };
    CHECK(complaintOf({.moves = 1, .rate = 1.5}) == "the rate of training is from 0 to 1");
    CHECK(complaintOf({.moves = 1, .rate = std::nan("")}) == "the rate of training is from 0 to 1");
    CHECK(complaintOf({.moves = 1, .lambda = -0.1}) == "the lambda of training is from 0 to 1");
}
