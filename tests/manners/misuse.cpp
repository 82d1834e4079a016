// Each line that starts with "#if" or "#elif" is a test: with that macro, this file must fail with one short error
// that holds the quoted words.
#include <lib2048/board.hpp>

using namespace lib2048;

#if defined(SIZE_1) // "each side of a board is 2 to 16 cells"
Board<1> board;
#elif defined(SIZE_17)                // "each side of a board is 2 to 16 cells"
Board<17> board;
#elif defined(NEGATIVE_SIZE)          // "each side of a board is 2 to 16 cells"
Board<-4> board;
#elif defined(WIDE_POSITION)          // "each side of a board is 2 to 16 cells"
RectPosition<3, 17> position;
#elif defined(STORAGE_PAST_THE_LIMIT) // "StoragePolicy.*maxExponent"
struct Huge : ByteStorage {
    static constexpr int maxExponent = 49;
};
using Wrong = Position<4, Huge>;
#elif defined(STORAGE_WITHOUT_SET)    // "StoragePolicy.*cells.set"
struct ReadOnly {
    static constexpr int maxExponent = 15;
    template <std::size_t>
    struct Cells {
        int get(std::size_t) const;
    };
};
using Wrong = Position<4, ReadOnly>;
#elif defined(STORAGE_AS_GENERATOR)   // "RandomGenerator"
using Wrong = Board<4, PackedStorage>;
#elif defined(WRONG_STORE)            // "Store.*store.read"
#include <lib2048/game.hpp>
struct Nothing {};
using Wrong = Game<Board<4>, Nothing>;
#elif defined(WRONG_EVALUATOR) // "an evaluator is a const function"
#include <lib2048/search.hpp>
struct Nothing {};
Expectimax<Position<4>, Nothing> search;
#elif defined(BATCH_SIZE_17) // "each side of a board is 2 to 16 cells"
#include <lib2048/batch.hpp>
Batch<17> batch{1, 42};
#endif
