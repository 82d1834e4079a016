// Games in lockstep. An item is a legal move with its spawn.
#include <lib2048/batch.hpp>
#include <lib2048/simulate.hpp>

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace {

using namespace lib2048;

constexpr std::size_t batchSize = 4096;

/// Selects the kernel whose width is the benchmark's first argument, if the processor has it.
bool selectKernel(benchmark::State& state) {
    detail::lockstepWidthCap = static_cast<int>(state.range(0));
    if (detail::lockstepWidth() == state.range(0)) return true;
    state.SkipWithError("this processor has no such vectors");
    return false;
}

template <class AnyBatch>
void takeSteps(benchmark::State& state, AnyBatch batch) {
    constexpr std::size_t steps = 61;
    std::vector<Direction> actions(steps * batchSize);
    DefaultRng random{3};
    for (Direction& action : actions) action = directions[random() % 4];

    std::int64_t moves = 0;
    std::size_t next = 0;
    for ([[maybe_unused]] auto _ : state) {
        batch.step(std::span{actions}.subspan(next++ % steps * batchSize, batchSize)).value();
        moves += std::accumulate(batch.moved().begin(), batch.moved().end(), std::uint16_t{0});
    }
    state.SetItemsProcessed(moves);
}

void step(benchmark::State& state) {
    if (selectKernel(state)) takeSteps(state, Batch<4>{batchSize, 1});
}
BENCHMARK(step)->Name("batch/step")->ArgName("vector_bytes")->Arg(16)->Arg(32)->Arg(64);

void stepVariant(benchmark::State& state, const VariantOptions& options) {
    detail::lockstepWidthCap = detail::blockLanes;
    takeSteps(state, DynamicBatch::create(GameVariant::create(options).value(), batchSize, 1).value());
}
BENCHMARK_CAPTURE(stepVariant, walls, VariantOptions{.walls = {{1, 1}, {2, 3}}})->Name("batch/step/walls");
BENCHMARK_CAPTURE(stepVariant, series, VariantOptions{.tiles = TileSeries::fibonacci()})->Name("batch/step/fibonacci");

/// Here an item is a game's observation.
void oneHot(benchmark::State& state) {
    constexpr int planes = 16;
    const Batch<4> batch{batchSize, 1};
    std::vector<std::uint8_t> buffer(batchSize * planes * 16);
    for ([[maybe_unused]] auto _ : state) {
        batch.writeOneHot(buffer, planes).value();
        benchmark::ClobberMemory();
    }
    state.SetItemsProcessed(state.iterations() * std::int64_t{batchSize});
}
BENCHMARK(oneHot)->Name("batch/one_hot");

void simulateGames(benchmark::State& state, int threads) {
    std::uint64_t moves = 0;
    for ([[maybe_unused]] auto _ : state) moves += simulate<4>({.games = 200'000, .threads = threads}).moves();
    state.SetItemsProcessed(static_cast<std::int64_t>(moves));
}

void oneThread(benchmark::State& state) {
    if (selectKernel(state)) simulateGames(state, 1);
}
BENCHMARK(oneThread)->Name("simulate")->ArgName("vector_bytes")->Arg(16)->Arg(32)->Arg(64)->UseRealTime();

void severalThreads(benchmark::State& state) {
    detail::lockstepWidthCap = detail::blockLanes;
    simulateGames(state, static_cast<int>(state.range(0)));
}
BENCHMARK(severalThreads)->Name("simulate")->ArgName("threads")->Arg(1)->Arg(2)->UseRealTime();

}
