#pragma once

#include <lib2048/board.hpp>

#include <iterator>

namespace test {

/// The random move as docs/formats.md defines it.
inline constexpr auto documentedMove = [](const auto& board) {
    lib2048::DefaultRng next = board.generator();
    const std::uint32_t scrambled = next() * 0x9e3779b9U;
    const lib2048::DirectionSet legal = board.legalMoves();
    return *std::next(legal.begin(),
                      static_cast<int>(std::uint64_t{scrambled} * static_cast<unsigned>(legal.size()) >> 32));
};

}
