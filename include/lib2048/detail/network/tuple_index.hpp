// From a position to the weights that it selects: one for each feature, which is a tuple under one symmetry.
#pragma once

#include <lib2048/detail/network/layout.hpp>
#include <lib2048/position.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <utility>
#include <vector>

namespace lib2048::inline v2::detail::network {

/// The code of each cell, row by row.
template <class Position>
using Codes = std::array<std::uint8_t, toSize(Position::ShapeType::maxRows* Position::ShapeType::maxColumns)>;

/// Where the weights of 32 features are. Each cell adds its part to all 32 at once.
struct alignas(64) Indices {
    static constexpr std::size_t size = 32;

    std::uint32_t of[size];
};

class TupleIndex {
public:
    explicit TupleIndex(const Layout& layout)
        : images_{layout.game().symmetries.size()}, firstRanked_{layout.firstRanked},
          lastUnranked_{layout.skippedRanks() + firstRanked_ - 1}, widestGap_{layout.reachFrom(firstRanked_) + 1},
          topCode_{layout.codeCount - 1} {
        for (int rank = 1; rank <= Tile::maxExponent; ++rank)
            unrankedCodes_[toSize(rank)] =
                static_cast<std::uint8_t>(std::clamp(rank - layout.skippedRanks(), 1, topCode_));

        std::vector<Symmetry> symmetries = layout.game().symmetries;
        // `Model::sumOf` pairs the first of four with the last, which must be half a turn from it.
        if (images_ == 4 && symmetries[1] == Symmetry::halfTurn) std::swap(symmetries[1], symmetries[3]);
        std::uint64_t tableStart = baselineCount;
        for (const Tuple& tuple : layout.tuples) {
            for (const Symmetry symmetry : symmetries) addFeature(layout, tuple, symmetry, tableStart);
            tableStart += layout.tableSize(tuple.size());
        }
    }

    std::size_t featureCount() const { return featureCount_; }
    std::size_t blockCount() const { return blocks_.size(); }
    std::size_t featuresIn(std::size_t block) const { return blocks_[block].features; }

    /// Large tiles are known only by their order, so what is learnt beside a 512 holds beside a 16384 too.
    /// With 128 as the first to be ranked, the tiles 0 2 64 256 4096 4096 have the codes 0 1 6 7 8 8. Where unequal
    /// tiles merge, the codes keep gaps wide enough to show which do not.
    template <class Position>
    Codes<Position> codesOf(const Position& position) const {
        const auto exponentAt = [&](int cell) { return toSize(getExponent(Access::cells(position), cell)); };
        const int cells = cellCount(position);
        std::uint64_t present = 0;
        LIB2048_UNROLL
        for (int cell = 0; cell < cells; ++cell) present |= std::uint64_t{1} << exponentAt(cell);

        auto codeOf = unrankedCodes_;
        int code = firstRanked_ - 1;
        int previous = lastUnranked_;
        for (std::uint64_t large = present & ~lowBits(lastUnranked_ + 1); large != 0; large &= large - 1) {
            const int rank = lowestBit(large);
            code += (std::min)(rank - std::exchange(previous, rank), widestGap_);
            codeOf[toSize(rank)] = static_cast<std::uint8_t>((std::min)(code, topCode_));
        }

        Codes<Position> codes{};
        LIB2048_UNROLL
        for (int cell = 0; cell < cells; ++cell) codes[toSize(cell)] = codeOf[exponentAt(cell)];
        return codes;
    }

    Indices indicesOf(const std::uint8_t* codes, std::size_t block) const {
        Lanes sums[sizeof(Indices) / sizeof(Lanes)]{};
        const auto add = [&](const Indices& part) {
            LIB2048_UNROLL
            for (std::size_t at = 0; at < std::size(sums); ++at) {
                Lanes lanes{};
                std::memcpy(&lanes, part.of + at * (sizeof lanes / sizeof part.of[0]), sizeof lanes);
                sums[at] += lanes;
            }
        };
        add(blocks_[block].tableStarts);
        for (const CellParts& parts : blocks_[block].cells) add(parts.byCode[codes[parts.cell]]);
        Indices sum{};
        std::memcpy(sum.of, sums, sizeof sums);
        return sum;
    }

    /// How far the value moves if each feature adds 1 to its weight. A weight that m images of a tuple select counts
    /// m * m times, and learning that ignored this would overshoot ever further. The first image stands for all.
    /// Up to twice the usual is let pass, as it does no harm.
    std::size_t gainOf(const Indices* features) const {
        std::size_t likeFirst = 0;
        for (std::size_t block = 0; block < blockCount(); ++block)
            for (std::size_t feature = 0, count = featuresIn(block); feature < count; ++feature)
                likeFirst += features[block].of[feature] == features[block].of[feature & ~(images_ - 1)] ? 1U : 0U;
        return likeFirst * images_ > 2 * featureCount_ ? likeFirst * images_ : featureCount_;
    }

private:
#ifdef __GNUC__
    /// Left to itself, GCC adds many of the indices one at a time.
    using Lanes = std::uint32_t __attribute__((vector_size(16)));
#else
    using Lanes = std::uint32_t;
#endif

    struct CellParts {
        Indices byCode[maxCodes];
        int cell;
    };

    struct Block {
        Indices tableStarts;
        std::vector<CellParts> cells;
        std::size_t features;
    };

    /// The low two bits of all a tuple's codes come first in its index, and the rest above them. Positions that differ
    /// in their small tiles then have their weights close together, which spares the caches.
    void addFeature(const Layout& layout, const Tuple& tuple, Symmetry symmetry, std::uint64_t tableStart) {
        if (featureCount_++ % Indices::size == 0) blocks_.emplace_back();
        Block& block = blocks_.back();
        const std::size_t feature = block.features++;
        block.tableStarts.of[feature] = static_cast<std::uint32_t>(tableStart);

        const auto codeCount = static_cast<std::uint32_t>(layout.codeCount);
        std::uint32_t lowUnit = 1;
        std::uint32_t highUnit = std::uint32_t{1} << 2 * tuple.size();
        for (std::size_t digit = tuple.size(); digit-- > 0;) {
            CellParts& parts = partsOf(block, indexOf(layout.variant, imageOf(tuple[digit], symmetry, layout.variant)));
            for (std::uint32_t code = 0; code < codeCount; ++code)
                parts.byCode[code].of[feature] = code % 4 * lowUnit + code / 4 * highUnit;
            lowUnit *= 4;
            highUnit *= codeCount / 4;
        }
    }

    static CellParts& partsOf(Block& block, int cell) {
        for (CellParts& parts : block.cells)
            if (parts.cell == cell) return parts;
        return block.cells.emplace_back(CellParts{{}, cell});
    }

    std::vector<Block> blocks_;
    std::size_t featureCount_ = 0;
    std::size_t images_;
    int firstRanked_;
    int lastUnranked_; ///< A rank in the series, where the others are codes.
    int widestGap_;
    int topCode_;
    std::array<std::uint8_t, Tile::maxExponent + 1> unrankedCodes_{};
};

}
