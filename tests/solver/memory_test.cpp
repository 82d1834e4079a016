#include "solver/solver_support.hpp"
#include "support/allocations.hpp"

#include <vector>

namespace test::memory_test {

/// Solves, and checks that this never holds more than `peakBytes`.
template <class Start>
Result<Solution> solveMetered(const Start& start, const SolveOptions& options, std::uint64_t peakBytes) {
    std::optional<Result<Solution>> solved;
    const std::size_t held = peakBytesOf([&] { solved.emplace(solve(start, options)); });
    CHECK(held <= peakBytes);
    if (*solved) CHECK(held > 0);
    return std::move(*solved);
}

template <class Start>
bool solvesWithin(const Start& start, Goal goal, std::uint64_t maxBytes) {
    CAPTURE(maxBytes);
    const Result<Solution> solved = solveMetered(start, {.goal = goal, .maxBytes = maxBytes}, maxBytes);
    if (solved) return true;
    CHECK(solved.error().code() == ErrorCode::tooLarge);
    CHECK(contains(solved.error().message(), std::to_string(maxBytes) + " bytes"));
    return false;
}

TEST_CASE("the solver never takes more memory than it may") {
    CHECK_FALSE(solvesWithin(variantOf({.rows = 2, .columns = 2}), Goal::points, 0));
    CHECK(solvesWithin(Board<2>{1}, Goal::points, 40'000));
    CHECK(solvesWithin(Board<2, DefaultRng, PackedStorage>{1}, Goal::points, 40'000));
    for (const std::uint64_t maxBytes : {17'000U, 30'000U, 100'000U}) {
        CHECK_FALSE(solvesWithin(Board<3>{1}, Goal::points, maxBytes));
        CHECK_FALSE(solvesWithin(variantOf({.rows = 9, .spawnsPerTurn = 4, .moveLimit = 3}), Goal::points, maxBytes));
        CHECK_FALSE(solvesWithin(variantOf({.rows = 6, .openingTiles = 30}), Goal::target, maxBytes));
    }
}

TEST_CASE("a level is solved in 19 bytes a position, which progress counts as found and then as valued", "[long]") {
    const GameVariant variant = variantOf({.rows = 2, .columns = 3, .tiles = TileSeries::fibonacci()});
    constexpr std::uint64_t positions = 131'999;
    constexpr std::uint64_t maxBytes = 1'300'000 + 19 * positions; // With the table of the fast form.
    std::vector<SolveProgress> reports;
    reports.reserve(10);
    const auto keep = [&](const SolveProgress& progress) { reports.push_back(progress); };
    const Result<Solution> solved =
        solveMetered(variant, {.goal = Goal::points, .maxBytes = maxBytes, .onProgress = keep}, maxBytes);
    CHECK(distance(solved.value().value(), 1425.817560927) < 1e-8);

    REQUIRE(reports.size() >= 3);
    CHECK(reports.front().valued() == 0);
    for (std::size_t i = 1; i < reports.size(); ++i)
        CHECK(reports[i].found() + reports[i].valued() > reports[i - 1].found() + reports[i - 1].valued());
    CHECK(reports.back().valued() == reports.back().found());
    CHECK(reports.back().found() / 1000 == positions / 1000);
}

TEST_CASE("a level that is far too large is refused long before the memory is full", "[long]") {
    CHECK_FALSE(solveMetered(Board<4>{1}, {.maxBytes = 1 << 25}, (1 << 22) - 1));
}

}
