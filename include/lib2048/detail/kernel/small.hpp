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
        slideUnlimited(line, merged);
        board = Grid::faceBack(line, direction);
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
        slideUnlimited(line, merged);

        // Opposite moves score alike, so up and left speak for all.
        std::uint64_t vertical = 0;
        std::uint64_t horizontal = 0;
        if (mergesSmallTiles(merged)) [[likely]] {
            vertical = smallPoints<false>(merged);
            horizontal = smallPoints<true>(merged);
        } else {
            Grid::faceEveryWay(rows, line);
            slideLanes<MaxExponent>(line, merged);
            const Vector points = pointsByHalf({bothMoves(merged)});
            vertical = firstLong(points);
            horizontal = secondLong(points);
        }
        const Vector firstTwo = zipLow<4>(line[0], line[1]);
        const Vector lastTwo = zipLow<4>(line[2], line[3]);
        const Vector up = zipLow<8>(firstTwo, lastTwo);
        const Vector down = reverseWords(zipHigh<8>(firstTwo, lastTwo));
        const Vector left = zipLow<2>(zipHigh<1>(line[0], line[1]), zipHigh<1>(line[2], line[3]));
        const Vector right = zipHigh<2>(zipHigh<1>(line[3], line[2]), zipHigh<1>(line[1], line[0]));
        const auto finish = [&](Vector grid, std::uint64_t gained) {
            return make(Grid::gather(grid), Outcome{gained, bitsOf(equal(grid, rows)) != 0xffff});
        };
        return std::array{finish(up, vertical), finish(shiftDown<4 - Columns>(right), horizontal),
                          finish(shiftDown<4 * (4 - Rows)>(down), vertical), finish(left, horizontal)};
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

    /// The points of a line, by its two slots of `merged` as the nibbles of a byte.
    static constexpr std::array<std::uint32_t, 256> linePoints = [] {
        std::array<std::uint32_t, 256> points{};
        for (unsigned pair = 0; pair < 256; ++pair) points[pair] = (2U << pair % 16 & ~2U) + (2U << pair / 16 & ~2U);
        return points;
    }();

    LIB2048_INLINE static void slideUnlimited(Vector (&line)[4], Vector (&merged)[2]) {
#ifdef LIB2048_SIMD_SHUFFLE
        slideLanes<unlimited>(line, merged);
#else
        // The same with fewer selects, which take SSE2 three instructions each. At most one of b's pairs merges.
        closeGaps(line);
        const auto [a, b, c, d] = line;
        const Mask ab = mergeable<unlimited>(a, b);
        const Mask bc = andNot(ab, mergeable<unlimited>(b, c));
        const Mask cd = andNot(bc, mergeable<unlimited>(c, d));
        const Mask takesB = ab | bc;
        merged[0] = takesB & b;
        merged[1] = cd & c;
        line[0] = a - ab;
        line[1] = select(ab, c - cd, b - bc);
        line[2] = select(takesB, andNot(cd, d), c - cd);
        line[3] = andNot(takesB, andNot(cd, d));
#endif
    }

    /// A move is first made as if tiles had no limit, and is made again in the rare case that this is false.
    LIB2048_INLINE static bool mergesSmallTiles(const Vector (&merged)[2]) {
        constexpr int largest = MaxExponent < 15 ? MaxExponent - 1 : 14;
        return bitsOf(less(splat(largest), larger(merged[0], merged[1]))) == 0;
    }

    /// Of the move in lanes 0 to 3, or with `IsSecond` in lanes 8 to 11, if it merges only small tiles.
    template <bool IsSecond>
    LIB2048_INLINE static std::uint64_t smallPoints(const Vector (&merged)[2]) {
#ifdef LIB2048_SIMD_SHUFFLE
        const Vector points = sumDoubledTiles(bothMoves(merged));
        return IsSecond ? secondLong(points) : firstLong(points);
#else
        const Vector pairs = merged[0] | shiftWordsLeft<4>(merged[1]);
        const auto four = static_cast<std::uint32_t>(IsSecond ? secondLong(pairs) : firstLong(pairs));
        return linePoints[four & 0xff] + linePoints[four >> 8 & 0xff] + linePoints[four >> 16 & 0xff] +
               linePoints[four >> 24];
#endif
    }

    /// The slots of those two moves, in one half of a vector each.
    LIB2048_INLINE static Vector bothMoves(const Vector (&merged)[2]) {
        return zipLow<8>(zipLow<4>(merged[0], merged[1]), zipHigh<4>(merged[0], merged[1]));
    }
};

}
