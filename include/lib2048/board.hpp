// A game of 2048: a position with its score, generator and rules.
#pragma once

#include <lib2048/position.hpp>
#include <lib2048/random.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <utility>

namespace lib2048::inline v1 {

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

/// The template behind `Board`, `RectBoard` and `DynamicBoard`.
template <class Shape, RandomGenerator Rng, StoragePolicy Storage>
class BasicBoard {
    static constexpr bool takesSeed = std::same_as<Rng, DefaultRng>;

public:
    using PositionType = BasicPosition<Shape, Storage>;
    using GeneratorType = Rng;

    /// A new game from the generator's default state, which for `DefaultRng` is seed 0.
    LIB2048_PER_ISA constexpr BasicBoard()
        requires(Shape::isFixed && std::default_initializable<Rng>)
        : BasicBoard{Rng{}} {}

    /// A new game, with its opening tiles placed.
    template <Seed Integer>
    LIB2048_PER_ISA constexpr explicit BasicBoard(Integer seed, const Rules& rules = {})
        requires(Shape::isFixed && takesSeed)
        : BasicBoard{Rng{seed}, rules} {}

    LIB2048_PER_ISA constexpr explicit BasicBoard(Rng generator, const Rules& rules = {})
        requires Shape::isFixed
        : BasicBoard{PositionType{}, std::move(generator), rules} {
        restart();
    }

    /// A game with exactly these tiles. A board's four parts rebuild it, so it can be saved with no heap.
    template <Seed Integer>
    LIB2048_PER_ISA constexpr BasicBoard(const PositionType& position, Integer seed, const Rules& rules = {},
                                         std::uint64_t score = 0)
        requires(takesSeed)
        : BasicBoard{position, Rng{seed}, rules, score} {}

    LIB2048_PER_ISA constexpr BasicBoard(const PositionType& position, Rng generator, const Rules& rules = {},
                                         std::uint64_t score = 0)
        : position_{position}, generator_(std::move(generator)), score_{score}, rules_{rules} {}

    /// A new game, if this type can have that size.
    template <Seed Integer>
    LIB2048_PER_ISA static constexpr Result<BasicBoard> create(int rows, int columns, Integer seed,
                                                               const Rules& rules = {})
        requires takesSeed
    {
        return create(rows, columns, Rng{seed}, rules);
    }

    LIB2048_PER_ISA static constexpr Result<BasicBoard> create(int rows, int columns, Rng generator,
                                                               const Rules& rules = {}) {
        const Result<PositionType> position = PositionType::create(rows, columns);
        if (!position) return position.error();
        BasicBoard board{*position, std::move(generator), rules};
        board.restart();
        return Result<BasicBoard>{std::move(board)};
    }

    /// Slides and scores, without a spawn. An illegal move changes nothing.
    LIB2048_PER_ISA constexpr MoveResult move(Direction direction) {
        const MoveResult result = detail::Access::slideInPlace(position_, direction);
        score_ = detail::saturatingAdd(score_, result.points());
        return result;
    }

    /// The same, and first tells `onMotion` what becomes of each tile, unless the move is illegal.
    template <MotionCallback OnMotion>
    LIB2048_PER_ISA constexpr MoveResult move(Direction direction, OnMotion&& onMotion) {
        if (legalMoves().contains(direction)) position_.slide(direction, onMotion);
        return move(direction);
    }

    /// Puts a 2 or a 4 on a random empty cell. On a full board it draws no number and gives nothing.
    LIB2048_PER_ISA constexpr std::optional<Spawn> spawn() {
        if (position_.emptyCount() == 0) return std::nullopt;
        return spawnAtRandom();
    }

    /// Puts a chosen tile on a chosen empty cell, and draws no number.
    LIB2048_PER_ISA constexpr Result<void> spawnAt(Cell cell, Tile tile) {
        const bool isOnBoard = detail::isOnBoard(position_, cell);
        if (!isOnBoard || !at(cell).empty())
            return Error{ErrorCode::invalidCell,
                         "cell {",
                         cell.row,
                         ", ",
                         cell.column,
                         isOnBoard ? "} is taken" : "} is off the board"};
        if (tile.empty()) return Error{ErrorCode::invalidTile, "the empty tile cannot be spawned"};
        const Result<void> fits = detail::checkFits<Storage>(tile);
        if (fits) position_.set(cell, tile);
        return fits;
    }

    /// A whole turn: `move`, then `spawn` if the move was legal.
    LIB2048_PER_ISA constexpr PlayResult play(Direction direction) { return finishTurn(move(direction)); }

    template <MotionCallback OnMotion>
    LIB2048_PER_ISA constexpr PlayResult play(Direction direction, OnMotion&& onMotion) {
        return finishTurn(move(direction, onMotion));
    }

    /// A new game of the same size and rules. The generator runs on.
    LIB2048_PER_ISA constexpr void restart() {
        position_ = PositionType{position_.shape()};
        score_ = 0;
        for (int placed = 0; placed < rules_.openingTiles() && placed < rows() * columns(); ++placed) spawnAtRandom();
    }

    /// The game that a new board with this seed would play.
    template <Seed Integer>
    LIB2048_PER_ISA constexpr void restart(Integer seed)
        requires takesSeed
    {
        generator_ = Rng{seed};
        restart();
    }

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
        requires std::equality_comparable<Rng>
    {
        return position_ == other.position_ && generator_ == other.generator_ && score_ == other.score_ &&
               rules_ == other.rules_;
    }

private:
    LIB2048_PER_ISA constexpr Spawn spawnAtRandom() {
        const detail::Draw draw{detail::drawWord(generator_), detail::Access::fourThreshold(rules_)};
        const detail::Placed placed = detail::withKernel<Shape, Storage>(
            [&](auto kernel) { return kernel.spawn(detail::Access::cells(position_), position_.shape(), draw); });
        return {detail::cellAt(placed.index, columns()), Tile::fromExponent(placed.exponent)};
    }

    /// A legal move always leaves an empty cell.
    LIB2048_PER_ISA constexpr PlayResult finishTurn(MoveResult result) {
        return {result, result ? spawnAtRandom() : Spawn{{}, {}}};
    }

    PositionType position_;
    Rng generator_;
    std::uint64_t score_;
    Rules rules_;
};

/// A game on N×N cells.
template <int N, RandomGenerator Rng = DefaultRng, StoragePolicy Storage = ByteStorage>
using Board = BasicBoard<FixedShape<N, N>, Rng, Storage>;

/// A game on Rows×Columns cells.
template <int Rows, int Columns, RandomGenerator Rng = DefaultRng, StoragePolicy Storage = ByteStorage>
using RectBoard = BasicBoard<FixedShape<Rows, Columns>, Rng, Storage>;

/// A game whose size is chosen at run time, with `create`.
template <RandomGenerator Rng = DefaultRng, StoragePolicy Storage = ByteStorage>
using DynamicBoard = BasicBoard<DynamicShape, Rng, Storage>;

}
