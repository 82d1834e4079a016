// Rules, variants, and what they make of positions.
#include "conversions.hpp"
#include "module.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace binding {

Positions::Positions(const GameVariant& variant) : variant_{variant}, tiles_{Tile{}} {
    for (const std::uint64_t value : variant.options().tiles.values()) tiles_.push_back(*variant.tileOf(value));
}

Positions::Positions(const GameVariant& variant, nb::handle ranks) : Positions{variant} {
    const auto given = integersOf(ranks);
    if (given.items().size() % cellsOf(variant) != 0) throw nb::value_error("the last position is cut short");
    ranks_.reserve(given.items().size());
    for (const std::int64_t rank : given.items()) {
        if (rank < 0 || std::cmp_greater_equal(rank, tiles_.size()))
            refuse(Error{ErrorCode::invalidTile, "a position holds exponents from 0 to ", tiles_.size() - 1, ", not ",
                         rank});
        ranks_.push_back(static_cast<std::uint8_t>(rank));
    }
    for (const Cell wall : variant.options().walls)
        for (std::size_t cell = placeOf(wall, variant); cell < ranks_.size(); cell += cellsOf(variant))
            if (ranks_[cell] != 0)
                refuse(Error{ErrorCode::invalidCell, "a position has a tile on the wall (", wall.row, ", ", wall.column,
                             ")"});
}

Positions::Positions(const std::vector<VariantBoard<>>& boards) : Positions{boards.at(0).variant()} {
    ranks_.resize(boards.size() * cellsOf(variant_));
    std::uint8_t* next = ranks_.data();
    for (const VariantBoard<>& board : boards) {
        if (board.variant() != variant_) throw nb::value_error("the boards must all be of one variant");
        next = writeRanks(board.position(), next);
        left_.push_back(board.allowance());
    }
}

VariantPosition Positions::operator[](std::size_t index) const {
    VariantPosition position{variant_};
    const std::uint8_t* rank = &ranks_[index * cellsOf(variant_)];
    for (int row = 0; row < variant_.rows(); ++row)
        for (int column = 0; column < variant_.columns(); ++column, ++rank)
            if (*rank != 0) position.set({row, column}, tiles_[*rank]);
    return position;
}

namespace {

using Values = std::vector<std::uint64_t>;
using Merges = std::vector<std::pair<std::uint64_t, std::uint64_t>>;

Values valuesOf(const TileSeries& series) { return {series.values().begin(), series.values().end()}; }

/// With no merges given, every pair merges whose sum is a tile.
TileSeries seriesOf(const Values& values, const std::optional<Merges>& merges = std::nullopt) {
    const auto isListed = [&](std::uint64_t a, std::uint64_t b) {
        return !merges || std::find(merges->begin(), merges->end(), std::pair{a, b}) != merges->end();
    };
    const TileSeries series = valueOrRaise(TileSeries::create(values, isListed));
    for (const auto& [a, b] : merges.value_or(Merges{}))
        for (const std::uint64_t value : {a, b, a + b}) valueOrRaise(series.tileOf(value));
    return series;
}

std::optional<Merges> mergesOf(const TileSeries& series) {
    if (series == seriesOf(valuesOf(series))) return std::nullopt;
    Merges merges;
    for (const std::uint64_t a : series.values())
        for (const std::uint64_t b : series.values())
            if (a <= b && !series.merged(*series.tileOf(a), *series.tileOf(b)).empty()) merges.emplace_back(a, b);
    return merges;
}

void createVariant(GameVariant* self, int rows, int columns, const std::vector<std::pair<int, int>>& walls,
                   const Values& tiles, const std::optional<Merges>& merges,
                   const std::vector<std::pair<std::uint64_t, std::int64_t>>& spawns, int spawnsPerTurn,
                   int openingTiles, std::optional<std::uint64_t> target, std::optional<int> moveLimit, int removes,
                   int swaps) {
    VariantOptions options{rows,      columns, {},   seriesOf(tiles, merges), {}, spawnsPerTurn, openingTiles, target,
                           moveLimit, removes, swaps};
    for (const auto& [row, column] : walls) options.walls.push_back({row, column});
    for (const auto& [value, weight] : spawns) options.spawns.push_back({value, weight});
    new (self) GameVariant{valueOrRaise(GameVariant::create(std::move(options)))};
}

/// The arguments of `createVariant`, in their normal form.
nb::tuple fieldsOf(const GameVariant& variant) {
    const VariantOptions& options = variant.options();
    nb::list walls;
    nb::list spawns;
    for (const Cell wall : options.walls) walls.append(nb::make_tuple(wall.row, wall.column));
    for (const SpawnWeight spawn : options.spawns) spawns.append(nb::make_tuple(spawn.value, spawn.weight));
    return nb::make_tuple(options.rows, options.columns, walls, valuesOf(options.tiles), mergesOf(options.tiles),
                          spawns, options.spawnsPerTurn, options.openingTiles, options.target, options.moveLimit,
                          options.removes, options.swaps);
}

/// Room for `each` positions in place of each of these.
Array<std::uint8_t> newRanks(const Positions& positions, std::size_t each) {
    const GameVariant& variant = positions.variant();
    return newArray<std::uint8_t>({positions.size(), each, rowsOf(variant), columnsOf(variant)});
}

Array<std::int64_t> tileValues(const Positions& positions) {
    const GameVariant& variant = positions.variant();
    auto values = newArray<std::int64_t>({positions.size(), rowsOf(variant), columnsOf(variant)});
    std::int64_t* next = values.items().data();
    positions.forEach([&](std::size_t index) {
        const VariantPosition position = positions[index];
        for (int row = 0; row < variant.rows(); ++row)
            for (int column = 0; column < variant.columns(); ++column)
                *next++ = static_cast<std::int64_t>(position.at({row, column}).value());
    });
    return values;
}

nb::tuple afterstates(const Positions& positions) {
    const auto ranks = newRanks(positions, 4);
    const auto points = newArray<std::int64_t>({positions.size(), 4});
    const auto legal = newArray<bool>({positions.size(), 4});
    std::uint8_t* nextRank = ranks.items().data();
    std::size_t move = 0;
    positions.forEach([&](std::size_t index) {
        const VariantBoard<> before = positions.board(index);
        for (const Direction direction : directions) {
            VariantBoard<> board = before;
            const MoveResult result = board.move(direction);
            nextRank = writeRanks(board.position(), nextRank);
            points[move] = static_cast<std::int64_t>(result.points());
            legal[move++] = result.moved();
        }
    });
    return nb::make_tuple(ranks, points, legal);
}

/// Every cell has an outcome for each tile that can spawn, so that all positions have as many.
nb::tuple chanceOutcomes(const Positions& positions) {
    const GameVariant& variant = positions.variant();
    const std::size_t cells = cellsOf(variant);
    const std::size_t kinds = variant.options().spawns.size();
    const auto ranks = newRanks(positions, cells * kinds);
    const auto probabilities = newArray<double>({positions.size(), cells * kinds});
    positions.forEach([&](std::size_t index) {
        const VariantPosition position = positions[index];
        std::uint8_t* const outcomes = &ranks[index * cells * kinds * cells];
        double* const chances = &probabilities[index * cells * kinds];
        writeRanks(position, outcomes);
        for (std::size_t k = 1; k < cells * kinds; ++k) std::copy_n(outcomes, cells, outcomes + k * cells);
        std::fill_n(chances, cells * kinds, 0.0);
        if (position.emptyCount() == 0) chances[0] = 1;
        std::size_t count = 0;
        for (const PossibleSpawn& spawn : position.spawns()) {
            const std::size_t cell = placeOf(spawn.cell(), variant);
            const std::size_t k = cell * kinds + count++ % kinds;
            outcomes[k * cells + cell] = static_cast<std::uint8_t>(spawn.tile().rank());
            chances[k] = spawn.probability();
        }
    });
    return nb::make_tuple(ranks, probabilities);
}

nb::tuple images(const Positions& positions) {
    const std::span symmetries = VariantPosition{positions.variant()}.symmetries();
    const auto actions = newArray<std::int64_t>({symmetries.size(), 4});
    for (std::size_t k = 0; k < actions.items().size(); ++k)
        actions[k] = actionOf(transformed(directions[k % 4], symmetries[k / 4]));
    const auto ranks = newRanks(positions, symmetries.size());
    std::uint8_t* next = ranks.items().data();
    positions.forEach([&](std::size_t index) {
        const VariantPosition position = positions[index];
        for (const Symmetry symmetry : symmetries) next = writeRanks(position.transformed(symmetry), next);
    });
    return nb::make_tuple(ranks, actions);
}

}

void bindRules(nb::module_& module) {
    const auto required = nb::arg();
    const auto optional = nb::arg().none();

    module.attr("MAX_EXPONENT") = Tile::maxExponent;
    module.attr("MIN_SIDE") = minSide;
    module.attr("MAX_SIDE") = maxSide;
    module.attr("DOUBLING") = valuesOf(TileSeries::doubling());
    module.attr("FIBONACCI") = valuesOf(TileSeries::fibonacci());
    module.def("game_seed", [](std::uint64_t seed, std::uint64_t index) { return gameSeed(seed, index); });

    nb::class_<Rules>(module, "Rules")
        .def("__init__", [](Rules* self, int fours, int spawns, int openingTiles, std::uint64_t target) {
            new (self) Rules{valueOrRaise(Rules::create({{fours, spawns}, openingTiles, target}))};
        });

    module.def("classic_variant", [](int rows, int columns, const Rules& rules) {
        return valueOrRaise(GameVariant::classic(rows, columns, rules));
    });
    nb::class_<GameVariant>(module, "Variant")
        .def("__init__", &createVariant, required, required, required, required, optional, required, required, required,
             optional, optional, required, required)
        .def("fields", &fieldsOf);

    nb::class_<Positions>(module, "Positions")
        .def(nb::init<const GameVariant&, nb::handle>())
        .def("tile_values", &tileValues)
        .def("afterstates", &afterstates)
        .def("chance_outcomes", &chanceOutcomes)
        .def("symmetries", &images);
}

}
