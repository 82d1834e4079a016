#pragma once

#include <lib2048/detail/kernel/nibbles.hpp>
#include <lib2048/detail/kernel/scalar.hpp>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// What becomes of each of the 65536 packed rows. 512 KB.
struct RowTable {
    struct Entry {
        std::uint16_t slid[2]; ///< Left, right.
        std::uint32_t points;
    };

    /// Filled on first use: Clang cannot build it in a constant expression, and a variable at namespace scope would be
    /// filled at the start of programs that never use it.
    template <class = void>
    LIB2048_INLINE static const RowTable& get() {
        static const RowTable table{std::true_type{}};
        return table;
    }

    LIB2048_INLINE const Entry& operator[](std::uint64_t row) const { return entries_[row]; }

private:
    /// A template, so that only a program that uses the table compiles this.
    template <class Tag>
    LIB2048_COLD explicit RowTable(Tag) {
        using Shape = FixedShape<2, 4>;
        for (std::uint32_t row = 0; row <= 0xffff; ++row)
            for (const Direction direction : {Direction::left, Direction::right}) {
                CellsOf<Shape, PackedStorage> cells;
                Access::units(cells)[0] = row;
                const Outcome outcome = ScalarKernel<Shape, PackedStorage>::slide(cells, {}, direction);
                entries_[row].slid[isBackwards(direction) ? 1 : 0] =
                    static_cast<std::uint16_t>(Access::units(cells)[0]);
                entries_[row].points = static_cast<std::uint32_t>(outcome.points);
            }
    }

    Entry entries_[0x10000];
};

/// 4x4 `PackedStorage`, in ordinary registers. `Fallback` does what a table is no help with.
template <class Fallback>
struct RowTableKernel : Fallback {
    using Shape = FixedShape<4, 4>;
    using Cells = CellsOf<Shape, PackedStorage>;

    LIB2048_INLINE static Outcome slide(Cells& cells, Shape, Direction direction) {
        const RowTable& table = RowTable::get();
        std::uint64_t& word = Access::units(cells)[0];
        const auto turned = [&](std::uint64_t rows) {
            return isHorizontal(direction) ? rows : Nibbles<4, 4>::transpose(rows);
        };
        const std::uint64_t before = turned(word);
        const Slid slid = slideRows(table, before, isBackwards(direction) ? 1 : 0);
        if (slid.rows == before) return {0, false};
        word = turned(slid.rows);
        return {slid.points, true};
    }

    template <class Make>
    LIB2048_INLINE static auto slideAll(const Cells& cells, Shape, Make make) {
        const RowTable& table = RowTable::get();
        const std::uint64_t rows = Access::units(cells)[0];
        const std::uint64_t columns = Nibbles<4, 4>::transpose(rows);
        const Slid up = slideRows(table, columns, 0);
        const Slid left = slideRows(table, rows, 0);
        const auto finish = [&](std::uint64_t word, std::uint64_t points) {
            Cells after;
            Access::units(after)[0] = word;
            return make(after, Outcome{points, word != rows});
        };
        return std::array{finish(Nibbles<4, 4>::transpose(up.rows), up.points),
                          finish(slideRows(table, rows, 1).rows, left.points),
                          finish(Nibbles<4, 4>::transpose(slideRows(table, columns, 1).rows), up.points),
                          finish(left.rows, left.points)};
    }

    LIB2048_INLINE static Placed spawn(Cells& cells, Shape, Draw draw) {
        std::uint64_t& word = Access::units(cells)[0];
        const std::uint64_t empties = zeroNibbles(word);
#ifdef LIB2048_FAST_PDEP
        const int count = countBits(empties);
        const std::uint64_t chosen = isolateBit(empties, draw.rank(count));
#else
        // The product adds each nibble to all above it, modulo 16: 0x1101 becomes 0x3...3211. The chosen cell is the
        // empty one with `rank` before it.
        const std::uint64_t running = empties * eachNibble;
        const int count = word == 0 ? 16 : static_cast<int>(running >> 60);
        const std::uint64_t chosen =
            zeroNibbles((running << 4) ^ static_cast<std::uint64_t>(draw.rank(count)) * eachNibble) & empties;
#endif
        const int exponent = draw.exponent(count);
        word |= chosen << (exponent - 1); // The exponents 1 and 2 are 1 << 0 and 1 << 1.
        return {lowestBit(chosen) / 4, exponent};
    }

private:
    struct Slid {
        std::uint64_t rows;
        std::uint64_t points;
    };

    LIB2048_INLINE static Slid slideRows(const RowTable& table, std::uint64_t rows, int side) {
        Slid slid{};
        LIB2048_UNROLL
        for (int number = 0; number < 4; ++number) {
            const RowTable::Entry& entry = table[Nibbles<4, 4>::row(rows, number)];
            slid.rows |= placedAt(entry.slid[side], 4 * number);
            slid.points += entry.points;
        }
        return slid;
    }
};

}
