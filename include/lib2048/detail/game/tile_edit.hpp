// Part of game.hpp.
#pragma once

#include <lib2048/detail/game/step.hpp>

#include <vector>

namespace lib2048::inline v2 {
namespace detail {
struct EditAccess;
}

/// What a power-up does to the tiles: `game.edit(TileEdit{}.remove({0, 1}).swap({2, 2}, {3, 3}))`. The operations are
/// done in order, and checked when the edit is made.
class TileEdit {
public:
    /// The cell must hold a tile.
    TileEdit& remove(Cell cell) { return add({Kind::remove, cell}); }
    /// One of the two cells may be empty, which moves the other's tile there.
    TileEdit& swap(Cell a, Cell b) { return add({Kind::swap, a, b}); }
    /// The cell must be empty.
    TileEdit& place(Cell cell, Tile tile) { return add(detail::Operation::placing({cell, tile})); }

private:
    friend detail::EditAccess;

    using Kind = detail::Operation::Kind;

    TileEdit& add(const detail::Operation& operation) {
        operations_.push_back(operation);
        return *this;
    }

    std::vector<detail::Operation> operations_;
};

struct detail::EditAccess {
    static Step stepOf(const TileEdit& edit) { return {.kind = Step::Kind::edit, .operations = edit.operations_}; }
};

}
