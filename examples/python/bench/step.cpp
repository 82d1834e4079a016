// The C++ side of speed.py: prints how many steps a second a bare Batch<4>::step makes, summed over its games.
#include <lib2048/batch.hpp>

#include <chrono>
#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

using namespace lib2048;

int main(int argc, char** argv) {
    if (argc != 4) {
        std::cerr << "Usage: step GAMES TURNS SECONDS\n";
        return 2;
    }
    const std::size_t games = std::stoul(argv[1]);
    std::vector turns(std::stoul(argv[2]), std::vector<Direction>(games));
    const double seconds = std::stod(argv[3]);

    DefaultRng random{1};
    for (auto& actions : turns)
        for (Direction& action : actions) action = directions[random() % 4];
    Batch<4> batch{games, 1};
    const auto playTurns = [&] {
        for (const auto& actions : turns) batch.step(actions).value();
    };

    for (int warmUp = 0; warmUp < 5; ++warmUp) playTurns();
    const auto start = std::chrono::steady_clock::now();
    std::chrono::duration<double> elapsed{};
    std::size_t steps = 0;
    while (elapsed.count() < seconds) {
        playTurns();
        steps += turns.size() * games;
        elapsed = std::chrono::steady_clock::now() - start;
    }
    std::cout << static_cast<double>(steps) / elapsed.count() << '\n';
}
