// What `train` and `compact` take, and what `train` reports. They are in network.hpp.
#pragma once

#include <lib2048/rules.hpp>
#include <lib2048/statistics.hpp>

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <type_traits>

namespace lib2048::inline v2 {

namespace detail {

/// A number of moves or games, of any type. As with a time, a negative one has been used up.
class CountLimit {
public:
    template <class Number>
        requires std::is_arithmetic_v<Number>
    constexpr CountLimit(Number count) : count_{count > 0 ? UINT64_MAX : 0} {
        if (count > 0 && static_cast<double>(count) < 0x1p64) count_ = static_cast<std::uint64_t>(count);
    }

    constexpr operator std::uint64_t() const { return count_; }

private:
    std::uint64_t count_;
};

namespace network {
class TrainingRun;
}

}

/// A game that training played from its opening to its end.
struct TrainedGame {
    std::uint64_t score = 0;
    std::uint64_t moves = 0;
    Tile maxTile;
};

/// What one call of `train` has done.
class TrainingReport {
public:
    std::uint64_t moves() const { return moves_; }
    std::chrono::duration<double> time() const { return time_; }
    /// The games that have ended.
    const Statistics& games() const { return games_; }
    /// `shouldStop` ended the training.
    bool cancelled() const { return cancelled_; }

private:
    friend detail::network::TrainingRun;

    std::uint64_t moves_ = 0;
    Statistics games_;
    std::chrono::duration<double> time_{};
    bool cancelled_ = false;
};

/// The arguments of `train`. It ends at the first limit that it meets, or after 100 million moves if it has none.
/// Every callback runs on the calling thread, and may use and save the network.
struct TrainingOptions {
    std::optional<detail::CountLimit> moves = std::nullopt;
    /// How many games end in this call.
    std::optional<detail::CountLimit> games = std::nullopt;
    /// By the clock, once the tables are ready, in any unit: `{.time = 10min}`.
    std::optional<std::chrono::duration<double>> time = std::nullopt;
    /// With the seed of the last call, the games that it left go on.
    std::uint64_t seed = 0;
    /// The calling thread is one of them. 0 or less means one for each usable core. No more than 1024 start.
    int threads = 1;
    /// For a network of the classic game only. By default, those of its variant.
    std::optional<Rules> rules = std::nullopt;

    /// The share of an error that one step corrects at most, from 0 to 1. By default it is 1, and falls after
    /// 600 million moves. Without `coherence` it is 0.1.
    std::optional<double> rate = std::nullopt;
    /// The lambda of TD(lambda), from 0 to 1.
    double lambda = 0.5;
    /// Temporal coherence: each weight slows down as its errors cancel.
    bool coherence = true;
    /// Lets training try random moves on a tiny board, and retry lost games after 600 million moves.
    bool practice = true;

    /// Called for each game that ends, soon afterwards and in order.
    std::function<void(const TrainedGame&)> onGame = nullptr;
    /// Called about ten times a second and once at the end.
    std::function<void(const TrainingReport&)> onProgress = nullptr;
    /// Cancels by returning true; what was learnt stays. The calling thread asks after every 1024 of its moves.
    std::function<bool()> shouldStop = nullptr;
};

/// The arguments of `compact`.
struct CompactOptions {
    /// How many weights to keep, beside the baselines and one for every 4096 of the whole.
    /// Each takes about 7 bytes of memory, and 2 in a file.
    detail::CountLimit weights = 1'000'000;
    /// How long to play beforehand, to see which weights matter.
    detail::CountLimit watchedMoves = 10'000'000;
    /// How long to train afterwards, so that the weights that are left make up for the rest.
    detail::CountLimit trainedMoves = 10'000'000;
    std::uint64_t seed = 0;
    /// Cuts the playing and the training short by returning true. The result is sound, but weaker.
    std::function<bool()> shouldStop = nullptr;
};

}
