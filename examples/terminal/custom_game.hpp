// The games that `--seed` and `--load` ask for.
#pragma once

#include "arguments.hpp"
#include "modes.hpp"
#include "read_file.hpp"

#include <lib2048/game.hpp>
#include <lib2048/text.hpp>

#include <cstdint>
#include <random>
#include <string>

using UnsavedGame = lib2048::Game<lib2048::VariantBoard<>>;

inline constexpr std::size_t undoLimit = 1000;

inline std::uint64_t randomSeed() {
    std::random_device entropy;
    return (std::uint64_t{entropy()} << 32) + entropy();
}

/// Takes a save of any mode, or a classic board.
inline lib2048::Result<void> loadText(UnsavedGame& game, const std::string& text, lib2048::Notation notation,
                                      std::uint64_t seed) {
    std::string narrowed = text;
    std::erase(narrowed, '\0'); // It may be UTF-16.
    if (narrowed.find("2048save.") != std::string::npos) return game.load(text);

    const auto tiles = lib2048::parsePosition(text, {notation});
    if (!tiles) return tiles.error();
    lib2048::VariantPosition position{variantOf(Mode::classic, tiles->rows(), tiles->columns())};
    for (int row = 0; row < tiles->rows(); ++row)
        for (int column = 0; column < tiles->columns(); ++column) position.set({row, column}, tiles->at({row, column}));
    game.restart({position, seed});
    return {};
}

/// It has no store, so a file that is refused replaces no save.
inline lib2048::Result<UnsavedGame> customGame(const Arguments& arguments) {
    const lib2048::DynamicShape size = arguments.size.value_or(defaultSize());
    const lib2048::GameVariant variant = variantOf(arguments.mode.value_or(Mode::classic), size.rows(), size.columns());
    const std::uint64_t seed = arguments.seed.value_or(randomSeed());
    UnsavedGame game{{variant, seed}, {.undoLimit = undoLimit, .record = true}};
    if (!arguments.loadFile) return game;

    const auto text = readFile(*arguments.loadFile);
    if (!text) return text.error();
    const auto loaded = loadText(game, *text, arguments.notation, seed);
    if (!loaded) return refusal(*arguments.loadFile, ": ", toText(loaded.error()));
    return game;
}
