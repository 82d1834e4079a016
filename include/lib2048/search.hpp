// Hints and autoplay: expectimax search on any board.
#pragma once

#include <lib2048/analysis.hpp>
#include <lib2048/detail/search/packing.hpp>
#include <lib2048/detail/search/tree.hpp>
#include <lib2048/evaluator.hpp>
#include <lib2048/position.hpp>
#include <lib2048/search_limits.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <utility>

namespace lib2048::inline v1 {

/// How an `Expectimax` searches.
struct SearchOptions {
    /// The most memory for the transposition table; 0 for none. It changes the speed, never a value.
    std::size_t tableBytes = std::size_t{1} << 20;
    /// Spends less on unlikely spawns and unpromising moves. Without it, values are exact for their depth.
    bool prune = true;
};

/// Finds the move whose outcome, averaged over the spawns, is best. One thread at a time may use an object.
template <class Position, class Evaluate = DefaultEvaluator>
class Expectimax {
    static_assert(Evaluator<Evaluate, Position>, "an evaluator is a const function from a position to a number");

public:
    /// For the classic rules.
    Expectimax() : Expectimax{Rules{}} {}

    /// Allocates the table. A search allocates nothing.
    explicit Expectimax(const Rules& rules, const SearchOptions& options = {}, Evaluate evaluate = Evaluate{})
        : evaluate_(std::move(evaluate)), table_{options.tableBytes}, rules_{rules}, prune_{options.prune} {
        if constexpr (mayBePacked<4>) detail::fillPackedTables<4>();
        if constexpr (mayBePacked<3>) detail::fillPackedTables<3>();
    }

    /// The move that `analyse` would give, but at once if there is no choice. None if the game is over.
    [[nodiscard]] std::optional<Direction> bestMove(const Position& position, const SearchLimits& limits = {}) {
        const DirectionSet legal = position.legalMoves();
        if (legal.size() == 1) return *legal.begin();
        return analyse(position, limits).bestMove();
    }

    /// The value of every legal move. Under a depth limit alone, the same position always gives the same values.
    [[nodiscard]] Analysis analyse(const Position& position, const SearchLimits& limits = {}) {
        if constexpr (mayBePacked<4>)
            if (const auto packed = detail::packedForSearch<4>(position)) return deepen(*packed, limits);
        if constexpr (mayBePacked<3>)
            if (const auto packed = detail::packedForSearch<3>(position)) return deepen(*packed, limits);
        return deepen(position, limits);
    }

    /// The table keeps values from one search to the next. Call this if the evaluator has changed its mind.
    void clearTable() { table_.clear(); }

    const Rules& rules() const { return rules_; }
    /// The memory that the table takes.
    std::size_t tableBytes() const { return table_.bytes(); }

private:
    template <int Side>
    static constexpr bool mayBePacked = detail::mayBePacked<Side, Position, Evaluate>;

    template <class Searched>
    Analysis deepen(const Searched& position, const SearchLimits& limits) {
        Analysis analysis;
        analysis.legal_ = position.legalMoves();
        if (analysis.legal_.empty()) return analysis;

        detail::Budget budget{limits};
        detail::Tree<Searched, Evaluate> tree{evaluate_, rules_, prune_, table_, budget};
        // Shallower searches serve only as something to fall back on.
        for (int depth = budget.canInterrupt() ? 1 : budget.depth(); depth <= budget.depth(); ++depth) {
            const std::array<double, 4> values = tree.moveValues(position, depth);
            if (budget.spent()) break;
            analysis.values_ = values;
            analysis.depth_ = depth;
        }
        analysis.nodes_ = budget.nodes();
        analysis.cancelled_ = budget.cancelled();
        return analysis;
    }

    Evaluate evaluate_;
    detail::TranspositionTable table_;
    Rules rules_;
    bool prune_;
};

}
