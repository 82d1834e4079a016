// How well the pretrained network plays through the coach, at a depth or with a time for each move.
#include "../../examples/train/evaluation.hpp"
#include "../options.hpp"

#include <lib2048/coach.hpp>
#include <lib2048/pretrained.hpp>

#include <chrono>
#include <cstdint>
#include <cstdio>

int main(int argc, char** argv) {
    using namespace lib2048;
    auto options = readOptions(argc, argv, {{"--games", 200}, {"--first", 0}, {"--depth", 3}, {"--us", 0}});
    SearchLimits limits{.depth = options["--depth"]};
    if (options["--us"] > 0) limits = {.time = std::chrono::microseconds{options["--us"]}};

    Coach coach{{.goal = Goal::points, .network = &pretrainedNetwork()}};
    Statistics games;
    const double start = processorSeconds();
    for (int game = 0; game < options["--games"]; ++game) {
        Board<4> board{gameSeed(EvaluationOptions{}.seed, options["--first"] + game)};
        std::uint64_t moves = 0;
        for (; const std::optional<Direction> move = coach.hint(board, limits); ++moves) board.play(*move);
        games.add(board, moves);
        std::printf("%d games: mean score %.0f +- %.0f, 16384 in %.1f%%, 32768 in %.1f%%, %.3f ms a move\n", game + 1,
                    games.meanScore(), standardError(games), percentReached(games, Tile::fromExponent(14)),
                    percentReached(games, Tile::fromExponent(15)),
                    1000 * (processorSeconds() - start) / static_cast<double>(games.moves()));
        std::fflush(stdout);
    }
}
