#pragma once

#include <lib2048/detail/core/bits.hpp>
#include <lib2048/detail/kernel/nibbles.hpp>
#include <lib2048/tile.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>

namespace lib2048::inline v2 {
namespace detail {

template <class Cells>
concept CellArray = std::semiregular<Cells> &&
                    requires(Cells& cells, const Cells& constCells, std::size_t index, std::uint8_t exponent) {
                        { constCells.get(index) } -> std::convertible_to<int>;
                        cells.set(index, exponent);
                    };

}

/// How cells are kept: a `maxExponent` from 2 to 48, and a nested `template <std::size_t Count> class Cells` with
/// `get(index)` and `set(index, exponent)`, whose cells are all 0 when it is value-initialised.
template <class T>
concept StoragePolicy =
    (T::maxExponent >= 2) && (T::maxExponent <= Tile::maxExponent) && detail::CellArray<typename T::template Cells<16>>;

/// One exponent a byte. Tiles reach 2^48.
struct ByteStorage {
    static constexpr int maxExponent = Tile::maxExponent;

    template <std::size_t Count>
    class Cells {
    public:
        LIB2048_INLINE constexpr Cells() = default;

        constexpr std::uint8_t get(std::size_t index) const { return units_[index]; }
        constexpr void set(std::size_t index, std::uint8_t exponent) { units_[index] = exponent; }

    private:
        friend detail::Access;

        // Kernels read whole vectors, and rows rounded up to a power of two. The spare bytes stay 0.
        static constexpr std::size_t rowOverhang = detail::isPowerOfTwo(Count) ? 0 : 7;

        std::uint8_t units_[(Count + rowOverhang + 15) / 16 * 16]{};
    };
};

/// Four bits a cell. Tiles reach 32768.
struct PackedStorage {
    static constexpr int maxExponent = detail::largestNibble;

    template <std::size_t Count>
    class Cells {
    public:
        LIB2048_INLINE constexpr Cells() = default;

        LIB2048_INLINE constexpr std::uint8_t get(std::size_t index) const {
            return static_cast<std::uint8_t>(detail::nibbleAt(units_[index / perWord], placeInWord(index)));
        }
        LIB2048_INLINE constexpr void set(std::size_t index, std::uint8_t exponent) {
            std::uint64_t& word = units_[index / perWord];
            word = detail::withNibble(word, placeInWord(index), exponent);
        }

    private:
        friend detail::Access;

        static constexpr std::size_t perWord = detail::nibblesPerWord;
        static constexpr int placeInWord(std::size_t index) { return static_cast<int>(index % perWord); }

        std::uint64_t units_[(Count + perWord - 1) / perWord]{};
    };
};

}
