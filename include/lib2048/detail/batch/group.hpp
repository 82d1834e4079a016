// How games in lockstep lie in memory. Each game has a lane, 64 lanes make a block, and 8 blocks a group.
#pragma once

#include <lib2048/board.hpp>

#include <cstddef>
#include <cstdint>

namespace lib2048::inline v1::detail {

/// As many games as the widest vector has bytes.
inline constexpr std::size_t blockLanes = 64;

/// How many take a turn together: enough to keep the processor busy, and few enough for its first cache.
inline constexpr std::size_t groupBlocks = 8;
inline constexpr std::size_t groupLanes = groupBlocks * blockLanes;

/// The generators of a block: word k of each state lies in `words[k]`.
struct GeneratorBlock {
    std::uint32_t words[4][blockLanes];
};

inline namespace LIB2048_ISA {

constexpr std::size_t blocksFor(std::size_t games) { return games / blockLanes + (games % blockLanes == 0 ? 0 : 1); }

/// Points to games, laid out so that a vector holds the same part of many. The arrays hold whole blocks.
template <class Shape>
struct Games {
    Shape shape;
    std::size_t count;
    std::uint8_t* cells; ///< [block][cell][lane]
    GeneratorBlock* generators;
    DirectionSet* legalMoves;

    /// `length` games from `first`, which starts a block.
    Games part(std::size_t first, std::size_t length) const {
        return {shape, length, cellsOf(first), generators + first / blockLanes, legalMoves + first};
    }

    /// The first cell of a game. The others follow, `blockLanes` bytes apart.
    LIB2048_INLINE std::uint8_t* cellsOf(std::size_t game) const {
        return cells + (game - game % blockLanes) * toSize(cellCount(shape)) + game % blockLanes;
    }

    LIB2048_INLINE DefaultRng::State generatorState(std::size_t game) const {
        const auto& words = generators[game / blockLanes].words;
        const std::size_t lane = game % blockLanes;
        return {words[0][lane], words[1][lane], words[2][lane], words[3][lane]};
    }

    LIB2048_INLINE void setGeneratorState(std::size_t game, const DefaultRng::State& state) const {
        LIB2048_UNROLL
        for (std::size_t k = 0; k < 4; ++k) generators[game / blockLanes].words[k][game % blockLanes] = state[k];
    }

    void setPosition(std::size_t game, const BasicPosition<Shape, ByteStorage>& position) const {
        std::uint8_t* const lane = cellsOf(game);
        for (std::size_t cell = 0; cell < toSize(cellCount(shape)); ++cell)
            lane[cell * blockLanes] = Access::cells(position).get(cell);
        legalMoves[game] = position.legalMoves();
    }
};

/// The position whose exponents lie `stride` bytes apart.
template <class Shape>
BasicPosition<Shape, ByteStorage> positionFrom(Shape shape, const std::uint8_t* exponents, std::size_t stride) {
    BasicPosition<Shape, ByteStorage> position{shape};
    for (std::size_t cell = 0; cell < toSize(cellCount(shape)); ++cell)
        Access::cells(position).set(cell, exponents[cell * stride]);
    return position;
}

/// Some of the games of a group.
struct LaneSet {
    std::uint64_t blocks[groupBlocks];

    void insert(std::size_t lane) { blocks[lane / blockLanes] |= std::uint64_t{1} << lane % blockLanes; }
    void erase(std::size_t lane) { blocks[lane / blockLanes] &= ~(std::uint64_t{1} << lane % blockLanes); }

    template <class Use>
    LIB2048_INLINE void forEach(Use use) const {
        for (std::size_t block = 0; block < groupBlocks; ++block)
            for (std::uint64_t lanes = blocks[block]; lanes != 0; lanes &= lanes - 1) // 0110 & 0101 = 0100
                use(block * blockLanes + toSize(lowestBit(lanes)));
    }
};

}
}
