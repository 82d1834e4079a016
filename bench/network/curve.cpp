// Trains one network, and stops along the way to see how well it plays.
#include "../../examples/common/command_line.hpp"
#include "../../examples/train/evaluation.hpp"

#include <lib2048/network.hpp>

#include <cstdint>
#include <cstdio>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

namespace {

using namespace lib2048;

constexpr const char* usage = R"(usage: network_curve [OPTION VALUE]...
  --size     4 (the default), 3x4, ...
  --seconds  where to stop, in processor time, which other programs cannot eat into (10,20,40)
  --games    how many to play at each stop, with no look-ahead (1000)
  --seed     of the training (0)
  --save     write the network at each stop to VALUE-SECONDS.bin
)";

struct Options {
    DynamicShape size = *DynamicShape::create(4, 4);
    std::vector<int> seconds{10, 20, 40};
    std::uint64_t games = 1000;
    std::uint64_t seed = 0;
    std::string save;
};

Result<std::vector<int>> parseSeconds(const std::string& text) {
    std::vector<int> stops;
    std::istringstream list{text};
    for (std::string item; std::getline(list, item, ',');) {
        const int seconds = parseInteger<int>(item).value_or(0);
        if (seconds <= (stops.empty() ? 0 : stops.back())) return refusal("--seconds takes rising numbers: 10,20,40");
        stops.push_back(seconds);
    }
    return stops;
}

template <class Value>
Result<void> assign(Value& target, const Result<Value>& value) {
    if (!value) return value.error();
    target = *value;
    return {};
}

Result<void> setOption(Options& options, const std::string& name, const std::string& text) {
    if (name == "--size") return assign(options.size, parseSize(text));
    if (name == "--seconds") return assign(options.seconds, parseSeconds(text));
    if (name == "--games") return assign(options.games, parseWholeNumber(name, text));
    if (name == "--seed") return assign(options.seed, parseWholeNumber(name, text));
    if (name != "--save") return refusal("unknown option ", name);
    options.save = text;
    return {};
}

Result<void> run(const std::vector<std::string>& words) {
    Options options;
    for (const auto& [name, text] : splitOptions(words)) {
        if (!text) return refusal(name, " needs a value");
        if (const Result<void> set = setOption(options, name, *text); !set) return set;
    }

    double start = processorSeconds(); // Making the tables counts as training.
    Result<TupleNetwork> network = TupleNetwork::create(options.size.rows(), options.size.columns());
    if (!network) return network.error();
    std::printf("seconds  by clock  M moves  mean score  standard error  8192 %%  16384 %%  32768 %%\n");
    double byClock = 0;
    for (const int seconds : options.seconds) {
        const auto isTimeUp = [&] { return processorSeconds() - start >= seconds; };
        byClock += train(*network, {.moves = UINT64_MAX, .seed = options.seed, .shouldStop = isTimeUp}).time().count();
        const double pause = processorSeconds();

        const Statistics games = evaluate(*network, {.games = options.games}).games;
        const auto rate = [&](int exponent) { return percentReached(games, Tile::fromExponent(exponent)); };
        std::printf("%7d %9.0f %8.0f %11.0f %15.0f %7.1f %8.1f %8.1f\n", seconds, byClock,
                    static_cast<double>(network->movesTrained()) / 1e6, games.meanScore(), standardError(games),
                    rate(13), rate(14), rate(15));
        std::fflush(stdout);
        if (!options.save.empty()) {
            const std::string file = options.save + "-" + std::to_string(seconds) + ".bin";
            if (const Result<void> saved = network->save(file); !saved) return saved;
        }
        start += processorSeconds() - pause;
    }
    return {};
}

}

int main(int argc, char** argv) {
    const Result<void> done = run({argv + 1, argv + argc});
    if (!done) std::cerr << done.error().message() << '\n' << usage;
    return done ? 0 : 2;
}
