// The fast form (see search/position_form.hpp): a board of up to 4x4, with any walls and series, in one word.
// It lies in the top left of a 4x4 grid of nibbles, whose other cells count as walls.
#pragma once

#include <lib2048/detail/kernel/nibbles.hpp>
#include <lib2048/detail/search/position_form.hpp>
#include <lib2048/variant.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace lib2048::inline v2::detail {

/// Where a variant's cells are in the word. A wall is 0 there.
class WordLayout {
public:
    using Tiles = std::uint64_t;
    using Key = std::array<std::uint64_t, 1>;

    /// The variant has no side above 4.
    explicit WordLayout(const GameVariant& variant)
        : bitsBelow_{16 * (4 - variant.rows())}, bitsBeside_{4 * (4 - variant.columns())} {
        forEachCell(variant, [&](Cell cell) { open_ |= placedAt(variant.isWall(cell) ? 0 : 1, indexOf(grid, cell)); });
        barred_.fill(~Tiles{0});
        for (const Symmetry symmetry : Access::data(variant).symmetries) {
            symmetries_ |= 1U << static_cast<int>(symmetry);
            barred_[static_cast<std::size_t>(symmetry)] = 0;
        }
    }

    /// Whether a word can hold this position and the tiles that spawn on it.
    static bool holds(const VariantPosition& position) {
        if (position.rows() > 4 || position.columns() > 4) return false;
        const VariantData& variant = Access::data(position.variant());
        const int top = WordLayout{position.variant()}.topRank();
        return position.maxTile().rank() <= top && variant.spawnTable.largestRank() <= top &&
               variant.valueOf(top) < twoToThe(47);
    }

    /// While tiles slide, walls take the largest nibble.
    std::uint64_t walls() const { return (eachNibble ^ open_) * largestNibble; }
    int topRank() const { return open_ == eachNibble ? largestNibble : largestNibble - 1; }

    static Tiles tilesOf(const VariantPosition& position) {
        Tiles tiles = 0;
        forEachCell(position,
                    [&](Cell cell) { tiles |= placedAt(toSize(position.at(cell).rank()), indexOf(grid, cell)); });
        return tiles;
    }

    /// A vacancy is known by its lowest bit.
    CellSet<FixedShape<4, 4>> vacancies(Tiles tiles) const { return {{zeroNibbles(tiles) & open_}}; }
    static Tiles with(Tiles tiles, int vacancy, int rank) { return tiles | std::uint64_t{toSize(rank)} << vacancy; }
    static std::uint64_t hash(Tiles tiles) { return mix(tiles); }

    template <class Visit>
    static void forEachTile(Tiles tiles, Visit visit) {
        for (Tiles taken = zeroNibbles(tiles) ^ eachNibble; taken != 0; taken = withoutLowestBit(taken))
            visit(nibbleAt(tiles >> lowestBit(taken), 0));
    }

    /// The same for all images of the tiles.
    LIB2048_INLINE Key keyOf(Tiles tiles) const {
        if (symmetries_ == 1) return {tiles};
        const Tiles flipped = leastFlip(tiles, 0);
        return {symmetries_ < 16 ? flipped : least(flipped, leastFlip(Word::transpose(tiles), 4))};
    }
    static Tiles tilesOf(const std::uint64_t* key) { return *key; }
    static std::size_t keyWords() { return 1; }

protected:
    using Word = Nibbles<4, 4>;

private:
    static constexpr FixedShape<4, 4> grid{};

    /// GCC makes a branch of `std::min`.
    static Tiles least(Tiles a, Tiles b) { return a < b ? a : b; }

    /// The least image under the four symmetries from number `first` on, which differ by flips.
    LIB2048_INLINE Tiles leastFlip(Tiles tiles, std::size_t first) const {
        const auto upsideDown = [&](Tiles image) { return Word::flipUpDown(image) >> bitsBelow_; };
        const auto unlessBarred = [&](Tiles image, std::size_t flip) { return image | barred_[first + flip]; };
        const Tiles mirrored = Word::flipLeftRight(tiles) >> bitsBeside_;
        return least(least(unlessBarred(tiles, 0), unlessBarred(mirrored, 1)),
                     least(unlessBarred(upsideDown(tiles), 2), unlessBarred(upsideDown(mirrored), 3)));
    }

    int bitsBelow_;
    int bitsBeside_;
    std::uint64_t open_ = 0;
    unsigned symmetries_ = 0;
    /// All ones for a symmetry that the board lacks, so that its image is never the least.
    std::array<Tiles, 8> barred_{};
};

/// Slides words by a table of rows, each of which is worked out when it is first met.
class WordForm : public WordLayout {
public:
    static constexpr std::size_t tableBytes = std::size_t{2} * 0x10000 * sizeof(std::uint64_t);

    /// It can take over the table of an earlier form, which is much faster than getting new memory.
    explicit WordForm(const GameVariant& variant, std::vector<std::uint64_t> table = {})
        : WordLayout{variant}, variant_{variant}, walls_{walls(), Word::transpose(walls())}, slid_{std::move(table)} {
        slid_.assign(tableBytes / sizeof(std::uint64_t), unknown);
    }

    std::vector<std::uint64_t> takeTable() { return std::move(slid_); }

    LIB2048_INLINE std::array<SlideResult<Tiles>, 4> slideAll(Tiles tiles) const {
        const std::array<Slid, 2> across = slideRows(tiles, walls_[0]);
        const std::array<Slid, 2> down = slideRows(Word::transpose(tiles), walls_[1]);
        const auto result = [&](Tiles after, std::uint64_t points) {
            return SlideResult<Tiles>{after, {after != tiles, points}};
        };
        return {result(Word::transpose(down[0].rows), down[0].points), result(across[1].rows, across[1].points),
                result(Word::transpose(down[1].rows), down[1].points), result(across[0].rows, across[0].points)};
    }

    bool canMove(Tiles tiles) const { return legalBits(slideAll(tiles)) != 0; }

    /// Some merge made a tile that is too large for a nibble, so results since then are wrong.
    bool hasOverflowed() const { return hasOverflowed_; }

private:
    static constexpr std::uint64_t unknown = ~std::uint64_t{0};

    struct Slid {
        Tiles rows;
        std::uint64_t points;
    };

    /// To the left, and to the right.
    LIB2048_INLINE std::array<Slid, 2> slideRows(Tiles tiles, std::uint64_t wallNibbles) const {
        std::array<Slid, 2> both{};
        LIB2048_UNROLL
        for (int number = 0; number < 4; ++number) {
            const auto row = static_cast<std::size_t>(Word::row(tiles | wallNibbles, number));
            if (slid_[2 * row] == unknown) learn(row);
            for (std::size_t side = 0; side < 2; ++side) {
                both[side].rows |= placedAt(slid_[2 * row + side] & 0xffff, 4 * number);
                both[side].points += slid_[2 * row + side] >> 16;
            }
        }
        return both;
    }

    LIB2048_COLD void learn(std::size_t row) const {
        using Cells = CellsOf<FixedShape<4, 4>, ByteStorage>;
        for (std::size_t side = 0; side < 2; ++side) {
            Cells cells{};
            Cells after{};
            Outcome outcome{};
            for (int first = 0, end = 0; first < 4; first = ++end) {
                for (; end < 4 && nibbleAt(row, end) <= topRank(); ++end) setExponent(cells, end, nibbleAt(row, end));
                const Line line = side == 0 ? Line{first, 1, end - first} : Line{end - 1, -1, end - first};
                slideLine(cells, after, line, Access::data(variant_), outcome, NoReport{});
            }
            std::uint64_t& entry = slid_[2 * row + side] = outcome.points << 16;
            for (int index = 0; index < 4; ++index) {
                hasOverflowed_ = hasOverflowed_ || getExponent(after, index) > topRank();
                entry |= placedAt(toSize((std::min)(getExponent(after, index), topRank())), index);
            }
        }
    }

    GameVariant variant_;
    std::array<std::uint64_t, 2> walls_; // As they are, and transposed.
    /// For each row and side, the points and then the 16 bits of the slid row.
    mutable std::vector<std::uint64_t> slid_;
    mutable bool hasOverflowed_ = false;
};

}
