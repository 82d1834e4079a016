// A move of many games at once, each in a direction of its own.
//
// A fragment of lockstep.inl. It needs a vector layer, kernel/lanes.inl, chance.inl and cells.inl.

LIB2048_INLINE Mask hasBit(Vector bytes, int mask) { return equal(bytes & splat(mask), splat(mask)); }

/// Right and left, which are 01 and 11.
LIB2048_INLINE Mask movesHorizontally(Vector actions) { return hasBit(actions, 1); }

/// Right and down: adding 1 makes them 10 and 11, and the others 01 and 100.
LIB2048_INLINE Mask movesBackwards(Vector actions) { return hasBit(actions + splat(1), 2); }

/// The exponent of each pair of tiles that a move merged, and zeros.
template <class Shape>
struct Merges {
    Vector slots[toSize(Shape::maxRows * (Shape::maxRows / 2))];
    int count;
};

template <std::size_t Length>
LIB2048_INLINE void reverseWhere(Mask where, Vector (&line)[Length]) {
    LIB2048_UNROLL
    for (std::size_t k = 0; k < Length / 2; ++k) {
        const Vector first = line[k];
        line[k] = select(where, line[Length - 1 - k], first);
        line[Length - 1 - k] = select(where, first, line[Length - 1 - k]);
    }
}

/// Each game is turned so that its move is up, which lets all lanes run the same instructions, and then turned back.
/// `to` may be `from`. Returns the number of empty cells, which is below 256 after a legal move.
template <int MaxExponent, int N, class MergesShape>
LIB2048_INLINE Vector slideGames(LaneCells<FixedShape<N, N>> from, LaneCells<FixedShape<N, N>> to, Vector actions,
                                 Merges<MergesShape>& merges) {
    using Shape = FixedShape<N, N>;
    const Mask horizontal = movesHorizontally(actions);
    const Mask backwards = movesBackwards(actions);
    Vector lines[toSize(N)][toSize(N)];
    Vector emptyCount = splat(0);
    LIB2048_FOR_EACH_LINE(number, N) {
        Vector line[toSize(N)];
        LIB2048_UNROLL
        for (int k = 0; k < N; ++k) line[k] = select(horizontal, from.get(number, k), from.get(k, number));
        reverseWhere(backwards, line);
        slideLanes<MaxExponent>(line, merges.slots + number * (N / 2));
        reverseWhere(backwards, line);
        LIB2048_UNROLL
        for (int k = 0; k < N; ++k) {
            lines[number][k] = line[k];
            emptyCount = emptyCount - isZero(line[k]);
        }
    }
    merges.count = N * (N / 2);
    LIB2048_FOR_EACH_LINE(row, N) {
        LIB2048_UNROLL
        for (int column = 0; column < N; ++column)
            to.set(row, column, select(horizontal, lines[row][column], lines[column][row]));
    }
    return emptyCount;
}

/// The sides of the squares that serve all 225 sizes chosen at run time. Each costs a program a few KB.
inline constexpr int squareSides[] = {3, 4, 5, 6, 8, 12, maxSide};

/// `slideGames` for one of `squareSides`.
template <int MaxExponent, std::size_t Index = 0>
Vector slideSquares(int side, std::uint8_t* from, std::uint8_t* to, Vector actions, Merges<DynamicShape>& merges) {
    using Square = LaneCells<FixedShape<squareSides[Index], squareSides[Index]>>;
    if constexpr (squareSides[Index] < maxSide)
        if (side > squareSides[Index]) return slideSquares<MaxExponent, Index + 1>(side, from, to, actions, merges);
    return slideGames<MaxExponent>(Square{{}, from}, Square{{}, to}, actions, merges);
}

/// Any other board slides in a corner of the next larger square: the top left for up and left, else the bottom right.
/// No tile moves away from that corner, so the square's other cells stay empty.
template <int MaxExponent>
Vector slideGames(LaneCells<DynamicShape> from, LaneCells<DynamicShape> to, Vector actions,
                  Merges<DynamicShape>& merges) {
    const int rows = from.rows();
    const int columns = from.columns();
    const int* fitting = squareSides;
    while (*fitting < rows || *fitting < columns) ++fitting;
    const int side = *fitting;
    if (rows == side && columns == side)
        return slideSquares<MaxExponent>(side, from.data(), to.data(), actions, merges);

    alignas(64) std::uint8_t square[maxBlockCells<DynamicShape>];
    std::uint8_t* const topLeft = square;
    std::uint8_t* const bottomRight = square + toSize((side - rows) * side + side - columns) * blockLanes;
    const Mask backwards = movesBackwards(actions);
    for (int cell = 0; cell < side * side; ++cell) store(square + toSize(cell) * blockLanes, splat(0));
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column) {
            const std::size_t offset = toSize(row * side + column) * blockLanes;
            const Vector tile = from.get(row, column);
            // The two corners overlap, so the top left may already hold the tiles of other lanes.
            store(topLeft + offset, select(backwards, load(topLeft + offset), tile));
            store(bottomRight + offset, backwards & tile);
        }

    const Vector emptyCount = slideSquares<MaxExponent>(side, square, square, actions, merges);
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column) {
            const std::size_t offset = toSize(row * side + column) * blockLanes;
            to.set(row, column, select(backwards, load(bottomRight + offset), load(topLeft + offset)));
        }
    return emptyCount - splat(side * side - rows * columns);
}

/// One game's points, whatever the size of its tiles.
template <class Shape>
LIB2048_INLINE std::uint64_t pointsOf(const Merges<Shape>& merges, int lane) {
    std::uint64_t points = 0;
    for (int slot = 0; slot < merges.count; ++slot) {
        const int exponent = reinterpret_cast<const std::uint8_t*>(&merges.slots[slot])[lane];
        points += twoToThe(exponent + 1) & ~twoToThe(1); // An unused slot gives 2^1, which the mask makes 0.
    }
    return points;
}

/// Writes a number for each lane: 0 for the games that `skipped` picks.
template <class Shape>
LIB2048_INLINE void writePoints(const Merges<Shape>& merges, Mask skipped, std::uint64_t* points) {
    // Points are summed as two digits in base 32, in units of 4. Two 8s score 16, which is 4 in the low digit, and two
    // 128s score 256, which is 2 in the high one. A byte has room for the digits of 15 merges.
    constexpr int lastSmallExponent = 10;
    const int count = merges.count;
    Words sums{};
    Vector largest = splat(0);
    for (int first = 0; first < count; first += 15) {
        const int end = first + 15 < count ? first + 15 : count;
        Vector low = splat(0);
        Vector high = splat(0);
        for (int slot = first; slot < end; ++slot) {
            low = low + lookup(powerDigits<1, 5>, merges.slots[slot]);
            high = high + lookup(powerDigits<6, lastSmallExponent>, merges.slots[slot]);
            largest = larger(largest, merges.slots[slot]);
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
        points[lowestBit(lanes)] = pointsOf(merges, lowestBit(lanes));
}
