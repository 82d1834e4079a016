#pragma once

#include <lib2048/detail/kernel/vector_tools.hpp>

namespace lib2048::inline v1::detail::inline LIB2048_ISA::base {

/// Boards of up to 4×4, in one vector.
template <int Rows, int Columns, int MaxExponent>
struct SmallKernel {
    using Shape = FixedShape<Rows, Columns>;

    LIB2048_INLINE static Outcome slide(std::uint8_t* cells, Shape, Direction direction) {
        const Vector facing = faceUp(spread(load(cells)), direction);
        // Testing first lets the processor recover early from guessing wrong about an illegal move.
        Leeway<MaxExponent> leeway{};
        leeway.addNeighbours(facing, shiftDown<4>(facing));
        if (isAllZero(leeway.forwards())) return {0, false};

        Vector line[4] = {facing, shiftDown<4>(facing), shiftDown<8>(facing), shiftDown<12>(facing)};
        Vector merged[2];
        slideLanes<MaxExponent>(line, merged);
        store(cells, gather(faceBack(zipLow<8>(zipLow<4>(line[0], line[1]), zipLow<4>(line[2], line[3])), direction)));
        return {firstLong(pointsByHalf({zipLow<4>(merged[0], merged[1])})), true};
    }

    /// The four moves have 16 lines between them, one for each lane: up, down, left, right.
    template <class Make>
    LIB2048_INLINE static auto slideAll(const std::uint8_t* cells, Make make) {
        const Vector rows = spread(load(cells));
        const Vector columns = transposed(rows);
        const Vector rowsNear = zipLow<4>(rows, reverseWords(rows));
        const Vector rowsFar = zipHigh<4>(rows, reverseWords(rows));
        const Vector columnsNear = zipLow<4>(columns, reverseWords(columns));
        const Vector columnsFar = zipHigh<4>(columns, reverseWords(columns));
        Vector line[4] = {zipLow<8>(rowsNear, columnsNear), zipHigh<8>(rowsNear, columnsNear),
                          zipLow<8>(rowsFar, columnsFar), zipHigh<8>(rowsFar, columnsFar)};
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
            return make(gather(grid), Outcome{gained, bitsOf(equal(grid, rows)) != 0xffff});
        };
        return std::array{finish(up, firstLong(points)), finish(shiftDown<4 - Columns>(right), secondLong(points)),
                          finish(shiftDown<4 * (4 - Rows)>(down), firstLong(points)), finish(left, secondLong(points))};
    }

    LIB2048_INLINE static DirectionSet legalMoves(const std::uint8_t* cells, Shape) {
        static constexpr Table hasRightNeighbour = Table::of([](int i) { return i % Columns < Columns - 1 ? -1 : 0; });
        const Vector board = load(cells);
        Leeway<MaxExponent> vertical{};
        Leeway<MaxExponent> horizontal{};
        vertical.addNeighbours(board & firstLanes(count - Columns), shiftDown<Columns>(board));
        horizontal.addNeighbours(board & load(&hasRightNeighbour), shiftDown<1>(board) & load(&hasRightNeighbour));
        return legalMovesFrom(vertical, horizontal);
    }

    LIB2048_INLINE static CellSet<Shape> emptyCells(const std::uint8_t* cells, Shape) {
        return {{bitsOf(isZero(load(cells))) & lowBits(count)}};
    }

    LIB2048_INLINE static int largestExponent(const std::uint8_t* cells, Shape) { return largestByte(load(cells)); }

    /// Stays in vector registers, since the next move has to wait for it.
    LIB2048_INLINE static Placed spawn(std::uint8_t* cells, Shape, Draw draw) {
        static constexpr Table oneIfOnBoard = Table::of([](int i) { return i < count ? 1 : 0; });
        const Vector board = load(cells);
        const Vector empties = isZero(board) & load(&oneIfOnBoard);
        const Vector counts = splatSum(empties);
        const Vector rank = splatFromWords(drawnRanks(splatWord(draw.word), counts));
        const Vector exponent = splatFromWords(drawnExponents(splatWord(draw.word), counts, draw.fourThreshold));

        Vector running = empties + shiftUp<1>(empties);
        running = running + shiftUp<2>(running);
        running = running + shiftUp<4>(running);
        running = running + shiftUp<8>(running);
        const Mask chosen = equal(running - empties, rank) & isZero(board);
        store(cells, board | (chosen & exponent));
        return {lowestBit(bitsOf(chosen)), static_cast<int>(firstLong(exponent) & 0xff)};
    }

private:
    static constexpr int count = Rows * Columns;
    static constexpr int cornerToCorner = 4 * (4 - Rows) + 4 - Columns;

    LIB2048_INLINE static Vector splatFromWords(Vector words) { return narrowWords({words, words, words, words}); }

    /// To and from a 4×4 grid with the board in its top-left corner.
    template <int Row = 0>
    LIB2048_INLINE static Vector spread(Vector cells) {
        if constexpr (Columns == 4)
            return cells;
        else if constexpr (Row == Rows)
            return splat(0);
        else
            return (shiftUp<Row * (4 - Columns)>(cells) & load(&inRow<Row>)) | spread<Row + 1>(cells);
    }
    template <int Row = 0>
    LIB2048_INLINE static Vector gather(Vector grid) {
        if constexpr (Columns == 4)
            return grid;
        else if constexpr (Row == Rows)
            return splat(0);
        else
            return shiftDown<Row * (4 - Columns)>(grid & load(&inRow<Row>)) | gather<Row + 1>(grid);
    }
    template <int Row>
    static constexpr Table inRow = Table::of([](int i) { return i / 4 == Row && i % 4 < Columns ? -1 : 0; });

#ifdef LIB2048_SIMD_SHUFFLE
    /// The lane of the grid that lane `i` shows when the move's wall is at the top.
    static constexpr int source(int i, Direction direction) {
        const int length = isHorizontal(direction) ? Columns : Rows;
        const int along = isBackwards(direction) && i / 4 < length ? length - 1 - i / 4 : i / 4;
        return isHorizontal(direction) ? i % 4 * 4 + along : along * 4 + i % 4;
    }
    struct Turns {
        Table there[4];
        Table back[4];
    };
    static constexpr Turns turns = [] {
        Turns all{};
        for (int way = 0; way < 4; ++way)
            for (int i = 0; i < 16; ++i) {
                const int from = source(i, static_cast<Direction>(way));
                all.there[way].bytes[i] = static_cast<std::uint8_t>(from);
                all.back[way].bytes[from] = static_cast<std::uint8_t>(i);
            }
        return all;
    }();

    LIB2048_INLINE static Vector faceUp(Vector grid, Direction direction) {
        return shuffle(grid, load(&turns.there[static_cast<int>(direction) & 3]));
    }
    LIB2048_INLINE static Vector faceBack(Vector grid, Direction direction) {
        return shuffle(grid, load(&turns.back[static_cast<int>(direction) & 3]));
    }
    LIB2048_INLINE static Vector transposed(Vector grid) { return faceUp(grid, Direction::left); }
#else
    LIB2048_INLINE static Vector transposed(Vector grid) {
        const Vector half = zipLow<1>(grid, zipHigh<8>(grid, grid));
        return zipLow<1>(half, zipHigh<8>(half, half));
    }
    LIB2048_INLINE static Vector when(bool condition, Vector yes, Vector no) {
        return select(splatWord(condition ? ~0U : 0U), yes, no);
    }
    LIB2048_INLINE static Vector faceUp(Vector grid, Direction direction) {
        if constexpr (cornerToCorner != 0) grid = when(isBackwards(direction), shiftUp<cornerToCorner>(grid), grid);
        grid = when(isHorizontal(direction), transposed(grid), grid);
        return when(isBackwards(direction), reverseWords(grid), grid);
    }
    LIB2048_INLINE static Vector faceBack(Vector grid, Direction direction) {
        grid = when(isBackwards(direction), reverseWords(grid), grid);
        grid = when(isHorizontal(direction), transposed(grid), grid);
        if constexpr (cornerToCorner != 0) grid = when(isBackwards(direction), shiftDown<cornerToCorner>(grid), grid);
        return grid;
    }
#endif
};

}
