// Reading takes linear time if bytes_per_second stays level as each kind of text grows to the limit.
#include <lib2048/text.hpp>

#include <benchmark/benchmark.h>

#include <string>

namespace {
using namespace lib2048;

void timeReading(benchmark::State& state, const std::string& text) {
    for ([[maybe_unused]] auto iteration : state) {
        auto read = parsePosition(text);
        benchmark::DoNotOptimize(read);
    }
    state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(text.size()));
}

void repeated(benchmark::State& state, const std::string& piece) {
    std::string text;
    while (text.size() + piece.size() <= static_cast<std::size_t>(state.range(0))) text += piece;
    timeReading(state, text);
}

void upToTheLimit(benchmark::internal::Benchmark* sizes) {
    sizes->RangeMultiplier(16)->Range(maxPositionTextBytes / 256, maxPositionTextBytes)->Unit(benchmark::kMillisecond);
}

void ordinaryBoard(benchmark::State& state) { timeReading(state, "2 4 0 0\n0 16 8 2\n0 0 128 4\n2 0 1024 2048\n"); }
void pastTheLimit(benchmark::State& state) { timeReading(state, std::string(64 * maxPositionTextBytes, '2')); }

BENCHMARK(ordinaryBoard);
BENCHMARK(pastTheLimit);
BENCHMARK_CAPTURE(repeated, rows, "2 4 0 0\n")->Apply(upToTheLimit);
BENCHMARK_CAPTURE(repeated, cells, "2,")->Apply(upToTheLimit);
BENCHMARK_CAPTURE(repeated, digits, "1")->Apply(upToTheLimit);
BENCHMARK_CAPTURE(repeated, emptyLines, "\n")->Apply(upToTheLimit);
BENCHMARK_CAPTURE(repeated, titles, "Score: 12\n")->Apply(upToTheLimit);
BENCHMARK_CAPTURE(repeated, lists, "[2,4],")->Apply(upToTheLimit);
BENCHMARK_CAPTURE(repeated, boxes, "|2| |\n+-+-+\n")->Apply(upToTheLimit);
BENCHMARK_CAPTURE(repeated, mixedSeparators, "2|;/\t, ")->Apply(upToTheLimit);

}
