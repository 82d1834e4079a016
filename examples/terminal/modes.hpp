// The modes. Each is a lib2048::GameVariant, as a level is, so one kind of board serves them all.
#pragma once

#include <lib2048/variant.hpp>

#include <string_view>

using AnyBoard = lib2048::VariantBoard<>;

struct Mode {
    std::string_view name;
    std::string_view rule;

    /// Best scores are kept by variant, so a change here would hide the old ones.
    lib2048::GameVariant variant(int rows, int columns) const {
        lib2048::VariantOptions options{.rows = rows, .columns = columns};
        if (name == "fibonacci") options.tiles = lib2048::TileSeries::fibonacci();
        if (name == "walls") options.walls.push_back({1, 1});
        // With a second wall on 4x4, even the search ends at about 128.
        if (name == "walls" && rows > 4 && columns > 4) options.walls.push_back({rows - 2, columns - 2});
        return lib2048::GameVariant::create(options).value();
    }
};

inline constexpr Mode modes[]{{"classic", "Equal tiles merge. Make 2048."},
                              {"fibonacci", "Neighbours in 1 1 2 3 5 8 13 merge. Make 2584."},
                              {"walls", "Tiles stop at a wall. Make 2048."}};
inline constexpr const Mode* classic = modes;

/// Null if there is none.
inline const Mode* modeNamed(std::string_view name) {
    for (const Mode& mode : modes)
        if (mode.name == name) return &mode;
    return nullptr;
}

/// Null for any other rules, which this program calls a level.
inline const Mode* modeOf(const lib2048::GameVariant& variant) {
    for (const Mode& mode : modes)
        if (variant == mode.variant(variant.rows(), variant.columns())) return &mode;
    return nullptr;
}
