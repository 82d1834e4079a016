// Moves the cells of a small board about within one vector. The grid is 4x4, with the board in its top-left corner.
// To face a move is to turn the grid so that the move's edge is at the top: each column is then one line.
#pragma once

#include <lib2048/detail/kernel/slide_line.hpp>
#include <lib2048/detail/kernel/vector_tools.hpp>

namespace lib2048::inline v2::detail::inline LIB2048_ISA::base {

template <int Rows, int Columns>
struct SmallGrid {
    /// From cells to the grid and back: abc def becomes abc0 def0 0000 0000.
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

    /// The place in a line of `length` cells that is `depth` from its end. A place past the line stays where it is.
    static constexpr int fromEnd(int length, int depth) { return depth < length ? length - 1 - depth : depth; }

    /// The reverse of `faceEveryWay`: the grids by direction.
    LIB2048_INLINE static void faceBackEveryWay(const Vector (&line)[4], Vector (&grids)[4]) {
        grids[0] = zipLow<8>(zipLow<4>(line[0], line[1]), zipLow<4>(line[2], line[3]));
        grids[1] = zipHigh<2>(zipHigh<1>(line[fromEnd(Columns, 0)], line[fromEnd(Columns, 1)]),
                              zipHigh<1>(line[fromEnd(Columns, 2)], line[fromEnd(Columns, 3)]));
        grids[2] = zipHigh<8>(zipLow<4>(line[fromEnd(Rows, 0)], line[fromEnd(Rows, 1)]),
                              zipLow<4>(line[fromEnd(Rows, 2)], line[fromEnd(Rows, 3)]));
        grids[3] = zipLow<2>(zipHigh<1>(line[0], line[1]), zipHigh<1>(line[2], line[3]));
    }

    // Both ways of turning have these functions:
    //   face          line[k] is the grid that faces the move, without its first k rows
    //   faceBack      the cells of a grid that faces the move
    //   faceEveryWay  line[k] is row k of the grids that face up, down, left and right
    //   transformed   the cells of an image

#ifdef LIB2048_SIMD_SHUFFLE
    LIB2048_INLINE static void face(Vector cells, Direction direction, Vector (&line)[4]) {
        const std::uint8_t* const sources = turns[static_cast<int>(direction) & 3].there;
        LIB2048_UNROLL
        for (int k = 0; k < 4; ++k) line[k] = shuffle(cells, load(sources + 4 * k));
    }

    LIB2048_INLINE static Vector faceBack(Vector grid, Direction direction) {
        return shuffle(grid, load(turns[static_cast<int>(direction) & 3].back));
    }

    LIB2048_INLINE static void faceEveryWay(Vector grid, Vector (&line)[4]) {
        static constexpr auto depth = [](int k) {
            return Table::of([k](int i) {
                const int along = i / 4 % 2 == 0 ? k : fromEnd(i < 8 ? Rows : Columns, k);
                return i < 8 ? along * 4 + i % 4 : i % 4 * 4 + along;
            });
        };
        static constexpr Table depths[4] = {depth(0), depth(1), depth(2), depth(3)};
        LIB2048_UNROLL
        for (int k = 0; k < 4; ++k) line[k] = k < Rows || k < Columns ? shuffle(grid, load(&depths[k])) : splat(0);
    }

    LIB2048_INLINE static Vector transformed(Vector cells, Symmetry symmetry) {
        static constexpr auto images = [] {
            std::array<Table, 8> all{};
            for (int number = 0; number < symmetryCount(Shape{}); ++number) {
                const SourceIndex source{Shape{}, static_cast<Symmetry>(number)};
                all[toSize(number)] =
                    Table::of([&](int i) { return i < Rows * Columns ? source(i / Columns, i % Columns) : zeroByte; });
            }
            return all;
        }();
        return shuffle(cells, load(&images[static_cast<std::size_t>(symmetry) & 7]));
    }

private:
    using Shape = FixedShape<Rows, Columns>;

    /// The indices for `shuffle`. It fills a cache line, so that no load straddles two.
    struct alignas(64) Turn {
        std::uint8_t there[32];
        std::uint8_t back[16];
    };

    static constexpr Turn turnFor(Direction direction) {
        Turn turn{};
        for (std::uint8_t& index : turn.there) index = zeroByte;
        for (std::uint8_t& index : turn.back) index = zeroByte;
        for (int number = 0; number < Line::count(Shape{}, direction); ++number) {
            const Line line = Line::at(Shape{}, direction, number);
            for (int distance = 0; distance < line.length; ++distance) {
                const int lane = 4 * distance + number;
                turn.there[lane] = static_cast<std::uint8_t>(line[distance]);
                turn.back[line[distance]] = static_cast<std::uint8_t>(lane);
            }
        }
        return turn;
    }

    static constexpr Turn turns[4] = {turnFor(Direction::up), turnFor(Direction::right), turnFor(Direction::down),
                                      turnFor(Direction::left)};
#else
    LIB2048_INLINE static void face(Vector grid, Direction direction, Vector (&line)[4]) {
        static_assert(Rows == 4 && Columns == 4);
        if (isHorizontal(direction)) grid = transposed(grid);
        if (isBackwards(direction)) grid = reverseWords(grid);
        line[0] = grid;
        line[1] = shiftDown<4>(grid);
        line[2] = shiftDown<8>(grid);
        line[3] = shiftDown<12>(grid);
    }

    LIB2048_INLINE static Vector faceBack(Vector grid, Direction direction) {
        if (isBackwards(direction)) grid = reverseWords(grid);
        return isHorizontal(direction) ? transposed(grid) : grid;
    }

    LIB2048_INLINE static void faceEveryWay(Vector rows, Vector (&line)[4]) {
        const Vector columns = transposed(rows);
        line[0] = atDepth<0>(rows, columns);
        line[1] = atDepth<1>(rows, columns);
        line[2] = atDepth<2>(rows, columns);
        line[3] = atDepth<3>(rows, columns);
    }

    LIB2048_INLINE static Vector transformed(Vector cells, Symmetry symmetry) {
        // Only the order of rows can be reversed, so columns are reversed while the grid is on its side.
        const bool flipsColumns = includes(symmetry, Symmetry::flipLeftRight);
        Vector grid = spread(cells);
        if (includes(symmetry, Symmetry::transpose) != flipsColumns) grid = transposed(grid);
        if (flipsColumns) grid = shiftDown<4 - Columns>(transposed(reverseWords(grid)));
        if (includes(symmetry, Symmetry::flipUpDown)) grid = shiftDown<4 * (4 - Rows)>(reverseWords(grid));
        return gather(grid);
    }

private:
    template <int K>
    LIB2048_INLINE static Vector atDepth(Vector rows, Vector columns) {
        return K < Rows || K < Columns ? pickWords<K, fromEnd(Rows, K), K, fromEnd(Columns, K)>(rows, columns)
                                       : splat(0);
    }

    /// abcd efgh ijkl mnop, then aebf cgdh and imjn kolp, then aeim bfjn cgko dhlp.
    LIB2048_INLINE static Vector transposed(Vector grid) {
        const Vector oddRows = pickWords<1, 1, 3, 3>(grid);
        return zipLow<2>(zipLow<1>(grid, oddRows), zipHigh<1>(grid, oddRows));
    }
#endif
};

}
