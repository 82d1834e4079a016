// What a learner plays: a game, which it may take up again from shortly before it was lost.
//
// A search takes a network to later and more crowded boards than it reaches alone. Those decide its score, and without
// a few more tries training would hardly see them.
#pragma once

#include <lib2048/detail/network/training_state.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace lib2048::inline v2::detail::network {

template <class Board>
class Practice {
public:
    using Position = typename Board::PositionType;

    explicit Practice(Board first) : board{std::move(first)} {}

    Practice(const Board& kind, const ParkedGame& parked)
        : board{boardAt(kind, parked.position(kind.position(), 0), parked.spawns, parked.score)}, run_{parked.run},
          recent_{parked.position(kind.position(), 1)}, earlier_{parked.position(kind.position(), 2)} {}

    ParkedGame parked() const {
        ParkedGame game{board.generator(), board.score(), run_};
        for (const Position* position : {&board.position(), &recent_, &earlier_}) game.add(*position);
        return game;
    }

    /// It has been played straight from its opening.
    bool isWholeGame() const { return run_.losses == 0; }
    std::uint64_t moves() const { return run_.moves; }

    /// Leaves the board before its spawns.
    MoveResult move(Direction direction) {
        if (run_.moves == 0) recent_ = board.position();
        if (run_.moves++ % markEvery == 0) earlier_ = std::exchange(recent_, board.position());
        return board.move(direction);
    }

    /// For when the game is over. One that was too short to go back in is not worth another try.
    void beginNext(bool mayRetry) {
        const bool retries = mayRetry && run_.losses < maxRetries && (run_.moves > 2 * markEvery || !isWholeGame());
        if (retries)
            board = boardAt(board, earlier_, board.generator(), 0);
        else
            board.restart();
        run_ = {.losses = retries ? run_.losses + 1 : 0};
    }

    Board board;

private:
    /// A try starts between one and two of these before the loss.
    static constexpr std::uint64_t markEvery = 384;

    static Board boardAt(const Board& kind, const Position& position, const DefaultRng& spawns, std::uint64_t score) {
        if constexpr (Board::isVariant)
            return Board{position, spawns, score};
        else
            return Board{position, spawns, kind.rules(), score};
    }

    GameRun run_;
    Position recent_ = board.position();
    Position earlier_ = recent_;
};

/// Calls `use(makeBoard)` with the quickest kind of board for a network's game. It has no move limit.
template <class Use>
void withBoards(const GameVariant& variant, const std::optional<Rules>& otherRules, Use use) {
    VariantOptions game = variant.options();
    const std::optional<Rules>& ownRules = Access::data(variant).classicRules;
    LIB2048_REQUIRE(ownRules || !otherRules, "the network's variant has its own rules");
    game.moveLimit.reset();
    // A variant for each board, or all threads would count references to one.
    if (!ownRules) return use([&] { return VariantBoard<>{*GameVariant::create(game), 0}; });
    const Rules rules = otherRules.value_or(*ownRules);
    if (game.rows == 4 && game.columns == 4) return use([&] { return Board<4>{0, rules}; });
    use([&] { return *DynamicBoard<>::create(game.rows, game.columns, 0, rules); });
}

}
