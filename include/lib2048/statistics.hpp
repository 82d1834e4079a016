#pragma once

#include <lib2048/detail/wide_sum.hpp>
#include <lib2048/tile.hpp>
#include <lib2048/view.hpp>

#include <cmath>
#include <cstdint>

namespace lib2048::inline v2 {
namespace detail {

enum class Ending : std::uint8_t { over, capped, forfeited };

struct Recorder;

}

/// What a set of games came to. It holds only exact integer sums, so parts merge to the same result in any order.
/// It is trivially copyable: between copies of one program it can travel as bytes.
class Statistics {
public:
    /// No games.
    LIB2048_PER_ISA Statistics() = default;

    std::uint64_t games() const { return games_; }
    std::uint64_t moves() const { return moves_; }
    std::uint64_t bestScore() const { return bestScore_; }

    /// 0 if there are no games.
    LIB2048_PER_ISA double meanScore() const { return scores_.value() / divisor(games_); }

    /// The sample standard deviation; 0 for fewer than two games.
    LIB2048_PER_ISA double scoreDeviation() const {
        const double spread = squaredScores_.value() - scores_.value() * meanScore();
        return games_ < 2 ? 0 : std::sqrt((spread > 0 ? spread : 0) / divisor(games_ - 1));
    }

    /// How many games had this tile or a larger one.
    LIB2048_PER_ISA std::uint64_t reached(Tile tile) const {
        std::uint64_t count = 0;
        for (int exponent = tile.exponent(); exponent <= Tile::maxExponent; ++exponent)
            count += byLargestTile_[exponent];
        return count;
    }

    /// How many games the cap on moves cut short. They count with the score that they had.
    std::uint64_t capped() const { return capped_; }
    /// How many games ended because the policy gave no legal move. They count likewise.
    std::uint64_t forfeited() const { return forfeited_; }

    /// Counts one game as it stands: its score, moves and largest tile. A `Game` converts to a view, and so does a
    /// board, which does not know its moves.
    LIB2048_PER_ISA void add(const View& game) {
        addGame(game.score(), game.moveCount(), game.position().maxTile(), detail::Ending::over);
    }

    /// Takes in the games of `other`.
    LIB2048_PER_ISA Statistics& operator+=(const Statistics& other) {
        games_ += other.games_;
        moves_ += other.moves_;
        capped_ += other.capped_;
        forfeited_ += other.forfeited_;
        if (other.bestScore_ > bestScore_) bestScore_ = other.bestScore_;
        scores_.add(other.scores_);
        squaredScores_.add(other.squaredScores_);
        for (int exponent = 0; exponent <= Tile::maxExponent; ++exponent)
            byLargestTile_[exponent] += other.byLargestTile_[exponent];
        return *this;
    }

    LIB2048_PER_ISA bool operator==(const Statistics&) const = default;

private:
    friend detail::Recorder;

    /// Never 0. A compiler may divide before it tests the count, and 0 / 0 stops a program that traps on it.
    LIB2048_PER_ISA static double divisor(std::uint64_t count) { return static_cast<double>(count == 0 ? 1 : count); }

    LIB2048_PER_ISA void addGame(std::uint64_t score, std::uint64_t moves, Tile largest, detail::Ending ending) {
        ++games_;
        moves_ += moves;
        if (ending == detail::Ending::capped) ++capped_;
        if (ending == detail::Ending::forfeited) ++forfeited_;
        if (score > bestScore_) bestScore_ = score;
        scores_.add(score);
        squaredScores_.addSquare(score);
        ++byLargestTile_[largest.exponent()];
    }

    std::uint64_t games_ = 0;
    std::uint64_t moves_ = 0;
    std::uint64_t capped_ = 0;
    std::uint64_t forfeited_ = 0;
    std::uint64_t bestScore_ = 0;
    detail::WideSum scores_;
    detail::WideSum squaredScores_;
    std::uint64_t byLargestTile_[Tile::maxExponent + 1]{};
};

struct detail::Recorder {
    LIB2048_PER_ISA static void addGame(Statistics& statistics, std::uint64_t score, std::uint64_t moves, Tile largest,
                                        Ending ending) {
        statistics.addGame(score, moves, largest, ending);
    }
};

}
