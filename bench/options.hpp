#pragma once

#include "../examples/common/command_line.hpp"

#include <cstdlib>
#include <iostream>
#include <map>
#include <string>

using Options = std::map<std::string, int>;

/// Reads `--name NUMBER` over the defaults. Anything else, or a number below `least`, ends the program with the usage
/// or, if there is none, with a list of the defaults.
inline Options readOptions(int argc, char** argv, const Options& defaults, int least = 0, const char* usage = nullptr) {
    Options options = defaults;
    for (const auto& [name, text] : splitOptions({argv + 1, argv + argc})) {
        const int number = parseInteger<int>(text.value_or("")).value_or(least - 1);
        if (!options.contains(name) || number < least) {
            const lib2048::Error why = options.contains(name) ? refusal(name, " takes a whole number from ", least)
                                                              : refusal("unknown option ", name);
            std::cerr << why.message() << '\n' << (usage ? usage : "The defaults are:\n");
            for (const auto& [known, value] : usage ? Options{} : defaults)
                std::cerr << "  " << known << ' ' << value << '\n';
            std::exit(2); // NOLINT(concurrency-mt-unsafe)
        }
        options[name] = number;
    }
    return options;
}
