// One kind of board (shape, storage and kernel) behind plain data, so that one compiled suite can test them all.
#pragma once

#include "support/reference.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace test {

/// What a position says about itself.
struct Facts {
    reference::Slide slides[4];
    reference::Slide slidesAtOnce[4];
    unsigned legalMoves;
    bool isOver;
    int emptyCount;
    int largestExponent;
};

/// A board's state. `spawnIndex` is that of the latest call, or -1.
struct Table {
    Grid grid;
    std::array<std::uint32_t, 4> generator{};
    std::uint64_t score = 0;
    reference::Rules rules{};
    std::uint64_t points = 0;
    bool moved = false;
    int spawnIndex = -1;
    int spawnExponent = 0;
    bool isOver = false;
    bool hasWon = false;
};

enum class Call { play, move, spawn, restart };

struct Chance {
    int index;
    int exponent;
    double probability;
};

/// The parts of a position that no kernel has a hand in. Only the kinds built with the default flags have them.
struct Geometry {
    reference::Slide (*trace)(const Grid&, int way, std::vector<reference::Motion>&);
    Grid (*canonical)(const Grid&);
    int (*canonicalSymmetry)(const Grid&);
    std::size_t (*hash)(const Grid&);
    bool (*equal)(const Grid&, const Grid&);
    std::vector<Chance> (*spawns)(const Grid&, int fours, int spawns);
};

struct Kind {
    const char* kernel;
    const char* storage;
    int rows; ///< 0 if the size is chosen at run time.
    int columns;
    int maxExponent;
    void (*inspect)(const Grid&, Facts&);
    void (*call)(Table&, Call, int way);
    std::vector<Grid> (*images)(const Grid&);
    const Geometry* geometry;

    bool holds(const Grid& grid) const;
};

/// Every kind, for every kernel that this processor can run.
const std::vector<Kind>& allKinds();

std::string describe(const Kind& kind);

/// The kind's own size, or for a run-time size every `stride`-th of the 225.
std::vector<Grid> emptyGrids(const Kind& kind, int stride = 1);

}
