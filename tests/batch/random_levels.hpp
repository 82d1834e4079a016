#pragma once

#include "support/random_variants.hpp"

namespace test {

/// A random variant. Some have the doubling or Fibonacci tiles, and some a near target, a move limit or charges.
inline lib2048::GameVariant randomLevel(reference::Generator& random) {
    using namespace lib2048;
    while (true) {
        const Result<GameVariant> variant = create(randomVariant(random));
        if (!variant) continue;
        VariantOptions options = variant->options();
        // On large boards, long openings and tangled series take too long in a build that is not optimised.
        const bool isLarge = options.rows * options.columns > 25;
        if (isLarge) options.openingTiles = 1 + options.openingTiles % 8;
        if (const int kind = below(random, isLarge ? 2 : 5); kind < 2) {
            const TileSeries named = kind == 0 ? TileSeries::doubling() : TileSeries::fibonacci();
            for (SpawnWeight& spawn : options.spawns)
                spawn.value = named.values()[static_cast<std::size_t>(variant->tileOf(spawn.value)->rank() - 1)];
            options.tiles = named;
        }
        const std::span<const std::uint64_t> values = options.tiles.values();
        options.target = anyOf({values.begin(), values.end()}, 8, random);
        if (below(random, 2) == 0) options.moveLimit = 1 + below(random, 12);
        options.removes = below(random, 2);
        options.swaps = below(random, 3);
        if (const Result<GameVariant> level = GameVariant::create(options)) return *level;
    }
}

/// With tiles up to the largest of the series.
inline lib2048::VariantPosition randomPosition(const lib2048::GameVariant& variant, reference::Generator& random) {
    const std::span<const std::uint64_t> values = variant.options().tiles.values();
    const int ranks = static_cast<int>(values.size());
    const Grid grid = reference::randomGrid(variant.rows(), variant.columns(), std::max(ranks, 4), random);
    lib2048::VariantPosition position{variant};
    for (int index = 0; index < grid.size(); ++index) {
        const lib2048::Cell cell{index / grid.columns, index % grid.columns};
        if (grid.at(index) != 0 && grid.at(index) <= ranks && !variant.isWall(cell))
            position.set(cell, variant.tileOf(values[static_cast<std::size_t>(grid.at(index) - 1)]).value());
    }
    return position;
}

}
