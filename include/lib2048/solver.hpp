// Perfect play: the exact value and the best move of every board that can follow a start.
#pragma once

#include <lib2048/detail/solver/level_of.hpp>
#include <lib2048/detail/solver/solved.hpp>
#include <lib2048/goal.hpp>
#include <lib2048/variant.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace lib2048::inline v2 {

/// How far `solve` has come. It first finds the positions, and then values them.
class SolveProgress {
public:
    constexpr SolveProgress(std::uint64_t found, std::uint64_t valued) : found_{found}, valued_{valued} {}

    constexpr std::uint64_t found() const { return found_; }
    /// 0 until all are found, and equal to `found()` at the end.
    constexpr std::uint64_t valued() const { return valued_; }

private:
    std::uint64_t found_;
    std::uint64_t valued_;
};

/// The arguments of `solve`.
struct SolveOptions {
    Goal goal = Goal::target;
    /// The most memory to use. A level that needs more is refused as `tooLarge`.
    std::uint64_t maxBytes = std::uint64_t{1} << 30;
    /// Called after every 65,536 positions, and once at the end.
    std::function<void(const SolveProgress&)> onProgress = nullptr;
    /// Cancels by returning true. It is called several times a millisecond.
    std::function<bool()> shouldStop = nullptr;
};

/// What perfect play achieves, knowing no spawn before it comes and spending no charge. It answers for the start and
/// for every board that moves and spawns can lead to; for another it may give none. Copies share their memory, and any
/// number of threads may ask.
class Solution {
public:
    Goal goal() const { return solved_->aim().goal(); }
    /// Of the board that was solved, or the mean over a variant's openings.
    double value() const { return solved_->startValue(); }

    /// With the player to move.
    template <class Layout, class Rng, class Storage>
    std::optional<double> value(const BasicBoard<Layout, Rng, Storage>& board) const;
    /// If this move comes first; none if it is illegal.
    template <class Layout, class Rng, class Storage>
    std::optional<double> value(const BasicBoard<Layout, Rng, Storage>& board, Direction direction) const;
    /// Of several, the one that scores most at once. None if the game is over.
    template <class Layout, class Rng, class Storage>
    std::optional<Direction> bestMove(const BasicBoard<Layout, Rng, Storage>& board) const;

    // There is no move, which would leave a solution without its data.
    Solution(const Solution&) = default;
    Solution& operator=(const Solution&) = default;

private:
    friend detail::Access;

    Solution(const GameVariant& variant, std::shared_ptr<const detail::Solved> solved) // NOLINT(*-pass-by-value)
        : variant_{variant}, solved_{std::move(solved)} {}

    /// None if the board has other rules.
    template <class Board>
    std::optional<VariantBoard<>> levelOf(const Board& board) const;

    GameVariant variant_;
    std::shared_ptr<const detail::Solved> solved_;
};

/// Solves a board of any kind from where it stands, with the moves that it has left.
template <class Layout, class Rng, class Storage>
Result<Solution> solve(const BasicBoard<Layout, Rng, Storage>& board, const SolveOptions& options = {});

/// Solves a variant from all its openings.
inline Result<Solution> solve(const GameVariant& variant, const SolveOptions& options = {});

namespace detail {

inline Result<Solution> solveLevel(const GameVariant& variant, const VariantBoard<>& start, bool dealsOpenings,
                                   const SolveOptions& options) {
    const SearchLimits limits{.shouldStop = options.shouldStop};
    Budget budget{limits};
    SweepTask task{start, dealsOpenings, options.maxBytes, budget};
    if (options.onProgress)
        task.onProgress = [&](std::uint64_t found, std::uint64_t valued) { options.onProgress({found, valued}); };
    std::optional<Solved> solved = Solved::create(options.goal, task);
    if (solved) return Access::make<Solution>(variant, std::make_shared<const Solved>(*std::move(solved)));
    if (budget.cancelled()) return Error{ErrorCode::cancelled, "the solver was cancelled"};
    return Error{ErrorCode::tooLarge, "the level has too many positions to solve in ", options.maxBytes, " bytes"};
}

}

template <class Layout, class Rng, class Storage>
Result<Solution> solve(const BasicBoard<Layout, Rng, Storage>& board, const SolveOptions& options) {
    const GameVariant variant = detail::variantOf(board);
    return detail::solveLevel(variant, detail::levelOf(board, detail::withinStorage(board, variant)), false, options);
}

inline Result<Solution> solve(const GameVariant& variant, const SolveOptions& options) {
    return detail::solveLevel(variant, VariantBoard<>{VariantPosition{variant}, 0}, true, options);
}

template <class Board>
std::optional<VariantBoard<>> Solution::levelOf(const Board& board) const {
    if (!detail::plays(board, variant_)) return std::nullopt;
    return detail::levelOf(board, solved_->aim().variant());
}

template <class Layout, class Rng, class Storage>
std::optional<double> Solution::value(const BasicBoard<Layout, Rng, Storage>& board) const {
    const std::optional<VariantBoard<>> level = levelOf(board);
    if (level && goal() == Goal::target && level->hasWon()) return 1;
    const std::optional<Analysis> analysis = level ? solved_->analyse(*level) : std::nullopt;
    return analysis ? std::optional{detail::bestValue(*analysis)} : std::nullopt;
}

template <class Layout, class Rng, class Storage>
std::optional<double> Solution::value(const BasicBoard<Layout, Rng, Storage>& board, Direction direction) const {
    const std::optional<VariantBoard<>> level = levelOf(board);
    const std::optional<Analysis> analysis = level ? solved_->analyse(*level) : std::nullopt;
    return analysis ? analysis->value(direction) : std::nullopt;
}

template <class Layout, class Rng, class Storage>
std::optional<Direction> Solution::bestMove(const BasicBoard<Layout, Rng, Storage>& board) const {
    const std::optional<VariantBoard<>> level = levelOf(board);
    const std::optional<Analysis> analysis = level ? solved_->analyse(*level) : std::nullopt;
    return analysis ? detail::eagerBestMove(*analysis, level->position()) : std::nullopt;
}

}
