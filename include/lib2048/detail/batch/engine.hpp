// The life of a batch's games: how they start, step, finish and start again.
#pragma once

#include <lib2048/detail/batch/dispatch.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// Opens games that lie scattered over a batch. Few of a vector's games end in any one step, so they are gathered in a
/// block of their own, opened together and copied back.
template <class Shape>
class OpeningQueue {
public:
    OpeningQueue(const Games<Shape>& games, const BatchState& state) : games_{games}, state_{state} {}

    /// The game is opened by the next `flush` at the latest.
    void add(std::size_t game) {
        gathered().setGeneratorState(count_, games_.generatorState(game));
        origins_[count_] = game;
        if (++count_ == blockLanes) flush();
    }

    void flush() {
        if (count_ == 0) return;
        const Games<Shape> opened = gathered();
        runLockstep(state_.width, opened, Opening{state_.lane});
        for (std::size_t lane = 0; lane < opened.count; ++lane) games_.copyGame(origins_[lane], opened, lane);
        count_ = 0;
    }

private:
    Games<Shape> gathered() { return {games_.shape, count_, cells_, &generators_, legalMoves_}; }

    alignas(64) GeneratorBlock generators_{};
    std::uint8_t cells_[maxBlockCells<Shape>];
    DirectionSet legalMoves_[blockLanes];
    std::size_t origins_[blockLanes];
    std::size_t count_ = 0;
    Games<Shape> games_;
    const BatchState& state_;
};

template <class Shape>
class BatchEngine {
public:
    BatchEngine(const Games<Shape>& games, const BatchState& state)
        : openings_{games, state}, games_{games}, state_{state} {}

    /// Opens every game of a new state.
    void start(std::uint64_t seed) {
        for (std::size_t game = 0; game < games_.count; ++game) {
            games_.setGeneratorState(game, DefaultRng{gameSeed(seed, state_.options.firstGame + game)}.state());
            open(game);
        }
        openings_.flush();
    }

    void restart(const std::size_t* games, std::size_t count) {
        for (std::size_t k = 0; k < count; ++k) open(games[k]);
        openings_.flush();
    }

    void step(const Direction* actions) {
        for (std::size_t first = 0; first < games_.count; first += groupLanes) stepGroup(first, actions + first);
        openings_.flush();
    }

private:
    void open(std::size_t game) {
        resetCounts(state_, game);
        openings_.add(game);
    }

    void stepGroup(std::size_t first, const Direction* actions) {
        const Games<Shape> group = games_.part(first, groupLanes);
        const std::size_t count = group.count;
        TurnOutcome outcome = playTurn(group, first, actions);
        if (state_.lane.allowance.moves)
            for (std::size_t lane = 0; lane < count; ++lane)
                if (hasUsedItsMoves(first + lane) && !outcome.waiting.contains(lane)) outcome.ended.insert(lane);
        if (state_.options.autoRestart == AutoRestart::nextStep)
            outcome.waiting.forEach([&](std::size_t lane) { open(first + lane); });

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
        TurnOutcome outcome = runLockstep(state_.width, group, ChosenTurn{state_, first, actions});
        outcome.ended.trimTo(group.count);
        outcome.due.trimTo(group.count);
        return outcome;
    }

    /// Counts the step's move against the level's limit. The kernel knows only what the tiles allow.
    bool hasUsedItsMoves(std::size_t game) {
        int& left = *state_[field::allowances][game].moves;
        left -= state_[field::moved][game];
        if (left == 0) games_.legalMoves[game] = {};
        return left == 0;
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
        state_[field::finalMaxRanks][game] = largest;
        state_[field::finalScores][game] = scoreOf(state_, game);
        state_[field::finalSteps][game] = stepsOf(state_, game);
        state_[field::finished][game] = 1;

        if (state_.options.autoRestart == AutoRestart::sameStep)
            open(game);
        else
            state_[field::waiting][game] = 1;
    }

    OpeningQueue<Shape> openings_;
    Games<Shape> games_;
    const BatchState& state_;
};

/// The members of a batch.
template <class Layout>
struct NewBatch {
    AlignedBytes memory;
    Layout layout;
};

/// A batch whose arrays are zero. If the memory is not there, it fails as `new` does.
template <class Layout>
Result<NewBatch<Layout>> allocateBatch(const Layout& layout, const Rules& rules, std::uint64_t games,
                                       const BatchOptions& options) {
    const std::size_t routeBytes = needsRoutes(layout) ? (sizeof(Routes) + 63) / 64 * 64 : 0;
    const std::size_t headBytes = sizeof(BatchState) + routeBytes;
    const std::size_t bytesPerGame = field::cells.start + 2 * toSize(cellCount(layout));
    if (games > (std::size_t{PTRDIFF_MAX} - headBytes) / bytesPerGame - 3 * blockLanes)
        return Error{ErrorCode::tooLarge, "no memory can hold a batch of ", games, " games"};
    const auto count = static_cast<std::size_t>(games);
    // An odd number of blocks. With 4096 lanes, a game's entries in all the arrays would compete for one cache set.
    const std::size_t lanes = ((count + blockLanes - 1) / blockLanes | 1) * blockLanes;
    NewBatch<Layout> batch{AlignedBytes{headBytes + lanes * bytesPerGame}, layout};
    const auto* const state = new (batch.memory.data())
        BatchState{rules, laneRulesOf(layout, rules), options, count, lanes, routeBytes, lockstepWidth()};
    if constexpr (!decltype(laneShapeOf(layout))::isFixed)
        if (routeBytes != 0) findRoutes(*new (state->tail()) Routes{}, layout);
    return batch;
}

template <class Layout, class Count, class Integer>
Result<NewBatch<Layout>> openBatch(const Layout& layout, const Rules& rules, Count games, Integer seed,
                                   const BatchOptions& options) {
    if (games != 0 && !(games > 0)) return Error{ErrorCode::invalidArgument, "a batch cannot have ", +games, " games"};
    if (options.autoRestart > AutoRestart::never)
        return Error{ErrorCode::invalidArgument, "autoRestart is 0 to 2, not ", static_cast<int>(options.autoRestart)};
    if (wasNegative(options.maxSteps))
        return Error{ErrorCode::invalidArgument, "maxSteps cannot be ", static_cast<std::int64_t>(options.maxSteps)};
    Result<NewBatch<Layout>> batch = allocateBatch(layout, rules, static_cast<std::uint64_t>(games), options);
    if (!batch) return batch;
    const BatchState& state = stateIn(batch->memory);
    state.withGames(laneShapeOf(layout),
                    [&](auto all) { BatchEngine{all, state}.start(static_cast<std::uint64_t>(seed)); });
    return batch;
}

template <class Shape>
void restartGames(Shape shape, const BatchState& state, const std::size_t* games, std::size_t count) {
    for (std::size_t k = 0; k < count; ++k) LIB2048_REQUIRE(games[k] < state.games, "the batch has no such game");
    state.withGames(shape, [&](auto all) { BatchEngine{all, state}.restart(games, count); });
}

inline Result<void> checkActions(const Direction* actions, std::size_t count, std::size_t games) {
    if (count != games) return Error{ErrorCode::invalidArgument, "there are ", count, " actions for ", games, " games"};
    // Eight at a time, up to the first that may be wrong. A direction has no bit outside 0x03, so 0x04 shows.
    std::size_t game = 0;
    for (std::uint64_t eight = 0; game + 8 <= games; game += 8) {
        std::memcpy(&eight, actions + game, 8);
        if ((eight & ~(3 * eachByte)) != 0) break;
    }
    while (game < games && isDirection(actions[game])) ++game;
    if (game == games) return {};
    const int wrong = static_cast<int>(actions[game]);
    return Error{ErrorCode::invalidArgument, "the action for game ", game, " is ", wrong, ", not a direction, 0 to 3"};
}

template <class Shape>
Result<void> stepGames(Shape shape, AlignedBytes& memory, const Direction* actions, std::size_t count) {
    const Result<void> valid = checkActions(actions, count, stateIn(memory).games);
    if (!valid || count == 0) return valid;
    BatchState& state = *static_cast<BatchState*>(memory.data());
    ++state.clock;
    state.withGames(shape, [&](auto games) { BatchEngine{games, state}.step(actions); });
    return {};
}

}
