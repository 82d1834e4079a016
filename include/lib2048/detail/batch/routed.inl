// The slides and legal moves of any variant, by the tables of routes.hpp.
//
// A fragment of lockstep.inl. It needs a vector layer, kernel/lanes.inl, cells.inl and slides.inl.

/// By how many ranks a merge lifts the larger of two tiles; 0 where they do not merge.
LIB2048_INLINE Vector liftOf(const Routes& routes, Vector a, Vector b) {
    const Vector smaller = a + b - larger(a, b);
    const Vector gap = larger(a, b) - smaller;
    Vector lift = splat(0);
    for (const Routes::Run* run = routes.runs; run != routes.runs + routes.runCount; ++run) {
        const Mask isInRange = less(smaller + splatWord(run->shift), splatWord(run->end));
        lift = fill(isInRange & equal(gap, splatWord(run->gap)), splatWord(run->lift), lift);
    }
    return lift;
}

/// `slideLanes` for any series.
template <std::size_t Length>
LIB2048_INLINE void slideSeries(const Routes& routes, Vector (&line)[Length], Vector* merged) {
    closeGaps(line);
    Mask isFree = isZero(splat(0)); // Of being taken by the cell before.
    LIB2048_UNROLL
    for (std::size_t k = 0; k + 1 < Length; ++k) {
        const Vector lift = isFree & liftOf(routes, line[k], line[k + 1]);
        const Vector made = larger(line[k], line[k + 1]) + lift;
        const Vector tile = isFree & line[k];
        isFree = isZero(lift);
        line[k] = select(isFree, tile, made);
        merged[k / 2] = select(isFree, k % 2 == 0 ? splat(0) : merged[k / 2], made - splat(1));
    }
    line[Length - 1] = isFree & line[Length - 1];
    closeGaps(line);
}

/// Fills the track that starts at `slot` with each game's stretch, and slides it towards its start.
template <int MaxExponent, std::size_t Index = 0>
void slideTrack(const Routes& routes, int length, int slot, Vector actions, Vector* places, Vector* merged) {
    constexpr int ownLength = trackLengths[Index];
    if constexpr (ownLength < maxSide)
        if (length > ownLength) return slideTrack<MaxExponent, Index + 1>(routes, length, slot, actions, places, merged);
    Vector line[toSize(ownLength)];
    LIB2048_UNROLL
    for (int k = 0; k < ownLength; ++k)
        line[k] = select(movesHorizontally(actions), places[routes.axes[1].slotSources[slot + k]],
                         places[routes.axes[0].slotSources[slot + k]]);
    reverseWhere(movesBackwards(actions), line);
    if (routes.doubles)
        slideLanes<MaxExponent>(line, merged);
    else
        slideSeries(routes, line, merged);
    LIB2048_UNROLL
    for (int k = 0; k < ownLength; ++k) places[Routes::firstSlot + slot + k] = line[k];
}

template <int MaxExponent>
Vector slideGames(LaneCells<RoutedShape> from, LaneCells<RoutedShape> to, Vector actions, Merges<RoutedShape>& merges) {
    const Routes& routes = *from.shape().routes;
    const int count = from.openCount();
    Vector places[Routes::firstSlot + Routes::maxSlots];
    for (int k = 0; k < count; ++k) places[from.openCell(k)] = from.get(from.openCell(k));
    places[Routes::emptyPlace] = splat(0);

    merges.count = 0;
    for (int track = 0, slot = 0; track < routes.trackCount; slot += routes.tracks[track++]) {
        slideTrack<MaxExponent>(routes, routes.tracks[track], slot, actions, places, merges.slots + merges.count);
        merges.count += routes.tracks[track] / 2;
    }

    const Mask horizontal = movesHorizontally(actions);
    const Mask backwards = movesBackwards(actions);
    Vector emptyCount = splat(0);
    for (int k = 0; k < count; ++k) {
        const auto [up, right, down, left] = routes.cellSources[from.openCell(k)];
        const Vector tile = select(horizontal, select(backwards, places[right], places[left]),
                                   select(backwards, places[down], places[up]));
        to.set(from.openCell(k), tile);
        emptyCount = emptyCount - isZero(tile);
    }
    return emptyCount;
}

template <int MaxExponent>
LIB2048_INLINE Mobility<MaxExponent> mobilityAlong(const Routes::Axis& axis, LaneCells<RoutedShape> cells) {
    const Routes& routes = *cells.shape().routes;
    Mobility<MaxExponent> mobility{};
    for (int pair = 0; pair < axis.pairCount; ++pair)
        mobility.addNeighbours(cells.get(axis.neighbours[pair][0]), cells.get(axis.neighbours[pair][1]));
    if (routes.doubles) return mobility;
    mobility.merging = splat(0);
    for (int pair = 0; pair < axis.pairCount; ++pair)
        mobility.merging =
            mobility.merging | liftOf(routes, cells.get(axis.neighbours[pair][0]), cells.get(axis.neighbours[pair][1]));
    return mobility;
}

template <int MaxExponent>
Vector findLegalMoves(LaneCells<RoutedShape> cells) {
    const auto& axes = cells.shape().routes->axes;
    return legalBits(mobilityAlong<MaxExponent>(axes[0], cells), mobilityAlong<MaxExponent>(axes[1], cells));
}
