// One thread's part of a simulation of random games.
#pragma once

#include <lib2048/detail/batch/dispatch.hpp>
#include <lib2048/detail/batch/simulation.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// Classic games on a square keep no score, since their tiles and their number of moves give it. Call (k - 3) 2^k the
/// worth of a tile 2^k. A merge adds its points to the board's worth, and a spawn of either tile takes 4 off: 8 and 8
/// are worth 0 + 0, and their 16 is worth 16; a 2 is worth -2 * 2, and a 4 is worth -1 * 4.
inline constexpr auto tileWorths = [] {
    std::array<std::uint64_t, Tile::maxExponent + 1> worths{};
    for (std::size_t exponent = 1; exponent < worths.size(); ++exponent)
        worths[exponent] = (exponent - std::uint64_t{3}) << exponent;
    return worths;
}();

/// A group of games plays in lockstep. When one ends, a game from a reserve takes over its lane. The reserve is one
/// more block, which is opened all at once. When it runs dry, the games that are left close ranks.
template <class Shape, int MaxExponent>
class RandomGames {
public:
    RandomGames(Shape shape, const LaneRules& rules, Simulation::Worker& worker)
        : shape_{shape}, rules_{rules}, worker_{worker}, startWorth_{tileWorths[1] * toSize(rules.openingTiles)} {
        const auto limit = static_cast<std::uint64_t>(rules.allowance.moves.value_or(0));
        if (limit == 0 || limit > lastMove_) return;
        lastMove_ = limit;
        endingAtLastMove_ = Ending::over;
    }

    /// Every game starts from these tiles, rather than from an opening.
    template <class Position>
    void startFrom(const Position& start) {
        reserve().setPosition(0, start);
        for (std::size_t game = 1; game < blockLanes; ++game) reserve().copyGame(game, reserve(), 0);
        startWorth_ = summarise(reserve().cellsOf(0)).worth;
        dealsOpenings_ = false;
    }

    void run() {
        while (playing_ < groupLanes && playing_ < worker_.fairShare() && beginGame(playing_)) ++playing_;
        while (playing_ > 0 && worker_.goesOn()) {
            LaneSet over = runLockstep(width_, lanes().part(0, playing_), RandomTurn<MaxExponent>{rules_, scores_});
            ++turn_;
            over.trimTo(playing_);
            over.forEach([&](std::size_t lane) { replaceGame(lane, Ending::over); });
            if (turn_ - earliestStart_ >= lastMove_) replaceGamesAtLastMove();
        }
    }

private:
    static constexpr std::size_t allLanes = groupLanes + blockLanes;

    struct Summary {
        std::uint64_t worth;
        int largest;
    };

    struct Origin {
        std::uint64_t turn;
        Simulation::Ticket portion;
    };

    Summary summarise(const std::uint8_t* cells) const {
        std::uint64_t worth = 0;
        std::size_t largest = 0;
        const std::size_t count = toSize(cellCount(shape_));
        LIB2048_UNROLL_BY(4) // With more, GCC runs out of registers.
        for (std::size_t cell = 0; cell < count; ++cell) {
            const std::size_t rank = cells[cell * blockLanes];
            worth += tileWorths[rank];
            largest = rank > largest ? rank : largest;
        }
        return {worth, static_cast<int>(largest)};
    }

    Games<Shape> lanes() {
        return {shape_, allLanes, static_cast<std::uint8_t*>(cells_.data()), generators_, legalMoves_};
    }
    Games<Shape> reserve() { return lanes().part(groupLanes, blockLanes); }

    void record(std::size_t lane, const Origin& origin, Ending ending) {
        const auto [worth, largest] = summarise(lanes().cellsOf(lane));
        const std::uint64_t moves = turn_ - origin.turn;
        const std::uint64_t score = Shape::isFixed ? worth - startWorth_ + 4 * moves : scores_[lane];
        const bool isWon = largest >= rules_.targetRank;
        worker_.addGame(origin.portion, {score, moves, rules_.tiles[largest], isWon, ending});
    }

    /// The last game may move into the lane, so those in later lanes must have been dealt with.
    void replaceGame(std::size_t lane, Ending ending) {
        record(lane, origins_[lane], ending);
        if (beginGame(lane)) return;
        --playing_;
        lanes().copyGame(lane, lanes(), playing_);
        origins_[lane] = origins_[playing_];
        scores_[lane] = scores_[playing_];
    }

    /// False if no game is left.
    LIB2048_INLINE bool beginGame(std::size_t lane) {
        while (reserved_.count > 0 || refillReserve()) {
            const std::size_t next = groupLanes + --reserved_.count;
            const Origin origin{turn_, reserved_.portion};
            if (legalMoves_[next].empty() || lastMove_ == 0) {
                record(next, origin, legalMoves_[next].empty() ? Ending::over : Ending::capped);
                continue;
            }
            lanes().copyGame(lane, lanes(), next);
            origins_[lane] = origin;
            scores_[lane] = 0;
            return true;
        }
        return false;
    }

    /// False if no game is left.
    bool refillReserve() {
        reserved_ = worker_.takeGames(blockLanes);
        const Games<Shape> games = reserve().part(0, reserved_.count);
        for (std::size_t game = 0; game < games.count; ++game)
            games.setGeneratorState(game, DefaultRng{worker_.seedOf(reserved_.first + game)}.state());
        if (dealsOpenings_) runLockstep(width_, games, Opening{rules_});
        return games.count > 0;
    }

    void replaceGamesAtLastMove() {
        earliestStart_ = turn_;
        for (std::size_t lane = playing_; lane-- > 0;) {
            if (turn_ - origins_[lane].turn >= lastMove_)
                replaceGame(lane, endingAtLastMove_);
            else if (origins_[lane].turn < earliestStart_)
                earliestStart_ = origins_[lane].turn;
        }
    }

    alignas(64) GeneratorBlock generators_[groupBlocks + 1]{};
    DirectionSet legalMoves_[allLanes]{};
    std::uint64_t scores_[allLanes]{};
    Origin origins_[groupLanes]{};
    Shape shape_;
    const LaneRules& rules_;
    Simulation::Worker& worker_;
    AlignedBytes cells_{allLanes * toSize(cellCount(shape_))};
    Simulation::Claim reserved_{};
    std::size_t playing_ = 0; ///< The games fill this many lanes, from the first.

    std::uint64_t turn_ = 0;
    std::uint64_t earliestStart_ = 0; ///< No game that is playing began before this turn.
    std::uint64_t startWorth_;
    std::uint64_t lastMove_ = worker_.options().maxMoves;
    Ending endingAtLastMove_ = Ending::capped;
    bool dealsOpenings_ = true;
    int width_ = lockstepWidth();
};

enum class Start : std::uint8_t { opening, position };

/// For `Start::opening`, the position gives only the layout.
template <Start From, class Layout, class Storage>
Statistics playRandomGames(const BasicPosition<Layout, Storage>& start, const SimulationOptions& options) {
    const Layout& layout = start.layout();
    requireNoOtherRules(layout, options);
    const LaneRules rules = laneRulesOf(layout, options.rules);
    const auto play = [&]<class Shape>(Shape shape) {
        // From a classic opening, each cell adds at most one doubling to the 4 that a spawn can bring.
        constexpr bool staysSmall =
            From == Start::opening && Shape::maxRows * Shape::maxColumns + 1 < Storage::maxExponent;
        return Simulation{options}.run([&](Simulation::Worker& worker) {
            RandomGames<Shape, staysSmall ? base::unlimited : Storage::maxExponent> games{shape, rules, worker};
            if constexpr (From == Start::position) games.startFrom(start);
            games.run();
        });
    };
    if constexpr (decltype(laneShapeOf(layout))::isFixed) {
        return play(layout);
    } else {
        if (!needsRoutes(layout) && rules.largestSpawn <= 2 && rules.spawnsPerTurn == 1)
            return play(FixedShape<4, 4>{});
        const auto routes = std::make_unique<Routes>();
        findRoutes(*routes, layout);
        return play(RoutedShape{laneShapeOf(layout), routes.get()});
    }
}

}
