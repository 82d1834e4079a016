// If the evaluator agrees, 3x3 and 4x4 boards are searched several times faster as one word, whatever their type.
#pragma once

#include <lib2048/detail/any_position.hpp>
#include <lib2048/detail/core/spawn_table.hpp>
#include <lib2048/detail/search/evaluator_traits.hpp>
#include <lib2048/search_limits.hpp>

#include <concepts>
#include <cstdint>
#include <optional>

namespace lib2048::inline v2::detail {

template <int Side, class Source, class Evaluate>
inline constexpr bool mayBePacked =
    AcceptsPacked<Evaluate, Side> &&
    (!RanksOf<Source>::ShapeType::isFixed || std::same_as<typename RanksOf<Source>::ShapeType, FixedShape<Side, Side>>);

/// The same tiles, if they have that size and no search can tell the two storages apart by meeting the limit of either.
template <int Side, class Source>
std::optional<Position<Side, PackedStorage>> packedForSearch(const Source& position, const SpawnTable& spawns) {
    if (position.rows() != Side || position.columns() != Side) return std::nullopt;
    if constexpr (OfVariant<Source>)
        if (!VariantAccess::data(position.variant()).slidesClassically) return std::nullopt;
    std::uint64_t reachableSum = spawns.entries().back().tile.value() * toSize(spawns.perTurn() * maxSearchDepth);
    forEachCell(position, [&](Cell cell) { reachableSum += position.at(cell).value(); });
    if (reachableSum / 2 >= twoToThe(PackedStorage::maxExponent) ||
        reachableSum / 2 >= twoToThe(RanksOf<Source>::StorageType::maxExponent))
        return std::nullopt;
    return *Position<Side, PackedStorage>::from(ranksOf(position));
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
