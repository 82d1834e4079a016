#pragma once

#include <lib2048/detail/statistics/totals.hpp>
#include <lib2048/view.hpp>

#include <cmath>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace lib2048::inline v2 {

/// What a set of games came to. It holds only exact integer sums, so parts merge to the same result in any order.
/// It is trivially copyable: between copies of one program it can travel as bytes.
class Statistics {
public:
    /// No games.
    LIB2048_INLINE Statistics() : totals_{} {}

    std::uint64_t games() const { return totals_.games; }
    std::uint64_t moves() const { return totals_.moves; }
    /// How many games made their target.
    std::uint64_t wins() const { return totals_.wins; }
    /// How many games the cap on moves cut short. They count with the score that they had.
    std::uint64_t capped() const { return totals_.capped; }
    /// How many games ended because the policy gave no legal move. They count likewise.
    std::uint64_t forfeited() const { return totals_.forfeited; }
    /// How many games had a tile of this value or more.
    std::uint64_t reached(Tile tile) const;

    std::uint64_t bestScore() const { return totals_.bestScore; }
    /// 0 if there are no games.
    LIB2048_INLINE double meanScore() const { return detail::toDouble(totals_.scores) / divisor(games()); }
    /// The sample standard deviation; 0 for fewer than two games.
    double scoreDeviation() const;

    /// Counts one game as it stands. A `Game` converts to a view.
    LIB2048_INLINE void add(const View& game) { detail::addGame(totals_, detail::resultOf(game, game.moveCount())); }
    /// The same for a board, which does not count its moves.
    template <class Layout, class Rng, class Storage>
    LIB2048_INLINE void add(const BasicBoard<Layout, Rng, Storage>& board, std::uint64_t moves = 0) {
        detail::addGame(totals_, detail::resultOf(board, moves));
    }
    /// Takes in the games of `other`.
    LIB2048_INLINE Statistics& operator+=(const Statistics& other) {
        detail::addTotals(totals_, other.totals_);
        return *this;
    }
    LIB2048_INLINE bool operator==(const Statistics& other) const {
        return std::memcmp(&totals_, &other.totals_, sizeof totals_) == 0;
    }

    /// One line of text, which is the same on every platform and opens in every later release.
    LIB2048_INLINE std::string save() const { return detail::totalsText(totals_); }
    static Result<Statistics> load(std::string_view text);

private:
    friend detail::Access;

    LIB2048_INLINE explicit Statistics(const detail::Totals& totals) : totals_{totals} {}

    /// Never 0. A compiler may divide before it tests the count, and 0 / 0 stops a program that traps on it.
    LIB2048_INLINE static double divisor(std::uint64_t count) { return static_cast<double>(count == 0 ? 1 : count); }

    detail::Totals totals_;
};

LIB2048_INLINE std::uint64_t Statistics::reached(Tile tile) const {
    if (tile.empty()) return games();
    std::uint64_t count = 0;
    for (const auto* largest = totals_.tiles; largest->value >= tile.value(); ++largest) count += largest->games;
    return count;
}

LIB2048_INLINE double Statistics::scoreDeviation() const {
    const double spread = detail::toDouble(totals_.squaredScores) - detail::toDouble(totals_.scores) * meanScore();
    return games() < 2 ? 0 : std::sqrt((spread > 0 ? spread : 0) / divisor(games() - 1));
}

LIB2048_INLINE Result<Statistics> Statistics::load(std::string_view text) {
    const Result<detail::Totals> totals = detail::readTotals(text);
    if (!totals) return totals.error();
    return Statistics{*totals};
}

}
