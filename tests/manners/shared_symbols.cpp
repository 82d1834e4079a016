// Makes the compiler emit the functions of positions and boards, for shared_symbols.py to read.
#include <lib2048/board.hpp>

#include <cstdint>
#include <utility>

using namespace lib2048;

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

template <class AnyBoard>
void useBoard(int number, Direction direction) {
    const Result<Rules> rules = Rules::create({.chanceOfFour = {1, number}});
    Result<AnyBoard> created = AnyBoard::create(4, 4, gameSeed(number, 1), *rules);
    copyMoveAndDestroy(created);
    AnyBoard board = std::move(created).value();
    copyMoveAndDestroy(board);
    copyMoveAndDestroy(board.position());
    board.restart(number);
    board.restart();
    use(board.move(direction), board.isOver(), board.hasWon(), board.legalMoves(), board.at({number, 0}).value());
    use(board.allowance(), board.movesLeft(), board.removesLeft(), board.swapsLeft(), board.rules().target());
    use(board.score(), board.rows(), board.columns(), board.generator(), board.rules().chanceOfFour());
    use(board.spawn(), board.spawnAt({}, Tile::fromValue(number).value()), board == AnyBoard{board.position(), 1});
    use(board.play(direction, [](const Motion& m) { use(m.from(), m.to(), m.tile() < Tile{}, m == Motion{m}); }));
    const PlayResult played = board.play(direction);
    use(*played.spawned() == *board.spawn(), Rules::evenOdds() == Rules::classic(), DefaultRng{}.state());

    const auto& position = board.position();
    use(Position<4>::from(position), std::hash<typename AnyBoard::PositionType>{}(position), position.slideAll());
    use(position.slide(direction), position.canonical(), position.transformed(position.symmetries()[1]));
    use(position.maxTile(), position.emptyCount(), position.isWall({}), position.tileOf(8), position.spawns(*rules));
    typename AnyBoard::PositionType edited = position;
    edited.set({number, 0}, Tile::fromExponent(number));
    use(edited == position, position.shape(), played.spawns(), rules.error().at(number).message());
    for (const PossibleSpawn spawn : position.spawns()) use(spawn.cell(), spawn.probability());
    for (const Direction legal : position.legalMoves()) use(transformed(legal, inverse(position.canonicalSymmetry())));
    use(position.legalMoves().size(), position.spawns().size(), DefaultRng::fromState(board.generator().state()));
}

}

void useBoards(int number, Direction direction) {
    useBoard<Board<4>>(number, direction);
    useBoard<Board<4, DefaultRng, PackedStorage>>(number, direction);
    useBoard<DynamicBoard<>>(number, direction);
    DefaultRng shared{number};
    use(Board<4>{}, Board<4, GeneratorRef<DefaultRng>>{GeneratorRef{shared}},
        Position<4, PackedStorage>::fromBits(1).bits());
}

#ifdef WITH_FAULTS
inline void holdsNewerInstructions(double& number) { number *= number; }
inline bool callsKernel(const Board<4>& board) { return board.isOver(); }

void useFaults() { use(&holdsNewerInstructions, &callsKernel); }
#endif
