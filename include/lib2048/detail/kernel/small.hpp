#pragma once

#include <lib2048/detail/kernel/small_grid.hpp>
#include <lib2048/detail/kernel/vector_spawn.hpp>

namespace lib2048::inline v2::detail::inline LIB2048_ISA::base {

/// Boards of up to 4x4, in one vector. The cells are those of `ByteStorage`, for this or a run-time size.
template <int Rows, int Columns, int MaxExponent>
struct SmallKernel {
    using Shape = FixedShape<Rows, Columns>;

    LIB2048_INLINE static Outcome slide(auto& cells, Shape, Direction direction) {
        // Tiles at the limit are made to differ for the slide, as 48 48 becomes 48 49, so that they cannot merge.
        // The next move has to wait for every step of `slideLanes`, but not for a branch that is guessed right.
        Vector board = load(Access::units(cells));
        const Mask atLimit = equal(board, splat(MaxExponent));
        const bool hasLimitTiles = bitsOf(atLimit) != 0;
        if (hasLimitTiles) [[unlikely]]
            board = board + (atLimit & load(&laneNumbers));
        const Outcome outcome = slideBoard(board, direction);
        if (!outcome.moved) return outcome;
        if (hasLimitTiles) [[unlikely]]
            board = board - excess(board, splat(MaxExponent));
        store(Access::units(cells), board);
        return outcome;
    }

    /// The four moves have 16 lines between them, one for each lane: up, down, left, right.
    template <class Make>
    LIB2048_INLINE static auto slideAll(const auto& cells, Shape, Make make) {
        const Vector rows = Grid::spread(load(Access::units(cells)));
        Vector line[4];
        Grid::faceEveryWay(rows, line);
        Vector merged[2];
        slideUnlimited(line, merged);
        Points points{};
        if (areSmall(merged)) [[likely]] {
            points = smallPoints(merged);
        } else {
            Grid::faceEveryWay(rows, line);
            slideLanes<MaxExponent>(line, merged);
            points = pointsOf(pointsByHalf({upAndLeft(merged)}));
        }
        const auto finish = [&](Vector grid, std::uint64_t gained) {
            Bytes after;
            store(Access::units(after), Grid::gather(grid));
            return make(after, Outcome{gained, bitsOf(equal(grid, rows)) != 0xffff});
        };
        Vector grids[4];
        Grid::faceBackEveryWay(line, grids);
        return std::array{finish(grids[0], points.vertical), finish(grids[1], points.horizontal),
                          finish(grids[2], points.vertical), finish(grids[3], points.horizontal)};
    }

    LIB2048_INLINE static DirectionSet legalMoves(const auto& cells, Shape) {
        static constexpr Table hasRightNeighbour = Table::of([](int i) { return i % Columns < Columns - 1 ? -1 : 0; });
        const Vector board = load(Access::units(cells));
        Mobility<MaxExponent> vertical{};
        Mobility<MaxExponent> horizontal{};
        vertical.addNeighbours(board & firstLanes(count - Columns), shiftDown<Columns>(board));
        horizontal.addNeighbours(board & load(&hasRightNeighbour), shiftDown<1>(board) & load(&hasRightNeighbour));
        return legalMovesFrom(vertical, horizontal);
    }

    LIB2048_INLINE static CellSet<Shape> emptyCells(const auto& cells, Shape) {
        return {{bitsOf(isZero(load(Access::units(cells)))) & lowBits(count)}};
    }

    LIB2048_INLINE static int largestExponent(const auto& cells, Shape) {
        return largestByte(load(Access::units(cells)));
    }

    LIB2048_INLINE static Placed spawn(auto& cells, Shape, Draw draw) {
        return spawnInVectors<1>(Access::units(cells), count, draw);
    }

    LIB2048_INLINE static void transform(const auto& cells, auto& image, Shape, Symmetry symmetry) {
        store(Access::units(image), Grid::transformed(load(Access::units(cells)), symmetry));
    }

private:
    using Bytes = CellsOf<Shape, ByteStorage>;
    using Grid = SmallGrid<Rows, Columns>;

    static constexpr int count = Rows * Columns;

    /// Whether the tables have the points for these merges, and none is at the limit.
    LIB2048_INLINE static bool areSmall(const Vector (&merged)[2]) {
        constexpr int lastSmall = MaxExponent < 15 ? MaxExponent - 1 : 14;
        return bitsOf(less(splat(lastSmall), larger(merged[0], merged[1]))) == 0;
    }

    /// Opposite moves score alike.
    struct Points {
        std::uint64_t vertical, horizontal;
    };

    /// What the moves up and left merged, in one half of a vector each.
    LIB2048_INLINE static Vector upAndLeft(const Vector (&merged)[2]) {
        return zipLow<8>(zipLow<4>(merged[0], merged[1]), zipHigh<4>(merged[0], merged[1]));
    }

    LIB2048_INLINE static Points pointsOf(Vector halves) { return {firstLong(halves), secondLong(halves)}; }

    LIB2048_INLINE static Mask canAdvance(Vector ahead, Vector tile) {
        return andNot(isZero(tile), isZero(ahead) | equal(ahead, tile));
    }

#ifdef LIB2048_SIMD_SHUFFLE
    LIB2048_INLINE static Outcome slideBoard(Vector& board, Direction direction) {
        Vector line[4];
        Grid::face(board, direction, line);
        // Testing first lets the processor recover early from guessing wrong about an illegal move.
        if (bitsOf(canAdvance(line[0], line[1])) == 0) return {0, false};

        Vector merged[2];
        slideUnlimited(line, merged);
        board = Grid::faceBack(zipLow<8>(zipLow<4>(line[0], line[1]), zipLow<4>(line[2], line[3])), direction);
        return {firstLong(pointsByHalf({zipLow<4>(merged[0], merged[1])})), true};
    }

    LIB2048_INLINE static void slideUnlimited(Vector (&line)[4], Vector* merged) {
        slideLanes<unlimited>(line, merged);
    }

    LIB2048_INLINE static Points smallPoints(const Vector (&merged)[2]) {
        return pointsOf(sumDoubledTiles(upAndLeft(merged)));
    }
#else
    /// Without a shuffle, turning the board takes branches on the direction. Making all four moves and keeping one
    /// costs less than a wrong guess at those.
    LIB2048_INLINE static Outcome slideBoard(Vector& board, Direction direction) {
        static constexpr unsigned lanesOf[4] = {0x000f, 0xf000, 0x00f0, 0x0f00};
        static constexpr Table middleOnly[7] = {{}, {}, {}, Table::of([](int) { return -1; })};
        const int number = static_cast<int>(direction) & 3;
        Vector line[4];
        Grid::faceEveryWay(Grid::spread(board), line);
        const Mask moves = canAdvance(line[0], line[1]) | canAdvance(line[1], line[2]) | canAdvance(line[2], line[3]);
        if ((bitsOf(moves) & lanesOf[number]) == 0) return {0, false};

        Vector merged[2];
        slideUnlimited(line, merged);
        Vector grids[4];
        Grid::faceBackEveryWay(line, grids);
        const Table* const keeps = middleOnly + 3 - number;
        const auto kept = [&](int way) { return load(keeps + way) & grids[way]; };
        board = Grid::gather((kept(0) | kept(1)) | (kept(2) | kept(3)));
        std::uint64_t byAxis[2];
        if (!areSmall(merged)) [[unlikely]] {
            store(byAxis, upAndLeft(merged));
            return {pointsOfLargeTiles(byAxis[isHorizontal(direction) ? 1 : 0]), true};
        }
        store(byAxis, merged[0] | shiftWordsLeft<4>(merged[1]));
        return {pointsOfLines(byAxis[isHorizontal(direction) ? 1 : 0]), true};
    }

    /// `slideLanes` in half as many steps that wait for each other, since a select takes SSE2 three of them.
    LIB2048_INLINE static void slideUnlimited(Vector (&line)[4], Vector* merged) {
        // Each half closes its own gap, and then the far one moves up: 0 a b 0, a 0 b 0, a b 0 0.
        const Mask gaps[3] = {isZero(line[0]), isZero(line[1]), isZero(line[2])};
        const Vector front[2] = {fill(gaps[0], line[1], line[0]), andNot(gaps[0], line[1])};
        const Vector back[2] = {fill(gaps[2], line[3], line[2]), andNot(gaps[2], line[3])};
        const Mask byTwo = gaps[0] & gaps[1];
        const Mask byOne = gaps[0] ^ gaps[1];
        const Mask byAny = gaps[0] | gaps[1];
        const Vector a = fill(byTwo, back[0], front[0]);
        const Vector b = fill(byOne, back[0], fill(byTwo, back[1], front[1]));
        const Vector c = fill(byOne, back[1], andNot(byAny, back[0]));
        const Vector d = andNot(byAny, back[1]);

        const Mask ab = mergeable<unlimited>(a, b);
        const Mask bc = mergeable<unlimited>(b, c);
        const Mask cd = mergeable<unlimited>(c, d);
        const Mask takesB = ab | bc;
        merged[0] = takesB & b;
        merged[1] = andNot(andNot(ab, bc), cd & c);
        line[0] = a - ab;
        line[1] = fill(ab, c - cd, andNot(ab, b - bc));
        line[2] = fill(takesB, andNot(ab & cd, d), andNot(takesB, c - cd));
        line[3] = andNot(takesB | cd, d);
    }

    /// A line's two slots make one byte, whose points are looked up.
    LIB2048_INLINE static std::uint64_t pointsOfLines(std::uint64_t four) {
        struct Lines {
            std::uint32_t points[256];
        };
        static constexpr Lines table = [] {
            Lines lines{};
            for (unsigned pair = 0; pair < 256; ++pair)
                lines.points[pair] = (2U << pair % 16 & ~2U) + (2U << pair / 16 & ~2U);
            return lines;
        }();
        const auto& of = table.points;
        return of[four & 0xff] + of[four >> 8 & 0xff] + of[four >> 16 & 0xff] + of[four >> 24 & 0xff];
    }

    LIB2048_INLINE static Points smallPoints(const Vector (&merged)[2]) {
        const Vector pairs = merged[0] | shiftWordsLeft<4>(merged[1]);
        return {pointsOfLines(firstLong(pairs)), pointsOfLines(secondLong(pairs))};
    }
#endif
};

}
