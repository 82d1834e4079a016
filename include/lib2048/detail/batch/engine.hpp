// The life of a batch's games: how they start, step, finish and start again. batch.hpp has checked the arguments.
#pragma once

#include <lib2048/detail/batch/batch_state.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace lib2048::inline v1::detail::inline LIB2048_ISA {

/// Calls `use` with the shape. Nearly everybody plays 4x4, so a size chosen at run time gets that one's own kernel.
template <class Shape, class Use>
auto withFastestShape(Shape shape, Use use) {
    if constexpr (!Shape::isFixed)
        if (shape.rows() == 4 && shape.columns() == 4) return use(FixedShape<4, 4>{});
    return use(shape);
}

template <class Shape>
Games<Shape> gamesOf(Shape shape, const BatchState& state) {
    return {shape, state.games, state[field::cells], state[field::generators], state[field::legalMoves]};
}

template <class Shape>
std::uint8_t* finalCellsOf(Shape shape, const BatchState& state, std::size_t game) {
    return state[field::cells] + (state.lanes + game) * toSize(cellCount(shape));
}

inline std::uint64_t scoreOf(const BatchState& state, std::size_t game) {
    if (state[field::waiting][game] != 0) return state[field::finalScores][game];
    return saturatingAdd(state[field::givenScores][game], state[field::pointSums][game]);
}

inline std::uint64_t stepsOf(const BatchState& state, std::size_t game) {
    if (state[field::waiting][game] != 0) return state[field::finalSteps][game];
    return state.clock - state[field::startTimes][game];
}

/// Counts a game as beginning now, with this score.
inline void resetCounts(const BatchState& state, std::size_t game, std::uint64_t score = 0) {
    state[field::givenScores][game] = score;
    state[field::pointSums][game] = 0;
    state[field::startTimes][game] = state.clock;
    state[field::waiting][game] = 0;
}

/// Makes a finished game wait, with the counts ready for a game that the next step opens.
inline void beginWaiting(const BatchState& state, std::size_t game) {
    resetCounts(state, game);
    ++state[field::startTimes][game];
    state[field::waiting][game] = 1;
}

template <class Shape>
class BatchEngine {
public:
    BatchEngine(Shape shape, BatchState& state) : games_{gamesOf(shape, state)}, state_{state} {}

    /// Opens every game of a new state.
    void start(std::uint64_t seed) {
        for (std::size_t game = 0; game < games_.count; ++game)
            games_.setGeneratorState(game, DefaultRng{gameSeed(seed, state_.options.firstGame + game)}.state());
        for (std::size_t first = 0; first < games_.count; first += groupLanes) {
            const Games<Shape> group = groupFrom(first);
            std::uint8_t selected[groupLanes]{};
            std::memset(selected, 1, group.count);
            open(group, selected);
        }
    }

    void restart(std::size_t game) {
        const std::size_t lane = game % blockLanes;
        std::uint8_t selected[blockLanes]{};
        selected[lane] = 1;
        open(games_.part(game - lane, lane + 1), selected);
        resetCounts(state_, game);
    }

    void step(const Direction* actions) {
        ++state_.clock;
        // Most steps need not look for games to truncate, since the last look told how long the oldest has left.
        const bool mayTruncate = state_.options.maxSteps != 0 && state_.safeSteps == 0;
        state_.safeSteps = (mayTruncate ? state_.options.maxSteps : state_.safeSteps) - 1;
        for (std::size_t first = 0; first < games_.count; first += groupLanes)
            stepGroup(first, actions + first, mayTruncate);
    }

private:
    Games<Shape> groupFrom(std::size_t first) const {
        const std::size_t left = games_.count - first;
        return games_.part(first, left < groupLanes ? left : groupLanes);
    }

    void open(const Games<Shape>& group, const std::uint8_t* selected) {
        runLockstep(state_.width, group, Opening{state_.rules, selected});
    }

    void stepGroup(std::size_t first, const Direction* actions, bool mayTruncate) {
        const Games<Shape> group = groupFrom(first);
        std::uint8_t* const waiting = state_[field::waiting] + first;
        std::uint8_t* const finished = state_[field::finished] + first;
        const LaneSet ended = playTurn(group, first, actions);

        if (state_.options.autoRestart == AutoRestart::nextStep) {
            open(group, waiting);
            std::memset(waiting, 0, group.count);
        }
        std::memset(finished, 0, group.count);
        if (state_.options.maxSteps != 0) std::memset(state_[field::truncated] + first, 0, group.count);
        ended.forEach([&](std::size_t lane) { finish(first + lane); });
        if (mayTruncate) truncate(first, first + group.count);
        if (state_.options.autoRestart == AutoRestart::sameStep) open(group, finished);
    }

    /// Returns the games that have ended by the rules.
    LaneSet playTurn(const Games<Shape>& group, std::size_t first, const Direction* actions) {
        // The spare lanes of the last block hold empty boards. They need an action, and their ending is no news.
        const std::size_t usedLanes = group.count % blockLanes;
        Direction padded[groupLanes];
        if (usedLanes != 0) {
            std::memcpy(padded, actions, group.count);
            std::memset(padded + group.count, 0, blockLanes - usedLanes);
            actions = padded;
        }
        const ChosenTurn turn{.rules = state_.rules,
                              .endsAtTarget = state_.options.endAtTarget,
                              .actions = actions,
                              .waiting = state_[field::waiting] + first,
                              .moved = state_[field::moved] + first,
                              .points = state_[field::points] + first,
                              .pointSums = state_[field::pointSums] + first,
                              .spawnedCells = state_[field::spawnedCells] + first,
                              .spawnedTiles = state_[field::spawnedTiles] + first};
        LaneSet ended = runLockstep(state_.width, group, turn);
        if (usedLanes != 0) ended.blocks[group.count / blockLanes] &= lowBits(static_cast<int>(usedLanes));
        return ended;
    }

    void truncate(std::size_t first, std::size_t end) {
        const std::uint64_t maxSteps = state_.options.maxSteps;
        for (std::size_t game = first; game < end; ++game) {
            if (state_[field::waiting][game] != 0) continue;
            const std::uint64_t steps = stepsOf(state_, game);
            if (steps >= maxSteps) {
                finish(game);
                state_[field::truncated][game] = 1;
            } else if (maxSteps - steps - 1 < state_.safeSteps) {
                state_.safeSteps = maxSteps - steps - 1;
            }
        }
    }

    /// Records a game's result, and readies the counts of the next. Its tiles stay until the lane is opened.
    void finish(std::size_t game) {
        const std::uint8_t* const cells = games_.cellsOf(game);
        std::uint8_t* const finalCells = finalCellsOf(games_.shape, state_, game);
        const std::size_t count = toSize(cellCount(games_.shape));
        std::uint8_t largest = 0;
        LIB2048_UNROLL
        for (std::size_t cell = 0; cell < count; ++cell) {
            const std::uint8_t exponent = cells[cell * blockLanes];
            finalCells[cell] = exponent;
            largest = exponent > largest ? exponent : largest;
        }
        state_[field::finalMaxTiles][game] = Tile::fromExponent(largest);
        state_[field::finalScores][game] = scoreOf(state_, game);
        state_[field::finalSteps][game] = stepsOf(state_, game);
        state_[field::finished][game] = 1;

        if (state_.options.autoRestart == AutoRestart::sameStep)
            resetCounts(state_, game);
        else
            beginWaiting(state_, game);
    }

    Games<Shape> games_;
    BatchState& state_;
};

}
