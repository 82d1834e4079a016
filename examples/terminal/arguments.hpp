// The command line.
#pragma once

#include "../common/command_line.hpp"

#include <lib2048/text.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

inline constexpr const char* usage = R"(Usage: 2048 [options]

With no options, goes on with the last game.

  --size N, --size RxC  the game of that size, 2 to 16 a side: 5 or 3x5
  --seed N              a new game that is the same every time
  --load FILE           start from the board, or the save, in FILE
  --notation NAME       how FILE writes tiles: values (the default), exponents,
                        hexTopLeftFirst or hexTopLeftLast
  --replay              print a replay of the game at the end
  --replay FILE         check the replay in FILE and show it
  --help                show this text

Keys: arrows, WASD or hjkl move; u undo; y redo; r restart; c continue after
a win; ? hint; p autoplay; q quit. A pipe can send keys or names:
echo wasd left undo restart | 2048

Games are kept in $XDG_STATE_HOME/lib2048, or ~/.local/state/lib2048.
Set NO_COLOR for no colours.
)";

struct Arguments {
    std::optional<lib2048::DynamicShape> size;
    std::optional<std::uint64_t> seed;
    std::optional<std::string> loadFile;
    lib2048::Notation notation = lib2048::Notation::values;
    std::optional<std::string> replayFile;
    bool printsReplay = false;
    bool wantsHelp = false;
};

inline lib2048::Result<lib2048::Notation> parseNotation(std::string_view name) {
    if (name == "values") return lib2048::Notation::values;
    if (name == "exponents") return lib2048::Notation::exponents;
    if (name == "hexTopLeftFirst") return lib2048::Notation::hexTopLeftFirst;
    if (name == "hexTopLeftLast") return lib2048::Notation::hexTopLeftLast;
    return refusal("there is no notation \"", name, "\"");
}

inline lib2048::Result<void> setOption(Arguments& arguments, const Option& option) {
    const auto& [name, value] = option;
    if (name == "--help" || name == "-h") {
        arguments.wantsHelp = true;
    } else if (name == "--replay") {
        arguments.replayFile = value;
        arguments.printsReplay = !value;
    } else if (name != "--size" && name != "--seed" && name != "--load" && name != "--notation") {
        return refusal("there is no option \"", name, "\"");
    } else if (!value) {
        return refusal(name, " needs a value");
    } else if (name == "--size") {
        const auto size = parseSize(*value);
        if (!size) return size.error();
        arguments.size = *size;
    } else if (name == "--seed") {
        const auto seed = parseWholeNumber("a seed", *value);
        if (!seed) return seed.error();
        arguments.seed = *seed;
    } else if (name == "--notation") {
        const auto notation = parseNotation(*value);
        if (!notation) return notation.error();
        arguments.notation = *notation;
    } else {
        arguments.loadFile = value;
    }
    return {};
}

inline lib2048::Result<Arguments> parseArguments(const std::vector<std::string>& words) {
    Arguments arguments;
    for (const Option& option : splitOptions(words))
        if (const auto set = setOption(arguments, option); !set) return set.error();
    if (arguments.replayFile && (arguments.size || arguments.seed || arguments.loadFile))
        return refusal("a replay has its own board, so --replay FILE goes with no other option");
    if (arguments.loadFile && arguments.size)
        return refusal("--load takes the size from the file, so leave out --size");
    return arguments;
}
