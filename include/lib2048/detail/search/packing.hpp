// With the default evaluator, 3×3 and 4×4 boards are searched several times faster as one word, whatever their type.
#pragma once

#include <lib2048/evaluator.hpp>
#include <lib2048/position.hpp>
#include <lib2048/search_limits.hpp>

#include <concepts>
#include <cstdint>
#include <optional>

namespace lib2048::inline v1::detail {

template <int Side, class Source, class Evaluate>
inline constexpr bool mayBePacked =
    std::same_as<Evaluate, DefaultEvaluator> &&
    (!Source::ShapeType::isFixed || std::same_as<typename Source::ShapeType, FixedShape<Side, Side>>);

/// The same tiles, if they have that size and no search can tell the two storages apart by meeting the limit of either.
template <int Side, class Source>
std::optional<Position<Side, PackedStorage>> packedForSearch(const Source& position) {
    if (position.rows() != Side || position.columns() != Side) return std::nullopt;
    std::uint64_t reachableSum = 4 * toSize(maxSearchDepth);
    for (int index = 0; index < Side * Side; ++index) reachableSum += position.at(cellAt(index, Side)).value();
    if (reachableSum / 2 >= twoToThe(PackedStorage::maxExponent) ||
        reachableSum / 2 >= twoToThe(Source::StorageType::maxExponent))
        return std::nullopt;
    return *Position<Side, PackedStorage>::from(position);
}

/// Has the tables of the evaluator and of sliding filled now. That takes milliseconds, which a timed search may lack.
template <int Side>
void fillPackedTables() {
    const volatile double kept = DefaultEvaluator{}(Position<Side, PackedStorage>{}.slide(Direction::up).position());
    static_cast<void>(kept);
}

}
