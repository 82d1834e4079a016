// Progress, cancelling and threads in a simulation.
#include "support/throwing_assert.hpp"

#include "batch/random_move.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"

#include <lib2048/simulate.hpp>

#include <atomic>
#include <stdexcept>
#include <thread>
#include <vector>

namespace test::cancel_test {
using namespace lib2048;

constexpr std::uint64_t endless = ~std::uint64_t{0};

/// Cancels a run after a report that has games. Each report and the result must be those of a run of so many games.
template <class Run>
void checkCancelled(SimulationOptions options, Run run) {
    std::vector<Statistics> reports;
    bool onOtherThread = false;
    SimulationOptions cancelled = options;
    cancelled.games = endless;
    cancelled.onProgress = [&, caller = std::this_thread::get_id()](const Statistics& soFar) {
        reports.push_back(soFar);
        onOtherThread = onOtherThread || std::this_thread::get_id() != caller;
    };
    cancelled.shouldStop = [&] { return !reports.empty() && reports.back().games() > 0; };
    const Statistics result = run(cancelled);
    CHECK(!onOtherThread);
    REQUIRE(reports.size() >= 2);
    CHECK(reports.back() == result);
    for (const Statistics& report : reports) {
        options.games = report.games();
        CHECK(run(options) == report);
    }
}

TEST_CASE("a cancelled run, and each report, hold exactly games 0 to k - 1", "[threads]") {
    for (const int threads : {1, 3}) {
        const SimulationOptions options{.seed = 5, .threads = threads, .firstGame = 9};
        checkCancelled(options, [](const SimulationOptions& given) { return simulate<2>(given); });
        checkCancelled(options, [](const SimulationOptions& given) { return simulate<2>(given, documentedMove); });
    }
    checkCancelled({.maxMoves = 0}, [](const SimulationOptions& given) { return simulate<2>(given); });
}

TEST_CASE("a long game holds up no other thread, and those that end behind it take no memory", "[threads]") {
    const Board<2> first{gameSeed(0, 0)};
    std::atomic<int> games{0};
    const auto policy = [&](const Board<2>& board) {
        while (board == first && games < 1999) std::this_thread::yield();
        ++games;
        return std::optional<Direction>{};
    };
    const std::size_t before = allocatedBytes();
    const Statistics all = simulate<2>({.games = 2000, .threads = 2}, policy);
    const std::size_t bytes = allocatedBytes() - before;
    CHECK(all.forfeited() == 2000);
    CHECK(bytes < 20'000);
}

TEST_CASE("games that would never end are cancelled", "[threads]") {
    for (const int threads : {1, 2}) {
        int questions = 0;
        const SimulationOptions options{
            .games = 3, .threads = threads, .maxMoves = endless, .shouldStop = [&] { return ++questions % 2 == 0; }};
        CHECK(simulate<16>(options).games() == 0);
        CHECK(simulate<16>(options, documentedMove).games() == 0);
    }
}

TEST_CASE("one thread with callbacks starts no other") {
    bool onOtherThread = false;
    const auto policy = [&, caller = std::this_thread::get_id()](const Board<2>& board) {
        onOtherThread = onOtherThread || std::this_thread::get_id() != caller;
        return documentedMove(board);
    };
    int reports = 0;
    const SimulationOptions options{
        .games = 9, .onProgress = [&](const Statistics&) { ++reports; }, .shouldStop = [] { return false; }};
    CHECK(simulate<2>(options, policy).games() == 9);
    CHECK(!onOtherThread);
    CHECK(reports > 0);
}

TEST_CASE("what a policy or a callback throws reaches the caller", "[threads]") {
    const auto throwing = [](const Board<4>&) -> Direction { throw std::runtime_error{"policy"}; };
    CHECK_THROWS_AS(simulate<4>({.threads = 2}, throwing), std::runtime_error);
    const auto throwingCallback = []() -> bool { throw std::runtime_error{"callback"}; };
    CHECK_THROWS_AS(simulate<4>({.games = endless, .shouldStop = throwingCallback}), std::runtime_error);
}

TEST_CASE("memory does not grow with the number of games") {
    const auto bytesFor = [](std::uint64_t games) {
        const std::size_t before = allocatedBytes();
        simulate<2>({.games = games});
        return allocatedBytes() - before;
    };
    const std::size_t forFew = bytesFor(2000);
    const std::size_t forMany = bytesFor(20'000);
    CHECK(forMany < 2 * forFew);
}

TEST_CASE("a negative count, or a run that nothing can end, stops the program") {
    const auto negative = static_cast<std::uint64_t>(-5);
    CHECK(complaintOf([&] { return simulate<2>({.games = negative}); }) == "a count cannot be negative");
    CHECK(complaintOf([&] { return simulate<2>({.maxMoves = negative}); }) == "a count cannot be negative");
    CHECK(complaintOf([&] { return simulate<2>({.games = endless}); }) == "a run with no end needs shouldStop");
}

}
