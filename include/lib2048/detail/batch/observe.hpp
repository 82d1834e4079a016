#pragma once

#include <lib2048/detail/batch/block.hpp>
#include <lib2048/detail/kernel/transpose.hpp>

#include <cstddef>
#include <cstdint>

namespace lib2048::inline v1::detail::inline LIB2048_ISA {

/// Calls `use(game, exponents)` for each game in order, with its cells row by row.
template <int N, class Use>
void forEachGame(const Block<N>* blocks, std::size_t games, Use use) {
    constexpr int cellCount = N * N;
    for (std::size_t first = 0; first < games; first += 16) {
        const Block<N>& block = blocks[first / blockLanes];
        std::uint8_t exponents[16][toSize(cellCount + 15) / 16 * 16];
        for (int cell = 0; cell < cellCount; cell += 16) {
            base::Vector square[16];
            LIB2048_UNROLL
            for (int k = 0; k < 16; ++k)
                square[k] =
                    cell + k < cellCount ? base::load(&block.cells[cell + k][first % blockLanes]) : base::splat(0);
            transpose(square);
            LIB2048_UNROLL
            for (int k = 0; k < 16; ++k) store(&exponents[k][cell], square[k]);
        }
        for (std::size_t k = 0; k < 16 && first + k < games; ++k) use(first + k, exponents[k]);
    }
}

}
