#pragma once

#include <lib2048/detail/any_position.hpp>
#include <lib2048/detail/game/step.hpp>

#include <cstdint>
#include <utility>
#include <vector>

namespace lib2048::inline v2::detail {

/// The id in each cell, row by row.
using TileIds = std::vector<TileId>;

/// A game between two steps.
template <class Board>
struct Snapshot {
    /// The start of a game. Its tiles take the ids from `nextId` on, row by row.
    static Snapshot opening(Board board, TileId& nextId) {
        TileIds ids;
        forEachCell(board, [&](Cell cell) {
            ids.push_back(board.at(cell).empty() ? 0 : std::exchange(nextId, idAfter(nextId)));
        });
        return {std::move(board), std::move(ids), 0};
    }

    /// The game after a step that has led from this board to `next`.
    Snapshot after(const Step& step, Board next) const {
        const bool isTurn = step.kind != Step::Kind::edit;
        TileIds nextIds = isTurn ? idsAfterSliding(step.direction) : ids;
        moveLabels(nextIds, board, step, [](TileId id, Tile) { return id; });
        return {std::move(next), std::move(nextIds), moveCount + (isTurn ? 1 : 0)};
    }

    TileId idAt(Cell cell) const { return ids[toSize(indexOf(board, cell))]; }

    Board board;
    TileIds ids;
    std::uint64_t moveCount;

private:
    /// Of two tiles that merge, the one nearer the edge is reported first, and keeps its id.
    TileIds idsAfterSliding(Direction direction) const {
        TileIds slid(ids.size());
        board.position().slide(direction, [&](const Motion& motion) {
            if (TileId& id = slid[toSize(indexOf(board, motion.to()))]; id == 0) id = idAt(motion.from());
        });
        return slid;
    }
};

}
