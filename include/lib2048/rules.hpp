#pragma once

#include <lib2048/result.hpp>
#include <lib2048/shape.hpp>
#include <lib2048/tile.hpp>

#include <cstdint>
#include <optional>

namespace lib2048::inline v2 {

/// An exact fraction.
struct Ratio {
    int numerator = 0;
    int denominator = 1;

    LIB2048_INLINE constexpr bool operator==(const Ratio&) const = default;
};

/// The arguments of `Rules::create`. What is left out is as in the classic game.
struct RulesOptions {
    Ratio chanceOfFour{1, 10};   ///< 0 to 1.
    int openingTiles = 2;        ///< 1 to 256; a board places as many as fit.
    std::uint64_t target = 2048; ///< The value of the tile that wins.
};

/// The moves and the power-ups that a level gives the player, or those that are left of them.
struct Allowance {
    std::optional<int> moves = std::nullopt; ///< None for no limit.
    int removes = 0;
    int swaps = 0;

    /// Whether a game that began with `whole` could have this much left.
    constexpr bool isWithin(const Allowance& whole) const {
        const auto fits = [](int left, int most) { return left >= 0 && left <= most; };
        return moves.has_value() == whole.moves.has_value() && fits(moves.value_or(0), whole.moves.value_or(0)) &&
               fits(removes, whole.removes) && fits(swaps, whole.swaps);
    }

    constexpr bool operator==(const Allowance&) const = default;
};

namespace detail::inline LIB2048_ISA {

/// `std::gcd`, for numbers that are not negative.
template <class Integer>
constexpr Integer greatestDivisor(Integer a, Integer b) {
    return b == 0 ? a : greatestDivisor(b, a % b);
}

/// The chance times 2^32, rounded up: 1/10 gives 429496730.
constexpr std::uint64_t thresholdFor(Ratio chance) {
    const auto denominator = static_cast<std::uint64_t>(chance.denominator);
    return ((static_cast<std::uint64_t>(chance.numerator) << 32) + denominator - 1) / denominator;
}

}

/// What can vary between games of 2048, apart from the board. Every `Rules` suits every board.
class Rules {
public:
    /// The classic rules.
    LIB2048_INLINE constexpr Rules() : Rules{{1, 10}, 2, 11} {}
    /// One spawn in ten is a 4, a game opens with two tiles, and 2048 wins.
    LIB2048_INLINE static constexpr Rules classic() { return Rules{}; }
    /// The classic rules, but 2 and 4 are equally likely.
    LIB2048_INLINE static constexpr Rules evenOdds() { return Rules{{1, 2}, 2, 11}; }
    /// For example `Rules::create({.chanceOfFour = {1, 4}, .target = 4096})`.
    static constexpr Result<Rules> create(const RulesOptions& options);

    /// In lowest terms.
    LIB2048_INLINE constexpr Ratio chanceOfFour() const { return chanceOfFour_; }
    constexpr int openingTiles() const { return openingTiles_; }
    LIB2048_INLINE constexpr Tile target() const { return {targetExponent_, 0}; }

    LIB2048_INLINE constexpr bool operator==(const Rules&) const = default;

private:
    friend detail::Access;

    LIB2048_INLINE constexpr Rules(Ratio chanceOfFour, int openingTiles, int targetExponent)
        : fourThreshold_{detail::thresholdFor(chanceOfFour)}, chanceOfFour_{chanceOfFour}, openingTiles_{openingTiles},
          targetExponent_{static_cast<std::uint8_t>(targetExponent)} {}

    std::uint64_t fourThreshold_;
    Ratio chanceOfFour_;
    int openingTiles_;
    std::uint8_t targetExponent_;
};

LIB2048_INLINE constexpr Result<Rules> Rules::create(const RulesOptions& options) {
    const auto [fours, spawns] = options.chanceOfFour;
    if (spawns < 1 || fours < 0 || fours > spawns)
        return Error{ErrorCode::invalidRules, "the chance of a 4 is a ratio from 0 to 1, not ", fours, "/", spawns};
    if (options.openingTiles < 1 || options.openingTiles > maxSide * maxSide)
        return Error{ErrorCode::invalidRules, "a game has 1 to 256 opening tiles, not ", options.openingTiles};
    const Result<Tile> target = Tile::fromValue(options.target);
    if (!target || target->empty())
        return Error{ErrorCode::invalidRules, "the target is a power of two from 2 to 2^48, not ", options.target};
    const int divisor = detail::greatestDivisor(spawns, fours);
    return Rules{{fours / divisor, spawns / divisor}, options.openingTiles, target->exponent()};
}

}
