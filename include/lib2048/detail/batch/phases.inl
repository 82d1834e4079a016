// The phases of a turn for many games at once: a vector to a cell, and a byte lane to a game.
// Like lanes.inl, on which it builds, this file is included inside the namespace of each vector layer.

/// The cells of as many games as a vector has lanes.
template <int N>
struct LaneCells {
    LIB2048_INLINE LaneCells(Block<N>* blocks, std::size_t game)
        : first_{reinterpret_cast<std::uint8_t*>(&blocks[game / blockLanes].cells) + game % blockLanes} {}

    LIB2048_INLINE Vector get(int row, int column) const { return load(first_ + (row * N + column) * blockLanes); }
    LIB2048_INLINE void set(int row, int column, Vector v) const { store(first_ + (row * N + column) * blockLanes, v); }

private:
    std::uint8_t* first_;
};

template <int N>
using Merged = Vector[toSize(N * (N / 2))];

/// A small board's loops over its lines are unrolled, which keeps it in registers. A large one's would be huge.
template <int N>
inline constexpr int linesAtOnce = N <= 4 ? N : 1;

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
/// Returns the number of empty cells, which is below 256 after a legal move.
template <int MaxExponent, int N>
LIB2048_INLINE Vector slideGames(LaneCells<N> cells, Vector actions, Merged<N>& merged) {
    const Mask horizontal = hasBit(actions, 1);
    const Mask backwards = hasBit(actions + splat(1), 2);
    Vector lines[toSize(N)][toSize(N)];
    Vector emptyCount = splat(0);
    for (int first = 0; first < N; first += linesAtOnce<N>) {
        LIB2048_UNROLL
        for (int offset = 0; offset < linesAtOnce<N>; ++offset) {
            const int number = first + offset;
            Vector line[toSize(N)];
            LIB2048_UNROLL
            for (int k = 0; k < N; ++k) line[k] = select(horizontal, cells.get(number, k), cells.get(k, number));
            reverseWhere(backwards, line);
            slideLanes<MaxExponent>(line, merged + number * (N / 2));
            reverseWhere(backwards, line);
            LIB2048_UNROLL
            for (int k = 0; k < N; ++k) {
                lines[number][k] = line[k];
                emptyCount = emptyCount - isZero(line[k]);
            }
        }
    }
    for (int row = 0; row < N; ++row) {
        LIB2048_UNROLL
        for (int column = 0; column < N; ++column)
            cells.set(row, column, select(horizontal, lines[row][column], lines[column][row]));
    }
    return emptyCount;
}

/// Counts one game's points again, for the rare turn that merges large tiles.
template <std::size_t Slots>
LIB2048_INLINE void rescore(const Vector (&merged)[Slots], int lane, std::uint64_t& points, std::uint64_t& score) {
    score -= points;
    points = 0;
    for (const Vector& exponents : merged)
        if (const int exponent = reinterpret_cast<const std::uint8_t*>(&exponents)[lane]; exponent != 0)
            points += twoToThe(exponent + 1);
    score += points;
}

/// Writes the points and adds them to the scores.
template <std::size_t Slots>
LIB2048_INLINE void scoreGames(const Vector (&merged)[Slots], std::uint64_t* points, std::uint64_t* scores) {
    // Small tiles are summed as two digits in base 32. A byte has room for 15 such digits.
    constexpr int lastSmallExponent = 10;
    Words sums{};
    Vector largest = splat(0);
    for (std::size_t first = 0; first < Slots; first += 15) {
        Vector low = splat(0);
        Vector high = splat(0);
        for (std::size_t slot = first; slot < first + 15 && slot < Slots; ++slot) {
            low = low + lookup(powerDigits<1, 5>, merged[slot]);
            high = high + lookup(powerDigits<6, lastSmallExponent>, merged[slot]);
            largest = larger(largest, merged[slot]);
        }
        const Words lows = widen(low);
        const Words highs = widen(high);
        LIB2048_UNROLL
        for (int q = 0; q < 4; ++q)
            sums.quarters[q] = addWords(
                sums.quarters[q], addWords(shiftWordsLeft<2>(lows.quarters[q]), shiftWordsLeft<7>(highs.quarters[q])));
    }
    LIB2048_UNROLL
    for (int eighth = 0; eighth < 8; ++eighth) {
        const Vector words = sums.quarters[eighth / 2];
        const Vector gained = eighth % 2 == 0 ? widenWords<0>(words) : widenWords<1>(words);
        store(points + eighth * width / 8, gained);
        store(scores + eighth * width / 8, addLongs(load(scores + eighth * width / 8), gained));
    }
    for (std::uint64_t lanes = bitsOf(less(splat(lastSmallExponent), largest)); lanes != 0; lanes &= lanes - 1)
        rescore(merged, lowestBit(lanes), points[lowestBit(lanes)], scores[lowestBit(lanes)]);
}

/// Makes the spawns, and returns the legal moves that follow.
template <int MaxExponent, int N>
LIB2048_INLINE Vector placeSpawns(LaneCells<N> cells, Spawns spawns) {
    Leeway<MaxExponent> vertical{};
    Leeway<MaxExponent> horizontal{};
    for (int first = 0; first < N; first += linesAtOnce<N>) {
        LIB2048_UNROLL
        for (int offset = 0; offset < linesAtOnce<N>; ++offset) {
            const int row = first + offset;
            Vector left = splat(0);
            LIB2048_UNROLL
            for (int column = 0; column < N; ++column) {
                const Vector slid = cells.get(row, column);
                const Vector tile = fill(isZero(slid) & isZero(spawns.rank), spawns.exponent, slid);
                // Counts down past zero, and too few cells are left to reach it again.
                spawns.rank = spawns.rank + isZero(slid);
                cells.set(row, column, tile);
                // Every pair has one cell on the dark squares of a chequerboard.
                const bool isDark = (offset + column) % 2 == 0;
                if (column > 0) horizontal.addNeighbours(left, tile, isDark ? tile : left);
                if (row > 0) {
                    const Vector above = cells.get(row - 1, column);
                    vertical.addNeighbours(above, tile, isDark ? tile : above);
                }
                left = tile;
            }
        }
    }
    return andNot(isZero(vertical.forwards()), splat(1)) | andNot(isZero(horizontal.backwards()), splat(2)) |
           andNot(isZero(vertical.backwards()), splat(4)) | andNot(isZero(horizontal.forwards()), splat(8));
}
