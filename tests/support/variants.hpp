// Variants and their positions, written briefly.
#pragma once

#include <lib2048/variant.hpp>

#include <cstdint>
#include <sstream>
#include <string>
#include <vector>

namespace test {

inline lib2048::GameVariant variantOf(const lib2048::VariantOptions& options) {
    return lib2048::GameVariant::create(options).value();
}

/// 1 and 2 make 3, and from there equal tiles merge, up to 48.
inline lib2048::TileSeries threesSeries() {
    const auto canMerge = [](std::uint64_t a, std::uint64_t b) { return a + b == 3 || (a == b && a >= 3); };
    return lib2048::TileSeries::create({1, 2, 3, 6, 12, 24, 48}, canMerge).value();
}

/// The values, row by row. `#` or 0 stands for a wall.
inline lib2048::VariantPosition positionIn(const lib2048::GameVariant& variant, const std::string& values) {
    lib2048::VariantPosition position{variant};
    std::istringstream words{values};
    std::string value;
    for (int index = 0; words >> value; ++index)
        if (value != "#")
            position.set({index / variant.columns(), index % variant.columns()},
                         variant.tileOf(std::stoull(value)).value());
    return position;
}

inline std::vector<std::uint64_t> valuesOf(const lib2048::VariantPosition& position) {
    std::vector<std::uint64_t> values;
    for (int row = 0; row < position.rows(); ++row)
        for (int column = 0; column < position.columns(); ++column)
            values.push_back(position.at({row, column}).value());
    return values;
}

}
