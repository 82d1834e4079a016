// How cells are packed: four bits each, sixteen to a word, the first cell lowest. The row 2 4 0 8 is 0x3021.
#pragma once

#include <lib2048/detail/core/bits.hpp>
#include <lib2048/symmetry.hpp>

#include <cstdint>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

inline constexpr int nibblesPerWord = 16;
inline constexpr int largestNibble = 15;
inline constexpr std::uint64_t eachNibble = 0x1111111111111111;

/// `count` cells from `first` on, packed alike: nibblesAt(0x3021, 1, 2) is 0x02.
constexpr std::uint64_t nibblesAt(std::uint64_t cells, int first, int count) {
    return cells >> 4 * first & lowBits(4 * count);
}

constexpr int nibbleAt(std::uint64_t cells, int index) { return static_cast<int>(nibblesAt(cells, index, 1)); }

/// Packed cells, moved so that the first is at `index`: placedAt(0x21, 2) is 0x2100.
constexpr std::uint64_t placedAt(std::uint64_t cells, int index) { return cells << 4 * index; }

constexpr std::uint64_t withNibble(std::uint64_t cells, int index, int exponent) {
    return (cells & ~placedAt(largestNibble, index)) | placedAt(toSize(exponent), index);
}

/// 1 in each nibble that is 0, after folding its four bits into the lowest: 0x...3021 gives 0x...0100.
constexpr std::uint64_t zeroNibbles(std::uint64_t cells) {
    cells |= cells >> 2;
    return ~(cells | cells >> 1) & eachNibble;
}

/// The symmetries of a board that fits one word. In the examples, a letter is a cell and a space ends a row.
template <int Rows, int Columns>
struct Nibbles {
    static_assert(Rows * Columns <= nibblesPerWord);

    static constexpr std::uint64_t row(std::uint64_t cells, int number) {
        return nibblesAt(cells, Columns * number, Columns);
    }

    static constexpr std::uint64_t flipLeftRight(std::uint64_t cells) {
        if constexpr (is4x4) {
            // abcd, then badc, then dcba.
            return swapNeighbours(swapNeighbours(cells, 0x0f0f0f0f0f0f0f0f, 1), 0x00ff00ff00ff00ff, 2);
        } else {
            constexpr std::uint64_t firstColumn = columnMask();
            std::uint64_t image = 0;
            LIB2048_UNROLL
            for (int column = 0; column < Columns; ++column)
                image |= placedAt(cells >> 4 * column & firstColumn, Columns - 1 - column);
            return image;
        }
    }

    static constexpr std::uint64_t flipUpDown(std::uint64_t cells) {
        if constexpr (is4x4) {
            // Rows 0123, then 2301, then 3210.
            return swapNeighbours(cells << 32 | cells >> 32, 0x0000ffff0000ffff, 4);
        } else {
            std::uint64_t image = 0;
            LIB2048_UNROLL
            for (int number = 0; number < Rows; ++number)
                image |= placedAt(row(cells, number), Columns * (Rows - 1 - number));
            return image;
        }
    }

    static constexpr std::uint64_t transpose(std::uint64_t cells) {
        static_assert(Rows == Columns);
        if constexpr (Rows == 2) {
            // ab cd, then ac bd.
            return swapCells(cells, 0x00f0, 1);
        } else if constexpr (Rows == 3) {
            // abc def ghi, then adc beh gfi, then adg beh cfi.
            return swapCells(swapCells(cells, 0x00f000f0, 2), 0x0f00, 4);
        } else {
            // abcd efgh ijkl mnop, then aecg bfdh imko jnlp, then aeim bfjn cgko dhlp.
            return swapCells(swapCells(cells, 0x0000f0f00000f0f0, 3), 0x00000000ff00ff00, 6);
        }
    }

    static constexpr std::uint64_t transformed(std::uint64_t cells, Symmetry symmetry) {
        if constexpr (Rows == Columns)
            if (includes(symmetry, Symmetry::transpose)) cells = transpose(cells);
        if (includes(symmetry, Symmetry::flipLeftRight)) cells = flipLeftRight(cells);
        return includes(symmetry, Symmetry::flipUpDown) ? flipUpDown(cells) : cells;
    }

    /// The least of the rotations and reflections.
    static constexpr std::uint64_t canonical(std::uint64_t cells) {
        if constexpr (Rows == Columns)
            return least(leastFlip(cells), leastFlip(transpose(cells)));
        else
            return leastFlip(cells);
    }

private:
    static constexpr bool is4x4 = Rows == 4 && Columns == 4;

    static constexpr std::uint64_t columnMask() {
        std::uint64_t mask = 0;
        for (int number = 0; number < Rows; ++number) mask |= placedAt(largestNibble, Columns * number);
        return mask;
    }

    /// Exchanges the cells under `mask` with those `distance` cells later. With d = a ^ b, a ^ d is b and b ^ d is a.
    static constexpr std::uint64_t swapCells(std::uint64_t cells, std::uint64_t mask, int distance) {
        const std::uint64_t difference = (cells ^ cells >> 4 * distance) & mask;
        return cells ^ difference ^ placedAt(difference, distance);
    }

    /// The same in fewer steps, where every cell moves.
    static constexpr std::uint64_t swapNeighbours(std::uint64_t cells, std::uint64_t mask, int distance) {
        return placedAt(cells & mask, distance) | (cells >> 4 * distance & mask);
    }

    static constexpr std::uint64_t least(std::uint64_t a, std::uint64_t b) { return a < b ? a : b; }

    static constexpr std::uint64_t leastFlip(std::uint64_t cells) {
        const std::uint64_t mirrored = flipLeftRight(cells);
        return least(least(cells, mirrored), least(flipUpDown(cells), flipUpDown(mirrored)));
    }
};

}
