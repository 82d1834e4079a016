// The part of an afterstate's value that depends on how large its tiles are, wherever they lie.
#pragma once

#include <lib2048/detail/network/layout.hpp>
#include <lib2048/position.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace lib2048::inline v2::detail::network {

struct Material {
    /// The points that they would score if they all merged into one.
    double owed;
    /// The index of the weight for their sum.
    std::size_t baseline;
};

class MaterialScale {
public:
    explicit MaterialScale(const Layout& layout)
        : baselineShift_{floorLog2(16 * layout.game().valueOf(layout.skippedRanks() + 1))} {
        const VariantData& game = layout.game();
        for (int rank = 1; rank <= game.rankCount(); ++rank) {
            tiles_[rank].value = game.valueOf(rank);
            for (int other = 1; other <= rank; ++other)
                if (const int made = game.merged(rank, other); made != 0) {
                    const std::uint64_t scored = game.valueOf(made) + tiles_[rank].scored + tiles_[other].scored;
                    tiles_[made].scored = (std::max)(tiles_[made].scored, scored);
                }
        }
        // A sum can be past the largest tile. There the series goes on as if tiles doubled.
        for (int rank = game.rankCount(); rank < game.rankCount() + extraTiles; ++rank)
            tiles_[rank + 1] = {2 * tiles_[rank].value, 2 * (tiles_[rank].scored + tiles_[rank].value)};
    }

    /// The sum is seldom a tile, so the points for making it are interpolated.
    template <class Position>
    Material of(const Position& position) const {
        const Worth all = worthOf(position);
        const Worth* below = tiles_;
        while (below[1].value <= all.value) ++below;
        const auto points = static_cast<double>(below->scored);
        const double slope =
            (static_cast<double>(below[1].scored) - points) / static_cast<double>(below[1].value - below->value);
        return {points + slope * static_cast<double>(all.value - below->value) - static_cast<double>(all.scored),
                static_cast<std::size_t>((all.value >> baselineShift_) % baselineCount)};
    }

    /// A move scores less than is then no longer owed where a series has two ways to make a tile, and it takes the
    /// worse.
    template <class Position>
    float pointsForgone(const Position& before, const SlideResult<Position>& slid) const {
        if (!Position::isVariant) return 0;
        return static_cast<float>(worthOf(slid.position()).scored - worthOf(before).scored - slid.points());
    }

private:
    static constexpr int extraTiles = 9; // Past the sum of 256 of the largest.

    struct Worth {
        std::uint64_t value;
        std::uint64_t scored; ///< The most points that making it can have given.
    };

    template <class Position>
    Worth worthOf(const Position& position) const {
        const int cells = cellCount(position);
        Worth all{};
        LIB2048_UNROLL
        for (int cell = 0; cell < cells; ++cell) {
            const Worth& tile = tiles_[getExponent(Access::cells(position), cell)];
            all = {all.value + tile.value, all.scored + tile.scored};
        }
        return all;
    }

    Worth tiles_[1 + Tile::maxExponent + extraTiles]{};
    int baselineShift_;
};

}
