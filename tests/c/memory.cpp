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

/// Allows more and more allocations until all works. False if a run ends in any other way than for lack of memory.
bool survivesShortages(bool mayKeepBlocks) {
    const long blocksBefore = blocksInUse;
    for (long limit = 0;; limit += 7) {
        allocationsLeft = limit;
        const lib2048_status status = useEverything();
        const long lost = mayKeepBlocks ? 0 : blocksInUse - blocksBefore;
        if (status == LIB2048_OUT_OF_MEMORY && lost == 0) continue;
        std::printf("With %ld allocations: status %d, %ld blocks lost\n", limit, status, lost);
        return status == LIB2048_OK && lost == 0 && limit > 0;
    }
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
    // The first round also unpacks the network and makes the library's tables, which it keeps for good.
    return survivesShortages(true) && survivesShortages(false) ? 0 : 1;
}
