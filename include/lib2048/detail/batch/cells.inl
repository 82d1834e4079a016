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

    LIB2048_INLINE int rows() const { return shape_.rows(); }
    LIB2048_INLINE int columns() const { return shape_.columns(); }
    LIB2048_INLINE int count() const { return rows() * columns(); }
    LIB2048_INLINE std::uint8_t* data() const { return first_; }

    /// A `cell` is counted row by row.
    LIB2048_INLINE Vector get(int cell) const { return load(first_ + toSize(cell) * blockLanes); }
    LIB2048_INLINE void set(int cell, Vector tiles) const { store(first_ + toSize(cell) * blockLanes, tiles); }
    LIB2048_INLINE Vector get(int row, int column) const { return get(row * columns() + column); }
    LIB2048_INLINE void set(int row, int column, Vector tiles) const { set(row * columns() + column, tiles); }

private:
    Shape shape_;
    std::uint8_t* first_;
};

/// A small board's loops over its lines are unrolled, which keeps it in registers. A large one's would be huge.
template <class Shape>
inline constexpr int linesAtOnce = Shape::maxRows <= 4 ? Shape::maxRows : 1;

// `for (int line = 0; line < count; ++line)`, unrolled as `linesAtOnce` says. GCC's pragma takes only a literal.
#ifndef LIB2048_FOR_EACH_LINE
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LIB2048_FOR_EACH_LINE(line, count)                                                                             \
    for (int firstLine = 0; firstLine < (count); firstLine += linesAtOnce<Shape>) LIB2048_UNROLL                       \
    for (int offset = 0, line = firstLine; offset < linesAtOnce<Shape>; ++offset, ++line)
// NOLINTEND(bugprone-macro-parentheses)
#endif

/// Returns the cell of each spawn, counted row by row.
template <class Shape>
LIB2048_INLINE Vector placeSpawns(LaneCells<Shape> cells, Spawns spawns) {
    const int count = cells.count();
    Vector spawnedCells = splat(0);
    LIB2048_UNROLL
    for (int cell = 0; cell < count; ++cell) {
        const Vector tile = cells.get(cell);
        const Mask isChosen = isZero(tile) & isZero(spawns.rank);
        cells.set(cell, fill(isChosen, spawns.exponent, tile));
        spawnedCells = fill(isChosen, splat(cell), spawnedCells);
        // Each empty cell counts the rank down: 1, 0, 255. Too few cells are left for it to reach 0 again.
        spawns.rank = spawns.rank + isZero(tile);
    }
    return spawnedCells;
}

/// The bits of each game's `DirectionSet`.
template <int MaxExponent, class Shape>
LIB2048_INLINE Vector findLegalMoves(LaneCells<Shape> cells) {
    const int columns = cells.columns();
    Mobility<MaxExponent> vertical{};
    Mobility<MaxExponent> horizontal{};
    LIB2048_FOR_EACH_LINE(row, cells.rows()) {
        LIB2048_UNROLL
        for (int column = 0; column < columns; ++column) {
            const Vector tile = cells.get(row, column);
            // Every pair has one cell on the dark squares of a chequerboard, so only those are held against the limit.
            const bool isDark = (row % linesAtOnce<Shape> + column) % 2 == 0;
            if (column > 0) {
                const Vector left = cells.get(row, column - 1);
                horizontal.addNeighbours(left, tile, isDark ? tile : left);
            }
            if (row > 0) {
                const Vector above = cells.get(row - 1, column);
                vertical.addNeighbours(above, tile, isDark ? tile : above);
            }
        }
    }
    // Up, right, down and left are the bits 1, 2, 4 and 8.
    return andNot(isZero(vertical.forwards()), splat(1)) | andNot(isZero(horizontal.backwards()), splat(2)) |
           andNot(isZero(vertical.backwards()), splat(4)) | andNot(isZero(horizontal.forwards()), splat(8));
}

template <class Shape>
LIB2048_INLINE Vector largestExponents(LaneCells<Shape> cells) {
    Vector largest = splat(0);
    for (int cell = 0; cell < cells.count(); ++cell) largest = larger(largest, cells.get(cell));
    return largest;
}
