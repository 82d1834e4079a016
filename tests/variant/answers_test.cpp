// Figures from two plain-loop programs that share nothing with the library, one of them in exact fractions.
#include "support/catch.hpp"
#include "support/variants.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace test::answers_test {

using namespace lib2048;

TEST_CASE("single moves have the known results") {
    struct Row {
        TileSeries tiles;
        std::string before;
        std::string left;
        std::uint64_t leftPoints;
        std::string right;
        std::uint64_t rightPoints;
    };
    const TileSeries fibonacci = TileSeries::fibonacci();
    const TileSeries doubling = TileSeries::doubling();
    const TileSeries capped = *TileSeries::create({2, 4, 8, 16}, [](auto a, auto b) { return a == b; });
    const std::vector<Row> rows{
        {fibonacci, "1 1 2 3", "2 5 0 0", 7, "0 0 2 5", 7},
        {fibonacci, "2 1 1", "3 1 0", 3, "0 2 2", 2},
        {fibonacci, "3 2 1", "5 1 0", 5, "0 3 3", 3},
        {fibonacci, "2 2 0", "2 2 0", 0, "0 2 2", 0},
        {fibonacci, "5 0 3 8", "8 8 0 0", 8, "0 0 8 8", 8},
        {fibonacci, "1 # 2 3", "1 # 5 0", 5, "1 # 0 5", 5},
        {doubling, "2 # 2 0", "2 # 2 0", 0, "2 # 0 2", 0},
        {doubling, "0 # 2 # 0", "0 # 2 # 0", 0, "0 # 2 # 0", 0},
        {doubling, "2 2 # 2 2 2", "4 0 # 4 2 0", 8, "0 4 # 0 2 4", 8},
        {capped, "16 16 8 8", "16 16 16 0", 16, "0 16 16 16", 16},
    };
    for (const Row& row : rows) {
        INFO(row.before);
        VariantOptions options{.rows = 2, .columns = 0, .tiles = row.tiles};
        std::istringstream cells{row.before};
        for (std::string cell; cells >> cell; ++options.columns)
            if (cell == "#") options.walls.push_back({0, options.columns});
        const GameVariant variant = variantOf(options);
        const VariantPosition before = positionIn(variant, row.before);
        const auto expect = [&](Direction direction, const std::string& after, std::uint64_t points) {
            const auto slid = before.slide(direction);
            CHECK(valuesOf(slid.position()) == valuesOf(positionIn(variant, after)));
            CHECK(slid.points() == points);
            CHECK(slid.moved() == (after != row.before));
            CHECK(before.legalMoves().contains(direction) == slid.moved());
        };
        expect(Direction::left, row.left, row.leftPoints);
        expect(Direction::right, row.right, row.rightPoints);
    }
}

/// Visits every state of a board of up to eight cells.
struct Census {
    static std::uint64_t keyOf(const VariantPosition& position) {
        std::uint64_t key = 0;
        for (int row = 0; row < position.rows(); ++row)
            for (int column = 0; column < position.columns(); ++column)
                key = key * 64 + static_cast<unsigned>(position.at({row, column}).exponent());
        return key;
    }

    double afterSpawns(const VariantPosition& position, int count) {
        if (count == 0 || position.emptyCount() == 0) return valueOf(position);
        double mean = 0;
        for (const PossibleSpawn& spawn : position.spawns()) {
            VariantPosition next = position;
            next.set(spawn.cell(), spawn.tile());
            mean += spawn.probability() * afterSpawns(next, count - 1);
        }
        return mean;
    }

    double valueOf(const VariantPosition& position) {
        if (const auto known = states.find(keyOf(position)); known != states.end()) return known->second;
        double best = 0;
        for (const auto& slid : position.slideAll()) {
            if (!slid) continue;
            const auto [after, isNew] = afterstates.try_emplace(keyOf(slid.position()));
            double& future = after->second;
            if (isNew) future = afterSpawns(slid.position(), position.variant().options().spawnsPerTurn);
            best = std::max(best, static_cast<double>(slid.points()) + future);
        }
        dead += position.isOver() ? 1U : 0U;
        return states[keyOf(position)] = best;
    }

    std::unordered_map<std::uint64_t, double> states;
    std::unordered_map<std::uint64_t, double> afterstates;
    std::size_t dead = 0;
};

void expectCensus(const VariantOptions& options, std::size_t states, std::size_t dead, double score) {
    Census census;
    const double optimal = census.afterSpawns(VariantPosition{variantOf(options)}, options.openingTiles);
    CHECK(census.states.size() == states);
    CHECK(census.dead == dead);
    CHECK(std::abs(optimal - score) < 1e-8);
}

TEST_CASE("2x2 Fibonacci has the known states and optimal score") {
    expectCensus({.rows = 2, .columns = 2, .tiles = TileSeries::fibonacci()}, 2'219, 535, 116.741288125);
}

TEST_CASE("larger variants have the known states and optimal scores", "[long]") {
    expectCensus({.rows = 2, .columns = 3}, 85'844, 17'504, 480.258271776);
    expectCensus({.rows = 2, .columns = 3, .tiles = TileSeries::fibonacci()}, 815'828, 160'173, 1425.817560927);
    expectCensus({.rows = 2, .columns = 4, .walls = {{0, 1}}}, 1'226'495, 247'426, 991.182190630);
    expectCensus({.rows = 2, .columns = 3, .spawns = {{2, 6}, {4, 3}, {8, 1}}}, 251'431, 61'236, 315.368052534);
    expectCensus({.rows = 2, .columns = 3, .spawnsPerTurn = 2}, 46'779, 14'950, 440.828892311);
}

}
