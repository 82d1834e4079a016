// The rules on vectors. Each byte lane holds a line of its own: vector k has the k-th cell from the edge of every line.
// The lanes may be the rows of one board, all four moves of a small one, or the same row of many games.
//
// This file is included inside the namespace of each vector layer. A template over the layers would not do, because
// the instructions that a function may use are fixed where it is defined.
// Needs: the operations of every layer (see simd/base.hpp) in that namespace, and detail/core/bits.hpp before it.

LIB2048_INLINE Mask isZero(Vector v) { return equal(v, splat(0)); }

/// The `MaxExponent` for lines with no two tiles at the storage's limit. It saves the checks.
inline constexpr int unlimited = 0;

/// The lanes where `a` and `b` hold tiles that merge. The gaps must be closed.
template <int MaxExponent>
LIB2048_INLINE Mask mergeable(Vector a, Vector b) {
    if constexpr (MaxExponent == unlimited) {
        // An empty `a` reads as 1, and is followed by an empty `b`.
        return equal(larger(a, splat(1)), b);
    } else {
        // Adding 127 turns 0, 1, 2... into the signed bytes 127, -128, -127..., so that one comparison rules out both
        // empty cells and tiles at the limit.
        return equal(a, b) & less(a + splat(127), splat(MaxExponent + 127));
    }
}

/// Closes the gaps in every lane's line, towards its cell 0.
template <std::size_t Length>
LIB2048_INLINE void closeGaps(Vector (&line)[Length]) {
    LIB2048_UNROLL
    for (std::size_t next = Length - 1; next > 0; --next) {
        const Mask gap = isZero(line[next - 1]);
        line[next - 1] = fill(gap, line[next], line[next - 1]);
        LIB2048_UNROLL
        for (std::size_t k = next; k + 1 < Length; ++k) line[k] = select(gap, line[k + 1], line[k]);
        line[Length - 1] = andNot(gap, line[Length - 1]);
    }
}

/// Slides every lane's line towards its cell 0. `merged` gets one exponent for each pair that merged, and zeros.
template <int MaxExponent, std::size_t Length>
LIB2048_INLINE void slideLanes(Vector (&line)[Length], Vector* merged /* [Length / 2] */) {
    closeGaps(line);

    // A cell merges with the next unless the one before took it, so two neighbours can share a slot of `merged`.
    Mask pairs[Length - 1];
    Mask merges{};
    LIB2048_UNROLL
    for (std::size_t k = 0; k + 1 < Length; ++k) {
        pairs[k] = mergeable<MaxExponent>(line[k], line[k + 1]);
        merges = k == 0 ? pairs[k] : andNot(merges, pairs[k]);
        merged[k / 2] = k % 2 == 0 ? merges & line[k] : fill(merges, line[k], merged[k / 2]);
    }

    // From the far end, `line` holds the result of the cells from `next` on, and `skipping` of those after `next`.
    // Choosing between the two needs only `pairs`, which are known sooner than `merges`.
    Vector skipping[Length];
    LIB2048_UNROLL
    for (std::size_t next = Length - 1; next > 0; --next) {
        const Mask pair = pairs[next - 1];
        LIB2048_UNROLL
        for (std::size_t k = next; k + 1 < Length; ++k) {
            const Vector kept = line[k];
            line[k] = select(pair, skipping[k + 1], kept);
            skipping[k] = kept;
        }
        skipping[Length - 1] = line[Length - 1];
        line[Length - 1] = andNot(pair, line[Length - 1]);
        line[next - 1] = line[next - 1] - pair; // A mask is -1, so this adds 1.
    }
}

/// Which ways along one axis tiles can move, gathered pair by pair. A lane that is not zero means yes.
template <int MaxExponent>
struct Mobility {
    LIB2048_INLINE void addNeighbours(Vector first, Vector second) { addNeighbours(first, second, first); }

    /// `either` is one of the two. Pairs that name the same cell share its check against the limit.
    LIB2048_INLINE void addNeighbours(Vector first, Vector second, Vector either) {
        const Vector belowLimit = MaxExponent == unlimited ? either : andNot(equal(either, splat(MaxExponent)), either);
        merging = accumulate(merging, equal(first, second), belowLimit);
        afterGap = accumulate(afterGap, isZero(first), second);
        beforeGap = accumulate(beforeGap, isZero(second), first);
    }

    /// Up or left.
    LIB2048_INLINE Vector forwards() const { return merging | afterGap; }
    /// Down or right.
    LIB2048_INLINE Vector backwards() const { return merging | beforeGap; }

    Vector merging;
    Vector afterGap;
    Vector beforeGap;
};
