#pragma once

#include <lib2048/detail/batch/dispatch.hpp>

#include <cstddef>
#include <cstdint>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// Opens games that lie scattered over a batch. Few of a vector's games end in any one step, so they are gathered in a
/// block of their own, opened together and copied back.
template <class Shape>
class OpeningQueue {
public:
    OpeningQueue(const Games<Shape>& games, const LaneRules& rules, int width)
        : games_{games}, rules_{rules}, width_{width} {}

    /// The game is opened by the next `flush` at the latest.
    void add(std::size_t game) {
        gathered().setGeneratorState(count_, games_.generatorState(game));
        origins_[count_] = game;
        if (++count_ == blockLanes) flush();
    }

    void flush() {
        if (count_ == 0) return;
        const Games<Shape> opened = gathered();
        runLockstep(width_, opened, Opening{rules_});
        for (std::size_t lane = 0; lane < opened.count; ++lane) games_.copyGame(origins_[lane], opened, lane);
        count_ = 0;
    }

private:
    Games<Shape> gathered() { return {games_.shape, count_, cells_, &generators_, legalMoves_}; }

    alignas(64) GeneratorBlock generators_{};
    std::uint8_t cells_[maxBlockCells<Shape>];
    DirectionSet legalMoves_[blockLanes];
    std::size_t origins_[blockLanes];
    std::size_t count_ = 0;
    Games<Shape> games_;
    const LaneRules& rules_;
    int width_;
};

}
