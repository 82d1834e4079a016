#pragma once

#include <lib2048/detail/batch/crew.hpp>
#include <lib2048/detail/batch/dispatch.hpp>

#include <algorithm>
#include <cstdint>

namespace lib2048::inline v1::detail::inline LIB2048_ISA {

/// One thread's random games. When a game ends, the next takes over its lane.
template <int N>
class RandomGames {
public:
    RandomGames(const SimulationOptions& options, Crew::Hand& hand) : options_{options}, hand_{hand} {}

    void run() {
        const int width = lockstepWidth();
        for (int lane = 0; lane < blockLanes && toSize(lane) < hand_.fairShare(); ++lane) begin(lane);
        while (active_ != 0 && !hand_.isCancelled()) {
            const std::uint64_t over = playBlockAtRandom(width, block_, legalMoves_, options_.rules);
            ++turn_;
            for (std::uint64_t lanes = over & active_; lanes != 0; lanes &= lanes - 1)
                end(lowestBit(lanes), Ending::over);
            if (turn_ - earliestStart_ >= options_.maxMoves) endCappedGames();
            if (turn_ % 1024 == 0) hand_.handIn();
        }
    }

private:
    void begin(int lane) {
        active_ &= ~bit(lane);
        while (!hand_.isCancelled()) {
            const auto seed = hand_.nextSeed();
            if (!seed) return;
            const Board<N> board{*seed, options_.rules};
            legalMoves_[lane] = board.legalMoves();
            if (legalMoves_[lane].empty() || options_.maxMoves == 0) {
                hand_.addGame(0, 0, board.position().maxTile(), board.isOver() ? Ending::over : Ending::capped);
                continue;
            }
            block_.put(lane, board);
            starts_[lane] = turn_;
            active_ |= bit(lane);
            return;
        }
    }

    void end(int lane, Ending ending) {
        // Built from 2s, a tile 2^k has scored (k - 1) 2^k. Each spawned 4 takes 4 off that, and the tiles' sum tells
        // how many there were: it is 2 for each spawn and 2 more for each 4.
        const std::uint64_t moves = turn_ - starts_[lane];
        std::uint64_t score = 4 * (moves + toSize((std::min)(options_.rules.openingTiles(), N * N)));
        LIB2048_UNROLL
        for (const auto& cell : block_.cells) score += (cell[lane] - std::uint64_t{3}) * (bit(cell[lane]) & ~bit(0));
        hand_.addGame(score, moves, block_.maxTile(lane), ending);
        begin(lane);
    }

    void endCappedGames() {
        earliestStart_ = turn_;
        for (std::uint64_t lanes = active_; lanes != 0; lanes &= lanes - 1) {
            const int lane = lowestBit(lanes);
            if (turn_ - starts_[lane] >= options_.maxMoves)
                end(lane, Ending::capped);
            else
                earliestStart_ = (std::min)(earliestStart_, starts_[lane]);
        }
    }

    Block<N> block_{};
    alignas(64) DirectionSet legalMoves_[blockLanes]{};
    std::uint64_t starts_[blockLanes]{}; ///< The turn at which each lane's game began.
    std::uint64_t earliestStart_ = 0;    ///< No game that is running began before this.
    std::uint64_t turn_ = 0;
    std::uint64_t active_ = 0;
    const SimulationOptions& options_;
    Crew::Hand& hand_;
};

}
