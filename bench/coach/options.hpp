#pragma once

#include "../../examples/common/command_line.hpp"

#include <cstdlib>
#include <iostream>
#include <map>
#include <string>

/// Reads `--name NUMBER` over the defaults. Anything else ends the program with a list of them.
inline std::map<std::string, int> readOptions(int argc, char** argv, const std::map<std::string, int>& defaults) {
    std::map<std::string, int> options = defaults;
    for (const auto& [name, text] : splitOptions({argv + 1, argv + argc})) {
        const int number = parseInteger<int>(text.value_or("")).value_or(-1);
        if (!options.contains(name) || number < 0) {
            std::cerr << "Each option takes a whole number. The defaults are:\n";
            for (const auto& [known, value] : defaults) std::cerr << "  " << known << ' ' << value << '\n';
            std::exit(2); // NOLINT(concurrency-mt-unsafe)
        }
        options[name] = number;
    }
    return options;
}
