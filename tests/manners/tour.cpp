// Uses every layer of the library, and needs no test framework, so it can be built in ways that Catch2 cannot.
#include <lib2048/batch.hpp>
#include <lib2048/coach.hpp>
#include <lib2048/file_store.hpp>
#include <lib2048/game.hpp>
#include <lib2048/level.hpp>
#include <lib2048/network.hpp>
#include <lib2048/search.hpp>
#include <lib2048/simulate.hpp>
#include <lib2048/solver.hpp>
#include <lib2048/text.hpp>
#include <lib2048/variant.hpp>

#include <cstdio>
#include <sstream>
#include <type_traits>

namespace {
using namespace lib2048;

int failures = 0;

void expect(bool holds, const char* what) {
    if (holds) return;
    std::printf("Wrong: %s\n", what);
    ++failures;
}

Direction firstLegalMove(DirectionSet legal) { return *legal.begin(); }

/// Plays up to 500 turns, and checks that the ways to ask for a slide agree.
template <class AnyBoard>
std::uint64_t scoreOf(AnyBoard board) {
    for (int turn = 0; turn < 500 && !board.isOver(); ++turn) {
        const auto before = board.position();
        const Direction direction = firstLegalMove(board.legalMoves());
        const auto slid = before.slide(direction, [](const Motion&) {}).position();
        expect(slid == before.slideAll()[static_cast<std::size_t>(direction)].position(), "slideAll");
        expect(before.canonical().maxTile() == before.maxTile(), "canonical");
        const Spawn spawn = *board.play(direction).spawned();
        expect(slid.at(spawn.cell()).empty() && board.at(spawn.cell()) == spawn.tile(), "spawn");
    }
    return board.score();
}

/// A fall back to the scalar kernel would give the right results, five times as slowly.
void tourKernels() {
#if defined(__SSE2__) || defined(__aarch64__) || defined(__wasm_simd128__)
    using Scalar = detail::ScalarKernel<DynamicShape, ByteStorage>;
    expect(
        ![] { return LIB2048_IS_CONSTANT_EVALUATED(); }() &&
            !std::is_same_v<detail::FastKernel<DynamicShape, ByteStorage>, Scalar>,
        "the kernel that runs");
#endif
}

void tourBoards() {
    const std::uint64_t score = scoreOf(Board<4>{42});
    expect(score == 3656, "the game of seed 42");
    expect(scoreOf(Board<4, DefaultRng, PackedStorage>{42}) == score, "a packed board");
    expect(scoreOf(DynamicBoard<>::create(4, 4, 42).value()) == score, "a dynamic board");
    expect(scoreOf(RectBoard<3, 5>{7}) == scoreOf(DynamicBoard<>::create(3, 5, 7).value()), "a rectangular board");
    expect(scoreOf(Board<10>{7}) == scoreOf(DynamicBoard<>::create(10, 10, 7).value()), "a large board");
    expect(DynamicBoard<>::create(17, 4, 7).error().code() == ErrorCode::invalidSize, "a wrong size");
}

void tourBatches() {
    Batch<4> batch{70, 42};
    Board<4> last{gameSeed(42, 69)};
    Direction actions[70]{};
    for (int turn = 0; turn < 300; ++turn) {
        for (std::size_t game = 0; game < 70; ++game) actions[game] = firstLegalMove(batch.legalMoves()[game]);
        batch.step(actions).value();
        last.play(actions[69]);
        if (last.isOver()) last.restart();
    }
    expect(batch.board(69) == last, "a batch");
    float cells[70 * 16];
    expect(batch.writeExponents(cells) && !batch.writeOneHot(cells, 2), "observations");
}

#ifndef WITHOUT_SIMULATIONS
void tourSimulations() {
    const Statistics random = simulate<4>({.games = 100, .seed = 42});
    expect(random.games() == 100 && random.meanScore() > 500, "random games");
    expect(random == simulate<4>({.games = 100, .seed = 42, .threads = 2}), "threads");
    const auto policy = [](const Board<4>& board) { return firstLegalMove(board.legalMoves()); };
    expect(simulate<4>({.games = 3}, policy).games() == 3, "a policy's games");
}
#endif

#ifndef WITHOUT_SESSIONS
void tourSessions() {
    Game game{Board<4>{42}, MemoryStore{}, {.record = true}};
    Expectimax<Position<4>> ai;
    for (int turn = 0; turn < 20; ++turn) game.play(*ai.bestMove(game.board().position(), {.depth = 1}));
    expect(game.undo() && game.redo() && game.moveCount() == 20, "undo");
    expect((Replay::verify)(game.replay().value()).value().score() == game.score(), "a replay");
    expect(parsePosition(toText(game.view()), game.view().variant()).value() == game.view().position(), "text");
    game.load("2048save.1.4x4.1-10-2-2048.bbbacf2a3a3.324.37.37-31-35-38-29-19-36-39.0-4294967295.3133463633-"
              "1339047308-1679413423-2168640130.0.5.gmr.0-39-2-42.45.1.4.0.bbdaf2ba5a1.356.2e4bf3d4")
        .value();
    expect(game.moveCount() == 41, "a save of format 1");
    expect(!FileStore{"no such folder"}.read("game").value(), "a file store");
}

void tourVariants() {
    const VariantBoard<> board{GameVariant::create({.walls = {{1, 1}}, .tiles = TileSeries::fibonacci()}).value(), 42};
    Game game{board, MemoryStore{}, {.record = true}};
    Expectimax<VariantPosition> ai;
    for (int turn = 0; turn < 20; ++turn) game.play(*ai.bestMove(game.board().position(), {.depth = 1}));
    game.edit(TileEdit{}.remove(game.view().lastTurn().spawned()->cell()), "charges=0").value();
    Game resumed{board};
    resumed.load(game.toSave().value()).value();
    expect(resumed.board() == game.board() && resumed.userData() == "charges=0", "a variant's save");
}

void tourLevels() {
    const VariantBoard<> level = parseLevel("target: 8\nmoves: 1\n\n4 4\n2 .").value();
    expect(solve(level).value().value() == 1 && Coach{}.chance(level).isExact(), "a solved level");
}

void tourNetworks() {
    TupleNetwork network = TupleNetwork::create(2, 2).value();
    train(network, {.moves = 5000, .threads = 2});
    std::stringstream file;
    network.save(file).value();
    const Position<2> position = Board<2>{42}.position();
    expect(network(position) > 0 && TupleNetwork::load(file).value()(position) == network(position), "a network");
}
#endif

}

int main() {
    tourKernels();
    tourBoards();
    tourBatches();
#ifndef WITHOUT_SIMULATIONS
    tourSimulations();
#endif
#ifndef WITHOUT_SESSIONS
    tourSessions();
    tourVariants();
    tourLevels();
    tourNetworks();
#endif
    return failures == 0 ? 0 : 1;
}
