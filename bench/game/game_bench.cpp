// Shows that a replay's cost is linear in its length, and that a turn's cost and a save's size do not grow.
#include <lib2048/game.hpp>

#include <benchmark/benchmark.h>

#include <cstdint>
#include <string>

namespace {

using namespace lib2048;

/// Going round the directions never loses on a board of this size.
using LongBoard = Board<8>;

template <class G>
void playTurn(G& game) {
    for (std::uint64_t way = game.moveCount(); !game.play(directions[way % 4]); ++way)
        if (game.isOver()) game.restart();
}

Game<LongBoard> gameAfter(std::int64_t moves, bool record) {
    Game game{LongBoard{42}, {.pauseAtWin = false, .record = record}};
    for (std::int64_t move = 0; move < moves; ++move) playTurn(game);
    return game;
}

void verifyReplay(benchmark::State& state) {
    const std::string text = gameAfter(state.range(0), true).replay({.withSpawns = state.range(1) != 0}).value();
    std::uint64_t moves = 0;
    for ([[maybe_unused]] auto _ : state) moves = Replay::verify(text).value().moveCount();
    state.counters["moves"] = static_cast<double>(moves);
    state.counters["bytes_per_move"] = static_cast<double>(text.size()) / static_cast<double>(moves);
}
BENCHMARK(verifyReplay)
    ->ArgNames({"moves", "spawns"})
    ->ArgsProduct({{100'000, 10'000'000}, {0, 1}})
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

template <class StoreType>
void turn(benchmark::State& state) {
    Game game{LongBoard{}, StoreType{}, {.pauseAtWin = false}};
    game.load(*gameAfter(state.range(0), false).toSave()).value();
    state.counters["moves"] = static_cast<double>(game.moveCount());
    state.counters["save_bytes"] = static_cast<double>(game.toSave()->size());
    for ([[maybe_unused]] auto _ : state) playTurn(game);
}
BENCHMARK_TEMPLATE(turn, NoStore)->ArgName("after")->Arg(1000)->Arg(1'000'000)->Iterations(20'000);
BENCHMARK_TEMPLATE(turn, MemoryStore)->ArgName("after")->Arg(1000)->Arg(1'000'000)->Iterations(20'000);

void loadRecordedSave(benchmark::State& state) {
    Game game = gameAfter(state.range(0), true);
    const std::string save = *game.toSave();
    for ([[maybe_unused]] auto _ : state) game.load(save).value();
}
BENCHMARK(loadRecordedSave)
    ->ArgName("moves")
    ->Arg(10'000)
    ->Arg(1'000'000)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

void refuseOversizedReplay(benchmark::State& state) {
    const std::string text(maxStoredBytes + 1, 'a');
    for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(Replay::verify(text));
}
BENCHMARK(refuseOversizedReplay);

}
