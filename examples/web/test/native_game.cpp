// The library built natively, for the browser tests to compare the page with.
#include <lib2048/variant.hpp>

#include <iostream>
#include <string>
#include <vector>

using namespace lib2048;

namespace {

GameVariant variantOf(const std::string& mode, int size, const std::string& odds) {
    VariantOptions options{.rows = size, .columns = size};
    if (mode == "fibonacci") options.tiles = TileSeries::fibonacci();
    if (mode == "walls") options.walls.push_back({1, 1});
    if (mode == "walls" && size > 4) options.walls.push_back({size - 2, size - 2});
    if (odds == "even") options.spawns = {{options.tiles.values()[0], 1}, {options.tiles.values()[1], 1}};
    return GameVariant::create(options).value();
}

}

int main(int argc, char** argv) {
    const std::vector<std::string> args(argv + 1, argv + argc);
    if (args.size() != 5) {
        std::cerr << "Usage: native_game MODE SIZE even|classic SEED MOVES\n";
        return 2;
    }
    VariantBoard<> board{variantOf(args[0], std::stoi(args[1]), args[2]), std::stoull(args[3])};
    for (const char move : args[4]) board.play(directions.at(std::string{"urdl"}.find(move)));
    std::cout << board.score() << '\n';
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) std::cout << board.at({row, column}).value() << ' ';
        std::cout << '\n';
    }
}
