// A step is what undo takes back: a turn or an edit.
#pragma once

#include <lib2048/turn.hpp>

#include <cstdint>
#include <utility>
#include <vector>

namespace lib2048::inline v2::detail {

/// One change to the cells other than sliding: a spawn, or a part of an edit.
struct Operation {
    enum class Kind : std::uint8_t { place, remove, swap };

    static constexpr Operation placing(Spawn spawn) { return {Kind::place, spawn.cell(), {}, spawn.tile()}; }

    Kind kind{};
    Cell cell{};
    Cell other{}; ///< Of a swap.
    Tile tile{};  ///< That is placed.
};

struct Step {
    enum class Kind : std::uint8_t {
        drawnTurn,  ///< The board draws the spawns. Playing it fills them in.
        listedTurn, ///< The spawns are given.
        edit,
    };

    Kind kind{};
    Direction direction{};
    /// It is an edit, or a turn whose spawns the rules could not have made. Playing it fills this in.
    bool countsAsEdit = false;
    /// Of the first tile that it places. The others take the following ids.
    TileId firstId = 0;
    std::vector<Operation> operations{};
};

/// Ids count up and leave out 0.
constexpr TileId idAfter(TileId id) { return id + 1 == 0 ? 1 : id + 1; }

/// The id that the step after this one would give first.
inline TileId idAfter(const Step& step) {
    TileId id = step.firstId;
    for (const Operation& operation : step.operations)
        if (operation.kind == Operation::Kind::place) id = idAfter(id);
    return id;
}

/// Does a step's operations to `labels`, which has one for each cell. `labelOf(id, tile)` makes that of a new tile.
template <class Label, class Shape, class LabelOf>
void moveLabels(std::vector<Label>& labels, const Shape& shape, const Step& step, LabelOf labelOf) {
    const auto at = [&](Cell cell) -> Label& { return labels[toSize(indexOf(shape, cell))]; };
    TileId id = step.firstId;
    for (const Operation& operation : step.operations) {
        switch (operation.kind) {
        case Operation::Kind::place:
            at(operation.cell) = labelOf(std::exchange(id, idAfter(id)), operation.tile);
            break;
        case Operation::Kind::remove: at(operation.cell) = {}; break;
        case Operation::Kind::swap: std::swap(at(operation.cell), at(operation.other)); break;
        }
    }
}

}
