// The same as play.cpp, through the C interface.
#include "../../examples/c/lib2048.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void must(lib2048_status status) {
    if (status == LIB2048_OK) return;
    fprintf(stderr, "status %d: %s\n", status, lib2048_error_message());
    exit(1);
}

static int millionths(double number) { return (int)(number * 1e6); }

static void print_game(const lib2048_game* game) {
    lib2048_state s;
    lib2048_cell cells[LIB2048_MAX_CELLS];
    lib2048_event events[LIB2048_MAX_EVENTS];
    int32_t count;
    must(lib2048_game_state(game, &s));
    printf("state %" PRIu64 " %" PRIu64 " %" PRIu64 " %d %d %d %d %d %d %d %d %d %d %d %d \n", s.score, s.move_count,
           s.target, s.rows, s.columns, s.legal_moves, s.moves_left, s.removes_left, s.swaps_left, s.is_over,
           s.can_revive, s.has_won, s.is_paused_at_win, s.can_undo, s.can_redo);
    must(lib2048_game_cells(game, cells, LIB2048_MAX_CELLS, &count));
    for (const lib2048_cell* c = cells; c < cells + count; ++c)
        printf("cell %d %d %" PRIu64 " %u %d %d \n", c->row, c->column, c->value, c->id, c->rank, c->is_wall);
    must(lib2048_game_events(game, events, LIB2048_MAX_EVENTS, &count));
    for (const lib2048_event* e = events; e < events + count; ++e)
        printf("event %d %" PRIu64 " %u %d %d %d %d %d %u %d \n", e->kind, e->value, e->id, e->rank, e->from_row,
               e->from_column, e->row, e->column, e->absorbed_id, e->is_undone);
}

static lib2048_game* save_and_resume(lib2048_game* game) {
    const char* save;
    lib2048_game* resumed;
    must(lib2048_game_save(game, &save));
    printf("save %s \n", save);
    must(lib2048_game_from_save(save, &resumed));
    lib2048_game_free(game);
    return resumed;
}

static void print_advice(lib2048_coach* coach, const lib2048_game* game) {
    int32_t hint;
    lib2048_estimate chance;
    must(lib2048_coach_hint(coach, game, 0, &hint));
    must(lib2048_coach_chance(coach, game, 0, &chance));
    printf("advice %d %d %d \n", hint, millionths(chance.value), millionths(chance.error));
}

static void print_review(lib2048_coach* coach, lib2048_game* game) {
    const char* replay;
    lib2048_reviewed_move moves[100];
    int32_t count;
    double accuracy;
    must(lib2048_game_replay(game, &replay));
    must(lib2048_coach_review(coach, replay, moves, 100, &count, &accuracy));
    printf("accuracy %d \n", millionths(accuracy));
    for (const lib2048_reviewed_move* m = moves; m < moves + count; ++m)
        printf("move %" PRIu64 " %d %d %d %d %d %d %d \n", m->step, m->played, m->best, m->grade, millionths(m->value),
               millionths(m->loss), millionths(m->luck), m->is_in_points);
}

static lib2048_status obey(lib2048_game* game, const char* command) {
    switch (*command) {
    case 'x': return lib2048_game_use_remove(game, command[1] - '0', command[2] - '0');
    case 'e':
        return lib2048_game_use_swap(game, command[1] - '0', command[2] - '0', command[3] - '0', command[4] - '0');
    case 'u': return lib2048_game_undo(game);
    case 'y': return lib2048_game_redo(game);
    case 'c': return lib2048_game_keep_playing(game);
    case 't': return lib2048_game_retry(game);
    case 'r': return lib2048_game_restart(game);
    default: return lib2048_game_play(game, *command - '0');
    }
}

int main(int count, char** arguments) {
    lib2048_game* game;
    lib2048_coach* coach;
    const char* replay;
    if (count != 3) return 2;
    must(lib2048_game_from_level(arguments[1], &game));
    must(lib2048_coach_create(&coach));
    for (const char* next = arguments[2]; *next; next += *next == 'x' ? 3 : *next == 'e' ? 5 : 1) {
        if (*next == 's') {
            game = save_and_resume(game);
        } else if (*next == '?') {
            print_advice(coach, game);
        } else if (*next == '!') {
            print_review(coach, game);
        } else {
            const lib2048_status status = obey(game, next);
            if (status != LIB2048_ILLEGAL_MOVE) must(status);
            printf("%c %d \n", *next, status == LIB2048_OK);
            if (status == LIB2048_OK) print_game(game);
        }
    }
    must(lib2048_game_replay(game, &replay));
    printf("replay %s \n", replay);
    lib2048_coach_free(coach);
    lib2048_game_free(game);
    return 0;
}
