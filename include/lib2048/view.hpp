// What a renderer sees. The library itself never draws or reads input.
#pragma once

#include <lib2048/board.hpp>
#include <lib2048/detail/any_position.hpp>
#include <lib2048/turn.hpp>

#include <cstddef>
#include <cstdint>

namespace lib2048::inline v2 {

template <RandomGenerator Rng>
class VariantBoard;

namespace detail {

/// What any kind of board shows.
struct BoardPicture {
    template <class Board>
    constexpr explicit BoardPicture(const Board& board)
        : position{dynamicRanksOf(board.position())}, score{board.score()}, isOver{board.isOver()},
          hasWon{board.hasWon()} {
        if constexpr (OfVariant<typename Board::PositionType>) {
            const auto& variant = VariantAccess::data(board.variant());
            rules = variant.nearestRules;
            walls = variant.wallSet;
            std::size_t rank = 0;
            for (const std::uint64_t value : variant.options.tiles.values()) values[++rank] = value;
        } else {
            rules = board.rules();
            for (int rank = 1; rank <= Tile::maxExponent; ++rank) values[rank] = Tile::fromExponent(rank).value();
        }
    }

    DynamicPosition<> position;
    Rules rules;
    std::uint64_t score;
    bool isOver;
    bool hasWon;
    CellSet<DynamicShape> walls{};
    std::uint64_t values[Tile::maxExponent + 1]{};
};

/// What a session knows and a bare board does not.
struct Progress {
    std::uint64_t bestScore = 0;
    std::uint64_t moveCount = 0;
    std::size_t undoCount = 0;
    std::size_t redoCount = 0;
    bool isPausedAtWin = false;
};

inline constexpr Turn noTurn{};
inline constexpr AppliedEdit noEdit{};

}

/// A read-only picture of a game, the same type for every kind of board. A copy stays as it is when the game goes on.
class View {
public:
    /// A bare board has no history, ids or last turn, and its best score is its score.
    template <class Shape, class Rng, class Storage>
    constexpr View(const BasicBoard<Shape, Rng, Storage>& board) : View{detail::BoardPicture{board}} {}
    template <class Rng>
    View(const VariantBoard<Rng>& board) : View{detail::BoardPicture{board}} {}

    constexpr int rows() const { return position().rows(); }
    constexpr int columns() const { return position().columns(); }
    constexpr Tile at(Cell cell) const { return position().at(cell); }
    /// The number to draw on a tile; 0 for the empty one. In a classic game, that is `tile.value()`.
    constexpr std::uint64_t valueOf(Tile tile) const { return board_.values[tile.exponent()]; }
    constexpr bool isWall(Cell cell) const { return detail::contains(board_.walls, detail::indexOf(position(), cell)); }
    /// In a variant its tiles are ranks, and its walls are empty cells.
    constexpr const DynamicPosition<>& position() const { return board_.position; }
    /// Of a variant, they give the opening tiles, the target's rank, and the chance that the second tile spawns.
    constexpr const Rules& rules() const { return board_.rules; }
    constexpr std::uint64_t score() const { return board_.score; }
    constexpr bool isOver() const { return board_.isOver; }
    constexpr bool hasWon() const { return board_.hasWon; }

    /// The game is won and not over, and waits for the player to keep playing.
    constexpr bool isPausedAtWin() const { return progress_.isPausedAtWin; }
    constexpr std::uint64_t bestScore() const { return progress_.bestScore; }
    constexpr std::uint64_t moveCount() const { return progress_.moveCount; }
    /// How many turns and edits can be undone, and redone.
    constexpr std::size_t undoCount() const { return progress_.undoCount; }
    constexpr std::size_t redoCount() const { return progress_.redoCount; }
    constexpr bool canUndo() const { return progress_.undoCount != 0; }
    constexpr bool canRedo() const { return progress_.redoCount != 0; }

    /// The id of the tile in a cell; 0 if it is empty.
    constexpr TileId idAt(Cell cell) const { return ids_[detail::indexOf(position(), cell)]; }

    // At most one of the next four is true: it is what led here.

    /// The turn that was played or redone. Empty after any other change.
    constexpr const Turn& lastTurn() const { return lastTurn_; }
    /// The edit that was made or redone.
    constexpr const AppliedEdit& lastEdit() const { return other_ == Other::edit ? edit_ : detail::noEdit; }
    /// The turn or the edit that was taken back, just as it was shown when it was made. Animate it backwards.
    constexpr const Turn& undoneTurn() const { return other_ == Other::undoneTurn ? undoneTurn_ : detail::noTurn; }
    constexpr const AppliedEdit& undoneEdit() const { return other_ == Other::undoneEdit ? edit_ : detail::noEdit; }

private:
    friend detail::ViewWriter;

    enum class Other : std::uint8_t { nothing, edit, undoneEdit, undoneTurn };

    constexpr explicit View(const detail::BoardPicture& board)
        : board_{board}, progress_{.bestScore = board.score}, edit_{} {}

    detail::BoardPicture board_;
    detail::Progress progress_;
    TileId ids_[detail::maxCells]{};
    Turn lastTurn_;
    // The other events share their room, which matters on a microcontroller.
    Other other_ = Other::nothing;
    union {
        AppliedEdit edit_;
        Turn undoneTurn_;
    };
};

/// Anything with `render(const View&)`. Boards and games convert to a view, so `renderer.render(game)` draws one.
template <class T>
concept Renderer = requires(T& renderer, const View& view) { renderer.render(view); };

}
