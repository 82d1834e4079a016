// What the coach searches (see search/tree.hpp): a level in some form, played for a goal.
#pragma once

#include <lib2048/detail/coach/timetable.hpp>
#include <lib2048/detail/search/survival.hpp>
#include <lib2048/detail/solver/aim.hpp>
#include <lib2048/detail/solver/wide_form.hpp>
#include <lib2048/detail/solver/word_form.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace lib2048::inline v2::detail {

/// What a search's values count.
enum class Measure : std::uint8_t {
    chance, ///< Of the target.
    points, ///< Until a move limit that is near.
    moves,  ///< That the game lasts, which is the way to most points while no limit is near.
};

inline double rewardIn(Measure measure, std::uint64_t points) {
    if (measure == Measure::points) return static_cast<double>(points);
    return measure == Measure::moves ? 1 : 0;
}

template <class Form>
class Pursuit : public Form {
public:
    using Tiles = typename Form::Tiles;

    explicit Pursuit(const GameVariant& variant)
        : Form{variant}, weights_{weightSetFor(Access::data(variant))}, shape_{Access::data(variant).shape} {}

    /// The aim must outlive the search.
    void begin(const Aim& aim, const VariantBoard<>& level, Measure measure) {
        aim_ = &aim;
        measure_ = measure;
        movesLeft_ = level.movesLeft().value_or(endless);
        key_ = splitMix(rulesKey(level.position()),
                        toSize(4 * level.variant().target().rank() + static_cast<int>(measure)));
        if (isTimed()) timetable_.plan(aim, movesLeft_);
    }

    int lastDepth() const { return movesLeft_; }
    bool ranksMoves() const { return tun[6] == 0 ? !isTimed() : tun[6] > 0; }
    bool isUnbeatable(double value) const { return measure_ == Measure::chance && value > 1 - 1e-12; }
    double reward(std::uint64_t points) const { return rewardIn(measure_, points); }
    std::uint64_t keyOf(const Tiles& tiles, int made) const {
        return Form::hash(tiles) ^ splitMix(key_, toSize(movesAfter(movesLeft_, made)));
    }

    LIB2048_INLINE std::optional<double> settled(const SlideResult<Tiles>& slide, int made) const {
        const std::optional<double> certain = aim_->settled(*this, slide, movesAfter(movesLeft_, made));
        return !certain && made == movesLeft_ ? 0 : certain;
    }

    double estimate(const Tiles& tiles, int made) const {
        const double survives = survival(cellCount(shape_), weightOf(tiles));
        if (measure_ == Measure::moves) return weights_.horizon * survives;
        const double goesOn = tun[4] + (tun[5] - tun[4]) * survives;
        if (measure_ == Measure::points) return goesOn * (movesLeft_ - made) * pointsPerSpawn * aim_->meanSpawn();
        if (!isTimed()) return tun[7] + (tun[5] - tun[7]) * survives;
        return goesOn * timetable_.chance(*aim_, *this, tiles, movesLeft_ - made, made);
    }

private:
    /// A spawned tile soon takes part in about this many merges.
    static constexpr double pointsPerSpawn = 3;

    bool isTimed() const { return measure_ == Measure::chance && movesLeft_ != endless; }

    int weightOf(const VariantPosition& position) const { return weighVariant(position, weights_.weights); }

    int weightOf(std::uint64_t tiles) const {
        const std::uint64_t cells = tiles | Form::walls();
        if (weights_.weights == wideWeights) return weighPacked<4>(cells);
        if (weights_.weights == nineWeights)
            return weighPacked<3>(nibblesAt(cells, 0, 3) | placedAt(nibblesAt(cells, 4, 3), 3) |
                                  placedAt(nibblesAt(cells, 8, 3), 6));
        int sum = 0;
        visitFeatures(
            shape_.rows(), shape_.columns(), [&](int row, int column) { return nibbleAt(cells, 4 * row + column); },
            [&](int feature) { sum += weights_.weights[feature]; });
        return sum;
    }

    WeightSet weights_;
    DynamicShape shape_;
    const Aim* aim_ = nullptr;
    Measure measure_ = Measure::moves;
    int movesLeft_ = endless;
    std::uint64_t key_ = 0;
    Timetable timetable_;
};

}
