// Faults that other implementations of 2048 have shipped.
#include "rules/kind.hpp"
#include "support/catch.hpp"

namespace test::faults_test {
using namespace reference;

using Rows = std::vector<std::vector<int>>;

/// The rows of tile values, at the top of a board that may have more rows.
Grid grid(const Rows& rows, int rowCount = 0) {
    Grid result{std::max(rowCount, static_cast<int>(rows.size())), static_cast<int>(rows[0].size())};
    int index = 0;
    for (const auto& row : rows)
        for (const int value : row) {
            for (int rest = value; rest > 1; rest /= 2) ++result.at(index);
            ++index;
        }
    return result;
}

Grid topRow(const std::vector<int>& row) { return grid({row}, 4); }

/// Gives `check` the table after the call, on each kind that can hold `largest`.
template <class Check>
void onEveryKind(const Grid& start, Call call, int way, int largest, Check check, std::uint64_t seed = 1) {
    int count = 0;
    for (const Kind& kind : allKinds()) {
        if (!kind.holds(start) || kind.maxExponent < largest) continue;
        INFO(describe(kind) << start);
        Table table{start, Generator{seed}.s};
        kind.call(table, call, way);
        check(table);
        ++count;
    }
    CHECK(count > 0);
}

void checkMove(const Grid& before, int way, const Grid& after, std::uint64_t points) {
    onEveryKind(before, Call::move, way, largestExponent(after), [&](const Table& table) {
        CHECK(table.grid == after);
        CHECK(table.points == points);
        CHECK(table.score == points);
        CHECK(table.moved == (before != after));
    });
}

TEST_CASE("merges do not cascade") { checkMove(topRow({8, 8, 16, 0}), left, topRow({16, 16, 0, 0}), 16); }

TEST_CASE("a line can have two merges") { checkMove(topRow({2, 2, 2, 2}), right, topRow({0, 0, 4, 4}), 8); }

TEST_CASE("the pair nearest the edge merges") { checkMove(topRow({0, 4, 4, 4}), right, topRow({0, 0, 4, 8}), 8); }

TEST_CASE("a tile goes all the way to the edge") {
    checkMove(grid({{0, 0, 0}, {0, 0, 0}, {2, 0, 0}}), up, grid({{2, 0, 0}}, 3), 0);
}

TEST_CASE("rows and columns are not mixed up") {
    checkMove(grid({{2, 0, 2}, {0, 0, 4}}), right, grid({{0, 0, 4}, {0, 0, 4}}), 4);
}

TEST_CASE("a blocked move is illegal, spawns nothing and draws no number") {
    for (const Grid& blocked : {grid({{2, 4, 0}}, 3), grid({{4, 2, 0}, {4, 0, 0}, {4, 0, 0}})})
        onEveryKind(blocked, Call::play, left, 2, [&](const Table& table) {
            CHECK(!table.moved);
            CHECK(table.grid == blocked);
            CHECK(table.generator == Generator{1}.s);
        });
}

TEST_CASE("a full board with a merge is not over, and spawns where the merge made room") {
    const Grid full = grid({{2, 4, 8}, {4, 8, 2}, {16, 32, 32}});
    onEveryKind(full, Call::spawn, 0, 6, [&](const Table& table) {
        CHECK(!table.isOver);
        CHECK(table.spawnIndex == -1);
        CHECK(table.generator == Generator{1}.s);
    });
    onEveryKind(full, Call::play, left, 6, [](const Table& table) { CHECK(table.spawnIndex == 8); });
}

TEST_CASE("either spawn can end the game at once, and a loss does not hide a win") {
    bool sawExponent[3]{};
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const auto checkOver = [&](bool hasWon) {
            return [&sawExponent, hasWon](const Table& table) {
                CHECK(table.isOver);
                CHECK(table.hasWon == hasWon);
                sawExponent[table.spawnExponent] = true;
            };
        };
        onEveryKind(grid({{0, 8, 16}, {16, 32, 64}, {8, 16, 8}}), Call::play, left, 6, checkOver(false), seed);
        onEveryKind(grid({{1024, 1024, 8}, {16, 32, 64}, {8, 16, 8}}), Call::play, left, 11, checkOver(true), seed);
    }
    CHECK(sawExponent[1]);
    CHECK(sawExponent[2]);
}

TEST_CASE("points do not overflow, and the largest tiles do not merge") {
    checkMove(topRow({32768, 32768, 0, 0}), left, topRow({65536, 0, 0, 0}), 65536);
    for (const Kind& kind : allKinds()) {
        INFO(describe(kind));
        Table table{emptyGrids(kind).back(), Generator{1}.s};
        table.grid.at(0) = table.grid.at(1) = static_cast<std::uint8_t>(kind.maxExponent);
        kind.call(table, Call::play, left);
        CHECK(!table.moved);
        std::fill_n(table.grid.exponents.begin(), table.grid.size(), table.grid.at(0));
        kind.call(table, Call::play, down);
        CHECK_FALSE(table.moved);
        CHECK(table.isOver);
    }
}

}
