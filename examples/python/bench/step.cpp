// The C++ side of speed.py: prints how many steps a second a bare batch makes, summed over its games.
#include <lib2048/batch.hpp>

#include <chrono>
#include <cstddef>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

using namespace lib2048;

namespace {

double stepsPerSecond(auto batch, std::size_t turnCount, double seconds) {
    std::vector turns(turnCount, std::vector<Direction>(batch.size()));
    DefaultRng random{1};
    for (auto& actions : turns)
        for (Direction& action : actions) action = directions[random() % 4];
    const auto playTurns = [&] {
        for (const auto& actions : turns) batch.step(actions).value();
    };

    for (int warmUp = 0; warmUp < 5; ++warmUp) playTurns();
    const auto start = std::chrono::steady_clock::now();
    std::chrono::duration<double> elapsed{};
    std::size_t steps = 0;
    while (elapsed.count() < seconds) {
        playTurns();
        steps += turns.size() * batch.size();
        elapsed = std::chrono::steady_clock::now() - start;
    }
    return static_cast<double>(steps) / elapsed.count();
}

}

int main(int argc, char** argv) {
    if (argc != 5) {
        std::cerr << "Usage: step classic|wall|fibonacci GAMES TURNS SECONDS\n";
        return 2;
    }
    const std::string_view name = argv[1];
    const std::size_t games = std::stoul(argv[2]);
    const std::size_t turns = std::stoul(argv[3]);
    const double seconds = std::stod(argv[4]);
    if (name == "classic") {
        std::cout << stepsPerSecond(Batch<4>{games, 1}, turns, seconds) << '\n';
        return 0;
    }
    const VariantOptions options =
        name == "wall" ? VariantOptions{.walls = {{1, 1}}} : VariantOptions{.tiles = TileSeries::fibonacci()};
    const GameVariant variant = GameVariant::create(options).value();
    std::cout << stepsPerSecond(DynamicBatch::create(variant, games, 1).value(), turns, seconds) << '\n';
}
