// Shows that a replay's cost is linear in its length, and that a turn's cost and a save's size do not grow.
#include <lib2048/game.hpp>

#include <benchmark/benchmark.h>

#include <cstdint>
#include <string>

namespace {

using namespace lib2048;

/// Going round the directions never loses on a board of this size.
using LongBoard = Board<8>;

/// Plays the turns with these numbers, on a board or a game.
template <class Playable>
void playTurns(Playable& playable, std::int64_t first, std::int64_t count) {
    for (std::int64_t turn = first; turn < first + count; ++turn)
        for (auto way = static_cast<std::size_t>(turn); !playable.play(directions[way % 4]); ++way)
            if (playable.isOver()) playable.restart();
}

Game<LongBoard> recordedGame(std::int64_t moves) {
    Game game{LongBoard{42}, {.pauseAtWin = false, .record = true}};
    playTurns(game, 0, moves);
    return game;
}

void verifyReplay(benchmark::State& state) {
    const std::string text = recordedGame(state.range(0)).replay({.withSpawns = state.range(1) != 0}).value();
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

/// Fuller boards cost more, so a short session and a long one are timed on the very same turns.
template <class StoreType>
void turn(benchmark::State& state) {
    std::int64_t next = 1'000'000;
    const std::int64_t before = next - state.range(0);
    LongBoard board{42};
    playTurns(board, 0, before);
    Game game{board, StoreType{}, {.pauseAtWin = false}};
    playTurns(game, before, state.range(0));
    state.counters["moves"] = static_cast<double>(game.moveCount());
    state.counters["save_bytes"] = static_cast<double>(game.toSave()->size());
    for ([[maybe_unused]] auto _ : state) playTurns(game, next++, 1);
}
BENCHMARK_TEMPLATE(turn, NoStore)->ArgName("after")->Arg(1000)->Arg(1'000'000)->Iterations(100'000);
BENCHMARK_TEMPLATE(turn, MemoryStore)->ArgName("after")->Arg(1000)->Arg(1'000'000)->Iterations(100'000);

/// A turn that saves a long recording, beside a plain copy of that save into the store.
void recordedTurn(benchmark::State& state) {
    std::int64_t next = 1'000'000;
    Game game{LongBoard{42}, MemoryStore{}, {.pauseAtWin = false}};
    game.load(*recordedGame(next).toSave()).value();
    const std::string save = *game.toSave();
    for ([[maybe_unused]] auto _ : state) {
        if (state.range(0) == 0)
            playTurns(game, next++, 1);
        else
            game.store().write("copy", std::string{save}).value();
    }
    state.counters["save_bytes"] = static_cast<double>(save.size());
}
BENCHMARK(recordedTurn)->ArgName("only_copy")->Arg(0)->Arg(1)->Iterations(2000)->Unit(benchmark::kMicrosecond);

void loadRecordedSave(benchmark::State& state) {
    Game game = recordedGame(state.range(0));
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
