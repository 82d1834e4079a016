// What `Expectimax` searches: a kind of position under a user's evaluator, which it may hold by value, by reference or
// in `std::cref`.
#pragma once

#include <lib2048/detail/search/tree.hpp>
#include <lib2048/evaluator.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <type_traits>

namespace lib2048::inline v2::detail {

/// The evaluator itself, as a search that holds it as `Held` sees it. What is held converts to a reference to this.
template <class Held>
using Unwrapped = std::remove_reference_t<const std::unwrap_reference_t<
    std::conditional_t<std::is_same_v<std::unwrap_ref_decay_t<Held>, std::decay_t<Held>>, Held, std::decay_t<Held>>>>;

template <class Evaluate>
concept RanksMoves = std::remove_cv_t<Evaluate>::ranksMoves;

template <class Evaluate, int Side>
concept AcceptsPacked = std::remove_cv_t<Evaluate>::acceptsPacked && Evaluator<Evaluate, Position<Side, PackedStorage>>;

/// For a constructor's default argument, where a reference would be left dangling.
template <class Held>
Held defaultEvaluator() {
    static_assert(!std::is_reference_v<Held>, "a search that refers to its evaluator must be given one");
    return Held{};
}

template <class Position, class Evaluate>
struct Evaluated : PositionForm<Position> {
    using Slide = SlideResult<Position>;

    static constexpr int lastDepth() { return maxSearchDepth; }
    static constexpr bool ranksMoves() { return RanksMoves<Evaluate>; }
    static constexpr bool isUnbeatable(double) { return false; }
    static constexpr std::optional<double> settled(const Slide&, int) { return std::nullopt; }

    double reward(std::uint64_t points) const {
        if constexpr (requires { evaluate.reward(points); })
            return static_cast<double>(evaluate.reward(points));
        else
            return static_cast<double>(points);
    }
    double estimate(const Position& position, int) const {
        return static_cast<double>(std::invoke(evaluate, position));
    }
    std::uint64_t keyOf(const Position& position, int) const { return hashOf(position) ^ rulesKey; }

    Evaluate& evaluate;
    std::uint64_t rulesKey;
};

// If the evaluator agrees, 3x3 and 4x4 boards are searched several times faster as one word, whatever their type.

template <int Side, class Source, class Evaluate>
inline constexpr bool mayBePacked =
    AcceptsPacked<Evaluate, Side> &&
    (!Source::ShapeType::isFixed || std::same_as<typename Source::ShapeType, FixedShape<Side, Side>>);

/// The same tiles, if they have that size and no search can tell the two storages apart by meeting the limit of either.
template <int Side, class Source>
std::optional<Position<Side, PackedStorage>> packedForSearch(const Source& position, const SpawnTable& spawns) {
    if (position.rows() != Side || position.columns() != Side) return std::nullopt;
    if constexpr (Source::isVariant)
        if (!Access::data(position.variant()).slidesClassically) return std::nullopt;
    const std::uint64_t reach = reachableSum(position, spawns) / 2;
    if (reach >= twoToThe(PackedStorage::maxExponent) || reach >= twoToThe(Source::StorageType::maxExponent))
        return std::nullopt;
    Position<Side, PackedStorage> packed;
    copyRanks(position, packed);
    return packed;
}

/// Has the tables of sliding and of the default evaluator filled now. That takes milliseconds, which a timed search
/// may lack.
template <int Side, class Evaluate>
void fillPackedTables() {
    const Position<Side, PackedStorage> slid = Position<Side, PackedStorage>{}.slide(Direction::up).position();
    [[maybe_unused]] volatile double kept = slid.emptyCount();
    if constexpr (std::derived_from<Evaluate, DefaultEvaluator>) kept = DefaultEvaluator{}(slid);
}

}
