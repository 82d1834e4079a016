#pragma once

#include <lib2048/rules.hpp>
#include <lib2048/statistics.hpp>

#include <cstdint>
#include <functional>

namespace lib2048::inline v2 {

/// The arguments of `simulate` and `simulateFrom`. Game k has the seed `gameSeed(seed, k)`.
struct SimulationOptions {
    /// The largest `std::uint64_t` means until `shouldStop`. Any other negative number, here or in `maxMoves`, stops
    /// the program, and so does an endless run with no callback.
    std::uint64_t games = 1000;
    std::uint64_t seed = 0;
    /// 0 or less means one for each core. No more start than there are games, or than 1024.
    int threads = 1;
    /// Of a classic game. A variant brings its own, and any but the classic ones beside it stop the program.
    Rules rules{};
    /// A game stops after this many moves. From 8x8 up, random games practically never end.
    std::uint64_t maxMoves = 1'000'000;
    /// The k of the first game, for splitting a run over processes or machines.
    std::uint64_t firstGame = 0;
    /// Gets the result of games 0 to k - 1, about ten times a second and once at the end, on the calling thread.
    std::function<void(const Statistics&)> onProgress = nullptr;
    /// Cancels the run by returning true. It is asked about a hundred times a second, on the calling thread.
    /// The result is then that of a shorter run: exactly games 0 to k - 1, for some k.
    std::function<bool()> shouldStop = nullptr;
};

}
