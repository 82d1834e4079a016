// One game at a time, of random legal moves. An item is a move with its spawn.
#include "baselines.hpp"

#include <lib2048/board.hpp>
#include <lib2048/variant.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace {

using namespace lib2048;

/// Trying the directions in a random order picks a legal one evenly, and needs only `play` of an engine.
constexpr auto everyOrder = [] {
    std::array<std::array<Direction, 4>, 24> orders{};
    std::array<Direction, 4> order = directions;
    for (auto& slot : orders) {
        slot = order;
        std::next_permutation(order.begin(), order.end());
    }
    return orders;
}();

/// Random games on large boards practically never end.
constexpr int longestGame = 5000;

template <class Engine>
[[gnu::flatten]] void games(benchmark::State& state, Engine engine) {
    DefaultRng random{7};
    std::int64_t moves = 0;
    std::uint64_t points = 0;
    for ([[maybe_unused]] auto _ : state) {
        engine.restart();
        for (int move = 0; move < longestGame; ++move, ++moves) {
            const auto& order = everyOrder[std::uint64_t{random()} * everyOrder.size() >> 32];
            std::size_t tries = 0;
            while (tries < 4 && !engine.play(order[tries])) ++tries;
            if (tries == 4) break;
        }
        points += engine.score();
    }
    state.SetItemsProcessed(moves);
    // The same for every engine of one size and variant, give or take chance, if all play by the rules.
    state.counters["mean_score"] = static_cast<double>(points) / static_cast<double>(state.iterations());
}

BENCHMARK_CAPTURE(games, 4x4_row_table, baseline::RowTable{});
BENCHMARK_CAPTURE(games, 4x4_packed, Board<4, DefaultRng, PackedStorage>{});
BENCHMARK_CAPTURE(games, 4x4_fibonacci,
                  VariantBoard<>{GameVariant::create({.tiles = TileSeries::fibonacci()}).value(), 0});
BENCHMARK_CAPTURE(games, 4x4_wall, VariantBoard<>{GameVariant::create({.walls = {{0, 0}}}).value(), 0});

#define BENCHMARK_SIZE(N)                                                                                              \
    BENCHMARK_CAPTURE(games, N##x##N##_plain_loop, baseline::PlainLoop<N>{});                                          \
    BENCHMARK_CAPTURE(games, N##x##N##_fixed, Board<N>{});                                                             \
    BENCHMARK_CAPTURE(games, N##x##N##_dynamic, DynamicBoard<>::create(N, N, 0).value())

BENCHMARK_SIZE(3);
BENCHMARK_SIZE(4);
BENCHMARK_SIZE(6);
BENCHMARK_SIZE(8);
BENCHMARK_SIZE(10);
BENCHMARK_SIZE(16);

}
