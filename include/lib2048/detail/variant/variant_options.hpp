// Part of variant.hpp: how a variant is described, and the checks that bring a description into its one normal form.
#pragma once

#include <lib2048/detail/core/spawn_table.hpp>
#include <lib2048/detail/variant/tile_series.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <numeric>
#include <optional>
#include <vector>

namespace lib2048::inline v2 {

/// A tile that can spawn, and how often it does compared with the others.
struct SpawnWeight {
    std::uint64_t value = 0;
    std::int64_t weight = 1;

    constexpr bool operator==(const SpawnWeight&) const = default;
};

/// The arguments of `GameVariant::create`. What is left out is as in the classic game.
struct VariantOptions {
    int rows = 4;
    int columns = 4;
    /// Cells that hold no tile. Each stretch between them slides by itself.
    std::vector<Cell> walls = {};
    TileSeries tiles = TileSeries::doubling();
    /// If there are none, the two smallest tiles spawn, 9 to 1. The weights add up to 2^31 - 1 at most.
    std::vector<SpawnWeight> spawns = {};
    /// 1 to 4; a turn places as many as fit.
    int spawnsPerTurn = 1;
    /// 1 to 256; a board places as many as fit.
    int openingTiles = 2;
    /// The value of the tile that wins. By default, the smallest tile of 2048 or more, or else the largest.
    std::optional<std::uint64_t> target = std::nullopt;

    bool operator==(const VariantOptions&) const = default;
};

namespace detail {

template <class... Parts>
Error invalidVariant(const Parts&... parts) {
    return Error{ErrorCode::invalidRules, parts...};
}

inline Result<void> normaliseWalls(std::vector<Cell>& walls, DynamicShape shape) {
    std::vector<bool> isWall(toSize(cellCount(shape)));
    const auto isOpen = [&](Cell cell) { return isOnBoard(shape, cell) && !isWall[toSize(indexOf(shape, cell))]; };
    for (const Cell wall : walls) {
        if (!isOpen(wall))
            return Error{ErrorCode::invalidCell,
                         "the wall {",
                         wall.row,
                         ", ",
                         wall.column,
                         isOnBoard(shape, wall) ? "} is listed twice" : "} is off the board"};
        isWall[toSize(indexOf(shape, wall))] = true;
    }
    if (walls.size() == isWall.size()) return invalidVariant("the walls leave no cell open");

    walls.clear();
    for (int index = 0; index < cellCount(shape); ++index) {
        const auto [row, column] = cellAt(index, shape.columns());
        if (!isOpen({row, column}))
            walls.push_back({row, column});
        else if (!isOpen({row - 1, column}) && !isOpen({row + 1, column}) && !isOpen({row, column - 1}) &&
                 !isOpen({row, column + 1}))
            return invalidVariant("the walls shut in cell {", row, ", ", column, "}: it has no open neighbour");
    }
    return {};
}

inline Result<void> normaliseSpawns(std::vector<SpawnWeight>& spawns, const TileSeries& tiles) {
    constexpr std::int64_t mostWeight = (std::numeric_limits<std::int32_t>::max)();
    if (spawns.empty()) {
        spawns.push_back({tiles.values()[0], 9});
        if (tiles.values().size() > 1) spawns.push_back({tiles.values()[1], 1});
    }
    std::sort(spawns.begin(), spawns.end(), [](SpawnWeight a, SpawnWeight b) { return a.value < b.value; });

    std::uint64_t lastValue = 0;
    std::int64_t divisor = 0;
    for (const auto [value, weight] : spawns) {
        if (value == 0 || !tiles.tileOf(value))
            return Error{ErrorCode::invalidTile, "the spawn ", value, " is not a tile of the series"};
        if (value == lastValue) return invalidVariant("the spawn ", value, " is listed twice");
        if (weight < 0) return invalidVariant("the spawn ", value, " has the negative weight ", weight);
        lastValue = value;
        divisor = std::gcd(divisor, weight);
    }
    if (divisor == 0) return invalidVariant("every spawn has the weight 0");

    std::erase_if(spawns, [](SpawnWeight spawn) { return spawn.weight == 0; });
    std::int64_t total = 0;
    for (SpawnWeight& spawn : spawns) {
        spawn.weight /= divisor;
        if (spawn.weight > mostWeight - total)
            return invalidVariant("the spawns' weights add up to more than ", mostWeight);
        total += spawn.weight;
    }
    return {};
}

inline Result<void> normaliseTarget(std::optional<std::uint64_t>& target, const TileSeries& tiles) {
    const std::span<const std::uint64_t> values = tiles.values();
    if (!target) target = *std::lower_bound(values.begin(), values.end() - 1, Rules::classic().target().value());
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
    if (const Result<void> walls = normaliseWalls(options.walls, *shape); !walls) return walls;
    if (const Result<void> spawns = normaliseSpawns(options.spawns, options.tiles); !spawns) return spawns;
    return normaliseTarget(options.target, options.tiles);
}

}
}
