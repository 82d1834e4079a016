// Makes the compiler emit the functions of positions, boards and batches, for shared_symbols.py to read.
#include <lib2048/board.hpp>
#ifndef WITHOUT_BATCHES
#include <lib2048/batch.hpp>
#endif

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

using namespace lib2048;

template class lib2048::BasicPosition<FixedShape<4, 4>, PackedStorage>;
template class lib2048::BasicPosition<DynamicShape, ByteStorage>;
template class lib2048::BasicBoard<FixedShape<4, 4>, DefaultRng, ByteStorage>;
template class lib2048::BasicBoard<DynamicShape, DefaultRng, ByteStorage>;
template class lib2048::SlideResult<DynamicPosition<>>;
template class lib2048::Result<DynamicBoard<>>;
template class lib2048::GeneratorRef<DefaultRng>;

namespace {

template <class... Values>
void use(const Values&... values) {
    (..., [](const void* address) { asm volatile("" : : "r"(address) : "memory"); }(&values));
}

template <class T>
void copyMoveAndDestroy(const T& original) {
    use(original);
    T copy = original;
    use(copy);
    T moved = std::move(copy);
    use(moved);
    copy = original;
    use(copy);
    moved = std::move(copy);
    use(moved);
}

/// What instantiating a class leaves out: its templates, and the small types that it takes and gives.
template <class AnyBoard>
void useBoard(int number, Direction direction) {
    const Result<Rules> rules = Rules::create({.chanceOfFour = {1, number}});
    Result<AnyBoard> created = AnyBoard::create(4, 4, gameSeed(number, 1), *rules);
    copyMoveAndDestroy(created);
    AnyBoard board = std::move(created).value();
    copyMoveAndDestroy(board);
    copyMoveAndDestroy(board.position());
    board.restart(number);
    use(board.spawn(), board.spawnAt({}, Tile::fromValue(number).value()), board == AnyBoard{board.position(), 1});
    use(board.play(direction, [](const Motion& m) { use(m.from(), m.to(), m.tile() < Tile{}, m == Motion{m}); }));
    const PlayResult played = board.play(direction);
    use(*played.spawned() == *board.spawn(), Rules::evenOdds() == Rules::classic(), DefaultRng{}.state());

    const auto& position = board.position();
    use(Position<4>::from(position), std::hash<typename AnyBoard::PositionType>{}(position), position.slideAll());
    for (const PossibleSpawn spawn : position.spawns()) use(spawn.cell(), spawn.probability());
    for (const Direction legal : position.legalMoves()) use(transformed(legal, inverse(position.canonicalSymmetry())));
    use(position.legalMoves().size(), position.spawns().size(), DefaultRng::fromState(board.generator().state()));
}

#ifndef WITHOUT_BATCHES
template <class AnyBatch>
void useBatch(AnyBatch& batch, std::span<const Direction> actions, std::span<float> numbers) {
    copyMoveAndDestroy(batch);
    use(batch.step(actions), batch.writeExponents(numbers), batch.writeOneHot(numbers, 16));
    batch.setPosition(0, batch.position(1));
    use(batch.board(0), batch.points(), batch.moved(), batch.finished(), batch.legalMoves(), batch.finalScores());
    use(batch.truncated(), batch.steps(0), batch.finalPosition(0), batch.spawned(0), batch.options(), batch.rules());
    use(batch.writeLegalMask(numbers), batch.writeAfterstates(numbers, numbers), batch.setBoard(0, batch.board(1)));
    batch.restart(0, 1);
}
#endif

}

void useBoards(int number, Direction direction) {
    useBoard<Board<4>>(number, direction);
    useBoard<Board<4, DefaultRng, PackedStorage>>(number, direction);
    useBoard<DynamicBoard<>>(number, direction);
}

#ifndef WITHOUT_BATCHES
void useBatches(int games, std::span<const Direction> actions, std::span<float> numbers, std::string_view bytes) {
    Batch<4> batch{games, 1};
    copyMoveAndDestroy(batch);
    use(batch.step(actions), batch.board(0));
    Result<DynamicBatch> any = DynamicBatch::create(3, games, games, 1);
    copyMoveAndDestroy(any);
    useBatch(*any, actions, numbers);
    use(DynamicBatch::fromCheckpoint(bytes));
}
#endif

#ifdef WITH_FAULTS
inline void holdsNewerInstructions(double& number) { number *= number; }
inline bool callsKernel(const Board<4>& board) { return board.isOver(); }

void useFaults() { use(&holdsNewerInstructions, &callsKernel); }
#endif
