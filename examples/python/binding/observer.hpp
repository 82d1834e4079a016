// Games as the arrays that an environment returns.
#pragma once

#include "conversions.hpp"
#include "loops.hpp"

#include <lib2048/batch.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace binding {

enum class Encoding : std::uint8_t { exponents, oneHot, oneHotPlanesLast };

class Observer {
public:
    Observer(const GameVariant& variant, Encoding encoding, std::uint8_t planes)
        : rows_{rowsOf(variant)}, columns_{columnsOf(variant)}, planes_{planes}, encoding_{encoding} {}

    /// Room for the observations of that many games or, with no number, of one.
    Array<std::uint8_t> take(Spares<std::uint8_t>& spares, auto... games) const {
        if (encoding_ == Encoding::oneHot) return spares.take({games..., planes_, rows_, columns_});
        if (encoding_ == Encoding::oneHotPlanesLast) return spares.take({games..., rows_, columns_, planes_});
        return spares.take({games..., rows_, columns_});
    }

    void write(const DynamicBatch& batch, std::span<std::uint8_t> out) const {
        if (encoding_ == Encoding::oneHot)
            valueOrRaise(batch.writeOneHot(out, static_cast<int>(planes_)));
        else if (encoding_ == Encoding::oneHotPlanesLast)
            valueOrRaise(batch.writeOneHotPlanesLast(out, static_cast<int>(planes_)));
        else
            valueOrRaise(batch.writeExponents(out));
    }

    /// The same from the ranks of a game that is no longer in a batch.
    void write(std::span<const std::uint8_t> ranks, std::span<std::uint8_t> out) const {
        if (encoding_ == Encoding::exponents) {
            std::copy(ranks.begin(), ranks.end(), out.begin());
            return;
        }
        std::fill(out.begin(), out.end(), std::uint8_t{0});
        for (std::size_t cell = 0; cell < ranks.size(); ++cell) {
            const std::size_t plane = std::min<std::size_t>(ranks[cell], planes_ - 1);
            out[encoding_ == Encoding::oneHot ? plane * ranks.size() + cell : cell * planes_ + plane] = 1;
        }
    }

private:
    std::size_t rows_;
    std::size_t columns_;
    std::size_t planes_;
    Encoding encoding_;
};

/// The entries of `info`, for every game.
struct Infos {
    /// All but `moved`, which is the step's to say.
    void write(const DynamicBatch& batch) const {
        writeMasks(batch.legalMoves(), masks.items().data());
        writeStandings(batch, scores.items().data(), maxTiles.items().data());
    }

    nb::tuple toTuple() const { return nb::make_tuple(masks, scores, maxTiles, moved); }

    Array<std::int8_t> masks;
    Array<std::int64_t> scores;
    Array<std::int64_t> maxTiles;
    Array<bool> moved;
};

class SpareInfos {
public:
    Infos take(std::size_t games) {
        return {masks_.take({games, 4}), scores_.take({games}), maxTiles_.take({games}), moved_.take({games})};
    }

private:
    Spares<std::int8_t> masks_;
    Spares<std::int64_t> scores_;
    Spares<std::int64_t> maxTiles_;
    Spares<bool> moved_;
};

template <class... Items>
void setToZero(const Array<Items>&... arrays) {
    (std::memset(arrays.items().data(), 0, arrays.items().size_bytes()), ...);
}

}
