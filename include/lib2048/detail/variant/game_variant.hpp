// Part of variant.hpp.
#pragma once

#include <lib2048/detail/variant/variant_data.hpp>

#include <cstdint>
#include <memory>
#include <utility>

namespace lib2048::inline v2 {

/// A mode or a level: a board's size and walls, its tiles and its spawns. It never changes, and copies share its data.
class GameVariant {
public:
    /// For example `GameVariant::create({.walls = {{1, 1}}, .tiles = TileSeries::fibonacci()})`.
    static Result<GameVariant> create(VariantOptions options) {
        if (const Result<void> valid = detail::normalise(options); !valid) return valid.error();
        return GameVariant{std::make_shared<const detail::VariantData>(std::move(options))};
    }

    // There is no move, which would leave a variant without its data.
    GameVariant(const GameVariant&) = default;
    GameVariant& operator=(const GameVariant&) = default;

    /// What it was made from, with the defaults filled in, the walls and spawns sorted, and the weights reduced.
    const VariantOptions& options() const { return data_->options; }
    int rows() const { return options().rows; }
    int columns() const { return options().columns; }
    /// The cell must be on the board.
    bool isWall(Cell cell) const { return data_->isWall(detail::indexOf(*this, cell)); }

    /// The number on a tile, which must be of this variant; 0 for the empty tile.
    std::uint64_t valueOf(Tile tile) const { return options().tiles.valueOf(tile); }
    /// The tile that shows `value`; 0 gives the empty tile.
    Result<Tile> tileOf(std::uint64_t value) const { return options().tiles.tileOf(value); }
    Tile target() const { return data_->target; }

    /// True if `Rules` can say all of it. It then plays the games of `Board`, and has their saves and best score.
    bool isClassic() const { return data_->isClassic; }

    bool operator==(const GameVariant& other) const { return data_ == other.data_ || options() == other.options(); }

private:
    friend detail::VariantAccess;

    explicit GameVariant(std::shared_ptr<const detail::VariantData> data) : data_{std::move(data)} {}

    std::shared_ptr<const detail::VariantData> data_;
};

namespace detail {

/// The size is a valid one.
inline GameVariant classicVariant(int rows, int columns, const Rules& rules) {
    VariantOptions options{
        .rows = rows, .columns = columns, .openingTiles = rules.openingTiles(), .target = rules.target().value()};
    const SpawnTable table{rules};
    for (const auto [tile, weight] : table.entries()) options.spawns.push_back({tile.value(), weight});
    return *GameVariant::create(std::move(options));
}

}
}
