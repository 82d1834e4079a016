// Motions, symmetries, equality, hashes and possible spawns.
#include "rules/kind.hpp"
#include "support/catch.hpp"

#include <lib2048/symmetry.hpp>

#include <cmath>
#include <functional>

namespace test::geometry_test {

void forRandomGrids(const std::function<void(const Kind&, const Geometry&, const Grid&)>& check) {
    reference::Generator random{4};
    for (const Kind& kind : allKinds())
        for (const Grid& empty : emptyGrids(kind, 4))
            for (int round = 0; kind.geometry != nullptr && round < (kind.rows == 0 ? 2 : 60); ++round) {
                const Grid grid = reference::randomGrid(empty.rows, empty.columns, kind.maxExponent, random);
                INFO(describe(kind) << grid);
                check(kind, *kind.geometry, grid);
            }
}

/// In the order of `Symmetry`, from the definition of each.
std::vector<Grid> expectedImages(const Grid& grid) {
    std::vector<Grid> images(grid.rows == grid.columns ? 8 : 4, grid);
    for (int r = 0; r < grid.rows; ++r)
        for (int c = 0; c < grid.columns; ++c) {
            const int fromBottom = grid.rows - 1 - r;
            const int fromRight = grid.columns - 1 - c;
            const int goesTo[8][2] = {{r, c}, {r, fromRight},  {fromBottom, c}, {fromBottom, fromRight},
                                      {c, r}, {c, fromBottom}, {fromRight, r},  {fromRight, fromBottom}};
            for (std::size_t s = 0; s < images.size(); ++s)
                images[s].at(goesTo[s][0] * grid.columns + goesTo[s][1]) =
                    static_cast<std::uint8_t>(grid.at(r * grid.columns + c));
        }
    return images;
}

TEST_CASE("the motion callback sees every tile once, as in the reference") {
    forRandomGrids([](const Kind& kind, const Geometry& geometry, const Grid& grid) {
        for (int way = 0; way < 4; ++way) {
            std::vector<reference::Motion> motions;
            CHECK(geometry.trace(grid, way, motions) == reference::slide(grid, way, kind.maxExponent));
            CHECK((motions == reference::motions(grid, way, kind.maxExponent)));
        }
    });
}

TEST_CASE("every kernel gives the image that each symmetry defines") {
    reference::Generator random{6};
    for (const Kind& kind : allKinds())
        for (const Grid& empty : emptyGrids(kind, 4))
            for (int round = 0; round < (kind.rows == 0 ? 1 : 20); ++round) {
                const Grid grid = reference::randomGrid(empty.rows, empty.columns, kind.maxExponent, random);
                INFO(describe(kind) << grid);
                CHECK(kind.images(grid) == expectedImages(grid));
            }
}

TEST_CASE("the canonical image is the least, read from the bottom right") {
    forRandomGrids([](const Kind&, const Geometry& geometry, const Grid& grid) {
        const std::vector<Grid> images = expectedImages(grid);
        const auto least = std::min_element(images.begin(), images.end(), [](const Grid& a, const Grid& b) {
            return std::lexicographical_compare(a.exponents.rbegin(), a.exponents.rend(), b.exponents.rbegin(),
                                                b.exponents.rend());
        });
        CHECK(geometry.canonical(grid) == *least);
        CHECK(geometry.canonicalSymmetry(grid) == least - images.begin());
    });
}

TEST_CASE("a symmetry maps moves to moves, and its inverse undoes it") {
    reference::Generator random{5};
    for (int round = 0; round < 20; ++round) {
        const Grid grid = reference::randomGrid(4, 4, 48, random);
        for (std::size_t number = 0; number < 8; ++number) {
            const auto symmetry = static_cast<lib2048::Symmetry>(number);
            const Grid image = expectedImages(grid)[number];
            CHECK(expectedImages(image)[static_cast<std::size_t>(inverse(symmetry))] == grid);
            for (const lib2048::Direction direction : lib2048::directions)
                CHECK(reference::slide(image, static_cast<int>(transformed(direction, symmetry)), 48).grid ==
                      expectedImages(reference::slide(grid, static_cast<int>(direction), 48).grid)[number]);
        }
    }
}

TEST_CASE("equality and the hash depend on every cell") {
    forRandomGrids([](const Kind&, const Geometry& geometry, const Grid& grid) {
        CHECK(geometry.equal(grid, grid));
        const std::size_t hash = geometry.hash(grid);
        int missed = 0;
        for (int index = grid.size() - 1; index >= 0; index -= 1 + grid.size() / 20) {
            Grid other = grid;
            other.at(index) = grid.at(index) == 1 ? 2 : 1;
            if (geometry.equal(grid, other) || geometry.hash(other) == hash) ++missed;
        }
        CHECK(missed == 0);
    });
}

TEST_CASE("the possible spawns are each empty cell with a 2 and a 4, if these have a chance") {
    forRandomGrids([](const Kind&, const Geometry& geometry, const Grid& grid) {
        const std::vector<int> empty = reference::emptyCells(grid);
        for (const int fours : {0, 1, 10}) {
            std::vector<Chance> expected;
            for (const int index : empty) {
                if (fours < 10) expected.push_back({index, 1, (10 - fours) / 10.0 / static_cast<double>(empty.size())});
                if (fours > 0) expected.push_back({index, 2, fours / 10.0 / static_cast<double>(empty.size())});
            }
            const std::vector<Chance> chances = geometry.spawns(grid, fours, 10);
            CHECK(std::equal(chances.begin(), chances.end(), expected.begin(), expected.end(), [](Chance a, Chance b) {
                return a.index == b.index && a.exponent == b.exponent &&
                       std::abs(a.probability - b.probability) < 1e-15;
            }));
        }
    });
}

}
