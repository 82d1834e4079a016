// Whole games on every kind of board, turn by turn beside the reference implementation.
#include "rules/kind.hpp"
#include "support/catch.hpp"

namespace test::turn_test {

/// Makes the call on both, and says whether they still agree.
bool callBoth(const Kind& kind, Table& table, reference::Game& game, Call call, int way) {
    kind.call(table, call, way);
    const reference::Slide slid = call == Call::play || call == Call::move ? game.move(way) : reference::Slide{};
    const int spawnIndex = call == Call::spawn || (call == Call::play && slid.moved) ? game.spawn() : -1;
    if (call == Call::restart) game.restart();
    return table.grid == game.grid && table.score == game.score && table.generator == game.generator.s &&
           table.moved == slid.moved && table.points == slid.points && table.spawnIndex == spawnIndex &&
           table.spawnExponent == (spawnIndex < 0 ? 0 : game.grid.at(spawnIndex)) &&
           table.isOver == (reference::legalMoves(game.grid, game.maxExponent) == 0) &&
           table.hasWon == (reference::largestExponent(game.grid) >= game.rules.targetExponent);
}

/// Random calls from an opening, and then from a random position.
void checkGame(const Kind& kind, const Grid& empty, const reference::Rules& rules, reference::Generator& random) {
    reference::Game game{empty, reference::Generator{random.next()}, rules, kind.maxExponent};
    Table table{game.grid, game.generator.s, 0, rules};
    const int turns = kind.rows == 0 ? 20 : 120;
    for (int turn = 0; turn < turns; ++turn) {
        if (turn == turns / 2)
            table.grid = game.grid = reference::randomGrid(empty.rows, empty.columns, kind.maxExponent, random);
        const Call calls[] = {Call::play, Call::play, Call::play, Call::move, Call::spawn};
        const Call call = turn == 0 || (table.isOver && turn % 4 == 0) ? Call::restart : calls[random.next() % 5];
        if (!callBoth(kind, table, game, call, static_cast<int>(random.next() % 4)))
            FAIL(describe(kind) << " has" << table.grid << " for" << game.grid << " at turn " << turn);
    }
    CHECK(table.grid == game.grid);
}

TEST_CASE("every kind of board plays the reference's games") {
    const reference::Rules someRules[] = {{}, {1, 2, 1, 4}, {0, 1, 5, 3}, {1, 1, 256, 48}, {2, 3, 70, 6}};
    reference::Generator random{2};
    for (const Kind& kind : allKinds())
        for (const Grid& empty : emptyGrids(kind, 16))
            for (const reference::Rules& rules : someRules) checkGame(kind, empty, rules, random);
}

TEST_CASE("the score is what the tiles account for, less 4 for each 4 that spawned") {
    reference::Generator random{3};
    for (const Kind& kind : allKinds()) {
        Table table{emptyGrids(kind, 48).back(), reference::Generator{random.next()}.s};
        std::uint64_t fours = 0;
        for (int turn = 0; turn < 300; ++turn) {
            kind.call(table, turn < 2 ? Call::spawn : Call::play, static_cast<int>(random.next() % 4));
            if (table.spawnExponent == 2) ++fours;
        }
        std::uint64_t accounted = 0;
        for (const int exponent : table.grid.exponents)
            if (exponent > 0) accounted += static_cast<std::uint64_t>(exponent - 1) << exponent;
        INFO(describe(kind));
        CHECK(table.score == accounted - 4 * fours);
    }
}

}
