// A network's file and its values, in plain loops that follow docs/network.md and share no code with the network.
#pragma once

#include <support/grid.hpp>

#include <lib2048/detail/bytes/crc32.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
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

    std::uint64_t codeCount() const {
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
        for (const std::uint32_t number : {version, rows, columns, firstRanked}) append(bytes, number);
        append(bytes, movesTrained);
        append(bytes, movesTrained >> 32);
        append(bytes, tuples.size());
        for (const auto& tuple : tuples) {
            append(bytes, tuple.size());
            for (const std::uint32_t cell : tuple) append(bytes, cell);
        }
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

    std::uint64_t codeOf(const Grid& grid, int exponent) const {
        const auto first = static_cast<int>(firstRanked);
        if (exponent < first) return static_cast<std::uint64_t>(exponent);
        std::set<int> smallerRanked;
        for (int cell = 0; cell < grid.size(); ++cell)
            if (grid.at(cell) >= first && grid.at(cell) < exponent) smallerRanked.insert(grid.at(cell));
        return std::min<std::uint64_t>(firstRanked + smallerRanked.size(), codeCount() - 1);
    }

    static int exponentAt(const Grid& grid, int cell, int image) {
        int row = cell / grid.columns;
        int column = cell % grid.columns;
        if (image % 2 == 1) column = grid.columns - 1 - column;
        if (image % 4 >= 2) row = grid.rows - 1 - row;
        return grid.at(image < 4 ? row * grid.columns + column : column * grid.columns + row);
    }

    double featureSum(const Grid& grid) const {
        double sum = 0;
        for (std::size_t tuple = 0; tuple < tuples.size(); ++tuple)
            for (int image = 0; image < (rows == columns ? 8 : 4); ++image) {
                std::uint64_t high = 0;
                std::uint64_t low = 0;
                for (const std::uint32_t cell : tuples[tuple]) {
                    const std::uint64_t code = codeOf(grid, exponentAt(grid, static_cast<int>(cell), image));
                    high = high * (codeCount() / 4) + code / 4;
                    low = low * 4 + code % 4;
                }
                const std::uint64_t index = tableStart(tuple) + (high << 2 * tuples[tuple].size()) + low;
                sum += static_cast<double>(weights[static_cast<std::size_t>(index)]);
            }
        return sum;
    }

    /// The points that make one tile of this value from 2s: a straight line between the powers of two.
    static double pointsToMake(std::uint64_t value) {
        if (value == 0) return 0;
        int exponent = 1;
        while (value >> (exponent + 1) != 0) ++exponent;
        const double power = std::ldexp(1.0, exponent);
        return (exponent - 1) * power + (exponent + 1) * (static_cast<double>(value) - power);
    }

    double valueOf(const Grid& grid) const {
        std::uint64_t sum = 0;
        double scored = 0;
        for (int cell = 0; cell < grid.size(); ++cell) {
            const std::uint64_t tile = grid.at(cell) == 0 ? 0 : std::uint64_t{1} << grid.at(cell);
            sum += tile;
            scored += pointsToMake(tile);
        }
        const auto baseline = static_cast<double>(weights[static_cast<std::size_t>(sum / 32 % 8192)]);
        return std::max(0.0, pointsToMake(sum) - scored + baseline + featureSum(grid));
    }
};

}
