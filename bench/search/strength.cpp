// Plays whole games with the default evaluator, and reports how well and how fast.
#include "../../examples/common/command_line.hpp"

#include <lib2048/search.hpp>
#include <lib2048/variant.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <iostream>
#include <string_view>
#include <utility>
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

struct Options {
    int rows = 4;
    int columns = 4;
    int fibonacci = 0;
    int walls = 0;
    int depth = 0;
    int ms = 0;
    int cpuMs = 0;
    int games = 100;
    int seed = 2048;
    int until = 0;
    int moves = 0;
};

int* find(Options& options, std::string_view name) {
    const std::pair<std::string_view, int*> known[] = {
        {"--rows", &options.rows},   {"--columns", &options.columns},    {"--depth", &options.depth},
        {"--ms", &options.ms},       {"--games", &options.games},        {"--seed", &options.seed},
        {"--until", &options.until}, {"--moves", &options.moves},        {"--cpu-ms", &options.cpuMs},
        {"--walls", &options.walls}, {"--fibonacci", &options.fibonacci}};
    for (const auto& option : known)
        if (option.first == name) return option.second;
    return nullptr;
}

Result<Options> parse(const std::vector<std::string>& words) {
    Options options;
    for (const auto& [name, text] : splitOptions(words)) {
        int* value = find(options, name);
        if (!value) return refusal("unknown option ", name);
        *value = parseInteger<int>(text.value_or("")).value_or(0);
        if (*value < 1) return refusal(name, " takes a whole number from 1");
    }
    return options;
}

Result<GameVariant> variantFor(const Options& options) {
    VariantOptions variant{.rows = options.rows, .columns = options.columns};
    if (options.fibonacci != 0) variant.tiles = TileSeries::fibonacci();
    for (int wall = 0; wall < std::min(options.walls, maxSide * maxSide); ++wall)
        variant.walls.push_back({wall / options.columns, wall % options.columns});
    return GameVariant::create(variant);
}

struct Tally {
    GameVariant variant;
    std::vector<double> scores{};
    std::array<int, Tile::maxExponent + 1> gamesByLargestTile{};
    std::vector<float> thinkingMs{};
};

double processorMs() { return 1000 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

SearchLimits limitsFromNow(const Options& options) {
    SearchLimits limits;
    if (options.depth > 0) limits.depth = options.depth;
    if (options.ms > 0) limits.time = std::chrono::milliseconds{options.ms};
    if (options.cpuMs > 0 && options.depth == 0) limits.depth = maxSearchDepth;
    if (options.cpuMs > 0) limits.shouldStop = [end = processorMs() + options.cpuMs] { return processorMs() >= end; };
    return limits;
}

template <class Board>
void playGame(const Options& options, Board board, Tally& tally) {
    Expectimax<typename Board::PositionType> ai;
    for (int moves = 0; !board.isOver() && (options.moves == 0 || moves < options.moves); ++moves) {
        if (options.until > 0 && board.position().maxTile().value() >= static_cast<unsigned>(options.until)) break;
        const Clock::time_point start = Clock::now();
        const Direction direction = *ai.bestMove(board.position(), limitsFromNow(options));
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
    const Result<Options> options = parse({argv + 1, argv + argc});
    const Result<GameVariant> variant = options ? variantFor(*options) : options.error();
    if (!variant) {
        std::cerr << variant.error().message() << '\n' << usage;
        return 2;
    }
    Tally tally{*variant};
    const double start = processorMs();
    for (int game = 0; game < options->games; ++game) {
        const std::uint64_t seed = gameSeed(options->seed, game);
        if (variant->isClassic())
            playGame(*options, *DynamicBoard<>::create(options->rows, options->columns, seed), tally);
        else
            playGame(*options, VariantBoard<>{*variant, seed}, tally);
    }
    const double spent = processorMs() - start;
    reportScores(tally);
    reportTimes(tally.thinkingMs, spent);
}
