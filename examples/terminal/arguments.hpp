// The command line.
#pragma once

#include "../common/command_line.hpp"
#include "commands.hpp"
#include "modes.hpp"

#include <lib2048/text.hpp>

inline constexpr const char* usage = R"(Usage: 2048 [options]

With no options, goes on with your everyday game.

  --size N, --size RxC  the game of that size, 2 to 16 a side: 5 or 3x5
  --mode NAME           the game of that mode: classic, fibonacci or walls
  --seed N              a new game that is the same every time
  --level FILE          play the level in FILE
  --load FILE           start from the save, board or copied screen in FILE
  --notation NAME       how that board writes tiles: values (the default),
                        exponents, hexTopLeftFirst or hexTopLeftLast
  --last                go on with the last game, even one from a seed or a
                        file; in a pipe, this is the default
  --network FILE        take advice from the trained network in FILE
  --replay              print a replay of the game at the end
  --replay FILE         check the replay in FILE and show it
  --review FILE         show the worst moves of the replay in FILE
  --help                show this text

Keys: arrows, WASD or hjkl move; u undo; y redo; r restart; c continue after
a win; x remove; e swap; ? hint; p autoplay; m next mode; q quit.
A pipe can send keys or names: echo wasd left undo restart | 2048

Games are kept in $XDG_STATE_HOME/lib2048, or ~/.local/state/lib2048.
Set NO_COLOR for no colours.
)";

struct Arguments {
    std::optional<lib2048::DynamicShape> size;
    const Mode* mode = nullptr;
    std::optional<std::uint64_t> seed;
    lib2048::Notation notation = lib2048::Notation::values;
    std::optional<std::string> levelFile, loadFile, networkFile, replayFile, reviewFile;
    bool wantsLast = false;
    bool printsReplay = false;
    bool wantsHelp = false;

    bool startsGame() const { return seed || levelFile || loadFile; }
    int rows() const { return size ? size->rows() : 4; }
    int columns() const { return size ? size->columns() : 4; }
};

inline lib2048::Result<const Mode*> parseMode(const std::string& name) {
    if (const Mode* mode = modeNamed(lowerCase(name))) return mode;
    return refusal("there is no mode \"", name, "\": the modes are classic, fibonacci and walls");
}

inline lib2048::Result<lib2048::Notation> parseNotation(std::string_view name) {
    if (name == "values") return lib2048::Notation::values;
    if (name == "exponents") return lib2048::Notation::exponents;
    if (name == "hexTopLeftFirst") return lib2048::Notation::hexTopLeftFirst;
    if (name == "hexTopLeftLast") return lib2048::Notation::hexTopLeftLast;
    return refusal("there is no notation \"", name, "\"");
}

inline lib2048::Result<void> setOption(Arguments& arguments, const Option& option) {
    const auto set = [&](auto& field, auto parse) -> lib2048::Result<void> {
        if (!option.value) return refusal(option.name, " needs a value");
        const auto parsed = parse(*option.value);
        if (!parsed) return parsed.error();
        field = *parsed;
        return {};
    };
    const auto parsePath = [](const std::string& path) { return lib2048::Result<std::string>{path}; };
    const auto& [name, value] = option;
    if (name == "--size") return set(arguments.size, parseSize);
    if (name == "--mode") return set(arguments.mode, parseMode);
    if (name == "--seed") return set(arguments.seed, [](const auto& text) { return parseWholeNumber("a seed", text); });
    if (name == "--notation") return set(arguments.notation, parseNotation);
    if (name == "--level") return set(arguments.levelFile, parsePath);
    if (name == "--load") return set(arguments.loadFile, parsePath);
    if (name == "--network") return set(arguments.networkFile, parsePath);
    if (name == "--review") return set(arguments.reviewFile, parsePath);
    if (name == "--replay" && value) return set(arguments.replayFile, parsePath);

    if (name == "--replay")
        arguments.printsReplay = true;
    else if (name == "--last" && !value)
        arguments.wantsLast = true;
    else if (name == "--help" || name == "-h")
        arguments.wantsHelp = true;
    else
        return refusal("there is no option \"", name, value ? " " + *value : "", "\"");
    return {};
}

inline lib2048::Result<Arguments> parseArguments(const std::vector<std::string>& words) {
    Arguments given;
    const std::vector<Option> options = splitOptions(words);
    for (const Option& option : options)
        if (const auto set = setOption(given, option); !set) return set.error();
    if (given.wantsHelp) return given;
    if (given.replayFile && options.size() > 1) return refusal("--replay FILE goes with no other option");
    if (given.reviewFile && options.size() > (given.networkFile ? 2 : 1))
        return refusal("--review goes with no other option but --network");
    if (given.wantsLast && (given.size || given.mode || given.startsGame()))
        return refusal("--last goes with no other option that chooses a game");
    if (given.levelFile && (given.size || given.mode || given.loadFile))
        return refusal("a level has its own board, so leave out --size, --mode and --load");
    if (given.loadFile && given.mode) return refusal("the file gives the rules, so leave out --mode");
    return given;
}
