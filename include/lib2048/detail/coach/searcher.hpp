// The coach's search, which picks the fastest form and keeps its tables from one move to the next.
#pragma once

#include <lib2048/detail/coach/pursuit.hpp>
#include <lib2048/detail/search/tree.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

namespace lib2048::inline v2::detail {

/// A search with a network. It gives nothing for a position that the network does not suit.
using NetworkSearch = std::function<std::optional<Analysis>(const VariantPosition&, const SearchLimits&)>;

/// The values of a board's moves.
struct Advice {
    static Advice exact(const Analysis& analysis, Goal goal) {
        return {analysis, goal == Goal::target ? Measure::chance : Measure::points, 1, true};
    }

    Goal goal() const { return measure == Measure::chance ? Goal::target : Goal::points; }

    Analysis analysis;
    Measure measure = Measure::points;
    /// Turns the values into a chance or points.
    double unit = 1;
    bool isExact = false;
};

class Searcher {
public:
    explicit Searcher(NetworkSearch network) : network_{std::move(network)} {
        // Filling the evaluator's tables takes milliseconds, which a timed search may lack.
        [[maybe_unused]] volatile const int kept = weighPacked<3>(0) + weighPacked<4>(0);
    }

    /// By default, it chooses what to count.
    Advice search(const VariantBoard<>& level, const Aim& aim, const SearchLimits& limits,
                  std::optional<Measure> asked) {
        const VariantPosition& position = level.position();
        // A network knows neither a limit nor a target, but points lead to a target that is still far.
        if (network_ && !level.movesLeft() && asked != Measure::chance &&
            (aim.goal() == Goal::points || tileSum(position) < level.variant().target().value()))
            if (const std::optional<Analysis> analysis = network_(position, limits))
                return {*analysis, Measure::points};

        Budget budget{limits};
        if (!wide_ || *variant_ != level.variant()) {
            wide_.emplace(variant_.emplace(level.variant()));
            words_.reset();
        }
        const Measure measure = asked.value_or(measureFor(level, aim));
        const Analysis analysis = fitsWord(level, aim) ? deepen(wordsFor(level), level, aim, measure, budget)
                                                       : deepen(*wide_, level, aim, measure, budget);
        return {analysis, measure, measure == Measure::moves ? pointsPerMove(position, aim) : 1};
    }

private:
    static constexpr std::size_t tableBytes = std::size_t{1} << 20;
    static constexpr int nearLimit = 48;

    static Measure measureFor(const VariantBoard<>& level, const Aim& aim) {
        if (aim.goal() == Goal::target) return Measure::chance;
        return level.movesLeft().value_or(endless) <= nearLimit ? Measure::points : Measure::moves;
    }

    /// What spawns now will in time take part in about one merge for each rank up to the largest tile's.
    static double pointsPerMove(const VariantPosition& position, const Aim& aim) {
        return aim.meanSpawn() * aim.spawns().perTurn() * position.maxTile().rank();
    }

    /// A tile that is too large for a word is out of the search's reach, or else ends it.
    static bool fitsWord(const VariantBoard<>& level, const Aim& aim) {
        if (!WordLayout::holds(level.position())) return false;
        const int tooLarge = WordLayout{level.variant()}.topRank() + 1;
        const VariantData& variant = Access::data(level.variant());
        return tooLarge > variant.rankCount() || (aim.goal() == Goal::target && variant.target.rank() < tooLarge) ||
               reachableSum(level.position(), aim.spawns()) < variant.valueOf(tooLarge);
    }

    Pursuit<WordForm>& wordsFor(const VariantBoard<>& level) {
        return words_ ? *words_ : words_.emplace(level.variant());
    }

    template <class Game>
    Analysis deepen(Game& game, const VariantBoard<>& level, const Aim& aim, Measure measure, Budget& budget) {
        game.begin(aim, level, measure);
        return Tree{game, aim.spawns(), table_, budget}.deepen(game.tilesOf(level.position()), tun[8] == 0);
    }

    NetworkSearch network_;
    TranspositionTable table_{tableBytes};
    std::optional<GameVariant> variant_;
    std::optional<Pursuit<WordForm>> words_;
    std::optional<Pursuit<WideForm>> wide_;
};

}
