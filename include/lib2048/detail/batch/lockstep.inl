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

    const LaneCells<Shape> cells{games, game};
    const Slide<ByteStorage::maxExponent, Shape> slide{cells, actions};
    const Vector emptyCount = slide.writeCells(cells, &stays);
    slide.writePoints(turn.points + game, stays);
    LIB2048_UNROLL
    for (std::size_t eighth = 0; eighth < 8; ++eighth) {
        const std::size_t first = game + eighth * width / 8;
        store(turn.pointSums + first, addLongs(load(turn.pointSums + first), load(turn.points + first)));
    }
    return andNot(stays, emptyCount);
}

template <class Shape>
LaneSet run(Games<Shape> games, ChosenTurn turn) {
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

    LaneSet ended{};
    for (std::size_t game = 0; game < games.count; game += width) {
        const LaneCells<Shape> cells{games, game};
        const Spawns chosen = spawns[game / width];
        const Vector spawnedCells = placeSpawns(cells, chosen);
        Vector legal = findLegalMoves<ByteStorage::maxExponent>(cells);
        store(games.legalMoves + game, legal);
        store(turn.spawnedCells + game, andNot(isZero(chosen.exponent), spawnedCells));
        store(turn.spawnedTiles + game, chosen.exponent);
        if (turn.endsAtTarget) legal = less(largestExponents(cells), splat(turn.rules.target().exponent())) & legal;
        insert(ended, game, isZero(legal | load(turn.waiting + game)));
    }
    return ended;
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
        const Slide<MaxExponent, Shape> slide{cells, actions[game / width]};
        emptyCounts[game / width] = slide.writeCells(cells);
    }

    const std::uint64_t fourThreshold = Access::fourThreshold(turn.rules);
    Spawns spawns[groupVectors];
    for (std::size_t game = 0; game < games.count; game += width)
        spawns[game / width] = chooseSpawns(words[game / width], widen(emptyCounts[game / width]), fourThreshold);

    LaneSet over{};
    for (std::size_t game = 0; game < games.count; game += width) {
        const LaneCells<Shape> cells{games, game};
        placeSpawns(cells, spawns[game / width]);
        const Vector legal = findLegalMoves<MaxExponent>(cells);
        store(games.legalMoves + game, legal);
        insert(over, game, isZero(legal));
    }
    return over;
}

template <class Shape>
void run(Games<Shape> games, Opening opening) {
    // The first game of each vector that has one to open. Which those are is random, so no branch depends on it.
    std::size_t firsts[groupVectors];
    std::size_t count = 0;
    for (std::size_t game = 0; game < games.count; game += width) {
        firsts[count] = game;
        count += bitsOf(less(splat(0), load(opening.selected + game))) == 0 ? 0U : 1U;
    }

    for (std::size_t k = 0; k < count; ++k)
        keepOnly(isZero(load(opening.selected + firsts[k])), LaneCells<Shape>{games, firsts[k]});

    const std::uint64_t fourThreshold = Access::fourThreshold(opening.rules);
    const int cells = cellCount(games.shape);
    for (int placed = 0; placed < opening.rules.openingTiles() && placed < cells; ++placed) {
        const Vector emptyCount = splatWord(static_cast<std::uint32_t>(cells - placed));
        Spawns spawns[groupVectors];
        for (std::size_t k = 0; k < count; ++k) {
            const Vector selected = load(opening.selected + firsts[k]);
            const Words words = drawWords<false>(games.generators, firsts[k], widen(selected));
            const Spawns chosen =
                chooseSpawns(words, {{emptyCount, emptyCount, emptyCount, emptyCount}}, fourThreshold);
            spawns[k] = {chosen.rank, andNot(isZero(selected), chosen.exponent)};
        }
        for (std::size_t k = 0; k < count; ++k) placeSpawns(LaneCells<Shape>{games, firsts[k]}, spawns[k]);
    }

    for (std::size_t k = 0; k < count; ++k)
        store(games.legalMoves + firsts[k],
              findLegalMoves<ByteStorage::maxExponent>(LaneCells<Shape>{games, firsts[k]}));
}

template <class Shape>
void run(Games<Shape> games, Afterstates afterstates) {
    const Vector actions = splat(static_cast<int>(afterstates.direction));
    const Mask none = isZero(splat(1));
    for (std::size_t game = 0; game < games.count; game += width) {
        const Slide<ByteStorage::maxExponent, Shape> slide{{games, game}, actions};
        slide.writeCells({games.shape, afterstates.cells + game});
        slide.writePoints(afterstates.points + game, none);
    }
}
