// Makes small levels at random, of which perfect play wins between 20% and 98%.
#pragma once

#include <lib2048/solver.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace generator {

using namespace lib2048;

struct Level {
    /// Without set tiles, this is just one of the openings.
    VariantBoard<> board;
    Solution solution;
    bool hasSetTiles;
};

class Generator {
public:
    /// The numbers go round the four kinds: openings and set tiles, without and with a move limit.
    explicit Generator(int number)
        : random_{gameSeed(20, number)}, hasSetTiles_{number % 2 == 1}, hasLimit_{number % 4 >= 2} {}

    Level make() {
        while (true)
            if (std::optional<Level> level = attempt()) return *level;
    }

private:
    static constexpr std::uint64_t maxBytes = 10 << 20;

    int between(int least, int most) {
        return least + static_cast<int>(random_() % static_cast<unsigned>(most - least + 1));
    }

    /// Few moves from set tiles can be solved on any board, and a whole game only on few cells.
    VariantOptions randomRules() {
        const bool isPuzzle = hasSetTiles_ && hasLimit_;
        VariantOptions options{.rows = between(isPuzzle ? 3 : 2, 4), .columns = between(3, between(0, 5) == 0 ? 5 : 4)};
        const int cells = options.rows * options.columns;
        const int open = isPuzzle ? cells - between(0, 3) : between(6, 9);
        for (int index = 0, walls = cells - open; index < cells; ++index)
            if (between(1, cells - index) <= walls) {
                options.walls.push_back({index / options.columns, index % options.columns});
                --walls;
            }
        if (between(0, 3) == 0) options.tiles = TileSeries::fibonacci();
        const auto values = options.tiles.values();
        const int spawns = between(0, 7);
        if (spawns == 0) options.spawns = {{values[0], 1}, {values[1], 1}};
        if (spawns == 1) options.spawns = {{values[0], 6}, {values[1], 3}, {values[2], 1}};
        if (spawns == 2) options.spawnsPerTurn = 2;
        return options;
    }

    static int longestPuzzle(int openCells) {
        if (openCells > 12) return 7;
        return openCells > 9 ? 9 : 14;
    }

    /// About the moves in which the spawns add up to the target and can be merged.
    int tightLimit(const GameVariant& variant) {
        double sum = 0;
        double weights = 0;
        for (const auto [value, weight] : variant.options().spawns) {
            sum += static_cast<double>(value) * static_cast<double>(weight) * variant.options().spawnsPerTurn;
            weights += static_cast<double>(weight);
        }
        return static_cast<int>(static_cast<double>(variant.target().value()) * weights / sum) + between(1, 8);
    }

    std::optional<Level> attempt() {
        VariantOptions options = randomRules();
        const int top = between(5, 8) + (options.tiles == TileSeries::doubling() ? 0 : 2);
        const auto valueOf = [&](int rank) { return options.tiles.values()[static_cast<std::size_t>(rank - 1)]; };
        options.target = valueOf(top);
        const Result<GameVariant> unlimited = GameVariant::create(options);
        if (!unlimited) return std::nullopt;
        const int open = options.rows * options.columns - static_cast<int>(options.walls.size());
        if (hasLimit_) options.moveLimit = hasSetTiles_ ? between(4, longestPuzzle(open)) : tightLimit(*unlimited);
        const GameVariant variant = GameVariant::create(options).value();

        VariantPosition tiles{variant};
        std::uint64_t sum = 0;
        for (int row = 0; row < variant.rows(); ++row)
            for (int column = 0; column < variant.columns(); ++column)
                if (!variant.isWall({row, column}) && between(0, 3) != 0) {
                    tiles.set({row, column}, variant.tileOf(valueOf(between(1, top - between(1, 3)))).value());
                    sum += tiles.at({row, column}).value();
                }
        const VariantBoard<> board = hasSetTiles_ ? VariantBoard<>{tiles, 0} : VariantBoard<>{variant, 0};
        if (hasSetTiles_ && sum > *options.target * 3 / 2) return std::nullopt;
        const SolveOptions solving{.maxBytes = maxBytes};
        const Result<Solution> solved = hasSetTiles_ ? solve(board, solving) : solve(variant, solving);
        if (!solved || solved->value() < 0.2 || solved->value() > 0.98) return std::nullopt;
        return Level{board, *solved, hasSetTiles_};
    }

    DefaultRng random_;
    bool hasSetTiles_;
    bool hasLimit_;
};

}
