// lib2048 for C99, and for any language that can call C. docs/c.md shows how to use it.
//
// A call that fails gives a status other than LIB2048_OK, and changes no game. No call throws or aborts, even for a
// null pointer or a number out of range. Text is UTF-8 and ends with a null character. Rows and columns count from 0 at
// the top left. One thread at a time may use a game or a coach.
#ifndef LIB2048_C_H
#define LIB2048_C_H

// NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C.
#include <stdint.h>

#if defined(_WIN32) && defined(LIB2048_C_EXPORTS)
#define LIB2048_C_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define LIB2048_C_API __attribute__((visibility("default")))
#else
#define LIB2048_C_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

// Errors

/// One of the numbers below. Those under 100 are the numbers of the C++ library's `ErrorCode`.
typedef int32_t lib2048_status;

enum {
    LIB2048_OK = 0,
    LIB2048_INVALID_SIZE = 1,      ///< A side is not 2 to 16.
    LIB2048_INVALID_TILE = 2,      ///< A number in a text is no tile.
    LIB2048_INVALID_RULES = 3,     ///< A level's settings make no game.
    LIB2048_INVALID_GENERATOR = 4, ///< No generator can be in the state that a text gives.
    LIB2048_INVALID_CELL = 5,      ///< A cell is off the board, is a wall, or has no tile.
    LIB2048_INVALID_ARGUMENT = 6,  ///< A pointer is null, or a number is out of range.
    LIB2048_INVALID_TEXT = 7,      ///< A text cannot be read as what was asked for.
    LIB2048_TOO_LARGE = 8,         ///< A text is past its limit, or a list does not fit its array.
    LIB2048_ILLEGAL_MOVE = 9,      ///< The game does not allow that now, as with a blocked move.
    LIB2048_DAMAGED = 10,          ///< A save or a replay fails its checks.
    LIB2048_NEWER_VERSION = 11,    ///< It comes from a later release.
    LIB2048_INCOMPATIBLE = 12,     ///< It is sound, but needs a generator that only a C++ program has.
    LIB2048_OUT_OF_MEMORY = 100,   ///< The call may have been left half done: free its game or coach.
    LIB2048_INTERNAL_ERROR = 101   ///< The same, for a fault of the library.
};

/// Why this thread's last failed call failed. The library owns the text, and the thread's next failure overwrites it.
LIB2048_C_API const char* lib2048_error_message(void);

/// The library's release as one number: 2.1.3 is 20103.
LIB2048_C_API int32_t lib2048_version(void);

// Making a game. After a failure, `*game` is null.

/// A game with 100 steps of undo, which records its moves and pauses at a win.
typedef struct lib2048_game lib2048_game;

/// The classic game. A side is 2 to 16 cells, and the seed decides every spawn.
LIB2048_C_API lib2048_status lib2048_game_create(int32_t rows, int32_t columns, uint64_t seed, lib2048_game** game);
/// The text of a level file, which can also give walls, other tiles, a move limit and charges.
LIB2048_C_API lib2048_status lib2048_game_from_level(const char* level, lib2048_game** game);
LIB2048_C_API lib2048_status lib2048_game_from_save(const char* save, lib2048_game** game);
/// A game that goes its own way, such as one for a coach on another thread.
LIB2048_C_API lib2048_status lib2048_game_copy(const lib2048_game* original, lib2048_game** game);
/// Does nothing for null.
LIB2048_C_API void lib2048_game_free(lib2048_game* game);

// Playing. A call that the game does not allow now gives LIB2048_ILLEGAL_MOVE.

enum { LIB2048_UP = 0, LIB2048_RIGHT = 1, LIB2048_DOWN = 2, LIB2048_LEFT = 3 };

/// A whole turn: the move and its spawns.
LIB2048_C_API lib2048_status lib2048_game_play(lib2048_game* game, int32_t direction);
/// These two spend one of the level's charges.
LIB2048_C_API lib2048_status lib2048_game_use_remove(lib2048_game* game, int32_t row, int32_t column);
LIB2048_C_API lib2048_status lib2048_game_use_swap(lib2048_game* game, int32_t row, int32_t column, int32_t other_row,
                                                   int32_t other_column);
LIB2048_C_API lib2048_status lib2048_game_undo(lib2048_game* game);
LIB2048_C_API lib2048_status lib2048_game_redo(lib2048_game* game);
/// Ends the pause at a win.
LIB2048_C_API lib2048_status lib2048_game_keep_playing(lib2048_game* game);
/// The first board again, with the same spawns.
LIB2048_C_API lib2048_status lib2048_game_retry(lib2048_game* game);
/// A new opening under the same rules.
LIB2048_C_API lib2048_status lib2048_game_restart(lib2048_game* game);

// Looking. A list is written to your array, which has room for `capacity` items, and `*count` gets the list's length.
// If the array is too short, only `*count` is written, and the status is LIB2048_TOO_LARGE.

/// Arrays of these lengths suit any game.
enum { LIB2048_MAX_CELLS = 256, LIB2048_MAX_EVENTS = 512 };

/// A field that answers yes or no is 1 or 0.
typedef struct lib2048_state {
    uint64_t score;
    uint64_t move_count;
    uint64_t target; ///< The number on the tile that wins.
    int32_t rows;
    int32_t columns;
    int32_t legal_moves; ///< Bit d is set if direction d would move a tile.
    int32_t moves_left;  ///< -1 if there is no limit.
    int32_t removes_left;
    int32_t swaps_left;
    int32_t is_over;
    int32_t can_revive; ///< The game is over, but a charge could give it a move again.
    int32_t has_won;
    int32_t is_paused_at_win;
    int32_t can_undo;
    int32_t can_redo;
} lib2048_state;

typedef struct lib2048_cell {
    uint64_t value; ///< The number on the tile. This and the next two are 0 if there is no tile.
    uint32_t id;    ///< Names the tile from its spawn until another absorbs it.
    int32_t rank;   ///< The tile's place in its series, from 1, for choosing a colour.
    int32_t is_wall;
    int32_t row;
    int32_t column;
} lib2048_cell;

enum {
    LIB2048_SLIDE = 0, ///< A tile went to its cell, by a move or a swap. A move lists the tiles that stayed too.
    LIB2048_MERGE = 1, ///< A tile absorbed another, and now has this value.
    LIB2048_SPAWN = 2, ///< A tile appeared.
    LIB2048_REMOVE = 3 ///< A tile was taken away.
};

/// What happened to one tile.
typedef struct lib2048_event {
    uint64_t value;
    uint32_t id;
    int32_t rank;
    int32_t kind;
    int32_t row;
    int32_t column;
    int32_t from_row; ///< Where a slide began. For other kinds, the same as `row` and `column`.
    int32_t from_column;
    uint32_t absorbed_id; ///< The tile that a merge used up, or 0.
    int32_t is_undone;    ///< The event was taken back, so animate it backwards.
} lib2048_event;

LIB2048_C_API lib2048_status lib2048_game_state(const lib2048_game* game, lib2048_state* state);
/// Every cell, row by row.
LIB2048_C_API lib2048_status lib2048_game_cells(const lib2048_game* game, lib2048_cell* cells, int32_t capacity,
                                                int32_t* count);
/// What the last move, charge, undo or redo did, in the order in which it first happened. A game that was just made,
/// started again or told to keep playing has no events.
LIB2048_C_API lib2048_status lib2048_game_events(const lib2048_game* game, lib2048_event* events, int32_t capacity,
                                                 int32_t* count);

// Saves and replays, each one line of ASCII. The game owns the text, so do not free it. It lasts until you call the
// same function on that game again, or free the game. After a failure, `*text` is null.

/// The whole game, with its undo and the spawns to come.
LIB2048_C_API lib2048_status lib2048_game_save(lib2048_game* game, const char** text);
/// The steps that led here.
LIB2048_C_API lib2048_status lib2048_game_replay(lib2048_game* game, const char** text);

// The coach. It thinks for `seconds`, which is 0 to 3600. With 0 it does a fixed amount of work instead, so the same
// calls give the same answers on every run.

/// Keep one for a whole game, as each answer helps the next. It suits any game, and judges classic 4x4 with the
/// pretrained network.
typedef struct lib2048_coach lib2048_coach;

typedef struct lib2048_estimate {
    double value; ///< 0 to 1.
    double error; ///< How far off the value may be. With 0, it is exact, and is the chance under perfect play.
} lib2048_estimate;

enum { LIB2048_BEST = 0, LIB2048_GOOD = 1, LIB2048_INACCURACY = 2, LIB2048_MISTAKE = 3, LIB2048_BLUNDER = 4 };

typedef struct lib2048_reviewed_move {
    double value;  ///< What the board was worth before the move.
    double loss;   ///< What the move gave away against the best one.
    double luck;   ///< What the spawns gave, against their mean.
    uint64_t step; ///< How many moves and charges came before it.
    int32_t played;
    int32_t best;
    int32_t grade;
    int32_t is_in_points; ///< The first three fields are points, and not chances of the target.
} lib2048_reviewed_move;

/// After a failure, `*coach` is null.
LIB2048_C_API lib2048_status lib2048_coach_create(lib2048_coach** coach);
/// Does nothing for null.
LIB2048_C_API void lib2048_coach_free(lib2048_coach* coach);
/// A good move. A game that is over gives LIB2048_ILLEGAL_MOVE.
LIB2048_C_API lib2048_status lib2048_coach_hint(lib2048_coach* coach, const lib2048_game* game, double seconds,
                                                int32_t* direction);
/// How likely the target is.
LIB2048_C_API lib2048_status lib2048_coach_chance(lib2048_coach* coach, const lib2048_game* game, double seconds,
                                                  lib2048_estimate* chance);
/// Lists a verdict on each move of a replay, which can take seconds. The accuracy is 1 for the best moves, and about 0
/// for random ones.
LIB2048_C_API lib2048_status lib2048_coach_review(lib2048_coach* coach, const char* replay,
                                                  lib2048_reviewed_move* moves, int32_t capacity, int32_t* count,
                                                  double* accuracy);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*, readability-identifier-naming)

#endif
