// What a renderer sees. The library itself never draws or reads input.
#pragma once

#include <lib2048/board.hpp>

#include <cstdint>

namespace lib2048::inline v1 {

/// A read-only picture of a game, the same type for every kind of board.
class View {
public:
    template <class Shape, class Rng, class Storage>
    LIB2048_PER_ISA constexpr View(const BasicBoard<Shape, Rng, Storage>& board)
        : position_{*DynamicPosition<>::from(board.position())}, score_{board.score()}, isOver_{board.isOver()},
          hasWon_{board.hasWon()} {}

    constexpr int rows() const { return position_.rows(); }
    constexpr int columns() const { return position_.columns(); }
    LIB2048_PER_ISA constexpr Tile at(Cell cell) const { return position_.at(cell); }
    constexpr std::uint64_t score() const { return score_; }
    constexpr bool isOver() const { return isOver_; }
    constexpr bool hasWon() const { return hasWon_; }

private:
    DynamicPosition<> position_;
    std::uint64_t score_;
    bool isOver_;
    bool hasWon_;
};

/// Anything with `render(const View&)`. A board converts to a view, so `renderer.render(board)` draws it.
template <class T>
concept Renderer = requires(T& renderer, const View& view) { renderer.render(view); };

}
