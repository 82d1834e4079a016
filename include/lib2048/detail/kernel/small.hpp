#pragma once

#include <lib2048/detail/kernel/small_grid.hpp>
#include <lib2048/detail/kernel/vector_spawn.hpp>

namespace lib2048::inline v2::detail::inline LIB2048_ISA::base {

/// Boards of up to 4x4, in one vector.
template <int Rows, int Columns, int MaxExponent>
struct SmallKernel {
    using Shape = FixedShape<Rows, Columns>;

    LIB2048_INLINE static Outcome slide(std::uint8_t* cells, Shape, Direction direction) {
        // Tiles at the limit are made to differ for the slide, as 48 48 becomes 48 49, so that they cannot merge.
        // The next move has to wait for every step of `slideLanes`, but not for a branch that is guessed right.
        Vector board = load(cells);
        const Mask atLimit = equal(board, splat(MaxExponent));
        const bool hasLimitTiles = bitsOf(atLimit) != 0;
        if (hasLimitTiles) [[unlikely]]
            board = board + (atLimit & load(&laneNumbers));

        Vector line[4];
        Grid::face(board, direction, line);
        // Testing first lets the processor recover early from guessing wrong about an illegal move.
        const Mask hasRoomAhead = isZero(line[0]) | equal(line[0], line[1]);
        if (bitsOf(andNot(isZero(line[1]), hasRoomAhead)) == 0) return {0, false};

        Vector merged[2];
        slideLanes<unlimited>(line, merged);
        board = Grid::faceBack(zipLow<8>(zipLow<4>(line[0], line[1]), zipLow<4>(line[2], line[3])), direction);
        if (hasLimitTiles) [[unlikely]]
            board = board - excess(board, splat(MaxExponent));
        store(cells, board);
        return {firstLong(pointsByHalf({zipLow<4>(merged[0], merged[1])})), true};
    }

    /// The four moves have 16 lines between them, one for each lane: up, down, left, right.
    template <class Make>
    LIB2048_INLINE static auto slideAll(const std::uint8_t* cells, Make make) {
        const Vector rows = Grid::spread(load(cells));
        Vector line[4];
        Grid::faceEveryWay(rows, line);
        Vector merged[2];
        slideLanes<MaxExponent>(line, merged);

        // Opposite moves score alike, so up and left speak for all.
        const Vector points =
            pointsByHalf({zipLow<8>(zipLow<4>(merged[0], merged[1]), zipHigh<4>(merged[0], merged[1]))});
        const Vector firstTwo = zipLow<4>(line[0], line[1]);
        const Vector lastTwo = zipLow<4>(line[2], line[3]);
        const Vector up = zipLow<8>(firstTwo, lastTwo);
        const Vector down = reverseWords(zipHigh<8>(firstTwo, lastTwo));
        const Vector left = zipLow<2>(zipHigh<1>(line[0], line[1]), zipHigh<1>(line[2], line[3]));
        const Vector right = zipHigh<2>(zipHigh<1>(line[3], line[2]), zipHigh<1>(line[1], line[0]));
        const auto finish = [&](Vector grid, std::uint64_t gained) {
            return make(Grid::gather(grid), Outcome{gained, bitsOf(equal(grid, rows)) != 0xffff});
        };
        return std::array{finish(up, firstLong(points)), finish(shiftDown<4 - Columns>(right), secondLong(points)),
                          finish(shiftDown<4 * (4 - Rows)>(down), firstLong(points)), finish(left, secondLong(points))};
    }

    LIB2048_INLINE static DirectionSet legalMoves(const std::uint8_t* cells, Shape) {
        static constexpr Table hasRightNeighbour = Table::of([](int i) { return i % Columns < Columns - 1 ? -1 : 0; });
        const Vector board = load(cells);
        Mobility<MaxExponent> vertical{};
        Mobility<MaxExponent> horizontal{};
        vertical.addNeighbours(board & firstLanes(count - Columns), shiftDown<Columns>(board));
        horizontal.addNeighbours(board & load(&hasRightNeighbour), shiftDown<1>(board) & load(&hasRightNeighbour));
        return legalMovesFrom(vertical, horizontal);
    }

    LIB2048_INLINE static CellSet<Shape> emptyCells(const std::uint8_t* cells, Shape) {
        return {{bitsOf(isZero(load(cells))) & lowBits(count)}};
    }

    LIB2048_INLINE static int largestExponent(const std::uint8_t* cells, Shape) { return largestByte(load(cells)); }

    LIB2048_INLINE static Placed spawn(std::uint8_t* cells, Shape, Draw draw) {
        return spawnInVectors<1>(cells, count, draw);
    }

    LIB2048_INLINE static void transform(const std::uint8_t* cells, std::uint8_t* image, Shape, Symmetry symmetry) {
        store(image, Grid::transformed(load(cells), symmetry));
    }

private:
    using Grid = SmallGrid<Rows, Columns>;

    static constexpr int count = Rows * Columns;
};

}
