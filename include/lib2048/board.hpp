// A game of 2048: a position with its score, generator and rules.
#pragma once

#include <lib2048/position.hpp>
#include <lib2048/random.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <utility>

namespace lib2048::inline v2 {

/// What a whole turn did. True if anything changed.
class PlayResult : public MoveResult {
public:
    LIB2048_PER_ISA constexpr PlayResult(MoveResult result, Spawn spawn) : MoveResult{result}, spawn_{spawn} {}

    /// The tile that appeared; none after an illegal move.
    LIB2048_PER_ISA constexpr std::optional<Spawn> spawned() const {
        if (!moved()) return std::nullopt;
        return spawn_;
    }

private:
    Spawn spawn_;
};

/// The template behind `Board`, `RectBoard` and `DynamicBoard`. Only a board with `DefaultRng` takes a bare seed.
template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
class BasicBoard {
public:
    using PositionType = BasicPosition<Shape, Storage>;
    using GeneratorType = Rng;

    // A new game, with its opening tiles placed

    /// From the generator's default state, which for `DefaultRng` is seed 0.
    LIB2048_PER_ISA constexpr BasicBoard()
        requires(Shape::isFixed && std::default_initializable<Rng>);
    template <detail::SeedOf<Rng> Integer>
    LIB2048_PER_ISA constexpr explicit BasicBoard(Integer seed, const Rules& rules = {})
        requires(Shape::isFixed);
    LIB2048_PER_ISA constexpr explicit BasicBoard(Rng generator, const Rules& rules = {})
        requires(Shape::isFixed);

    /// These refuse a size that this type cannot have.
    template <detail::SeedOf<Rng> Integer>
    LIB2048_PER_ISA static constexpr Result<BasicBoard> create(int rows, int columns, Integer seed,
                                                               const Rules& rules = {});
    LIB2048_PER_ISA static constexpr Result<BasicBoard> create(int rows, int columns, Rng generator,
                                                               const Rules& rules = {});

    /// Keeps the size and rules. The generator runs on.
    LIB2048_PER_ISA constexpr void restart();
    /// The game that a new board with this seed would play.
    template <detail::SeedOf<Rng> Integer>
    LIB2048_PER_ISA constexpr void restart(Integer seed);

    // A game with exactly these tiles. A board's four parts rebuild it, so it can be saved with no heap.

    template <detail::SeedOf<Rng> Integer>
    LIB2048_PER_ISA constexpr BasicBoard(const PositionType& position, Integer seed, const Rules& rules = {},
                                         std::uint64_t score = 0);
    LIB2048_PER_ISA constexpr BasicBoard(const PositionType& position, Rng generator, const Rules& rules = {},
                                         std::uint64_t score = 0);

    // Playing. `onMotion` is first told what becomes of each tile, unless the move is illegal.

    /// A whole turn: `move`, then `spawn` if the move was legal.
    LIB2048_PER_ISA constexpr PlayResult play(Direction direction) { return finishTurn(move(direction)); }
    template <MotionCallback OnMotion>
    LIB2048_PER_ISA constexpr PlayResult play(Direction direction, OnMotion&& onMotion);

    /// Slides and scores, without a spawn. An illegal move changes nothing.
    LIB2048_PER_ISA constexpr MoveResult move(Direction direction);
    template <MotionCallback OnMotion>
    LIB2048_PER_ISA constexpr MoveResult move(Direction direction, OnMotion&& onMotion);

    /// Puts a 2 or a 4 on a random empty cell. On a full board it draws no number and gives nothing.
    LIB2048_PER_ISA constexpr std::optional<Spawn> spawn();
    /// Puts a chosen tile on a chosen empty cell, and draws no number.
    LIB2048_PER_ISA constexpr Result<void> spawnAt(Cell cell, Tile tile);

    // The state of the game

    /// The sum of all points. It stops at the largest `std::uint64_t`.
    constexpr std::uint64_t score() const { return score_; }
    /// No move is legal.
    LIB2048_PER_ISA constexpr bool isOver() const { return position_.isOver(); }
    /// A tile has reached the rules' target. Play can go on, and a game can be both won and over.
    LIB2048_PER_ISA constexpr bool hasWon() const { return position_.maxTile() >= rules_.target(); }
    LIB2048_PER_ISA constexpr DirectionSet legalMoves() const { return position_.legalMoves(); }
    LIB2048_PER_ISA constexpr Tile at(Cell cell) const { return position_.at(cell); }
    constexpr int rows() const { return position_.rows(); }
    constexpr int columns() const { return position_.columns(); }
    constexpr const PositionType& position() const { return position_; }
    constexpr const Rng& generator() const { return generator_; }
    constexpr const Rules& rules() const { return rules_; }
    /// Equal boards play the same game from here on.
    LIB2048_PER_ISA constexpr bool operator==(const BasicBoard& other) const
        requires std::equality_comparable<Rng>;

private:
    LIB2048_PER_ISA constexpr Spawn spawnAtRandom();
    LIB2048_PER_ISA constexpr PlayResult finishTurn(MoveResult result);

    PositionType position_;
    Rng generator_;
    std::uint64_t score_;
    Rules rules_;
};

/// A game on N x N cells.
template <int N, RandomGenerator Rng = DefaultRng, StoragePolicy Storage = ByteStorage>
using Board = BasicBoard<FixedShape<N, N>, Rng, Storage>;

/// A game on Rows x Columns cells.
template <int Rows, int Columns, RandomGenerator Rng = DefaultRng, StoragePolicy Storage = ByteStorage>
using RectBoard = BasicBoard<FixedShape<Rows, Columns>, Rng, Storage>;

/// A game whose size is chosen at run time, with `create`.
template <RandomGenerator Rng = DefaultRng, StoragePolicy Storage = ByteStorage>
using DynamicBoard = BasicBoard<DynamicShape, Rng, Storage>;

template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_PER_ISA constexpr BasicBoard<Shape, Rng, Storage>::BasicBoard()
    requires(Shape::isFixed && std::default_initializable<Rng>)
    : BasicBoard{Rng{}} {}

template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
template <detail::SeedOf<Rng> Integer>
LIB2048_PER_ISA constexpr BasicBoard<Shape, Rng, Storage>::BasicBoard(Integer seed, const Rules& rules)
    requires(Shape::isFixed)
    : BasicBoard{Rng{seed}, rules} {}

template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_PER_ISA constexpr BasicBoard<Shape, Rng, Storage>::BasicBoard(Rng generator, const Rules& rules)
    requires(Shape::isFixed)
    : BasicBoard{PositionType{}, std::move(generator), rules} {
    restart();
}

template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
template <detail::SeedOf<Rng> Integer>
LIB2048_PER_ISA constexpr auto BasicBoard<Shape, Rng, Storage>::create(int rows, int columns, Integer seed,
                                                                       const Rules& rules) -> Result<BasicBoard> {
    return create(rows, columns, Rng{seed}, rules);
}

template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_PER_ISA constexpr auto BasicBoard<Shape, Rng, Storage>::create(int rows, int columns, Rng generator,
                                                                       const Rules& rules) -> Result<BasicBoard> {
    const Result<PositionType> position = PositionType::create(rows, columns);
    if (!position) return position.error();
    BasicBoard board{*position, std::move(generator), rules};
    board.restart();
    return Result<BasicBoard>{std::move(board)};
}

template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_PER_ISA constexpr void BasicBoard<Shape, Rng, Storage>::restart() {
    position_ = PositionType{position_.shape()};
    score_ = 0;
    for (int placed = 0; placed < rules_.openingTiles() && placed < rows() * columns(); ++placed) spawnAtRandom();
}

template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
template <detail::SeedOf<Rng> Integer>
LIB2048_PER_ISA constexpr void BasicBoard<Shape, Rng, Storage>::restart(Integer seed) {
    generator_ = Rng{seed};
    restart();
}

template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
template <detail::SeedOf<Rng> Integer>
LIB2048_PER_ISA constexpr BasicBoard<Shape, Rng, Storage>::BasicBoard(const PositionType& position, Integer seed,
                                                                      const Rules& rules, std::uint64_t score)
    : BasicBoard{position, Rng{seed}, rules, score} {}

template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_PER_ISA constexpr BasicBoard<Shape, Rng, Storage>::BasicBoard(const PositionType& position, Rng generator,
                                                                      const Rules& rules, std::uint64_t score)
    : position_{position}, generator_(std::move(generator)), score_{score}, rules_{rules} {}

template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
template <MotionCallback OnMotion>
LIB2048_PER_ISA constexpr PlayResult BasicBoard<Shape, Rng, Storage>::play(Direction direction, OnMotion&& onMotion) {
    return finishTurn(move(direction, onMotion));
}

template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_PER_ISA constexpr MoveResult BasicBoard<Shape, Rng, Storage>::move(Direction direction) {
    const MoveResult result = detail::Access::slideInPlace(position_, direction);
    score_ = detail::saturatingAdd(score_, result.points());
    return result;
}

template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
template <MotionCallback OnMotion>
LIB2048_PER_ISA constexpr MoveResult BasicBoard<Shape, Rng, Storage>::move(Direction direction, OnMotion&& onMotion) {
    if (legalMoves().contains(direction)) position_.slide(direction, onMotion);
    return move(direction);
}

template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_PER_ISA constexpr std::optional<Spawn> BasicBoard<Shape, Rng, Storage>::spawn() {
    if (position_.emptyCount() == 0) return std::nullopt;
    return spawnAtRandom();
}

template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_PER_ISA constexpr Result<void> BasicBoard<Shape, Rng, Storage>::spawnAt(Cell cell, Tile tile) {
    if (const Result<void> allowed = detail::checkPlacement(position_, cell, tile); !allowed) return allowed;
    const Result<void> fits = detail::checkFits<Storage>(tile);
    if (fits) position_.set(cell, tile);
    return fits;
}

template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_PER_ISA constexpr bool BasicBoard<Shape, Rng, Storage>::operator==(const BasicBoard& other) const
    requires std::equality_comparable<Rng>
{
    return position_ == other.position_ && generator_ == other.generator_ && score_ == other.score_ &&
           rules_ == other.rules_;
}

template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_PER_ISA constexpr Spawn BasicBoard<Shape, Rng, Storage>::spawnAtRandom() {
    const detail::Draw draw{detail::drawWord(generator_), detail::Access::fourThreshold(rules_)};
    const detail::Placed placed = detail::withKernel<Shape, Storage>(
        [&](auto kernel) { return kernel.spawn(detail::Access::cells(position_), position_.shape(), draw); });
    return {detail::cellAt(placed.index, columns()), Tile::fromExponent(placed.exponent)};
}

template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_PER_ISA constexpr PlayResult BasicBoard<Shape, Rng, Storage>::finishTurn(MoveResult result) {
    // A legal move always leaves an empty cell.
    return {result, result ? spawnAtRandom() : Spawn{{}, {}}};
}

}
