// Exact numbers of positions, up to symmetry. One wrong move, spawn or symmetry anywhere would change them.
#include "rules/kind.hpp"
#include "support/catch.hpp"

#include <cmath>
#include <map>
#include <unordered_map>

namespace test::counts_test {

/// Visits every state with a tile sum up to a limit, and finds the best expected score within it.
class Explorer {
public:
    Explorer(const Kind& kind, int largestSum) : kind_{kind}, largestSum_{largestSum} {}

    double averageOverOpenings(const Grid& empty) {
        double average = 0;
        for (const Chance& first : kind_.geometry->spawns(empty, 1, 10))
            average += first.probability * averageOverSpawns(with(empty, first));
        return average;
    }

    std::unordered_map<std::uint64_t, double> states;
    std::unordered_map<std::uint64_t, double> afterstates;
    std::map<int, int> statesBySum;
    int deadStates = 0;

private:
    static Grid with(Grid grid, const Chance& chance) {
        grid.at(chance.index) = static_cast<std::uint8_t>(chance.exponent);
        return grid;
    }

    static int tileSum(const Grid& grid) {
        int sum = 0;
        for (int index = 0; index < grid.size(); ++index) sum += (1 << grid.at(index)) & ~1;
        return sum;
    }

    std::uint64_t keyOf(const Grid& grid) const {
        const Grid canonical = kind_.geometry->canonical(grid);
        std::uint64_t key = 0;
        for (int index = 0; index < grid.size(); ++index) key = key << 4 | static_cast<unsigned>(canonical.at(index));
        return key;
    }

    double averageOverSpawns(const Grid& grid) {
        const int sum = tileSum(grid);
        double average = 0;
        for (const Chance& chance : kind_.geometry->spawns(grid, 1, 10))
            if (sum + (1 << chance.exponent) <= largestSum_)
                average += chance.probability * stateValue(with(grid, chance));
        return average;
    }

    double afterstateValue(const Grid& grid) {
        const std::uint64_t key = keyOf(grid);
        if (const auto known = afterstates.find(key); known != afterstates.end()) return known->second;
        const double value = averageOverSpawns(grid);
        return afterstates[key] = value;
    }

    double stateValue(const Grid& grid) {
        const std::uint64_t key = keyOf(grid);
        if (const auto known = states.find(key); known != states.end()) return known->second;
        Facts facts{};
        kind_.inspect(grid, facts);
        ++statesBySum[tileSum(grid)];
        if (facts.isOver) ++deadStates;
        double best = 0;
        for (const reference::Slide& slide : facts.slidesAtOnce)
            if (slide.moved) best = std::max(best, static_cast<double>(slide.points) + afterstateValue(slide.grid));
        return states[key] = best;
    }

    const Kind& kind_;
    int largestSum_;
};

TEST_CASE("2x2 and 2x3 have the known numbers of states and the known optimal scores", "[complete]") {
    struct Solution {
        Grid empty;
        std::size_t states;
        std::size_t afterstates;
        int dead;
        double score;
    };
    for (const Solution& known : {Solution{{2, 2}, 110, 67, 36, 66.964149}, {{2, 3}, 21752, 14883, 4484, 480.258272}})
        for (const Kind& kind : allKinds()) {
            if (kind.geometry == nullptr || !kind.holds(known.empty)) continue;
            INFO(describe(kind));
            Explorer explorer{kind, 1 << 20};
            CHECK(std::abs(explorer.averageOverOpenings(known.empty) - known.score) < 1e-6);
            CHECK(explorer.states.size() == known.states);
            CHECK(explorer.afterstates.size() == known.afterstates);
            CHECK(explorer.deadStates == known.dead);
        }
}

// From John Lees-Miller's enumeration, github.com/jdleesmiller/twenty48.
TEST_CASE("4x4 has the known number of states for each tile sum up to 24", "[long]") {
    const std::map<int, int> known{{4, 21},    {6, 68},    {8, 170},   {10, 386},   {12, 838},  {14, 1659},
                                   {16, 3163}, {18, 5693}, {20, 9985}, {22, 16978}, {24, 28143}};
    for (const Kind& kind : allKinds()) {
        if (kind.geometry == nullptr || !kind.holds({4, 4})) continue;
        INFO(describe(kind));
        Explorer explorer{kind, 24};
        explorer.averageOverOpenings({4, 4});
        CHECK(explorer.statesBySum == known);
    }
}

}
