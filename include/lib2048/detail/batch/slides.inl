// A move of many games at once, each in a direction of its own.
//
// A fragment of lockstep.inl. It needs a vector layer, kernel/lanes.inl, chance.inl and cells.inl.

/// Each game is turned so that its move is up, which lets all lanes run the same instructions, and then turned back.
/// The turned board lies in the top left of a square. The square's other cells are empty, and no tile enters them.
template <int MaxExponent, class Shape>
class Slide {
public:
    /// Leaves `cells` as they are.
    LIB2048_INLINE Slide(LaneCells<Shape> cells, Vector actions)
        // Right and left are 01 and 11. Adding 1 to right and down makes them 10 and 11.
        : horizontal_{hasBit(actions, 1)}, backwards_{hasBit(actions + splat(1), 2)},
          lineCount_{cells.rows() > cells.columns() ? cells.rows() : cells.columns()} {
        if constexpr (Shape::isFixed)
            slideInSquare<maxLength>(cells);
        else
            slideInSmallestSquare(cells);
    }

    /// Writes the new cells, but for the games that `skipped` picks.
    /// Returns the number of empty cells, which is below 256 after a legal move.
    LIB2048_INLINE Vector writeCells(LaneCells<Shape> cells, const Mask* skipped = nullptr) const {
        const int rows = cells.rows();
        const int columns = cells.columns();
        Vector emptyCount = splat(0);
        LIB2048_FOR_EACH_LINE(row, rows) {
            LIB2048_UNROLL
            for (int column = 0; column < columns; ++column) {
                const Vector tile = select(backwards_, slid(rows - 1 - row, columns - 1 - column), slid(row, column));
                cells.set(row, column, skipped ? select(*skipped, cells.get(row, column), tile) : tile);
                emptyCount = emptyCount - isZero(tile);
            }
        }
        return emptyCount;
    }

    /// Writes a number for each lane: 0 for the games that `skipped` picks.
    LIB2048_INLINE void writePoints(std::uint64_t* points, Mask skipped) const {
        // Points are summed as two digits in base 32, in units of 4. Two 8s score 16, which is 4 in the low digit, and
        // two 128s score 256, which is 2 in the high one. A byte has room for the digits of 15 merges.
        constexpr int lastSmallExponent = 10;
        const int slots = slotCount();
        Words sums{};
        Vector largest = splat(0);
        for (int first = 0; first < slots; first += 15) {
            const int end = first + 15 < slots ? first + 15 : slots;
            Vector low = splat(0);
            Vector high = splat(0);
            for (int slot = first; slot < end; ++slot) {
                low = low + lookup(powerDigits<1, 5>, merged_[slot]);
                high = high + lookup(powerDigits<6, lastSmallExponent>, merged_[slot]);
                largest = larger(largest, merged_[slot]);
            }
            const Words lows = widen(andNot(skipped, low));
            const Words highs = widen(andNot(skipped, high));
            LIB2048_UNROLL
            for (int q = 0; q < 4; ++q) {
                const Vector sum = addWords(shiftWordsLeft<2>(lows.quarters[q]), shiftWordsLeft<7>(highs.quarters[q]));
                sums.quarters[q] = addWords(sums.quarters[q], sum);
            }
        }
        LIB2048_UNROLL
        for (int q = 0; q < 4; ++q) {
            store(points + q * width / 4, widenWords<0>(sums.quarters[q]));
            store(points + q * width / 4 + width / 8, widenWords<1>(sums.quarters[q]));
        }
        const Mask mergesLargeTiles = andNot(skipped, less(splat(lastSmallExponent), largest));
        for (std::uint64_t lanes = bitsOf(mergesLargeTiles); lanes != 0; lanes &= lanes - 1)
            points[lowestBit(lanes)] = pointsOf(lowestBit(lanes));
    }

private:
    static constexpr int maxLength = Shape::maxRows;
    static_assert(Shape::maxColumns == maxLength);

    /// Seven squares serve all 225 sizes. This is not LIB2048_INLINE, so that a program holds them once.
    void slideInSmallestSquare(LaneCells<Shape> cells) {
        if (lineCount_ <= 3) return slideInSquare<3>(cells);
        if (lineCount_ == 4) return slideInSquare<4>(cells);
        if (lineCount_ == 5) return slideInSquare<5>(cells);
        if (lineCount_ == 6) return slideInSquare<6>(cells);
        if (lineCount_ <= 8) return slideInSquare<8>(cells);
        if (lineCount_ <= 12) return slideInSquare<12>(cells);
        slideInSquare<maxLength>(cells);
    }

    template <int Length>
    LIB2048_INLINE void slideInSquare(LaneCells<Shape> cells) {
        // Half a turn makes down and right into up and left.
        const int rows = cells.rows();
        const int columns = cells.columns();
        Vector square[toSize(Length)][toSize(Length)];
        LIB2048_FOR_EACH_LINE(row, Length) {
            LIB2048_UNROLL
            for (int column = 0; column < Length; ++column) {
                square[row][column] = splat(0);
                if (row < rows && column < columns)
                    square[row][column] =
                        select(backwards_, cells.get(rows - 1 - row, columns - 1 - column), cells.get(row, column));
            }
        }

        const int lineCount = Shape::isFixed ? Length : lineCount_;
        const Mask horizontal = horizontal_;
        LIB2048_FOR_EACH_LINE(number, lineCount) {
            Vector line[toSize(Length)];
            LIB2048_UNROLL
            for (int k = 0; k < Length; ++k) line[k] = select(horizontal, square[number][k], square[k][number]);
            slideLanes<MaxExponent>(line, merged_ + number * (Length / 2));
            LIB2048_UNROLL
            for (int k = 0; k < Length; ++k) lines_[number][k] = line[k];
        }
        slotsPerLine_ = Length / 2;
    }

    /// A cell after the slide, with the half turn not yet undone.
    LIB2048_INLINE Vector slid(int row, int column) const {
        return select(horizontal_, lines_[row][column], lines_[column][row]);
    }

    LIB2048_INLINE int slotCount() const {
        return Shape::isFixed ? maxLength * (maxLength / 2) : lineCount_ * slotsPerLine_;
    }

    /// One game's points, whatever the size of its tiles.
    LIB2048_INLINE std::uint64_t pointsOf(int lane) const {
        std::uint64_t points = 0;
        // Exponent 3 scores 2 << 3. An unused slot gives 2 << 0, which the mask makes 0.
        for (int slot = 0; slot < slotCount(); ++slot)
            points +=
                std::uint64_t{2} << reinterpret_cast<const std::uint8_t*>(&merged_[slot])[lane] & ~std::uint64_t{2};
        return points;
    }

    Vector lines_[toSize(maxLength)][toSize(maxLength)];
    Vector merged_[toSize(maxLength * (maxLength / 2))]; ///< The exponent of each pair that merged, and zeros.
    Mask horizontal_;
    Mask backwards_;
    int lineCount_;
    int slotsPerLine_ = 0;
};
