// Compares the coach with perfect play on generated levels, and its chance with the rate at which it wins.
//
// The rate is the start's exact value less the mean of what a game's moves gave away. That has the same expectation as
// counting wins, which it also does, but none of the spawns' noise. A new coach plays or, with `--keep 1`, the one that
// gave the chance.
#include "../options.hpp"
#include "generator.hpp"

#include <lib2048/coach.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>

namespace {

using namespace lib2048;
using std::chrono::milliseconds;

struct Played {
    double rate = 0;
    double wins = 0;
};

/// Each game has its own copy of the coach, which learns nothing from the others.
Played play(const generator::Level& level, int games, const Coach& original, const SearchLimits& limits) {
    Played played;
    for (int game = 0; game < games; ++game) {
        Coach coach = original;
        VariantBoard<> board{level.board.position(), gameSeed(7, game)};
        double value = level.solution.value(board).value_or(0);
        while (!board.hasWon() && level.solution.value(board) > 0.0) {
            const Direction move = coach.hint(board, limits).value_or(Direction::up);
            value -= level.solution.value(board).value_or(0) - level.solution.value(board, move).value_or(0);
            board.play(move);
        }
        played.rate += value / games;
        played.wins += board.hasWon() ? 1.0 / games : 0;
    }
    return played;
}

}

int main(int argc, char** argv) {
    auto options = readOptions(argc, argv,
                               {{"--first", 3000},
                                {"--levels", 32},
                                {"--games", 12},
                                {"--ms", 2},
                                {"--chance-ms", 1000},
                                {"--solver-mb", 0},
                                {"--keep", 0}});
    const CoachOptions coaching{.maxBytes = static_cast<std::uint64_t>(options["--solver-mb"]) << 20};
    const SearchLimits limits =
        options["--ms"] == 0 ? SearchLimits{} : SearchLimits{.time = milliseconds{options["--ms"]}};

    std::printf("level  size walls target moves   tiles  perfect   coach  counted   chance\n");
    double perfect = 0;
    Played total;
    double leastShare = 1;
    double largestMiss = 0;
    double meanMiss = 0;
    int withinError = 0;
    for (int number = options["--first"]; number < options["--first"] + options["--levels"]; ++number) {
        const generator::Level level = generator::Generator{number}.make();
        const VariantOptions& rules = level.board.variant().options();
        const double best = level.solution.value(level.board).value_or(0);
        Coach coach{coaching};
        const Estimate chance = coach.chance(level.board, {.time = milliseconds{options["--chance-ms"]}});
        const Played played = play(level, options["--games"], options["--keep"] == 0 ? Coach{coaching} : coach, limits);
        std::printf("%5d %3dx%d %5zu %6d %5d %7s %8.3f %7.3f %8.3f %8.3f +- %.3f\n", number, rules.rows, rules.columns,
                    rules.walls.size(), static_cast<int>(level.board.variant().target().value()),
                    rules.moveLimit.value_or(0), level.hasSetTiles ? "set" : "opening", best, played.rate, played.wins,
                    chance.value(), chance.error());
        std::fflush(stdout);
        perfect += best;
        total = {total.rate + played.rate, total.wins + played.wins};
        leastShare = std::min(leastShare, played.rate / best);
        largestMiss = std::max(largestMiss, std::abs(chance.value() - played.rate));
        meanMiss += std::abs(chance.value() - played.rate) / options["--levels"];
        withinError += std::abs(chance.value() - played.rate) <= chance.error() + 1e-9 ? 1 : 0;
    }
    std::printf("The coach wins %.1f%% as often as perfect play (%.1f%% by counting), and at least %.1f%%.\n",
                100 * total.rate / perfect, 100 * total.wins / perfect, 100 * leastShare);
    std::printf("Its chance is off by %.3f on average and %.3f at most, and within its error on %d levels.\n", meanMiss,
                largestMiss, withinError);
}
