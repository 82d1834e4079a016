// The modes. Each is a lib2048::GameVariant, so one kind of game serves them all.
#pragma once

#include <lib2048/variant.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

enum class Mode : std::uint8_t { classic, fibonacci, walls };

struct ModeText {
    Mode mode;
    std::string_view name;
    std::string_view rule;
};

inline constexpr ModeText modes[]{
    {Mode::classic, "classic", "Equal tiles merge. Make 2048."},
    {Mode::fibonacci, "fibonacci", "Neighbours in 1 1 2 3 5 8 13 merge. Make 2584."},
    {Mode::walls, "walls", "Tiles stop at a wall. Make 2048."},
};

inline const ModeText& textOf(Mode mode) { return modes[static_cast<int>(mode)]; }

inline Mode modeAfter(Mode mode) {
    return mode == Mode::walls ? Mode::classic : modes[static_cast<int>(mode) + 1].mode;
}

inline std::optional<Mode> modeNamed(std::string_view name) {
    for (const ModeText& text : modes)
        if (text.name == name) return text.mode;
    return std::nullopt;
}

/// Best scores are kept by variant, so a change here would hide the old ones.
inline lib2048::GameVariant variantOf(Mode mode, int rows, int columns) {
    lib2048::VariantOptions options{.rows = rows, .columns = columns};
    if (mode == Mode::fibonacci) options.tiles = lib2048::TileSeries::fibonacci();
    if (mode == Mode::walls) {
        options.walls.push_back({1, 1});
        // With a second wall on 4x4, even the search ends at about 128.
        if (rows > 4 && columns > 4) options.walls.push_back({rows - 2, columns - 2});
    }
    return lib2048::GameVariant::create(options).value();
}

/// None for a variant from another program's save or replay.
inline std::optional<Mode> modeOf(const lib2048::GameVariant& variant) {
    if (variant.isClassic()) return Mode::classic;
    for (const ModeText& text : modes)
        if (variant == variantOf(text.mode, variant.rows(), variant.columns())) return text.mode;
    return std::nullopt;
}

inline std::string_view modeNameOf(const lib2048::GameVariant& variant) {
    const std::optional<Mode> mode = modeOf(variant);
    return mode ? textOf(*mode).name : "unknown";
}
