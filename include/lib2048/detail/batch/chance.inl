// `DefaultRng` and `Draw` in vector lanes. This is a file format: see docs/formats.md.
//
// A fragment of lockstep.inl. It needs a vector layer, kernel/lanes.inl and group.hpp.

/// A 32-bit word for each game takes four vectors.
struct Words {
    Vector quarters[4];
};

LIB2048_INLINE Words widen(Vector bytes) {
    return {{widenBytes<0>(bytes), widenBytes<1>(bytes), widenBytes<2>(bytes), widenBytes<3>(bytes)}};
}

/// The next word of each generator. With `InEveryGame`, all move on; otherwise those whose count is not 0.
template <bool InEveryGame>
LIB2048_INLINE Words drawWords(GeneratorBlock* generators, std::size_t game, const Words& counts = {}) {
    auto& state = generators[game / blockLanes].words;
    Words words;
    LIB2048_UNROLL
    for (std::size_t q = 0; q < 4; ++q) {
        const std::size_t lane = game % blockLanes + q * width / 4;
        const Vector now[4] = {load(&state[0][lane]), load(&state[1][lane]), load(&state[2][lane]),
                               load(&state[3][lane])};
        const auto [a, b, c, d] = now;
        const Vector next[4] = {a ^ b ^ d, b ^ (a ^ c), (a ^ c) ^ shiftWordsLeft<9>(b), rotateWordsLeft<11>(b ^ d)};
        words.quarters[q] = addWords(rotateWordsLeft<7>(addWords(a, d)), a);
        LIB2048_UNROLL
        for (int k = 0; k < 4; ++k)
            store(&state[k][lane], InEveryGame ? next[k] : selectWordsByZero(counts.quarters[q], now[k], next[k]));
    }
    return words;
}

/// For each game, how many empty cells come before its spawn, and the tile's rank: 0 for no spawn.
struct Spawns {
    Vector skipped;
    Vector rank;
};

/// What one of the rules' spawn steps takes off each tile's rank.
LIB2048_INLINE Vector dropsOf(const Words& words, const Words& emptyCounts, SpawnTable::Step step) {
    Words drops;
    LIB2048_UNROLL
    for (int q = 0; q < 4; ++q) {
        const Vector fractions = multiplyLow(words.quarters[q], emptyCounts.quarters[q]);
        drops.quarters[q] = isWordAbove(fractions, splatWord(step.last)) & splatWord(step.drop);
    }
    return narrowWords(drops.quarters);
}

/// A word is a fraction of 2^32. With 5 empty cells, 0.61 gives 3.05: the high word of the product, 3, picks the cell,
/// and the low word, 0.05, the tile.
template <bool HasTwoTilesAtMost = false>
LIB2048_INLINE Spawns chooseSpawns(const Words& words, const Words& emptyCounts, const LaneRules& rules) {
    Words skipped;
    LIB2048_UNROLL
    for (int q = 0; q < 4; ++q) skipped.quarters[q] = multiplyHigh(words.quarters[q], emptyCounts.quarters[q]);
    Spawns spawns{narrowWords(skipped.quarters), splat(rules.largestSpawn)};
    for (int k = 0; k < (HasTwoTilesAtMost ? 1 : rules.spawnStepCount); ++k)
        spawns.rank = spawns.rank - dropsOf(words, emptyCounts, rules.spawnSteps[k]);
    return spawns;
}

/// For each set of legal moves, how many of 12 equal shares go to those before a direction.
template <Direction Next>
inline constexpr Table twelfthsBefore = Table::of([](int legal) {
    const auto moves = static_cast<std::uint64_t>(legal);
    return legal == 0 ? 0 : 12 * countBits(moves & lowBits(static_cast<int>(Next))) / countBits(moves);
});

/// The legal move that each game's word picks. 1, 2, 3 and 4 all divide 12, so the word's twelfth decides it.
LIB2048_INLINE Vector chooseMoves(const Words& words, Vector legal) {
    Words twelfths;
    LIB2048_UNROLL
    for (int q = 0; q < 4; ++q)
        twelfths.quarters[q] = multiplyHigh(multiplyLow(words.quarters[q], splatWord(0x9e3779b9)), splatWord(12));
    // With right and left legal, the bounds are 0, 6 and 6. Twelfth 5 is below two, and a mask is -1: 3 - 2 is right.
    const Vector twelfth = narrowWords(twelfths.quarters);
    return splat(3) + less(twelfth, lookup(twelfthsBefore<Direction::right>, legal)) +
           less(twelfth, lookup(twelfthsBefore<Direction::down>, legal)) +
           less(twelfth, lookup(twelfthsBefore<Direction::left>, legal));
}
