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

    /// What is left of a word after choosing the cell is a fraction of 2^32. It spawns the largest tile, less the
    /// `drop` in rank of each step whose `last` it is above.
    struct Step {
        std::uint32_t last = 0;
        std::uint32_t drop = 0;
    };

    constexpr explicit SpawnTable(int perTurn) : perTurn_{perTurn} {}

    constexpr explicit SpawnTable(const Rules& rules) : perTurn_{1} {
        const auto [fours, spawns] = rules.chanceOfFour();
        add(1, spawns - fours);
        add(2, fours);
    }

    /// Ranks are added smallest first. One with no weight is left out.
    constexpr void add(int rank, int weight) {
        if (weight == 0) return;
        entries_[size_++] = {rank, weight};
        totalWeight_ += weight;
        int larger = totalWeight_;
        for (std::size_t k = 0; k + 1 < size_; ++k) {
            larger -= entries_[k].weight;
            steps_[k] = {static_cast<std::uint32_t>(thresholdFor({larger, totalWeight_}) - 1),
                         static_cast<std::uint32_t>(entries_[k + 1].rank - entries_[k].rank)};
        }
    }

    constexpr std::span<const Entry> entries() const { return {entries_, size_}; }
    constexpr std::span<const Step> steps() const { return {steps_, size_ - 1}; }
    constexpr int largestRank() const { return entries_[size_ - 1].rank; }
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
        int rank = largestRank();
        for (const Step step : steps())
            rank -= (draw.scaled(count) & lowBits(32)) > step.last ? static_cast<int>(step.drop) : 0;
        return {vacant.select(draw.rank(count)), rank};
    }

private:
    Entry entries_[Tile::maxExponent]{};
    Step steps_[Tile::maxExponent]{};
    std::size_t size_ = 0;
    int totalWeight_ = 0;
    int perTurn_;
};

}
