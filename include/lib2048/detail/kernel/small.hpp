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
        slideUnlimited(line, merged);
        Points points{};
        // The moves are made as if tiles had no limit, and again in the rare case that large ones merged.
        constexpr int lastSmall = MaxExponent < 15 ? MaxExponent - 1 : 14;
        if (bitsOf(less(splat(lastSmall), larger(merged[0], merged[1]))) == 0) [[likely]] {
            points = smallPoints(merged);
        } else {
            Grid::faceEveryWay(rows, line);
            slideLanes<MaxExponent>(line, merged);
            points = pointsOf(pointsByHalf({upAndLeft(merged)}));
        }
        const auto finish = [&](Vector grid, std::uint64_t gained) {
            return make(Grid::gather(grid), Outcome{gained, bitsOf(equal(grid, rows)) != 0xffff});
        };
        const Vector firstTwo = zipLow<4>(line[0], line[1]);
        const Vector lastTwo = zipLow<4>(line[2], line[3]);
        const Vector up = zipLow<8>(firstTwo, lastTwo);
        const Vector down = reverseWords(zipHigh<8>(firstTwo, lastTwo));
        const Vector left = zipLow<2>(zipHigh<1>(line[0], line[1]), zipHigh<1>(line[2], line[3]));
        const Vector right = zipHigh<2>(zipHigh<1>(line[3], line[2]), zipHigh<1>(line[1], line[0]));
        return std::array{finish(up, points.vertical), finish(shiftDown<4 - Columns>(right), points.horizontal),
                          finish(shiftDown<4 * (4 - Rows)>(down), points.vertical), finish(left, points.horizontal)};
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

    /// Opposite moves score alike.
    struct Points {
        std::uint64_t vertical, horizontal;
    };

    /// What the moves up and left merged, in one half of a vector each.
    LIB2048_INLINE static Vector upAndLeft(const Vector (&merged)[2]) {
        return zipLow<8>(zipLow<4>(merged[0], merged[1]), zipHigh<4>(merged[0], merged[1]));
    }

    LIB2048_INLINE static Points pointsOf(Vector halves) { return {firstLong(halves), secondLong(halves)}; }

#ifdef LIB2048_SIMD_SHUFFLE
    LIB2048_INLINE static void slideUnlimited(Vector (&line)[4], Vector* merged) {
        slideLanes<unlimited>(line, merged);
    }

    LIB2048_INLINE static Points smallPoints(const Vector (&merged)[2]) {
        return pointsOf(sumDoubledTiles(upAndLeft(merged)));
    }
#else
    /// `slideLanes` with fewer selects, which take SSE2 three instructions each. At most one of b's pairs merges.
    LIB2048_INLINE static void slideUnlimited(Vector (&line)[4], Vector* merged) {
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
    }

    /// A line's two slots make one byte, whose points are looked up.
    LIB2048_INLINE static Points smallPoints(const Vector (&merged)[2]) {
        static constexpr std::array<std::uint32_t, 256> table = [] {
            std::array<std::uint32_t, 256> points{};
            for (unsigned pair = 0; pair < 256; ++pair)
                points[pair] = (2U << pair % 16 & ~2U) + (2U << pair / 16 & ~2U);
            return points;
        }();
        const auto ofLines = [](std::uint64_t four) {
            return table[four & 0xff] + table[four >> 8 & 0xff] + table[four >> 16 & 0xff] + table[four >> 24 & 0xff];
        };
        const Vector pairs = merged[0] | shiftWordsLeft<4>(merged[1]);
        return {ofLines(firstLong(pairs)), ofLines(secondLong(pairs))};
    }
#endif
};

}
