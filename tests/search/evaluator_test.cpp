#include "search/search_support.hpp"
#include "support/user_policies.hpp"

#include <lib2048/board.hpp>

#include <cstdint>
#include <functional>
#include <type_traits>

namespace test::evaluator_test {

static_assert(Evaluator<DefaultEvaluator, Position<4>> && Evaluator<PointsEvaluator, AnyPosition>);
static_assert(Evaluator<float (*)(const Position<4>&), Position<4>>);
static_assert(!Evaluator<float (*)(const Position<4>&), Position<5>> && !Evaluator<int, Position<4>>);

TEST_CASE("the default estimate is positive and the same for every image, at every size and with any tiles") {
    reference::Generator random{5};
    for (int rows = minSide; rows <= maxSide; ++rows)
        for (int columns = minSide; columns <= maxSide; ++columns)
            for (int trial = 0; trial < (rows * columns <= 25 ? 30 : 2); ++trial) {
                const AnyPosition position = randomPosition(rows, columns, trial % 2 == 0 ? 12 : 48, random);
                INFO(toText(position));
                const double estimate = DefaultEvaluator{}(position);
                REQUIRE(estimate > 0);
                REQUIRE(std::isfinite(estimate));
                for (const Symmetry symmetry : position.symmetries())
                    REQUIRE(isClose(DefaultEvaluator{}(position.transformed(symmetry)), estimate));
            }
}

TEST_CASE("the tables for packed boards give the plain estimate") {
    reference::Generator random{6};
    for (int trial = 0; trial < 2000; ++trial) {
        const AnyPosition three = randomPosition(3, 3, 15, random);
        const AnyPosition four = randomPosition(4, 4, 15, random);
        REQUIRE(isClose(DefaultEvaluator{}(*Position<3, PackedStorage>::from(three)), DefaultEvaluator{}(three)));
        REQUIRE(isClose(DefaultEvaluator{}(*Position<4, PackedStorage>::from(four)), DefaultEvaluator{}(four)));
    }
}

/// The default evaluator under a type for which a search takes no short cuts.
struct Disguised : DefaultEvaluator {
    static constexpr bool acceptsPacked = false;
};

template <class Kind>
void requirePackingChangesNothing(const AnyPosition& source) {
    const Kind position = Kind::from(source).value();
    INFO(toText(position));
    const SearchOptions options{.tableBytes = 0, .prune = false};
    requireSameValues(Expectimax<Kind>{{}, options}.analyse(position, {.depth = 2}),
                      Expectimax<Kind, Disguised>{{}, options}.analyse(position, {.depth = 2}));
}

TEST_CASE("searching a board as one word changes no value, even at the limit of a storage") {
    using Limited = Position<3, BackwardsStorage>;
    reference::Generator random{7};
    for (int trial = 0; trial < 40; ++trial) {
        requirePackingChangesNothing<AnyPosition>(randomPosition(3, 3, 17, random));
        requirePackingChangesNothing<AnyPosition>(randomPosition(4, 4, 17, random));
        requirePackingChangesNothing<Limited>(randomPosition(3, 3, BackwardsStorage::maxExponent, random));
    }
    requirePackingChangesNothing<AnyPosition>(tiles("32768 32768 2 4\n2 4 8 2\n4 2 4 8\n2 4 2 4"));
    requirePackingChangesNothing<AnyPosition>(tiles("32768 16384 16384 4\n2 4 8 2\n4 2 4 8\n2 4 2 4"));
    requirePackingChangesNothing<Limited>(tiles("1024 512 512\n2 4 8\n4 2 4"));
}

/// Any evaluator can opt in. This one notes whether it was shown a packed position.
template <bool OptsIn>
struct Spy {
    static constexpr bool acceptsPacked = OptsIn;
    static constexpr bool ranksMoves = OptsIn;

    template <class Kind>
    double operator()(const Kind& position) const {
        sawPacked = std::is_same_v<typename Kind::StorageType, PackedStorage>;
        return position.emptyCount();
    }
    static double reward(std::uint64_t /*points*/) { return 1000; }

    mutable bool sawPacked = false;
};

using SpySearch = Expectimax<Position<4>, const Spy<true>&>;
static_assert(std::is_constructible_v<SpySearch, Rules, SearchOptions, Spy<true>&>);
static_assert(!std::is_constructible_v<SpySearch, Rules, SearchOptions, Spy<true>>);

TEST_CASE("an evaluator's reward and opt-ins count, also through a reference") {
    const Position<4> position = Board<4>{1}.position();
    const Spy<true> referred;
    const Spy<true> wrapped;
    const Spy<false> plain;
    const Analysis byReference = SpySearch{{}, {}, referred}.analyse(position);
    const Analysis byWrapper =
        Expectimax<Position<4>, std::reference_wrapper<const Spy<true>>>{{}, {}, std::cref(wrapped)}.analyse(position);
    const Analysis unpruned = Expectimax<Position<4>, const Spy<false>&>{{}, {}, plain}.analyse(position);
    requireSameValues(byReference, byWrapper);
    CHECK(bestValue(byWrapper) > 2000);
    CHECK(referred.sawPacked);
    CHECK(wrapped.sawPacked);
    CHECK_FALSE(plain.sawPacked);
    CHECK(byWrapper.nodes() == byReference.nodes());
    CHECK(byReference.nodes() < unpruned.nodes());

    struct Derived : DefaultEvaluator {};
    static_assert(detail::mayBePacked<4, AnyPosition, const Derived> && detail::RanksMoves<const Derived>);
}

TEST_CASE("the hint avoids a move that loses for certain") {
    const Analysis analysis = Expectimax<AnyPosition>{}.analyse(tiles("0 8 16\n16 32 64\n2 16 8"), {.depth = 2});
    CHECK(analysis.value(Direction::left) == 1.0); // That one move is all that it survives.
    CHECK(analysis.bestMove() == Direction::up);
}

double meanScore(int rows, int columns, int depth, int games) {
    Expectimax<AnyPosition> search;
    std::uint64_t total = 0;
    for (int game = 0; game < games; ++game) {
        DynamicBoard<> board = *DynamicBoard<>::create(rows, columns, gameSeed(8, game));
        while (const auto move = search.bestMove(board.position(), {.depth = depth})) board.play(*move);
        total += board.score();
    }
    return static_cast<double>(total) / games;
}

// Each floor is several standard errors below the true mean, and far above what weights in a wrong order score.
TEST_CASE("each set of weights plays well", "[long]") {
    CHECK(meanScore(4, 4, 1, 30) > 18'000);
    CHECK(meanScore(3, 3, 3, 20) > 2'200);
    CHECK(meanScore(3, 4, 1, 30) > 3'500);
}

TEST_CASE("autoplay reaches 2048 on larger boards") {
    Expectimax<AnyPosition> search;
    for (const int side : {5, 6}) {
        DynamicBoard<> board = *DynamicBoard<>::create(side, side, 9);
        while (!board.hasWon() && !board.isOver())
            board.play(search.bestMove(board.position(), {.depth = 1}).value_or(Direction::up));
        CHECK(board.hasWon());
    }
}

}
