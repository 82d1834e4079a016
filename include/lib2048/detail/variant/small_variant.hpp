// Any variant of up to 4x4 cells, in one vector. The cells of the 4x4 grid that are off the board count as walls.
#pragma once

#include <lib2048/detail/kernel/small.hpp>
#include <lib2048/detail/variant/variant_data.hpp>

namespace lib2048::inline v2::detail::inline LIB2048_ISA::base {

struct SmallVariantKernel {
    static Outcome slide(std::uint8_t* cells, const VariantData& variant, Direction direction) {
        Vector line[4];
        Grid::face(spread(load(cells), variant) | load(&variant.gridWalls), direction, line);
        const Mask open = less(splat(-1), line[0]);
        const Vector before = open & line[0];
        const Vector closed = closeStretches(before, isZero(line[0]), open);

        // A cell merges with the next unless the one before took it. A wall is empty, so nothing merges across it.
        const Vector sums = merged(closed, shiftDown<4>(closed), variant);
        if (isAllZero((closed ^ before) | sums)) return {0, false};
        const Mask pairs = less(splat(0), sums);
        const Mask merges = andNot(shiftUp<4>(andNot(shiftUp<4>(pairs), pairs)), pairs);
        const Mask taken = shiftUp<4>(merges);
        const Vector after = closeStretches(andNot(taken, select(merges, sums, closed)), taken, open);

        store(cells, gather(Grid::faceBack(after, direction), variant));
        // The two first pairs of a line never both merge, so they share a byte.
        const Vector made = merges & sums;
        const std::uint64_t ranks = firstLong(shiftDown<4>(made | shiftUp<4>(made & firstLanes(4))));
        Outcome outcome{0, true};
        LIB2048_UNROLL
        for (int slot = 0; slot < 8; ++slot)
            outcome.points += variant.valueOf(static_cast<int>(ranks >> 8 * slot & 0xff));
        return outcome;
    }

    static DirectionSet legalMoves(const std::uint8_t* cells, const VariantData& variant) {
        static constexpr Table hasRightNeighbour = Table::of([](int cell) { return cell % 4 < 3 ? -1 : 0; });
        const Vector grid = spread(load(cells), variant);
        const Mask vacant = isZero(grid | load(&variant.gridWalls));
        const auto along = [&](Vector next, Mask isNextVacant) {
            return Mobility<unlimited>{merged(grid, next, variant), vacant & next, isNextVacant & grid};
        };
        return legalMovesFrom(
            along(shiftDown<4>(grid), shiftDown<4>(vacant)),
            along(shiftDown<1>(grid) & load(&hasRightNeighbour), shiftDown<1>(vacant) & load(&hasRightNeighbour)));
    }

    /// There must be a vacant cell.
    static Placed spawn(std::uint8_t* cells, const VariantData& variant, std::uint32_t drawn) {
        const Vector tiles = load(cells);
        const Mask vacant = isZero(tiles | load(&variant.cellWalls));
        const Vector halves = sumBytes(vacant & splat(1));
        const Vector scaled = multiplyFirstWords(splatWord(drawn), addWords(halves, zipHigh<8>(halves, halves)));
        const Vector twice = zipLow<4>(scaled, scaled);
        const Vector fraction = zipLow<8>(twice, twice); // The product's low word, as in `Draw`.
        Vector rank = splatWord(0x01010101 * static_cast<std::uint32_t>(variant.spawnTable.largestRank()));
        for (const SpawnTable::Step step : variant.spawnTable.steps())
            rank = rank - (isWordAbove(fraction, splatWord(step.last)) & splatWord(0x01010101 * step.drop));
        const Mask isChosen = findEmptyCell(vacant & splat(1), splatByteOfWord<1>(scaled));
        store(cells, fill(isChosen, rank, tiles));
        return {lowestBit(bitsOf(isChosen)), static_cast<int>(firstLong(rank) & 0xff)};
    }

private:
    using Grid = SmallGrid<4, 4>;

    LIB2048_INLINE static Vector spread(Vector cells, const VariantData& variant) {
        if (variant.shape.columns() == 4) return cells;
        return variant.shape.columns() == 3 ? SmallGrid<4, 3>::spread(cells) : SmallGrid<4, 2>::spread(cells);
    }

    LIB2048_INLINE static Vector gather(Vector grid, const VariantData& variant) {
        if (variant.shape.columns() == 4) return grid;
        return variant.shape.columns() == 3 ? SmallGrid<4, 3>::gather(grid) : SmallGrid<4, 2>::gather(grid);
    }

    /// Each tile moves up by as many cells as there are gaps ahead of it in its stretch. A mask counts as -1.
    LIB2048_INLINE static Vector closeStretches(Vector grid, Mask gaps, Mask open) {
        const Vector ahead = shiftUp<4>(gaps) + (shiftUp<8>(gaps) & shiftUp<4>(open)) +
                             (shiftUp<12>(gaps) & (shiftUp<4>(open) & shiftUp<8>(open)));
        const auto movingBy = [&](int cells) { return equal(ahead, splat(-cells)) & grid; };
        return (movingBy(0) | shiftDown<4>(movingBy(1))) | (shiftDown<8>(movingBy(2)) | shiftDown<12>(movingBy(3)));
    }

    /// The rank that each pair makes, or 0.
    LIB2048_INLINE static Vector merged(Vector a, Vector b, const VariantData& variant) {
        const Vector high = larger(a, b);
        const Vector difference = excess(a, b) | excess(b, a);
        Vector ranks = splat(0);
        for (const VariantData::MergeRun& run : variant.mergeRuns) {
            const Mask isInRange = less(high + splatWord(run.shift), splatWord(run.end));
            ranks = fill(isInRange & equal(difference, splatWord(run.gap)), high + splatWord(run.lift), ranks);
        }
        return ranks;
    }
};

}
