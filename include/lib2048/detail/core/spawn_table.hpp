// What chance does in a turn, as data: the one form in which sessions and searches know it, under any rules.
#pragma once

#include <lib2048/detail/core/draw.hpp>
#include <lib2048/detail/kernel/kernel.hpp>
#include <lib2048/rules.hpp>
#include <lib2048/spawn.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace lib2048::inline v2::detail {

/// The ranks that can spawn, and how many do in a turn.
class SpawnTable {
public:
    struct Entry {
        int rank = 0;
        int weight = 0;
    };

    constexpr explicit SpawnTable(int perTurn) : perTurn_{perTurn} {}

    constexpr explicit SpawnTable(const Rules& rules) : perTurn_{1} {
        const auto [fours, spawns] = rules.chanceOfFour();
        add(1, spawns - fours);
        add(2, fours);
    }

    /// Ranks are added smallest first. One with no weight is left out.
    constexpr void add(int rank, int weight) {
        if (weight != 0) entries_[size_++] = {rank, weight};
        totalWeight_ += weight;
    }

    constexpr std::span<const Entry> entries() const { return {entries_, size_}; }
    constexpr int totalWeight() const { return totalWeight_; }
    constexpr int perTurn() const { return perTurn_; }
    constexpr double probability(Entry entry) const { return static_cast<double>(entry.weight) / totalWeight_; }

    constexpr int weightOf(int rank) const {
        for (const Entry entry : entries())
            if (entry.rank == rank) return entry.weight;
        return 0;
    }

    /// The spawn that a word gives, if any cell is vacant. This is a format: see docs/formats.md.
    template <class Shape>
    constexpr Placed choose(const CellSet<Shape>& vacant, std::uint32_t drawn) const {
        const int count = vacant.size();
        const Draw draw{drawn, 0};
        return {vacant.select(draw.rank(count)), rankFor(draw.scaled(count) & lowBits(32))};
    }

    /// The largest tile comes first. For whole numbers, `fraction < ceil(weight * 2^32 / total)` is the same as
    /// `floor(fraction * total / 2^32) < weight`.
    constexpr int rankFor(std::uint64_t fraction) const {
        int weightToSkip = static_cast<int>(fraction * toSize(totalWeight_) >> 32);
        std::size_t index = 0;
        for (std::size_t larger = size_ - 1; larger > 0; --larger) {
            weightToSkip -= entries_[larger].weight;
            index += weightToSkip < 0 ? 1U : 0U;
        }
        return entries_[index].rank;
    }

private:
    Entry entries_[Tile::maxExponent]{};
    std::size_t size_ = 0;
    int totalWeight_ = 0;
    int perTurn_;
};

}
