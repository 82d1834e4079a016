// Whole games by the million, on several threads.
#pragma once

#include <lib2048/board.hpp>
#include <lib2048/detail/batch/policy_games.hpp>
#include <lib2048/detail/batch/random_games.hpp>
#include <lib2048/detail/batch/worker_pool.hpp>
#include <lib2048/simulation_options.hpp>
#include <lib2048/statistics.hpp>

#include <concepts>
#include <utility>

namespace lib2048::inline v2 {

/// Chooses the next move: called with a `const Board<N>&`, and a `DefaultRng&` if it takes one, it returns a
/// `Direction` or an optional one. The generator is the game's own, and has no effect on its spawns.
/// A policy that takes only a `const Board<N, DefaultRng, PackedStorage>&` plays on such boards.
template <class T, int N>
concept MovePolicy = std::copy_constructible<T> &&
                     (detail::ChoosesMovesOn<T, Board<N>> || detail::ChoosesMovesOn<T, detail::PackedBoard<N>>);

/// Plays uniformly random legal moves, in lockstep. Game k is `Board<N>{gameSeed(seed, k), rules}`.
/// The result does not depend on the threads or the processor.
template <int N>
LIB2048_PER_ISA Statistics simulate(const SimulationOptions& options) {
    return detail::WorkerPool::run(options,
                                   [&](auto& worker) { detail::RandomGames<N, false>{options, worker}.run(); });
}

/// The same from a position. Game k is `Board<N>{position, gameSeed(seed, k), rules}`, so its score counts from 0.
template <int N>
LIB2048_PER_ISA Statistics simulateFrom(const Position<N>& position, const SimulationOptions& options) {
    return detail::WorkerPool::run(
        options, [&](auto& worker) { detail::RandomGames<N, true>{options, worker, position}.run(); });
}

/// Plays the moves of `policy`. No move, or an illegal one, forfeits the game. Each thread has a copy of the policy;
/// `std::cref(policy)` is shared and never copied. If the policy's answer depends only on its arguments, the result
/// does not depend on the threads.
template <int N, MovePolicy<N> Policy>
LIB2048_PER_ISA Statistics simulate(const SimulationOptions& options, Policy policy) {
    return detail::WorkerPool::run(options, [&](auto& worker) {
        Policy own = std::as_const(policy);
        detail::playPolicyGames<N>(options, own, worker);
    });
}

}
