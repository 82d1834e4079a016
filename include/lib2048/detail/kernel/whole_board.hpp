// Operations on a position's cells that are not rules of the game: comparing, hashing and turning.
#pragma once

#include <lib2048/detail/kernel/mechanics.hpp>
#include <lib2048/detail/kernel/nibbles.hpp>
#include <lib2048/symmetry.hpp>

#include <concepts>
#include <cstdint>
#include <cstring>
#include <span>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

template <class Shape, class Storage>
struct WholeBoard {
    using Cells = CellsOf<Shape, Storage>;

    static constexpr bool equal(const Cells& a, const Cells& b, Shape shape) {
        if (isPlainMemory && !LIB2048_IS_CONSTANT_EVALUATED()) return sameMemory(&a, &b);
        for (int index = 0; index < cellCount(shape); ++index)
            if (getExponent(a, index) != getExponent(b, index)) return false;
        return true;
    }

    static std::uint64_t hash(const Cells& cells, Shape shape) {
        constexpr int cellsPerWord = isPacked ? nibblesPerWord : 8;
        std::uint64_t hash = toSize(shape.rows() * maxSide + shape.columns());
        for (int first = 0; first < cellCount(shape); first += cellsPerWord) {
            std::uint64_t word = 0;
            if constexpr (isPlainMemory) {
                std::memcpy(&word, &Access::units(cells)[isPacked ? first / nibblesPerWord : first], sizeof word);
            } else {
                for (int index = first; index < first + cellsPerWord && index < cellCount(shape); ++index)
                    word = word << 8 | toSize(getExponent(cells, index));
            }
            hash = mix(hash ^ word);
        }
        return hash;
    }

    /// `image` must be empty.
    static constexpr void transform(const Cells& cells, Cells& image, Shape shape, Symmetry symmetry) {
        assertKeepsShape(symmetry, shape);
        if constexpr (isPacked && fitsWord)
            image = fromWord(Word::transformed(toWord(cells), symmetry));
        else if (LIB2048_IS_CONSTANT_EVALUATED())
            ScalarKernel<Shape, Storage>::transform(cells, image, shape, symmetry);
        else
            FastKernel<Shape, Storage>::transform(cells, image, shape, symmetry);
    }

    /// The first symmetry that gives the least image.
    static constexpr Symmetry canonicalSymmetry(const Cells& cells, Shape shape, std::span<const Symmetry> symmetries) {
        Symmetry best = Symmetry::identity;
        for (const Symmetry symmetry : symmetries)
            if (symmetry != best && isLess(cells, shape, {shape, symmetry}, {shape, best})) best = symmetry;
        return best;
    }

    /// A board that fits a word has a fixed shape, and so has every symmetry.
    static constexpr Cells canonical(const Cells& cells, Shape shape, std::span<const Symmetry> symmetries) {
        if constexpr (fitsWord)
            if (isPacked || fitsNibbles(cells)) return fromWord(Word::canonical(toWord(cells)));
        Cells image{};
        transform(cells, image, shape, canonicalSymmetry(cells, shape, symmetries));
        return image;
    }

private:
    static constexpr int capacity = Shape::maxRows * Shape::maxColumns;
    static constexpr bool fitsWord = capacity <= nibblesPerWord;
    static constexpr bool isPacked = std::same_as<Storage, PackedStorage>;
    /// The library's own policies keep every spare bit 0.
    static constexpr bool isPlainMemory = isPacked || std::same_as<Storage, ByteStorage>;

    using Word = Nibbles<Shape::maxRows, Shape::maxColumns>;

    static bool sameMemory(const void* a, const void* b) { return std::memcmp(a, b, sizeof(Cells)) == 0; }

    static constexpr bool fitsNibbles(const Cells& cells) {
        int allBits = 0;
        LIB2048_UNROLL
        for (int index = 0; index < capacity; ++index) allBits |= getExponent(cells, index);
        return allBits <= largestNibble;
    }

    static constexpr std::uint64_t toWord(const Cells& cells) {
        if constexpr (isPacked) {
            return Access::units(cells)[0];
        } else {
            std::uint64_t word = 0;
            LIB2048_UNROLL
            for (int index = 0; index < capacity; ++index) word |= placedAt(toSize(getExponent(cells, index)), index);
            return word;
        }
    }

    static constexpr Cells fromWord(std::uint64_t word) {
        Cells cells{};
        if constexpr (isPacked) {
            Access::units(cells)[0] = word;
        } else {
            LIB2048_UNROLL
            for (int index = 0; index < capacity; ++index) setExponent(cells, index, nibbleAt(word, index));
        }
        return cells;
    }

    /// Compares two images, from the bottom-right cell back.
    static constexpr bool isLess(const Cells& cells, Shape shape, SourceIndex a, SourceIndex b) {
        for (int row = shape.rows() - 1; row >= 0; --row)
            for (int column = shape.columns() - 1; column >= 0; --column) {
                const int excess = getExponent(cells, a(row, column)) - getExponent(cells, b(row, column));
                if (excess != 0) return excess < 0;
            }
        return false;
    }
};

}
