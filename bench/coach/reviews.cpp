// Reviews the classic games of four players, who follow the coach but slip into a random move some of the time.
#include "../options.hpp"

#include <lib2048/coach.hpp>
#include <lib2048/game.hpp>

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace {

using namespace lib2048;

Replay playGame(int side, int seed, unsigned slipPercent, std::uint64_t mostMoves) {
    Coach coach;
    DefaultRng random{gameSeed(1, seed)};
    Game game{DynamicBoard<>::create(side, side, seed).value(), {.record = true}};
    while (!game.board().isOver() && game.moveCount() < mostMoves) {
        game.keepPlaying();
        Direction move = coach.hint(game.board(), {.nodes = 1000}).value_or(Direction::up);
        if (random() % 100 < slipPercent) {
            do move = directions[random() % 4];
            while (!game.board().legalMoves().contains(move));
        }
        game.play(move);
    }
    return Replay::read(game.replay().value()).value();
}

}

int main(int argc, char** argv) {
    auto options = readOptions(argc, argv, {{"--side", 4}, {"--games", 10}, {"--moves", 30'000}});
    std::printf("slips  accuracy: mean  least   most    moves  seconds a review\n");
    for (const unsigned slipPercent : {100U, 40U, 10U, 0U}) {
        const int games = options["--games"];
        double sum = 0;
        double least = 1;
        double most = 0;
        double moves = 0;
        std::clock_t ticks = 0;
        for (int game = 0; game < games; ++game) {
            const Replay replay =
                playGame(options["--side"], game, slipPercent, static_cast<std::uint64_t>(options["--moves"]));
            ticks -= std::clock();
            const Review review = Coach{}.review(replay);
            ticks += std::clock();
            sum += review.accuracy();
            least = std::min(least, review.accuracy());
            most = std::max(most, review.accuracy());
            moves += static_cast<double>(review.moves().size());
        }
        std::printf("%4u%% %15.2f %6.2f %6.2f %8.0f %8.2f\n", slipPercent, sum / games, least, most, moves / games,
                    static_cast<double>(ticks) / CLOCKS_PER_SEC / games);
    }
}
