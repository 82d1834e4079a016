// The lockstep kernel: `run` does each job of jobs.hpp to a group of games.
//
// dispatch.hpp includes this fragment in the namespace of each vector layer. It needs that layer, kernel/lanes.inl,
// group.hpp and jobs.hpp.
//
// A whole turn is one long chain of dependent instructions. So each phase runs over all the games before the next
// begins, which lets the processor overlap the chains of neighbouring vectors.

#include <lib2048/detail/batch/chance.inl>

#include <lib2048/detail/batch/cells.inl>

#include <lib2048/detail/batch/slides.inl>

inline constexpr std::size_t groupVectors = groupLanes / width;

LIB2048_INLINE void insert(LaneSet& set, std::size_t game, Mask lanes) {
    set.blocks[game / blockLanes] |= bitsOf(lanes) << game % blockLanes;
}

/// Returns the number of empty cells where a spawn is due, and 0 elsewhere.
template <class Shape>
LIB2048_INLINE Vector slideAndScore(const Games<Shape>& games, std::size_t game, const ChosenTurn& turn) {
    static constexpr Table directionBit = Table::of([](int direction) { return direction < 4 ? 1 << direction : 0; });
    const Vector actions = load(turn.actions + game);
    const Vector legal = isZero(load(turn.waiting + game)) & load(games.legalMoves + game);
    const Mask stays = isZero(legal & lookup(directionBit, actions));
    store(turn.moved + game, andNot(stays, splat(1)));

    // An illegal move slides to the same tiles. Only a waiting game may need its own back.
    const LaneCells<Shape> cells{games, game};
    Vector before[toSize(Shape::maxRows * Shape::maxColumns)];
    const int kept = turn.keepsWaitingGames ? cells.count() : 0;
    for (int cell = 0; cell < kept; ++cell) before[cell] = cells.get(cell);
    Merges<Shape> merges;
    const Vector emptyCount = slideGames<ByteStorage::maxExponent>(cells, cells, actions, merges);
    writePoints(merges, stays, turn.points + game);
    for (int cell = 0; cell < kept; ++cell) cells.set(cell, select(stays, before[cell], cells.get(cell)));
    LIB2048_UNROLL
    for (std::size_t eighth = 0; eighth < 8; ++eighth) {
        const std::size_t first = game + eighth * width / 8;
        store(turn.pointSums + first, addLongs(load(turn.pointSums + first), load(turn.points + first)));
    }
    return andNot(stays, emptyCount);
}

template <class Shape>
TurnOutcome run(Games<Shape> games, ChosenTurn turn) {
    Vector emptyCounts[groupVectors];
    for (std::size_t game = 0; game < games.count; game += width)
        emptyCounts[game / width] = slideAndScore(games, game, turn);

    const std::uint64_t fourThreshold = Access::fourThreshold(turn.rules);
    Spawns spawns[groupVectors];
    for (std::size_t game = 0; game < games.count; game += width) {
        const Words counts = widen(emptyCounts[game / width]);
        const Spawns chosen = chooseSpawns(drawWords<false>(games.generators, game, counts), counts, fourThreshold);
        spawns[game / width] = {chosen.rank, andNot(isZero(emptyCounts[game / width]), chosen.exponent)};
    }

    for (std::size_t game = 0; game < games.count; game += width) {
        const Spawns chosen = spawns[game / width];
        const Vector spawnedCells = placeSpawns(LaneCells<Shape>{games, game}, chosen);
        store(turn.spawnedCells + game, andNot(isZero(chosen.exponent), spawnedCells));
        store(turn.spawnedTiles + game, chosen.exponent);
    }

    TurnOutcome outcome{};
    for (std::size_t game = 0; game < games.count; game += width) {
        const LaneCells<Shape> cells{games, game};
        Vector legal = findLegalMoves<ByteStorage::maxExponent>(cells);
        store(games.legalMoves + game, legal);
        if (turn.endsAtTarget) legal = less(largestExponents(cells), splat(turn.rules.target().exponent())) & legal;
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
    }

    const std::uint64_t fourThreshold = Access::fourThreshold(turn.rules);
    Spawns spawns[groupVectors];
    for (std::size_t game = 0; game < games.count; game += width)
        spawns[game / width] = chooseSpawns(words[game / width], widen(emptyCounts[game / width]), fourThreshold);

    for (std::size_t game = 0; game < games.count; game += width)
        placeSpawns(LaneCells<Shape>{games, game}, spawns[game / width]);

    LaneSet over{};
    for (std::size_t game = 0; game < games.count; game += width) {
        const LaneCells<Shape> cells{games, game};
        const Vector legal = findLegalMoves<MaxExponent>(cells);
        store(games.legalMoves + game, legal);
        insert(over, game, isZero(legal));
    }
    return over;
}

template <class Shape>
void run(Games<Shape> games, Opening opening) {
    const std::uint64_t fourThreshold = Access::fourThreshold(opening.rules);
    const int cellsEach = cellCount(games.shape);
    for (std::size_t game = 0; game < games.count; game += width) {
        const LaneCells<Shape> cells{games, game};
        for (int cell = 0; cell < cellsEach; ++cell) cells.set(cell, splat(0));
        for (int placed = 0; placed < opening.rules.openingTiles() && placed < cellsEach; ++placed) {
            const Vector empty = splatWord(static_cast<std::uint32_t>(cellsEach - placed));
            const Words words = drawWords<true>(games.generators, game);
            placeSpawns(cells, chooseSpawns(words, {{empty, empty, empty, empty}}, fourThreshold));
        }
        store(games.legalMoves + game, findLegalMoves<ByteStorage::maxExponent>(cells));
    }
}

template <class Shape>
void run(Games<Shape> games, Afterstates afterstates) {
    const Vector actions = splat(static_cast<int>(afterstates.direction));
    const Mask none = isZero(splat(1));
    for (std::size_t game = 0; game < games.count; game += width) {
        const LaneCells<Shape> slid{games.shape, afterstates.cells + game};
        Merges<Shape> merges;
        slideGames<ByteStorage::maxExponent>(LaneCells<Shape>{games, game}, slid, actions, merges);
        writePoints(merges, none, afterstates.points + game);
    }
}
