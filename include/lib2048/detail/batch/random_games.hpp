// One thread's part of a simulation of random games.
#pragma once

#include <lib2048/detail/batch/aligned_bytes.hpp>
#include <lib2048/detail/batch/dispatch.hpp>
#include <lib2048/detail/batch/worker_pool.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// Random games keep no score, since their tiles and their number of moves give it. Call (k - 3) 2^k the worth of a
/// tile 2^k. A merge adds its points to the board's worth, and a spawn of either tile takes 4 off:
/// 8 and 8 are worth 0 + 0, and their 16 is worth 16; a 2 is worth -2 * 2, and a 4 is worth -1 * 4.
inline constexpr auto tileWorths = [] {
    std::array<std::uint64_t, Tile::maxExponent + 1> worths{};
    for (std::size_t exponent = 1; exponent < worths.size(); ++exponent)
        worths[exponent] = (exponent - std::uint64_t{3}) << exponent;
    return worths;
}();

/// A group of games plays in lockstep. When one ends, a game from a reserve takes over its lane. The reserve is one
/// more block, which is opened all at once. When it runs dry, the games that are left close ranks.
///
/// With `IsFromPosition`, every game starts from one position rather than from an opening.
template <int N, bool IsFromPosition>
class RandomGames {
public:
    RandomGames(const SimulationOptions& options, WorkerPool::Worker& worker, const Position<N>& start = {})
        : options_{options}, worker_{worker} {
        if constexpr (IsFromPosition) {
            for (std::size_t game = 0; game < blockLanes; ++game) reserve().setPosition(game, start);
            startWorth_ = summarise(reserve().cellsOf(0)).worth;
        } else {
            const int openingTiles = options.rules.openingTiles() < N * N ? options.rules.openingTiles() : N * N;
            startWorth_ = tileWorths[1] * toSize(openingTiles);
        }
    }

    void run() {
        while (playing_ < groupLanes && playing_ < worker_.fairShare() && beginGame(playing_)) ++playing_;
        while (playing_ > 0 && !worker_.isCancelled()) {
            LaneSet over = runLockstep(width_, lanes().part(0, playing_), RandomTurn<limit>{options_.rules});
            ++turn_;
            over.trimTo(playing_);
            over.forEach([&](std::size_t lane) { replaceGame(lane, Ending::over); });
            if (turn_ - earliestStart_ >= options_.maxMoves) replaceCappedGames();
            publishNowAndThen();
        }
    }

private:
    using Shape = FixedShape<N, N>;

    static constexpr std::size_t cellsPerGame = toSize(N * N);
    static constexpr std::size_t allLanes = groupLanes + blockLanes;

    /// From an opening, each cell adds at most one doubling to the 4 that a spawn can bring.
    static constexpr int limit =
        !IsFromPosition && N * N + 1 < ByteStorage::maxExponent ? base::unlimited : ByteStorage::maxExponent;

    struct Summary {
        std::uint64_t worth;
        Tile largest;
    };

    static Summary summarise(const std::uint8_t* cells) {
        std::uint64_t worth = 0;
        std::size_t largest = 0;
        LIB2048_UNROLL_BY(4) // With more, GCC runs out of registers.
        for (std::size_t cell = 0; cell < cellsPerGame; ++cell) {
            const std::size_t exponent = cells[cell * blockLanes];
            worth += tileWorths[exponent];
            largest = exponent > largest ? exponent : largest;
        }
        return {worth, Tile::fromExponent(static_cast<int>(largest))};
    }

    Games<Shape> lanes() { return {{}, allLanes, static_cast<std::uint8_t*>(cells_.data()), generators_, legalMoves_}; }
    Games<Shape> reserve() { return lanes().part(groupLanes, blockLanes); }

    void record(const std::uint8_t* cells, std::uint64_t moves, Ending ending) {
        const Summary summary = summarise(cells);
        worker_.addGame(summary.worth - startWorth_ + 4 * moves, moves, summary.largest, ending);
    }

    /// The last game may move into the lane, so those in later lanes must have been dealt with.
    void replaceGame(std::size_t lane, Ending ending) {
        record(lanes().cellsOf(lane), turn_ - starts_[lane], ending);
        if (beginGame(lane)) return;
        --playing_;
        lanes().copyGame(lane, lanes(), playing_);
        starts_[lane] = starts_[playing_];
    }

    /// False if no game is left.
    LIB2048_INLINE bool beginGame(std::size_t lane) {
        const Games<Shape> from = reserve();
        while (reserveCount_ > 0 || refillReserve()) {
            const std::size_t next = --reserveCount_;
            const DirectionSet legal = from.legalMoves[next];
            if (legal.empty() || options_.maxMoves == 0) {
                record(from.cellsOf(next), 0, legal.empty() ? Ending::over : Ending::capped);
                continue;
            }
            lanes().copyGame(lane, from, next);
            starts_[lane] = turn_;
            return true;
        }
        return false;
    }

    /// False if no game is left.
    bool refillReserve() {
        const Games<Shape> games = reserve();
        const std::uint64_t wanted = worker_.fairShare() < blockLanes ? worker_.fairShare() : blockLanes;
        const std::uint64_t seed = options_.seed;
        std::size_t count = 0;
        while (count < wanted && !worker_.isCancelled()) {
            const GameRange taken = worker_.takeGames(wanted - count);
            if (taken.count == 0) break;
            for (std::uint64_t k = 0; k < taken.count; ++k)
                games.setGeneratorState(count++, DefaultRng{gameSeed(seed, taken.first + k)}.state());
        }
        reserveCount_ = count;
        if (count == 0) return false;
        if constexpr (!IsFromPosition) runLockstep(width_, games.part(0, count), Opening{options_.rules});
        publishNowAndThen(); // Where games are over from their start, no turn is ever played.
        return true;
    }

    void replaceCappedGames() {
        earliestStart_ = turn_;
        for (std::size_t lane = playing_; lane-- > 0;) {
            if (turn_ - starts_[lane] >= options_.maxMoves)
                replaceGame(lane, Ending::capped);
            else if (starts_[lane] < earliestStart_)
                earliestStart_ = starts_[lane];
        }
    }

    void publishNowAndThen() {
        if (++chancesToPublish_ % 256 == 0) worker_.publish();
    }

    alignas(64) GeneratorBlock generators_[groupBlocks + 1]{};
    DirectionSet legalMoves_[allLanes]{};
    AlignedBytes cells_{allLanes * cellsPerGame};
    std::size_t playing_ = 0; ///< The games fill this many lanes, from the first.
    std::size_t reserveCount_ = 0;

    std::uint64_t turn_ = 0;
    std::uint64_t starts_[groupLanes]{}; ///< The turn at which each lane's game began.
    std::uint64_t earliestStart_ = 0;    ///< No game that is playing began before this.
    std::uint64_t startWorth_ = 0;
    unsigned chancesToPublish_ = 0;

    const SimulationOptions& options_;
    WorkerPool::Worker& worker_;
    int width_ = lockstepWidth();
};

}
