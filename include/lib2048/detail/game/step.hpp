// A step is what undo takes back: a turn, an edit or the use of a charge.
#pragma once

#include <lib2048/direction.hpp>
#include <lib2048/spawn.hpp>

#include <cstdint>
#include <vector>

namespace lib2048::inline v2::detail {

/// One change to the cells other than sliding: a spawn, or a part of an edit.
struct Operation {
    enum class Kind : std::uint8_t { place, remove, swap };

    static constexpr Operation placing(Spawn spawn) { return {Kind::place, spawn.cell(), {}, spawn.tile().rank()}; }

    Kind kind{};
    Cell cell{};
    Cell other{}; ///< Of a swap.
    int rank = 0; ///< Of the tile that is placed, in the board's series.
};

struct Step {
    /// Stored steps depend on this order.
    enum class Kind : std::uint8_t {
        drawnTurn,  ///< The board draws the spawns. Playing it fills them in.
        listedTurn, ///< The spawns were drawn once, and are given.
        chosenTurn, ///< The spawns were chosen.
        edit,
        charge, ///< One remove or one swap, which the level allows.
    };

    bool isTurn() const { return kind < Kind::edit; }

    Kind kind{};
    Direction direction{};
    /// It is an edit, or a turn whose spawns the rules could not have made. Playing it fills this in.
    bool countsAsEdit = false;
    std::vector<Operation> operations{};
};

/// What the steps so far say about a game, and its board does not.
struct Standing {
    template <class Board>
    void add(const Step& step, const Board& after) {
        if (step.isTurn()) ++moveCount;
        hasWon = hasWon || after.hasWon();
        isFair = isFair && !step.countsAsEdit && step.kind != Step::Kind::chosenTurn;
    }

    std::uint64_t moveCount = 0;
    bool hasWon = false;
    bool isFair = true;
};

}
