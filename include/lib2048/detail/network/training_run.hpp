// Shares the moves of one call of `train` among threads.
#pragma once

#include <lib2048/detail/network/learner.hpp>
#include <lib2048/detail/threads/thread_team.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <type_traits>

namespace lib2048::inline v2::detail::network {

/// A number of moves, of any type. As with a time, a negative one has been used up.
class MoveBudget {
public:
    template <class Number>
        requires std::is_arithmetic_v<Number>
    constexpr MoveBudget(Number moves) : moves_{moves > 0 ? UINT64_MAX : 0} {
        if (moves > 0 && static_cast<double>(moves) < 0x1p64) moves_ = static_cast<std::uint64_t>(moves);
    }

    constexpr operator std::uint64_t() const { return moves_; }

private:
    std::uint64_t moves_;
};

template <class Options>
std::uint64_t movesFor(const Options& options) {
    return options.moves.value_or(options.time ? UINT64_MAX : 100'000'000);
}

/// What the threads have done.
struct Totals {
    std::uint64_t moves = 0;
    Statistics games;
};

/// Trains until the moves are used up or `goesOn(totals)`, which the calling thread asks, is false.
template <class Options, class GoesOn, class MakeBoard>
Totals trainOn(Model& model, const Options& options, GoesOn goesOn, MakeBoard makeBoard) {
    // A network that goes on with the same seed gets new games all the same.
    const std::uint64_t series = gameSeed(options.seed, model.movesTrained.get());
    std::mutex mutex; // Guards the next two, and additions to the model's count of moves.
    std::uint64_t movesLeft = movesFor(options);
    Totals totals;
    ThreadTeam team{options.threads};
    team.run([&](std::size_t thread) {
        Learner learner{model, makeBoard(), gameSeed(series, thread)};
        std::unique_lock lock{mutex};
        for (bool hasPlayed = true; hasPlayed;) {
            const Totals soFar = totals;
            const std::uint64_t slice = (std::min<std::uint64_t>)(1024, movesLeft);
            movesLeft -= slice;
            lock.unlock();
            if (thread == 0 && !goesOn(soFar)) team.stop();
            const std::uint64_t moves = team.isStopping() ? 0 : slice;
            const Statistics ended = learner.play(moves);
            hasPlayed = moves > 0;
            lock.lock();
            totals.moves += moves;
            totals.games += ended;
            model.movesTrained.set(model.movesTrained.get() + moves);
        }
        learner.flush();
    });
    return totals;
}

/// Plays on the quickest kind of board for the model's game.
template <class Options, class GoesOn>
Totals trainModel(Model& model, const Options& options, GoesOn goesOn) {
    VariantOptions game = model.layout.variant.options();
    const std::optional<Rules>& ownRules = model.layout.game().classicRules;
    LIB2048_REQUIRE(ownRules || !options.rules, "the network's variant has its own rules");
    game.moveLimit.reset();
    // A variant for each thread, or they would all count references to one.
    if (!ownRules)
        return trainOn(model, options, goesOn, [&] { return VariantBoard<>{*GameVariant::create(game), 0}; });
    const Rules rules = options.rules.value_or(*ownRules);
    if (game.rows == 4 && game.columns == 4) return trainOn(model, options, goesOn, [&] { return Board<4>{0, rules}; });
    return trainOn(model, options, goesOn, [&] { return *DynamicBoard<>::create(game.rows, game.columns, 0, rules); });
}

}
