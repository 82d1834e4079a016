// How games in lockstep lie in memory. Each game has a lane, 64 lanes make a block, and 8 blocks a group.
#pragma once

#include <lib2048/board.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <utility>

namespace lib2048::inline v2::detail {

/// Bytes on the heap, zero at first. They start on a cache line, so that no vector load or store straddles two.
///
/// Unlike a std::vector, it is one pointer, and copies with `memcpy`. So no compiler flag changes the code that copies,
/// moves or destroys it, which units with different flags share.
class AlignedBytes {
public:
    explicit AlignedBytes(std::size_t size) : memory_{allocate(size)} {
        std::memcpy(memory_, &size, sizeof size);
        std::memset(data(), 0, size);
    }

    AlignedBytes(const AlignedBytes& other) {
        if (other.isMovedFrom()) return;
        std::size_t size = 0;
        std::memcpy(&size, other.memory_, sizeof size);
        memory_ = static_cast<std::byte*>(std::memcpy(allocate(size), other.memory_, lineBytes + size));
    }

    AlignedBytes(AlignedBytes&& other) noexcept : memory_{std::exchange(other.memory_, nullptr)} {}
    ~AlignedBytes() { ::operator delete(memory_, std::align_val_t{lineBytes}); }

    AlignedBytes& operator=(AlignedBytes other) noexcept {
        std::swap(memory_, other.memory_);
        return *this;
    }

    void* data() const { return memory_ + lineBytes; }
    bool isMovedFrom() const { return memory_ == nullptr; }

private:
    static constexpr std::size_t lineBytes = 64; ///< The first line holds the size.

    static std::byte* allocate(std::size_t size) {
        return static_cast<std::byte*>(::operator new(lineBytes + size, std::align_val_t{lineBytes}));
    }

    std::byte* memory_ = nullptr;
};

inline namespace LIB2048_ISA {

/// As many games as the widest vector has bytes.
inline constexpr std::size_t blockLanes = 64;

/// How many take a turn together: enough to keep the processor busy, and few enough for its first cache.
inline constexpr std::size_t groupBlocks = 8;
inline constexpr std::size_t groupLanes = groupBlocks * blockLanes;

/// The generators of a block: word k of each state lies in `words[k]`.
struct GeneratorBlock {
    std::uint32_t words[4][blockLanes];
};

/// The bytes that the cells of a block can take.
template <class Shape>
inline constexpr std::size_t maxBlockCells = toSize(Shape::maxRows * Shape::maxColumns) * blockLanes;

/// Points to games, laid out so that a vector holds the same part of many. The arrays hold whole blocks.
template <class Shape>
struct Games {
    Shape shape;
    std::size_t count;
    std::uint8_t* cells; ///< [block][cell][lane]
    GeneratorBlock* generators;
    DirectionSet* legalMoves;

    /// Up to `most` games from `first`, which starts a block.
    Games part(std::size_t first, std::size_t most) const {
        const std::size_t length = count - first < most ? count - first : most;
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

    LIB2048_INLINE void copyGame(std::size_t game, const Games& from, std::size_t fromGame) const {
        // Read first: to the compiler, each byte that is stored might change these pointers.
        const DefaultRng::State generator = from.generatorState(fromGame);
        const std::uint8_t* const source = from.cellsOf(fromGame);
        std::uint8_t* const target = cellsOf(game);
        const std::size_t cellsEach = toSize(cellCount(shape));
        setGeneratorState(game, generator);
        legalMoves[game] = from.legalMoves[fromGame];
        LIB2048_UNROLL
        for (std::size_t cell = 0; cell < cellsEach; ++cell) target[cell * blockLanes] = source[cell * blockLanes];
    }

    template <class Position>
    void setPosition(std::size_t game, const Position& position) const {
        std::uint8_t* const lane = cellsOf(game);
        for (int cell = 0; cell < cellCount(shape); ++cell)
            lane[toSize(cell) * blockLanes] = static_cast<std::uint8_t>(getExponent(Access::cells(position), cell));
        legalMoves[game] = position.legalMoves();
    }
};

/// Some of the games of a group.
struct LaneSet {
    std::uint64_t blocks[groupBlocks];

    bool contains(std::size_t lane) const { return (blocks[lane / blockLanes] >> lane % blockLanes & 1) != 0; }
    void insert(std::size_t lane) { blocks[lane / blockLanes] |= std::uint64_t{1} << lane % blockLanes; }

    /// Drops the spare lanes of the last block, if the group has only `games` games.
    void trimTo(std::size_t games) {
        if (games % blockLanes != 0) blocks[games / blockLanes] &= lowBits(static_cast<int>(games % blockLanes));
    }

    /// From the last lane to the first. Which blocks have games is random, so each gives two without a branch.
    template <class Use>
    LIB2048_INLINE void forEach(Use use) const {
        std::uint16_t list[groupLanes + 1];
        std::size_t count = 0;
        for (std::size_t block = 0; block < groupBlocks; ++block) {
            std::uint64_t lanes = blocks[block];
            // With no lane left, this writes an entry for lane 63 but does not count it.
            const auto takeLowest = [&] {
                list[count] = static_cast<std::uint16_t>(block * blockLanes + toSize(lowestBit(lanes | twoToThe(63))));
                count += lanes == 0 ? 0 : 1;
                lanes &= lanes - 1; // 0110 & 0101 = 0100
            };
            takeLowest();
            takeLowest();
            while (lanes != 0) takeLowest(); // NOLINT(bugprone-infinite-loop): the lambda changes it.
        }
        while (count > 0) use(std::size_t{list[--count]});
    }
};

}
}
