#pragma once

#include <lib2048/direction.hpp>

#include <cstddef>

namespace test {

/// Tries up, right, down and left in turn.
template <class AnyBoard>
constexpr AnyBoard afterTurns(AnyBoard board, std::size_t turns) {
    for (std::size_t turn = 0; turn < turns; ++turn) board.play(lib2048::directions[turn % 4]);
    return board;
}

}
