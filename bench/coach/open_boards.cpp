// Compares the coach with `Expectimax` on a classic board. Both get the same time for each move, and take turns by
// game.
#include "../options.hpp"

#include <lib2048/coach.hpp>
#include <lib2048/statistics.hpp>

#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <ctime>

namespace {

using namespace lib2048;

struct Tally {
    template <class Hint>
    void play(DynamicBoard<> board, Hint hint) {
        const std::clock_t start = std::clock();
        std::uint64_t moves = 0;
        for (; const std::optional<Direction> move = hint(board); ++moves) board.play(*move);
        seconds += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        played.add(board, moves);
    }

    void print(const char* name) const {
        const auto games = static_cast<double>(played.games());
        std::printf("%-10s mean score %.0f +- %.0f, 2048 in %.1f%%, %.4f ms of processor time a move\n", name,
                    played.meanScore(), played.scoreDeviation() / std::sqrt(games),
                    100 * static_cast<double>(played.wins()) / games,
                    1000 * seconds / static_cast<double>(played.moves()));
    }

    Statistics played;
    double seconds = 0;
};

}

int main(int argc, char** argv) {
    auto options =
        readOptions(argc, argv, {{"--side", 4}, {"--games", 50}, {"--us", 50}, {"--depth", 0}, {"--moves", 1'000'000}});
    SearchLimits limits{.time = std::chrono::microseconds{options["--us"]}};
    if (options["--depth"] > 0) limits = {.depth = options["--depth"]};

    Coach coach;
    Expectimax<DynamicPosition<>> search;
    Tally byCoach;
    Tally bySearch;
    const int most = options["--moves"];
    for (int game = 0; game < options["--games"]; ++game) {
        const auto start = DynamicBoard<>::create(options["--side"], options["--side"], gameSeed(9, game)).value();
        int moves = 0;
        byCoach.play(start,
                     [&](const auto& board) { return moves++ < most ? coach.hint(board, limits) : std::nullopt; });
        moves = 0;
        bySearch.play(start, [&](const auto& board) {
            return moves++ < most ? search.bestMove(board.position(), limits) : std::nullopt;
        });
    }
    byCoach.print("Coach");
    bySearch.print("Expectimax");
}
