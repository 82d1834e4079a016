// A turn of many games, included inside the namespace of each vector layer.
//
// A whole turn is one long chain of dependent instructions. So each phase runs over all the games before the next
// begins, which lets the processor overlap the chains of neighbouring vectors.

#include <lib2048/detail/batch/chance.inl>
#include <lib2048/detail/batch/phases.inl>

inline constexpr std::size_t vectorsInFlight = blocksInFlight * blockLanes / width;

template <int MaxExponent, int N>
LIB2048_INLINE void finishTurn(const Flight<N>& flight, const Spawns* spawns, LaneBits& over) {
    for (std::size_t game = 0; game < flight.games(); game += width) {
        const Vector legal = placeSpawns<MaxExponent>(LaneCells{flight.blocks, game}, spawns[game / width]);
        store(flight.legalMoves + game, legal);
        over[game / blockLanes] |= bitsOf(isZero(legal)) << game % blockLanes;
    }
}

template <int N>
LaneBits play(Flight<N> flight, StepArrays arrays) {
    static constexpr Table directionBit = Table::of([](int direction) { return direction < 4 ? 1 << direction : 0; });
    Vector emptyCounts[vectorsInFlight];
    for (std::size_t game = 0; game < flight.games(); game += width) {
        const Vector actions = load(arrays.actions + game);
        const Mask isIllegal = isZero(load(flight.legalMoves + game) & lookup(directionBit, actions));
        store(arrays.moved + game, andNot(isIllegal, splat(1)));
        Merged<N> merged;
        const Vector emptyCount = slideGames<ByteStorage::maxExponent>(LaneCells{flight.blocks, game}, actions, merged);
        emptyCounts[game / width] = andNot(isIllegal, emptyCount);
        scoreGames(merged, arrays.points + game, arrays.scores + game);
    }

    Spawns spawns[vectorsInFlight];
    for (std::size_t game = 0; game < flight.games(); game += width) {
        const Words counts = widen(emptyCounts[game / width]);
        Spawns& chosen = spawns[game / width];
        chosen = chooseSpawns(drawWords<false>(flight.blocks, game, counts), counts, flight.fourThreshold);
        chosen.exponent = andNot(isZero(emptyCounts[game / width]), chosen.exponent);
    }

    LaneBits over{};
    finishTurn<ByteStorage::maxExponent>(flight, spawns, over);
    return over;
}

/// Random legal moves. It keeps no score, as the final tiles and the number of moves give it.
template <int N>
LaneBits play(Flight<N> flight) {
    // From an opening, each cell adds at most one doubling to the 4 that a spawn can bring.
    constexpr int limit = N * N + 1 < ByteStorage::maxExponent ? unlimited : ByteStorage::maxExponent;
    Words words[vectorsInFlight];
    Vector actions[vectorsInFlight];
    for (std::size_t game = 0; game < flight.games(); game += width) {
        words[game / width] = drawWords<true>(flight.blocks, game);
        actions[game / width] = chooseMoves(words[game / width], load(flight.legalMoves + game));
    }

    Vector emptyCounts[vectorsInFlight];
    for (std::size_t game = 0; game < flight.games(); game += width) {
        Merged<N> merged;
        emptyCounts[game / width] = slideGames<limit>(LaneCells{flight.blocks, game}, actions[game / width], merged);
    }

    Spawns spawns[vectorsInFlight];
    for (std::size_t k = 0; k < flight.games() / width; ++k)
        spawns[k] = chooseSpawns(words[k], widen(emptyCounts[k]), flight.fourThreshold);

    LaneBits over{};
    finishTurn<limit>(flight, spawns, over);
    return over;
}
