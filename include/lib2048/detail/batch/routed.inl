// The slides and legal moves of any variant, by the tables of `Routes`.
//
// A fragment of lockstep.inl. It needs a vector layer, kernel/lanes.inl, cells.inl and slides.inl.

/// For each pair, by how many ranks its merge lifts the larger tile; 0 where it does not merge.
template <std::size_t Pairs>
LIB2048_INLINE void findLifts(const Routes& routes, const Vector* a, const Vector* b, Vector (&lifts)[Pairs]) {
    Vector largers[Pairs];
    Vector gaps[Pairs];
    LIB2048_UNROLL
    for (std::size_t k = 0; k < Pairs; ++k) {
        largers[k] = larger(a[k], b[k]);
        gaps[k] = (largers[k] - a[k]) + (largers[k] - b[k]);
        lifts[k] = splat(0);
    }
    for (const auto* run = routes.runs; run != routes.runs + routes.runCount; ++run) {
        LIB2048_UNROLL
        for (std::size_t k = 0; k < Pairs; ++k) {
            const Mask isInRange = less(largers[k] + splatWord(run->shift), splatWord(run->end));
            lifts[k] = fill(isInRange & equal(gaps[k], splatWord(run->gap)), splatWord(run->lift), lifts[k]);
        }
    }
}

/// `slideLanes` for any series.
template <std::size_t Length>
LIB2048_INLINE void slideSeries(const Routes& routes, Vector (&line)[Length], Vector* merged) {
    closeGaps(line);
    Vector lifts[Length - 1];
    findLifts(routes, line, line + 1, lifts);
    Mask isFree = isZero(splat(0)); // Of being taken by the cell before.
    LIB2048_UNROLL
    for (std::size_t k = 0; k + 1 < Length; ++k) {
        const Vector lift = isFree & lifts[k];
        const Vector made = larger(line[k], line[k + 1]) + lift;
        const Vector tile = isFree & line[k];
        isFree = isZero(lift);
        line[k] = select(isFree, tile, made);
        merged[k / 2] = select(isFree, k % 2 == 0 ? splat(0) : merged[k / 2], made - splat(1));
    }
    line[Length - 1] = isFree & line[Length - 1];
    closeGaps(line);
}

/// Gives each game the track's row or its column, padded with empty cells.
template <int Length>
LIB2048_INLINE void loadTrack(LaneCells<RoutedShape> cells, const Routes::Track& track, Mask horizontal, Vector* line) {
    const auto [column, row] = track.stretches;
    if (row.length == Length && column.length == Length) {
        LIB2048_UNROLL
        for (int k = 0; k < Length; ++k) line[k] = select(horizontal, cells.get(row.edge + k), cells.get(column[k]));
        return;
    }
    LIB2048_UNROLL
    for (int k = 0; k < Length; ++k)
        line[k] = select(horizontal, k < row.length ? cells.get(row.edge + k) : splat(0),
                         k < column.length ? cells.get(column[k]) : splat(0));
}

/// Where a slide has got to.
struct TrackCursor {
    const Routes::Track* track;
    Vector* slots;
};

/// Slides the tracks of one padded length into their slots. They stay turned as each game's move turned them.
template <int MaxExponent, std::size_t Index>
TrackCursor slideTracks(LaneCells<RoutedShape> cells, TrackCursor next, Vector actions, Merges<RoutedShape>& merges) {
    constexpr int length = trackLengths[Index];
    const Routes& routes = *cells.shape().routes;
    const Mask horizontal = movesHorizontally(actions);
    const Mask backwards = movesBackwards(actions);
    for (; next.track->length == length; ++next.track) {
        Vector line[toSize(length)];
        loadTrack<length>(cells, *next.track, horizontal, line);
        if constexpr (length > 1) {
            reverseWhere(backwards, line);
            if (routes.doubles)
                slideLanes<MaxExponent>(line, merges.slots + merges.count);
            else
                slideSeries(routes, line, merges.slots + merges.count);
            merges.count += length / 2;
        }
        LIB2048_UNROLL
        for (int k = 0; k < length; ++k) *next.slots++ = line[k];
    }
    return next;
}

template <int MaxExponent, std::size_t Index = 0>
LIB2048_INLINE void slideAllTracks(LaneCells<RoutedShape> cells, TrackCursor next, Vector actions,
                                   Merges<RoutedShape>& merges) {
    if (next.track->length == trackLengths[Index]) next = slideTracks<MaxExponent, Index>(cells, next, actions, merges);
    if constexpr (trackLengths[Index] > 1) slideAllTracks<MaxExponent, Index + 1>(cells, next, actions, merges);
}

template <int MaxExponent>
LIB2048_INLINE Vector slideGames(LaneCells<RoutedShape> from, LaneCells<RoutedShape> to, Vector actions,
                                 Merges<RoutedShape>& merges) {
    const Routes& routes = *to.shape().routes;
    Vector slots[Routes::maxSlots];
    slots[0] = splat(0);
    merges.count = 0;
    slideAllTracks<MaxExponent>(from, {routes.tracks, slots + 1}, actions, merges);

    const Mask horizontal = movesHorizontally(actions);
    const Mask backwards = movesBackwards(actions);
    Vector emptyCount = splat(-routes.wallCount);
    const int count = to.count();
    LIB2048_UNROLL_BY(2)
    for (int cell = 0; cell < count; ++cell) {
        const auto& [up, right, down, left] = routes.slotsOf[cell];
        const Vector tiles =
            select(horizontal, select(backwards, slots[right], slots[left]), select(backwards, slots[down], slots[up]));
        to.set(cell, tiles);
        emptyCount = emptyCount - isZero(tiles);
    }
    return emptyCount;
}

template <int MaxExponent, bool Doubles>
LIB2048_INLINE Mobility<MaxExponent> mobilityAlong(const Routes::Axis& axis, LaneCells<RoutedShape> cells) {
    Mobility<MaxExponent> mobility{};
    Vector merging = splat(0);
    for (const auto* pairs = axis.pairs; pairs != axis.pairs + axis.pairCount; pairs += Routes::pairsAtOnce) {
        Vector first[Routes::pairsAtOnce];
        Vector second[Routes::pairsAtOnce];
        LIB2048_UNROLL
        for (int k = 0; k < Routes::pairsAtOnce; ++k) {
            first[k] = load(cells.data() + pairs[k][0]);
            second[k] = load(cells.data() + pairs[k][1]);
            mobility.addNeighbours(first[k], second[k]);
        }
        if constexpr (!Doubles) {
            Vector lifts[Routes::pairsAtOnce];
            findLifts(*cells.shape().routes, first, second, lifts);
            for (const Vector lift : lifts) mobility.merging = merging = merging | lift;
        }
    }
    return mobility;
}

template <int MaxExponent>
Vector findLegalMoves(LaneCells<RoutedShape> cells) {
    const auto& [columns, rows] = cells.shape().routes->axes;
    if (cells.shape().routes->doubles)
        return legalBits(mobilityAlong<MaxExponent, true>(columns, cells),
                         mobilityAlong<MaxExponent, true>(rows, cells));
    return legalBits(mobilityAlong<MaxExponent, false>(columns, cells), mobilityAlong<MaxExponent, false>(rows, cells));
}
