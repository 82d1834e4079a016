// The inner step of a search: all four moves of a 4×4 position, with their points. An item is a position.
#include "baselines.hpp"

#include <lib2048/board.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace {

using namespace lib2048;
using Packed = Position<4, PackedStorage>;

/// From games that take the move with the most points, shuffled so that the processor learns no branch.
std::vector<Packed> somePositions() {
    std::vector<Packed> positions;
    Board<4, DefaultRng, PackedStorage> board{1};
    while (positions.size() < 50'000) {
        if (board.isOver()) board.restart();
        positions.push_back(board.position());
        const DirectionSet legal = board.legalMoves();
        const auto points = [&](Direction direction) { return board.position().slide(direction).points(); };
        board.play(
            *std::max_element(legal.begin(), legal.end(), [&](auto a, auto b) { return points(a) < points(b); }));
    }
    std::shuffle(positions.begin(), positions.end(), DefaultRng{2});
    return positions;
}

template <class Input, class Convert, class SlideAll>
[[gnu::flatten]] void measure(benchmark::State& state, Convert convert, SlideAll slideAll) {
    std::vector<Input> inputs;
    for (const Packed& position : somePositions()) inputs.push_back(convert(position));
    for ([[maybe_unused]] auto _ : state)
        for (const Input& input : inputs) slideAll(input);
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(inputs.size()));
}

void rowTable(benchmark::State& state) {
    const baseline::RowTable table;
    const auto bits = [](const Packed& position) { return position.bits(); };
    measure<std::uint64_t>(state, bits, [&](std::uint64_t cells) {
        for (auto [after, points] : table.slideAll(cells)) {
            benchmark::DoNotOptimize(after);
            benchmark::DoNotOptimize(points);
        }
    });
}

template <class P>
void library(benchmark::State& state) {
    const auto convert = [](const Packed& position) { return *P::from(position); };
    measure<P>(state, convert, [](const P& position) {
        for (const auto& slid : position.slideAll()) {
            P after = slid.position();
            std::uint64_t points = slid.points();
            benchmark::DoNotOptimize(after);
            benchmark::DoNotOptimize(points);
        }
    });
}

BENCHMARK(rowTable)->Name("four_moves/row_table");
BENCHMARK(library<Packed>)->Name("four_moves/packed");
BENCHMARK(library<Position<4>>)->Name("four_moves/bytes");

}
