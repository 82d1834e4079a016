// What a renderer sees. The library itself never draws or reads input.
#pragma once

#include <lib2048/board.hpp>
#include <lib2048/turn.hpp>

#include <cstddef>
#include <cstdint>

namespace lib2048::inline v1 {
namespace detail {

/// What a session knows and a bare board does not.
struct Progress {
    std::uint64_t bestScore = 0;
    std::uint64_t moveCount = 0;
    std::size_t undoCount = 0;
    std::size_t redoCount = 0;
    bool isPausedAtWin = false;
};

}

/// A read-only picture of a game, the same type for every kind of board. A copy stays as it is when the game goes on.
class View {
public:
    /// A bare board has no history, ids or last turn, and its best score is its score.
    template <class Shape, class Rng, class Storage>
    LIB2048_PER_ISA constexpr View(const BasicBoard<Shape, Rng, Storage>& board)
        : position_{*DynamicPosition<>::from(board.position())}, rules_{board.rules()}, score_{board.score()},
          isOver_{board.isOver()}, hasWon_{board.hasWon()}, progress_{.bestScore = board.score()} {}

    constexpr int rows() const { return position_.rows(); }
    constexpr int columns() const { return position_.columns(); }
    LIB2048_PER_ISA constexpr Tile at(Cell cell) const { return position_.at(cell); }
    constexpr const DynamicPosition<>& position() const { return position_; }
    constexpr const Rules& rules() const { return rules_; }
    constexpr std::uint64_t score() const { return score_; }
    constexpr bool isOver() const { return isOver_; }
    constexpr bool hasWon() const { return hasWon_; }

    /// The game is won and not over, and waits for the player to keep playing.
    constexpr bool isPausedAtWin() const { return progress_.isPausedAtWin; }
    constexpr std::uint64_t bestScore() const { return progress_.bestScore; }
    constexpr std::uint64_t moveCount() const { return progress_.moveCount; }
    /// How many turns can be undone, and redone.
    constexpr std::size_t undoCount() const { return progress_.undoCount; }
    constexpr std::size_t redoCount() const { return progress_.redoCount; }
    constexpr bool canUndo() const { return progress_.undoCount != 0; }
    constexpr bool canRedo() const { return progress_.redoCount != 0; }

    /// The id of the tile in a cell; 0 if it is empty.
    LIB2048_PER_ISA constexpr TileId idAt(Cell cell) const { return ids_[detail::indexOf(position_, cell)]; }
    /// The turn, played or redone, that led here. Empty after any other change.
    constexpr const Turn& lastTurn() const { return lastTurn_; }

private:
    friend detail::ViewWriter;

    DynamicPosition<> position_;
    Rules rules_;
    std::uint64_t score_;
    bool isOver_;
    bool hasWon_;
    detail::Progress progress_;
    TileId ids_[detail::maxCells]{};
    Turn lastTurn_;
};

/// Anything with `render(const View&)`. Boards and games convert to a view, so `renderer.render(game)` draws one.
template <class T>
concept Renderer = requires(T& renderer, const View& view) { renderer.render(view); };

}
