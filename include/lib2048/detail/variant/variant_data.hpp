// What is worked out once for a variant, so that its moves need only look things up.
#pragma once

#include <lib2048/detail/core/spawn_table.hpp>
#include <lib2048/detail/kernel/slide_line.hpp>
#include <lib2048/detail/variant/variant_options.hpp>

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace lib2048::inline v2::detail {

struct VariantData {
    /// The options are in their normal form.
    explicit VariantData(VariantOptions normal)
        : options{std::move(normal)}, shape{*DynamicShape::create(options.rows, options.columns)},
          target{*options.tiles.tileOf(*options.target)}, spawnTable{options.spawnsPerTurn} {
        for (const Cell wall : options.walls) wallSet.insert(indexOf(shape, wall));
        for (const auto [value, weight] : options.spawns)
            spawnTable.add(*options.tiles.tileOf(value), static_cast<int>(weight));
        for (const Direction direction : directions) findStretches(direction);
        findSymmetries();
        findKindOfMerges();
        findNearestRules();
        findHash();
    }

    bool isWall(int index) const { return contains(wallSet, index); }

    // The series, as `slideLine` asks for it.
    int merged(int a, int b) const {
        return options.tiles.merged(Tile::fromExponent(a), Tile::fromExponent(b)).exponent();
    }
    std::uint64_t valueOf(int rank) const { return options.tiles.valueOf(Tile::fromExponent(rank)); }

    VariantOptions options;
    DynamicShape shape;
    Tile target;
    SpawnTable spawnTable;
    CellSet<DynamicShape> wallSet{};
    /// By direction, the runs of open cells, each from the end that its tiles move towards.
    std::array<std::vector<Line>, 4> stretches;
    std::vector<Symmetry> symmetries;
    /// Tiles double and there are no walls, so the vector kernels can slide them.
    bool slidesClassically = false;
    /// Tiles merge with the next rank more often than with their own, as in Fibonacci.
    bool mergesNeighbours = false;
    /// As much of the variant as `Rules` can say, with ranks for exponents. If `isClassic`, that is all of it.
    Rules nearestRules;
    bool isClassic = false;
    /// Of all that bears on how a game goes on.
    std::uint64_t hash = 0;

private:
    void findStretches(Direction direction) {
        for (int number = 0; number < Line::count(shape, direction); ++number) {
            const Line line = Line::at(shape, direction, number);
            for (int first = 0, end = 0; first < line.length; first = ++end) {
                while (end < line.length && !isWall(line[end])) ++end;
                if (end > first)
                    stretches[static_cast<std::size_t>(direction)].push_back({line[first], line.step, end - first});
            }
        }
    }

    void findSymmetries() {
        const DynamicPosition<> empty{shape};
        for (const Symmetry symmetry : empty.symmetries()) {
            const auto staysWall = [&](Cell wall) { return isWall(indexOf(shape, imageOf(wall, symmetry, shape))); };
            if (std::all_of(options.walls.begin(), options.walls.end(), staysWall)) symmetries.push_back(symmetry);
        }
    }

    int rankCount() const { return static_cast<int>(options.tiles.values().size()); }

    void findKindOfMerges() {
        slidesClassically = options.walls.empty() && options.tiles == TileSeries::doubling();
        int withNext = 0;
        int withOwn = 0;
        for (int rank = 1; rank < rankCount(); ++rank) {
            withNext += merged(rank, rank + 1) == 0 ? 0 : 1;
            withOwn += merged(rank, rank) == 0 ? 0 : 1;
        }
        mergesNeighbours = withNext > withOwn;
    }

    void findNearestRules() {
        const Tile four = Tile::fromExponent(2);
        const Ratio chanceOfFour{spawnTable.weightOf(four), spawnTable.totalWeight()};
        nearestRules = *Rules::create({chanceOfFour, options.openingTiles, target.value()});
        isClassic = slidesClassically && options.spawnsPerTurn == 1 && spawnTable.entries().back().tile <= four;
    }

    void findHash() {
        const auto add = [&](std::uint64_t number) { hash = splitMix(hash, number); };
        for (const std::uint64_t word : wallSet.words) add(word);
        for (const auto [tile, weight] : spawnTable.entries())
            add(std::uint64_t{toSize(weight)} * 64 + toSize(tile.exponent()));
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
