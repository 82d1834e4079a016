// A solved level, and what it says of a board.
#pragma once

#include <lib2048/analysis.hpp>
#include <lib2048/detail/solver/sweep.hpp>
#include <lib2048/detail/solver/wide_form.hpp>
#include <lib2048/detail/solver/word_form.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace lib2048::inline v2::detail {

inline double bestValue(const Analysis& analysis) {
    return analysis.value(analysis.bestMove().value_or(Direction::up)).value_or(0);
}

/// Of moves whose values differ only by rounding, the one that scores most: so a sure win is taken at once.
inline std::optional<Direction> eagerBestMove(const Analysis& analysis, const VariantPosition& position) {
    std::optional<Direction> best;
    std::uint64_t mostPoints = 0;
    for (const Direction direction : directions) {
        if (analysis.value(direction).value_or(-1) < bestValue(analysis) * (1 - 1e-14)) continue;
        const std::uint64_t points = position.slide(direction).points();
        if (!best || points > mostPoints) best = direction;
        mostPoints = (std::max)(mostPoints, points);
    }
    return best;
}

class Solved {
public:
    /// None if it takes too much memory, or the budget runs out.
    static std::optional<Solved> create(Goal goal, const SweepTask& task) {
        const GameVariant& variant = task.start.variant();
        if (task.maxBytes <= bytesForRules) return std::nullopt;
        const std::uint64_t bytes = task.maxBytes - bytesForRules;
        // With little memory, the fast form's table would take too much of it.
        if (WordLayout::holds(task.start.position()) && bytes >= 2 * WordForm::tableBytes) {
            const WordForm form{variant};
            Solved solved{{variant, goal}, {WordForm::keyWords(), bytes - WordForm::tableBytes}, form};
            if (solved.sweep(form, task)) return solved;
            if (!form.hasOverflowed()) return std::nullopt;
        }
        const WideForm form{variant};
        Solved solved{{variant, goal}, {form.keyWords(), bytes}, std::nullopt};
        if (solved.sweep(form, task)) return solved;
        return std::nullopt;
    }

    const Aim& aim() const { return aim_; }
    /// It holds no more memory than this.
    std::uint64_t bytes() const { return bytes_; }
    double startValue() const { return startValue_; }

    /// The exact value of each legal move on a board of this variant, if it can follow the start.
    std::optional<Analysis> analyse(const VariantBoard<>& level) const {
        const WideForm wide{aim_.variant()};
        const bool isMet = aim_.isMet(wide, level.position());
        const Stage stage{tileSum(level.position()), movesAfter(level.movesLeft().value_or(endless), 1),
                          aim_.spawns().perTurn()};
        std::array<double, 4> values{};
        for (const Direction direction : level.legalMoves()) {
            const SlideResult<VariantPosition> slide = level.position().slide(direction);
            std::optional<double> rest = isMet ? 1 : aim_.settled(wide, slide, stage.movesLeft);
            if (!rest) rest = lookUp(stage, slide.position());
            if (!rest) return std::nullopt;
            values[static_cast<std::size_t>(direction)] = aim_.reward(slide.points()) + withinRange(*rest);
        }
        return Access::make<Analysis>(level.legalMoves(), values, maxSearchDepth, std::uint64_t{0}, false);
    }

private:
    /// What the variant and the solver's own small parts take, at most.
    static constexpr std::uint64_t bytesForRules = 1 << 14;

    Solved(const Aim& aim, Layers layers, std::optional<WordLayout> words) // NOLINT(modernize-pass-by-value)
        : aim_{aim}, layers_{std::move(layers)}, words_{words} {}

    template <class Form>
    bool sweep(const Form& form, const SweepTask& task) {
        const std::optional<double> value = Sweep{form, aim_, task, layers_}.run();
        startValue_ = withinRange(value.value_or(0));
        bytes_ = task.maxBytes - layers_.bytesLeft();
        return value.has_value();
    }

    /// Rounding can carry a sum of chances past 1.
    double withinRange(double value) const { return aim_.goal() == Goal::target ? (std::min)(value, 1.0) : value; }

    std::optional<double> lookUp(const Stage& stage, const VariantPosition& position) const {
        const auto found = layers_.byStage.find(stage);
        if (found == layers_.byStage.end() || (words_ && position.maxTile().rank() > words_->topRank()))
            return std::nullopt;
        return words_ ? found->second.find(words_->keyOf(WordLayout::tilesOf(position)))
                      : found->second.find(WideForm{aim_.variant()}.keyOf(position));
    }

    Aim aim_;
    Layers layers_;
    std::optional<WordLayout> words_;
    double startValue_ = 0;
    std::uint64_t bytes_ = 0;
};

}
