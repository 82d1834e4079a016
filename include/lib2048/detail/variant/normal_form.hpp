// The checks that bring the options of a variant into their one normal form.
#pragma once

#include <lib2048/spawn.hpp>
#include <lib2048/variant_options.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

namespace lib2048::inline v2::detail {

template <class... Parts>
Error invalidVariant(const Parts&... parts) {
    return Error{ErrorCode::invalidRules, parts...};
}

inline Result<void> normaliseWalls(std::vector<Cell>& walls, DynamicShape shape) {
    CellSet<DynamicShape> listed{};
    const auto isOpen = [&](Cell cell) { return isOnBoard(shape, cell) && !listed.contains(indexOf(shape, cell)); };
    for (const Cell wall : walls) {
        const char* const problem = isOnBoard(shape, wall) ? "} is listed twice" : "} is off the board";
        if (!isOpen(wall)) return Error{ErrorCode::invalidCell, "the wall {", wall.row, ", ", wall.column, problem};
        listed.insert(indexOf(shape, wall));
    }

    walls.clear();
    forEachCell(shape, [&](Cell cell) {
        const auto [row, column] = cell;
        const bool hasWayOut = isOpen({row - 1, column}) || isOpen({row + 1, column}) || isOpen({row, column - 1}) ||
                               isOpen({row, column + 1});
        if (!isOpen(cell) || !hasWayOut) walls.push_back(cell);
    });
    if (walls.size() == toSize(cellCount(shape)))
        return invalidVariant("the walls leave no two open cells side by side");
    return {};
}

inline Result<void> normaliseSpawns(std::vector<SpawnWeight>& spawns, const TileSeries& tiles) {
    constexpr std::int64_t mostWeight = (std::numeric_limits<std::int32_t>::max)();
    if (spawns.empty()) {
        spawns.push_back({tiles.values()[0], 9});
        if (tiles.values().size() > 1) spawns.push_back({tiles.values()[1], 1});
    }

    const SpawnWeight* byRank[Tile::maxExponent + 1]{};
    std::int64_t divisor = 0;
    for (const SpawnWeight& spawn : spawns) {
        const auto [value, weight] = spawn;
        const Result<Tile> tile = tiles.tileOf(value);
        if (value == 0 || !tile)
            return Error{ErrorCode::invalidTile, "the spawn ", value, " is not a tile of the series"};
        if (std::exchange(byRank[tile->rank()], &spawn) != nullptr)
            return invalidVariant("the spawn ", value, " is listed twice");
        if (weight < 0) return invalidVariant("the spawn ", value, " has the negative weight ", weight);
        divisor = greatestDivisor(divisor, weight);
    }
    if (divisor == 0) return invalidVariant("every spawn has the weight 0");

    std::vector<SpawnWeight> sorted;
    std::int64_t total = 0;
    for (const SpawnWeight* const spawn : byRank) {
        if (spawn == nullptr || spawn->weight == 0) continue;
        sorted.push_back({spawn->value, spawn->weight / divisor});
        if (sorted.back().weight > mostWeight - total)
            return invalidVariant("the spawns' weights add up to more than ", mostWeight);
        total += sorted.back().weight;
    }
    spawns.swap(sorted);
    return {};
}

inline Result<void> normaliseTarget(std::optional<std::uint64_t>& target, const TileSeries& tiles) {
    const std::uint64_t* const first = tiles.values().data();
    if (!target) target = *std::lower_bound(first, first + tiles.values().size() - 1, Rules{}.target().value());
    if (*target == 0 || !tiles.tileOf(*target))
        return Error{ErrorCode::invalidTile, "the target ", *target, " is not a tile of the series"};
    return {};
}

/// Fills in the defaults, sorts the walls and the spawns, and reduces the weights.
inline Result<void> normalise(VariantOptions& options) {
    const Result<DynamicShape> shape = DynamicShape::create(options.rows, options.columns);
    if (!shape) return shape.error();
    if (options.spawnsPerTurn < 1 || options.spawnsPerTurn > maxSpawnsPerTurn)
        return invalidVariant("a turn has 1 to ", maxSpawnsPerTurn, " spawns, not ", options.spawnsPerTurn);
    if (const Result<Rules> opening = Rules::create({.openingTiles = options.openingTiles}); !opening)
        return opening.error();
    if (options.moveLimit.value_or(1) < 1) return invalidVariant("a move limit is 1 or more, not ", *options.moveLimit);
    if (options.removes < 0) return invalidVariant("a level cannot have ", options.removes, " removes");
    if (options.swaps < 0) return invalidVariant("a level cannot have ", options.swaps, " swaps");
    if (const Result<void> walls = normaliseWalls(options.walls, *shape); !walls) return walls;
    if (const Result<void> spawns = normaliseSpawns(options.spawns, options.tiles); !spawns) return spawns;
    return normaliseTarget(options.target, options.tiles);
}

}
