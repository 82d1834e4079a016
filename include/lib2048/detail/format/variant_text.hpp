// The one stored form of a variant: in saves, replays, the keys of best scores, and binary files. It is a size, and
// then the classic rules or the variant in full. This is a file format: see docs/formats.md.
#pragma once

#include <lib2048/detail/format/fields.hpp>
#include <lib2048/variant.hpp>

namespace lib2048::inline v2::detail {

inline constexpr std::string_view variantKeyword = "variant";
inline constexpr std::string_view doublingKeyword = "doubling";
inline constexpr std::string_view fibonacciKeyword = "fibonacci";

/// No variant's text is longer.
inline constexpr std::size_t maxVariantTextBytes = 16384;

template <class Shape>
void writeSize(FieldWriter& fields, const Shape& shape) {
    fields.numbers({toSize(shape.rows()), toSize(shape.columns())}, 'x');
}

LIB2048_COLD inline DynamicShape readSize(FieldReader& fields) {
    const Numbers size = fields.numbers(2, 2, "size", largestInt, 'x');
    return fields.valueOr(DynamicShape::create(toInt(size[0]), toInt(size[1])), *DynamicShape::create(2, 2));
}

inline void writeRules(FieldWriter& fields, const Rules& rules) {
    const auto [fours, spawns] = rules.chanceOfFour();
    fields.numbers({toSize(fours), toSize(spawns), toSize(rules.openingTiles()), rules.target().value()});
}

LIB2048_COLD inline Rules readRules(FieldReader& fields) {
    const Numbers terms = fields.numbers(4, 4, "rules", twoToThe(Tile::maxExponent));
    return fields.valueOr(Rules::create({{toInt(terms[0]), toInt(terms[1])}, toInt(terms[2]), terms[3]}), {});
}

/// A name, or two fields: the values, and the pairs of ranks that merge.
inline void writeSeries(FieldWriter& fields, const VariantData& variant) {
    const bool isDoubling = variant.options.tiles == TileSeries::doubling();
    if (isDoubling || variant.options.tiles == TileSeries::fibonacci()) {
        fields.field(isDoubling ? doublingKeyword : fibonacciKeyword);
        return;
    }
    Numbers merges;
    for (int a = 1; a <= variant.rankCount(); ++a)
        for (int b = a; b <= variant.rankCount(); ++b)
            if (variant.merged(a, b) != 0)
                for (const std::uint64_t rank : {toSize(a), toSize(b)}) merges.push_back(rank);
    fields.numbers(variant.options.tiles.values());
    fields.numbers(merges);
}

LIB2048_COLD inline TileSeries readSeries(FieldReader& fields) {
    if (fields.accept(doublingKeyword)) return TileSeries::doubling();
    if (fields.accept(fibonacciKeyword)) return TileSeries::fibonacci();
    constexpr std::size_t mostTiles = Tile::maxExponent;
    const Numbers values = fields.numbers(0, mostTiles, "series", anyNumber);
    const Numbers ranks = fields.pairs(mostTiles * (mostTiles + 1) / 2, "merges", values.size());
    for (std::size_t index = 0; index < ranks.size(); index += 2)
        if (!fields.require(ranks[index] != 0 && ranks[index] <= ranks[index + 1], "merges"))
            return TileSeries::doubling();
    const auto valueAt = [&](std::size_t index) { return values[toSize(toInt(ranks[index]) - 1)]; };
    const auto isListed = [&](std::uint64_t a, std::uint64_t b) {
        for (std::size_t index = 0; index < ranks.size(); index += 2)
            if (valueAt(index) == a && valueAt(index + 1) == b) return true;
        return false;
    };
    return fields.valueOr(TileSeries::create(values, isListed), TileSeries::doubling());
}

inline void writeRules(FieldWriter& fields, const GameVariant& variant) {
    const VariantData& data = Access::data(variant);
    if (variant.isClassic()) {
        writeRules(fields, *data.classicRules);
        return;
    }
    const VariantOptions& options = variant.options();
    Numbers walls;
    for (const Cell wall : options.walls) walls.push_back(toSize(indexOf(variant, wall)));
    Numbers spawns;
    for (const auto [value, weight] : options.spawns)
        for (const std::uint64_t number : {value, static_cast<std::uint64_t>(weight)}) spawns.push_back(number);
    const std::uint64_t terms[]{toSize(options.spawnsPerTurn), toSize(options.openingTiles),
                                variant.target().value(),      toSize(options.moveLimit.value_or(0)),
                                toSize(options.removes),       toSize(options.swaps)};
    fields.field(variantKeyword);
    fields.numbers(walls);
    writeSeries(fields, data);
    fields.numbers(spawns);
    fields.numbers(NumberSpan{terms}.first(variant.allowance() == Allowance{} ? 3 : 6));
}

/// The fields after the size. After an error it gives the classic game of that size.
LIB2048_COLD inline GameVariant readVariant(FieldReader& fields, DynamicShape shape) {
    const auto classic = [&](const Rules& rules) {
        return *GameVariant::classic(shape.rows(), shape.columns(), rules);
    };
    if (fields.version() < 2 || !fields.accept(variantKeyword)) return classic(readRules(fields));
    VariantOptions options{.rows = shape.rows(), .columns = shape.columns()};
    for (const std::uint64_t index : fields.numbers(0, toSize(cellCount(shape)), "walls", largestInt))
        options.walls.push_back(cellAt(toInt(index), shape.columns()));
    options.tiles = readSeries(fields);
    const Numbers spawns = fields.pairs(Tile::maxExponent, "spawns", twoToThe(Tile::maxExponent));
    fields.require(!spawns.empty(), "spawns");
    for (std::size_t index = 0; index < spawns.size(); index += 2)
        options.spawns.push_back({spawns[index], static_cast<std::int64_t>(spawns[index + 1])});
    Numbers terms = fields.numbers(3, fields.version() < 3 ? 3 : 6, "rules", twoToThe(Tile::maxExponent));
    fields.require(terms.size() % 3 == 0, "rules");
    terms.resize(6);
    options.spawnsPerTurn = toInt(terms[0]);
    options.openingTiles = toInt(terms[1]);
    options.target = terms[2];
    if (terms[3] != 0) options.moveLimit = toInt(terms[3]);
    options.removes = toInt(terms[4]);
    options.swaps = toInt(terms[5]);

    const Result<GameVariant> variant = variantWithAnyOpening(std::move(options));
    if (!variant) fields.damaged(variant.error().message());
    if (variant && variant->isClassic()) fields.damaged("its variant is the classic game, which is written as rules");
    return fields.error() ? classic({}) : *variant;
}

/// Such as `4x4.1-10-2-2048`. Two variants have the same text exactly if they are equal.
inline std::string variantText(const GameVariant& variant) {
    FieldWriter fields;
    writeSize(fields, variant);
    writeRules(fields, variant);
    return fields.take();
}

/// An error is `damaged`, and begins "the variant is damaged: ".
LIB2048_APART inline Result<GameVariant> variantFromText(std::string_view text) {
    FieldReader fields{{"", "variant", 3}, text};
    const GameVariant variant = readVariant(fields, readSize(fields));
    if (!fields.requireEnd()) return *fields.error();
    return variant;
}

}
