// Every kernel against the reference implementation.
#include "rules/kind.hpp"
#include "support/catch.hpp"

#include <cfenv>

namespace test::slide_test {

Facts expectedFacts(const Grid& grid, int maxExponent) {
    Facts facts{};
    for (int way = 0; way < 4; ++way) {
        facts.slides[way] = facts.slidesAtOnce[way] = reference::slide(grid, way, maxExponent);
        if (facts.slides[way].moved) facts.legalMoves |= 1U << way;
    }
    facts.isOver = facts.legalMoves == 0;
    facts.emptyCount = static_cast<int>(reference::emptyCells(grid).size());
    facts.largestExponent = reference::largestExponent(grid);
    return facts;
}

/// The first thing that differs, or nothing.
std::string_view difference(const Facts& a, const Facts& b) {
    for (int way = 0; way < 4; ++way) {
        if (a.slides[way] != b.slides[way]) return "slide";
        if (a.slidesAtOnce[way] != b.slidesAtOnce[way]) return "slideAll";
    }
    if (a.legalMoves != b.legalMoves || a.isOver != b.isOver) return "legalMoves or isOver";
    if (a.emptyCount != b.emptyCount || a.largestExponent != b.largestExponent) return "emptyCount or maxTile";
    return {};
}

/// Checks every kind with this limit that can hold the grid, and says how many there were.
int checkEveryKind(const Grid& grid, int maxExponent) {
    const Facts expected = expectedFacts(grid, maxExponent);
    Facts facts{};
    int checked = 0;
    for (const Kind& kind : allKinds()) {
        if (kind.maxExponent != maxExponent || !kind.holds(grid)) continue;
        kind.inspect(grid, facts);
        if (const auto what = difference(facts, expected); !what.empty())
            FAIL(what << " is wrong for" << grid << " on " << describe(kind));
        ++checked;
    }
    return checked;
}

TEST_CASE("random positions of every size slide as in the reference") {
    reference::Generator random{1};
    for (const Kind& kind : allKinds()) {
        if (kind.geometry == nullptr) continue; // The other kernels come in the same sizes.
        int checked = 0;
        for (const Grid& empty : emptyGrids(kind))
            for (int round = 0; round < rounds(kind.rows == 0 ? 12 : 1000); ++round)
                checked += checkEveryKind(reference::randomGrid(empty.rows, empty.columns, kind.maxExponent, random),
                                          kind.maxExponent);
        CHECK(checked >= rounds(1000));
    }
}

TEST_CASE("no merge raises a floating-point exception, which would end a program that traps them") {
    std::feclearexcept(FE_ALL_EXCEPT);
    Facts facts{};
    for (const Kind& kind : allKinds())
        for (int exponent = 1; exponent <= kind.maxExponent; ++exponent)
            for (Grid grid : emptyGrids(kind, 32)) {
                for (int index = 0; index < grid.size(); ++index)
                    grid.at(index) = static_cast<std::uint8_t>(index < grid.columns ? exponent : 1);
                kind.inspect(grid, facts);
            }
    CHECK(std::fetestexcept(FE_ALL_EXCEPT) == 0);
}

TEST_CASE("single boards run the vector kernel where the processor has one") {
#if defined(LIB2048_NO_SIMD) ||                                                                                        \
    !(defined(__SSE2__) || defined(_M_X64) || defined(__AARCH64EL__) || defined(__wasm_simd128__))
    CHECK(std::string_view{allKinds().front().kernel} == "scalar");
#else
    CHECK(std::string_view{allKinds().front().kernel} != "scalar");
#endif
}

/// Four lines to a board, as rows and then as columns, from the exponents given.
void checkEveryLine(const std::vector<int>& exponents, int maxExponent) {
    const std::size_t base = exponents.size();
    const std::size_t lineCount = base * base * base * base;
    std::size_t checked = 0;
    for (std::size_t first = 0; first < lineCount; first += 4) {
        Grid rows{4, 4};
        Grid columns{4, 4};
        for (int line = 0; line < 4; ++line) {
            std::size_t digits = (first + static_cast<std::size_t>(line)) % lineCount;
            for (int cell = 0; cell < 4; ++cell, digits /= base)
                rows.at(4 * line + cell) = columns.at(4 * cell + line) =
                    static_cast<std::uint8_t>(exponents[digits % base]);
        }
        checked += static_cast<std::size_t>(checkEveryKind(rows, maxExponent) + checkEveryKind(columns, maxExponent));
    }
    CHECK(checked >= lineCount / 2);
}

std::vector<int> upTo(int largest) {
    std::vector<int> exponents;
    for (int exponent = 0; exponent <= largest; ++exponent) exponents.push_back(exponent);
    return exponents;
}

TEST_CASE("every four-cell line of packed tiles slides as in the reference", "[complete]") {
    checkEveryLine(upTo(15), 15);
}

TEST_CASE("every four-cell line that a 4x4 game can reach slides as in the reference", "[complete]") {
    checkEveryLine(upTo(17), 48);
}

TEST_CASE("every four-cell line of tiles at the edges of a word slides as in the reference") {
    checkEveryLine({0, 1, 23, 24, 30, 31, 32, 33, 46, 47, 48}, 48);
    checkEveryLine({0, 1, 7, 8, 14, 15}, 15);
}

TEST_CASE("every four-cell line of any tiles slides as in the reference", "[.exhaustive]") {
    checkEveryLine(upTo(48), 48);
}

}
