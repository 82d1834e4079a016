// Modes and levels: walls, other tiles and other spawns. `TileSeries`, `VariantOptions`, `GameVariant` and
// `VariantPosition` are in detail/variant, a file each; this file has the board.
#pragma once

#include <lib2048/board.hpp>
#include <lib2048/detail/variant/variant_position.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

namespace lib2048::inline v2 {

/// What a whole turn of a variant did. True if anything changed.
class VariantPlayResult : public PlayResult {
public:
    /// Every tile that appeared, in the order drawn. `spawned()` is the first.
    std::span<const Spawn> spawns() const& { return {spawns_, count_}; }
    std::span<const Spawn> spawns() const&& = delete; ///< The span would outlive the result.

private:
    template <RandomGenerator>
    friend class VariantBoard;

    static constexpr Spawn none{{}, {}};

    VariantPlayResult(MoveResult result, std::optional<Spawn> first) : PlayResult{result, first.value_or(none)} {
        add(first);
    }

    void add(std::optional<Spawn> spawn) {
        if (spawn) spawns_[count_++] = *spawn;
    }

    Spawn spawns_[detail::maxSpawnsPerTurn]{none, none, none, none};
    std::size_t count_ = 0;
};

/// A game under a `GameVariant`, with the verbs of `Board`.
template <RandomGenerator Rng = DefaultRng>
class VariantBoard {
    static constexpr bool takesSeed = std::same_as<Rng, DefaultRng>;

public:
    using PositionType = VariantPosition;
    using GeneratorType = Rng;

    /// A new game, with its opening tiles placed.
    VariantBoard(const GameVariant& variant, Rng generator)
        : VariantBoard{VariantPosition{variant}, std::move(generator)} {
        restart();
    }
    template <Seed Integer>
        requires takesSeed
    VariantBoard(const GameVariant& variant, Integer seed) : VariantBoard{variant, Rng{seed}} {}

    /// A game with exactly these tiles.
    VariantBoard(VariantPosition position, Rng generator, std::uint64_t score = 0)
        : position_{std::move(position)}, generator_(std::move(generator)), score_{score} {}
    template <Seed Integer>
        requires takesSeed
    VariantBoard(const VariantPosition& position, Integer seed, std::uint64_t score = 0)
        : VariantBoard{position, Rng{seed}, score} {}

    /// Slides and scores, without a spawn. An illegal move changes nothing.
    MoveResult move(Direction direction) {
        const MoveResult result = detail::Access::slideInPlace(position_, direction);
        score_ = detail::saturatingAdd(score_, result.points());
        return result;
    }

    /// The same, and first tells `onMotion` what becomes of each tile, unless the move is illegal.
    template <MotionCallback OnMotion>
    MoveResult move(Direction direction, OnMotion&& onMotion) {
        if (legalMoves().contains(direction)) position_.slide(direction, onMotion);
        return move(direction);
    }

    /// Puts one tile on a random empty cell. On a full board it draws no number and gives nothing.
    std::optional<Spawn> spawn() {
        const detail::SpawnTable& table = detail::VariantAccess::data(variant()).spawnTable;
        return table.spawn(position_, [&] { return detail::drawWord(generator_); });
    }

    /// Puts a chosen tile on a chosen empty cell, and draws no number.
    Result<void> spawnAt(Cell cell, Tile tile) { return detail::place(position_, cell, tile); }

    /// A whole turn: `move` and, if the move was legal, as many of the turn's spawns as fit.
    VariantPlayResult play(Direction direction) { return finishTurn(move(direction)); }

    template <MotionCallback OnMotion>
    VariantPlayResult play(Direction direction, OnMotion&& onMotion) {
        return finishTurn(move(direction, onMotion));
    }

    /// A new game of the same variant. The generator runs on.
    void restart() {
        position_ = VariantPosition{variant()};
        score_ = 0;
        for (int placed = 0; placed < variant().options().openingTiles; ++placed) spawn();
    }

    /// The game that a new board with this seed would play.
    template <Seed Integer>
        requires takesSeed
    void restart(Integer seed) {
        generator_ = Rng{seed};
        restart();
    }

    /// The sum of all points. It stops at the largest `std::uint64_t`.
    std::uint64_t score() const { return score_; }
    /// No move is legal.
    bool isOver() const { return position_.isOver(); }
    /// A tile has reached the variant's target. Play can go on, and a game can be both won and over.
    bool hasWon() const { return position_.maxTile() >= variant().target(); }
    DirectionSet legalMoves() const { return position_.legalMoves(); }
    Tile at(Cell cell) const { return position_.at(cell); }
    int rows() const { return position_.rows(); }
    int columns() const { return position_.columns(); }
    const VariantPosition& position() const { return position_; }
    const GameVariant& variant() const { return position_.variant(); }
    const Rng& generator() const { return generator_; }

    /// Equal boards play the same game from here on.
    bool operator==(const VariantBoard& other) const
        requires std::equality_comparable<Rng>
    {
        return position_ == other.position_ && generator_ == other.generator_ && score_ == other.score_;
    }

private:
    VariantPlayResult finishTurn(MoveResult moved) {
        VariantPlayResult result{moved, moved ? spawn() : std::nullopt};
        for (int made = 1; moved && made < variant().options().spawnsPerTurn; ++made) result.add(spawn());
        return result;
    }

    VariantPosition position_;
    Rng generator_;
    std::uint64_t score_;
};

}
