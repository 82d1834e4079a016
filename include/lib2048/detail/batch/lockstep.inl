// A turn of many games at once: a vector to a cell, and a byte lane to a game. Like lanes.inl, on which it builds,
// this file is included inside the namespace of each vector layer.

/// A 32-bit word for each game takes four vectors.
struct Words {
    Vector quarters[4];
};

LIB2048_INLINE Words widen(Vector bytes) {
    return {{widenBytes<0>(bytes), widenBytes<1>(bytes), widenBytes<2>(bytes), widenBytes<3>(bytes)}};
}

LIB2048_INLINE Mask hasBit(Vector bytes, int mask) { return equal(bytes & splat(mask), splat(mask)); }

/// `DefaultRng` for a quarter of the games.
struct Generators {
    LIB2048_INLINE static Generators at(const std::uint32_t (&state)[4][blockLanes], int lane) {
        return {load(&state[0][lane]), load(&state[1][lane]), load(&state[2][lane]), load(&state[3][lane])};
    }

    LIB2048_INLINE void save(std::uint32_t (&state)[4][blockLanes], int lane) const {
        store(&state[0][lane], a);
        store(&state[1][lane], b);
        store(&state[2][lane], c);
        store(&state[3][lane], d);
    }

    LIB2048_INLINE Vector word() const { return addWords(rotateWordsLeft<7>(addWords(a, d)), a); }

    LIB2048_INLINE Generators advanced() const {
        return {a ^ b ^ d, b ^ (a ^ c), (a ^ c) ^ shiftWordsLeft<9>(b), rotateWordsLeft<11>(b ^ d)};
    }

    LIB2048_INLINE Generators advancedUnlessZero(Vector test) const {
        const Generators next = advanced();
        return {selectWordsByZero(test, a, next.a), selectWordsByZero(test, b, next.b),
                selectWordsByZero(test, c, next.c), selectWordsByZero(test, d, next.d)};
    }

    Vector a, b, c, d;
};

/// The games of one vector between their slide and their spawn.
template <int N>
class Turn {
public:
    /// Slides. Each game is first turned so that its move is up, which lets all lanes run the same instructions.
    LIB2048_INLINE Turn(Block<N>& block, int lane, Vector actions)
        : block_{block}, lane_{lane}, horizontal_{hasBit(actions, 1)}, emptyCount_{splat(0)} {
        const Mask backwards = hasBit(actions + splat(1), 2);
        for (int number = 0; number < N; ++number) {
            Vector line[side];
            LIB2048_UNROLL
            for (int k = 0; k < N; ++k) line[k] = select(horizontal_, load(cell(number, k)), load(cell(k, number)));
            reverseWhere(backwards, line);
            slideLanes<ByteStorage::maxExponent>(line, merged_ + number * (N / 2));
            reverseWhere(backwards, line);
            LIB2048_UNROLL
            for (int k = 0; k < N; ++k) {
                lines_[number][k] = line[k];
                emptyCount_ = emptyCount_ - isZero(line[k]);
            }
        }
    }

    /// Below 256 after a legal move.
    LIB2048_INLINE Vector emptyCount() const { return emptyCount_; }

    /// Writes the points and adds them to the scores.
    LIB2048_INLINE void score(std::uint64_t* points, std::uint64_t* scores) const {
        // Small tiles are summed as two digits in base 32. A byte has room for 15 such digits.
        Words sums{};
        Vector largest = splat(0);
        for (int first = 0; first < mergeSlots; first += 15) {
            Vector low = splat(0);
            Vector high = splat(0);
            for (int slot = first; slot < first + 15 && slot < mergeSlots; ++slot) {
                low = low + lookup(powerDigits<1, 5>, merged_[slot]);
                high = high + lookup(powerDigits<6, lastSmallExponent>, merged_[slot]);
                largest = larger(largest, merged_[slot]);
            }
            const Words lows = widen(low);
            const Words highs = widen(high);
            LIB2048_UNROLL
            for (int q = 0; q < 4; ++q)
                sums.quarters[q] = addWords(sums.quarters[q], addWords(shiftWordsLeft<2>(lows.quarters[q]),
                                                                       shiftWordsLeft<7>(highs.quarters[q])));
        }
        LIB2048_UNROLL
        for (int eighth = 0; eighth < 8; ++eighth) {
            const Vector words = sums.quarters[eighth / 2];
            const Vector gained = eighth % 2 == 0 ? widenWords<0>(words) : widenWords<1>(words);
            store(points + eighth * width / 8, gained);
            store(scores + eighth * width / 8, addLongs(load(scores + eighth * width / 8), gained));
        }
        for (std::uint64_t lanes = bitsOf(less(splat(lastSmallExponent), largest)); lanes != 0; lanes &= lanes - 1)
            rescore(lowestBit(lanes), points[lowestBit(lanes)], scores[lowestBit(lanes)]);
    }

    /// Turns the games back, puts `exponent` in the empty cell of the given rank, and returns the legal moves.
    LIB2048_INLINE Vector finish(Vector rank, Vector exponent) {
        Leeway<ByteStorage::maxExponent> vertical{};
        Leeway<ByteStorage::maxExponent> horizontal{};
        for (int row = 0; row < N; ++row) {
            Vector left = splat(0);
            LIB2048_UNROLL
            for (int column = 0; column < N; ++column) {
                Vector tile = select(horizontal_, lines_[row][column], lines_[column][row]);
                const Mask isEmpty = isZero(tile);
                tile = tile | (isZero(tile | rank) & exponent);
                rank = rank + isEmpty; // Counts down past zero, and too few cells are left to reach it again.
                store(cell(row, column), tile);
                if (column > 0) horizontal.addNeighbours(left, tile);
                if (row > 0) vertical.addNeighbours(load(cell(row - 1, column)), tile);
                left = tile;
            }
        }
        return andNot(isZero(vertical.forwards()), splat(1)) | andNot(isZero(horizontal.backwards()), splat(2)) |
               andNot(isZero(vertical.backwards()), splat(4)) | andNot(isZero(horizontal.forwards()), splat(8));
    }

private:
    static constexpr std::size_t side = N;
    static constexpr int mergeSlots = N * (N / 2);
    static constexpr int lastSmallExponent = 10;

    LIB2048_INLINE std::uint8_t* cell(int row, int column) const { return &block_.cells[row * N + column][lane_]; }

    LIB2048_INLINE static void reverseWhere(Mask where, Vector (&line)[side]) {
        LIB2048_UNROLL
        for (int k = 0; k < N / 2; ++k) {
            const Vector first = line[k];
            line[k] = select(where, line[N - 1 - k], first);
            line[N - 1 - k] = select(where, first, line[N - 1 - k]);
        }
    }

    /// Counts one game's points again, for the rare turn that merges large tiles.
    LIB2048_INLINE void rescore(int lane, std::uint64_t& points, std::uint64_t& score) const {
        score -= points;
        points = 0;
        for (const Vector& exponents : merged_)
            if (const int exponent = reinterpret_cast<const std::uint8_t*>(&exponents)[lane]; exponent != 0)
                points += bit(exponent + 1);
        score += points;
    }

    Block<N>& block_;
    int lane_;
    Mask horizontal_;
    Vector emptyCount_;
    Vector lines_[side][side];
    Vector merged_[toSize(mergeSlots)];
};

/// The spawns that `words` choose among `counts` empty cells.
struct Spawns {
    LIB2048_INLINE static Spawns from(const Words& words, const Words& counts, std::uint64_t fourThreshold) {
        Words ranks;
        Words exponents;
        LIB2048_UNROLL
        for (int q = 0; q < 4; ++q) {
            ranks.quarters[q] = drawnRanks(words.quarters[q], counts.quarters[q]);
            exponents.quarters[q] = drawnExponents(words.quarters[q], counts.quarters[q], fourThreshold);
        }
        return {narrowWords(ranks.quarters), narrowWords(exponents.quarters)};
    }

    Vector rank;
    Vector exponent;
};

template <int N>
std::uint64_t play(Block<N>& block, const BlockArrays& arrays, std::uint64_t fourThreshold) {
    static constexpr Table directionBit = Table::of([](int direction) { return direction < 4 ? 1 << direction : 0; });
    std::uint64_t finished = 0;
    for (int lane = 0; lane < blockLanes; lane += width) {
        const Vector actions = load(arrays.actions + lane);
        const Mask isIllegal = isZero(load(arrays.legalMoves + lane) & lookup(directionBit, actions));
        Turn<N> turn{block, lane, actions};
        turn.score(arrays.points + lane, arrays.scores + lane);

        const Words counts = widen(andNot(isIllegal, turn.emptyCount()));
        Words words;
        LIB2048_UNROLL
        for (int q = 0; q < 4; ++q) {
            const Generators generators = Generators::at(block.state, lane + q * width / 4);
            words.quarters[q] = generators.word();
            generators.advancedUnlessZero(counts.quarters[q]).save(block.state, lane + q * width / 4);
        }
        const Spawns spawns = Spawns::from(words, counts, fourThreshold);
        const Vector legal = turn.finish(spawns.rank, andNot(isIllegal, spawns.exponent));

        store(arrays.legalMoves + lane, legal);
        store(arrays.moved + lane, andNot(isIllegal, splat(1)));
        store(arrays.finished + lane, isZero(legal) & splat(1));
        finished |= bitsOf(isZero(legal)) << lane;
    }
    return finished;
}

/// The legal move that each game's word picks. This is a file format: see docs/randomness.md.
LIB2048_INLINE Vector randomMoves(const Words& words, Vector legal) {
    const Vector upToUp = legal & splat(1);
    const Vector upToRight = upToUp - hasBit(legal, 2);
    const Vector upToDown = upToRight - hasBit(legal, 4);
    Words ranks = widen(upToDown - hasBit(legal, 8));
    LIB2048_UNROLL
    for (int q = 0; q < 4; ++q)
        ranks.quarters[q] = drawnRanks(multiplyLow(words.quarters[q], splatWord(0x9e3779b9)), ranks.quarters[q]);
    const Vector rank = narrowWords(ranks.quarters);
    return splat(3) + less(rank, upToUp) + less(rank, upToRight) + less(rank, upToDown);
}

/// Keeps no score, as the final tiles and the number of moves give it.
template <int N>
std::uint64_t playAtRandom(Block<N>& block, DirectionSet* legalMoves, std::uint64_t fourThreshold) {
    std::uint64_t finished = 0;
    for (int lane = 0; lane < blockLanes; lane += width) {
        Words words;
        LIB2048_UNROLL
        for (int q = 0; q < 4; ++q) {
            const Generators generators = Generators::at(block.state, lane + q * width / 4);
            words.quarters[q] = generators.word();
            generators.advanced().save(block.state, lane + q * width / 4);
        }
        Turn<N> turn{block, lane, randomMoves(words, load(legalMoves + lane))};
        const Spawns spawns = Spawns::from(words, widen(turn.emptyCount()), fourThreshold);
        const Vector legal = turn.finish(spawns.rank, spawns.exponent);
        store(legalMoves + lane, legal);
        finished |= bitsOf(isZero(legal)) << lane;
    }
    return finished;
}
