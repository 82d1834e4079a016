// Plays whole games with the default evaluator, and reports how well and how fast.
#include "../options.hpp"

#include <lib2048/search.hpp>
#include <lib2048/variant.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <iostream>
#include <vector>

namespace {

using namespace lib2048;
using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr const char* usage = R"(usage: search_strength [OPTION NUMBER]...
  --rows, --columns  the size of the board (4)
  --fibonacci        play with Fibonacci tiles: 1 for yes
  --walls            how many cells are walls, row by row from the top left
  --depth            moves to look ahead
  --ms               milliseconds a move; with no limit, the depth is 3
  --cpu-ms           the same in processor time, which other programs cannot eat into
  --games            how many to play (100)
  --seed             game i has the seed gameSeed(seed, i) (2048)
  --until            end a game at this tile
  --moves            end a game after this many moves
)";

Result<GameVariant> variantFor(const Options& options) {
    VariantOptions variant{.rows = options.at("--rows"), .columns = options.at("--columns")};
    if (options.at("--fibonacci") != 0) variant.tiles = TileSeries::fibonacci();
    for (int wall = 0; wall < std::min(options.at("--walls"), maxSide * maxSide); ++wall)
        variant.walls.push_back({wall / variant.columns, wall % variant.columns});
    return GameVariant::create(variant);
}

struct Tally {
    GameVariant variant;
    std::vector<double> scores{};
    std::array<int, Tile::maxExponent + 1> gamesByLargestTile{};
    std::vector<float> thinkingMs{};
};

double processorMs() { return 1000 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

SearchLimits limitsFromNow(int depth, int ms, int cpuMs) {
    SearchLimits limits;
    if (depth > 0) limits.depth = depth;
    if (ms > 0) limits.time = std::chrono::milliseconds{ms};
    if (cpuMs > 0 && depth == 0) limits.depth = maxSearchDepth;
    if (cpuMs > 0) limits.shouldStop = [end = processorMs() + cpuMs] { return processorMs() >= end; };
    return limits;
}

template <class Board>
void playGame(const Options& options, Board board, Tally& tally) {
    const int depth = options.at("--depth");
    const int ms = options.at("--ms");
    const int cpuMs = options.at("--cpu-ms");
    const int mostMoves = options.at("--moves");
    const auto until = static_cast<unsigned>(options.at("--until"));
    Expectimax<typename Board::PositionType> ai;
    for (int moves = 0; !board.isOver() && (mostMoves == 0 || moves < mostMoves); ++moves) {
        if (until > 0 && board.position().maxTile().value() >= until) break;
        const Clock::time_point start = Clock::now();
        const Direction direction = *ai.bestMove(board.position(), limitsFromNow(depth, ms, cpuMs));
        tally.thinkingMs.push_back(static_cast<float>(Milliseconds{Clock::now() - start}.count()));
        board.play(direction);
    }
    tally.scores.push_back(static_cast<double>(board.score()));
    ++tally.gamesByLargestTile[static_cast<std::size_t>(board.position().maxTile().exponent())];
}

void reportScores(const Tally& tally) {
    const auto games = static_cast<double>(tally.scores.size());
    double mean = 0;
    double squares = 0;
    for (const double score : tally.scores) mean += score / games;
    for (const double score : tally.scores) squares += (score - mean) * (score - mean);
    std::printf("%.0f games: mean score %.0f", games, mean);
    if (games > 1) std::printf(", standard error %.0f", std::sqrt(squares / (games - 1) / games));
    std::printf("\n");

    int reached = 0;
    for (int exponent = Tile::maxExponent; reached < games; --exponent) {
        reached += tally.gamesByLargestTile[static_cast<std::size_t>(exponent)];
        const auto value =
            static_cast<double>(tally.variant.options().tiles.values()[static_cast<std::size_t>(exponent - 1)]);
        if (reached > 0) std::printf("%.0f in %.1f%%\n", value, 100 * reached / games);
    }
}

void reportTimes(std::vector<float>& thinkingMs, double totalProcessorMs) {
    if (thinkingMs.empty()) return;
    std::sort(thinkingMs.begin(), thinkingMs.end());
    const std::size_t moves = thinkingMs.size();
    std::printf("%zu moves: %.4f ms of processor time each\n", moves, totalProcessorMs / static_cast<double>(moves));
    std::printf("by the clock: median %.4f ms, 99th percentile %.4f ms, longest %.4f ms\n", thinkingMs[moves / 2],
                thinkingMs[moves * 99 / 100], thinkingMs.back());
}

}

int main(int argc, char** argv) {
    const Options defaults = {{"--rows", 4},    {"--columns", 4}, {"--fibonacci", 0}, {"--walls", 0},
                              {"--depth", 0},   {"--ms", 0},      {"--cpu-ms", 0},    {"--games", 100},
                              {"--seed", 2048}, {"--until", 0},   {"--moves", 0}};
    const Options options = readOptions(argc, argv, defaults, 1, usage);
    const Result<GameVariant> variant = variantFor(options);
    if (!variant) {
        std::cerr << variant.error().message() << '\n' << usage;
        return 2;
    }
    Tally tally{*variant};
    const double start = processorMs();
    for (int game = 0; game < options.at("--games"); ++game) {
        const std::uint64_t seed = gameSeed(options.at("--seed"), game);
        if (variant->isClassic())
            playGame(options, *DynamicBoard<>::create(variant->rows(), variant->columns(), seed), tally);
        else
            playGame(options, VariantBoard<>{*variant, seed}, tally);
    }
    const double spent = processorMs() - start;
    reportScores(tally);
    reportTimes(tally.thinkingMs, spent);
}
