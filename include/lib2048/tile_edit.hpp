// The maker's tool for changing a game's tiles.
#pragma once

#include <lib2048/detail/game/step.hpp>

#include <vector>

namespace lib2048::inline v2 {

/// Changes to the tiles: `game.edit(TileEdit{}.remove({0, 1}).swap({2, 2}, {3, 3}))`. They are done in order, and
/// checked when the edit is made.
class TileEdit {
public:
    /// The cell must hold a tile.
    TileEdit& remove(Cell cell) { return add({Kind::remove, cell}); }
    /// One of the two cells may be empty, which moves the other's tile there.
    TileEdit& swap(Cell a, Cell b) { return add({Kind::swap, a, b}); }
    /// The cell must be empty, and the board's series must have a tile of that value.
    TileEdit& place(Cell cell, Tile tile) { return add({Kind::place, cell, {}, 0, tile}); }

private:
    friend detail::Step;

    using Kind = detail::Operation::Kind;

    TileEdit& add(const detail::Operation& operation) {
        operations_.push_back(operation);
        return *this;
    }

    std::vector<detail::Operation> operations_;
};

}
