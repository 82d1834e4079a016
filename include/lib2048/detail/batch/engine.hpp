// The life of a batch's games: how they start, step, finish and start again. batch.hpp has checked the arguments.
#pragma once

#include <lib2048/detail/batch/batch_state.hpp>
#include <lib2048/detail/batch/opening_queue.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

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

inline void setStartTime(const BatchState& state, std::size_t game, std::uint64_t time) {
    state[field::startTimes][game] = time;
    state[field::startBytes][game] = static_cast<std::uint8_t>(time);
}

/// Counts a game as beginning now, with this score.
inline void resetCounts(const BatchState& state, std::size_t game, std::uint64_t score = 0) {
    state[field::givenScores][game] = score;
    state[field::pointSums][game] = 0;
    state[field::waiting][game] = 0;
    setStartTime(state, game, state.clock);
}

/// Makes a finished game wait, with the counts ready for a game that the next step opens.
inline void beginWaiting(const BatchState& state, std::size_t game) {
    resetCounts(state, game);
    setStartTime(state, game, state.clock + 1);
    state[field::waiting][game] = 1;
}

template <class Shape>
class BatchEngine {
public:
    BatchEngine(Shape shape, BatchState& state)
        : openings_{gamesOf(shape, state), state.rules, state.width}, games_{gamesOf(shape, state)}, state_{state} {}

    /// Opens every game of a new state.
    void start(std::uint64_t seed) {
        for (std::size_t game = 0; game < games_.count; ++game) {
            games_.setGeneratorState(game, DefaultRng{gameSeed(seed, state_.options.firstGame + game)}.state());
            openings_.add(game);
        }
        openings_.flush();
    }

    void restart(std::size_t game) {
        resetCounts(state_, game);
        openings_.add(game);
        openings_.flush();
    }

    void step(const Direction* actions) {
        ++state_.clock;
        for (std::size_t first = 0; first < games_.count; first += groupLanes) stepGroup(first, actions + first);
        openings_.flush();
    }

private:
    void stepGroup(std::size_t first, const Direction* actions) {
        const std::size_t count = games_.count - first < groupLanes ? games_.count - first : groupLanes;
        TurnOutcome outcome = playTurn(games_.part(first, count), first, actions);
        if (state_.options.autoRestart == AutoRestart::nextStep)
            outcome.waiting.forEach([&](std::size_t lane) {
                state_[field::waiting][first + lane] = 0;
                openings_.add(first + lane);
            });

        if (state_.options.maxSteps != 0) {
            std::memset(state_[field::truncated] + first, 0, count);
            outcome.due.forEach([&](std::size_t lane) {
                if (outcome.ended.contains(lane) || !hasUsedItsSteps(first + lane)) return;
                state_[field::truncated][first + lane] = 1;
                outcome.ended.insert(lane);
            });
        }

        std::memset(state_[field::finished] + first, 0, count);
        outcome.ended.forEach([&](std::size_t lane) { finish(first + lane); });
    }

    TurnOutcome playTurn(const Games<Shape>& group, std::size_t first, const Direction* actions) {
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
                              .keepsWaitingGames = state_.options.autoRestart == AutoRestart::never,
                              .actions = actions,
                              .waiting = state_[field::waiting] + first,
                              .startBytes = state_[field::startBytes] + first,
                              .dueByte = static_cast<std::uint8_t>(state_.clock - state_.options.maxSteps),
                              .moved = state_[field::moved] + first,
                              .points = state_[field::points] + first,
                              .pointSums = state_[field::pointSums] + first,
                              .spawnedCells = state_[field::spawnedCells] + first,
                              .spawnedTiles = state_[field::spawnedTiles] + first};
        TurnOutcome outcome = runLockstep(state_.width, group, turn);
        outcome.ended.trimTo(group.count);
        outcome.due.trimTo(group.count);
        return outcome;
    }

    /// The kernel compares only one byte: with a limit of 300 steps, it also finds a game due after 300 - 256.
    bool hasUsedItsSteps(std::size_t game) const {
        return state_[field::waiting][game] == 0 && stepsOf(state_, game) == state_.options.maxSteps;
    }

    /// Records a game's result, and then restarts it or makes it wait.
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

        if (state_.options.autoRestart == AutoRestart::sameStep) {
            resetCounts(state_, game);
            openings_.add(game);
        } else {
            beginWaiting(state_, game);
        }
    }

    OpeningQueue<Shape> openings_;
    Games<Shape> games_;
    BatchState& state_;
};

}
