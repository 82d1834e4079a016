#pragma once

#include <lib2048/detail/kernel/vector_spawn.hpp>

namespace lib2048::inline v1::detail::inline LIB2048_ISA::base {

/// Boards of up to 4x4, in one vector.
template <int Rows, int Columns, int MaxExponent>
struct SmallKernel {
    using Shape = FixedShape<Rows, Columns>;

    LIB2048_INLINE static Outcome slide(std::uint8_t* cells, Shape, Direction direction) {
        const Vector facing = faceUp(spread(load(cells)), direction);
        // Testing first lets the processor recover early from guessing wrong about an illegal move.
        Mobility<MaxExponent> mobility{};
        mobility.addNeighbours(facing, shiftDown<4>(facing));
        if (isAllZero(mobility.forwards())) return {0, false};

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
        Vector line[4];
        faceEveryWay(rows, line);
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

    LIB2048_INLINE static Vector transformed(const std::uint8_t* cells, Symmetry symmetry) {
        return imageUnder(symmetry, load(cells));
    }

private:
    static constexpr int count = Rows * Columns;
    static constexpr int cornerToCorner = 4 * (4 - Rows) + 4 - Columns;

    /// To and from a 4x4 grid with the board in its top-left corner.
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
    /// The lane of the grid that lane `i` shows when the move's edge is at the top.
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
    LIB2048_INLINE static void faceEveryWay(Vector grid, Vector (&line)[4]) {
        static constexpr auto depth = [](int k) {
            return Table::of([k](int i) {
                const int along = i / 4 % 2 == 0 ? k : 3 - k;
                return i < 8 ? along * 4 + i % 4 : i % 4 * 4 + along;
            });
        };
        static constexpr Table depths[4] = {depth(0), depth(1), depth(2), depth(3)};
        LIB2048_UNROLL
        for (int k = 0; k < 4; ++k) line[k] = shuffle(grid, load(&depths[k]));
    }
    LIB2048_INLINE static Vector imageUnder(Symmetry symmetry, Vector cells) {
        static constexpr auto sources = [] {
            std::array<Table, 8> all{};
            for (int number = 0; number < symmetryCount(Shape{}); ++number) {
                const SourceIndex source{Shape{}, static_cast<Symmetry>(number)};
                all[toSize(number)] =
                    Table::of([&](int i) { return i < count ? source(i / Columns, i % Columns) : i; });
            }
            return all;
        }();
        return shuffle(cells, load(&sources[static_cast<std::size_t>(symmetry) & 7]));
    }
#else
    LIB2048_INLINE static void faceEveryWay(Vector rows, Vector (&line)[4]) {
        const Vector columns = transposed(rows);
        const Vector rowsNear = zipLow<4>(rows, reverseWords(rows));
        const Vector rowsFar = zipHigh<4>(rows, reverseWords(rows));
        const Vector columnsNear = zipLow<4>(columns, reverseWords(columns));
        const Vector columnsFar = zipHigh<4>(columns, reverseWords(columns));
        line[0] = zipLow<8>(rowsNear, columnsNear);
        line[1] = zipHigh<8>(rowsNear, columnsNear);
        line[2] = zipLow<8>(rowsFar, columnsFar);
        line[3] = zipHigh<8>(rowsFar, columnsFar);
    }
    LIB2048_INLINE static Vector transposed(Vector grid) {
        const Vector half = zipLow<1>(grid, zipHigh<8>(grid, grid));
        return zipLow<1>(half, zipHigh<8>(half, half));
    }
    // A wrong guess at these branches is found while the move before is still under way, so it costs less than a
    // select.
    LIB2048_INLINE static Vector faceUp(Vector grid, Direction direction) {
        if (isBackwards(direction)) grid = shiftUp<cornerToCorner>(grid);
        if (isHorizontal(direction)) grid = transposed(grid);
        return isBackwards(direction) ? reverseWords(grid) : grid;
    }
    LIB2048_INLINE static Vector faceBack(Vector grid, Direction direction) {
        if (isBackwards(direction)) grid = reverseWords(grid);
        if (isHorizontal(direction)) grid = transposed(grid);
        return isBackwards(direction) ? shiftDown<cornerToCorner>(grid) : grid;
    }
    LIB2048_INLINE static Vector imageUnder(Symmetry symmetry, Vector cells) {
        // Only rows can be reversed, so columns are reversed while the grid is on its side.
        const bool flipsColumns = includes(symmetry, Symmetry::flipLeftRight);
        Vector grid = spread(cells);
        if (includes(symmetry, Symmetry::transpose) != flipsColumns) grid = transposed(grid);
        if (flipsColumns) grid = shiftDown<4 - Columns>(transposed(reverseWords(grid)));
        if (includes(symmetry, Symmetry::flipUpDown)) grid = shiftDown<4 * (4 - Rows)>(reverseWords(grid));
        return gather(grid);
    }
#endif
};

}
