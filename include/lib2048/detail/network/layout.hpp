// Which game, codes and tuples a network has, and their checks.
#pragma once

#include <lib2048/variant.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace lib2048::inline v2::detail::network {

using Tuple = std::vector<Cell>;

inline constexpr std::size_t maxTuples = 1024;
inline constexpr std::size_t maxTupleCells = 8;
inline constexpr int maxCodes = 24;
inline constexpr std::uint64_t baselineCount = 8192;
/// The weight, and the two sums that set its learning rate.
inline constexpr std::uint64_t trainingBytesPerWeight = 12;

struct Layout {
    GameVariant variant;
    /// A tuple sees each cell as one of this many codes, a multiple of 4. `TupleIndex::codesOf` gives them.
    int codeCount = 0;
    /// The codes below this one each stand for one tile. The others tell only how large tiles compare.
    int firstRanked = 0;
    std::vector<Tuple> tuples = {};
    /// The tuples see every tile as it is, and their weights alone make the value.
    bool isPlain = false;

    const VariantData& game() const { return Access::data(variant); }
    int openCells() const { return cellCount(variant) - static_cast<int>(variant.options().walls.size()); }

    /// On such a board, every tile and most positions come up often enough to be learnt one by one.
    bool isTiny() const { return openCells() <= 9; }

    /// Tiles well below the smallest spawn do not come up, and get no codes of their own.
    int skippedRanks() const { return (std::max)(game().spawnTable.entries().front().rank - 2, 0); }

    /// How far apart in the series two tiles can be and merge, if one of them has this code or more: 0 where tiles
    /// double, and 1 for Fibonacci's.
    int reachFrom(int code) const {
        int reach = 0;
        for (int larger = skippedRanks() + code; larger <= game().rankCount(); ++larger)
            for (int smaller = 1; smaller < larger - reach; ++smaller)
                if (game().merged(smaller, larger) != 0) reach = larger - smaller;
        return reach;
    }

    std::uint64_t tableSize(std::size_t tupleCells) const {
        std::uint64_t size = 1;
        for (std::size_t cell = 0; cell < tupleCells; ++cell) size *= toSize(codeCount);
        return size;
    }

    /// The baselines, then a table for each tuple.
    std::uint64_t weightCount() const {
        std::uint64_t count = baselineCount;
        for (const Tuple& tuple : tuples) count += tableSize(tuple.size());
        return count;
    }

    std::uint64_t trainingBytes() const { return weightCount() * trainingBytesPerWeight; }
};

inline Result<void> checkLayout(const Layout& layout) {
    const auto invalid = [](const auto&... parts) { return Error{ErrorCode::invalidArgument, parts...}; };
    const std::size_t count = layout.tuples.size();
    if (!layout.game().spareOpening) return invalid("no opening of the variant has a move");
    if (count > maxTuples) return invalid("a network has 1 to ", maxTuples, " tuples, not ", count);
    for (std::size_t number = 0; number < count; ++number) {
        const Tuple& tuple = layout.tuples[number];
        if (tuple.empty() || tuple.size() > maxTupleCells)
            return invalid("tuple ", number, " has ", tuple.size(), " cells, not 1 to ", maxTupleCells);
        for (const Cell cell : tuple) {
            const auto refusal = [&](const char* is) {
                return Error{ErrorCode::invalidCell, "cell {", cell.row, ", ", cell.column, "} of tuple ", number, is};
            };
            if (!isOnBoard(layout.variant, cell)) return refusal(" is off the board");
            if (layout.variant.isWall(cell)) return refusal(" is a wall");
            if (std::count(tuple.begin(), tuple.end(), cell) > 1) return refusal(" is repeated");
        }
    }
    return {};
}

inline Result<void> checkMemory(std::uint64_t bytes, std::uint64_t maxBytes) {
    // An index has 32 bits, and so may an address.
    const std::uint64_t addressable = (std::min<std::uint64_t>)(lowBits(32) * trainingBytesPerWeight, PTRDIFF_MAX);
    const std::uint64_t limit = (std::min)(maxBytes, addressable);
    if (bytes <= limit) return {};
    return Error{ErrorCode::tooLarge, "the network takes ", bytes, " bytes to train, and the limit is ", limit};
}

}
