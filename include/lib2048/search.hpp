// Hints and autoplay: expectimax search on any board.
#pragma once

#include <lib2048/analysis.hpp>
#include <lib2048/detail/search/evaluated.hpp>
#include <lib2048/detail/search/tree.hpp>
#include <lib2048/evaluator.hpp>
#include <lib2048/position.hpp>
#include <lib2048/search_limits.hpp>

#include <cstddef>
#include <optional>
#include <type_traits>
#include <utility>

namespace lib2048::inline v2 {

/// How an `Expectimax` searches.
struct SearchOptions {
    /// The most memory for the transposition table; 0 for none. It changes the speed, never a value. The table takes
    /// the largest power of two that fits, up to 1 GiB, at 16 bytes a value. It knows positions by a 64-bit hash.
    std::size_t tableBytes = std::size_t{1} << 20;
    /// Spends less on unlikely spawns and unpromising moves. Without it, values are exact for their depth.
    bool prune = true;
};

/// Finds the move whose outcome, averaged over the spawns, is best. One thread at a time may use an object.
/// `Evaluate` may be a reference, to an evaluator that outlives the search.
template <class Position, class Evaluate = DefaultEvaluator>
class Expectimax {
    static_assert(Evaluator<Evaluate, Position>, "an evaluator is a const function from a position to a number");

    static constexpr bool isVariant = Position::isVariant;
    static constexpr bool refersToEvaluator = std::is_lvalue_reference_v<Evaluate>;

public:
    /// For the classic rules, or for any variant.
    Expectimax() : Expectimax{Rules{}, SearchOptions{}, detail::defaultEvaluator<Evaluate>(), Allocate{}} {}

    /// Allocates the table. A search allocates nothing.
    explicit Expectimax(const Rules& rules, const SearchOptions& options = {},
                        Evaluate evaluate = detail::defaultEvaluator<Evaluate>())
        requires(!isVariant)
        : Expectimax{rules, options, std::forward<Evaluate>(evaluate), Allocate{}} {}

    /// A `VariantPosition` brings its own rules.
    explicit Expectimax(const SearchOptions& options, Evaluate evaluate = detail::defaultEvaluator<Evaluate>())
        requires isVariant
        : Expectimax{Rules{}, options, std::forward<Evaluate>(evaluate), Allocate{}} {}

    /// A reference to a temporary would dangle.
    Expectimax(const Rules&, const SearchOptions&, std::remove_reference_t<Evaluate>&&)
        requires refersToEvaluator
    = delete;
    Expectimax(const SearchOptions&, std::remove_reference_t<Evaluate>&&)
        requires isVariant&& refersToEvaluator
    = delete;

    /// The move that `analyse` would give, but at once if there is no choice. None if the game is over.
    [[nodiscard]] std::optional<Direction> bestMove(const Position& position, const SearchLimits& limits = {}) {
        const DirectionSet legal = position.legalMoves();
        if (legal.size() == 1) return *legal.begin();
        return analyse(position, limits).bestMove();
    }

    /// The value of every legal move. Under a depth limit alone, the same position always gives the same values.
    [[nodiscard]] Analysis analyse(const Position& position, const SearchLimits& limits = {}) {
        if constexpr (requires { evaluator().suits(position); })
            LIB2048_REQUIRE(evaluator().suits(position), "the evaluator is for another size or variant");
        if constexpr (mayBePacked<4>)
            if (const auto packed = detail::packedForSearch<4>(position, spawnsOf(position)))
                return search(*packed, position, limits);
        if constexpr (mayBePacked<3>)
            if (const auto packed = detail::packedForSearch<3>(position, spawnsOf(position)))
                return search(*packed, position, limits);
        return search(position, position, limits);
    }

    /// The table keeps values from one search to the next. Call this if the evaluator has changed its mind.
    void clearTable() { table_.clear(); }

    const Rules& rules() const
        requires(!isVariant)
    {
        return rules_;
    }
    /// The memory that the table takes.
    std::size_t tableBytes() const { return table_.bytes(); }

private:
    using Unwrapped = detail::Unwrapped<Evaluate>;

    struct Allocate {};

    template <int Side>
    static constexpr bool mayBePacked = detail::mayBePacked<Side, Position, Unwrapped>;

    Expectimax(const Rules& rules, const SearchOptions& options, Evaluate&& evaluate, Allocate)
        : evaluate_(std::forward<Evaluate>(evaluate)), table_{options.tableBytes}, rules_{rules}, spawns_{rules},
          prune_{options.prune} {
        if constexpr (mayBePacked<4>) detail::fillPackedTables<4, Unwrapped>();
        if constexpr (mayBePacked<3>) detail::fillPackedTables<3, Unwrapped>();
    }

    Unwrapped& evaluator() const { return evaluate_; }

    const detail::SpawnTable& spawnsOf([[maybe_unused]] const Position& position) const {
        if constexpr (isVariant)
            return detail::Access::data(position.variant()).spawnTable;
        else
            return spawns_;
    }

    template <class Searched>
    Analysis search(const Searched& tiles, const Position& position, const SearchLimits& limits) {
        const detail::Evaluated<Searched, Unwrapped> game{{}, evaluator(), detail::rulesKey(position)};
        detail::Budget budget{limits};
        return detail::Tree{game, spawnsOf(position), table_, budget}.deepen(tiles, prune_);
    }

    Evaluate evaluate_;
    detail::TranspositionTable table_;
    Rules rules_;
    detail::SpawnTable spawns_;
    bool prune_;
};

}
