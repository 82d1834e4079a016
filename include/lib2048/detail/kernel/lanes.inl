// The rules on vectors. Each byte lane holds a line of its own: vector k has the k-th cell from the wall of every line.
// The lanes may be the rows of one board, all four moves of a small one, or the same row of many games.
//
// This file is included inside the namespace of each vector layer. A template over the layers would not do, because
// the instructions that a function may use are fixed where it is defined.

LIB2048_INLINE Mask isZero(Vector v) { return equal(v, splat(0)); }

/// The lanes where `a` and `b` hold tiles that merge.
template <int MaxExponent>
LIB2048_INLINE Mask mergeable(Vector a, Vector b) {
    // Adding 127 makes 0 the largest signed byte, so that one comparison rules out both empty cells and full tiles.
    return equal(a, b) & less(a + splat(127), splat(MaxExponent + 127));
}

/// In the lanes of `where`, takes cell `at` out of the line and moves the cells behind it up.
template <std::size_t Length>
LIB2048_INLINE void removeCell(Vector (&line)[Length], std::size_t at, Mask where) {
    LIB2048_UNROLL
    for (std::size_t k = at; k + 1 < Length; ++k) line[k] = select(where, line[k + 1], line[k]);
    line[Length - 1] = andNot(where, line[Length - 1]);
}

/// Slides every lane's line towards its cell 0. `merged` gets one exponent for each pair that merged, and zeros.
template <int MaxExponent, std::size_t Length>
LIB2048_INLINE void slideLanes(Vector (&line)[Length], Vector* merged /* [Length / 2] */) {
    LIB2048_UNROLL
    for (std::size_t k = Length - 1; k > 0; --k) {
        const Mask gap = isZero(line[k - 1]);
        line[k - 1] = line[k - 1] | (gap & line[k]);
        removeCell(line, k, gap);
    }

    // A cell merges with the next unless the one before took it, so two neighbours can share a slot of `merged`.
    Mask merges[Length - 1];
    LIB2048_UNROLL
    for (std::size_t k = 0; k + 1 < Length; ++k) {
        merges[k] = mergeable<MaxExponent>(line[k], line[k + 1]);
        if (k > 0) merges[k] = andNot(merges[k - 1], merges[k]);
        merged[k / 2] = k % 2 == 0 ? merges[k] & line[k] : merged[k / 2] | (merges[k] & line[k]);
    }

    LIB2048_UNROLL
    for (std::size_t k = Length - 1; k > 0; --k) {
        line[k - 1] = line[k - 1] - merges[k - 1];
        removeCell(line, k, merges[k - 1]);
    }
}

/// Which ways along one axis tiles can move, gathered pair by pair. A lane that is not zero means yes.
template <int MaxExponent>
struct Leeway {
    LIB2048_INLINE void addNeighbours(Vector first, Vector second) {
        merging = merging | (equal(first, second) & andNot(equal(first, splat(MaxExponent)), first));
        afterGap = afterGap | (isZero(first) & second);
        beforeGap = beforeGap | (isZero(second) & first);
    }

    /// Up or left.
    LIB2048_INLINE Vector forwards() const { return merging | afterGap; }
    /// Down or right.
    LIB2048_INLINE Vector backwards() const { return merging | beforeGap; }

    Vector merging;
    Vector afterGap;
    Vector beforeGap;
};

/// `Draw::rank` for a word and a count in each word lane.
LIB2048_INLINE Vector drawnRanks(Vector words, Vector counts) { return multiplyHigh(words, counts); }

/// `Draw::exponent`, likewise. A threshold can be 2^32, so the comparison is with the word below it.
LIB2048_INLINE Vector drawnExponents(Vector words, Vector counts, std::uint64_t fourThreshold) {
    const Vector lastFour = splatWord(static_cast<std::uint32_t>(fourThreshold - 1));
    return splatWord(fourThreshold == 0 ? 1 : 2) - isWordAbove(multiplyLow(words, counts), lastFour);
}
