// The games that `--seed` and `--load` ask for.
#pragma once

#include "arguments.hpp"
#include "modes.hpp"
#include "read_file.hpp"

#include <lib2048/game.hpp>
#include <lib2048/text.hpp>

#include <algorithm>
#include <cstdint>
#include <random>
#include <string>

using UnsavedGame = lib2048::Game<lib2048::VariantBoard<>>;

inline constexpr std::size_t undoLimit = 1000;

inline std::uint64_t randomSeed() {
    std::random_device entropy;
    return (std::uint64_t{entropy()} << 32) + entropy();
}

/// With a zero for every digit and wall, a board of any mode reads as a classic one of its size.
inline lib2048::Result<lib2048::DynamicShape> sizeOfBoard(std::string text) {
    std::replace_if(text.begin(), text.end(), [](char c) { return c == '#' || (c >= '0' && c <= '9'); }, '0');
    const auto blank = lib2048::parsePosition(text);
    if (!blank) return blank.error();
    return blank->shape();
}

inline lib2048::Result<lib2048::VariantPosition> parseBoard(const std::string& text, Mode mode,
                                                            const Arguments& arguments) {
    const auto& asked = arguments.size;
    if (mode != Mode::classic) {
        const lib2048::Result<lib2048::DynamicShape> size = asked ? *asked : sizeOfBoard(text);
        return size ? parsePosition(text, variantOf(mode, size->rows(), size->columns())) : size.error();
    }
    const auto tiles =
        lib2048::parsePosition(text, {arguments.notation, asked ? asked->rows() : 0, asked ? asked->columns() : 0});
    return tiles ? lib2048::VariantPosition::from(*tiles, variantOf(mode, tiles->rows(), tiles->columns()))
                 : tiles.error();
}

/// A copy of this game's screen may name its mode, or else shows it by its tiles and walls. Other boards are classic.
inline Mode modeOfBoard(const std::string& text, const Arguments& arguments) {
    for (const ModeText& mode : modes)
        if (text.find("Mode: " + std::string{mode.name}) != std::string::npos) return mode.mode;
    for (const ModeText& mode : modes)
        if (text.find("   Moves ") != std::string::npos && parseBoard(text, mode.mode, arguments)) return mode.mode;
    return Mode::classic;
}

/// Takes a save or a board.
inline lib2048::Result<void> loadText(UnsavedGame& game, const std::string& text, const Arguments& arguments,
                                      std::uint64_t seed) {
    if (text.find("2048save.") != std::string::npos) {
        if (arguments.size || arguments.mode)
            return refusal("a save has its own size and mode, so leave out --size and --mode");
        return game.load(text);
    }
    const auto position = parseBoard(text, arguments.mode ? *arguments.mode : modeOfBoard(text, arguments), arguments);
    if (!position) return position.error();
    game.restart({*position, seed});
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
    const auto loaded = loadText(game, *text, arguments, seed);
    if (!loaded) return refusal(*arguments.loadFile, ": ", toText(loaded.error()));
    return game;
}
