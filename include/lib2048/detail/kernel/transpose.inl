// Like lanes.inl, this file is included inside the namespace of each vector layer.

/// Interleaves the first half of the vectors with the second. Seen as one array, that rotates each byte's index left:
/// with 16 vectors, byte 0x12 goes to 0x24, and after four rounds to 0x21.
template <std::size_t Count>
LIB2048_INLINE void riffle(Vector (&vectors)[Count]) {
    Vector zipped[Count];
    LIB2048_UNROLL
    for (std::size_t i = 0; i < Count / 2; ++i) {
        zipped[2 * i] = zip<1, false>(vectors[i], vectors[i + Count / 2]);
        zipped[2 * i + 1] = zip<1, true>(vectors[i], vectors[i + Count / 2]);
    }
    LIB2048_UNROLL
    for (std::size_t i = 0; i < Count; ++i) vectors[i] = zipped[i];
}

/// Transposes a square of 8 or 16 bytes a side, a row to a vector. Lanes past the square end up unspecified. A wide
/// vector holds several squares side by side.
template <std::size_t Side>
LIB2048_INLINE void transpose(Vector (&rows)[Side]) {
    if constexpr (Side == 16) {
        LIB2048_UNROLL
        for (int round = 0; round < 4; ++round) riffle(rows);
    } else {
        static_assert(Side == 8);
        Vector pairs[Side / 2];
        LIB2048_UNROLL
        for (int i = 0; i < 4; ++i) pairs[i] = zip<1, false>(rows[i], rows[i + 4]);
        riffle(pairs);
        riffle(pairs);
        LIB2048_UNROLL
        for (int i = 0; i < 4; ++i) {
            rows[2 * i] = pairs[i];
            rows[2 * i + 1] = zip<Side, true>(pairs[i], pairs[i]);
        }
    }
}
