// Makes the compiler emit the functions of classic batches and statistics, for shared_symbols.py to read.
#include <lib2048/batch.hpp>
#include <lib2048/statistics.hpp>

#include <span>
#include <string_view>
#include <utility>

using namespace lib2048;

namespace {

template <class... Values>
void use(const Values&... values) {
    (..., [](const void* address) { asm volatile("" : : "r"(address) : "memory"); }(&values));
}

}

void useBatches(int games, std::span<const Direction> actions, std::span<float> numbers, std::string_view bytes) {
    Batch<4> square{games, 1};
    use(square.step(actions), square.board(0));

    using AnySize = BasicBatch<DynamicShape>;
    Result<AnySize> created = AnySize::create(3, games, games, 1);
    AnySize batch = *created;
    use(batch);
    batch = *created;
    use(batch);
    batch = std::move(created).value();
    use(batch.step(actions), batch.writeExponents(numbers), batch.writeOneHot(numbers, 16));
    batch.setPosition(0, batch.position(1));
    use(batch.board(0), batch.points(), batch.moved(), batch.finished(), batch.legalMoves(), batch.finalScores());
    use(batch.truncated(), batch.steps(0), batch.finalPosition(0), batch.spawned(0), batch.options(), batch.rules());
    use(batch.writeLegalMask(numbers), batch.writeAfterstates(numbers, numbers), batch.setBoard(0, batch.board(1)));
    for (const Tile tile : batch.spawnedTiles()) use(tile, batch.finalMaxTiles()[0]);
    batch.restart(0, 1);
    use(AnySize::fromCheckpoint(bytes));

    Statistics record;
    record.add(square.board(0), 1);
    record += record;
    use(record.meanScore(), record.scoreDeviation(), record.reached(Tile{}), record == Statistics{});
}
