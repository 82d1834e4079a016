// The lockstep kernel: `run` does each job of dispatch.hpp to a group of games.
//
// dispatch.hpp includes this fragment in the namespace of each vector layer. It needs that layer, kernel/lanes.inl
// and the jobs.
//
// A whole turn is one long chain of dependent instructions. So each phase runs over all the games before the next
// begins, which lets the processor overlap the chains of neighbouring vectors.

#include <lib2048/detail/batch/chance.inl>

#include <lib2048/detail/batch/cells.inl>

#include <lib2048/detail/batch/slides.inl>

#include <lib2048/detail/batch/routed.inl>

inline constexpr std::size_t groupVectors = groupLanes / width;

LIB2048_INLINE void insert(LaneSet& set, std::size_t game, Mask lanes) {
    set.blocks[game / blockLanes] |= bitsOf(lanes) << game % blockLanes;
}

LIB2048_INLINE void addPoints(std::uint64_t* sums, const std::uint64_t* points) {
    LIB2048_UNROLL
    for (std::size_t lane = 0; lane < width; lane += width / 8)
        store(sums + lane, addLongs(load(sums + lane), load(points + lane)));
}

/// Returns the number of empty cells where a spawn is due, and 0 elsewhere.
template <class Shape>
LIB2048_INLINE Vector slideAndScore(const Games<Shape>& games, std::size_t game, const ChosenTurn& turn) {
    static constexpr Table directionBit = Table::of([](int direction) { return direction < 4 ? 1 << direction : 0; });
    const Vector actions = load(turn.actions + game);
    const Vector legal = isZero(load(turn.waiting + game)) & load(games.legalMoves + game);
    const Mask stays = isZero(legal & lookup(directionBit, actions));
    store(turn.moved + game, andNot(stays, splat(1)));

    // A move that the tiles do not allow slides to the same tiles. Only a game that has ended may need its own back.
    const LaneCells<Shape> cells{games, game};
    Vector before[toSize(Shape::maxRows * Shape::maxColumns)];
    const int kept = turn.keepsEndedGames ? cells.count() : 0;
    for (int cell = 0; cell < kept; ++cell) before[cell] = cells.get(cell);
    Merges<Shape> merges;
    const Vector emptyCount = slideGames<Tile::maxExponent>(cells, cells, actions, merges);
    writePoints(games.shape, merges, stays, turn.points + game);
    for (int cell = 0; cell < kept; ++cell) cells.set(cell, select(stays, before[cell], cells.get(cell)));
    addPoints(turn.pointSums + game, turn.points + game);
    return andNot(stays, emptyCount);
}

/// Places the spawn that follows `earlier` others of its turn, where the slide left room. Only the first is reported.
template <class Shape>
void spawnInGames(Games<Shape> games, const LaneRules& rules, const Vector* emptyCounts, int earlier,
                  std::uint8_t* spawnedCells, std::uint8_t* spawnedRanks) {
    Spawns spawns[groupVectors];
    for (std::size_t game = 0; game < games.count; game += width) {
        const Vector room = larger(emptyCounts[game / width], splat(earlier)) - splat(earlier);
        const Words counts = widen(room);
        const Spawns chosen = chooseSpawns(drawWords<false>(games.generators, game, counts), counts, rules);
        spawns[game / width] = {chosen.skipped, andNot(isZero(room), chosen.rank)};
    }
    for (std::size_t game = 0; game < games.count; game += width) {
        const Spawns chosen = spawns[game / width];
        const Vector cells = placeSpawns(LaneCells<Shape>{games, game}, chosen);
        if (earlier != 0) continue;
        store(spawnedCells + game, andNot(isZero(chosen.rank), cells));
        store(spawnedRanks + game, chosen.rank);
    }
}

template <class Shape>
TurnOutcome run(Games<Shape> games, ChosenTurn turn) {
    Vector emptyCounts[groupVectors];
    for (std::size_t game = 0; game < games.count; game += width)
        emptyCounts[game / width] = slideAndScore(games, game, turn);

    const LaneRules& rules = turn.state.lane;
    for (int earlier = 0; earlier < rules.spawnsPerTurn; ++earlier)
        spawnInGames(games, rules, emptyCounts, earlier, turn.state[field::spawnedCells] + turn.first,
                     turn.state[field::spawnedRanks] + turn.first);

    TurnOutcome outcome{};
    for (std::size_t game = 0; game < games.count; game += width) {
        const LaneCells<Shape> cells{games, game};
        Vector legal = findLegalMoves<Tile::maxExponent>(cells);
        store(games.legalMoves + game, legal);
        if (turn.endsAtTarget) legal = less(largestRanks(cells), splat(rules.targetRank)) & legal;
        const Vector waiting = load(turn.waiting + game);
        insert(outcome.ended, game, isZero(legal | waiting));
        insert(outcome.waiting, game, equal(waiting, splat(1)));
        insert(outcome.due, game, equal(load(turn.startBytes + game), splat(turn.dueByte)));
    }
    return outcome;
}

template <class Shape, int MaxExponent>
LaneSet run(Games<Shape> games, RandomTurn<MaxExponent> turn) {
    Words words[groupVectors];
    Vector actions[groupVectors];
    for (std::size_t game = 0; game < games.count; game += width) {
        words[game / width] = drawWords<true>(games.generators, game);
        actions[game / width] = chooseMoves(words[game / width], load(games.legalMoves + game));
    }

    Vector emptyCounts[groupVectors];
    for (std::size_t game = 0; game < games.count; game += width) {
        const LaneCells<Shape> cells{games, game};
        Merges<Shape> merges;
        emptyCounts[game / width] = slideGames<MaxExponent>(cells, cells, actions[game / width], merges);
        if constexpr (!Shape::isFixed) {
            std::uint64_t points[width];
            writePoints(games.shape, merges, isZero(splat(1)), points);
            addPoints(turn.scores + game, points);
        }
    }

    Spawns spawns[groupVectors];
    for (std::size_t game = 0; game < games.count; game += width)
        spawns[game / width] =
            chooseSpawns<Shape::isFixed>(words[game / width], widen(emptyCounts[game / width]), turn.rules);

    for (std::size_t game = 0; game < games.count; game += width)
        placeSpawns(LaneCells<Shape>{games, game}, spawns[game / width]);

    if constexpr (!Shape::isFixed)
        for (int earlier = 1; earlier < turn.rules.spawnsPerTurn; ++earlier)
            spawnInGames(games, turn.rules, emptyCounts, earlier, nullptr, nullptr);

    LaneSet over{};
    for (std::size_t game = 0; game < games.count; game += width) {
        const LaneCells<Shape> cells{games, game};
        const Vector legal = findLegalMoves<MaxExponent>(cells);
        store(games.legalMoves + game, legal);
        insert(over, game, isZero(legal));
    }
    return over;
}

/// Deals an opening to the games that `chosen` picks.
template <class Shape>
LIB2048_INLINE void deal(const Games<Shape>& games, std::size_t game, const LaneRules& rules, Mask chosen) {
    const LaneCells<Shape> cells{games, game};
    for (int cell = 0; cell < cells.count(); ++cell) cells.set(cell, andNot(chosen, cells.get(cell)));
    for (int placed = 0; placed < rules.openingTiles; ++placed) {
        const Vector empty = splatWord(static_cast<std::uint32_t>(rules.openCells - placed));
        const Words words = drawWords<false>(games.generators, game, widen(chosen & splat(1)));
        const Spawns spawns = chooseSpawns(words, {{empty, empty, empty, empty}}, rules);
        placeSpawns(cells, {spawns.skipped, chosen & spawns.rank});
    }
}

template <class Shape>
void run(Games<Shape> games, Opening opening) {
    const auto* const spare = opening.rules.spareOpening;
    for (std::size_t game = 0; game < games.count; game += width) {
        const LaneCells<Shape> cells{games, game};
        const std::uint64_t inUse = lowBits(games.count - game < width ? static_cast<int>(games.count - game) : width);
        Vector legal = splat(0);
        for (int deals = 0; deals <= maxDeals && (bitsOf(isZero(legal)) & inUse) != 0; ++deals) {
            if (deals < maxDeals) deal(games, game, opening.rules, isZero(legal));
            for (int cell = 0; deals == maxDeals && spare != nullptr && cell < cells.count(); ++cell)
                cells.set(cell, select(isZero(legal), splat(getExponent(*spare, cell)), cells.get(cell)));
            legal = findLegalMoves<Tile::maxExponent>(cells);
        }
        store(games.legalMoves + game, legal);
    }
}

template <class Shape>
void run(Games<Shape> games, Afterstates afterstates) {
    const Vector actions = splat(static_cast<int>(afterstates.direction));
    for (std::size_t game = 0; game < games.count; game += width) {
        const LaneCells<Shape> cells{games, game};
        const LaneCells<Shape> slid{games.shape, afterstates.cells + game};
        Merges<Shape> merges;
        slideGames<Tile::maxExponent>(cells, slid, actions, merges);
        const Mask hasEnded = isZero(load(games.legalMoves + game)); // With no move left, its tiles might slide.
        writePoints(games.shape, merges, hasEnded, afterstates.points + game);
        if (bitsOf(hasEnded) == 0) continue;
        for (int cell = 0; cell < cells.count(); ++cell)
            slid.set(cell, select(hasEnded, cells.get(cell), slid.get(cell)));
    }
}

/// Sixteen cells from `first` on. Vector k gets those of game k, then those of game 16 + k, and so on.
template <class Shape>
LIB2048_INLINE void readByGame(LaneCells<Shape> cells, int first, Vector (&square)[16]) {
    LIB2048_UNROLL
    for (int k = 0; k < 16; ++k) square[k] = first + k < cells.count() ? cells.get(first + k) : splat(0);
    transpose(square);
}

template <class Shape>
void run(Games<Shape> games, GameByGame job) {
    for (std::size_t game = 0; game < games.count; game += width)
        for (std::size_t first = 0; first < paddedCells(games.shape); first += 16) {
            Vector square[16];
            readByGame(LaneCells<Shape>{games, game}, static_cast<int>(first), square);
            LIB2048_UNROLL
            for (std::size_t k = 0; k < 16; ++k)
                storeParts(job.out + (game + k) * job.stride + first, 16 * job.stride, square[k]);
        }
}

template <class Shape>
void run(Games<Shape> games, LargestTiles job) {
    // Vectors look up the two bytes of a small tile. Games beside a larger one are done one by one.
    Table bytes[2]{};
    int listed = 0;
    for (; listed < 16 && job.tiles[listed].value() < 65536; ++listed)
        for (int k = 0; k < 2; ++k)
            bytes[k].bytes[listed] = static_cast<std::uint8_t>(job.tiles[listed].value() >> 8 * k);
    for (std::size_t game = 0; game < games.count; game += width) {
        const Vector ranks = largestRanks(LaneCells<Shape>{games, game});
        const std::size_t lanes = games.count - game < width ? games.count - game : width;
        if (lanes == width && bitsOf(less(splat(listed - 1), ranks)) == 0) {
            Words numbers = widen(lookup(bytes[0], ranks));
            const Words highs = widen(lookup(bytes[1], ranks));
            LIB2048_UNROLL
            for (int q = 0; q < 4; ++q)
                numbers.quarters[q] = numbers.quarters[q] | shiftWordsLeft<8>(highs.quarters[q]);
            storeAsLongs(job.out + game, numbers);
            continue;
        }
        for (std::size_t lane = 0; lane < lanes; ++lane)
            job.out[game + lane] = job.tiles[reinterpret_cast<const std::uint8_t*>(&ranks)[lane]].value();
    }
}

LIB2048_INLINE Vector oneHotAt(const OneHot& job, const Table& planes, std::size_t at) {
    return equal(lookup(planes, load(job.cellOfByte + at)), load(job.planeOfByte + at)) & splat(1);
}

template <class Shape>
void run(Games<Shape> games, OneHot job) {
    const std::size_t last = job.bytesPerGame - width; // That vector may overlap the one before.
    const Vector lastPlane = splat(job.planeOfByte[job.bytesPerGame - 1]);
    for (std::size_t game = 0; game < games.count; game += width) {
        Vector square[16];
        readByGame(LaneCells<Shape>{games, game}, 0, square);
        alignas(width) Table planes[16][width / 16];
        LIB2048_UNROLL
        for (int k = 0; k < 16; ++k) store(planes[k], square[k] + lastPlane - larger(square[k], lastPlane));
        for (std::size_t lane = 0; lane < width && game + lane < games.count; ++lane) {
            const Table own = planes[lane % 16][lane / 16];
            std::uint8_t* const out = job.out + (game + lane) * job.bytesPerGame;
            LIB2048_UNROLL_BY(2)
            for (std::size_t at = 0; at < last; at += width) store(out + at, oneHotAt(job, own, at));
            store(out + last, oneHotAt(job, own, last));
        }
    }
}
