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

/// `mergeLanes` for any series. It leaves a gap after each merge.
template <std::size_t Length>
LIB2048_INLINE void mergeSeries(const Routes& routes, Vector (&line)[Length], Vector* merged) {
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
}

LIB2048_INLINE Vector slotAt(const Vector* slots, Routes::Slot slot) {
    return load(reinterpret_cast<const std::uint8_t*>(slots) + std::size_t{slot} * (width / Routes::slotStep));
}

/// Slides the tracks of one length.
template <int MaxExponent, int Index>
LIB2048_APART void slideTracks(const Routes& routes, const Vector& actions, Vector* slots,
                               Merges<RoutedShape>& merges) {
    constexpr int length = trackLengths[Index];
    const Mask horizontal = movesHorizontally(actions);
    const Mask backwards = movesBackwards(actions);
    for (int place = routes.firstPlaces[Index]; place < routes.firstPlaces[Index + 1]; place += length) {
        Vector* const merged = merges.slots + merges.count;
        merges.count += length / 2;
        Vector line[toSize(length)];
        LIB2048_UNROLL
        for (int k = 0; k < length; ++k) {
            const auto& sources = routes.sources[place + k];
            line[k] = select(horizontal, slotAt(slots, sources[1]), slotAt(slots, sources[0]));
        }
        reverseWhere(backwards, line);
        closeGaps(line);
        if (routes.doubles) {
            mergeLanes<MaxExponent>(line, merged);
        } else {
            mergeSeries(routes, line, merged);
            closeGaps(line);
        }
        LIB2048_UNROLL
        for (int k = 0; k < length; ++k) slots[routes.firstTrackSlot + place + k] = line[k];
    }
}

template <int MaxExponent, int Index = 0>
LIB2048_INLINE void slideAllTracks(const Routes& routes, const Vector& actions, Vector* slots,
                                   Merges<RoutedShape>& merges) {
    if (routes.firstPlaces[Index] < routes.firstPlaces[Index + 1])
        slideTracks<MaxExponent, Index>(routes, actions, slots, merges);
    if constexpr (Index + 1 < trackKinds) slideAllTracks<MaxExponent, Index + 1>(routes, actions, slots, merges);
}

template <int MaxExponent>
LIB2048_INLINE Vector slideGames(LaneCells<RoutedShape> from, LaneCells<RoutedShape> to, Vector actions,
                                 Merges<RoutedShape>& merges) {
    const Routes& routes = *to.shape().routes;
    const int count = to.count();
    Vector slots[1 + maxSide * maxSide + Routes::maxTrackCells];
    slots[0] = splat(0);
    LIB2048_UNROLL_BY(4)
    for (int cell = 0; cell < count; ++cell) slots[1 + cell] = from.get(cell);
    merges.count = 0;
    slideAllTracks<MaxExponent>(routes, actions, slots, merges);

    const Mask horizontal = movesHorizontally(actions);
    const Mask backwards = movesBackwards(actions);
    Vector emptyCount = splat(-routes.wallCount);
    LIB2048_UNROLL_BY(2)
    for (int cell = 0; cell < count; ++cell) {
        const auto& [column, row] = routes.results[cell];
        const Vector tiles = select(horizontal, select(backwards, slotAt(slots, row[1]), slotAt(slots, row[0])),
                                    select(backwards, slotAt(slots, column[1]), slotAt(slots, column[0])));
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
