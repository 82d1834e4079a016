// Compares the coach with `Expectimax` on a classic board. Both get the same time for each move, and take turns by
// game.
#include "options.hpp"

#include <lib2048/coach.hpp>

#include <chrono>
#include <cmath>
#include <cstdio>
#include <ctime>

namespace {

using namespace lib2048;

struct Tally {
    template <class Hint>
    void play(DynamicBoard<> board, Hint hint) {
        const std::clock_t start = std::clock();
        for (; const std::optional<Direction> move = hint(board); ++moves) board.play(*move);
        seconds += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        const auto score = static_cast<double>(board.score());
        sum += score;
        squares += score * score;
        wins += board.hasWon() ? 1 : 0;
        ++games;
    }

    void print(const char* name) const {
        const double mean = sum / games;
        std::printf("%-10s mean score %.0f +- %.0f, 2048 in %.1f%%, %.4f ms of processor time a move\n", name, mean,
                    std::sqrt((squares / games - mean * mean) / games), 100 * wins / games, 1000 * seconds / moves);
    }

    double games = 0;
    double wins = 0;
    double moves = 0;
    double sum = 0;
    double squares = 0;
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
