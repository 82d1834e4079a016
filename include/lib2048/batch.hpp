// Thousands of games in lockstep: a vectorised environment for learning.
#pragma once

#include <lib2048/batch_options.hpp>
#include <lib2048/detail/batch/checkpoint.hpp>
#include <lib2048/detail/batch/observe.hpp>
#include <lib2048/detail/core/cursor.hpp>
#include <lib2048/variant.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace lib2048::inline v2 {

/// A read-only range of tiles, which are stored as a byte each.
class TileSpan {
    struct Place {
        const std::uint8_t* rank;
        const Tile* byRank;

        Tile front() const { return byRank[*rank]; }
        void popFront() { ++rank; }
        bool operator==(const Place& other) const { return rank == other.rank; }
    };

public:
    LIB2048_INLINE TileSpan(std::span<const std::uint8_t> ranks, const Tile* byRank) : ranks_{ranks}, byRank_{byRank} {}

    /// Those bytes: the `rank()` of each tile.
    LIB2048_INLINE std::span<const std::uint8_t> ranks() const { return ranks_; }
    std::size_t size() const { return ranks_.size(); }
    bool empty() const { return ranks_.empty(); }
    Tile operator[](std::size_t index) const { return byRank_[ranks_[index]]; }
    LIB2048_INLINE auto begin() const { return detail::Cursor<Place>{{ranks_.data(), byRank_}}; }
    LIB2048_INLINE auto end() const { return detail::Cursor<Place>{{ranks_.data() + size(), byRank_}}; }

private:
    std::span<const std::uint8_t> ranks_;
    const Tile* byRank_;
};

/// The template behind every batch: games that all take a turn at once. Game i is the board with the seed
/// `gameSeed(seed, firstGame + i)`. Only making or copying a batch, and `checkpoint`, allocate.
/// A `game` that is not below `size()` stops the program.
template <class Layout>
class BasicBatch {
public:
    using PositionType = BasicPosition<Layout, ByteStorage>;
    using BoardType = BasicBoard<Layout, DefaultRng, ByteStorage>;

    // Making a batch

    template <std::integral Count, Seed Integer>
    LIB2048_INLINE BasicBatch(Count games, Integer seed, const Rules& rules = {}, const BatchOptions& options = {})
        requires(detail::IsFixed<Layout>)
        : BasicBatch{detail::openBatch(Layout{}, rules, games, seed, options).value()} {}
    /// Classic games, if this type can have that size.
    template <std::integral Count, Seed Integer>
    LIB2048_INLINE static Result<BasicBatch> create(int rows, int columns, Count games, Integer seed,
                                                    const Rules& rules = {}, const BatchOptions& options = {}) {
        const Result<Layout> layout = detail::classicLayout<Layout>(rows, columns, rules);
        if (!layout) return layout.error();
        return from(detail::openBatch(*layout, rules, games, seed, options));
    }
    template <std::integral Count, Seed Integer>
    LIB2048_INLINE static Result<BasicBatch> create(const Layout& variant, Count games, Integer seed,
                                                    const BatchOptions& options = {})
        requires(detail::IsVariant<Layout>)
    {
        return from(detail::openBatch(variant, {}, games, seed, options));
    }

    LIB2048_INLINE std::size_t size() const { return state().games; }
    int rows() const { return layout_.rows(); }
    int columns() const { return layout_.columns(); }
    /// The `Rules` of a classic batch, or else its variant.
    LIB2048_INLINE const typename BoardType::RulesType& rules() const { return detail::rulesOf(layout_, state()); }
    LIB2048_INLINE const BatchOptions& options() const { return state().options; }

    // Playing. The spans have an entry for each game, and are valid until the next step.

    /// In each game, `play(action)`. An illegal action leaves its game as it is. A game that then has finished
    /// restarts as the options say. A wrong number of actions, or one that is no direction, changes no game.
    LIB2048_INLINE Result<void> step(std::span<const Direction> actions) {
        return detail::stepGames(shape(), memory_, actions.data(), actions.size());
    }

    /// The points of the last step.
    LIB2048_INLINE std::span<const std::uint64_t> points() const { return all(detail::field::points); }
    /// 1 where the last step made a move, else 0.
    LIB2048_INLINE std::span<const std::uint8_t> moved() const { return all(detail::field::moved); }
    /// 1 where the last step ended a game, by the rules or by `maxSteps`, else 0.
    LIB2048_INLINE std::span<const std::uint8_t> finished() const { return all(detail::field::finished); }
    /// 1 where only `maxSteps` ended it.
    LIB2048_INLINE std::span<const std::uint8_t> truncated() const { return all(detail::field::truncated); }
    /// The first spawn that followed the last step's move, with its cell as `row * columns() + column`.
    /// Where nothing moved, they are empty and 0.
    LIB2048_INLINE TileSpan spawnedTiles() const { return {all(detail::field::spawnedRanks), state().lane.tiles}; }
    LIB2048_INLINE std::span<const std::uint8_t> spawnedCells() const { return all(detail::field::spawnedCells); }
    /// The legal moves of the position that the next action will meet.
    LIB2048_INLINE std::span<const DirectionSet> legalMoves() const { return all(detail::field::legalMoves); }
    /// The score and largest tile of the game that last finished in each place; 0 and empty until one has.
    LIB2048_INLINE std::span<const std::uint64_t> finalScores() const { return all(detail::field::finalScores); }
    LIB2048_INLINE TileSpan finalMaxTiles() const { return {all(detail::field::finalMaxRanks), state().lane.tiles}; }

    // Reading one game

    LIB2048_INLINE PositionType position(std::size_t game) const { return one(game).position(); }
    LIB2048_INLINE std::uint64_t score(std::size_t game) const { return one(game).score(); }
    /// How many steps the game has had, illegal actions included.
    LIB2048_INLINE std::uint64_t steps(std::size_t game) const { return one(game).steps(); }
    /// What `PlayResult::spawned` would say of the last step.
    LIB2048_INLINE std::optional<Spawn> spawned(std::size_t game) const { return one(game).spawned(); }
    /// The last position of the game that last finished in this place; empty until one has.
    LIB2048_INLINE PositionType finalPosition(std::size_t game) const { return one(game).finalPosition(); }
    /// Its tiles row by row, which is quicker.
    LIB2048_INLINE TileSpan finalTiles(std::size_t game) const { return {one(game).finalRanks(), state().lane.tiles}; }
    /// A copy of the game, which plays on as it would here.
    LIB2048_INLINE BoardType board(std::size_t game) const { return one(game).board(); }

    // Replacing one game. The new one has had no steps, and takes the next action. The last step's reports stay.

    /// A new game with exactly these tiles. The generator runs on. Tiles that do not fit stop the program.
    template <class OtherLayout = Layout, class Storage = ByteStorage>
    LIB2048_INLINE void setPosition(std::size_t game, const BasicPosition<OtherLayout, Storage>& position) {
        one(game).setPosition(position);
    }
    /// Exactly this game. Another size, other rules or a game past the end are refused.
    template <class OtherLayout = Layout, class Storage = ByteStorage>
    LIB2048_INLINE Result<void> setBoard(std::size_t game, const BasicBoard<OtherLayout, DefaultRng, Storage>& board) {
        if (game < size()) return one(game).setBoard(board);
        return Error{ErrorCode::invalidArgument, "there is no game ", game, " in a batch of ", size()};
    }
    /// A new game. The generator runs on.
    LIB2048_INLINE void restart(std::size_t game) { restartEach({&game, 1}); }
    /// The game that a new board with this seed would play.
    template <Seed Integer>
    LIB2048_INLINE void restart(std::size_t game, Integer seed) {
        reseed(game, seed);
        restart(game);
    }
    /// Restarts several different games, which is faster than one by one.
    LIB2048_INLINE void restartEach(std::span<const std::size_t> games) {
        detail::restartGames(shape(), state(), games.data(), games.size());
    }

    /// Changes only the spawns that are still to come, as a planner needs for the copies that it plays out.
    template <Seed Integer>
    LIB2048_INLINE void reseed(std::size_t game, Integer seed) {
        one(game).setGenerator(DefaultRng{seed});
    }

    // Observing. A buffer is a vector, array or span of any type of number, and must have exactly the right size.

    /// Each tile's rank, which in the classic game is its exponent, as [game][row][column]. Walls are 0.
    template <class Buffer>
    LIB2048_INLINE Result<void> writeExponents(Buffer&& buffer) const {
        return detail::writeExponents(shape(), state(), buffer);
    }
    /// Ones and zeros, as [game][plane][row][column]. Plane e marks the cells whose rank is e, so plane 0 those with no
    /// tile, and the last plane also all larger tiles. There are 2 to 49 planes.
    template <class Buffer>
    LIB2048_INLINE Result<void> writeOneHot(Buffer&& buffer, int planes) const {
        return detail::writeOneHot<detail::Planes::first>(shape(), state(), buffer, planes);
    }
    /// The same, as [game][row][column][plane].
    template <class Buffer>
    LIB2048_INLINE Result<void> writeOneHotPlanesLast(Buffer&& buffer, int planes) const {
        return detail::writeOneHot<detail::Planes::last>(shape(), state(), buffer, planes);
    }
    /// `legalMoves()` as ones and zeros, [game][direction].
    template <class Buffer>
    LIB2048_INLINE Result<void> writeLegalMask(Buffer&& buffer) const {
        return detail::writeLegalMask(state(), buffer);
    }
    /// Each game's score, and the number on its largest tile.
    LIB2048_INLINE Result<void> writeStandings(std::span<std::uint64_t> scores,
                                               std::span<std::uint64_t> maxTiles) const {
        return detail::writeStandings(shape(), state(), scores, maxTiles);
    }
    /// What each move would leave before the spawn, as [game][direction][row][column], and would score, as
    /// [game][direction]. An illegal move leaves the position itself. Points that their buffer's type of whole number
    /// cannot hold are an error, after which the buffers are only partly written.
    template <class ExponentBuffer, class PointBuffer>
    LIB2048_INLINE Result<void> writeAfterstates(ExponentBuffer&& exponents, PointBuffer&& points) const {
        return detail::writeAfterstates(shape(), state(), exponents, points);
    }

    // Stopping and going on

    /// The whole batch as bytes, which are the same on every platform and open in every later release.
    LIB2048_INLINE std::string checkpoint() const { return detail::checkpoints::write(layout_, state()); }
    /// A batch that shows and does exactly what the one that made the checkpoint would have.
    LIB2048_INLINE static Result<BasicBatch> fromCheckpoint(std::string_view bytes) {
        return from(detail::checkpoints::read<Layout>(bytes));
    }

private:
    LIB2048_INLINE explicit BasicBatch(detail::NewBatch<Layout> parts)
        : memory_{std::move(parts.memory)}, layout_{parts.layout} {}

    LIB2048_INLINE static Result<BasicBatch> from(Result<detail::NewBatch<Layout>> parts) {
        if (!parts) return parts.error();
        return BasicBatch{*std::move(parts)};
    }

    LIB2048_INLINE const detail::BatchState& state() const { return detail::stateIn(memory_); }
    LIB2048_INLINE auto shape() const { return detail::laneShapeOf(layout_); }
    LIB2048_INLINE detail::OneGame<Layout> one(std::size_t game) const { return {layout_, state(), game}; }

    template <class T>
    LIB2048_INLINE std::span<const T> all(detail::Field<T> field) const {
        return {state()[field], size()};
    }

    detail::AlignedBytes memory_;
    [[no_unique_address]] Layout layout_; // An empty one with a byte of its own would look uninitialised to GCC.
};

/// Classic games on N x N cells.
template <int N>
using Batch = BasicBatch<FixedShape<N, N>>;

/// Games of any size and any variant, which are chosen at run time with `create`.
using DynamicBatch = BasicBatch<GameVariant>;

}
