#include "support/throwing_assert.hpp"

#include "batch/compare_with_boards.hpp"
#include "batch/each_width.hpp"
#include "support/allocations.hpp"

#include <cstdio>
#include <thread>
#include <utility>
#include <vector>

// Programs may instantiate the whole class.
template class lib2048::BasicBatch<lib2048::FixedShape<2, 2>>;

namespace test::batch_test {
using namespace lib2048;

static_assert(std::is_nothrow_move_constructible_v<Batch<4>> && std::is_nothrow_move_assignable_v<DynamicBatch>);

struct Trial {
    int rows;
    int columns;
    std::size_t games;
    int steps;
    RulesOptions rules{};
    BatchOptions options{};
};

template <class AnyBatch>
Endings compareWithBoards(const Trial& trial) {
    const Rules rules = Rules::create(trial.rules).value();
    return test::compareWithBoards(
        AnyBatch::create(trial.rows, trial.columns, trial.games, 42, rules, trial.options).value(),
        GameVariant::classic(trial.rows, trial.columns, rules).value(), trial.steps);
}

TEST_CASE("game i of a batch is its board, move for move") {
    for (const int width : {16, 32, 64}) {
        detail::lockstepWidthCap = width;
        std::printf("Lockstep kernel of %d bytes: %s\n", width,
                    detail::lockstepWidth() == width ? "tested" : "skipped on this processor");
    }
    forEachWidth([] {
        for (const std::size_t games : {0U, 1U, 17U, 64U}) compareWithBoards<Batch<4>>({4, 4, games, rounds(200)});
        // More games than take a turn together.
        for (const std::size_t games : {1024U, 1101U}) compareWithBoards<Batch<2>>({2, 2, games, 4 + rounds(10)});
        // The last of these open with a full board, which may have to be dealt again.
        for (const RulesOptions rules : {RulesOptions{{0, 1}, 1}, {{1, 2}, 3}, {{1, 1}, 2}, {{1, 2}, 9}}) {
            compareWithBoards<Batch<2>>({2, 2, 70, 20, rules});
            compareWithBoards<Batch<5>>({5, 5, 35, 10, rules});
        }
    });
}

TEST_CASE("game i is its board in every restart mode, with truncation and the end at the target") {
    forEachWidth([] {
        for (const AutoRestart mode : modes) {
            const Endings both = compareWithBoards<DynamicBatch>({2, 3, 67, 60, {}, {mode, 24, false, 1000}});
            CHECK(both.truncated > 0);
            CHECK(both.truncated < both.finished);
            CHECK(compareWithBoards<Batch<4>>({4, 4, 19, 45, {.target = 16}, {mode, 0, true}}).finished >= 19);
            CHECK(compareWithBoards<Batch<4>>({4, 4, 19, 45, {.target = 16}, {mode, 15, true}}).truncated > 0);
            CHECK(compareWithBoards<Batch<2>>({2, 2, 530, 5, {}, {mode, 1}}).truncated >= 530);
            CHECK(compareWithBoards<Batch<2>>({2, 2, 33, 20, {{1, 2}, 4}, {mode, ~std::uint64_t{0}}}).truncated == 0);
        }
    });
}

TEST_CASE("a limit on steps that a byte cannot hold truncates at that step, and no sooner") {
    forEachWidth([] {
        // Random games of this size last for thousands of moves. Only the even ones, 0 and 2, are left to grow old.
        CHECK(compareWithBoards<DynamicBatch>({6, 6, 3, 520, {}, {AutoRestart::nextStep, 259}}).truncated == 4);
        CHECK(compareWithBoards<DynamicBatch>({6, 6, 3, 260, {}, {AutoRestart::sameStep, 256}}).truncated == 2);
    });
}

TEST_CASE("game i is its board at every size that is chosen at run time") {
    forEachWidth([] {
        for (int rows = minSide; rows <= maxSide; ++rows)
            for (int columns = minSide + rows % thinning; columns <= maxSide; columns += thinning)
                compareWithBoards<DynamicBatch>({rows, columns, 3, 6, {.openingTiles = rows * columns / 2}});
        compareWithBoards<DynamicBatch>({4, 4, 70, 14});
        compareWithBoards<DynamicBatch>({16, 16, 66, 6, {.openingTiles = 1}});
        compareWithBoards<DynamicBatch>({16, 16, 2, 6, {.openingTiles = 256}});
    });
}

TEST_CASE("batches with firstGame on several threads are one large batch", "[threads]") {
    constexpr std::size_t steps = 200;
    constexpr std::size_t firsts[] = {0, 70, 71, 200};
    reference::Generator random{9};
    const std::vector<Direction> actions = randomActions(steps * 200, random);
    const auto play = [&](Batch<4>& batch) {
        const auto first = static_cast<std::size_t>(batch.options().firstGame);
        for (std::size_t step = 0; step < steps; ++step)
            batch.step(std::span{actions}.subspan(step * 200 + first, batch.size())).value();
    };
    Batch<4> whole{200, 3, {}, {AutoRestart::nextStep, 120}};
    play(whole);

    std::vector<Batch<4>> parts;
    parts.reserve(3);
    std::thread threads[3];
    for (std::size_t k = 0; k < 3; ++k)
        parts.push_back({firsts[k + 1] - firsts[k], 3, {}, {AutoRestart::nextStep, 120, false, firsts[k]}});
    for (std::size_t k = 0; k < 3; ++k) threads[k] = std::thread{[&, k] { play(parts[k]); }};
    for (std::thread& thread : threads) thread.join();
    for (std::size_t k = 0; k < 3; ++k)
        for (std::size_t i = 0; i < parts[k].size(); ++i) CHECK(shownBy(parts[k], i) == shownBy(whole, firsts[k] + i));
}

TEST_CASE("a copy of a batch goes its own way, and one that was moved from is empty") {
    const std::vector<Direction> left(70, Direction::left);
    Batch<4> batch{70, 1};
    const std::string before = batch.checkpoint();
    Batch<4> copy = batch;
    REQUIRE(batch.step(left));
    CHECK(copy.checkpoint() == before);
    CHECK(batch.checkpoint() != before);
    Batch<4> small{1, 2};
    small = batch;
    copy = batch;
    CHECK(small.checkpoint() == batch.checkpoint());
    CHECK(copy.checkpoint() == batch.checkpoint());
    small = std::move(copy);
    CHECK(copy.size() == 0); // NOLINT(bugprone-use-after-move)
    CHECK(copy.points().empty());
    CHECK(copy.step({}));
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

TEST_CASE("a board that does not suit the batch is refused with no game changed") {
    DynamicBatch batch = DynamicBatch::create(3, 4, 5, 1).value();
    const std::string before = batch.checkpoint();
    CHECK(batch.setBoard(5, RectBoard<3, 4>{7}).error().message() == "there is no game 5 in a batch of 5");
    CHECK(batch.setBoard(0, Board<4>{7}).error().message() == "the board is 4x4, not 3x4");
    CHECK(batch.setBoard(0, RectBoard<3, 4>{7, Rules::evenOdds()}).error().code() == ErrorCode::incompatible);
    CHECK(batch.checkpoint() == before);
}

TEST_CASE("a game past the end, or a position of another size, stops the program with no game changed") {
    DynamicBatch batch = DynamicBatch::create(3, 4, 5, 1).value();
    const std::string before = batch.checkpoint();
    const char* const noSuchGame = "the batch has no such game";
    CHECK(complaintOf([&] { return batch.position(5); }) == noSuchGame);
    CHECK(complaintOf([&] { return batch.score(5); }) == noSuchGame);
    CHECK(complaintOf([&] { return batch.steps(5); }) == noSuchGame);
    CHECK(complaintOf([&] { return batch.spawned(5); }) == noSuchGame);
    CHECK(complaintOf([&] { return batch.finalPosition(5); }) == noSuchGame);
    CHECK(complaintOf([&] { return batch.board(5); }) == noSuchGame);
    CHECK(complaintOf([&] { return batch.restart(5); }) == noSuchGame);
    CHECK(complaintOf([&] { return batch.restart(5, 42); }) == noSuchGame);
    CHECK(complaintOf([&] { return batch.setPosition(5, batch.position(0)); }) == noSuchGame);
    CHECK(complaintOf([&] { return batch.setPosition(0, *DynamicPosition<>::create(4, 3)); }) ==
          "the position does not suit the batch");
    CHECK(batch.checkpoint() == before);
}

TEST_CASE("a batch that cannot be is refused") {
    CHECK(DynamicBatch::create(1, 4, 5, 1).error().code() == ErrorCode::invalidSize);
    CHECK(DynamicBatch::create(4, 17, 5, 1).error().code() == ErrorCode::invalidSize);
    CHECK(Batch<4>::create(4, 5, 5, 1).error().code() == ErrorCode::invalidSize);
    CHECK(DynamicBatch::create(4, 4, -3, 1).error().message() == "a batch cannot have -3 games");
    CHECK(DynamicBatch::create(4, 4, ~std::uint64_t{0}, 1).error().code() == ErrorCode::tooLarge);
    CHECK(DynamicBatch::create(4, 4, 5, 1, {}, {static_cast<AutoRestart>(3)}).error().message() ==
          "autoRestart is 0 to 2, not 3");
    CHECK(DynamicBatch::create(4, 4, 5, 1, {}, {.maxSteps = static_cast<std::uint64_t>(-9)}).error().message() ==
          "maxSteps cannot be -9");
    CHECK(complaintOf([] { return Batch<2>{-1, 1}; }) == "value() of a Result that holds an error");
}

TEST_CASE("stepping, observing and replacing games allocate nothing") {
    reference::Generator random{8};
    const std::vector<Direction> actions = randomActions(400, random);
    std::vector<float> numbers(100 * 4 * 6);
    std::vector<std::uint32_t> points(100 * 4);
    for (const AutoRestart mode : modes) {
        const std::size_t atFirst = allocationCount();
        DynamicBatch batch = DynamicBatch::create(2, 3, 100, 1, {}, {mode, 30}).value();
        const std::size_t constructed = allocationCount();
        bool worked = true;
        for (std::size_t step = 0; step < 100; ++step) {
            worked = worked && batch.step(std::span{actions}.subspan(step, 100)) && batch.writeOneHot(numbers, 4) &&
                     batch.writeAfterstates(numbers, points) && batch.setBoard(1, batch.board(2));
            batch.restart(3);
        }
        const std::size_t stepped = allocationCount();
        CHECK(worked);
        CHECK(batch.finalScores()[0] > 0);
        CHECK(constructed > atFirst);
        CHECK(stepped == constructed);
    }
}

}
