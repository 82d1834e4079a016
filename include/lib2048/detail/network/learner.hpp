// Self-play, and temporal-difference learning of the values of afterstates: TD(lambda) with temporal coherence.
#pragma once

#include <lib2048/detail/network/practice.hpp>
#include <lib2048/detail/network/value_model.hpp>
#include <lib2048/training_options.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

namespace lib2048::inline v2::detail::network {

/// From this many moves on, the network has learnt what comes easily. Its rate falls, and it retries lost games.
inline constexpr std::uint64_t matureMoves = 600'000'000;

inline double rateAfter(std::uint64_t moves, const TrainingOptions& options) {
    const double falling = matureMoves / static_cast<double>((std::max)(moves, matureMoves));
    return options.rate.value_or(options.coherence ? falling : 0.1);
}

/// One thread's games. The time goes on waiting for memory, so they take turns: while one chooses its move, the
/// weights of the others are on their way.
template <class Board>
class Learner {
public:
    /// Goes on with the parked games. If there are none, it begins those of the seed.
    Learner(Model& model, const TrainingOptions& options, Board board, const ParkedLearner& parked, std::uint64_t seed)
        : model_{model}, options_{options}, blocks_{model.index.blockCount()},
          explores_{options.practice && model.layout.isTiny()},
          random_{parked.games.empty() ? DefaultRng{gameSeed(seed, gamesAtOnce)} : parked.random}, turn_{parked.turn} {
        for (std::size_t number = 0; number < gamesAtOnce; ++number) {
            board.restart(gameSeed(seed, number));
            const ParkedGame state = parked.games.empty() ? Practice{board}.parked() : parked.games[number];
            games_.push_back(
                {{board, state}, std::vector<Indices>(4 * blocks_), std::vector<Indices>(trailLength * blocks_)});
            Game& game = games_.back();
            for (const std::uint64_t points : state.points) {
                const Position afterstate =
                    state.position(board.position(), ParkedGame::ownPositions + game.trail.size());
                findFeatures(afterstate, &game.visited[game.trail.size() * blocks_]);
                game.trail.push_back({afterstate, points});
            }
            lookAhead(game);
        }
    }

    ParkedLearner parked() const {
        ParkedLearner parked{random_, turn_};
        for (const Game& game : games_) {
            ParkedGame& state = parked.games.emplace_back(game.practice.parked());
            for (const Step& step : game.trail) {
                state.add(step.afterstate);
                state.points.push_back(step.points);
            }
        }
        return parked;
    }

    /// Makes that many moves, unless `onEnd(board, moves)` of a whole game is false. Gives how many it made.
    template <class OnEnd>
    std::uint64_t play(std::uint64_t moves, OnEnd onEnd) {
        const std::uint64_t before = model_.movesTrained.get();
        for (age_ = before; age_ - before < moves;) {
            Game& game = games_[turn_];
            if (!game.legal.empty()) {
                move(game);
                ++age_;
                turn_ = (turn_ + 1) % gamesAtOnce;
            }
            if (!game.legal.empty()) continue;
            const bool goesOn = !game.practice.isWholeGame() || onEnd(game.practice.board, game.practice.moves());
            finish(game);
            if (!goesOn) return age_ - before;
        }
        return moves;
    }

private:
    using Position = typename Board::PositionType;

    static constexpr float baselineRate = 0.002F;

    /// A move's points, and the afterstate that it left.
    struct Step {
        Position afterstate;
        std::uint64_t points;
    };

    struct Game {
        Practice<Board> practice;
        std::vector<Indices> choices; ///< The features of each legal move's afterstate.
        std::vector<Indices> visited; ///< Those of each step of the trail.
        std::array<float, 4> bonus{}; ///< Of each legal move.
        std::vector<Step> trail{};
        DirectionSet legal{};
    };

    void findFeatures(const Position& afterstate, Indices* features) const {
        model_.forEachBlock(afterstate,
                            [&](const Indices& at, std::size_t block) { features[block] = model_.placed(at); });
        prefetchAll(model_.weights.data(), features);
    }

    void lookAhead(Game& game) const {
        const Position& position = game.practice.board.position();
        const auto slides = position.slideAll();
        game.legal = game.practice.board.legalMoves();
        for (const Direction direction : game.legal) {
            const auto choice = static_cast<std::size_t>(direction);
            findFeatures(slides[choice].position(), &game.choices[choice * blocks_]);
            game.bonus[choice] = model_.bonusOf(position, slides[choice]);
        }
    }

    void move(Game& game) {
        Direction chosen = bestOf(game.legal, [&](Direction to) {
            return sumOf(featuresOf(game, to)) + game.bonus[static_cast<std::size_t>(to)];
        });
        if (isCurious(game)) chosen = explore(game, chosen);
        const MoveResult moved = game.practice.move(chosen);
        std::copy_n(featuresOf(game, chosen), blocks_, &game.visited[game.trail.size() * blocks_]);
        game.trail.push_back({game.practice.board.position(), moved.points()});
        if (game.trail.size() == trailLength) learnAllButLast(game);
        finishTurn(game.practice.board, moved);
        lookAhead(game);
    }

    /// On a tiny board, moves share few weights, so one that once looked bad would never be tried again.
    bool isCurious(const Game& game) { return explores_ && &game == games_.data() && random_() % 4 == 0; }

    /// Gives a random move. The steps so far learn from the best one, so that a blunder does not count against them.
    Direction explore(Game& game, Direction best) {
        const auto slid = game.practice.board.position().slide(best);
        learnTrail(game, worthOf({slid.position(), slid.points()}, featuresOf(game, best)));
        return *std::next(game.legal.begin(), Draw{random_(), 0}.rank(game.legal.size()));
    }

    void finish(Game& game) {
        learnTrail(game, 0);
        game.practice.beginNext(options_.practice && age_ >= matureMoves);
        lookAhead(game);
    }

    double worthOf(const Step& step, const Indices* features) const {
        return static_cast<double>(step.points) + model_.valueOf(model_.scale.of(step.afterstate), sumOf(features));
    }

    /// The last step gives the others their target, and starts the next trail.
    void learnAllButLast(Game& game) {
        const Step last = game.trail.back();
        game.trail.pop_back();
        const Indices* const features = &game.visited[game.trail.size() * blocks_];
        learnTrail(game, worthOf(last, features));
        for (std::size_t block = 0; block < blocks_; ++block) game.visited[block] = features[block];
        game.trail.push_back(last);
    }

    /// Uses up the trail. `target` is what followed it. Each earlier step gets a blend of that and the new estimate.
    void learnTrail(Game& game, double target) {
        const auto rate = static_cast<float>(rateAfter(age_, options_));
        for (; !game.trail.empty(); game.trail.pop_back()) {
            const Step& step = game.trail.back();
            const Indices* const features = &game.visited[(game.trail.size() - 1) * blocks_];
            if (options_.coherence && game.trail.size() > 2)
                prefetchAll(model_.coherence.data(), features - 2 * blocks_);
            const Material material = model_.scale.of(step.afterstate);
            const double value = model_.valueOf(material, sumOf(features));
            const auto error = static_cast<float>(target - value);
            Shared<float>& baseline = model_.weights[material.baseline];
            if (!model_.layout.isPlain) baseline.set(baseline.get() + baselineRate * rate * error);
            const double newValue = value + static_cast<double>(adjust(features, error, rate));
            target = static_cast<double>(step.points) + options_.lambda * target + (1 - options_.lambda) * newValue;
        }
    }

    /// Gives the sum of the changes.
    float adjust(const Indices* features, float error, float rate) {
        Shared<float>* const weights = model_.weights.data();
        Coherence* const coherence = options_.coherence ? model_.coherence.data() : nullptr;
        const float share = rate * error / static_cast<float>(model_.index.gainOf(features));
        float total = 0;
        forEach(features, [&](std::uint32_t index) {
            const float change = coherence ? share * coherence[index].rateFor(error) : share;
            weights[index].set(weights[index].get() + change);
            total += change;
        });
        return total;
    }

    const Indices* featuresOf(const Game& game, Direction move) const {
        return &game.choices[static_cast<std::size_t>(move) * blocks_];
    }

    float sumOf(const Indices* features) const {
        float sum = 0;
        for (std::size_t block = 0; block < blocks_; ++block) sum += model_.sumOf(features[block], block);
        return sum;
    }

    template <class Entry>
    LIB2048_INLINE void prefetchAll(const Entry* table, const Indices* features) const {
        for (std::size_t block = 0; block < blocks_; ++block) {
            LIB2048_UNROLL
            for (const std::uint32_t index : features[block].of) prefetch(table + index);
        }
    }

    template <class Visit>
    void forEach(const Indices* features, Visit visit) const {
        for (std::size_t block = 0; block < blocks_; ++block)
            for (std::size_t feature = 0, count = model_.index.featuresIn(block); feature < count; ++feature)
                visit(features[block].of[feature]);
    }

    Model& model_;
    const TrainingOptions& options_;
    std::size_t blocks_;
    bool explores_;
    DefaultRng random_;
    std::size_t turn_;
    std::uint64_t age_ = 0; ///< The moves that the network has trained.
    std::vector<Game> games_;
};

}
