// Seeded random variants, for the plain reference and for the library.
#pragma once

#include "variant/plain_variant.hpp"

#include <lib2048/variant.hpp>

namespace test {

inline int below(reference::Generator& random, int limit) {
    return static_cast<int>(random.next() % static_cast<unsigned>(limit));
}

inline plain::Value anyOf(const std::vector<plain::Value>& values, int first, reference::Generator& random) {
    return values[static_cast<std::size_t>(below(random, std::min(first, static_cast<int>(values.size()))))];
}

inline plain::Variant randomVariant(reference::Generator& random) {
    const int longest = below(random, 4) == 0 ? 15 : 4;
    plain::Variant variant{2 + below(random, longest), 2 + below(random, longest)};
    const int cells = variant.rows * variant.columns;
    for (int count = below(random, 1 + cells / 4); count > 0; --count) variant.walls.insert(below(random, cells));

    // Sums of earlier values, so that many pairs can merge.
    std::set<plain::Value> values{1U + random.next() % 3, 1U + random.next() % 5};
    for (int count = below(random, 30); count > 0; --count) {
        variant.values.assign(values.begin(), values.end());
        values.insert(anyOf(variant.values, 48, random) + anyOf(variant.values, 48, random));
    }
    variant.values.assign(values.begin(), values.end());
    for (const plain::Value a : values)
        for (const plain::Value b : values)
            if (a <= b && below(random, 4) != 0) variant.pairs.emplace(a, b);

    for (int count = 1 + below(random, 4); count > 0; --count)
        variant.weights[anyOf(variant.values, 5, random)] =
            1U + random.next() % (below(random, 2) == 0 ? 9 : 99'999'999);
    variant.spawnsPerTurn = 1 + below(random, 4);
    variant.openingTiles = 1 + below(random, std::min(256, cells + 2));
    return variant;
}

/// It may be refused for having no opening with a move.
inline lib2048::Result<lib2048::GameVariant> create(const plain::Variant& plain) {
    using namespace lib2048;
    const auto canMerge = [&](std::uint64_t a, std::uint64_t b) { return plain.pairs.contains({a, b}); };
    VariantOptions options{.rows = plain.rows,
                           .columns = plain.columns,
                           .tiles = TileSeries::create(plain.values, canMerge).value(),
                           .spawnsPerTurn = plain.spawnsPerTurn,
                           .openingTiles = plain.openingTiles};
    for (const int wall : plain.walls) options.walls.push_back({wall / plain.columns, wall % plain.columns});
    for (const auto& [value, weight] : plain.weights) options.spawns.push_back({value, static_cast<int>(weight)});
    return GameVariant::create(options);
}

}
