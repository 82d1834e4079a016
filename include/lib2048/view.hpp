// What a renderer sees. The library itself never draws or reads input.
#pragma once

#include <lib2048/turn.hpp>
#include <lib2048/variant.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

namespace lib2048::inline v2 {

/// A read-only picture of a game, the same type for every kind of board. A copy stays as it is when the game goes on.
class View {
public:
    /// A bare board has no history, ids or last turn, and its best score is its score. A classic one uses no heap.
    template <class Layout, class Rng, class Storage>
    View(const BasicBoard<Layout, Rng, Storage>& board);

    // The board. A cell must be on it.

    int rows() const { return shape_.rows(); }
    int columns() const { return shape_.columns(); }
    /// A wall gives the empty tile.
    Tile at(Cell cell) const { return tileOfRank(ranks_[detail::indexOf(shape_, cell)]); }
    bool isWall(Cell cell) const { return variant_ && variant_->isWall(cell); }
    /// The id of the tile in a cell; 0 if it is empty.
    TileId idAt(Cell cell) const { return change_ ? change_->ids[detail::toSize(detail::indexOf(shape_, cell))] : 0; }
    Tile maxTile() const { return maxTile_; }
    Tile target() const { return variant_ ? variant_->target() : rules_.target(); }

    // The same as library types. For a classic board, each call makes its variant, on the heap.

    GameVariant variant() const { return variant_ ? *variant_ : *GameVariant::classic(rows(), columns(), rules_); }
    GameVariant rules() const { return variant(); }
    VariantPosition position() const;

    // The state of play

    std::uint64_t score() const { return score_; }
    std::uint64_t bestScore() const { return bestScore_; }
    std::uint64_t moveCount() const { return moveCount_; }
    /// No move is legal.
    bool isOver() const { return isOver_; }
    /// The target tile has been on the board, even if it was removed since.
    bool hasWon() const { return hasWon_; }
    /// The game is won and not over, and waits for the player to keep playing.
    bool isPausedAtWin() const { return isPausedAtWin_; }
    /// How many steps can be undone, and redone.
    std::size_t undoCount() const { return undoCount_; }
    std::size_t redoCount() const { return redoCount_; }
    bool canUndo() const { return undoCount_ != 0; }
    bool canRedo() const { return redoCount_ != 0; }

    // What is left of a level

    /// None if there is no limit.
    std::optional<int> movesLeft() const { return left_.moves; }
    int removesLeft() const { return left_.removes; }
    int swapsLeft() const { return left_.swaps; }
    /// The game is over, but a charge that is left could give it a move again.
    bool canRevive() const;

    // What led here. At most one of the four is true.

    /// The turn that was played or redone.
    const Turn& lastTurn() const { return lastTurn_; }
    /// The edit or the charge that was made or redone.
    const AppliedEdit& lastEdit() const { return lastEdit_; }
    /// The turn or the edit that was taken back, just as it was shown when it was made. Animate it backwards.
    const Turn& undoneTurn() const { return undoneTurn_; }
    const AppliedEdit& undoneEdit() const { return undoneEdit_; }

private:
    friend detail::ViewWriter;

    Tile tileOfRank(int rank) const {
        return detail::Access::tile(rank, variant_ ? detail::Access::data(*variant_).valueOf(rank) : 0);
    }

    DynamicShape shape_;
    std::uint8_t ranks_[maxSide * maxSide]{};
    bool isOver_;
    bool hasWon_;
    bool isPausedAtWin_ = false;
    Tile maxTile_;
    Rules rules_; // Unless there is a variant.
    std::shared_ptr<const GameVariant> variant_;
    Allowance left_;
    std::uint64_t score_;
    std::uint64_t bestScore_;
    std::uint64_t moveCount_ = 0;
    std::size_t undoCount_ = 0;
    std::size_t redoCount_ = 0;
    detail::SharedChange change_;
    Turn lastTurn_;
    Turn undoneTurn_;
    AppliedEdit lastEdit_;
    AppliedEdit undoneEdit_;
};

/// Anything with `render(const View&)`. Boards and games convert to a view, so `renderer.render(game)` draws one.
template <class T>
concept Renderer = requires(T& renderer, const View& view) { renderer.render(view); };

template <class Layout, class Rng, class Storage>
View::View(const BasicBoard<Layout, Rng, Storage>& board)
    : shape_{*DynamicShape::create(board.rows(), board.columns())}, isOver_{board.isOver()}, hasWon_{board.hasWon()},
      maxTile_{board.position().maxTile()}, left_{board.allowance()}, score_{board.score()}, bestScore_{score_} {
    std::uint8_t* rank = ranks_;
    detail::forEachCell(board, [&](Cell cell) { *rank++ = static_cast<std::uint8_t>(board.at(cell).rank()); });
    if constexpr (detail::IsVariant<Layout>)
        variant_ = std::make_shared<const GameVariant>(board.variant());
    else
        rules_ = board.rules();
}

inline VariantPosition View::position() const {
    VariantPosition position{variant()};
    detail::forEachCell(shape_, [&](Cell cell) { position.set(cell, at(cell)); });
    return position;
}

/// Every open cell has an open neighbour, so one charge is enough if any number is: a remove or a swap with an empty
/// cell makes room, and any other swap can bring two tiles that merge together.
inline bool View::canRevive() const {
    if (!variant_ || !isOver_ || maxTile_.empty() || left_.moves == 0) return false;
    if (left_.removes > 0 || left_.swaps == 0) return left_.removes > 0;
    const detail::VariantData& data = detail::Access::data(*variant_);
    for (int cell = 0; cell < detail::cellCount(shape_); ++cell) {
        if (ranks_[cell] == 0 && !data.walls.contains(cell)) return true;
        for (int other = 0; other < cell; ++other)
            if (data.merged(ranks_[cell], ranks_[other]) != 0) return true;
    }
    return false;
}

}
