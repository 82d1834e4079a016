// A 4×4 board is searched several times faster as one word, whatever type it came in.
#pragma once

#include <lib2048/position.hpp>
#include <lib2048/search_limits.hpp>

#include <concepts>
#include <cstdint>
#include <optional>

namespace lib2048::inline v1::detail::inline LIB2048_ISA {

template <class Source>
inline constexpr bool mayBePacked =
    !Source::ShapeType::isFixed || std::same_as<typename Source::ShapeType, FixedShape<4, 4>>;

/// The same tiles, if they are 4×4 and no search can tell the two storages apart by meeting the limit of either.
template <class Source>
std::optional<Position<4, PackedStorage>> packedForSearch(const Source& position) {
    if (position.rows() != 4 || position.columns() != 4) return std::nullopt;
    std::uint64_t reachableSum = 4 * toSize(maxSearchDepth);
    for (int index = 0; index < 16; ++index) reachableSum += position.at(cellAt(index, 4)).value();
    if (reachableSum / 2 >= bit(PackedStorage::maxExponent) ||
        reachableSum / 2 >= bit(Source::StorageType::maxExponent))
        return std::nullopt;
    return *Position<4, PackedStorage>::from(position);
}

}
