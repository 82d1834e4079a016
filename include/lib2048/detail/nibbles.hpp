// A board of up to 16 cells in one word, four bits a cell, the top-left cell lowest.
#pragma once

#include <lib2048/detail/bits.hpp>
#include <lib2048/shape.hpp>

#include <cstdint>
#include <utility>

namespace lib2048::inline v1::detail::inline LIB2048_ISA {

template <int Rows, int Columns>
struct Nibbles {
    static_assert(Rows * Columns <= 16);

    static constexpr std::uint64_t flipLeftRight(std::uint64_t cells) {
        if constexpr (Rows == 4 && Columns == 4)
            return swapBits(swapBits(cells, 0x0f0f0f0f0f0f0f0f, 4), 0x00ff00ff00ff00ff, 8);
        constexpr std::uint64_t firstColumn = every(Columns, Rows);
        std::uint64_t image = 0;
        LIB2048_UNROLL
        for (int column = 0; column < Columns; ++column)
            image |= (cells >> 4 * column & firstColumn) << 4 * (Columns - 1 - column);
        return image;
    }

    static constexpr std::uint64_t flipUpDown(std::uint64_t cells) {
        if constexpr (Rows == 4 && Columns == 4) return swapBits(cells << 32 | cells >> 32, 0x0000ffff0000ffff, 16);
        std::uint64_t image = 0;
        LIB2048_UNROLL
        for (int row = 0; row < Rows; ++row)
            image |= (cells >> 4 * Columns * row & lowBits(4 * Columns)) << 4 * Columns * (Rows - 1 - row);
        return image;
    }

    static constexpr std::uint64_t transpose(std::uint64_t cells) {
        static_assert(Rows == Columns);
        if constexpr (Rows == 2) return swapBits(cells, 0x00f0, 4);
        if constexpr (Rows == 3) return swapBits(swapBits(cells, 0x00f000f0, 8), 0x0f00, 16);
        return swapBits(swapBits(cells, 0x0000f0f00000f0f0, 12), 0x00000000ff00ff00, 24);
    }

    /// The least of the rotations and reflections.
    static constexpr std::uint64_t canonical(std::uint64_t cells) {
        if constexpr (Rows == Columns) return least(leastFlip(cells), leastFlip(transpose(cells)));
        return leastFlip(cells);
    }

private:
    /// `count` cells, `stride` apart.
    static constexpr std::uint64_t every(int stride, int count) {
        std::uint64_t mask = 0;
        for (int cell = 0; cell < count; ++cell) mask |= std::uint64_t{15} << 4 * stride * cell;
        return mask;
    }

    /// Exchanges the bits under `mask` with those `distance` above them.
    static constexpr std::uint64_t swapBits(std::uint64_t bits, std::uint64_t mask, int distance) {
        const std::uint64_t difference = (bits ^ bits >> distance) & mask;
        return bits ^ difference ^ difference << distance;
    }

    static constexpr std::uint64_t least(std::uint64_t a, std::uint64_t b) { return a < b ? a : b; }

    static constexpr std::uint64_t leastFlip(std::uint64_t cells) {
        const std::uint64_t mirrored = flipLeftRight(cells);
        return least(least(cells, mirrored), least(flipUpDown(cells), flipUpDown(mirrored)));
    }
};

}
