// Whole games by the million, on several threads.
#pragma once

#include <lib2048/detail/batch/random_games.hpp>
#include <lib2048/simulation_options.hpp>
#include <lib2048/statistics.hpp>
#include <lib2048/variant.hpp>

#include <concepts>
#include <optional>
#include <type_traits>

namespace lib2048::inline v2 {
namespace detail {

template <class Policy, class AnyBoard>
concept ChoosesMovesOn = std::copy_constructible<Policy> &&
                         (std::is_invocable_r_v<std::optional<Direction>, Policy&, const AnyBoard&> ||
                          std::is_invocable_r_v<std::optional<Direction>, Policy&, const AnyBoard&, DefaultRng&>);

template <class Policy, int N>
using BoardFor = std::conditional_t<ChoosesMovesOn<Policy, Board<N>>, Board<N>, Board<N, DefaultRng, PackedStorage>>;

}

/// Chooses the next move: called with a `const Board<N>&`, and a `DefaultRng&` if it takes one, it returns a
/// `Direction` or an optional one. The generator is the game's own, and has no effect on its spawns.
/// A policy that takes only a `const Board<N, DefaultRng, PackedStorage>&` plays on such boards.
template <class T, int N>
concept MovePolicy = detail::ChoosesMovesOn<T, detail::BoardFor<T, N>>;

/// Plays uniformly random legal moves, in lockstep. Game k is `Board<N>{gameSeed(seed, k), rules}`.
/// The result does not depend on the threads or the processor.
template <int N>
LIB2048_INLINE Statistics simulate(const SimulationOptions& options) {
    return detail::playRandomGames<detail::Start::opening>(Position<N>{}, options);
}

/// The same, where game k is `VariantBoard<>{variant, gameSeed(seed, k)}`.
template <std::same_as<GameVariant> Variant>
LIB2048_INLINE Statistics simulate(const Variant& variant, const SimulationOptions& options) {
    return detail::playRandomGames<detail::Start::opening>(BasicPosition<Variant, ByteStorage>{variant}, options);
}

/// The same from a position. Game k is a board with these tiles and `gameSeed(seed, k)`, so its score counts from 0.
template <class Layout, class Storage>
LIB2048_INLINE Statistics simulateFrom(const BasicPosition<Layout, Storage>& position,
                                       const SimulationOptions& options) {
    return detail::playRandomGames<detail::Start::position>(position, options);
}

/// Plays the moves of `policy`. No move, or an illegal one, forfeits the game. Each thread has a copy of the policy;
/// `std::cref(policy)` is shared and never copied. If the policy's answer depends only on its arguments, the result
/// does not depend on the threads.
template <int N, MovePolicy<N> Policy>
LIB2048_INLINE Statistics simulate(const SimulationOptions& options, Policy policy) {
    return detail::playPolicyGames(detail::BoardFor<Policy, N>{0, options.rules}, options, policy);
}

/// The same for a policy that takes a `const VariantBoard<>&`.
template <detail::ChoosesMovesOn<VariantBoard<>> Policy>
LIB2048_INLINE Statistics simulate(const GameVariant& variant, const SimulationOptions& options, Policy policy) {
    return detail::playPolicyGames(VariantBoard<>{variant, 0}, options, policy);
}

}
