// Self-play, and temporal-difference learning of the values of afterstates: TD(lambda) with temporal coherence.
#pragma once

#include <lib2048/detail/network/value_model.hpp>
#include <lib2048/statistics.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

namespace lib2048::inline v2::detail::network {

/// One thread's games. The time goes on waiting for memory, so they take turns: while one chooses its move, the
/// weights of the others are on their way.
template <class Board>
class Learner {
public:
    Learner(Model& model, Board board, std::uint64_t seed)
        : model_{model}, blocks_{model.index.blockCount()}, explores_{model.layout.isTiny()},
          random_{gameSeed(seed, gamesAtOnce)} {
        for (std::uint64_t number = 0; number < gamesAtOnce; ++number) {
            board.restart(gameSeed(seed, number));
            games_.push_back({board, std::vector<Indices>(4 * blocks_), std::vector<Indices>(trailLength * blocks_)});
            lookAhead(games_.back());
        }
    }

    /// Makes that many moves, and gives the games that they ended.
    Statistics play(std::uint64_t moves) {
        Statistics ended;
        for (; moves > 0; --moves) {
            Game& game = games_[turn_++ % gamesAtOnce];
            while (game.legal.empty()) finish(game, ended);
            move(game);
        }
        return ended;
    }

    /// Learns from the last moves of the games that are still going.
    void flush() {
        for (Game& game : games_)
            if (game.steps > 0) learnAllButLast(game);
    }

private:
    using Position = typename Board::PositionType;

    static constexpr std::size_t gamesAtOnce = 4;
    /// Moves are learnt from in stretches this long, while their weights are still in the cache.
    static constexpr std::size_t trailLength = 64;
    static constexpr double lambda = 0.5;
    static constexpr float baselineRate = 0.002F;

    /// A move's points, and the afterstate that it left.
    struct Step {
        double points;
        Material material;
    };

    struct Game {
        Board board;
        std::vector<Indices> choices;   ///< The features of each legal move's afterstate.
        std::vector<Indices> visited;   ///< Those of each step of the trail.
        std::array<float, 4> forgone{}; ///< By each legal move.
        std::array<Step, trailLength> trail{};
        std::size_t steps = 0;
        std::uint64_t moves = 0;
        DirectionSet legal{};
    };

    void lookAhead(Game& game) const {
        const auto slides = game.board.position().slideAll();
        game.legal = game.board.legalMoves();
        for (const Direction direction : game.legal) {
            const auto choice = static_cast<std::size_t>(direction);
            const Codes<Position> codes = model_.index.codesOf(slides[choice].position());
            for (std::size_t block = 0; block < blocks_; ++block)
                game.choices[choice * blocks_ + block] = model_.index.indicesOf(codes.data(), block);
            prefetchAll(model_.weights.data(), &game.choices[choice * blocks_]);
            game.forgone[choice] = model_.scale.pointsForgone(game.board.position(), slides[choice]);
        }
    }

    void move(Game& game) {
        Direction chosen = bestOf(game.legal, [&](Direction to) {
            return sumOf(featuresOf(game, to)) - game.forgone[static_cast<std::size_t>(to)];
        });
        if (isCurious(game)) chosen = explore(game, chosen);
        const MoveResult moved = game.board.move(chosen);
        std::copy_n(featuresOf(game, chosen), blocks_, &game.visited[game.steps * blocks_]);
        game.trail[game.steps++] = {static_cast<double>(moved.points()), model_.scale.of(game.board.position())};
        if (game.steps == trailLength) learnAllButLast(game);
        finishTurn(game.board, moved);
        ++game.moves;
        lookAhead(game);
    }

    /// On a tiny board, moves share few weights, so one that once looked bad would never be tried again.
    bool isCurious(const Game& game) { return explores_ && &game == games_.data() && random_() % 4 == 0; }

    /// Gives a random move. The steps so far learn from the best one, so that a blunder does not count against them.
    Direction explore(Game& game, Direction best) {
        const auto slid = game.board.position().slide(best);
        const double value = model_.valueOf(model_.scale.of(slid.position()), sumOf(featuresOf(game, best)));
        learnBackwards(game, std::exchange(game.steps, 0), static_cast<double>(slid.points()) + value);
        return *std::next(game.legal.begin(), Draw{random_(), 0}.rank(game.legal.size()));
    }

    void finish(Game& game, Statistics& ended) {
        learnBackwards(game, game.steps, 0);
        ended.add(game.board, game.moves);
        game.board.restart();
        game.steps = 0;
        game.moves = 0;
        lookAhead(game);
    }

    /// The last step gives the others their target, and starts the next trail.
    void learnAllButLast(Game& game) {
        const std::size_t last = game.steps - 1;
        const Step step = game.trail[last];
        const Indices* const features = &game.visited[last * blocks_];
        learnBackwards(game, last, step.points + model_.valueOf(step.material, sumOf(features)));
        for (std::size_t block = 0; block < blocks_; ++block) game.visited[block] = features[block];
        game.trail[0] = step;
        game.steps = 1;
    }

    /// `target` is what followed the last of the steps. Each earlier one gets a blend of that and the new estimate.
    void learnBackwards(const Game& game, std::size_t steps, double target) {
        while (steps-- > 0) {
            const Step& step = game.trail[steps];
            const Indices* const features = &game.visited[steps * blocks_];
            if (steps >= 2) prefetchAll(model_.coherence.data(), features - 2 * blocks_);
            const double value = model_.valueOf(step.material, sumOf(features));
            const auto error = static_cast<float>(target - value);
            Shared<float>& baseline = model_.weights[step.material.baseline];
            baseline.set(baseline.get() + baselineRate * error);
            const double newValue = value + static_cast<double>(adjust(features, error));
            target = step.points + lambda * target + (1 - lambda) * newValue;
        }
    }

    /// Temporal coherence: a weight learns at full rate while its errors agree in sign, and ever slower as they cancel.
    /// Gives the sum of the changes.
    float adjust(const Indices* features, float error) {
        constexpr float tiny = 1e-20F; // Makes the first rate 1.
        Shared<float>* const weights = model_.weights.data();
        Coherence* const coherence = model_.coherence.data();
        const float share = error / static_cast<float>(model_.index.gainOf(features));
        float total = 0;
        forEach(features, [&](std::uint32_t index) {
            const float errors = coherence[index].error.get();
            const float absoluteErrors = coherence[index].absoluteError.get();
            const float change = share * ((std::fabs(errors) + tiny) / (absoluteErrors + tiny));
            weights[index].set(weights[index].get() + change);
            coherence[index].error.set(errors + error);
            coherence[index].absoluteError.set(absoluteErrors + std::fabs(error));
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
    LIB2048_INLINE void prefetchAll([[maybe_unused]] const Entry* table,
                                    [[maybe_unused]] const Indices* features) const {
#ifdef __GNUC__
        for (std::size_t block = 0; block < blocks_; ++block) {
            LIB2048_UNROLL
            for (const std::uint32_t index : features[block].of) __builtin_prefetch(table + index);
        }
#endif
    }

    template <class Visit>
    void forEach(const Indices* features, Visit visit) const {
        for (std::size_t block = 0; block < blocks_; ++block)
            for (std::size_t feature = 0, count = model_.index.featuresIn(block); feature < count; ++feature)
                visit(features[block].of[feature]);
    }

    Model& model_;
    std::size_t blocks_;
    bool explores_;
    DefaultRng random_;
    std::vector<Game> games_;
    std::size_t turn_ = 0;
};

}
