// Which tuples a network has, and how many weights they need.
#pragma once

#include <lib2048/detail/core/bits.hpp>
#include <lib2048/shape.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace lib2048::inline v2::detail::network {

using Tuple = std::vector<Cell>;

inline constexpr std::size_t maxTuples = 256;
inline constexpr std::size_t maxTupleCells = 8;
inline constexpr int maxCodes = 16;
inline constexpr std::uint64_t baselineCount = 8192;
/// The weight, and the two sums that set its learning rate.
inline constexpr std::uint64_t trainingBytesPerWeight = 12;

/// On such a board, every tile and most positions come up often enough to be learnt one by one.
template <class Shape>
constexpr bool isTiny(Shape shape) {
    return cellCount(shape) <= 9;
}

struct Layout {
    DynamicShape shape;
    /// A tuple sees each cell as a code. Below this exponent the code is the exponent, and from it on, a rank.
    int firstRanked;
    std::vector<Tuple> tuples;

    /// A game on n cells has the exponents 0 to n + 1. Rounded up to a multiple of 4.
    int codeCount() const { return (std::min)((cellCount(shape) + 5) / 4 * 4, maxCodes); }

    std::uint64_t tableSize(std::size_t tupleCells) const {
        std::uint64_t size = 1;
        for (std::size_t cell = 0; cell < tupleCells; ++cell) size *= toSize(codeCount());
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

inline Result<void> checkTuple(const Tuple& tuple, std::size_t number, DynamicShape shape) {
    if (tuple.empty() || tuple.size() > maxTupleCells)
        return Error{ErrorCode::invalidArgument, "tuple ",     number, " has ", tuple.size(),
                     " cells, not 1 to ",        maxTupleCells};
    for (const Cell cell : tuple) {
        const auto refusal = [&](const char* fault) {
            return Error{ErrorCode::invalidCell, "cell {", cell.row, ", ", cell.column, "} of tuple ", number, fault};
        };
        if (!isOnBoard(shape, cell)) return refusal(" is off the board");
        if (std::count(tuple.begin(), tuple.end(), cell) > 1) return refusal(" is repeated");
    }
    return {};
}

inline Result<void> checkTuples(const Layout& layout) {
    if (layout.tuples.empty() || layout.tuples.size() > maxTuples)
        return Error{ErrorCode::invalidArgument, "a network has 1 to ", maxTuples, " tuples, not ",
                     layout.tuples.size()};
    for (std::size_t number = 0; number < layout.tuples.size(); ++number)
        if (const Result<void> sound = checkTuple(layout.tuples[number], number, layout.shape); !sound) return sound;
    return {};
}

inline Result<void> checkMemory(const Layout& layout, std::uint64_t maxBytes) {
    // An index has 32 bits, and so may an address.
    const std::uint64_t addressable = (std::min<std::uint64_t>)(lowBits(32) * trainingBytesPerWeight, PTRDIFF_MAX);
    const std::uint64_t limit = (std::min)(maxBytes, addressable);
    const std::uint64_t bytes = layout.trainingBytes();
    if (bytes <= limit) return {};
    return Error{ErrorCode::tooLarge, "the network takes ", bytes, " bytes to train, and the limit is ", limit};
}

}
