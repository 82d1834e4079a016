// A variant in full, as format 2 holds it. This is a file format, and best scores' keys are made from it: see
// docs/formats.md.
#pragma once

#include <lib2048/detail/format/fields.hpp>
#include <lib2048/turn.hpp>
#include <lib2048/variant.hpp>

#include <optional>
#include <set>
#include <string>
#include <utility>

namespace lib2048::inline v2::detail {

inline constexpr std::string_view variantKeyword = "variant";
inline constexpr std::string_view doublingKeyword = "doubling";
inline constexpr std::string_view fibonacciKeyword = "fibonacci";

/// A name, or two fields: the values, and the pairs of ranks that merge.
inline std::string seriesText(const TileSeries& series) {
    if (series == TileSeries::doubling()) return std::string{doublingKeyword};
    if (series == TileSeries::fibonacci()) return std::string{fibonacciKeyword};
    const Numbers values{series.values().begin(), series.values().end()};
    Numbers merges;
    for (int a = 1; toSize(a) <= values.size(); ++a)
        for (int b = a; toSize(b) <= values.size(); ++b)
            if (!series.merged(Tile::fromExponent(a), Tile::fromExponent(b)).empty())
                merges.insert(merges.end(), {toSize(a), toSize(b)});
    return joinNumbers(values) + '.' + joinNumbers(merges);
}

inline std::string variantText(const GameVariant& variant) {
    const VariantOptions& options = variant.options();
    Numbers walls;
    for (const Cell wall : options.walls) walls.push_back(toSize(indexOf(variant, wall)));
    Numbers spawns;
    for (const auto [value, weight] : options.spawns)
        spawns.insert(spawns.end(), {value, static_cast<std::uint64_t>(weight)});
    return std::string{variantKeyword} + '.' + joinNumbers(walls) + '.' + seriesText(options.tiles) + '.' +
           joinNumbers(spawns) + '.' +
           joinNumbers({toSize(options.spawnsPerTurn), toSize(options.openingTiles), *options.target});
}

inline TileSeries readSeries(FieldReader& fields) {
    if (fields.accept(doublingKeyword)) return TileSeries::doubling();
    if (fields.accept(fibonacciKeyword)) return TileSeries::fibonacci();
    constexpr std::size_t mostTiles = Tile::maxExponent;
    const Numbers values = fields.numbers(mostTiles, "series", lowBits(64));
    const Numbers ranks = fields.pairs(mostTiles * (mostTiles + 1) / 2, "merges", values.size());
    std::set<std::pair<std::uint64_t, std::uint64_t>> merges;
    for (std::size_t index = 0; index < ranks.size(); index += 2)
        if (fields.require(ranks[index] != 0 && ranks[index] <= ranks[index + 1], "merges"))
            merges.emplace(values[static_cast<std::size_t>(ranks[index] - 1)],
                           values[static_cast<std::size_t>(ranks[index + 1] - 1)]);
    const Result<TileSeries> series =
        TileSeries::create(values, [&](std::uint64_t a, std::uint64_t b) { return merges.contains({a, b}); });
    if (!series) fields.damaged(series.error().message());
    return series ? *series : TileSeries::doubling();
}

/// The fields after the keyword. Gives nothing after an error.
inline std::optional<GameVariant> readVariant(FieldReader& fields, DynamicShape shape) {
    VariantOptions options{.rows = shape.rows(), .columns = shape.columns()};
    for (const std::uint64_t index : fields.numbers(maxCells, "walls", maxCells))
        options.walls.push_back(cellAt(toInt(index), shape.columns()));
    options.tiles = readSeries(fields);
    const Numbers spawns = fields.pairs(Tile::maxExponent, "spawns", twoToThe(Tile::maxExponent));
    fields.require(!spawns.empty(), "spawns");
    for (std::size_t index = 0; index < spawns.size(); index += 2)
        options.spawns.push_back({spawns[index], static_cast<std::int64_t>(spawns[index + 1])});
    const Numbers terms = fields.exactly(3, "rules", twoToThe(Tile::maxExponent));
    options.spawnsPerTurn = toInt(terms[0]);
    options.openingTiles = toInt(terms[1]);
    options.target = terms[2];

    const Result<GameVariant> variant = GameVariant::create(std::move(options));
    if (!variant) fields.damaged(variant.error().message());
    if (variant && variant->isClassic()) fields.damaged("its variant is the classic game, which is written as rules");
    return fields.error() ? std::nullopt : std::optional{*variant};
}

}
