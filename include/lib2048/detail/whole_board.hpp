// Operations on a position's cells that are not rules of the game: comparing, hashing and turning.
#pragma once

#include <lib2048/detail/kernel/kernel.hpp>
#include <lib2048/detail/nibbles.hpp>
#include <lib2048/symmetry.hpp>

#include <concepts>
#include <cstring>
#include <type_traits>

namespace lib2048::inline v1::detail::inline LIB2048_ISA {

template <class Shape, class Storage>
struct WholeBoard {
    using Cells = CellsOf<Shape, Storage>;

    static constexpr bool equal(const Cells& a, const Cells& b, Shape shape) {
        if constexpr (isShipped)
            if (!LIB2048_IS_CONSTANT_EVALUATED()) return std::memcmp(&a, &b, sizeof(Cells)) == 0;
        for (int index = 0; index < cellCount(shape); ++index)
            if (getExponent(a, index) != getExponent(b, index)) return false;
        return true;
    }

    static std::uint64_t hash(const Cells& cells, Shape shape) {
        std::uint64_t hash = toSize(shape.rows() * maxSide + shape.columns());
        const int cellsPerWord = std::same_as<Storage, PackedStorage> ? 16 : 8;
        for (int first = 0; first < cellCount(shape); first += cellsPerWord) {
            std::uint64_t word = 0;
            if constexpr (isShipped) {
                std::memcpy(&word, &Access::units(cells)[std::same_as<Storage, ByteStorage> ? first : first / 16], 8);
            } else {
                for (int index = first; index < first + cellsPerWord && index < cellCount(shape); ++index)
                    word = word << 8 | toSize(getExponent(cells, index));
            }
            hash = mix(hash ^ word);
        }
        return hash;
    }

    static constexpr Cells transformed(const Cells& cells, Shape shape, Symmetry symmetry) {
        Cells image{};
        for (int row = 0; row < shape.rows(); ++row)
            for (int column = 0; column < shape.columns(); ++column)
                setExponent(image, indexOf(shape, {row, column}), imageAt(cells, shape, symmetry, {row, column}));
        return image;
    }

    /// The first symmetry that gives the least image.
    static constexpr Symmetry canonicalSymmetry(const Cells& cells, Shape shape) {
        Symmetry best = Symmetry::identity;
        for (int number = 1; number < symmetryCount(shape); ++number)
            if (isLess(cells, shape, allSymmetries[toSize(number)], best)) best = allSymmetries[toSize(number)];
        return best;
    }

    static constexpr Cells canonical(const Cells& cells, Shape shape) {
        constexpr int count = Shape::maxRows * Shape::maxColumns;
        if constexpr (count <= 16) {
            using Word = Nibbles<Shape::maxRows, Shape::maxColumns>;
            Cells image{};
            if constexpr (std::same_as<Storage, PackedStorage>) {
                Access::units(image)[0] = Word::canonical(Access::units(cells)[0]);
                return image;
            }
            std::uint64_t word = 0;
            int allExponents = 0;
            LIB2048_UNROLL
            for (int index = 0; index < count; ++index) {
                allExponents |= getExponent(cells, index);
                word |= std::uint64_t{toSize(getExponent(cells, index))} << 4 * index;
            }
            if (allExponents < 16) {
                word = Word::canonical(word);
                LIB2048_UNROLL
                for (int index = 0; index < count; ++index)
                    setExponent(image, index, static_cast<int>(word >> 4 * index & 15));
                return image;
            }
        }
        return transformed(cells, shape, canonicalSymmetry(cells, shape));
    }

private:
    /// The shipped policies keep every spare bit 0, so their cells can be treated as plain memory.
    static constexpr bool isShipped = std::same_as<Storage, ByteStorage> || std::same_as<Storage, PackedStorage>;

    static constexpr int imageAt(const Cells& cells, Shape shape, Symmetry symmetry, Cell cell) {
        return getExponent(cells, indexOf(shape, imageOf(cell, inverse(symmetry), shape)));
    }

    static constexpr bool isLess(const Cells& cells, Shape shape, Symmetry a, Symmetry b) {
        for (int row = shape.rows() - 1; row >= 0; --row)
            for (int column = shape.columns() - 1; column >= 0; --column) {
                const int excess = imageAt(cells, shape, a, {row, column}) - imageAt(cells, shape, b, {row, column});
                if (excess != 0) return excess < 0;
            }
        return false;
    }
};

}
