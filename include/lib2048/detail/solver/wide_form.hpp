// The form for any variant, with the same members as the fast one in word_form.hpp.
#pragma once

#include <lib2048/detail/search/position_form.hpp>
#include <lib2048/variant.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace lib2048::inline v2::detail {

class WideForm : public PositionForm<VariantPosition> {
    static constexpr int rankBits = 6;
    static constexpr int ranksPerWord = 10;

public:
    struct Key {
        std::size_t size() const { return count; }
        std::uint64_t operator[](std::size_t index) const { return words[index]; }

        std::size_t count;
        std::array<std::uint64_t, maxSide * maxSide / ranksPerWord + 1> words;
    };

    explicit WideForm(const GameVariant& variant) : empty_{variant}, cells_{cellCount(variant)} {}

    static Tiles tilesOf(const VariantPosition& position) { return position; }
    static std::uint64_t hash(const Tiles& tiles) { return hashOf(tiles); }
    static bool canMove(const Tiles& tiles) { return !tiles.isOver(); }
    static bool hasOverflowed() { return false; }

    template <class Visit>
    void forEachTile(const Tiles& tiles, Visit visit) const {
        for (int index = 0; index < cells_; ++index)
            if (const int rank = getExponent(Access::cells(tiles), index)) visit(rank);
    }

    Key keyOf(const Tiles& tiles) const {
        const Tiles least = tiles.canonical();
        Key key{keyWords(), {}};
        for (int index = 0; index < cells_; ++index)
            key.words[toSize(index / ranksPerWord)] |= std::uint64_t{toSize(getExponent(Access::cells(least), index))}
                                                       << shiftOf(index);
        return key;
    }

    Tiles tilesOf(const std::uint64_t* key) const {
        Tiles tiles = empty_;
        for (int index = 0; index < cells_; ++index)
            setExponent(Access::cells(tiles), index,
                        static_cast<int>(key[index / ranksPerWord] >> shiftOf(index) & lowBits(rankBits)));
        return tiles;
    }

    std::size_t keyWords() const { return toSize((cells_ + ranksPerWord - 1) / ranksPerWord); }

private:
    static constexpr int shiftOf(int index) { return index % ranksPerWord * rankBits; }

    VariantPosition empty_;
    int cells_;
};

}
