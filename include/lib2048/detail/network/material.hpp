// The part of a value that follows from the tiles, wherever they lie.
#pragma once

#include <lib2048/detail/network/layout.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace lib2048::inline v2::detail::network {

struct Material {
    /// The points that the tiles would score if they all merged into one.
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
            // Every way to make this tile has been seen by now.
            tiles_[toSize(rank)].value = game.valueOf(rank);
            extendCurve(game.valueOf(rank), static_cast<double>(tiles_[toSize(rank)].scored));
            for (int other = 1; other <= rank; ++other)
                if (const int made = game.merged(rank, other); made != 0)
                    addWay(made, game.valueOf(made) + tiles_[toSize(rank)].scored + tiles_[toSize(other)].scored);
        }
        // A sum can be past the largest tile. There the curve goes on as if tiles doubled.
        for (int doubling = 0; doubling < 9; ++doubling) {
            const Corner last = curve_.back();
            extendCurve(2 * last.sum, 2 * (last.points + static_cast<double>(last.sum)));
        }
    }

    template <class Position>
    Material of(const Position& position) const {
        const Worth all = worthOf(position);
        const Corner* corner = curve_.data();
        while (corner[1].sum <= all.value) ++corner;
        const double asOneTile = corner->points + corner->slope * static_cast<double>(all.value - corner->sum);
        return {asOneTile - static_cast<double>(all.scored),
                static_cast<std::size_t>((all.value >> baselineShift_) % baselineCount)};
    }

    /// What a move scores is as a rule just what is then no longer owed. It is less where a series has two ways to make
    /// a tile, and the move takes the one that scores less.
    template <class Position>
    float pointsForgone(const Position& before, const SlideResult<Position>& slid) const {
        if (!Position::isVariant || !hasBetterWays_) return 0;
        return static_cast<float>(worthOf(slid.position()).scored - worthOf(before).scored - slid.points());
    }

private:
    struct Worth {
        std::uint64_t value;
        std::uint64_t scored; ///< The most points that making it can have given.
    };

    /// The points for one tile of any value: straight lines between those of the series.
    struct Corner {
        std::uint64_t sum;
        double points;
        double slope;
    };

    void addWay(int rank, std::uint64_t scored) {
        std::uint64_t& best = tiles_[toSize(rank)].scored;
        hasBetterWays_ = hasBetterWays_ || (best != 0 && best != scored);
        best = (std::max)(best, scored);
    }

    void extendCurve(std::uint64_t sum, double points) {
        Corner& last = curve_.back();
        last.slope = (points - last.points) / static_cast<double>(sum - last.sum);
        curve_.push_back({sum, points, 0});
    }

    template <class Position>
    Worth worthOf(const Position& position) const {
        const int cells = cellCount(position);
        Worth all{};
        LIB2048_UNROLL
        for (int cell = 0; cell < cells; ++cell) {
            const Worth& tile = tiles_[toSize(getExponent(Access::cells(position), cell))];
            all.value += tile.value;
            all.scored += tile.scored;
        }
        return all;
    }

    std::array<Worth, Tile::maxExponent + 1> tiles_{};
    std::vector<Corner> curve_{Corner{}};
    int baselineShift_;
    bool hasBetterWays_ = false;
};

}
