// A move of many games at once, each in a direction of its own, on an open square; and the points of any move.
//
// A fragment of lockstep.inl. It needs a vector layer, kernel/lanes.inl, chance.inl and cells.inl.

LIB2048_INLINE Mask hasBit(Vector bytes, int mask) { return equal(bytes & splat(mask), splat(mask)); }

/// Right and left, which are 01 and 11.
LIB2048_INLINE Mask movesHorizontally(Vector actions) { return hasBit(actions, 1); }

/// Right and down: adding 1 makes them 10 and 11, and the others 01 and 100.
LIB2048_INLINE Mask movesBackwards(Vector actions) { return hasBit(actions + splat(1), 2); }

/// For each merge of a move, the rank below the one that it made; and zeros.
template <class Shape>
struct Merges {
    Vector slots[toSize(Shape::isFixed ? Shape::maxRows * (Shape::maxRows / 2) : Routes::maxSlots / 2)];
    int count;
};

/// A small board's loops over its lines are unrolled, which keeps it in registers. A large one's would be huge.
template <int N>
inline constexpr int linesAtOnce = N <= 4 ? N : 1;

// `for (int line = 0; line < N; ++line)`, unrolled as `linesAtOnce` says. GCC's pragma takes only a literal.
#ifndef LIB2048_FOR_EACH_LINE
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LIB2048_FOR_EACH_LINE(line, N)                                                                                 \
    for (int firstLine = 0; firstLine < N; firstLine += linesAtOnce<N>) LIB2048_UNROLL                                 \
    for (int offset = 0, line = firstLine; offset < linesAtOnce<N>; ++offset, ++line)
// NOLINTEND(bugprone-macro-parentheses)
#endif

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
template <int MaxExponent, int N>
LIB2048_INLINE Vector slideGames(LaneCells<FixedShape<N, N>> from, LaneCells<FixedShape<N, N>> to, Vector actions,
                                 Merges<FixedShape<N, N>>& merges) {
    const Mask horizontal = movesHorizontally(actions);
    const Mask backwards = movesBackwards(actions);
    Vector lines[toSize(N)][toSize(N)];
    Vector emptyCount = splat(0);
    LIB2048_FOR_EACH_LINE(number, N) {
        Vector line[toSize(N)];
        LIB2048_UNROLL
        for (int k = 0; k < N; ++k) line[k] = select(horizontal, from.get(number * N + k), from.get(k * N + number));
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
            to.set(row * N + column, select(horizontal, lines[row][column], lines[column][row]));
    }
    return emptyCount;
}

template <int MaxExponent, int N>
LIB2048_INLINE Vector findLegalMoves(LaneCells<FixedShape<N, N>> cells) {
    Mobility<MaxExponent> vertical{};
    Mobility<MaxExponent> horizontal{};
    LIB2048_FOR_EACH_LINE(row, N) {
        LIB2048_UNROLL
        for (int column = 0; column < N; ++column) {
            const Vector tile = cells.get(row * N + column);
            // Every pair has one cell on the dark squares of a chequerboard, so only those are held against the limit.
            const bool isDark = (row % linesAtOnce<N> + column) % 2 == 0;
            if (column > 0) {
                const Vector left = cells.get(row * N + column - 1);
                horizontal.addNeighbours(left, tile, isDark ? tile : left);
            }
            if (row > 0) {
                const Vector above = cells.get((row - 1) * N + column);
                vertical.addNeighbours(above, tile, isDark ? tile : above);
            }
        }
    }
    return legalBits(vertical, horizontal);
}

LIB2048_INLINE void storeAsLongs(std::uint64_t* out, const Words& words) {
    LIB2048_UNROLL
    for (int q = 0; q < 4; ++q) {
        store(out + q * width / 4, widenWords<0>(words.quarters[q]));
        store(out + q * width / 4 + width / 8, widenWords<1>(words.quarters[q]));
    }
}

template <class Shape>
LIB2048_INLINE void sumPoints(const Scoring& scoring, const Merges<Shape>& merges, Mask skipped,
                              std::uint64_t* points) {
    const int count = merges.count;
    Words sums{};
    Vector largest = splat(0);
    for (int first = 0; first < count; first += scoring.digitsPerByte) {
        const int end = first + scoring.digitsPerByte < count ? first + scoring.digitsPerByte : count;
        Vector low = splat(0);
        Vector high = splat(0);
        for (int slot = first; slot < end; ++slot) {
            low = low + lookup(scoring.lowDigits, merges.slots[slot]);
            high = high + lookup(scoring.highDigits, merges.slots[slot]);
            largest = larger(largest, merges.slots[slot]);
        }
        const Words lows = widen(andNot(skipped, low));
        const Words highs = widen(andNot(skipped, high));
        LIB2048_UNROLL
        for (int q = 0; q < 4; ++q)
            sums.quarters[q] =
                addWords(sums.quarters[q], addWords(lows.quarters[q], shiftWordsLeft<5>(highs.quarters[q])));
    }
    storeAsLongs(points, sums);
    // Large tiles seldom merge, so those games are summed one by one.
    const Mask mergesLargeTiles = andNot(skipped, less(splat(scoring.lastSmallRank), largest));
    for (std::uint64_t lanes = bitsOf(mergesLargeTiles); lanes != 0; lanes &= lanes - 1) {
        std::uint64_t sum = 0;
        for (int slot = 0; slot < count; ++slot)
            sum += scoring.points[reinterpret_cast<const std::uint8_t*>(&merges.slots[slot])[lowestBit(lanes)]];
        points[lowestBit(lanes)] = sum;
    }
}

/// Writes a number for each lane: 0 for the games that `skipped` picks.
template <class Shape>
LIB2048_INLINE void writePoints([[maybe_unused]] Shape shape, const Merges<Shape>& merges, Mask skipped,
                                std::uint64_t* points) {
    if constexpr (!Shape::isFixed)
        if (!shape.routes->doubles) return sumPoints(shape.routes->scoring, merges, skipped, points);
    sumPoints(doublingScoring, merges, skipped, points);
}
