// How likely the target is to be made in the moves that are left, if the board does not fill up.
#pragma once

#include <lib2048/detail/search/survival.hpp>
#include <lib2048/detail/solver/aim.hpp>
#include <lib2048/search_limits.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace lib2048::inline v2::detail {

inline double tun[12] = {0.3, 0.3, 0.25, 0.15, 0.1, 0.9, 0, 0, 0, 0, 0, 0};

/// The target is a sum of tiles and spawns, each of which needs a move for every merge on its way. Tiles are seldom
/// where they are needed, so this averages over how many moves get lost.
class Timetable {
public:
    /// For the positions of one search, whose root has that many moves left.
    void plan(const Aim& aim, int movesLeft) {
        rows_ = (std::min)(movesLeft, maxSearchDepth + delays + 1);
        for (int made = 0; made <= rows_; ++made) {
            double mean = 0;
            double variance = 0;
            for (const SpawnTable::Entry entry : aim.spawns().entries()) {
                const double inTime = aim.spawns().perTurn() * aim.turnsToSpawn(entry.rank, movesLeft - made);
                const double excess = aim.valueOf(entry.rank) - aim.meanSpawn();
                mean += inTime * aim.spawns().probability(entry) * aim.valueOf(entry.rank);
                variance += inTime * aim.spawns().probability(entry) * excess * excess;
            }
            const double step = aim.valueOf(1) / 2;
            supplies_[toSize(made)] = {aim.target() - step - mean,
                                       logisticScale / std::sqrt(variance + step * step / 4)};
        }
    }

    template <class Form>
    double chance(const Aim& aim, const Form& form, const typename Form::Tiles& tiles, int movesLeft, int made) const {
        // By how many moves they can spare.
        std::array<double, delays + 1> sums{};
        form.forEachTile(tiles, [&](int rank) {
            sums[toSize(std::clamp(movesLeft - aim.mergesFrom(rank), -1, delays - 1) + 1)] += aim.valueOf(rank);
        });
        double inTime = 0;
        double chance = 0;
        for (int delay = delays - 1; delay >= 0; --delay) {
            inTime += sums[toSize(delay + 1)];
            if (made + delay > rows_) continue;
            const Supply& supply = supplies_[toSize(made + delay)];
            chance += tun[delay] * chanceFrom(std::clamp((inTime - supply.lack) * supply.perUnit, -1e3, 1e3));
        }
        return chance;
    }

private:
    static constexpr int delays = 4;
    /// Makes the logistic function follow the normal distribution.
    static constexpr double logisticScale = 1.7;

    struct Supply {
        /// What the tiles must add up to, if the spawns are average.
        double lack;
        double perUnit;
    };

    std::array<Supply, maxSearchDepth + delays + 2> supplies_{};
    int rows_ = 0;
};

}
