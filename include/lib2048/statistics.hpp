#pragma once

#include <lib2048/detail/batch/wide_sum.hpp>
#include <lib2048/tile.hpp>

#include <cmath>
#include <cstdint>

namespace lib2048::inline v1 {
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
    LIB2048_PER_ISA double meanScore() const { return games_ == 0 ? 0 : scores_.value() / static_cast<double>(games_); }

    /// The sample standard deviation; 0 for fewer than two games.
    LIB2048_PER_ISA double scoreDeviation() const {
        const double spread = squaredScores_.value() - scores_.value() * meanScore();
        return games_ < 2 || spread <= 0 ? 0 : std::sqrt(spread / static_cast<double>(games_ - 1));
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
        ++statistics.games_;
        statistics.moves_ += moves;
        if (ending == Ending::capped) ++statistics.capped_;
        if (ending == Ending::forfeited) ++statistics.forfeited_;
        if (score > statistics.bestScore_) statistics.bestScore_ = score;
        statistics.scores_.add(score);
        statistics.squaredScores_.addSquare(score);
        ++statistics.byLargestTile_[largest.exponent()];
    }
};

}
