// Shares the games of a simulation among threads, and adds up their results in the order of the games.
//
// Games are handed out in portions, and the unfinished portions stand in a list. One that finishes is added to the
// entry before it. So the first entry always holds exactly games 0 to k - 1, no thread waits for another's long game,
// and the list is never longer than the number of games in play.
#pragma once

#include <lib2048/detail/batch/lane_rules.hpp>
#include <lib2048/detail/threads/thread_team.hpp>
#include <lib2048/simulation_options.hpp>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <iterator>
#include <list>
#include <mutex>
#include <optional>
#include <utility>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

template <class Layout>
void requireNoOtherRules(const Layout&, const SimulationOptions& options) {
    LIB2048_REQUIRE(!IsVariant<Layout> || options.rules == Rules{}, "a variant has its own rules: leave .rules out");
}

class Simulation {
    using Clock = std::chrono::steady_clock;

    struct Portion {
        std::uint64_t size;
        Totals own; ///< Only the portion's thread uses this, and `byRank`, which is quicker to count in.
        Totals::TileCount byRank[Tile::maxExponent + 1];
        Totals later; ///< Of the games between this portion and the next in the list.
    };

public:
    using Ticket = std::list<Portion>::iterator;

    /// Games of one portion.
    struct Claim {
        Ticket portion;
        std::uint64_t first;
        std::size_t count;
    };

    /// One thread's part.
    class Worker {
    public:
        Worker(Simulation& run, bool isCaller) : run_{run}, attends_{isCaller && run.hasCallbacks()} {}

        const SimulationOptions& options() const { return run_.options_; }
        std::uint64_t seedOf(std::uint64_t game) const { return gameSeed(options().seed, options().firstGame + game); }
        /// How many games a thread may play at once and leave work for the others.
        std::uint64_t fairShare() const { return saturatingAdd(options().games / run_.team_.size(), 1); }

        /// Up to `wanted` games that no one has played. It gives none if none are left, or the run is cancelled.
        Claim takeGames(std::size_t wanted) {
            if (!goesOn()) return {};
            if (fairShare() < wanted) wanted = static_cast<std::size_t>(fairShare());
            if (held_.count == 0) held_ = run_.openPortion(wanted);
            const Claim taken{held_.portion, held_.first, (std::min)(wanted, held_.count)};
            held_.first += taken.count;
            held_.count -= taken.count;
            return taken;
        }

        void addGame(Ticket portion, const GameResult& game) {
            addCounts(portion->own, game);
            Totals::TileCount& tile = portion->byRank[game.largest.rank()];
            tile = {game.largest.value(), tile.games + 1};
            if (portion->own.games == portion->size) run_.closePortion(portion);
        }

        /// Call it between moves. The clock costs as much as a quick move, so it is read less often while they are.
        bool goesOn() {
            if (attends_ && --untilLook_ == 0) {
                const Clock::time_point before = std::exchange(lastLook_, Clock::now());
                stride_ = lastLook_ - before < std::chrono::milliseconds{1} ? (std::min)(2 * stride_, 32) : 1;
                untilLook_ = stride_;
                run_.attend(lastLook_);
            }
            return !run_.team_.isStopping();
        }

    private:
        Simulation& run_;
        Claim held_{};
        bool attends_;
        int stride_ = 1;
        int untilLook_ = 1;
        Clock::time_point lastLook_;
    };

    explicit Simulation(const SimulationOptions& options) : options_{options}, team_{options.threads, options.games} {
        LIB2048_REQUIRE(!wasNegative(options.games) && !wasNegative(options.maxMoves), "a count cannot be negative");
        LIB2048_REQUIRE(options.games != lowBits(64) || hasCallbacks(), "a run with no end needs shouldStop");
    }

    /// Calls `work(worker)` on each thread. What it or a callback throws comes out here, after all have stopped.
    template <class Work>
    Statistics run(const Work& work) {
        team_.run(
            [&](std::size_t member) {
                Worker worker{*this, member == 0};
                work(worker);
            },
            [&] { attend(Clock::now()); });
        if (options_.onProgress) options_.onProgress(soFar());
        return soFar();
    }

private:
    bool hasCallbacks() const { return options_.shouldStop || options_.onProgress; }

    Statistics soFar() {
        const std::scoped_lock lock{mutex_};
        return Access::make<Statistics>(portions_.front().later);
    }

    /// Runs the callbacks that are due. The wait counts from their return, so a slow one cannot starve the games.
    void attend(Clock::time_point now) {
        if (options_.onProgress && now >= nextReport_) {
            options_.onProgress(soFar());
            nextReport_ = Clock::now() + reportEvery;
        }
        if (options_.shouldStop && now >= nextQuestion_ && !team_.isStopping()) {
            if (options_.shouldStop()) team_.stop();
            nextQuestion_ = Clock::now() + reportEvery / 10;
        }
    }

    /// Large portions keep the threads off the lock. Small ones at the start give early results, and at the end let
    /// the threads finish together.
    Claim openPortion(std::size_t unit) {
        const std::scoped_lock lock{mutex_};
        const std::uint64_t left = options_.games - claimed_;
        if (left == 0) return {};
        const std::uint64_t share = (std::min)(claimed_, left) / team_.size() / 64;
        const std::uint64_t size = (std::min)(left, std::clamp<std::uint64_t>(share, unit, 1024) / unit * unit);
        if (spares_.empty()) spares_.emplace_back();
        portions_.splice(portions_.end(), spares_, spares_.begin());
        portions_.back() = {size, {}, {}, {}};
        claimed_ += size;
        return {std::prev(portions_.end()), claimed_ - size, static_cast<std::size_t>(size)};
    }

    void closePortion(Ticket portion) {
        for (const Totals::TileCount& tile : portion->byRank)
            if (tile.games != 0) addTile(portion->own, tile);
        const std::scoped_lock lock{mutex_};
        addTotals(std::prev(portion)->later, portion->own);
        addTotals(std::prev(portion)->later, portion->later);
        spares_.splice(spares_.begin(), portions_, portion);
    }

    static constexpr std::chrono::milliseconds reportEvery{100};

    const SimulationOptions& options_;
    ThreadTeam team_;
    Clock::time_point nextReport_ = Clock::now() + reportEvery;
    Clock::time_point nextQuestion_ = Clock::now();

    std::mutex mutex_; // Guards the rest.
    std::uint64_t claimed_ = 0;
    std::list<Portion> portions_{Portion{}}; ///< The first has no games of its own, and never closes.
    std::list<Portion> spares_;
};

template <class AnyBoard, class Policy>
void playOneGame(AnyBoard board, const Simulation::Claim& game, Policy& policy, Simulation::Worker& worker) {
    const std::uint64_t seed = worker.seedOf(game.first);
    const std::uint64_t maxMoves = worker.options().maxMoves;
    board.restart(seed);
    DefaultRng random{gameSeed(seed, 0)};
    const auto choose = [&](const AnyBoard& shown) -> std::optional<Direction> {
        if constexpr (std::is_invocable_v<Policy&, const AnyBoard&, DefaultRng&>)
            return policy(shown, random);
        else
            return policy(shown);
    };
    for (std::uint64_t moves = 0; worker.goesOn(); ++moves) {
        const DirectionSet legal = board.legalMoves();
        const auto end = [&](Ending ending) { worker.addGame(game.portion, resultOf(board, moves, ending)); };
        if (legal.empty()) return end(Ending::over);
        if (moves == maxMoves) return end(Ending::capped);
        const std::optional<Direction> move = choose(board);
        if (!move || !legal.contains(*move)) return end(Ending::forfeited);
        board.play(*move);
    }
}

/// The games are those of `anyGame`, restarted with their seeds.
template <class AnyBoard, class Policy>
Statistics playPolicyGames(const AnyBoard& anyGame, const SimulationOptions& options, const Policy& policy) {
    requireNoOtherRules(anyGame.position().layout(), options);
    return Simulation{options}.run([&](Simulation::Worker& worker) {
        Policy own = policy;
        for (auto game = worker.takeGames(1); game.count != 0; game = worker.takeGames(1))
            playOneGame(anyGame, game, own, worker);
    });
}

}
