// Whole games by the million, on several threads.
#pragma once

#include <lib2048/board.hpp>
#include <lib2048/detail/batch/crew.hpp>
#include <lib2048/detail/batch/random_games.hpp>
#include <lib2048/simulation_options.hpp>
#include <lib2048/statistics.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

namespace lib2048::inline v1 {

/// Chooses the next move: called with a `const Board<N>&`, and a `DefaultRng&` if it takes one, it returns a
/// `Direction` or an optional one. The generator is the game's own, and has no effect on its spawns.
template <class T, int N>
concept MovePolicy =
    std::copy_constructible<T> && (std::is_invocable_r_v<std::optional<Direction>, T&, const Board<N>&> ||
                                   std::is_invocable_r_v<std::optional<Direction>, T&, const Board<N>&, DefaultRng&>);

/// Plays uniformly random legal moves, in lockstep. The result does not depend on the threads or the processor.
template <int N>
LIB2048_PER_ISA Statistics simulate(const SimulationOptions& options) {
    return detail::Crew::run(options, [&](detail::Crew::Hand& hand) { detail::RandomGames<N>{options, hand}.run(); });
}

namespace detail::inline LIB2048_ISA {

template <int N, class Policy>
void playOneGame(std::uint64_t seed, const SimulationOptions& options, Policy& policy, Crew::Hand& hand) {
    Board<N> board{seed, options.rules};
    DefaultRng random{gameSeed(seed, 0)};
    const auto choose = [&](const Board<N>& shown) -> std::optional<Direction> {
        if constexpr (std::is_invocable_v<Policy&, const Board<N>&, DefaultRng&>)
            return policy(shown, random);
        else
            return policy(shown);
    };
    for (std::uint64_t moves = 0; !hand.isCancelled(); ++moves) {
        const DirectionSet legal = board.legalMoves();
        const auto end = [&](Ending ending) { hand.addGame(board.score(), moves, board.position().maxTile(), ending); };
        if (legal.empty()) return end(Ending::over);
        if (moves == options.maxMoves) return end(Ending::capped);
        const std::optional<Direction> move = choose(board);
        if (!move || !legal.contains(*move)) return end(Ending::forfeited);
        board.play(*move);
    }
}

}

/// Plays the moves of `policy`, of which each thread has a copy. No move, or an illegal one, forfeits the game.
/// If the policy's answer depends only on its arguments, the result does not depend on the threads.
template <int N, MovePolicy<N> Policy>
LIB2048_PER_ISA Statistics simulate(const SimulationOptions& options, Policy policy) {
    return detail::Crew::run(options, [&](detail::Crew::Hand& hand) {
        Policy own = std::as_const(policy);
        while (!hand.isCancelled()) {
            const auto seed = hand.nextSeed();
            if (!seed) return;
            detail::playOneGame<N>(*seed, options, own, hand);
            hand.handIn();
        }
    });
}

}
