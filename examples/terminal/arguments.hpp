// The command line.
#pragma once

#include "../common/command_line.hpp"
#include "commands.hpp"
#include "modes.hpp"

#include <lib2048/text.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

inline constexpr const char* usage = R"(Usage: 2048 [options]

With no options, goes on with the last game.

  --size N, --size RxC  the game of that size, 2 to 16 a side: 5 or 3x5
  --mode NAME           the game of that mode: classic, fibonacci or walls
  --seed N              a new game that is the same every time
  --load FILE           start from the board, or the save, in FILE; --size and
                        --mode say what a board's text leaves open
  --notation NAME       how FILE writes tiles: values (the default), exponents,
                        hexTopLeftFirst or hexTopLeftLast
  --network FILE        take hints and autoplay from the trained network in FILE
  --replay              print a replay of the game at the end
  --replay FILE         check the replay in FILE and show it
  --help                show this text

Keys: arrows, WASD or hjkl move; u undo; y redo; r restart; c continue after
a win; ? hint; p autoplay; m next mode; q quit.
A pipe can send keys or names: echo wasd left undo restart | 2048

Games are kept in $XDG_STATE_HOME/lib2048, or ~/.local/state/lib2048.
Set NO_COLOR for no colours.
)";

struct Arguments {
    std::optional<lib2048::DynamicShape> size;
    std::optional<Mode> mode;
    std::optional<std::uint64_t> seed;
    std::optional<std::string> loadFile;
    lib2048::Notation notation = lib2048::Notation::values;
    std::optional<std::string> networkFile;
    std::optional<std::string> replayFile;
    bool printsReplay = false;
    bool wantsHelp = false;
};

inline lib2048::DynamicShape defaultSize() { return *lib2048::DynamicShape::create(4, 4); }

inline std::string sizeText(int rows, int columns) { return std::to_string(rows) + 'x' + std::to_string(columns); }

inline lib2048::Result<Mode> parseMode(const std::string& name) {
    if (const std::optional<Mode> mode = modeNamed(lowerCase(name))) return *mode;
    return refusal("there is no mode \"", name, "\": the modes are classic, fibonacci and walls");
}

inline lib2048::Result<lib2048::Notation> parseNotation(std::string_view name) {
    if (name == "values") return lib2048::Notation::values;
    if (name == "exponents") return lib2048::Notation::exponents;
    if (name == "hexTopLeftFirst") return lib2048::Notation::hexTopLeftFirst;
    if (name == "hexTopLeftLast") return lib2048::Notation::hexTopLeftLast;
    return refusal("there is no notation \"", name, "\"");
}

template <class Field, class Value>
lib2048::Result<void> assign(Field& field, const lib2048::Result<Value>& parsed) {
    if (!parsed) return parsed.error();
    field = *parsed;
    return {};
}

inline lib2048::Result<void> setOption(Arguments& arguments, const Option& option) {
    const auto& [name, value] = option;
    if (name == "--help" || name == "-h") {
        arguments.wantsHelp = true;
        return {};
    }
    if (name == "--replay") {
        arguments.replayFile = value;
        arguments.printsReplay = !value;
        return {};
    }
    if (name != "--size" && name != "--mode" && name != "--seed" && name != "--notation" && name != "--load" &&
        name != "--network")
        return refusal("there is no option \"", name, "\"");
    if (!value) return refusal(name, " needs a value");

    if (name == "--size") return assign(arguments.size, parseSize(*value));
    if (name == "--mode") return assign(arguments.mode, parseMode(*value));
    if (name == "--seed") return assign(arguments.seed, parseWholeNumber("a seed", *value));
    if (name == "--notation") return assign(arguments.notation, parseNotation(*value));
    (name == "--load" ? arguments.loadFile : arguments.networkFile) = value;
    return {};
}

inline lib2048::Result<Arguments> parseArguments(const std::vector<std::string>& words) {
    Arguments arguments;
    for (const Option& option : splitOptions(words))
        if (const auto set = setOption(arguments, option); !set) return set.error();
    const bool choosesGame = arguments.size || arguments.mode || arguments.seed || arguments.loadFile;
    if (arguments.replayFile && (choosesGame || arguments.networkFile))
        return refusal("a replay has its own board, so --replay FILE goes with no other option");
    if (arguments.notation != lib2048::Notation::values && arguments.mode.value_or(Mode::classic) != Mode::classic)
        return refusal("--notation is only for classic boards");
    return arguments;
}
