// Modes and levels: walls, other tiles, other spawns, a move limit and charges.
#pragma once

#include <lib2048/board.hpp>
#include <lib2048/detail/variant/normal_form.hpp>
#include <lib2048/detail/variant/variant_mechanics.hpp>
#include <lib2048/tile_series.hpp>
#include <lib2048/variant_options.hpp>

#include <cstdint>
#include <memory>
#include <utility>

namespace lib2048::inline v2 {

/// A mode or a level: a board's size and walls, its tiles and spawns, and what it allows the player. It never changes,
/// and copies share its data.
class GameVariant {
public:
    /// For example `GameVariant::create({.walls = {{1, 1}}, .tiles = TileSeries::fibonacci()})`.
    static Result<GameVariant> create(VariantOptions options);
    /// The variant that plays the games of a classic board with this size and these rules.
    static Result<GameVariant> classic(int rows, int columns, const Rules& rules = {});

    // There is no move, which would leave a variant without its data.
    GameVariant(const GameVariant&) = default;
    GameVariant& operator=(const GameVariant&) = default;

    /// What it was made from, with the defaults filled in, the walls and spawns sorted, and the weights reduced.
    const VariantOptions& options() const { return data_->options; }
    int rows() const { return options().rows; }
    int columns() const { return options().columns; }
    /// The cell must be on the board.
    bool isWall(Cell cell) const { return data_->walls.contains(detail::indexOf(*this, cell)); }
    /// The tile that shows `value`; 0 gives the empty tile.
    Result<Tile> tileOf(std::uint64_t value) const { return options().tiles.tileOf(value); }
    Tile target() const { return data_->target; }
    /// The moves and charges that a game begins with.
    Allowance allowance() const { return {options().moveLimit, options().removes, options().swaps}; }

    /// True if `Rules` can say all of it. It then plays the games of `Board`, and has their saves and best score.
    bool isClassic() const { return data_->classicRules && allowance() == Allowance{}; }

    bool operator==(const GameVariant& other) const { return data_ == other.data_ || options() == other.options(); }

private:
    friend detail::Access;

    explicit GameVariant(const VariantOptions& normal) : data_{std::make_shared<const detail::VariantData>(normal)} {}

    std::shared_ptr<const detail::VariantData> data_;
};

/// The tiles of a game under a `GameVariant`: `VariantPosition{variant}`.
using VariantPosition = BasicPosition<GameVariant, ByteStorage>;

/// A game under a `GameVariant`: `VariantBoard<>{variant, seed}`.
template <RandomGenerator Rng = DefaultRng>
using VariantBoard = BasicBoard<GameVariant, Rng, ByteStorage>;

namespace detail {

/// For stored games, which may be of a variant that has no opening with a move.
inline Result<GameVariant> variantWithAnyOpening(VariantOptions options) {
    if (const Result<void> valid = normalise(options); !valid) return valid.error();
    return Access::make<GameVariant>(options);
}

/// The variant that a board of any kind plays.
template <class Board>
GameVariant variantOf(const Board& board) {
    if constexpr (Board::isVariant)
        return board.variant();
    else
        return *GameVariant::classic(board.rows(), board.columns(), board.rules());
}

/// A classic board whose storage ends at this rank plays the variant in which no merge makes a larger tile.
inline GameVariant endingAt(int rank, const GameVariant& classic) {
    VariantOptions options = classic.options();
    const auto values = classic.options().tiles.values();
    const auto fits = [&](std::uint64_t a, std::uint64_t b) { return a + b <= twoToThe(rank); };
    options.tiles = *TileSeries::create({values.begin(), values.end()}, fits);
    return *variantWithAnyOpening(std::move(options));
}

inline SpawnTable spawnTableOf(const Rules& rules) { return SpawnTable{rules}; }
inline const SpawnTable& spawnTableOf(const GameVariant& variant) { return Access::data(variant).spawnTable; }

}

inline Result<GameVariant> GameVariant::create(VariantOptions options) {
    Result<GameVariant> variant = detail::variantWithAnyOpening(std::move(options));
    if (variant && !variant->data_->spareOpening)
        return detail::invalidVariant("no opening has a move: the opening tiles fill the board, and no two that can "
                                      "spawn merge");
    return variant;
}

inline Result<GameVariant> GameVariant::classic(int rows, int columns, const Rules& rules) {
    const auto [fours, spawns] = rules.chanceOfFour();
    return create({.rows = rows,
                   .columns = columns,
                   .spawns = {{2, spawns - fours}, {4, fours}},
                   .openingTiles = rules.openingTiles(),
                   .target = rules.target().value()});
}

}
