#include "network_support.hpp"
#include "plain_network.hpp"

#include <support/random_variants.hpp>

#include <lib2048/search.hpp>

#include <cmath>
#include <set>
#include <vector>

namespace variant_network_test {

using namespace network_support;
using detail::network::Layout;
using test::variantOf;

const NetworkOptions twoPairs{.tuples = {{{1, 0}, {1, 1}}, {{1, 1}, {2, 1}}}};

/// A file with arbitrary weights, codes and tuples for that variant.
test::PlainNetwork plainNetworkFor(test::plain::Variant game, const GameVariant& variant,
                                   test::reference::Generator& random) {
    const auto below = [&](std::uint32_t limit) { return random.next() % limit; };
    game.wallUpShutInCells();
    test::PlainNetwork plain{.version = 2,
                             .rows = static_cast<std::uint32_t>(game.rows),
                             .columns = static_cast<std::uint32_t>(game.columns),
                             .tuples = std::vector<std::vector<std::uint32_t>>(1 + below(5)),
                             .variantText = detail::variantText(variant),
                             .codes = 4 * (1 + below(6)),
                             .game = game};
    plain.firstRanked = 1 + below(plain.codes - 1);
    for (std::vector<std::uint32_t>& tuple : plain.tuples) {
        std::set<std::uint32_t> cells;
        for (int tries = 0; tries < 2 || cells.empty(); ++tries)
            if (const std::uint32_t cell = below(plain.rows * plain.columns);
                !game.walls.contains(static_cast<int>(cell)))
                cells.insert(cell);
        tuple.assign(cells.begin(), cells.end());
    }
    return plain.fill();
}

TEST_CASE("On any variant, a network has its file's values, and plays the move that they make best") {
    test::reference::Generator random{19};
    for (int count = 0; count < 40; ++count) {
        const test::plain::Variant game = test::randomVariant(random);
        const Result<GameVariant> variant = test::create(game);
        if (!variant) continue;
        const test::PlainNetwork plain = plainNetworkFor(game, *variant, random);
        CAPTURE(plain.variantText);
        const TupleNetwork network = loadBytes(plain.file()).value();
        REQUIRE(network.variant() == *variant);
        REQUIRE((bytesOf(network) == plain.file()));

        VariantBoard<> board{*variant, count};
        for (int moves = 0; moves < 40 && !board.isOver(); ++moves) {
            const VariantPosition position = board.position();
            CAPTURE(position);
            const auto worth = [&](Direction move) {
                const auto slid = position.slide(move);
                return static_cast<double>(slid.points()) + network(slid.position());
            };
            if (moves % 8 == 0) REQUIRE(std::abs(network(position) - plain.valueOf(test::gridOf(position))) < 1e-6);
            const Direction best = *network.bestMove(position);
            for (const Direction other : position.legalMoves())
                if (network(position.slide(other).position()) > 0) REQUIRE(worth(other) < worth(best) + 1e-3);
            board.play(best);
        }
    }
}

TEST_CASE("The images that the walls leave have one value") {
    using Walls = std::vector<Cell>;
    for (const Walls& walls : {Walls{{0, 0}}, Walls{{0, 0}, {3, 3}}, Walls{{0, 1}, {1, 3}, {3, 2}, {2, 0}}}) {
        const GameVariant variant = variantOf({.walls = walls});
        TupleNetwork network =
            TupleNetwork::create(variant, {.tuples = {{{1, 0}, {1, 1}}, {{1, 2}}, {{2, 1}, {2, 2}}}}).value();
        train(network, {.moves = 2000});
        for (VariantBoard<> board{variant, 1}; !board.isOver(); board.play(*network.bestMove(board.position())))
            for (const Symmetry symmetry : board.position().symmetries())
                REQUIRE(std::abs(network(board.position().transformed(symmetry)) - network(board.position())) <=
                        roundingSlack);
    }
}

Layout defaultLayout(const GameVariant& variant) {
    Layout layout = detail::network::layoutFor(variant, {});
    REQUIRE(detail::network::checkLayout(layout));
    REQUIRE(layout.trainingBytes() < 1'000'000'000);
    REQUIRE(layout.firstRanked >= 1);
    REQUIRE(layout.firstRanked < layout.codeCount);
    std::set<int> seen;
    for (const std::vector<Cell>& tuple : layout.tuples)
        for (const Cell cell : tuple)
            for (const Symmetry symmetry : layout.game().symmetries)
                seen.insert(detail::indexOf(variant, detail::imageOf(cell, symmetry, variant)));
    REQUIRE(static_cast<int>(seen.size()) == layout.openCells());
    return layout;
}

TEST_CASE("The default tuples see every open cell, and fit the default limit", "[long]") {
    for (int rows = 2; rows <= 16; ++rows)
        for (int columns = 2; columns <= 16; ++columns) {
            CAPTURE(rows, columns);
            const Layout layout = defaultLayout(GameVariant::classic(rows, columns).value());
            REQUIRE(static_cast<std::uint64_t>(layout.codeCount) ==
                    test::PlainNetwork{.rows = 1, .columns = static_cast<std::uint32_t>(rows * columns)}.codeCount());
            REQUIRE(layout.firstRanked == (rows * columns <= 9 ? rows * columns + 1 : 7));
        }
    defaultLayout(variantOf({.rows = 16, .columns = 16, .walls = {{0, 1}}}));
    test::reference::Generator random{20};
    for (int count = 0; count < 40; ++count)
        if (const Result<GameVariant> variant = test::create(test::randomVariant(random))) {
            CAPTURE(detail::variantText(*variant));
            defaultLayout(*variant);
        }
}

TEST_CASE("A network is refused on another size or variant, also after a save") {
    const VariantOptions own{.rows = 3, .columns = 3, .walls = {{0, 0}}};
    const TupleNetwork network = loadBytes(bytesOf(TupleNetwork::create(variantOf(own), twoPairs).value())).value();
    const std::string refusal = "the network is for another size or variant";
    const auto accepts = [&](auto change) {
        VariantOptions options = own;
        change(options);
        const VariantPosition position{variantOf(options)};
        const bool suits = network.suits(position);
        CHECK(stopOf([&] { return network(position); }) == (suits ? "none" : refusal));
        CHECK(stopOf([&] { return network.bestMove(position); }) == (suits ? "none" : refusal));
        return suits;
    };
    CHECK(accepts([](VariantOptions& level) { level.target = 64; }));
    CHECK(accepts([](VariantOptions& level) { level.moveLimit = level.swaps = 3; }));
    CHECK_FALSE(accepts([](VariantOptions& level) { level.rows = 4; }));
    CHECK_FALSE(accepts([](VariantOptions& level) { level.walls = {{2, 2}}; }));
    CHECK_FALSE(accepts([](VariantOptions& level) { level.tiles = TileSeries::fibonacci(); }));
    CHECK_FALSE(accepts([](VariantOptions& level) { level.spawns = {{2, 1}}; }));
    CHECK_FALSE(accepts([](VariantOptions& level) { level.spawnsPerTurn = 2; }));
    CHECK(stopOf([&] { return network(Position<3>{}); }) == refusal);
    CHECK(stopOf([&] { return network(Position<3, PackedStorage>{}); }) == refusal);

    const TupleNetwork classic = smallNetwork(3, 3);
    CHECK(classic.suits(GameVariant::classic(3, 3, Rules::evenOdds()).value()));
    CHECK_FALSE(classic.suits(network.variant()));
    CHECK(stopOf([&] { return classic(Position<4>{}); }) == refusal);
    CHECK(stopOf([&] { return classic(Position<4, PackedStorage>{}); }) == refusal);
    CHECK(stopOf([&] { return classic.bestMove(Position<4>{}); }) == refusal);
}

TEST_CASE("Training plays the network's variant, past any move limit", "[threads]") {
    TupleNetwork network =
        TupleNetwork::create(variantOf({.rows = 3, .columns = 3, .tiles = TileSeries::fibonacci(), .moveLimit = 5}),
                             twoPairs)
            .value();
    const Statistics games = train(network, {.moves = 5000, .threads = 2}).games();
    CHECK(games.moves() > 20 * games.games());
    CHECK(games.reached(network.variant().tileOf(21).value()) > 0);
    CHECK(stopOf([&] { return train(network, {.moves = 1, .rules = Rules{}}); }) ==
          "the network's variant has its own rules");
}

TEST_CASE("A search asks a variant's network, also where it packs the position") {
    for (const VariantOptions& options : {VariantOptions{.rows = 3, .columns = 3, .walls = {{0, 0}}},
                                          VariantOptions{.rows = 3, .columns = 3, .spawns = {{2, 1}, {8, 1}}}}) {
        TupleNetwork network = TupleNetwork::create(variantOf(options), twoPairs).value();
        train(network, {.moves = 2000});
        Expectimax<VariantPosition, const TupleNetwork&> ai{SearchOptions{.tableBytes = 0}, network};
        const VariantPosition opening = VariantBoard<>{network.variant(), 1}.position();
        const Direction move = *opening.legalMoves().begin();
        const auto slid = opening.slide(move);
        const double worth = static_cast<double>(slid.points()) + network(slid.position());
        CHECK(std::abs(*ai.analyse(opening, {.depth = 1}).value(move) - worth) < 1e-3);
    }
}

}
