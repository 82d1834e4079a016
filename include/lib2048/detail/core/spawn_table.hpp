// What chance does in a turn, as data: the one form in which sessions and searches know it, under any rules.
#pragma once

#include <lib2048/detail/any_position.hpp>
#include <lib2048/detail/core/draw.hpp>
#include <lib2048/rules.hpp>
#include <lib2048/tile.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace lib2048::inline v2::detail {

inline constexpr int maxSpawnsPerTurn = 4;

/// The tiles that can spawn, and how many do in a turn.
class SpawnTable {
public:
    struct Entry {
        Tile tile;
        int weight = 0;
    };

    constexpr explicit SpawnTable(int perTurn) : perTurn_{perTurn} {}

    constexpr explicit SpawnTable(const Rules& rules) : perTurn_{1} {
        const auto [fours, spawns] = rules.chanceOfFour();
        add(Tile::fromExponent(1), spawns - fours);
        add(Tile::fromExponent(2), fours);
    }

    /// Tiles are added smallest first. One with no weight is left out.
    constexpr void add(Tile tile, int weight) {
        if (weight != 0) entries_[size_++] = {tile, weight};
        totalWeight_ += weight;
    }

    constexpr std::span<const Entry> entries() const { return {entries_, size_}; }
    constexpr int totalWeight() const { return totalWeight_; }
    constexpr int perTurn() const { return perTurn_; }
    constexpr double probability(Entry entry) const { return static_cast<double>(entry.weight) / totalWeight_; }

    constexpr int weightOf(Tile tile) const {
        for (const Entry entry : entries())
            if (entry.tile == tile) return entry.weight;
        return 0;
    }

    /// Puts one tile on a vacant cell. If there is none, it asks for no word. This is a format: see docs/randomness.md.
    template <class Position, class NextWord>
    constexpr std::optional<Spawn> spawn(Position& position, NextWord nextWord) const {
        const auto vacant = vacantCells(position);
        const int count = vacant.size();
        if (count == 0) return std::nullopt;
        const Draw draw{nextWord(), 0};
        const Spawn drawn{cellAt(vacant.select(draw.rank(count)), position.columns()),
                          tileFor(draw.scaled(count) & lowBits(32))};
        position.set(drawn.cell(), drawn.tile());
        return drawn;
    }

private:
    /// The largest tile comes first. For whole numbers, `fraction < ceil(weight * 2^32 / total)` is the same as
    /// `floor(fraction * total / 2^32) < weight`.
    constexpr Tile tileFor(std::uint64_t fraction) const {
        int weightToSkip = static_cast<int>(fraction * toSize(totalWeight_) >> 32);
        std::size_t index = size_ - 1;
        for (; weightToSkip >= entries_[index].weight; --index) weightToSkip -= entries_[index].weight;
        return entries_[index].tile;
    }

    Entry entries_[Tile::maxExponent]{};
    std::size_t size_ = 0;
    int totalWeight_ = 0;
    int perTurn_;
};

}
