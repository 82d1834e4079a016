// The two techniques of the fastest public engines, to measure the library against in the same run.
// They share only the library's generator, so that no side gains from a cheaper one.
#pragma once

#include <lib2048/direction.hpp>
#include <lib2048/random.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace baseline {

using lib2048::Direction;

inline constexpr std::uint32_t tenthOfAllWords = 0x1999999a;

/// Slides the line that starts at `edge`, and returns the points.
template <int Length>
std::uint64_t slideLine(std::uint8_t* edge, std::ptrdiff_t step) {
    std::uint8_t slid[Length + 1U]{};
    std::uint8_t* next = slid + 1;
    std::uint8_t waiting = 0; // The last tile, while it may still merge.
    std::uint64_t points = 0;
    for (int k = 0; k < Length; ++k) {
        const std::uint8_t exponent = edge[k * step];
        if (exponent != 0 && exponent == waiting) {
            points += std::uint64_t{1} << ++next[-1];
            waiting = 0;
        } else if (exponent != 0) {
            *next++ = waiting = exponent;
        }
    }
    for (int k = 0; k < Length; ++k) edge[k * step] = slid[k + 1];
    return points;
}

/// A byte a cell, and a loop over each line.
template <int N>
class PlainLoop {
public:
    void restart() {
        cells_ = {};
        score_ = 0;
        spawn();
        spawn();
    }

    bool play(Direction direction) {
        struct Walk {
            int corner, inwards, sideways;
        };
        static constexpr Walk walks[4] = {{0, N, 1}, {N - 1, -1, N}, {N * N - N, -N, 1}, {0, 1, N}};
        const Walk walk = walks[static_cast<int>(direction)];
        const Cells before = cells_;
        for (int line = 0; line < N; ++line)
            score_ += slideLine<N>(cells_.data() + walk.corner + line * walk.sideways, walk.inwards);
        if (cells_ == before) return false;
        spawn();
        return true;
    }

    std::uint64_t score() const { return score_; }

private:
    using Cells = std::array<std::uint8_t, static_cast<std::size_t>(N) * N>;

    void spawn() {
        Cells empties;
        std::size_t count = 0;
        for (std::size_t index = 0; index < cells_.size(); ++index) {
            empties[count] = static_cast<std::uint8_t>(index);
            count += cells_[index] == 0 ? 1U : 0U;
        }
        const std::uint64_t scaled = std::uint64_t{generator_()} * count;
        cells_[empties[scaled >> 32]] = static_cast<std::uint32_t>(scaled) < tenthOfAllWords ? 2 : 1;
    }

    Cells cells_{};
    std::uint64_t score_ = 0;
    lib2048::DefaultRng generator_;
};

/// 4×4 in one word, with the result of every row in a table.
class RowTable {
public:
    struct Slid {
        std::uint64_t cells;
        std::uint64_t points;
    };

    RowTable() : rows_(0x10000) {
        for (std::size_t row = 0; row < rows_.size(); ++row)
            for (const int side : {0, 1}) {
                std::uint8_t line[4];
                for (int k = 0; k < 4; ++k) line[k] = row >> 4 * k & 15;
                rows_[row].points = static_cast<std::uint32_t>(slideLine<4>(line + 3 * side, 1 - 2 * side));
                rows_[row].slid[side] =
                    static_cast<std::uint16_t>(line[0] | line[1] << 4 | line[2] << 8 | line[3] << 12);
            }
    }

    std::array<Slid, 4> slideAll(std::uint64_t cells) const {
        const Slid up = slideRows(transposed(cells), 0);
        const Slid left = slideRows(cells, 0);
        return {Slid{transposed(up.cells), up.points}, Slid{slideRows(cells, 1).cells, left.points},
                Slid{transposed(slideRows(transposed(cells), 1).cells), up.points}, left};
    }

    void restart() {
        cells_ = std::uint64_t{generator_() < tenthOfAllWords ? 2U : 1U} << generator_() % 16 * 4;
        score_ = 0;
        spawn();
    }

    bool play(Direction direction) {
        const auto way = static_cast<unsigned>(direction);
        const std::uint64_t ifVertical = std::uint64_t{way % 2} - 1;
        const std::uint64_t rows = transposed(cells_, ifVertical);
        const Slid slid = slideRows(rows, (way + 1) / 2 % 2);
        if (slid.cells == rows) return false;
        cells_ = transposed(slid.cells, ifVertical);
        score_ += slid.points;
        spawn();
        return true;
    }

    std::uint64_t score() const { return score_; }

private:
    struct Row {
        std::uint16_t slid[2];
        std::uint32_t points;
    };

    static std::uint64_t swapBits(std::uint64_t word, std::uint64_t lower, int distance) {
        const std::uint64_t differing = (word ^ word >> distance) & lower;
        return word ^ differing ^ differing << distance;
    }

    static std::uint64_t transposed(std::uint64_t cells, std::uint64_t enabled = ~std::uint64_t{0}) {
        return swapBits(swapBits(cells, enabled & 0x0000f0f00000f0f0, 12), enabled & 0x00000000ff00ff00, 24);
    }

    Slid slideRows(std::uint64_t cells, unsigned side) const {
        const auto at = [&](int number) -> const Row& { return rows_[cells >> 16 * number & 0xffff]; };
        const auto slid = [&](int number) { return std::uint64_t{at(number).slid[side]} << 16 * number; };
        return {slid(0) | slid(1) | slid(2) | slid(3), at(0).points + at(1).points + at(2).points + at(3).points};
    }

    void spawn() {
        constexpr std::uint64_t eachCell = 0x1111111111111111;
        const auto emptyIn = [](std::uint64_t word) { return ~(word | word >> 1 | word >> 2 | word >> 3) & eachCell; };
        const std::uint64_t counts = emptyIn(cells_) * eachCell;
        const std::uint64_t scaled = generator_() * (counts >> 60);
        const std::uint64_t cell = emptyIn(counts << 4 ^ (scaled >> 32) * eachCell) & emptyIn(cells_);
        cells_ |= cell << (static_cast<std::uint32_t>(scaled) < tenthOfAllWords ? 1 : 0);
    }

    std::vector<Row> rows_;
    std::uint64_t cells_ = 0;
    std::uint64_t score_ = 0;
    lib2048::DefaultRng generator_;
};

}
