// What is worked out once for a variant, so that its moves need only look things up.
#pragma once

#include <lib2048/detail/core/spawn_table.hpp>
#include <lib2048/detail/kernel/slide_line.hpp>
#include <lib2048/detail/simd/byte_table.hpp>
#include <lib2048/variant_options.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace lib2048::inline v2::detail {

/// Walls cut lines into stretches of open cells. Each starts at the end that its tiles move towards.
template <class Use>
void forEachStretch(DynamicShape shape, const CellSet<DynamicShape>& walls, Direction direction, Use use) {
    for (int number = 0; number < Line::count(shape, direction); ++number) {
        const Line line = Line::at(shape, direction, number);
        for (int first = 0, end = 0; first < line.length; first = ++end) {
            while (end < line.length && !walls.contains(line[end])) ++end;
            if (end > first) use(Line{line[first], line.step, end - first});
        }
    }
}

struct VariantData {
    using Cells = CellsOf<DynamicShape, ByteStorage>;

    /// Pairs of tiles that merge alike: the larger rank is in a range, the other a fixed `gap` below it, and the merge
    /// lifts the larger by `lift`. Doubling is one run, and Fibonacci two. Each number is a byte, four times over.
    struct MergeRun {
        std::uint32_t gap;
        std::uint32_t shift; ///< Adding it turns the range's first rank into the least signed byte,
        std::uint32_t end;   ///< and the rank past its last into this.
        std::uint32_t lift;
    };

    /// The options are in their normal form.
    explicit VariantData(VariantOptions normal)
        : options{std::move(normal)}, shape{*DynamicShape::create(options.rows, options.columns)},
          target{*options.tiles.tileOf(*options.target)},
          openingTiles{(std::min)(options.openingTiles, cellCount(shape) - static_cast<int>(options.walls.size()))},
          spawnTable{options.spawnsPerTurn} {
        for (const Cell wall : options.walls) walls.insert(indexOf(shape, wall));
        for (const auto [value, weight] : options.spawns)
            spawnTable.add(options.tiles.tileOf(value)->rank(), static_cast<int>(weight));
        for (const Direction direction : directions)
            forEachStretch(shape, walls, direction,
                           [&](Line stretch) { stretches[static_cast<std::size_t>(direction)].push_back(stretch); });
        findSymmetries();
        findMergeRuns();
        findClassicRules();
        findSpareOpening();
        findHash();
        if (shape.rows() <= 4 && shape.columns() <= 4) prepareVector();
    }

    // The series, as `slideLine` asks for it.
    int merged(int a, int b) const { return options.tiles.merged_[toSize(a)][toSize(b)]; }
    std::uint64_t valueOf(int rank) const { return options.tiles.values_[toSize(rank)]; }

    int rankCount() const { return static_cast<int>(options.tiles.values().size()); }

    VariantOptions options;
    DynamicShape shape;
    Tile target;
    /// As many as fit.
    int openingTiles;
    SpawnTable spawnTable;
    CellSet<DynamicShape> walls{};
    std::array<std::vector<Line>, 4> stretches; ///< By direction.
    std::vector<Symmetry> symmetries;
    /// The series, as the vector kernels ask for it.
    std::vector<MergeRun> mergeRuns;
    /// Tiles double and there are no walls, so the classic kernels can slide them.
    bool slidesClassically = false;
    /// If it also spawns classically. They leave out the move limit and the charges.
    std::optional<Rules> classicRules;
    /// An opening with a move, for when the generator keeps dealing ones without. None if there is no such opening.
    std::optional<Cells> spareOpening;
    /// Of all that bears on how a position goes on: not the target, the move limit or the charges.
    std::uint64_t hash = 0;

    // For `SmallVariantKernel`, if it `fitsVector`. A wall or a cell off the board is -128, and any other 0.
    bool fitsVector = false;
    Table cellWalls{};
    Table gridWalls{};

private:
    void findSymmetries() {
        for (int number = 0; number < symmetryCount(shape); ++number) {
            const Symmetry symmetry = allSymmetries[toSize(number)];
            bool keepsWalls = true;
            for (const Cell wall : options.walls)
                keepsWalls = keepsWalls && walls.contains(indexOf(shape, imageOf(wall, symmetry, shape)));
            if (keepsWalls) symmetries.push_back(symmetry);
        }
    }

    void findClassicRules() {
        slidesClassically = options.walls.empty() && options.tiles == TileSeries::doubling();
        if (!slidesClassically || options.spawnsPerTurn != 1 || spawnTable.largestRank() > 2) return;
        const Ratio chanceOfFour{spawnTable.weightOf(2), spawnTable.totalWeight()};
        classicRules = *Rules::create({chanceOfFour, options.openingTiles, target.value()});
    }

    /// The smallest spawn fills the first open cells, row by row. Where no cell is left over, the first open cell and
    /// its next neighbour get the first pair of spawns that merge.
    void findSpareOpening() {
        Cells cells{};
        int corner = 0;
        while (walls.contains(corner)) ++corner;
        const bool hasRightNeighbour = (corner + 1) % shape.columns() != 0 && !walls.contains(corner + 1);
        const int neighbour = corner + (hasRightNeighbour ? 1 : shape.columns());
        const bool isFull = openingTiles == cellCount(shape) - walls.size();
        for (int index = corner, left = openingTiles - (isFull ? 1 : 0); left > 0; ++index) {
            if (walls.contains(index) || index == neighbour) continue;
            setExponent(cells, index, spawnTable.entries().front().rank);
            --left;
        }
        if (!isFull) spareOpening = cells;
        for (const SpawnTable::Entry first : spawnTable.entries())
            for (const SpawnTable::Entry second : spawnTable.entries()) {
                if (spareOpening || merged(first.rank, second.rank) == 0) continue;
                setExponent(cells, corner, first.rank);
                setExponent(cells, neighbour, second.rank);
                spareOpening = cells;
            }
    }

    void findMergeRuns() {
        const auto fourTimes = [](int byte) { return static_cast<std::uint32_t>(byte & 0xff) * 0x01010101; };
        for (int gap = 0; gap < rankCount(); ++gap)
            for (int first = 1, count = 0; first + gap <= rankCount(); first += count) {
                const int made = merged(first, first + gap);
                count = 1;
                if (made == 0) continue;
                while (merged(first + count, first + count + gap) == made + count) ++count;
                mergeRuns.push_back({fourTimes(gap), fourTimes(128 - first - gap), fourTimes(128 + count),
                                     fourTimes(made - first - gap)});
            }
    }

    void prepareVector() {
        const auto wallAt = [&](Cell cell) {
            return isOnBoard(shape, cell) && !walls.contains(indexOf(shape, cell)) ? 0 : -128;
        };
        cellWalls = Table::of([&](int index) { return wallAt(cellAt(index, shape.columns())); });
        gridWalls = Table::of([&](int index) { return wallAt(cellAt(index, 4)); });
        fitsVector = mergeRuns.size() <= 32; // With more, looking each pair up is quicker.
    }

    void findHash() {
        const auto add = [&](std::uint64_t number) { hash = splitMix(hash, number); };
        for (const std::uint64_t word : walls.words) add(word);
        for (const auto [rank, weight] : spawnTable.entries()) add(std::uint64_t{toSize(weight)} * 64 + toSize(rank));
        add(toSize(options.spawnsPerTurn));
        for (int a = 1; a <= rankCount(); ++a) {
            std::uint64_t partners = 0;
            for (int b = a; b <= rankCount(); ++b) partners |= merged(a, b) == 0 ? 0 : twoToThe(b);
            add(valueOf(a));
            add(partners);
        }
    }
};

}
