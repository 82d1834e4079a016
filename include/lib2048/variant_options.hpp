// How a variant is described.
#pragma once

#include <lib2048/shape.hpp>
#include <lib2048/tile_series.hpp>

#include <cstdint>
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
    /// Cells that hold no tile. Each stretch between them slides by itself. A cell that they shut in is a wall too.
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
    /// The game is over after this many moves, 1 or more.
    std::optional<int> moveLimit = std::nullopt;
    /// How often the player may use `Game::useRemove` and `Game::useSwap`.
    int removes = 0;
    int swaps = 0;

    bool operator==(const VariantOptions&) const = default;
};

}
