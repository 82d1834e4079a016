// The cells of many games, a vector to a cell and a byte lane to a game, and what takes one pass over them.
//
// A fragment of lockstep.inl. It needs a vector layer, kernel/lanes.inl, group.hpp and chance.inl.

/// The cells of as many games as a vector has lanes.
template <class Shape>
class LaneCells {
public:
    LIB2048_INLINE LaneCells(Shape shape, std::uint8_t* first) : shape_{shape}, first_{first} {}
    LIB2048_INLINE LaneCells(const Games<Shape>& games, std::size_t game)
        : LaneCells{games.shape, games.cellsOf(game)} {}

    LIB2048_INLINE std::uint8_t* data() const { return first_; }
    LIB2048_INLINE Shape shape() const { return shape_; }
    LIB2048_INLINE int count() const { return shape_.rows() * shape_.columns(); }

    LIB2048_INLINE bool isWall([[maybe_unused]] int cell) const {
        if constexpr (Shape::isFixed)
            return false;
        else
            return shape_.routes->isWall[cell];
    }

    /// A `cell` is counted row by row.
    LIB2048_INLINE Vector get(int cell) const { return load(first_ + toSize(cell) * blockLanes); }
    LIB2048_INLINE void set(int cell, Vector tiles) const { store(first_ + toSize(cell) * blockLanes, tiles); }

private:
    Shape shape_;
    std::uint8_t* first_;
};

/// Returns the cell of each spawn, counted row by row.
template <class Shape>
LIB2048_INLINE Vector placeSpawns(LaneCells<Shape> cells, Spawns spawns) {
    const int count = cells.count();
    Vector spawnedCells = splat(0);
    Vector number = splat(0);
    LIB2048_UNROLL
    for (int cell = 0; cell < count; ++cell, number = number + splat(1)) {
        if (cells.isWall(cell)) continue;
        const Vector tile = cells.get(cell);
        const Mask isChosen = isZero(tile) & isZero(spawns.skipped);
        cells.set(cell, fill(isChosen, spawns.rank, tile));
        spawnedCells = fill(isChosen, number, spawnedCells);
        // Each empty cell counts down: 1, 0, 255. Too few cells are left for the count to reach 0 again.
        spawns.skipped = spawns.skipped + isZero(tile);
    }
    return spawnedCells;
}

/// The bits of each game's `DirectionSet`.
template <class Axis>
LIB2048_INLINE Vector legalBits(const Axis& vertical, const Axis& horizontal) {
    // Up, right, down and left are the bits 1, 2, 4 and 8.
    return andNot(isZero(vertical.forwards()), splat(1)) | andNot(isZero(horizontal.backwards()), splat(2)) |
           andNot(isZero(vertical.backwards()), splat(4)) | andNot(isZero(horizontal.forwards()), splat(8));
}

template <class Shape>
LIB2048_INLINE Vector largestRanks(LaneCells<Shape> cells) {
    Vector largest = splat(0);
    const int count = cells.count();
    LIB2048_UNROLL
    for (int cell = 0; cell < count; ++cell) largest = larger(largest, cells.get(cell));
    return largest;
}
