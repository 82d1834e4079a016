#pragma once

#include <lib2048/detail/game/step.hpp>

#include <cstddef>
#include <cstdint>
#include <deque>

namespace lib2048::inline v2::detail {

/// Steps that undo can no longer reach. There may be millions, so a classic turn takes 12 bytes.
class Recording {
public:
    std::size_t size() const { return steps_.size(); }

    /// The step has been played, so its cells are on the board.
    void add(const Step& step) {
        steps_.push_back({step.firstId, static_cast<std::uint16_t>(step.operations.size()), step.kind,
                          static_cast<std::uint8_t>(static_cast<int>(step.direction) + (step.countsAsEdit ? 4 : 0))});
        for (const auto& [kind, cell, other, tile] : step.operations)
            operations_.push_back({kind, PackedCell::of(cell), PackedCell::of(other), tile});
    }

    template <class Visit>
    void forEach(Visit& visit) const {
        Step step;
        auto operation = operations_.begin();
        for (const PackedStep& packed : steps_) {
            step.kind = packed.kind;
            step.direction = static_cast<Direction>(packed.directionAndEdit % 4);
            step.countsAsEdit = packed.directionAndEdit >= 4;
            step.firstId = packed.firstId;
            step.operations.clear();
            for (; step.operations.size() < packed.operationCount; ++operation)
                step.operations.push_back(
                    {operation->kind, operation->cell.cell(), operation->other.cell(), operation->tile});
            visit(std::as_const(step));
        }
    }

private:
    struct PackedStep {
        TileId firstId;
        std::uint16_t operationCount;
        Step::Kind kind;
        std::uint8_t directionAndEdit;
    };

    struct PackedOperation {
        Operation::Kind kind;
        PackedCell cell;
        PackedCell other;
        Tile tile;
    };

    std::deque<PackedStep> steps_;
    std::deque<PackedOperation> operations_;
};

}
