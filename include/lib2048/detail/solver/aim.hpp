// What a goal says of a position without looking ahead.
#pragma once

#include <lib2048/goal.hpp>
#include <lib2048/variant.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>

namespace lib2048::inline v2::detail {

/// The moves that are left where there is no limit.
inline constexpr int endless = (std::numeric_limits<int>::max)();

constexpr int movesAfter(int movesLeft, int made) { return movesLeft == endless ? endless : movesLeft - made; }

inline int openCells(const GameVariant& variant) {
    return cellCount(variant) - static_cast<int>(variant.options().walls.size());
}

class Aim {
public:
    Aim(const GameVariant& variant, Goal goal) : variant_{variant}, data_{&Access::data(variant_)}, goal_{goal} {
        for (int rank = data_->rankCount(); rank > 0; --rank) {
            int& fewest = merges_[toSize(rank)];
            fewest = rank >= variant.target().rank() ? 0 : never;
            for (int other = 1; other <= data_->rankCount(); ++other)
                if (const int made = data_->merged(rank, other)) fewest = (std::min)(fewest, mergesFrom(made) + 1);
        }
        for (const SpawnTable::Entry entry : spawns().entries())
            meanTurn_ += spawns().perTurn() * spawns().probability(entry) * valueOf(entry.rank);
        double total = 0;
        for (int moves = 0; moves < never; ++moves) {
            largestUseful_ = 0;
            for (const SpawnTable::Entry entry : spawns().entries())
                if (mergesFrom(entry.rank) <= moves) largestUseful_ = valueOf(entry.rank) * spawns().perTurn();
            supply_[toSize(moves)] = total += largestUseful_;
        }
    }

    const GameVariant& variant() const { return variant_; }
    const SpawnTable& spawns() const { return data_->spawnTable; }
    Goal goal() const { return goal_; }
    double valueOf(int rank) const { return static_cast<double>(data_->valueOf(rank)); }
    double target() const { return target_; }
    /// The fewest merges that make the target of such a tile. Each takes a move.
    int mergesFrom(int rank) const { return merges_[toSize(rank)]; }

    /// In how many turns, this one included, such a spawn comes in time to become part of the target.
    double turnsToSpawn(int rank, int movesLeft) const {
        return mergesFrom(rank) == never ? 0 : (std::max)(0.0, 1.0 + movesLeft - mergesFrom(rank));
    }
    /// What a turn adds to the tiles.
    double meanTurn() const { return meanTurn_; }

    double reward(std::uint64_t points) const { return goal_ == Goal::points ? static_cast<double>(points) : 0; }

    template <class Form>
    bool isMet(const Form& form, const typename Form::Tiles& tiles) const {
        bool holdsTarget = false;
        if (goal_ == Goal::target) form.forEachTile(tiles, [&](int rank) { holdsTarget |= mergesFrom(rank) == 0; });
        return holdsTarget;
    }

    /// What the rest of the game is worth after this move, if no spawn or move can change that.
    template <class Form>
    LIB2048_INLINE std::optional<double> settled(const Form& form, const SlideResult<typename Form::Tiles>& slide,
                                                 int movesLeft) const {
        if (goal_ == Goal::points) return movesLeft == 0 ? std::optional{0.0} : std::nullopt;
        if (slide.points() >= winningPoints_ && isMet(form, slide.position())) return 1;
        if (movesLeft != endless && isHopeless(form, slide.position(), movesLeft)) return 0;
        return std::nullopt;
    }

private:
    static constexpr int never = Tile::maxExponent;

    /// The target is a sum of tiles and spawns, and each of them needs time for its merges.
    template <class Form>
    bool isHopeless(const Form& form, const typename Form::Tiles& tiles, int movesLeft) const {
        const int moves = (std::min)(movesLeft, never - 1);
        double most = supply_[toSize(moves)] + largestUseful_ * (movesLeft - moves);
        if (most >= target_) return false;
        form.forEachTile(tiles, [&](int rank) { most += mergesFrom(rank) <= moves ? valueOf(rank) : 0; });
        return most < target_;
    }

    GameVariant variant_;
    const VariantData* data_;
    Goal goal_;
    std::uint64_t winningPoints_ = variant_.target().value();
    double target_ = static_cast<double>(winningPoints_);
    std::array<int, Tile::maxExponent + 1> merges_{};
    /// By the moves left, the most that this turn's spawns and the later ones can add to the target.
    std::array<double, never> supply_{};
    double largestUseful_ = 0;
    double meanTurn_ = 0;
};

}
