// A game of 2048: a position with its score, generator and rules.
#pragma once

#include <lib2048/detail/core/turns.hpp>
#include <lib2048/position.hpp>
#include <lib2048/random.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <utility>

namespace lib2048::inline v2 {

/// The template behind every board. A `seed` is a generator or, for `DefaultRng` alone, any integer.
template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
class BasicBoard {
public:
    using PositionType = BasicPosition<Layout, Storage>;
    using GeneratorType = Rng;

    static constexpr bool isVariant = PositionType::isVariant;

    using RulesType = std::conditional_t<PositionType::isVariant, GameVariant, Rules>;
    using PlayResultType = std::conditional_t<isVariant, VariantPlayResult, PlayResult>;

    // A new game, with its opening tiles placed. The opening always has a legal move.

    /// From the generator's default state, which for `DefaultRng` is seed 0.
    constexpr BasicBoard()
        requires(detail::IsFixed<Layout> && std::default_initializable<Rng>);
    template <detail::SeedOf<Rng> Source = Rng>
    constexpr explicit BasicBoard(Source seed, const Rules& rules = {})
        requires(detail::IsFixed<Layout>);
    /// This refuses a size that the type cannot have.
    template <detail::SeedOf<Rng> Source = Rng>
    static constexpr Result<BasicBoard> create(int rows, int columns, Source seed, const Rules& rules = {})
        requires(!detail::IsVariant<Layout>);
    template <detail::SeedOf<Rng> Source = Rng>
    BasicBoard(const Layout& variant, Source seed)
        requires(detail::IsVariant<Layout>);

    /// Keeps the size and rules. The generator runs on.
    constexpr void restart();
    /// The game that a new board with this seed would play.
    template <detail::SeedOf<Rng> Source = Rng>
    constexpr void restart(Source seed);

    // A game with exactly these tiles. A board's parts rebuild it, so it can be saved with no heap.

    template <detail::SeedOf<Rng> Source = Rng>
    constexpr BasicBoard(const PositionType& position, Source seed, const Rules& rules = {}, std::uint64_t score = 0)
        requires(!detail::IsVariant<Layout>);
    template <detail::SeedOf<Rng> Source = Rng>
    BasicBoard(const PositionType& position, Source seed, std::uint64_t score = 0)
        requires(detail::IsVariant<Layout>)
        : BasicBoard{position, std::move(seed), score, position.variant().allowance()} {}
    /// What is `left` must be within the variant's allowance.
    template <detail::SeedOf<Rng> Source = Rng>
    // NOLINTNEXTLINE(modernize-pass-by-value): moving a position copies it.
    BasicBoard(const PositionType& position, Source seed, std::uint64_t score, const Allowance& left)
        requires(detail::IsVariant<Layout>);

    // Playing. `onMotion` is first told what becomes of each tile, unless the move is illegal.

    /// A whole turn: `move` and, if the move was legal, as many of the turn's spawns as fit.
    constexpr PlayResultType play(Direction direction);
    template <MotionCallback OnMotion>
    constexpr PlayResultType play(Direction direction, OnMotion&& onMotion);

    /// Slides and scores, without a spawn. An illegal move changes nothing, and does not count against a limit.
    constexpr MoveResult move(Direction direction);
    template <MotionCallback OnMotion>
    constexpr MoveResult move(Direction direction, OnMotion&& onMotion);

    /// Puts one tile on a random empty cell. On a full board it draws no number and gives nothing.
    constexpr std::optional<Spawn> spawn();
    /// Puts a chosen tile on a chosen empty cell, and draws no number.
    constexpr Result<void> spawnAt(Cell cell, Tile tile);

    // The state of the game

    /// The sum of all points. It stops at the largest `std::uint64_t`.
    constexpr std::uint64_t score() const { return score_; }
    /// None once the move limit is used up.
    constexpr DirectionSet legalMoves() const;
    /// No move is legal.
    constexpr bool isOver() const;
    /// A tile has reached the target. Play can go on, and a game can be both won and over.
    constexpr bool hasWon() const;
    /// What is left of a level's moves and charges. A classic board has no limit, and no charges.
    constexpr Allowance allowance() const;
    constexpr std::optional<int> movesLeft() const;
    constexpr int removesLeft() const;
    constexpr int swapsLeft() const;

    constexpr Tile at(Cell cell) const;
    constexpr int rows() const { return position_.rows(); }
    constexpr int columns() const { return position_.columns(); }
    constexpr const PositionType& position() const { return position_; }
    constexpr const Rng& generator() const { return generator_; }
    /// The `Rules` of a classic board, or else its variant.
    constexpr const RulesType& rules() const;
    const Layout& variant() const
        requires(detail::IsVariant<Layout>)
    {
        return position_.variant();
    }
    /// Equal boards play the same game from here on.
    constexpr bool operator==(const BasicBoard& other) const
        requires std::equality_comparable<Rng>;

private:
    friend detail::Access;

    PositionType position_;
    Rng generator_;
    std::uint64_t score_;
    std::conditional_t<isVariant, Allowance, Rules> terms_; // A variant's rules are in its position.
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

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_INLINE constexpr BasicBoard<Layout, Rng, Storage>::BasicBoard()
    requires(detail::IsFixed<Layout> && std::default_initializable<Rng>)
    : BasicBoard{Rng{}} {}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
template <detail::SeedOf<Rng> Source>
LIB2048_INLINE constexpr BasicBoard<Layout, Rng, Storage>::BasicBoard(Source seed, const Rules& rules)
    requires(detail::IsFixed<Layout>)
    : BasicBoard{PositionType{}, std::move(seed), rules} {
    detail::dealOpening(*this);
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
template <detail::SeedOf<Rng> Source>
LIB2048_INLINE constexpr auto BasicBoard<Layout, Rng, Storage>::create(int rows, int columns, Source seed,
                                                                       const Rules& rules) -> Result<BasicBoard>
    requires(!detail::IsVariant<Layout>)
{
    const Result<PositionType> position = PositionType::create(rows, columns);
    if (!position) return position.error();
    BasicBoard board{*position, std::move(seed), rules};
    detail::dealOpening(board);
    return Result<BasicBoard>{std::move(board)};
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
template <detail::SeedOf<Rng> Source>
BasicBoard<Layout, Rng, Storage>::BasicBoard(const Layout& variant, Source seed)
    requires(detail::IsVariant<Layout>)
    : BasicBoard{PositionType{variant}, std::move(seed)} {
    detail::dealOpening(*this);
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_INLINE constexpr void BasicBoard<Layout, Rng, Storage>::restart() {
    score_ = 0;
    if constexpr (isVariant) terms_ = variant().allowance();
    detail::dealOpening(*this);
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
template <detail::SeedOf<Rng> Source>
LIB2048_INLINE constexpr void BasicBoard<Layout, Rng, Storage>::restart(Source seed) {
    generator_ = Rng(std::move(seed));
    restart();
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
template <detail::SeedOf<Rng> Source>
LIB2048_INLINE constexpr BasicBoard<Layout, Rng, Storage>::BasicBoard(const PositionType& position, Source seed,
                                                                      const Rules& rules, std::uint64_t score)
    requires(!detail::IsVariant<Layout>)
    : position_{position}, generator_(std::move(seed)), score_{score}, terms_{rules} {}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
template <detail::SeedOf<Rng> Source>
BasicBoard<Layout, Rng, Storage>::BasicBoard(const PositionType& position, Source seed, std::uint64_t score,
                                             const Allowance& left)
    requires(detail::IsVariant<Layout>)
    : position_{position}, generator_(std::move(seed)), score_{score}, terms_{left} {
    LIB2048_REQUIRE(terms_.isWithin(variant().allowance()), "more is left than the variant allows");
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_INLINE constexpr auto BasicBoard<Layout, Rng, Storage>::play(Direction direction) -> PlayResultType {
    return detail::finishTurn(*this, move(direction));
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
template <MotionCallback OnMotion>
LIB2048_INLINE constexpr auto BasicBoard<Layout, Rng, Storage>::play(Direction direction, OnMotion&& onMotion)
    -> PlayResultType {
    return detail::finishTurn(*this, move(direction, onMotion));
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_INLINE constexpr MoveResult BasicBoard<Layout, Rng, Storage>::move(Direction direction) {
    if constexpr (isVariant)
        if (terms_.moves == 0) return {false, 0};
    const MoveResult result = detail::slideInPlace(position_, direction);
    score_ = detail::saturatingAdd(score_, result.points());
    if constexpr (isVariant)
        if (terms_.moves && result) --*terms_.moves;
    return result;
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
template <MotionCallback OnMotion>
LIB2048_INLINE constexpr MoveResult BasicBoard<Layout, Rng, Storage>::move(Direction direction, OnMotion&& onMotion) {
    if (legalMoves().contains(direction)) position_.slide(direction, onMotion);
    return move(direction);
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_INLINE constexpr std::optional<Spawn> BasicBoard<Layout, Rng, Storage>::spawn() {
    return position_.emptyCount() == 0 ? std::nullopt : std::optional{detail::spawnAtRandom(*this)};
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_INLINE constexpr Result<void> BasicBoard<Layout, Rng, Storage>::spawnAt(Cell cell, Tile tile) {
    return detail::place(position_, cell, tile);
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_INLINE constexpr DirectionSet BasicBoard<Layout, Rng, Storage>::legalMoves() const {
    if constexpr (isVariant)
        if (terms_.moves == 0) return {};
    return position_.legalMoves();
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_INLINE constexpr bool BasicBoard<Layout, Rng, Storage>::isOver() const {
    return legalMoves().empty();
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_INLINE constexpr bool BasicBoard<Layout, Rng, Storage>::hasWon() const {
    return position_.maxTile().rank() >= rules().target().rank();
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_INLINE constexpr Allowance BasicBoard<Layout, Rng, Storage>::allowance() const {
    if constexpr (isVariant)
        return terms_;
    else
        return {};
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_INLINE constexpr std::optional<int> BasicBoard<Layout, Rng, Storage>::movesLeft() const {
    return allowance().moves;
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_INLINE constexpr int BasicBoard<Layout, Rng, Storage>::removesLeft() const {
    return allowance().removes;
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_INLINE constexpr int BasicBoard<Layout, Rng, Storage>::swapsLeft() const {
    return allowance().swaps;
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_INLINE constexpr Tile BasicBoard<Layout, Rng, Storage>::at(Cell cell) const {
    return position_.at(cell);
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
constexpr auto BasicBoard<Layout, Rng, Storage>::rules() const -> const RulesType& {
    if constexpr (isVariant)
        return variant();
    else
        return terms_;
}

template <class Layout, RandomGenerator Rng, StoragePolicy Storage>
LIB2048_INLINE constexpr bool BasicBoard<Layout, Rng, Storage>::operator==(const BasicBoard& other) const
    requires std::equality_comparable<Rng>
{
    return position_ == other.position_ && generator_ == other.generator_ && score_ == other.score_ &&
           terms_ == other.terms_;
}

}
