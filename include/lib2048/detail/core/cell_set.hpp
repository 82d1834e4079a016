#pragma once

#include <lib2048/detail/core/bits.hpp>

#include <cstdint>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// A set of cells by their index, one bit each.
template <class Shape>
struct CellSet {
    static constexpr int wordCount = (Shape::maxRows * Shape::maxColumns + 63) / 64;

    constexpr void insert(int index) { words[index / 64] |= twoToThe(index % 64); }
    constexpr bool contains(int index) const { return (words[index / 64] >> index % 64 & 1) != 0; }

    constexpr bool empty() const { return *this == CellSet{}; }

    constexpr int size() const {
        int count = 0;
        // As a loop, GCC vectorises this, and the wide load stalls behind the words' narrow stores.
        LIB2048_UNROLL
        for (const std::uint64_t word : words) count += countBits(word);
        return count;
    }

    constexpr int front() const { return 64 * firstWord() + lowestBit(words[firstWord()]); }

    constexpr void popFront() {
        std::uint64_t& word = words[firstWord()];
        word = withoutLowestBit(word);
    }

    /// The member that has `rank` members before it. The word is found without a branch, as the rank is random.
    constexpr int select(int rank) const {
        int chosen = 0;
        int skipped = 0;
        int seen = 0;
        for (int word = 0; word + 1 < wordCount; ++word) {
            const int members = countBits(words[word]);
            seen += members;
            const int isBeyond = static_cast<int>(rank >= seen);
            chosen += isBeyond;
            skipped += members & -isBeyond; // -1 is all ones.
        }
        return 64 * chosen + selectBit(words[chosen], rank - skipped);
    }

    constexpr bool operator==(const CellSet& other) const {
        std::uint64_t difference = 0;
        for (int word = 0; word < wordCount; ++word) difference |= words[word] ^ other.words[word];
        return difference == 0;
    }

    constexpr int firstWord() const {
        int word = 0;
        while (word + 1 < wordCount && words[word] == 0) ++word;
        return word;
    }

    std::uint64_t words[toSize(wordCount)];
};

}
