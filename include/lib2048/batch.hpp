// Thousands of games in lockstep: a vectorised environment for learning.
#pragma once

#include <lib2048/board.hpp>
#include <lib2048/detail/batch/argument_checks.hpp>
#include <lib2048/detail/batch/batch_options.hpp>
#include <lib2048/detail/batch/checkpoint.hpp>
#include <lib2048/detail/batch/engine.hpp>
#include <lib2048/detail/batch/observe.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

// Programs written for release 1.0 may lean on getting these from here.
#include <algorithm>
#include <vector>

namespace lib2048::inline v2 {
namespace detail {

/// The N of `DynamicBatch`.
inline constexpr int sizeAtRunTime = -2048;

}

/// Games on NxN cells that all take a turn at once. Game i is `Board<N>{gameSeed(seed, firstGame + i), rules}`.
/// Only making or copying a batch, and `checkpoint`, allocate. A `game` must be below `size()`.
template <int N>
class Batch {
    static constexpr bool isFixed = N != detail::sizeAtRunTime;
    static_assert(!isFixed || detail::isSide(N), "each side of a board is 2 to 16 cells");

    using Shape = std::conditional_t<detail::isSide(N), FixedShape<N, N>, DynamicShape>;

public:
    using PositionType = BasicPosition<Shape, ByteStorage>;
    using BoardType = BasicBoard<Shape, DefaultRng, ByteStorage>;

    // Making a batch.

    template <std::integral Count, Seed Integer>
    LIB2048_PER_ISA Batch(Count games, Integer seed, const Rules& rules = {}, const BatchOptions& options = {})
        requires(isFixed);

    /// A new batch, if this type can have that size.
    template <std::integral Count, Seed Integer>
    LIB2048_PER_ISA static Result<Batch> create(int rows, int columns, Count games, Integer seed,
                                                const Rules& rules = {}, const BatchOptions& options = {});

    LIB2048_PER_ISA std::size_t size() const { return state().games; }
    int rows() const { return shape_.rows(); }
    int columns() const { return shape_.columns(); }
    const Rules& rules() const { return state().rules; }
    const BatchOptions& options() const { return state().options; }

    // Playing. The spans have an entry for each game, and are valid until the next step.

    /// In each game, `play(action)`. An illegal action leaves its game as it is. A game that then has finished
    /// restarts as the options say. A wrong number of actions, or one that is no direction, changes no game.
    LIB2048_PER_ISA Result<void> step(std::span<const Direction> actions);

    /// The points of the last step.
    LIB2048_PER_ISA std::span<const std::uint64_t> points() const { return all(detail::field::points); }
    /// 1 where the last step made a move, else 0.
    LIB2048_PER_ISA std::span<const std::uint8_t> moved() const { return all(detail::field::moved); }
    /// 1 where the last step ended a game, by the rules or by `maxSteps`, else 0.
    LIB2048_PER_ISA std::span<const std::uint8_t> finished() const { return all(detail::field::finished); }
    /// 1 where only `maxSteps` ended it.
    LIB2048_PER_ISA std::span<const std::uint8_t> truncated() const { return all(detail::field::truncated); }
    /// The spawn that followed the last step's move, with its cell as `row * columns() + column`.
    /// Where nothing moved, they are empty and 0.
    LIB2048_PER_ISA std::span<const Tile> spawnedTiles() const { return all(detail::field::spawnedTiles); }
    LIB2048_PER_ISA std::span<const std::uint8_t> spawnedCells() const { return all(detail::field::spawnedCells); }
    /// The legal moves of the position that the next action will meet.
    LIB2048_PER_ISA std::span<const DirectionSet> legalMoves() const { return all(detail::field::legalMoves); }
    /// The score and largest tile of the game that last finished in each place; 0 and empty until one has.
    LIB2048_PER_ISA std::span<const std::uint64_t> finalScores() const { return all(detail::field::finalScores); }
    LIB2048_PER_ISA std::span<const Tile> finalMaxTiles() const { return all(detail::field::finalMaxTiles); }

    // Reading one game.

    LIB2048_PER_ISA PositionType position(std::size_t game) const;
    LIB2048_PER_ISA std::uint64_t score(std::size_t game) const { return detail::scoreOf(state(), checked(game)); }
    /// How many steps the game has had, illegal actions included.
    LIB2048_PER_ISA std::uint64_t steps(std::size_t game) const { return detail::stepsOf(state(), checked(game)); }
    /// What `PlayResult::spawned` would say of the last step.
    LIB2048_PER_ISA std::optional<Spawn> spawned(std::size_t game) const;
    /// The last position of the game that last finished in this place; empty until one has.
    LIB2048_PER_ISA PositionType finalPosition(std::size_t game) const;
    /// A copy of the game, which plays on as it would here.
    LIB2048_PER_ISA BoardType board(std::size_t game) const;

    // Replacing one game. The new one has had no steps, and takes the next action. The last step's reports stay.

    /// Exactly these tiles, which must have the batch's size, and a score of 0. The generator runs on.
    LIB2048_PER_ISA void setPosition(std::size_t game, const PositionType& position);
    /// The board's tiles, score and generator. Another size, other rules or a game past the end are refused.
    template <class BoardShape = Shape>
    LIB2048_PER_ISA Result<void> setBoard(std::size_t game,
                                          const BasicBoard<BoardShape, DefaultRng, ByteStorage>& board);
    /// A new game. The generator runs on.
    LIB2048_PER_ISA void restart(std::size_t game);
    /// The game that a new board with this seed would play.
    template <Seed Integer>
    LIB2048_PER_ISA void restart(std::size_t game, Integer seed);

    // Observing. A buffer is a vector, array or span of any type of number, and must have exactly the right size.

    /// Each cell's exponent, as [game][row][column].
    template <class Buffer>
    LIB2048_PER_ISA Result<void> writeExponents(Buffer&& buffer) const;
    /// Ones and zeros, as [game][plane][row][column]. Plane e marks the cells whose exponent is e, so plane 0 the empty
    /// ones, and the last plane also all larger tiles. There are 2 to 49 planes.
    template <class Buffer>
    LIB2048_PER_ISA Result<void> writeOneHot(Buffer&& buffer, int planes) const;
    /// The same, as [game][row][column][plane].
    template <class Buffer>
    LIB2048_PER_ISA Result<void> writeOneHotPlanesLast(Buffer&& buffer, int planes) const;
    /// `legalMoves()` as ones and zeros, [game][direction].
    template <class Buffer>
    LIB2048_PER_ISA Result<void> writeLegalMask(Buffer&& buffer) const;
    /// What each move would leave before the spawn, as [game][direction][row][column], and would score, as
    /// [game][direction]. An illegal move leaves the position itself. Points that their buffer's type of whole number
    /// cannot hold are an error, after which the buffers are only partly written.
    template <class ExponentBuffer, class PointBuffer>
    LIB2048_PER_ISA Result<void> writeAfterstates(ExponentBuffer&& exponents, PointBuffer&& points) const;

    // Stopping and going on.

    /// The whole batch as bytes, which are the same on every platform and open in every later release.
    LIB2048_PER_ISA std::string checkpoint() const;
    /// A batch that shows and does exactly what the one that made the checkpoint would have.
    LIB2048_PER_ISA static Result<Batch> fromCheckpoint(std::string_view bytes);

private:
    LIB2048_PER_ISA Batch(Shape shape, std::uint64_t games, const Rules& rules, const BatchOptions& options)
        : memory_{detail::allocateBatch(games, detail::cellCount(shape), rules, options)}, shape_{shape} {}

    template <class Count>
    LIB2048_PER_ISA static std::uint64_t toCount(Count games) {
        LIB2048_ASSERT(!detail::isNegative(games), "a batch cannot have fewer than 0 games");
        return static_cast<std::uint64_t>(games);
    }

    LIB2048_PER_ISA std::size_t checked(std::size_t game) const {
        LIB2048_ASSERT(game < size(), "the batch has no such game");
        return game;
    }

    const detail::BatchState& state() const {
        return memory_.isMovedFrom() ? detail::noGames : *static_cast<const detail::BatchState*>(memory_.data());
    }

    template <class T>
    LIB2048_PER_ISA std::span<const T> all(detail::Field<T> field) const {
        return {state()[field], size()};
    }

    template <class Use>
    LIB2048_PER_ISA void withEngine(Use use) {
        if (size() == 0) return;
        auto& state = *static_cast<detail::BatchState*>(memory_.data());
        detail::withFastestShape(shape_, [&](auto shape) { use(detail::BatchEngine{shape, state}); });
    }

    template <class Use>
    LIB2048_PER_ISA auto withGames(Use use) const {
        return detail::withFastestShape(shape_, [&](auto shape) { return use(detail::gamesOf(shape, state())); });
    }

    template <detail::Planes Order, class Buffer>
    LIB2048_PER_ISA Result<void> writePlanes(Buffer& buffer, int planes) const;

    LIB2048_PER_ISA detail::Games<Shape> games() const { return detail::gamesOf(shape_, state()); }
    LIB2048_PER_ISA int cellCount() const { return detail::cellCount(shape_); }

    detail::AlignedBytes memory_;
    Shape shape_;
};

/// A batch whose boards have any size, chosen at run time with `create`.
using DynamicBatch = Batch<detail::sizeAtRunTime>;

template <int N>
template <std::integral Count, Seed Integer>
LIB2048_PER_ISA Batch<N>::Batch(Count games, Integer seed, const Rules& rules, const BatchOptions& options)
    requires(isFixed)
    : Batch{Shape{}, toCount(games), rules, options} {
    LIB2048_ASSERT(detail::isRestartMode(options.autoRestart), "autoRestart is 0 to 2");
    withEngine([&](auto&& engine) { engine.start(static_cast<std::uint64_t>(seed)); });
}

template <int N>
template <std::integral Count, Seed Integer>
LIB2048_PER_ISA Result<Batch<N>> Batch<N>::create(int rows, int columns, Count games, Integer seed, const Rules& rules,
                                                  const BatchOptions& options) {
    const Result<Shape> shape = Shape::create(rows, columns);
    if (!shape) return shape.error();
    if (const Result<void> valid = detail::checkNewBatch(games, rows * columns, options); !valid) return valid.error();
    Batch batch{*shape, toCount(games), rules, options};
    batch.withEngine([&](auto&& engine) { engine.start(static_cast<std::uint64_t>(seed)); });
    return batch;
}

template <int N>
LIB2048_PER_ISA Result<void> Batch<N>::step(std::span<const Direction> actions) {
    const Result<void> valid = detail::checkActions(actions.data(), actions.size(), size());
    if (valid) withEngine([&](auto&& engine) { engine.step(actions.data()); });
    return valid;
}

template <int N>
LIB2048_PER_ISA auto Batch<N>::position(std::size_t game) const -> PositionType {
    return detail::positionFrom(shape_, games().cellsOf(checked(game)), detail::blockLanes);
}

template <int N>
LIB2048_PER_ISA std::optional<Spawn> Batch<N>::spawned(std::size_t game) const {
    if (moved()[checked(game)] == 0) return std::nullopt;
    return Spawn{detail::cellAt(spawnedCells()[game], columns()), spawnedTiles()[game]};
}

template <int N>
LIB2048_PER_ISA auto Batch<N>::finalPosition(std::size_t game) const -> PositionType {
    return detail::positionFrom(shape_, detail::finalCellsOf(shape_, state(), checked(game)), 1);
}

template <int N>
LIB2048_PER_ISA auto Batch<N>::board(std::size_t game) const -> BoardType {
    return {position(game), *DefaultRng::fromState(games().generatorState(game)), rules(), score(game)};
}

template <int N>
LIB2048_PER_ISA void Batch<N>::setPosition(std::size_t game, const PositionType& position) {
    LIB2048_ASSERT(detail::checkSameSize(shape_, position), "the position does not have the batch's size");
    games().setPosition(checked(game), position);
    detail::resetCounts(state(), game);
}

template <int N>
template <class BoardShape>
LIB2048_PER_ISA Result<void> Batch<N>::setBoard(std::size_t game,
                                                const BasicBoard<BoardShape, DefaultRng, ByteStorage>& board) {
    if (game >= size()) return Error{ErrorCode::invalidArgument, "there is no game ", game, " in a batch of ", size()};
    if (const Result<void> fits = detail::checkSameSize(shape_, board); !fits) return fits;
    if (board.rules() != rules()) return Error{ErrorCode::incompatible, "the board has other rules than the batch"};
    games().setPosition(game, *PositionType::from(board.position()));
    games().setGeneratorState(game, board.generator().state());
    detail::resetCounts(state(), game, board.score());
    return {};
}

template <int N>
LIB2048_PER_ISA void Batch<N>::restart(std::size_t game) {
    withEngine([game = checked(game)](auto&& engine) { engine.restart(game); });
}

template <int N>
template <Seed Integer>
LIB2048_PER_ISA void Batch<N>::restart(std::size_t game, Integer seed) {
    games().setGeneratorState(checked(game), DefaultRng{seed}.state());
    restart(game);
}

template <int N>
template <class Buffer>
LIB2048_PER_ISA Result<void> Batch<N>::writeExponents(Buffer&& buffer) const {
    const Result<void> fits = detail::checkBuffer("the buffer", std::size(buffer), size(), cellCount());
    if (!fits) return fits;
    withGames(
        [&](auto games) { detail::writeExponents(games, detail::numbersIn(buffer), detail::toSize(cellCount())); });
    return {};
}

template <int N>
template <class Buffer>
LIB2048_PER_ISA Result<void> Batch<N>::writeOneHot(Buffer&& buffer, int planes) const {
    return writePlanes<detail::Planes::first>(buffer, planes);
}

template <int N>
template <class Buffer>
LIB2048_PER_ISA Result<void> Batch<N>::writeOneHotPlanesLast(Buffer&& buffer, int planes) const {
    return writePlanes<detail::Planes::last>(buffer, planes);
}

template <int N>
template <detail::Planes Order, class Buffer>
LIB2048_PER_ISA Result<void> Batch<N>::writePlanes(Buffer& buffer, int planes) const {
    const Result<void> fits = detail::checkOneHotBuffer(std::size(buffer), size(), cellCount(), planes);
    if (!fits) return fits;
    withGames(
        [&](auto games) { detail::writeOneHot<Order>(games, detail::numbersIn(buffer), detail::toSize(planes)); });
    return {};
}

template <int N>
template <class Buffer>
LIB2048_PER_ISA Result<void> Batch<N>::writeLegalMask(Buffer&& buffer) const {
    const Result<void> fits = detail::checkBuffer("the buffer", std::size(buffer), size(), 4);
    if (fits) detail::writeLegalMask(legalMoves().data(), size(), detail::numbersIn(buffer));
    return fits;
}

template <int N>
template <class ExponentBuffer, class PointBuffer>
LIB2048_PER_ISA Result<void> Batch<N>::writeAfterstates(ExponentBuffer&& exponents, PointBuffer&& points) const {
    Result<void> fits = detail::checkBuffer("the buffer of exponents", std::size(exponents), size(), 4 * cellCount());
    if (fits) fits = detail::checkBuffer("the buffer of points", std::size(points), size(), 4);
    if (!fits) return fits;
    return withGames([&](auto games) {
        return detail::writeAfterstates(state().width, games, detail::numbersIn(exponents), detail::numbersIn(points));
    });
}

template <int N>
LIB2048_PER_ISA std::string Batch<N>::checkpoint() const {
    std::string bytes(detail::checkpoints::sizeFor(size(), cellCount()), '\0');
    detail::checkpoints::write(bytes.data(), shape_, state());
    return bytes;
}

template <int N>
LIB2048_PER_ISA Result<Batch<N>> Batch<N>::fromCheckpoint(std::string_view bytes) {
    const Result<detail::checkpoints::Header> header = detail::checkpoints::readHeader(bytes.data(), bytes.size());
    if (!header) return header.error();
    const Result<Shape> shape = Shape::create(header->rows, header->columns);
    if (!shape)
        return Error{ErrorCode::incompatible, "the checkpoint does not suit this batch: ", shape.error().message()};
    Batch batch{*shape, header->games, header->rules, header->options};
    // NOLINTNEXTLINE(*-stringview-data-usage): readHeader has checked the size.
    if (const Result<void> read = detail::checkpoints::readGames(bytes.data(), *shape, batch.state()); !read)
        return read.error();
    return batch;
}

}
