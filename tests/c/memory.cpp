// Runs out of memory at one allocation after another. Each time, the C interface must say so, and must leak nothing.
#include "../../examples/c/lib2048.h"

#include <cstdio>
#include <cstdlib>
#include <new>

namespace {

long allocationsLeft = 0;
long blocksInUse = 0;

lib2048_status useEverything() {
    lib2048_game* game = nullptr;
    lib2048_game* resumed = nullptr;
    lib2048_coach* coach = nullptr;
    const char* text = nullptr;
    lib2048_event events[LIB2048_MAX_EVENTS];
    lib2048_reviewed_move move;
    int32_t number = 0;
    double accuracy = 0;
    lib2048_status status = lib2048_game_from_level("target: 16\nmoves: 2\nremoves: 1\n4 4\n8 2", &game);
    if (status == LIB2048_OK) status = lib2048_game_use_remove(game, 1, 1);
    if (status == LIB2048_OK) status = lib2048_game_play(game, LIB2048_LEFT);
    if (status == LIB2048_OK) status = lib2048_game_events(game, events, LIB2048_MAX_EVENTS, &number);
    if (status == LIB2048_OK) status = lib2048_game_save(game, &text);
    if (status == LIB2048_OK) status = lib2048_game_from_save(text, &resumed);
    if (status == LIB2048_OK) status = lib2048_game_replay(resumed, &text);
    if (status == LIB2048_OK) status = lib2048_coach_create(&coach);
    if (status == LIB2048_OK) status = lib2048_coach_hint(coach, resumed, 0, &number);
    if (status == LIB2048_OK) status = lib2048_coach_review(coach, text, &move, 1, &number, &accuracy);
    lib2048_coach_free(coach);
    lib2048_game_free(resumed);
    lib2048_game_free(game);
    return status;
}

}

void* operator new(std::size_t size) {
    void* const block = allocationsLeft-- > 0 ? std::malloc(size) : nullptr;
    if (!block) throw std::bad_alloc{};
    ++blocksInUse;
    return block;
}

void operator delete(void* block) noexcept {
    if (block) --blocksInUse;
    std::free(block);
}

void operator delete(void* block, std::size_t) noexcept { operator delete(block); }

int main() {
    allocationsLeft = 1'000'000;
    if (useEverything() != LIB2048_OK) return 1;
    const long needed = 1'000'000 - allocationsLeft;
    const long keptForGood = blocksInUse;

    long refusals = 0;
    for (long limit = 0; limit < needed; limit += 7) {
        allocationsLeft = limit;
        const lib2048_status status = useEverything();
        if (status == LIB2048_OK) break; // The first run also made the library's tables.
        if (status != LIB2048_OUT_OF_MEMORY || blocksInUse != keptForGood) {
            std::printf("After %ld allocations: status %d, %ld blocks lost\n", limit, status,
                        blocksInUse - keptForGood);
            return 1;
        }
        ++refusals;
    }
    std::printf("Memory ran out in %ld places\n", refusals);
    return refusals > 10 ? 0 : 1;
}
