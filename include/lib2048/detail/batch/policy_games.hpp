// One thread's part of a simulation of a policy, which plays one board at a time.
#pragma once

#include <lib2048/board.hpp>
#include <lib2048/detail/batch/worker_pool.hpp>

#include <cstdint>
#include <optional>
#include <type_traits>

namespace lib2048::inline v2::detail {

template <class Policy, class AnyBoard>
concept ChoosesMovesOn = std::is_invocable_r_v<std::optional<Direction>, Policy&, const AnyBoard&> ||
                         std::is_invocable_r_v<std::optional<Direction>, Policy&, const AnyBoard&, DefaultRng&>;

template <int N>
using PackedBoard = Board<N, DefaultRng, PackedStorage>;

inline namespace LIB2048_ISA {

template <class AnyBoard, class Policy>
void playOneGame(std::uint64_t seed, const SimulationOptions& options, Policy& policy, WorkerPool::Worker& worker) {
    AnyBoard board{seed, options.rules};
    DefaultRng random{gameSeed(seed, 0)};
    const auto choose = [&](const AnyBoard& shown) -> std::optional<Direction> {
        if constexpr (std::is_invocable_v<Policy&, const AnyBoard&, DefaultRng&>)
            return policy(shown, random);
        else
            return policy(shown);
    };
    for (std::uint64_t moves = 0; !worker.isCancelled(); ++moves) {
        const DirectionSet legal = board.legalMoves();
        const auto end = [&](Ending ending) {
            worker.addGame(board.score(), moves, board.position().maxTile(), ending);
        };
        if (legal.empty()) return end(Ending::over);
        if (moves == options.maxMoves) return end(Ending::capped);
        const std::optional<Direction> move = choose(board);
        if (!move || !legal.contains(*move)) return end(Ending::forfeited);
        board.play(*move);
    }
}

template <int N, class Policy>
void playPolicyGames(const SimulationOptions& options, Policy& policy, WorkerPool::Worker& worker) {
    using AnyBoard = std::conditional_t<ChoosesMovesOn<Policy, Board<N>>, Board<N>, PackedBoard<N>>;
    while (!worker.isCancelled()) {
        const GameRange games = worker.takeGames(1);
        if (games.count == 0) return;
        playOneGame<AnyBoard>(gameSeed(options.seed, games.first), options, policy, worker);
        worker.publish();
    }
}

}
}
