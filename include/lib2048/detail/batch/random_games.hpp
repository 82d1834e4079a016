#pragma once

#include <lib2048/detail/batch/aligned_vector.hpp>
#include <lib2048/detail/batch/crew.hpp>
#include <lib2048/detail/batch/dispatch.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace lib2048::inline v1::detail::inline LIB2048_ISA {

/// Built from 2s, a tile 2^k has scored (k - 1) 2^k. Each spawned 4 takes 4 off that, and the tiles' sum tells how many
/// there were: it is 2 for each spawn and 2 more for each 4. So the score is 4 a spawn, plus (k - 3) 2^k a tile.
inline constexpr auto tileWorths = [] {
    std::array<std::uint64_t, Tile::maxExponent + 1> worths{};
    for (std::size_t exponent = 1; exponent < worths.size(); ++exponent)
        worths[exponent] = (exponent - std::uint64_t{3}) << exponent;
    return worths;
}();

/// One thread's random games. When a game ends, the next takes over its lane.
template <int N>
class RandomGames {
public:
    RandomGames(const SimulationOptions& options, Crew::Hand& hand) : options_{options}, hand_{hand} {}

    void run() {
        for (std::size_t lane = 0; lane < laneCount && lane < hand_.fairShare(); ++lane) begin(lane);
        const int width = lockstepWidth();
        Flight<N> flight{blocks_.data(), blocksInFlight, legalMoves_, Access::fourThreshold(options_.rules)};
        while (!hand_.isCancelled()) {
            while (flight.blockCount > 0 && active_[flight.blockCount - 1] == 0) --flight.blockCount;
            if (flight.blockCount == 0) return;
            LaneBits over = playTurn(width, flight);
            ++turn_;
            for (std::size_t block = 0; block < blocksInFlight; ++block) over[block] &= active_[block];
            forEachLane(over, [&](std::size_t lane) { end(lane, Ending::over); });
            if (turn_ - earliestStart_ >= options_.maxMoves) endCappedGames();
            if (turn_ % 256 == 0) hand_.handIn();
        }
    }

private:
    static constexpr std::size_t laneCount = blocksInFlight * blockLanes;

    void begin(std::size_t lane) {
        active_[lane / blockLanes] &= ~twoToThe(laneInBlock(lane));
        while (!hand_.isCancelled()) {
            const auto seed = hand_.nextSeed();
            if (!seed) return;
            const Board<N> board{*seed, options_.rules};
            legalMoves_[lane] = board.legalMoves();
            if (legalMoves_[lane].empty() || options_.maxMoves == 0) {
                hand_.addGame(0, 0, board.position().maxTile(), board.isOver() ? Ending::over : Ending::capped);
                continue;
            }
            blocks_[lane / blockLanes].put(laneInBlock(lane), board);
            starts_[lane] = turn_;
            active_[lane / blockLanes] |= twoToThe(laneInBlock(lane));
            return;
        }
    }

    void end(std::size_t lane, Ending ending) {
        const Block<N>& block = blocks_[lane / blockLanes];
        const std::uint64_t moves = turn_ - starts_[lane];
        std::uint64_t score = 4 * (moves + toSize((std::min)(options_.rules.openingTiles(), N * N)));
        LIB2048_UNROLL
        for (const auto& cell : block.cells) score += tileWorths[cell[laneInBlock(lane)]];
        hand_.addGame(score, moves, block.maxTile(laneInBlock(lane)), ending);
        begin(lane);
    }

    void endCappedGames() {
        earliestStart_ = turn_;
        forEachLane(LaneBits{active_}, [&](std::size_t lane) {
            if (turn_ - starts_[lane] >= options_.maxMoves)
                end(lane, Ending::capped);
            else
                earliestStart_ = (std::min)(earliestStart_, starts_[lane]);
        });
    }

    alignas(64) DirectionSet legalMoves_[laneCount]{};
    AlignedVector<Block<N>> blocks_ = AlignedVector<Block<N>>(blocksInFlight);
    std::uint64_t starts_[laneCount]{}; ///< The turn at which each lane's game began.
    std::uint64_t earliestStart_ = 0;   ///< No game that is running began before this.
    std::uint64_t turn_ = 0;
    LaneBits active_{};
    const SimulationOptions& options_;
    Crew::Hand& hand_;
};

}
