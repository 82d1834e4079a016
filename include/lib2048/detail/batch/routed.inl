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

LIB2048_INLINE Mask goes(Vector actions, Direction way) { return equal(actions, splat(static_cast<int>(way))); }

/// Writes a line back to its stretch, in the lanes that slid it. The other lanes are left to another track.
template <std::size_t Length>
LIB2048_INLINE void writeBack(const Vector (&line)[Length], std::uint8_t* first, std::size_t step, Mask lanes) {
    LIB2048_UNROLL
    for (std::size_t k = 0; k < Length; ++k) store(first + k * step, select(lanes, line[k], load(first + k * step)));
}

/// The same for a shorter stretch. The line is still reversed for the games that move backwards.
template <std::size_t Length>
LIB2048_INLINE void writePadded(const Vector (&line)[Length], std::uint8_t* first, std::size_t step, int length,
                                Mask forwards, Mask backwards) {
    const Vector* const end = line + length;
    LIB2048_UNROLL
    for (std::size_t k = 0; k < Length; ++k)
        if (k < toSize(length))
            store(first + k * step,
                  select(forwards, line[k], select(backwards, *(end - 1 - k), load(first + k * step))));
}

/// Slides the tracks of one padded length, and returns the next track. `before` is a copy of the cells: reading that
/// keeps a track from waiting for those that it crosses.
template <int MaxExponent, std::size_t Index>
const Routes::Track* slideTracks(const std::uint8_t* before, LaneCells<RoutedShape> cells, const Routes::Track* track,
                                 Vector actions, Merges<RoutedShape>& merges) {
    constexpr int length = trackLengths[Index];
    const Routes& routes = *cells.shape().routes;
    const std::size_t rowBytes = toSize(cells.shape().columns()) * blockLanes;
    for (; track->length > trackLengths[Index + 1]; ++track) {
        const Routes::Stretch column = track->stretches[0];
        const Routes::Stretch row = track->stretches[1];
        std::uint8_t* const top = cells.data() + toSize(column.first) * blockLanes;
        std::uint8_t* const left = cells.data() + toSize(row.first) * blockLanes;
        Vector line[toSize(length)];
        LIB2048_UNROLL
        for (int k = 0; k < length; ++k)
            line[k] = select(movesHorizontally(actions),
                             k < row.length ? load(before + toSize(row.first + k) * blockLanes) : splat(0),
                             k < column.length ? load(before + toSize(column.first) * blockLanes + toSize(k) * rowBytes)
                                               : splat(0));
        reverseWhere(movesBackwards(actions), line);
        if (routes.doubles)
            slideLanes<MaxExponent>(line, merges.slots + merges.count);
        else
            slideSeries(routes, line, merges.slots + merges.count);
        merges.count += length / 2;
        if (row.length == length && column.length == length) {
            reverseWhere(movesBackwards(actions), line);
            writeBack(line, top, rowBytes, isZero(actions & splat(1)));
            writeBack(line, left, blockLanes, movesHorizontally(actions));
        } else {
            writePadded(line, top, rowBytes, column.length, goes(actions, Direction::up),
                        goes(actions, Direction::down));
            writePadded(line, left, blockLanes, row.length, goes(actions, Direction::left),
                        goes(actions, Direction::right));
        }
    }
    return track;
}

template <int MaxExponent, std::size_t Index = 0>
LIB2048_INLINE void slideAllTracks(const std::uint8_t* before, LaneCells<RoutedShape> cells, const Routes::Track* track,
                                   Vector actions, Merges<RoutedShape>& merges) {
    if (track->length > trackLengths[Index + 1])
        track = slideTracks<MaxExponent, Index>(before, cells, track, actions, merges);
    if constexpr (trackLengths[Index + 1] != 0)
        slideAllTracks<MaxExponent, Index + 1>(before, cells, track, actions, merges);
}

template <int MaxExponent>
LIB2048_INLINE Vector slideGames(LaneCells<RoutedShape> from, LaneCells<RoutedShape> to, Vector actions,
                                 Merges<RoutedShape>& merges) {
    const int count = to.count();
    alignas(64) std::uint8_t spare[maxBlockCells<RoutedShape>];
    const bool isInPlace = from.data() == to.data();
    const LaneCells<RoutedShape> copy{to.shape(), isInPlace ? spare : to.data()};
    LIB2048_UNROLL_BY(4)
    for (int cell = 0; cell < count; ++cell) copy.set(cell, from.get(cell));
    merges.count = 0;
    slideAllTracks<MaxExponent>(isInPlace ? spare : from.data(), to, to.shape().routes->tracks, actions, merges);
    Vector emptyCount = splat(-to.shape().routes->wallCount);
    LIB2048_UNROLL_BY(4)
    for (int cell = 0; cell < count; ++cell) emptyCount = emptyCount - isZero(to.get(cell));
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
