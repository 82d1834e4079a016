// A network's file and its values, in plain loops that follow docs/network.md and share no code with the network.
#pragma once

#include <support/grid.hpp>
#include <variant/plain_variant.hpp>

#include <lib2048/detail/bytes/crc32.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace test {

struct PlainNetwork {
    std::uint32_t version = 1;
    std::uint32_t rows = 2;
    std::uint32_t columns = 2;
    std::uint32_t firstRanked = 5;
    std::uint64_t movesTrained = 0;
    std::vector<std::vector<std::uint32_t>> tuples{{0, 1}};
    std::vector<float> weights{};
    // For format 2.
    std::string variantText{};
    std::uint32_t codes = 0;
    plain::Variant game = classicGame();
    std::uint32_t kind = 0;

    static plain::Variant classicGame() {
        plain::Variant classic{.weights = {{2, 9}, {4, 1}}};
        for (plain::Value value = 2; classic.values.size() < 48; value *= 2) {
            classic.values.push_back(value);
            classic.pairs.emplace(value, value);
        }
        return classic;
    }

    std::uint64_t codeCount() const {
        if (version >= 2) return codes;
        if (rows * columns <= 6) return 8;
        return rows * columns <= 10 ? 12 : 16;
    }

    /// Where a tuple's table starts; one past the last tuple, the number of weights.
    std::uint64_t tableStart(std::size_t tuple) const {
        std::uint64_t start = 8192;
        for (std::size_t earlier = 0; earlier < tuple; ++earlier) {
            std::uint64_t size = 1;
            for (std::size_t cell = 0; cell < tuples[earlier].size(); ++cell) size *= codeCount();
            start += size;
        }
        return start;
    }

    /// Gives the weights quarters from -100 to 900, which floats add without rounding.
    PlainNetwork& fill() {
        weights.resize(static_cast<std::size_t>(tableStart(tuples.size())));
        for (std::size_t index = 0; index < weights.size(); ++index)
            weights[index] = static_cast<float>(std::uint64_t{index} * 7919 % 4001) / 4 - 100;
        return *this;
    }

    static void append(std::string& bytes, std::uint64_t number) {
        for (int byte = 0; byte < 4; ++byte, number /= 256) bytes += static_cast<char>(number % 256);
    }

    std::string header() const {
        std::string bytes = "lib2048 network\n";
        append(bytes, version);
        append(bytes, version < 2 ? rows : variantText.size());
        bytes += variantText;
        append(bytes, version < 2 ? columns : codes);
        append(bytes, firstRanked);
        append(bytes, movesTrained);
        append(bytes, movesTrained >> 32);
        append(bytes, tuples.size());
        for (const auto& tuple : tuples) {
            append(bytes, tuple.size());
            for (const std::uint32_t cell : tuple) append(bytes, cell);
        }
        if (version >= 2) append(bytes, kind);
        append(bytes, lib2048::detail::crc32(bytes));
        return bytes;
    }

    std::string file() const {
        std::string bytes = header();
        for (const float weight : weights) {
            std::uint32_t bits = 0;
            std::memcpy(&bits, &weight, sizeof bits);
            append(bytes, bits);
        }
        append(bytes, lib2048::detail::crc32(bytes));
        return bytes;
    }

    plain::Value valueOf(int rank) const { return rank == 0 ? 0 : game.values[static_cast<std::size_t>(rank - 1)]; }

    int skipped() const {
        int rank = 1;
        while (valueOf(rank) != game.weights.begin()->first) ++rank;
        return std::max(rank - 2, 0);
    }

    int widestGap() const {
        int widest = 1;
        for (const auto& [a, b] : game.pairs) {
            const auto rankOf = [&](plain::Value value) {
                return static_cast<int>(std::find(game.values.begin(), game.values.end(), value) -
                                        game.values.begin()) +
                       1;
            };
            if (game.merge(a, b) && rankOf(b) >= skipped() + static_cast<int>(firstRanked))
                widest = std::max(widest, rankOf(b) - rankOf(a) + 1);
        }
        return widest;
    }

    Grid codesOf(const Grid& grid) const {
        const std::set<int> present(grid.exponents.begin(), grid.exponents.begin() + grid.size());
        const int gap = widestGap();
        Grid coded = grid;
        int lastCode = static_cast<int>(firstRanked) - 1;
        int lastRank = lastCode + skipped();
        for (const int rank : present) {
            int code = rank == 0 ? 0 : std::max(rank - skipped(), 1);
            if (rank > lastRank) {
                code = lastCode += std::min(rank - lastRank, gap);
                lastRank = rank;
            }
            for (int cell = 0; cell < grid.size(); ++cell)
                if (grid.at(cell) == rank)
                    coded.at(cell) = static_cast<std::uint8_t>(std::min(code, static_cast<int>(codeCount()) - 1));
        }
        return coded;
    }

    static int imageOf(const Grid& grid, int cell, int image) {
        int row = cell / grid.columns;
        int column = cell % grid.columns;
        if (image % 2 == 1) column = grid.columns - 1 - column;
        if (image % 4 >= 2) row = grid.rows - 1 - row;
        return image < 4 ? row * grid.columns + column : column * grid.columns + row;
    }

    double featureSum(const Grid& grid) const {
        const Grid coded = codesOf(grid);
        double sum = 0;
        for (std::size_t tuple = 0; tuple < tuples.size(); ++tuple)
            for (int image = 0; image < (rows == columns ? 8 : 4); ++image) {
                const auto stays = [&](int wall) { return game.walls.contains(imageOf(grid, wall, image)); };
                if (!std::all_of(game.walls.begin(), game.walls.end(), stays)) continue;
                std::uint64_t high = 0;
                std::uint64_t low = 0;
                for (const std::uint32_t cell : tuples[tuple]) {
                    const auto code =
                        static_cast<std::uint64_t>(coded.at(imageOf(grid, static_cast<int>(cell), image)));
                    high = high * (codeCount() / 4) + code / 4;
                    low = low * 4 + code % 4;
                }
                const std::uint64_t index = tableStart(tuple) + (high << 2 * tuples[tuple].size()) + low;
                sum += static_cast<double>(weights[static_cast<std::size_t>(index)]);
            }
        return sum;
    }

    /// The most points that making each tile can score, and then the same for sums that double.
    std::map<plain::Value, double> pointsToMake() const {
        std::map<plain::Value, double> points{{0, 0}};
        for (const plain::Value value : game.values) {
            double& most = points[value];
            for (const auto& [a, b] : game.pairs)
                if (a + b == value) most = std::max(most, static_cast<double>(value) + points[a] + points[b]);
        }
        for (plain::Value value = game.values.back(); value <= 256 * game.values.back(); value *= 2)
            points[2 * value] = 2 * (points[value] + static_cast<double>(value));
        return points;
    }

    double valueOf(const Grid& grid) const {
        const std::map<plain::Value, double> points = pointsToMake();
        plain::Value sum = 0;
        double scored = 0;
        for (int cell = 0; cell < grid.size(); ++cell) {
            sum += valueOf(grid.at(cell));
            scored += points.at(valueOf(grid.at(cell)));
        }
        const auto [above, pointsAbove] = *points.upper_bound(sum);
        const auto [below, pointsBelow] = *std::prev(points.upper_bound(sum));
        const double slope = (pointsAbove - pointsBelow) / static_cast<double>(above - below);
        const double asOneTile = pointsBelow + slope * static_cast<double>(sum - below);

        plain::Value unit = 1;
        while (2 * unit <= 16 * valueOf(skipped() + 1)) unit *= 2;
        const auto baseline = static_cast<double>(weights[static_cast<std::size_t>(sum / unit % 8192)]);
        return std::max(0.0, asOneTile - scored + baseline + featureSum(grid));
    }
};

}
