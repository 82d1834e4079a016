// What the coach searches (see search/tree.hpp): a level in some form, played for a goal.
#pragma once

#include <lib2048/detail/coach/timetable.hpp>
#include <lib2048/detail/search/position_form.hpp>
#include <lib2048/detail/search/survival.hpp>
#include <lib2048/detail/solver/aim.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace lib2048::inline v2::detail {

/// What a search's values count.
enum class Measure : std::uint8_t {
    chance,       ///< Of the target, taken to be that of surviving.
    chanceInTime, ///< Of the target, before a move limit that is near.
    points,       ///< Until a move limit that is near.
    moves,        ///< That the game lasts, which is the way to most points.
};

constexpr bool isChance(Measure measure) { return measure <= Measure::chanceInTime; }

constexpr double rewardIn(Measure measure, std::uint64_t points) {
    if (measure == Measure::points) return static_cast<double>(points);
    return measure == Measure::moves ? 1 : 0;
}

template <class Form>
class Pursuit : public Form {
public:
    using Tiles = typename Form::Tiles;

    template <class... More>
    explicit Pursuit(const GameVariant& variant, More... forForm)
        : Form{variant, std::move(forForm)...}, weights_{weightSetFor(Access::data(variant))},
          perWeight_{logOddsPerWeight(cellCount(variant))}, isRoomy_{openCells(variant) >= roomyCells} {}

    /// The aim must outlive the search.
    void begin(const Aim& aim, const VariantBoard<>& level, Measure measure) {
        aim_ = &aim;
        measure_ = measure;
        movesLeft_ = level.movesLeft().value_or(endless);
        key_ = splitMix(rulesKey(level.position()),
                        toSize(4 * level.variant().target().rank() + static_cast<int>(measure)));
        if (measure == Measure::chanceInTime) timetable_.plan(aim, movesLeft_);
    }

    int lastDepth() const { return movesLeft_; }
    /// The weights were learnt on long games with room to spare. Elsewhere they only break ties.
    bool ranksMoves() const { return isRoomy_ && (measure_ == Measure::chance || measure_ == Measure::moves); }
    bool isUnbeatable(double value) const { return isChance(measure_) && value > 1 - 1e-12; }
    double reward(std::uint64_t points) const { return rewardIn(measure_, points); }
    std::uint64_t keyOf(const Tiles& tiles, int made) const {
        return Form::hash(tiles) ^ splitMix(key_, toSize(movesAfter(movesLeft_, made)));
    }

    LIB2048_INLINE std::optional<double> settled(const SlideResult<Tiles>& slide, int made) const {
        const std::optional<double> certain = aim_->settled(*this, slide, movesAfter(movesLeft_, made));
        return !certain && made == movesLeft_ ? 0 : certain;
    }

    LIB2048_INLINE double estimate(const Tiles& tiles, int made) const {
        const double survives = chanceFrom(perWeight_ * Form::weightOf(tiles, weights_.weights));
        if (measure_ == Measure::moves) return weights_.horizon * survives;
        if (measure_ == Measure::chance) return belowWin * (isRoomy_ ? survives : doubted(survives, 0.1));
        return estimateInTime(tiles, made, doubted(survives, 0.5));
    }

private:
    static constexpr int roomyCells = 12;
    /// No estimate is as good as a win.
    static constexpr double belowWin = 0.95;
    /// A spawned tile soon takes part in about this many merges.
    static constexpr double mergesPerSpawn = 3;

    static double doubted(double survives, double doubt) { return doubt + (1 - doubt) * survives; }

    double estimateInTime(const Tiles& tiles, int made, double survives) const {
        const int movesLeft = movesLeft_ - made;
        if (measure_ == Measure::points) return survives * movesLeft * mergesPerSpawn * aim_->meanTurn();
        // The fewer the tiles, the more of the merges are done.
        const double vacant = Form::vacancies(tiles).size();
        return belowWin * survives * (vacant + 8) / (vacant + 11) * timetable_.chance(*aim_, *this, tiles, movesLeft);
    }

    WeightSet weights_;
    double perWeight_;
    bool isRoomy_;
    const Aim* aim_ = nullptr;
    Measure measure_ = Measure::moves;
    int movesLeft_ = endless;
    std::uint64_t key_ = 0;
    Timetable timetable_;
};

}
