// The C interface. It checks arguments and converts types; every rule is the C++ library's.
#include "lib2048.h"

#include <lib2048/coach.hpp>
#include <lib2048/game.hpp>
#include <lib2048/level.hpp>
#include <lib2048/pretrained.hpp>
#include <lib2048/version.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <initializer_list>
#include <new>
#include <string>
#include <utility>
#include <vector>

using namespace lib2048;
using AnyGame = Game<VariantBoard<>>;

// NOLINTBEGIN(readability-identifier-naming): these are the C header's names.
struct lib2048_game {
    AnyGame game;
    std::string save{};
    std::string replay{};
};

struct lib2048_coach {
    Coach coach{{.network = &pretrainedNetwork()}};
};
// NOLINTEND(readability-identifier-naming)

namespace {

static_assert(LIB2048_INCOMPATIBLE == static_cast<int>(ErrorCode::incompatible));
static_assert(LIB2048_LEFT == static_cast<int>(Direction::left));
static_assert(LIB2048_BLUNDER == static_cast<int>(MoveGrade::blunder));
static_assert(LIB2048_MAX_CELLS == maxSide * maxSide);

// An array needs no memory when that has run out, and no destructor when an engine unloads the library.
thread_local char errorMessage[512];

lib2048_status fail(lib2048_status status, const char* message) {
    std::snprintf(errorMessage, sizeof errorMessage, "%s", message);
    return status;
}

template <class... Parts>
Error badArgument(const Parts&... parts) {
    return Error{ErrorCode::invalidArgument, parts...};
}

struct Pointer {
    const void* address;
    const char* name;
};

/// Every call goes through here, so no null pointer gets in and no exception gets out.
template <class Work>
lib2048_status guarded(std::initializer_list<Pointer> needed, Work work) noexcept {
    try {
        const Pointer* null = std::find_if(needed.begin(), needed.end(), [](Pointer p) { return !p.address; });
        const Result<void> done = null == needed.end() ? Result<void>{work()} : badArgument(null->name, " is null");
        return done ? LIB2048_OK : fail(static_cast<lib2048_status>(done.error().code()), toText(done.error()).c_str());
    } catch (const std::bad_alloc&) {
        return fail(LIB2048_OUT_OF_MEMORY, "there is not enough memory");
    } catch (...) {
        return fail(LIB2048_INTERNAL_ERROR, "the library threw an exception");
    }
}

/// Clears a pointer that the caller is to get, so that it is null after any failure.
template <class T>
const void* cleared(T** output) {
    if (output) *output = nullptr;
    return static_cast<const void*>(output);
}

/// For the calls of `Game` that say only whether they did anything.
Result<void> allowed(bool isDone, const char* whyNot) {
    if (isDone) return {};
    return Error{ErrorCode::illegalMove, whyNot};
}

Result<AnyGame> gameOn(const Result<VariantBoard<>>& board) {
    if (!board) return board.error();
    return AnyGame{*board, {.record = true}};
}

Result<AnyGame> classicGame(int rows, int columns, std::uint64_t seed) {
    const Result<GameVariant> variant = GameVariant::classic(rows, columns);
    if (!variant) return variant.error();
    return gameOn(VariantBoard<>{*variant, seed});
}

Result<void> give(Result<AnyGame> made, lib2048_game** game) {
    if (!made) return made.error();
    *game = new lib2048_game{*std::move(made)};
    return {};
}

Result<void> lend(Result<std::string> written, std::string& owner, const char** text) {
    if (!written) return written.error();
    owner = *std::move(written);
    *text = owner.c_str();
    return {};
}

Result<void> checkRoom(std::uint64_t length, const void* array, std::int32_t capacity, std::int32_t* count) {
    if (capacity < 0) return badArgument("the capacity is ", capacity);
    if (capacity > 0 && !array) return badArgument("the array is null, but its capacity is ", capacity);
    *count = static_cast<std::int32_t>(length);
    if (*count <= capacity) return {};
    return Error{ErrorCode::tooLarge, "the list has ", length, " items, but the capacity is ", capacity};
}

Result<SearchLimits> limitsOf(double seconds) {
    if (seconds == 0) return SearchLimits{};
    if (seconds > 0 && seconds <= 3600) return SearchLimits{.time = std::chrono::duration<double>{seconds}};
    return badArgument("the time to think is 0 to 3600 seconds");
}

std::vector<lib2048_event> eventsOf(const View& view) {
    const bool isUndone = view.undoneTurn() || view.undoneEdit();
    const Turn& turn = isUndone ? view.undoneTurn() : view.lastTurn();
    const AppliedEdit& edit = isUndone ? view.undoneEdit() : view.lastEdit();
    std::vector<lib2048_event> events;
    const auto add = [&](std::int32_t kind, const auto& event, Cell from, Cell to, TileId absorbed = 0) {
        events.push_back({event.tile().value(), event.id(), event.tile().rank(), kind, to.row, to.column, from.row,
                          from.column, absorbed, isUndone});
    };
    for (const TileSlide& slide : turn.slides()) add(LIB2048_SLIDE, slide, slide.from(), slide.to());
    for (const TileMerge& merge : turn.merges())
        add(LIB2048_MERGE, merge, merge.cell(), merge.cell(), merge.absorbedId());
    for (const TileSpawn& spawn : turn.spawns()) add(LIB2048_SPAWN, spawn, spawn.cell(), spawn.cell());
    for (const TileSlide& gone : edit.removed()) add(LIB2048_REMOVE, gone, gone.from(), gone.to());
    for (const TileSlide& moved : edit.moved()) add(LIB2048_SLIDE, moved, moved.from(), moved.to());
    for (const TileSlide& placed : edit.placed()) add(LIB2048_SPAWN, placed, placed.from(), placed.to());
    return events;
}

}

// NOLINTBEGIN(readability-identifier-naming)

const char* lib2048_error_message() { return errorMessage; }

int32_t lib2048_version() { return LIB2048_VERSION; }

// Making a game

lib2048_status lib2048_game_create(int32_t rows, int32_t columns, uint64_t seed, lib2048_game** game) {
    return guarded({{cleared(game), "game"}}, [&] { return give(classicGame(rows, columns, seed), game); });
}

lib2048_status lib2048_game_from_level(const char* level, lib2048_game** game) {
    return guarded({{level, "level"}, {cleared(game), "game"}}, [&] { return give(gameOn(parseLevel(level)), game); });
}

lib2048_status lib2048_game_from_save(const char* save, lib2048_game** game) {
    return guarded({{save, "save"}, {cleared(game), "game"}}, [&] {
        Result<AnyGame> made = classicGame(4, 4, 0); // A save brings its own size and rules.
        const Result<void> loaded = made->load(save);
        return loaded ? give(std::move(made), game) : loaded;
    });
}

lib2048_status lib2048_game_copy(const lib2048_game* original, lib2048_game** game) {
    return guarded({{original, "original"}, {cleared(game), "game"}}, [&] { return give(original->game, game); });
}

void lib2048_game_free(lib2048_game* game) { delete game; }

// Playing

lib2048_status lib2048_game_play(lib2048_game* game, int32_t direction) {
    return guarded({{game, "game"}}, [&]() -> Result<void> {
        if (direction < LIB2048_UP || direction > LIB2048_LEFT)
            return badArgument("a direction is 0 to 3, not ", direction);
        const bool moved = game->game.play(static_cast<Direction>(direction)).moved();
        if (game->game.isOver()) return allowed(moved, "the game is over");
        return allowed(moved, game->game.isPausedAtWin() ? "the game is paused at a win" : "that move changes nothing");
    });
}

lib2048_status lib2048_game_use_remove(lib2048_game* game, int32_t row, int32_t column) {
    return guarded({{game, "game"}}, [&] { return game->game.useRemove({row, column}); });
}

lib2048_status lib2048_game_use_swap(lib2048_game* game, int32_t row, int32_t column, int32_t other_row,
                                     int32_t other_column) {
    return guarded({{game, "game"}}, [&] { return game->game.useSwap({row, column}, {other_row, other_column}); });
}

lib2048_status lib2048_game_undo(lib2048_game* game) {
    return guarded({{game, "game"}}, [&] { return allowed(game->game.undo(), "there is nothing to undo"); });
}

lib2048_status lib2048_game_redo(lib2048_game* game) {
    return guarded({{game, "game"}}, [&] { return allowed(game->game.redo(), "there is nothing to redo"); });
}

lib2048_status lib2048_game_keep_playing(lib2048_game* game) {
    return guarded({{game, "game"}}, [&] { return allowed(game->game.keepPlaying(), "the game is not paused"); });
}

lib2048_status lib2048_game_retry(lib2048_game* game) {
    return guarded({{game, "game"}},
                   [&] { return allowed(game->game.retry(), "this game's save had no first board"); });
}

lib2048_status lib2048_game_restart(lib2048_game* game) {
    return guarded({{game, "game"}}, [&] {
        game->game.restart();
        return Result<void>{};
    });
}

// Looking

lib2048_status lib2048_game_state(const lib2048_game* game, lib2048_state* state) {
    return guarded({{game, "game"}, {state, "state"}}, [&] {
        const View& view = game->game.view();
        *state = {.score = view.score(),
                  .move_count = view.moveCount(),
                  .target = view.target().value(),
                  .rows = view.rows(),
                  .columns = view.columns(),
                  .legal_moves = game->game.board().legalMoves().bits(),
                  .moves_left = view.movesLeft().value_or(-1),
                  .removes_left = view.removesLeft(),
                  .swaps_left = view.swapsLeft(),
                  .is_over = view.isOver(),
                  .can_revive = view.canRevive(),
                  .has_won = view.hasWon(),
                  .is_paused_at_win = view.isPausedAtWin(),
                  .can_undo = view.canUndo(),
                  .can_redo = view.canRedo()};
        return Result<void>{};
    });
}

lib2048_status lib2048_game_cells(const lib2048_game* game, lib2048_cell* cells, int32_t capacity, int32_t* count) {
    return guarded({{game, "game"}, {count, "count"}}, [&] {
        const View& view = game->game.view();
        const int length = view.rows() * view.columns();
        const Result<void> fits = checkRoom(static_cast<std::uint64_t>(length), cells, capacity, count);
        for (int index = 0; fits && index < length; ++index) {
            const Cell cell{index / view.columns(), index % view.columns()};
            const Tile tile = view.at(cell);
            cells[index] = {tile.value(), view.idAt(cell), tile.rank(), view.isWall(cell), cell.row, cell.column};
        }
        return fits;
    });
}

lib2048_status lib2048_game_events(const lib2048_game* game, lib2048_event* events, int32_t capacity, int32_t* count) {
    return guarded({{game, "game"}, {count, "count"}}, [&] {
        const std::vector<lib2048_event> list = eventsOf(game->game.view());
        const Result<void> fits = checkRoom(list.size(), events, capacity, count);
        if (fits) std::copy(list.begin(), list.end(), events);
        return fits;
    });
}

// Saves and replays

lib2048_status lib2048_game_save(lib2048_game* game, const char** text) {
    return guarded({{game, "game"}, {cleared(text), "text"}},
                   [&] { return lend(game->game.toSave(), game->save, text); });
}

lib2048_status lib2048_game_replay(lib2048_game* game, const char** text) {
    return guarded({{game, "game"}, {cleared(text), "text"}},
                   [&] { return lend(game->game.replay(), game->replay, text); });
}

// The coach

lib2048_status lib2048_coach_create(lib2048_coach** coach) {
    return guarded({{cleared(coach), "coach"}}, [&] {
        *coach = new lib2048_coach{};
        return Result<void>{};
    });
}

void lib2048_coach_free(lib2048_coach* coach) { delete coach; }

lib2048_status lib2048_coach_hint(lib2048_coach* coach, const lib2048_game* game, double seconds, int32_t* direction) {
    return guarded({{coach, "coach"}, {game, "game"}, {direction, "direction"}}, [&]() -> Result<void> {
        const Result<SearchLimits> limits = limitsOf(seconds);
        if (!limits) return limits.error();
        const std::optional<Direction> move = coach->coach.hint(game->game.board(), *limits);
        if (move) *direction = static_cast<int32_t>(*move);
        return allowed(move.has_value(), "the game is over");
    });
}

lib2048_status lib2048_coach_chance(lib2048_coach* coach, const lib2048_game* game, double seconds,
                                    lib2048_estimate* chance) {
    return guarded({{coach, "coach"}, {game, "game"}, {chance, "chance"}}, [&]() -> Result<void> {
        const Result<SearchLimits> limits = limitsOf(seconds);
        if (!limits) return limits.error();
        const Estimate estimate = coach->coach.chance(game->game.board(), *limits);
        *chance = {estimate.value(), estimate.error()};
        return {};
    });
}

lib2048_status lib2048_coach_review(lib2048_coach* coach, const char* replay, lib2048_reviewed_move* moves,
                                    int32_t capacity, int32_t* count, double* accuracy) {
    return guarded({{coach, "coach"}, {replay, "replay"}, {count, "count"}, {accuracy, "accuracy"}}, [&] {
        const Result<Replay> read = Replay::read(replay);
        const Result<void> fits = read ? checkRoom(read->moveCount(), moves, capacity, count) : read.error();
        if (!fits) return fits;
        const Review review = coach->coach.review(*read);
        for (const ReviewedMove& move : review.moves())
            *moves++ = {.value = move.value(),
                        .loss = move.loss(),
                        .luck = move.luck(),
                        .step = move.step(),
                        .played = static_cast<int32_t>(move.played()),
                        .best = static_cast<int32_t>(move.best()),
                        .grade = static_cast<int32_t>(move.grade()),
                        .is_in_points = move.goal() == Goal::points};
        *accuracy = review.accuracy();
        return fits;
    });
}

// NOLINTEND(readability-identifier-naming)
