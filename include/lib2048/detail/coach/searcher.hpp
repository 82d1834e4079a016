// The coach's search, which picks the fastest form and keeps its tables from one move to the next.
#pragma once

#include <lib2048/detail/coach/danger.hpp>
#include <lib2048/detail/coach/judged_forms.hpp>
#include <lib2048/detail/coach/pursuit.hpp>
#include <lib2048/detail/search/evaluated.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace lib2048::inline v2::detail {

/// A search with a network. It gives nothing for a position that the network does not suit.
using NetworkSearch = std::function<std::optional<Analysis>(const VariantPosition&, const SearchLimits&)>;

/// The values of a board's moves.
struct Advice {
    static Advice exact(const Analysis& analysis, Goal goal) {
        return {analysis, goal, goal == Goal::target ? Measure::chance : Measure::points, 1, true};
    }

    Analysis analysis;
    Goal goal = Goal::points;
    Measure measure = Measure::points;
    /// Turns the values into the goal's chance or points.
    double unit = 1;
    bool isExact = false;
};

class Searcher {
public:
    explicit Searcher(NetworkSearch network) : network_{std::move(network)} {
        fillPackedTables<4, DefaultEvaluator>();
        fillPackedTables<3, DefaultEvaluator>();
    }

    /// Unless a measure is `asked` for, it chooses one.
    Advice search(const VariantBoard<>& level, const Aim& aim, const SearchLimits& limits,
                  std::optional<Measure> asked) {
        const VariantPosition& position = level.position();
        const Measure measure = asked.value_or(measureFor(level, aim));
        // While no target or limit is in sight, the way to either goal is to last long.
        const bool isLongGame = measure == Measure::moves || (!asked && measure == Measure::chance &&
                                                              tileSum(position) < level.variant().target().value());
        if (network_ && !level.movesLeft() && (isLongGame || measure == Measure::points))
            if (const std::optional<Analysis> analysis = network_(position, limitsByDanger(position, limits)))
                return {*analysis};

        Budget budget{limits};
        if (isLongGame)
            if (const auto packed = packedForSearch<4>(position, aim.spawns()))
                return searchClassic(*packed, position, aim, budget);
        if (variant_ != level.variant()) {
            wide_.emplace(variant_.emplace(level.variant()));
            if (words_) spareTable_ = words_->takeTable();
            words_.reset();
        }
        const Analysis analysis = fitsWord(level, aim) ? deepen(wordsFor(level), level, aim, measure, budget)
                                                       : deepen(*wide_, level, aim, measure, budget);
        return {analysis, aim.goal(), measure, measure == Measure::moves ? pointsPerMove(position, aim) : 1};
    }

private:
    static constexpr std::size_t tableBytes = std::size_t{1} << 20;

    static Measure measureFor(const VariantBoard<>& level, const Aim& aim) {
        const bool isNear = level.movesLeft().value_or(endless) <= nearLimit;
        if (aim.goal() == Goal::target) return isNear ? Measure::chanceInTime : Measure::chance;
        return isNear ? Measure::points : Measure::moves;
    }

    /// What spawns now will in time take part in about one merge for each rank up to the largest tile's.
    static double pointsPerMove(const VariantPosition& position, const Aim& aim) {
        return aim.meanTurn() * position.maxTile().rank();
    }

    /// The search of `Expectimax`, which is a little faster than that of any other word.
    Advice searchClassic(const Position<4, PackedStorage>& packed, const VariantPosition& position, const Aim& aim,
                         Budget& budget) {
        const DefaultEvaluator evaluate;
        const Evaluated<Position<4, PackedStorage>, const DefaultEvaluator> game{{}, evaluate, rulesKey(position)};
        const Analysis analysis = Tree{game, aim.spawns(), table_, budget}.deepen(packed, true);
        const double unit =
            aim.goal() == Goal::points ? pointsPerMove(position, aim) : 1.0 / (wideHorizon + analysis.depth());
        return {analysis, aim.goal(), Measure::moves, unit};
    }

    /// A tile that is too large for a word is out of the search's reach, or else ends it.
    static bool fitsWord(const VariantBoard<>& level, const Aim& aim) {
        if (!WordLayout::holds(level.position())) return false;
        const int tooLarge = WordLayout{level.variant()}.topRank() + 1;
        const VariantData& variant = Access::data(level.variant());
        return tooLarge > variant.rankCount() || (aim.goal() == Goal::target && variant.target.rank() < tooLarge) ||
               reachableSum(level.position(), aim.spawns()) < variant.valueOf(tooLarge);
    }

    Pursuit<JudgedWordForm>& wordsFor(const VariantBoard<>& level) {
        return words_ ? *words_ : words_.emplace(level.variant(), std::move(spareTable_));
    }

    template <class Game>
    Analysis deepen(Game& game, const VariantBoard<>& level, const Aim& aim, Measure measure, Budget& budget) {
        game.begin(aim, level, measure);
        return Tree{game, aim.spawns(), table_, budget}.deepen(game.tilesOf(level.position()), true);
    }

    NetworkSearch network_;
    TranspositionTable table_{tableBytes};
    /// For `words_`. Touching new memory takes longer than a short search.
    std::vector<std::uint64_t> spareTable_ =
        std::vector<std::uint64_t>(WordForm::tableBytes / sizeof(std::uint64_t), 1);
    std::optional<GameVariant> variant_;
    std::optional<Pursuit<JudgedWordForm>> words_;
    std::optional<Pursuit<JudgedWideForm>> wide_;
};

}
