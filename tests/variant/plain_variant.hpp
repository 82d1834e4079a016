// Variants written for clarity alone: docs/levels.md as code. It works on values, and shares no code with the library.
#pragma once

#include "support/reference.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace test::plain {

using Value = std::uint64_t;

struct Motion {
    int from;
    int to;
    Value value;
    bool merges;

    bool operator==(const Motion&) const = default;
};

struct Variant {
    int rows = 4;
    int columns = 4;
    std::set<int> walls{};
    std::vector<Value> values{};
    std::set<std::pair<Value, Value>> pairs{}; // That the function lets merge, smaller value first.
    std::map<Value, std::uint64_t> weights{};
    int spawnsPerTurn = 1;
    int openingTiles = 2;

    bool isOpen(int row, int column) const {
        return row >= 0 && row < rows && column >= 0 && column < columns && !walls.contains(row * columns + column);
    }

    void wallUpShutInCells() {
        for (int row = 0; row < rows; ++row)
            for (int column = 0; column < columns; ++column)
                if (!isOpen(row - 1, column) && !isOpen(row + 1, column) && !isOpen(row, column - 1) &&
                    !isOpen(row, column + 1))
                    walls.insert(row * columns + column);
    }

    bool merge(Value a, Value b) const {
        return pairs.contains({std::min(a, b), std::max(a, b)}) && std::count(values.begin(), values.end(), a + b) == 1;
    }
};

struct Game {
    Game(Variant rules, std::uint64_t seed)
        : variant{std::move(rules)}, generator{seed}, cells(static_cast<std::size_t>(variant.rows * variant.columns)) {
        variant.wallUpShutInCells();
        do {
            std::fill(cells.begin(), cells.end(), 0);
            for (int tile = 0; tile < variant.openingTiles; ++tile) spawn();
        } while (++deals < 256 && isOver());
    }

    Value& at(int index) { return cells[static_cast<std::size_t>(index)]; }

    std::vector<Motion> motions(int way) {
        std::vector<Motion> all;
        for (const std::vector<int>& line : reference::linesOf({variant.rows, variant.columns}, way)) {
            std::size_t next = 0;
            bool canJoin = false;
            for (std::size_t place = 0; place < line.size(); ++place) {
                const Value value = at(line[place]);
                if (variant.walls.contains(line[place])) {
                    next = place + 1;
                    canJoin = false;
                } else if (value != 0 && canJoin && variant.merge(all.back().value, value)) {
                    all.back().merges = true;
                    all.push_back({line[place], all.back().to, value, true});
                    canJoin = false;
                } else if (value != 0) {
                    all.push_back({line[place], line[next++], value, false});
                    canJoin = true;
                }
            }
        }
        return all;
    }

    bool isLegal(int way) {
        const std::vector<Motion> all = motions(way);
        return std::any_of(all.begin(), all.end(), [](const Motion& motion) { return motion.from != motion.to; });
    }

    bool isOver() { return !isLegal(0) && !isLegal(1) && !isLegal(2) && !isLegal(3); }

    std::vector<int> emptyCells() {
        std::vector<int> empty;
        for (int index = 0; index < variant.rows * variant.columns; ++index)
            if (at(index) == 0 && !variant.walls.contains(index)) empty.push_back(index);
        return empty;
    }

    /// The index of the new tile, or -1 on a full board.
    int spawn() {
        const std::vector<int> empty = emptyCells();
        if (empty.empty()) return -1;
        const std::uint64_t product = std::uint64_t{generator.next()} * empty.size();
        const int index = empty[static_cast<std::size_t>(product >> 32)];
        std::uint64_t total = 0;
        for (const auto& [value, weight] : variant.weights) total += weight;
        std::uint64_t cumulative = 0;
        for (auto entry = variant.weights.rbegin(); at(index) == 0; ++entry) {
            cumulative += entry->second;
            if ((product & 0xffffffff) < ((cumulative << 32) + total - 1) / total) at(index) = entry->first;
        }
        return index;
    }

    /// The cells of the spawns.
    std::vector<int> play(int way) {
        if (!isLegal(way)) return {};
        const std::vector<Motion> all = motions(way);
        std::fill(cells.begin(), cells.end(), 0);
        for (const Motion& motion : all) {
            at(motion.to) += motion.value;
            if (motion.merges) score += motion.value;
        }
        std::vector<int> spawned;
        for (int count = 0; count < variant.spawnsPerTurn; ++count)
            if (const int index = spawn(); index >= 0) spawned.push_back(index);
        return spawned;
    }

    Variant variant;
    reference::Generator generator;
    std::vector<Value> cells;
    std::uint64_t score = 0;
    int deals = 0;
};

}
