// Tells early that a level is too large, from how fast its positions come and how long its games can last.
#pragma once

#include <lib2048/detail/search/position_form.hpp>
#include <lib2048/detail/search/survival.hpp>
#include <lib2048/detail/solver/aim.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace lib2048::inline v2::detail {

/// Later layers are taken to be at least a quarter as large as the latest ones, as far as some game is seen to get.
class Scout {
public:
    /// `room` is the most positions that can be solved.
    Scout(const Aim& aim, const VariantBoard<>& start, std::uint64_t room)
        : aim_{aim}, start_{start}, room_{static_cast<double>(room)}, lastSum_{startSum_} {}

    /// There are this many positions up to that tile sum, and finding them took that many nodes.
    bool foreseesTooMany(std::uint64_t positions, std::uint64_t sum, std::uint64_t nodes) {
        const auto found = static_cast<double>(positions);
        if (found < 1.5 * lastFound_ || static_cast<double>(sum) <= lastSum_) return false;
        const double perUnit = (found - lastFound_) / (static_cast<double>(sum) - lastSum_) / 4;
        lastFound_ = found;
        lastSum_ = static_cast<double>(sum);
        const double fullAt = lastSum_ + (room_ - found) / perUnit;
        // Once the tiles could have made the target, wins thin the layers out.
        if (aim_.goal() == Goal::target && fullAt > (std::max)(startSum_, aim_.target()) + aim_.target() / 2)
            return false;
        return reaches(fullAt, (std::min)(nodes / 32, mostMoves));
    }

private:
    static constexpr std::uint64_t mostMoves = 1 << 14;
    static constexpr std::uint64_t stride = 32;
    /// In the last moves before a limit, positions that can no longer make the target drop out.
    static constexpr int endgame = 8;

    /// Plays greedily. After a loss it goes back a little, and tries other spawns.
    bool reaches(double sum, std::uint64_t moves) const {
        const double mostPerMove = aim_.valueOf(aim_.spawns().entries().back().rank) * aim_.spawns().perTurn();
        const double movesNeeded = (sum - startSum_) / mostPerMove;
        const int spare = aim_.goal() == Goal::target ? endgame : 0;
        if (movesNeeded > static_cast<double>(moves) || movesNeeded > start_.movesLeft().value_or(endless) - spare)
            return false;
        VariantBoard<> board = start_;
        if (board.position().maxTile().empty()) board.restart();
        VariantBoard<> saved[] = {board, board};
        for (std::uint64_t move = 0, inRow = 0; move < moves; ++move) {
            if (board.isOver() || board.movesLeft().value_or(endless) <= spare) {
                board = saved[1] = saved[0];
                Access::generator(board) = DefaultRng{move};
                inRow = 0;
            }
            board.play(greedyMove(board.position()));
            if (static_cast<double>(tileSum(board.position())) >= sum) return true;
            if (++inRow % stride == 0) saved[0] = std::exchange(saved[1], board);
        }
        return false;
    }

    static Direction greedyMove(const VariantPosition& position) {
        Direction best = Direction::up;
        double longest = -1;
        for (const Direction direction : position.legalMoves()) {
            const double moves = expectedMoves(position.slide(direction).position());
            if (moves > longest) best = direction;
            longest = (std::max)(longest, moves);
        }
        return best;
    }

    const Aim& aim_;
    const VariantBoard<>& start_;
    double room_;
    double startSum_ = static_cast<double>(tileSum(start_.position()));
    double lastSum_;
    double lastFound_ = 32;
};

}
