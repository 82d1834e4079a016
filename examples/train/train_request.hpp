// The command line.
#pragma once

#include "../common/command_line.hpp"
#include "evaluation.hpp"

#include <lib2048/level.hpp>
#include <lib2048/network.hpp>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

inline constexpr const char* usage = R"(Usage: train --network FILE [options]

Trains the n-tuple network in FILE, or a new one, and then shows how well it
plays. Ctrl-C or a hang-up saves what was learnt, and stops. The next run goes
on exactly from FILE.checkpoint, which playing does not need.

  --seconds N       train for this long
  --moves N         train for this many moves; with neither, only play
  --size N          of a new network: 4 (the default), 3x4, ...
  --level FILE      instead of --size: learn the variant of this level
  --threads N       that train; 1 by default, 0 for one on each core
  --seed N          of the training; 0 by default
  --checkpoint N    seconds between saves; 300 by default
  --compact FILE    then make a compact copy, save it there, and play with that
  --weights N       that the copy keeps; 1000000 by default
  --compact-moves N to watch before the cut, and to train after it; 10000000
  --games N         to play afterwards; 1000 by default
  --depth N         moves to look ahead in those; 1 by default
  --play-seconds N  the most that those may take; 60 by default
  --help            show this text
)";

struct Request {
    std::filesystem::path file;
    std::optional<lib2048::GameVariant> variant;
    lib2048::TrainingOptions training;
    std::chrono::duration<double> checkpointInterval{300};
    std::filesystem::path compactFile;
    lib2048::CompactOptions compaction;
    EvaluationOptions evaluation;
    std::chrono::duration<double> playTime{60};
    bool wantsHelp = false;

    bool wantsTraining() const { return training.moves || training.time; }
};

inline lib2048::Result<lib2048::GameVariant> variantOfSize(const std::string& text) {
    const auto size = parseSize(text);
    return size ? lib2048::GameVariant::classic(size->rows(), size->columns()) : size.error();
}

inline lib2048::Result<lib2048::GameVariant> variantOfLevel(const std::string& file) {
    std::ifstream stream{file, std::ios::binary};
    std::string text(lib2048::maxPositionTextBytes + 1, '\0'); // With one more, the reader refuses a longer file.
    if (!stream || stream.read(text.data(), std::ssize(text)).bad()) return refusal("cannot read ", file);
    text.resize(static_cast<std::size_t>(stream.gcount()));
    const auto level = lib2048::parseLevel(text);
    if (!level) return refusal(file, ": ", lib2048::toText(level.error()));
    return level->variant();
}

inline lib2048::Result<void> setNumber(Request& request, const std::string& name, std::uint64_t number) {
    const std::chrono::duration<double> seconds{static_cast<double>(number)};
    if (name == "--depth" && (number < 1 || number > lib2048::maxSearchDepth))
        return refusal("--depth is 1 to ", lib2048::maxSearchDepth, ", not ", number);
    if (name == "--seconds") request.training.time = seconds;
    if (name == "--moves") request.training.moves = number;
    if (name == "--threads") request.training.threads = static_cast<int>(std::min<std::uint64_t>(number, 1024));
    if (name == "--seed") request.training.seed = number;
    if (name == "--checkpoint") request.checkpointInterval = seconds;
    if (name == "--weights") request.compaction.weights = number;
    if (name == "--compact-moves") request.compaction.watchedMoves = request.compaction.trainedMoves = number;
    if (name == "--play-seconds") request.playTime = seconds;
    if (name == "--games") request.evaluation.games = number;
    if (name == "--depth") request.evaluation.depth = static_cast<int>(number);
    return {};
}

inline lib2048::Result<void> setOption(Request& request, const Option& option) {
    const std::string& name = option.name;
    if (name == "--help" || name == "-h") {
        request.wantsHelp = true;
        return {};
    }
    const auto names = {"--network", "--size",       "--seconds", "--moves",        "--threads",
                        "--seed",    "--checkpoint", "--games",   "--depth",        "--play-seconds",
                        "--level",   "--compact",    "--weights", "--compact-moves"};
    if (std::find(names.begin(), names.end(), name) == names.end()) return refusal("there is no option \"", name, "\"");
    if (!option.value) return refusal(name, " needs a value");

    if (name == "--network" || name == "--compact") {
        (name == "--network" ? request.file : request.compactFile) = *option.value;
        return {};
    }
    if (name == "--size" || name == "--level") {
        if (request.variant) return refusal("give one --size or one --level");
        const auto variant = name == "--size" ? variantOfSize(*option.value) : variantOfLevel(*option.value);
        if (!variant) return variant.error();
        request.variant = *variant;
        return {};
    }
    const auto number = parseWholeNumber(name, *option.value);
    return number ? setNumber(request, name, *number) : number.error();
}

inline lib2048::Result<Request> parseRequest(const std::vector<std::string>& words) {
    Request request;
    for (const Option& option : splitOptions(words))
        if (const auto set = setOption(request, option); !set) return set.error();
    if (request.file.empty() && !request.wantsHelp) return refusal("name the network's file with --network");
    std::error_code missing;
    if (std::filesystem::equivalent(request.file, request.compactFile, missing) ||
        (!request.file.empty() && request.file == request.compactFile))
        return refusal("the compact copy would replace the network: give it a file of its own");
    return request;
}
