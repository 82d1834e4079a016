// 2048 written for clarity alone: the manual's rules and docs/formats.md as code. It shares no code with the library.
#pragma once

#include "support/grid.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace test::reference {

enum Way { up, right, down, left };

struct Motion {
    int from;
    int to;
    int exponent;
    bool merges;

    bool operator==(const Motion&) const = default;
};

struct Slide {
    Grid grid;
    std::uint64_t points = 0;
    bool moved = false;

    bool operator==(const Slide&) const = default;
};

/// The cell indices of each line, starting at the edge.
inline std::vector<std::vector<int>> linesOf(const Grid& grid, int way) {
    const bool byRow = way == left || way == right;
    std::vector<std::vector<int>> lines(static_cast<std::size_t>(byRow ? grid.rows : grid.columns));
    for (int index = 0; index < grid.size(); ++index)
        lines[static_cast<std::size_t>(byRow ? index / grid.columns : index % grid.columns)].push_back(index);
    if (way == right || way == down)
        for (auto& line : lines) std::reverse(line.begin(), line.end());
    return lines;
}

inline std::vector<Motion> motions(const Grid& grid, int way, int maxExponent) {
    std::vector<Motion> all;
    for (const auto& line : linesOf(grid, way)) {
        std::size_t filled = 0;
        for (const int from : line) {
            const int exponent = grid.at(from);
            if (exponent == 0) continue;
            if (filled > 0 && !all.back().merges && all.back().exponent == exponent && exponent < maxExponent) {
                all.back().merges = true;
                all.push_back({from, line[filled - 1], exponent, true});
            } else {
                all.push_back({from, line[filled++], exponent, false});
            }
        }
    }
    return all;
}

inline Slide slide(const Grid& grid, int way, int maxExponent) {
    Slide slid{{grid.rows, grid.columns}};
    for (const Motion& motion : motions(grid, way, maxExponent)) {
        slid.grid.at(motion.to) = static_cast<std::uint8_t>(motion.exponent + (motion.merges ? 1 : 0));
        if (motion.merges) slid.points += std::uint64_t{1} << motion.exponent;
    }
    slid.moved = slid.grid != grid;
    return slid;
}

inline unsigned legalMoves(const Grid& grid, int maxExponent) {
    unsigned bits = 0;
    for (const int way : {up, right, down, left})
        if (slide(grid, way, maxExponent).moved) bits |= 1U << way;
    return bits;
}

inline std::vector<int> emptyCells(const Grid& grid) {
    std::vector<int> empty;
    for (int index = 0; index < grid.size(); ++index)
        if (grid.at(index) == 0) empty.push_back(index);
    return empty;
}

inline int largestExponent(const Grid& grid) { return *std::max_element(grid.exponents.begin(), grid.exponents.end()); }

inline std::uint64_t splitMix(std::uint64_t& state) {
    state += 0x9e3779b97f4a7c15;
    std::uint64_t z = state;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
}

struct Generator {
    explicit Generator(std::uint64_t seed) {
        for (std::size_t half = 0; half < 4; half += 2) {
            const std::uint64_t bits = splitMix(seed);
            s[half] = static_cast<std::uint32_t>(bits);
            s[half + 1] = static_cast<std::uint32_t>(bits >> 32);
        }
    }

    std::uint32_t next() {
        const auto rotate = [](std::uint32_t x, int k) { return (x << k) | (x >> (32 - k)); };
        const std::uint32_t word = rotate(s[0] + s[3], 7) + s[0];
        const std::uint32_t shifted = s[1] << 9;
        s[2] ^= s[0];
        s[3] ^= s[1];
        s[1] ^= s[2];
        s[0] ^= s[3];
        s[2] ^= shifted;
        s[3] = rotate(s[3], 11);
        return word;
    }

    std::array<std::uint32_t, 4> s{};
};

struct Rules {
    int fours = 1;
    int spawns = 10;
    int openingTiles = 2;
    int targetExponent = 11;
};

struct Game {
    Grid grid;
    Generator generator;
    Rules rules{};
    int maxExponent = 48;
    std::uint64_t score = 0;

    /// The index of the new tile, or -1 on a full board.
    int spawn() {
        const std::vector<int> empty = emptyCells(grid);
        if (empty.empty()) return -1;
        const std::uint64_t product = std::uint64_t{generator.next()} * empty.size();
        const std::uint64_t fraction = product & 0xffffffff;
        const bool isFour = fraction * static_cast<unsigned>(rules.spawns) < static_cast<std::uint64_t>(rules.fours)
                                                                                 << 32;
        const int index = empty[static_cast<std::size_t>(product >> 32)];
        grid.at(index) = isFour ? 2 : 1;
        return index;
    }

    void restart() {
        score = 0;
        do {
            grid.exponents = {};
            for (int tile = 0; tile < rules.openingTiles; ++tile) spawn();
        } while (legalMoves(grid, maxExponent) == 0);
    }

    Slide move(int way) {
        const Slide slid = slide(grid, way, maxExponent);
        grid = slid.grid;
        score += slid.points;
        return slid;
    }
};

/// Crowded or sparse, with few different tiles so that merges are common, and often near the limit.
inline Grid randomGrid(int rows, int columns, int maxExponent, Generator& random) {
    const auto below = [&](int limit) { return static_cast<int>(random.next() % static_cast<unsigned>(limit)); };
    const int spread = 1 + below(below(4) == 0 ? maxExponent : 4);
    const int highest = below(4) == 0 ? maxExponent : spread + below(maxExponent - spread + 1);
    const int emptyInEight = std::max(0, below(12) - 3);
    Grid grid{rows, columns};
    for (int index = 0; index < grid.size(); ++index)
        if (below(8) >= emptyInEight) grid.at(index) = static_cast<std::uint8_t>(highest - below(spread));
    return grid;
}

}
