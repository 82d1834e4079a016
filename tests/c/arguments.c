// Null pointers, numbers out of range and bad texts give a status and a message, and leave the game as it was.
#include "../../examples/c/lib2048.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static int failures = 0;

static void expect(int line, int holds) {
    if (holds) return;
    fprintf(stderr, "arguments.c:%d failed. The last message is: %s\n", line, lib2048_error_message());
    ++failures;
}

#define EXPECT(condition) expect(__LINE__, condition)
#define WORKS(call) EXPECT((call) == LIB2048_OK)
#define REFUSES(call, status, cause) EXPECT((call) == (status) && strstr(lib2048_error_message(), cause) != NULL)
#define LACKS(call, name) REFUSES(call, LIB2048_INVALID_ARGUMENT, name " is null")

static const char level[] = "target: 64\nmoves: 3\nremoves: 1\nswaps: 1\n32 2 32\n. # 4";

static lib2048_game* made;
static lib2048_state state;
static lib2048_cell cells[LIB2048_MAX_CELLS];
static lib2048_event events[LIB2048_MAX_EVENTS];
static lib2048_reviewed_move moves[1];
static lib2048_estimate chance;
static const char* text;
static int32_t number;
static double accuracy;

static void try_nulls(lib2048_game* game, lib2048_coach* coach, const char* save, const char* replay) {
    LACKS(lib2048_game_create(4, 4, 0, NULL), "game");
    LACKS(lib2048_game_from_level(NULL, &made), "level");
    LACKS(lib2048_game_from_level(level, NULL), "game");
    LACKS(lib2048_game_from_save(NULL, &made), "save");
    LACKS(lib2048_game_from_save(save, NULL), "game");
    LACKS(lib2048_game_copy(NULL, &made), "original");
    LACKS(lib2048_game_copy(game, NULL), "game");
    LACKS(lib2048_game_play(NULL, LIB2048_UP), "game");
    LACKS(lib2048_game_use_remove(NULL, 0, 0), "game");
    LACKS(lib2048_game_use_swap(NULL, 0, 0, 0, 1), "game");
    LACKS(lib2048_game_undo(NULL), "game");
    LACKS(lib2048_game_redo(NULL), "game");
    LACKS(lib2048_game_keep_playing(NULL), "game");
    LACKS(lib2048_game_retry(NULL), "game");
    LACKS(lib2048_game_restart(NULL), "game");
    LACKS(lib2048_game_state(NULL, &state), "game");
    LACKS(lib2048_game_state(game, NULL), "state");
    LACKS(lib2048_game_cells(NULL, cells, 6, &number), "game");
    LACKS(lib2048_game_cells(game, NULL, 6, &number), "array");
    LACKS(lib2048_game_cells(game, cells, 6, NULL), "count");
    LACKS(lib2048_game_events(NULL, events, 9, &number), "game");
    LACKS(lib2048_game_events(game, NULL, 9, &number), "array");
    LACKS(lib2048_game_events(game, events, 9, NULL), "count");
    LACKS(lib2048_game_save(NULL, &text), "game");
    LACKS(lib2048_game_save(game, NULL), "text");
    LACKS(lib2048_game_replay(NULL, &text), "game");
    LACKS(lib2048_game_replay(game, NULL), "text");
    LACKS(lib2048_coach_create(NULL), "coach");
    LACKS(lib2048_coach_hint(NULL, game, 0, &number), "coach");
    LACKS(lib2048_coach_hint(coach, NULL, 0, &number), "game");
    LACKS(lib2048_coach_hint(coach, game, 0, NULL), "direction");
    LACKS(lib2048_coach_chance(NULL, game, 0, &chance), "coach");
    LACKS(lib2048_coach_chance(coach, NULL, 0, &chance), "game");
    LACKS(lib2048_coach_chance(coach, game, 0, NULL), "chance");
    LACKS(lib2048_coach_review(NULL, replay, moves, 1, &number, &accuracy), "coach");
    LACKS(lib2048_coach_review(coach, NULL, moves, 1, &number, &accuracy), "replay");
    LACKS(lib2048_coach_review(coach, replay, NULL, 1, &number, &accuracy), "array");
    LACKS(lib2048_coach_review(coach, replay, moves, 1, NULL, &accuracy), "count");
    LACKS(lib2048_coach_review(coach, replay, moves, 1, &number, NULL), "accuracy");
    lib2048_game_free(NULL);
    lib2048_coach_free(NULL);
}

static void try_numbers(lib2048_game* game, lib2048_coach* coach) {
    // Some of these would be in range if they were cut to one or two bytes.
    const int32_t wrong[] = {INT32_MIN, -254, -1, 17, 256, 258, 65538, INT32_MAX};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; ++i) {
        const int32_t n = wrong[i];
        REFUSES(lib2048_game_create(n, 4, 0, &made), LIB2048_INVALID_SIZE, "2 to 16");
        REFUSES(lib2048_game_create(4, n, 0, &made), LIB2048_INVALID_SIZE, "2 to 16");
        REFUSES(lib2048_game_play(game, n), LIB2048_INVALID_ARGUMENT, "a direction is 0 to 3");
        REFUSES(lib2048_game_use_remove(game, n, 0), LIB2048_INVALID_CELL, "off the board");
        REFUSES(lib2048_game_use_remove(game, 0, n), LIB2048_INVALID_CELL, "off the board");
        REFUSES(lib2048_game_use_swap(game, n, n, 0, 0), LIB2048_INVALID_CELL, "off the board");
        REFUSES(lib2048_game_use_swap(game, 0, 0, n, n), LIB2048_INVALID_CELL, "off the board");
    }
    REFUSES(lib2048_game_play(game, 4), LIB2048_INVALID_ARGUMENT, "not 4");
    REFUSES(lib2048_game_use_remove(game, 1, 1), LIB2048_INVALID_CELL, "wall");

    const double times[] = {-1, 3601, INFINITY, NAN};
    for (size_t i = 0; i < sizeof times / sizeof *times; ++i) {
        REFUSES(lib2048_coach_hint(coach, game, times[i], &number), LIB2048_INVALID_ARGUMENT, "0 to 3600");
        REFUSES(lib2048_coach_chance(coach, game, times[i], &chance), LIB2048_INVALID_ARGUMENT, "0 to 3600");
    }
    WORKS(lib2048_coach_hint(coach, game, 1e-300, &number));
    WORKS(lib2048_coach_chance(coach, game, 1e-300, &chance));
}

static void try_short_arrays(lib2048_game* game, lib2048_coach* coach, const char* replay) {
    cells[0].value = events[0].value = 99;
    REFUSES(lib2048_game_cells(game, cells, -1, &number), LIB2048_INVALID_ARGUMENT, "capacity is -1");
    REFUSES(lib2048_game_cells(game, cells, 5, &number), LIB2048_TOO_LARGE, "6 items");
    EXPECT(number == 6);
    REFUSES(lib2048_game_events(game, events, 4, &number), LIB2048_TOO_LARGE, "5 items");
    EXPECT(number == 5);
    EXPECT(cells[0].value == 99);
    EXPECT(events[0].value == 99);
    REFUSES(lib2048_coach_review(coach, replay, NULL, 0, &number, &accuracy), LIB2048_TOO_LARGE, "capacity is 0");
    EXPECT(number == 1);
}

static void try_texts(lib2048_game* game, lib2048_coach* coach, char* save) {
    made = game;
    REFUSES(lib2048_game_from_level("moves: 3\n2 2\n2 5", &made), LIB2048_INVALID_TILE, "line 3, column 3: 5 ");
    EXPECT(made == NULL);
    REFUSES(lib2048_game_from_level("", &made), LIB2048_INVALID_TEXT, "");
    REFUSES(lib2048_game_from_save(level, &made), LIB2048_DAMAGED, "save");
    REFUSES(lib2048_coach_review(coach, level, moves, 1, &number, &accuracy), LIB2048_INVALID_TEXT, "replay");
    for (size_t length = strlen(save); length-- > 0;) {
        save[length] = 0;
        EXPECT(lib2048_game_from_save(save, &made) != LIB2048_OK);
    }
}

static void try_largest_game(void) {
    char full[16 * 16 * 2 + 32] = "spawns per turn: 4\n";
    for (int cell = 1; cell <= 16 * 16; ++cell) strcat(full, cell % 16 == 0 ? "2\n" : "2 ");
    WORKS(lib2048_game_from_level(full, &made));
    WORKS(lib2048_game_play(made, LIB2048_LEFT));
    WORKS(lib2048_game_cells(made, cells, LIB2048_MAX_CELLS, &number));
    WORKS(lib2048_game_events(made, events, LIB2048_MAX_EVENTS, &number));
    EXPECT(number == 256 + 128 + 4);
    lib2048_game_free(made);
}

static void try_finished_game(lib2048_coach* coach) {
    WORKS(lib2048_game_from_level("2 4\n8 16", &made));
    REFUSES(lib2048_game_play(made, LIB2048_UP), LIB2048_ILLEGAL_MOVE, "over");
    REFUSES(lib2048_game_use_remove(made, 0, 0), LIB2048_ILLEGAL_MOVE, "no remove is left");
    REFUSES(lib2048_game_undo(made), LIB2048_ILLEGAL_MOVE, "nothing to undo");
    REFUSES(lib2048_coach_hint(coach, made, 0, &number), LIB2048_ILLEGAL_MOVE, "over");
    WORKS(lib2048_coach_chance(coach, made, 0, &chance));
    EXPECT(chance.value == 0);
    lib2048_game_free(made);
}

int main(void) {
    lib2048_game* game;
    lib2048_coach* coach;
    const char* replay;
    char save[1000];
    EXPECT(lib2048_version() >= 20000);
    WORKS(lib2048_game_from_level(level, &game));
    WORKS(lib2048_coach_create(&coach));
    WORKS(lib2048_game_play(game, LIB2048_DOWN));
    WORKS(lib2048_game_replay(game, &replay));
    WORKS(lib2048_game_save(game, &text));
    snprintf(save, sizeof save, "%s", text);

    try_nulls(game, coach, save, replay);
    EXPECT(text == NULL);
    try_numbers(game, coach);
    try_short_arrays(game, coach, replay);
    WORKS(lib2048_game_save(game, &text));
    EXPECT(strcmp(text, save) == 0);
    try_texts(game, coach, save);
    try_largest_game();
    try_finished_game(coach);

    lib2048_coach_free(coach);
    lib2048_game_free(game);
    return failures != 0;
}
