// The command line.
#pragma once

#include "../common/command_line.hpp"

#include <lib2048/simulation_options.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

inline constexpr const char* usage = R"(Usage: simulate [options]

Plays games of random legal moves. Ctrl-C stops early, with the results so far.

  --size SIZE    such as 5 or 3x4; 4 by default
  --games N      1000000 by default
  --seed N       0 by default
  --threads N    0, the default, is one for each core
  --max-moves N  cut each game short there; 1000000 by default
  --json         print JSON instead of a table
  --help         show this text
)";

struct Request {
    lib2048::SimulationOptions options{.games = 1'000'000, .threads = 0};
    lib2048::DynamicShape size = *lib2048::DynamicShape::create(4, 4);
    bool wantsJson = false;
    bool wantsHelp = false;
};

inline lib2048::Result<void> setOption(Request& request, const Option& option) {
    const std::string& name = option.name;
    if (name == "--json" || name == "--help" || name == "-h") {
        if (option.value) return refusal(name, " takes no value");
        (name == "--json" ? request.wantsJson : request.wantsHelp) = true;
        return {};
    }
    if (name != "--size" && name != "--games" && name != "--seed" && name != "--threads" && name != "--max-moves")
        return refusal("there is no option \"", name, "\"");
    if (!option.value) return refusal(name, " needs a value");

    if (name == "--size") {
        const auto size = parseSize(*option.value);
        if (!size) return size.error();
        request.size = *size;
        return {};
    }
    const auto number = parseWholeNumber(name, *option.value);
    if (!number) return number.error();
    if (name != "--seed" && *number > INT64_MAX) return refusal(name, " is at most ", INT64_MAX);
    if (name == "--games") request.options.games = *number;
    if (name == "--seed") request.options.seed = *number;
    if (name == "--max-moves") request.options.maxMoves = *number;
    if (name == "--threads") request.options.threads = static_cast<int>(std::min<std::uint64_t>(*number, 1024));
    return {};
}

inline lib2048::Result<Request> parseRequest(const std::vector<std::string>& words) {
    Request request;
    for (const Option& option : splitOptions(words))
        if (const auto set = setOption(request, option); !set) return set.error();
    return request;
}
