#pragma once

#include <lib2048/board.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace lib2048::inline v1::detail {

/// As many games as the widest vector has bytes.
inline constexpr int blockLanes = 64;

LIB2048_PER_ISA constexpr int laneInBlock(std::size_t game) { return static_cast<int>(game % blockLanes); }

/// How many blocks take a turn together: enough to keep the processor busy, and few enough for its first cache.
inline constexpr std::size_t blocksInFlight = 8;

/// The tiles and generators of 64 games, laid out so that a vector holds the same part of many games.
template <int N>
struct alignas(64) Block {
    static constexpr int cellCount = N * N;

    LIB2048_PER_ISA Position<N> position(int lane) const {
        Position<N> position;
        LIB2048_UNROLL
        for (int index = 0; index < cellCount; ++index) setExponent(Access::cells(position), index, cells[index][lane]);
        return position;
    }

    LIB2048_PER_ISA Tile maxTile(int lane) const {
        std::uint8_t largest = 0;
        LIB2048_UNROLL
        for (int index = 0; index < cellCount; ++index)
            largest = cells[index][lane] > largest ? cells[index][lane] : largest;
        return Tile::fromExponent(largest);
    }

    LIB2048_PER_ISA DefaultRng generator(int lane) const {
        return *DefaultRng::fromState({state[0][lane], state[1][lane], state[2][lane], state[3][lane]});
    }

    LIB2048_PER_ISA void put(int lane, const Board<N>& board) {
        LIB2048_UNROLL
        for (int index = 0; index < cellCount; ++index)
            cells[index][lane] = Access::cells(board.position()).get(toSize(index));
        const DefaultRng::State words = board.generator().state();
        LIB2048_UNROLL
        for (std::size_t word = 0; word < 4; ++word) state[word][lane] = words[word];
    }

    std::uint8_t cells[toSize(cellCount)][blockLanes];
    std::uint32_t state[4][blockLanes];
};

/// At most `blocksInFlight` blocks that take a turn together.
template <int N>
struct Flight {
    LIB2048_PER_ISA std::size_t games() const { return blockCount * blockLanes; }

    Block<N>* blocks;
    std::size_t blockCount;
    DirectionSet* legalMoves;
    std::uint64_t fourThreshold;
};

/// A flight's part of the arrays that a batch keeps for all its games.
struct StepArrays {
    const Direction* actions;
    std::uint8_t* moved;
    std::uint64_t* points;
    std::uint64_t* scores;
};

/// A bit for each game of a flight.
using LaneBits = std::array<std::uint64_t, blocksInFlight>;

template <class Use>
LIB2048_INLINE void forEachLane(const LaneBits& bits, Use use) {
    for (std::size_t block = 0; block < blocksInFlight; ++block)
        for (std::uint64_t lanes = bits[block]; lanes != 0; lanes &= lanes - 1)
            use(block * blockLanes + toSize(lowestBit(lanes)));
}

}
