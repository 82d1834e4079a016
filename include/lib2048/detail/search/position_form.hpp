// A form holds a board's tiles while a search or the solver works on them. This one is the position itself.
#pragma once

#include <lib2048/detail/core/spawn_table.hpp>
#include <lib2048/position.hpp>
#include <lib2048/search_limits.hpp>

#include <cstdint>

namespace lib2048::inline v2::detail {

template <class Position>
struct PositionForm {
    using Tiles = Position;

    static auto slideAll(const Position& position) { return position.slideAll(); }
    static auto vacancies(const Position& position) { return vacantCells(position); }
    static Position with(Position position, int vacancy, int rank) {
        setExponent(Access::cells(position), vacancy, rank);
        return position;
    }
};

/// Bit d is set if direction d moved anything.
template <class Slides>
LIB2048_INLINE unsigned legalBits(const Slides& slides) {
    return unsigned{slides[0].moved()} | unsigned{slides[1].moved()} << 1 | unsigned{slides[2].moved()} << 2 |
           unsigned{slides[3].moved()} << 3;
}

/// Spawns as many of `count` tiles as fit, at random.
template <class Form, class Tiles>
Tiles withSpawns(const Form& form, Tiles tiles, const SpawnTable& spawns, int count, std::uint64_t seed) {
    for (auto vacant = form.vacancies(tiles); count > 0 && !vacant.empty(); vacant = form.vacancies(tiles)) {
        const Placed placed = spawns.choose(vacant, static_cast<std::uint32_t>(splitMix(seed, toSize(count--))));
        tiles = form.with(tiles, placed.index, placed.exponent);
    }
    return tiles;
}

/// No move changes it, and every spawn raises it.
template <class Position>
std::uint64_t tileSum(const Position& position) {
    std::uint64_t sum = 0;
    forEachCell(position, [&](Cell cell) { sum += position.at(cell).value(); });
    return sum;
}

/// No search from here meets a larger sum.
template <class Position>
std::uint64_t reachableSum(const Position& position, const SpawnTable& spawns) {
    const Tile largest = tileOfRank(position, spawns.entries().back().rank);
    return tileSum(position) + largest.value() * toSize(spawns.perTurn() * maxSearchDepth);
}

/// Tells sizes and variants apart in a table. Boards of two sizes that differ in one cell can have one `hashOf`.
template <class Position>
std::uint64_t rulesKey(const Position& position) {
    std::uint64_t variant = 0;
    if constexpr (Position::isVariant) variant = Access::data(position.variant()).hash;
    return splitMix(variant, toSize(position.rows() * maxSide + position.columns()));
}

}
