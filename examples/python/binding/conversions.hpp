// Between the library's values and Python's: errors become exceptions, and positions are arrays of ranks.
#pragma once

#include "arrays.hpp"
#include "threads.hpp"

#include <lib2048/print.hpp>
#include <lib2048/variant.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

namespace binding {

using namespace lib2048;

/// Raises ValueError.
[[noreturn]] inline void refuse(const Error& error) { throw std::invalid_argument{toText(error)}; }

template <class T>
T valueOrRaise(Result<T> result) {
    if (!result) refuse(result.error());
    return *std::move(result);
}

inline void valueOrRaise(const Result<void>& result) {
    if (!result) refuse(result.error());
}

inline std::optional<std::chrono::duration<double>> toDuration(std::optional<double> seconds) {
    return seconds ? std::optional{std::chrono::duration<double>{*seconds}} : std::nullopt;
}

/// The action of a game that is over.
inline constexpr std::int64_t noAction = -1;

inline std::int64_t actionOf(std::optional<Direction> move) {
    return move ? static_cast<std::int64_t>(*move) : noAction;
}

inline std::size_t rowsOf(const GameVariant& variant) { return static_cast<std::size_t>(variant.rows()); }
inline std::size_t columnsOf(const GameVariant& variant) { return static_cast<std::size_t>(variant.columns()); }
inline std::size_t cellsOf(const GameVariant& variant) { return rowsOf(variant) * columnsOf(variant); }

/// Counted row by row.
inline std::size_t placeOf(Cell cell, const GameVariant& variant) {
    return static_cast<std::size_t>(cell.row) * columnsOf(variant) + static_cast<std::size_t>(cell.column);
}

/// Writes the ranks row by row, and returns their end.
inline std::uint8_t* writeRanks(const VariantPosition& position, std::uint8_t* out) {
    const int rows = position.rows();
    const int columns = position.columns();
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            *out++ = static_cast<std::uint8_t>(position.at({row, column}).rank());
    return out;
}

/// A `_native.Board` that starts as this one.
nb::object toPython(const VariantBoard<>& board);

/// What players take: any number of positions of one variant, with the moves that are left to each.
class Positions {
public:
    /// The library only asserts that tiles are right, so this checks them.
    Positions(const GameVariant& variant, nb::handle ranks);
    explicit Positions(const std::vector<VariantBoard<>>& boards);

    const GameVariant& variant() const { return variant_; }
    std::size_t size() const { return ranks_.size() / cellsOf(variant_); }
    VariantPosition operator[](std::size_t index) const;
    /// With no points so far.
    VariantBoard<> board(std::size_t index, const DefaultRng& generator = {}) const {
        return {(*this)[index], generator, 0, left_.empty() ? variant_.allowance() : left_[index]};
    }

    /// Calls `use(index)` for each, and lets other threads run if they are many.
    template <class Use>
    void forEach(Use use) const {
        ReleasedGil released{ranks_.size()};
        for (std::size_t index = 0; index < size(); ++index) {
            if (index % 1024 == 0) released.raiseIfInterrupted();
            use(index);
        }
    }

private:
    explicit Positions(const GameVariant& variant);

    GameVariant variant_;
    std::vector<Tile> tiles_; ///< By rank.
    std::vector<std::uint8_t> ranks_;
    std::vector<Allowance> left_; ///< Empty if they came as an array.
};

}
