#include "search/search_support.hpp"
#include "support/variants.hpp"

#include <algorithm>
#include <functional>
#include <type_traits>

namespace test::variant_search_test {

using ExactSearch = Expectimax<VariantPosition, PointsEvaluator>;

static_assert(!std::is_constructible_v<Expectimax<VariantPosition>, Rules>);

double meanOverOpenings(ExactSearch& search, const VariantPosition& position, int tilesLeft) {
    if (tilesLeft == 0) return bestValue(search.analyse(position, {.depth = maxSearchDepth}));
    double mean = 0;
    for (const PossibleSpawn& spawn : position.spawns()) {
        VariantPosition next = position;
        next.set(spawn.cell(), spawn.tile());
        mean += spawn.probability() * meanOverOpenings(search, next, tilesLeft - 1);
    }
    return mean;
}

TEST_CASE("with points alone and no pruning, 2x2 Fibonacci has its exact value") {
    ExactSearch search{{.tableBytes = 1 << 24, .prune = false}};
    const GameVariant fibonacci = variantOf({.rows = 2, .columns = 2, .tiles = TileSeries::fibonacci()});
    CHECK(std::abs(meanOverOpenings(search, VariantPosition{fibonacci}, 2) - 116.741288125) < 1e-8);
    // The table now holds the same ranks under other rules.
    CHECK(std::abs(meanOverOpenings(search, VariantPosition{variantOf({.rows = 2, .columns = 2})}, 2) - 66.964149) <
          1e-6);
}

/// Expectimax as a textbook has it.
double plainValue(const VariantPosition& position, int spawnsLeft, int depth) {
    double value = 0;
    if (spawnsLeft > 0 && position.emptyCount() > 0) {
        for (const PossibleSpawn& spawn : position.spawns()) {
            VariantPosition next = position;
            next.set(spawn.cell(), spawn.tile());
            value += spawn.probability() * plainValue(next, spawnsLeft - 1, depth);
        }
        return value;
    }
    const int spawns = position.variant().options().spawnsPerTurn;
    for (const auto& slid : position.slideAll())
        if (slid)
            value = std::max(value, static_cast<double>(slid.points()) +
                                        (depth == 1 ? 0 : plainValue(slid.position(), spawns, depth - 1)));
    return value;
}

TEST_CASE("a search averages over all of a turn's spawns, and keeps variants apart") {
    ExactSearch search{{.prune = false}};
    for (int spawns = 1; spawns <= 4; ++spawns)
        for (const std::int64_t eights : {0, 1}) {
            const GameVariant variant = variantOf({.rows = 2,
                                                   .columns = 3,
                                                   .walls = {{1, 2}},
                                                   .spawns = {{2, 6}, {4, 3}, {8, eights}},
                                                   .spawnsPerTurn = spawns});
            const VariantPosition position = positionIn(variant, "2 2 4 0 8 #");
            CHECK(isClose(bestValue(search.analyse(position, {.depth = 3})), plainValue(position, 0, 3)));
        }
}

TEST_CASE("pruning samples a turn that has many outcomes, the same way each time") {
    const GameVariant variant = variantOf({.rows = 5, .spawns = {{2, 6}, {4, 3}, {8, 1}}, .spawnsPerTurn = 4});
    const VariantPosition position = positionIn(variant, "2 2");
    const Analysis analysis = Expectimax<VariantPosition>{}.analyse(position, {.depth = 2});
    CHECK(analysis.nodes() == 3 * 24);
    requireSameValues(analysis, Expectimax<VariantPosition>{{.tableBytes = 0}}.analyse(position, {.depth = 2}));
}

TEST_CASE("a variant with classic settings gets the classic hint") {
    Expectimax<VariantPosition> search;
    for (const int rows : {4, 5}) {
        VariantBoard<> board{variantOf({.rows = rows, .spawns = {{2, 1}, {4, 1}}}), 5};
        DynamicBoard<> classic = *DynamicBoard<>::create(rows, 4, 5, Rules::evenOdds());
        Expectimax<AnyPosition> classicSearch{classic.rules()};
        for (std::size_t turn = 0; turn < 8; ++turn) {
            requireSameValues(search.analyse(board.position(), {.depth = 2}),
                              classicSearch.analyse(classic.position(), {.depth = 2}));
            board.play(directions[turn % 4]);
            classic.play(directions[turn % 4]);
        }
    }
}

TEST_CASE("an evaluator sees the numbers on a variant's tiles, and a search counts its true points") {
    const auto largest = [](const VariantPosition& position) {
        return static_cast<double>(position.maxTile().value());
    };
    const VariantPosition position = positionIn(variantOf({.tiles = TileSeries::fibonacci()}), "89 144");
    Expectimax<VariantPosition, decltype(largest)> search{{}, largest};
    CHECK(search.analyse(position, {.depth = 1}).value(Direction::left) == 233.0 + 233.0);
}

double meanScoreIn(const VariantOptions& options, int games) {
    Expectimax<VariantPosition> search;
    std::uint64_t total = 0;
    for (int game = 0; game < games; ++game) {
        VariantBoard<> board{variantOf(options), gameSeed(8, game)};
        while (const auto move = search.bestMove(board.position(), {.depth = 1})) board.play(*move);
        total += board.score();
    }
    return static_cast<double>(total) / games;
}

// Each floor is several standard errors below the true mean.
TEST_CASE("the hint plays variants well", "[long]") {
    CHECK(meanScoreIn({.tiles = TileSeries::fibonacci()}, 20) > 45'000);
    CHECK(meanScoreIn({.walls = {{0, 0}}}, 30) > 9'000);
}

}
