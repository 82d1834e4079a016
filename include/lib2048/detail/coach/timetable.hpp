// How likely the target is to be made in the moves that are left, if the board does not fill up.
#pragma once

#include <lib2048/detail/search/survival.hpp>
#include <lib2048/detail/solver/aim.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace lib2048::inline v2::detail {

/// A limit further off than this does not change how to play.
inline constexpr int nearLimit = 48;

/// The target is a sum of tiles and spawns, each of which needs a move for every merge on its way. Tiles are seldom
/// where they are needed, so this averages over how many moves get lost.
class Timetable {
public:
    /// For up to `nearLimit` moves.
    void plan(const Aim& aim, int mostMovesLeft) {
        for (int movesLeft = 0; movesLeft <= mostMovesLeft; ++movesLeft) {
            double mean = 0;
            double variance = 0;
            for (const SpawnTable::Entry entry : aim.spawns().entries()) {
                const double inTime = aim.spawns().perTurn() * aim.turnsToSpawn(entry.rank, movesLeft);
                const double excess = aim.valueOf(entry.rank) - aim.meanTurn() / aim.spawns().perTurn();
                mean += inTime * aim.spawns().probability(entry) * aim.valueOf(entry.rank);
                variance += inTime * aim.spawns().probability(entry) * excess * excess;
            }
            const double step = aim.valueOf(1) / 2;
            supplies_[toSize(movesLeft)] = {aim.target() - step - mean,
                                            logisticScale / std::sqrt(variance + step * step / 4)};
        }
    }

    template <class Form>
    double chance(const Aim& aim, const Form& form, const typename Form::Tiles& tiles, int movesLeft) const {
        // By how many moves they can spare.
        std::array<double, delays + 1> sums{};
        form.forEachTile(tiles, [&](int rank) {
            sums[toSize(std::clamp(movesLeft - aim.mergesFrom(rank), -1, delays - 1) + 1)] += aim.valueOf(rank);
        });
        double inTime = 0;
        double chance = 0;
        for (int delay = delays - 1; delay >= 0; --delay) {
            inTime += sums[toSize(delay + 1)];
            if (delay > movesLeft) continue;
            const Supply& supply = supplies_[toSize(movesLeft - delay)];
            chance += delayChances[toSize(delay)] *
                      chanceFrom(std::clamp((inTime - supply.lack) * supply.perUnit, -1e3, 1e3));
        }
        return chance;
    }

private:
    static constexpr int delays = 3;
    static constexpr std::array<double, delays> delayChances{0.7, 0.2, 0.1};
    /// Makes the logistic function follow the normal distribution.
    static constexpr double logisticScale = 1.7;

    struct Supply {
        /// What the tiles must add up to, if the spawns are average.
        double lack;
        double perUnit;
    };

    std::array<Supply, nearLimit + 1> supplies_{};
};

}
