#include "batch/each_width.hpp"
#include "support/allocations.hpp"
#include "support/reference.hpp"

#include <lib2048/batch.hpp>

#include <cstdio>
#include <vector>

namespace test::batch_test {
using namespace lib2048;

std::vector<Direction> randomActions(std::size_t count, reference::Generator& random) {
    std::vector<Direction> actions(count);
    for (Direction& action : actions) action = static_cast<Direction>(random.next() % 4);
    return actions;
}

/// Steps the board and the reference's game as a batch steps game `i`, and says whether all three agree.
template <int N>
bool agreeAfter(Direction action, const Batch<N>& batch, std::size_t i, Board<N>& board, reference::Game& game) {
    board.play(action);
    const reference::Slide slid = game.move(static_cast<int>(action));
    if (slid.moved) game.spawn();
    const bool isOver = board.isOver();
    if (isOver) {
        if (batch.finalScores()[i] != game.score || batch.finalMaxTiles()[i] != board.position().maxTile())
            return false;
        board.restart();
        game.restart();
    }
    return batch.board(i) == board && gridOf(batch.position(i)) == game.grid && batch.score(i) == game.score &&
           batch.points()[i] == slid.points && batch.moved()[i] == (slid.moved ? 1 : 0) &&
           batch.finished()[i] == (isOver ? 1 : 0) && batch.legalMoves()[i] == board.legalMoves();
}

/// Every other game is set to a random position now and then, with tiles up to the storage's limit.
template <int N>
void checkAgainstBoards(std::size_t count, int steps, const reference::Rules& plain) {
    const Rules rules = Rules::create({{plain.fours, plain.spawns}, plain.openingTiles}).value();
    Batch<N> batch{count, 42, rules};
    std::vector<Board<N>> boards;
    std::vector<reference::Game> games;
    for (std::size_t i = 0; i < count; ++i) {
        boards.emplace_back(gameSeed(42, i), rules);
        games.push_back({{N, N}, reference::Generator{gameSeed(42, i)}, plain});
        games.back().restart();
    }
    reference::Generator random{6};
    for (int step = 0; step < steps; ++step) {
        for (std::size_t i = 1; step % 8 == 3 && i < count; i += 2) {
            games[i].grid = reference::randomGrid(N, N, 48, random);
            games[i].score = 0;
            boards[i] = Board<N>{positionOf<Position<N>>(games[i].grid), boards[i].generator(), rules};
            batch.setPosition(i, boards[i].position());
        }
        const std::vector<Direction> actions = randomActions(count, random);
        REQUIRE(batch.step(actions));
        for (std::size_t i = 0; i < count; ++i)
            if (!agreeAfter(actions[i], batch, i, boards[i], games[i]))
                FAIL("game " << i << " at step " << step << " has" << gridOf(batch.position(i)) << " for"
                             << games[i].grid);
    }
}

TEST_CASE("game i of a batch is its board, move for move") {
    for (const int width : {16, 32, 64}) {
        detail::lockstepWidthCap = width;
        std::printf("Lockstep kernel of %d bytes: %s\n", width,
                    detail::lockstepWidth() == width ? "tested" : "skipped on this processor");
    }
    forEachWidth([] {
        for (const std::size_t count : {0U, 1U, 17U, 64U, 131U}) checkAgainstBoards<4>(count, 250, {});
        // More games than take a turn together.
        for (const std::size_t count : {1024U, 1101U}) checkAgainstBoards<2>(count, 20, {});
        // The last of these open with a full board, which may be over at once.
        for (const reference::Rules rules : {reference::Rules{0, 1, 1}, {1, 2, 3}, {1, 1, 2}, {1, 2, 9}}) {
            checkAgainstBoards<2>(70, 40, rules);
            checkAgainstBoards<5>(70, 20, rules);
        }
        checkAgainstBoards<16>(35, 24, {1, 10, 1});
    });
}

TEST_CASE("a bad step is refused with no game changed") {
    Batch<4> batch{70, 1};
    std::vector<Direction> actions(70, Direction::left);
    CHECK(batch.step(std::span{actions}.first(69)).error().message() == "there are 69 actions for 70 games");
    for (const std::size_t game : {0U, 37U, 69U})
        for (const int action : {4, 128, 255}) {
            actions[game] = static_cast<Direction>(action);
            const Result<void> stepped = batch.step(actions);
            REQUIRE(!stepped);
            CHECK(
                contains(stepped.error().message(), "game " + std::to_string(game) + " is " + std::to_string(action)));
            actions[game] = Direction::left;
        }
    for (std::size_t i = 0; i < batch.size(); ++i) CHECK(batch.board(i) == Board<4>{gameSeed(1, i)});
}

template <int N>
void checkObservations() {
    constexpr std::size_t cells = N * N;
    constexpr std::size_t planes = 12;
    reference::Generator random{7};
    Batch<N> batch{83, 1};
    std::vector<std::uint8_t> expectedExponents;
    std::vector<float> expectedOneHot(batch.size() * planes * cells);
    for (std::size_t i = 0; i < batch.size(); ++i) {
        const Grid grid = reference::randomGrid(N, N, 15, random);
        batch.setPosition(i, positionOf<Position<N>>(grid));
        for (std::size_t cell = 0; cell < cells; ++cell) {
            expectedExponents.push_back(grid.exponents[cell]);
            expectedOneHot[(i * planes + std::min<std::size_t>(grid.exponents[cell], planes - 1)) * cells + cell] = 1;
        }
    }
    std::vector<std::uint8_t> exponents(expectedExponents.size(), 99);
    std::vector<float> oneHot(expectedOneHot.size(), 99);
    CHECK(batch.writeExponents(std::span{exponents}));
    CHECK(batch.writeOneHot(oneHot, planes));
    CHECK((exponents == expectedExponents && oneHot == expectedOneHot));
}

TEST_CASE("observations are exponents or one-hot planes, game by game") {
    checkObservations<2>();
    checkObservations<4>();
    checkObservations<5>();
}

TEST_CASE("a buffer of the wrong size is refused and left alone") {
    const Batch<4> batch{3, 1};
    std::vector<float> buffer(49, 7);
    CHECK(batch.writeExponents(buffer).error().message() == "the buffer holds 49 numbers, but needs exactly 48");
    CHECK(contains(batch.writeOneHot(buffer, 16).error().message(), "exactly 768"));
    CHECK(contains(batch.writeOneHot(buffer, -1).error().message(), "planes, not -1"));
    CHECK(buffer == std::vector<float>(49, 7));
}

TEST_CASE("only a batch's constructor allocates") {
    reference::Generator random{8};
    const std::vector<Direction> actions = randomActions(400, random);
    std::vector<float> oneHot(100 * 4 * 4);
    const std::size_t atFirst = allocationCount();
    Batch<2> batch{100, 1};
    const std::size_t constructed = allocationCount();
    bool worked = true;
    for (std::size_t step = 0; step < 300; ++step)
        worked = worked && batch.step(std::span{actions}.subspan(step, 100)) && batch.writeOneHot(oneHot, 4);
    const std::size_t stepped = allocationCount();
    CHECK((worked && batch.finalScores()[0] > 0));
    CHECK(constructed > atFirst);
    CHECK(stepped == constructed);
}

}
