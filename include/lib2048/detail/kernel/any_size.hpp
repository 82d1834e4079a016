#pragma once

#include <lib2048/detail/kernel/vector_spawn.hpp>

#include <utility>

namespace lib2048::inline v2::detail::inline LIB2048_ISA::base {

/// Boards of any size, a vector to a row.
template <class Shape, int MaxExponent>
struct AnySizeKernel {
    using Bytes = CellsOf<Shape, ByteStorage>;

    static Outcome slide(Bytes& cells, Shape shape, Direction direction) {
        if constexpr (Shape::isFixed) {
            constexpr int side = Shape::maxRows > Shape::maxColumns ? Shape::maxRows : Shape::maxColumns;
            return slideWithin<side>(cells, shape, direction);
        } else {
            // The work grows with the square of the side, and each step here costs compile time.
            const int side = shape.rows() > shape.columns() ? shape.rows() : shape.columns();
            if (side <= 4) return slideWithin<4>(cells, shape, direction);
            if (side <= 8) return slideWithin<8>(cells, shape, direction);
            if (side <= 12) return slideWithin<12>(cells, shape, direction);
            return slideWithin<16>(cells, shape, direction);
        }
    }

    template <class Make>
    LIB2048_INLINE static auto slideAll(const Bytes& cells, Shape shape, Make make) {
        return slideEachWay<AnySizeKernel>(cells, shape, make);
    }

    static DirectionSet legalMoves(const Bytes& cells, Shape shape) {
        const Mask hasRightNeighbour = firstLanes(shape.columns() - 1);
        Mobility<MaxExponent> vertical{};
        Mobility<MaxExponent> horizontal{};
        Vector above = splat(0);
        for (int number = 0; number < shape.rows(); ++number) {
            const Vector row = loadRow(cells, shape, number) & firstLanes(shape.columns());
            if (number > 0) vertical.addNeighbours(above, row);
            horizontal.addNeighbours(row & hasRightNeighbour, shiftDown<1>(row));
            above = row;
        }
        return legalMovesFrom(vertical, horizontal);
    }

    LIB2048_INLINE static CellSet<Shape> emptyCells(const Bytes& cells, Shape shape) {
        CellSet<Shape> empty{};
        LIB2048_UNROLL
        for (int word = 0; word < empty.wordCount; ++word) {
            const int remaining = cellCount(shape) - 64 * word;
            if (remaining <= 0) break;
            LIB2048_UNROLL
            for (int first = 0; first < 64; first += 16)
                if (64 * word + first < Shape::maxRows * Shape::maxColumns)
                    empty.words[word] |= bitsOf(isZero(load(Access::units(cells) + 64 * word + first))) << first;
            empty.words[word] &= lowBits(remaining);
        }
        return empty;
    }

    static int largestExponent(const Bytes& cells, Shape shape) {
        Vector largest = splat(0);
        for (int first = 0; first < cellCount(shape); first += 16)
            largest = larger(largest, load(Access::units(cells) + first));
        return largestByte(largest);
    }

    static Placed spawn(Bytes& cells, Shape shape, Draw draw) {
        if (cellCount(shape) <= 16) return spawnInVectors<1>(Access::units(cells), cellCount(shape), draw);
        if (cellCount(shape) <= 32) return spawnInVectors<2>(Access::units(cells), cellCount(shape), draw);
        if (cellCount(shape) <= 48) return spawnInVectors<3>(Access::units(cells), cellCount(shape), draw);
        if (cellCount(shape) <= 64) return spawnInVectors<4>(Access::units(cells), cellCount(shape), draw);
        return spawnAmong(emptyCells(cells, shape), cells, draw);
    }

    static void transform(const Bytes& cells, Bytes& image, Shape shape, Symmetry symmetry) {
        if (shape.rows() <= 8 && shape.columns() <= 8)
            transformWithin<8>(cells, image, shape, symmetry);
        else
            transformWithin<16>(cells, image, shape, symmetry);
    }

private:
    /// Rows lie end to end, so an access runs on into the next row, or into the spare bytes of `ByteStorage`.
    /// Its size is the next power of two: 8 bytes for 5 columns.
    static constexpr std::size_t accessSize = twoToThe(floorLog2(Shape::maxColumns - 1) + 1);

    LIB2048_INLINE static Vector loadRow(const Bytes& cells, Shape shape, int number) {
        if constexpr (accessSize == 16) {
            return load(Access::units(cells) + number * shape.columns());
        } else {
            std::uint64_t bytes = 0;
            std::memcpy(&bytes, Access::units(cells) + number * shape.columns(), accessSize);
            return fromLong(bytes);
        }
    }

    /// Rows must be stored from the top down, each mending what the one before overwrote.
    LIB2048_INLINE static void storeRow(Bytes& cells, Shape shape, int number, Vector row) {
        std::memcpy(Access::units(cells) + number * shape.columns(), &row, accessSize);
    }

    /// Only the order of vectors is easy to reverse, so columns are reversed while the board is on its side.
    template <int Side>
    static void transformWithin(const Bytes& cells, Bytes& image, Shape shape, Symmetry symmetry) {
        Vector grid[toSize(Side)];
        LIB2048_UNROLL
        for (int row = 0; row < Side; ++row) grid[row] = row < shape.rows() ? loadRow(cells, shape, row) : splat(0);

        const bool flipsColumns = includes(symmetry, Symmetry::flipLeftRight);
        if (includes(symmetry, Symmetry::transpose) != flipsColumns) transpose(grid);
        if (flipsColumns) {
            for (int left = 0, right = shape.columns() - 1; left < right; ++left, --right)
                std::swap(grid[left], grid[right]);
            transpose(grid);
        }
        for (int row = 0; row < shape.rows(); ++row) {
            const int source = includes(symmetry, Symmetry::flipUpDown) ? shape.rows() - 1 - row : row;
            storeRow(image, shape, row, grid[source] & firstLanes(shape.columns()));
        }
    }

    /// For a board with no side longer than `Side`.
    template <int Side>
    static Outcome slideWithin(Bytes& cells, Shape shape, Direction direction) {
        constexpr int square = Side <= 8 ? 8 : 16;
        const bool horizontal = isHorizontal(direction);
        const int length = horizontal ? shape.columns() : shape.rows();
        const Mask lanesInUse = firstLanes(horizontal ? shape.rows() : shape.columns());

        Vector grid[toSize(square)];
        LIB2048_UNROLL
        for (int row = 0; row < square; ++row)
            grid[row] = row < Side && row < shape.rows() ? loadRow(cells, shape, row) : splat(0);
        if (horizontal) transpose(grid);

        // Indexing takes the place of a branch on the direction.
        Vector lines[toSize(Side)];
        LIB2048_UNROLL
        for (int k = 0; k < Side; ++k) lines[k] = grid[k];
        Vector* const edge = lines + (isBackwards(direction) ? length - 1 : 0);
        const int step = isBackwards(direction) ? -1 : 1;

        Vector line[toSize(Side)];
        LIB2048_UNROLL
        for (int k = 0; k < Side; ++k) line[k] = k < length ? edge[k * step] & lanesInUse : splat(0);
        Vector merged[toSize(Side / 2)];
        slideLanes<MaxExponent>(line, merged);
        Vector changes = splat(0);
        LIB2048_UNROLL
        for (int k = 0; k < Side; ++k) {
            if (k >= length) break;
            changes = changes | (edge[k * step] ^ line[k]);
            edge[k * step] = line[k];
        }
        if (isAllZero(changes & lanesInUse)) return {0, false};

        LIB2048_UNROLL
        for (int k = 0; k < square; ++k) grid[k] = k < Side ? lines[k] : splat(0);
        if (horizontal) transpose(grid);
        LIB2048_UNROLL
        for (int row = 0; row < Side; ++row) {
            if (row >= shape.rows()) break;
            storeRow(cells, shape, row, grid[row] & firstLanes(shape.columns()));
        }
        const Vector points = pointsByHalf(merged);
        return {firstLong(points) + secondLong(points), true};
    }
};

}
