#pragma once

#include "support/catch.hpp"
#include "support/reference.hpp"

#include <lib2048/search.hpp>
#include <lib2048/text.hpp>

#include <cmath>
#include <optional>
#include <string_view>

namespace test {

using namespace lib2048;
using AnyPosition = DynamicPosition<>;

inline AnyPosition tiles(std::string_view text) { return parsePosition(text).value(); }

inline AnyPosition randomPosition(int rows, int columns, int maxExponent, reference::Generator& random) {
    return positionOf<AnyPosition>(reference::randomGrid(rows, columns, maxExponent, random));
}

inline bool isClose(double a, double b) { return std::abs(a - b) <= 1e-9 * (1 + std::abs(b)); }

inline void requireSameValues(const Analysis& a, const Analysis& b) {
    for (const Direction direction : directions) {
        const std::optional<double> first = a.value(direction);
        const std::optional<double> second = b.value(direction);
        CAPTURE(static_cast<int>(direction), first.value_or(-1), second.value_or(-1));
        REQUIRE(first.has_value() == second.has_value());
        REQUIRE(isClose(first.value_or(0), second.value_or(0)));
    }
}

/// The value of the best move; 0 in a finished game.
inline double bestValue(const Analysis& analysis) {
    return analysis.value(analysis.bestMove().value_or(Direction::up)).value_or(0);
}

inline Rules withChanceOfFour(Ratio chance) { return Rules::create({.chanceOfFour = chance}).value(); }

}
