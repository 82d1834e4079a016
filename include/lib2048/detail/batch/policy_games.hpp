// A simulation of a policy, which plays one board at a time.
#pragma once

#include <lib2048/detail/batch/simulation.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace lib2048::inline v2::detail {

template <class Policy, class AnyBoard>
concept ChoosesMovesOn = std::copy_constructible<Policy> &&
                         (std::is_invocable_r_v<std::optional<Direction>, Policy&, const AnyBoard&> ||
                          std::is_invocable_r_v<std::optional<Direction>, Policy&, const AnyBoard&, DefaultRng&>);

template <class Policy, int N>
using BoardFor = std::conditional_t<ChoosesMovesOn<Policy, Board<N>>, Board<N>, Board<N, DefaultRng, PackedStorage>>;

inline namespace LIB2048_ISA {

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
}
