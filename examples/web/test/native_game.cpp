// The library built natively, for the browser tests to compare the page with.
#include <lib2048/game.hpp>
#include <lib2048/variant.hpp>

#include <cstdint>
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
    if (mode == "power-ups") options.removes = options.swaps = 3;
    return GameVariant::create(options).value();
}

/// The tiles come from the standard input, row by row.
void printSave(const GameVariant& variant, const Allowance& left) {
    VariantPosition position{variant};
    std::uint64_t value = 0;
    for (int index = 0; std::cin >> value; ++index)
        position.set({index / variant.columns(), index % variant.columns()}, variant.tileOf(value).value());
    const Game game{VariantBoard<>{position, 1, 0, left}};
    std::cout << game.toSave().value();
}

void printGame(const GameVariant& variant, std::uint64_t seed, const std::string& moves) {
    VariantBoard<> board{variant, seed};
    for (const char move : moves) board.play(directions.at(std::string{"urdl"}.find(move)));
    std::cout << board.score() << '\n';
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) std::cout << board.at({row, column}).value() << ' ';
        std::cout << '\n';
    }
}

}

int main(int argc, char** argv) {
    const std::vector<std::string> args(argv + 1, argv + argc);
    if (args.size() == 6 && args[3] == "save") {
        printSave(variantOf(args[0], std::stoi(args[1]), args[2]),
                  {.removes = std::stoi(args[4]), .swaps = std::stoi(args[5])});
    } else if (args.size() == 6 && args[3] == "play") {
        printGame(variantOf(args[0], std::stoi(args[1]), args[2]), std::stoull(args[4]), args[5]);
    } else {
        std::cerr << "Usage: native_game MODE SIZE even|classic (save REMOVES SWAPS < TILES | play SEED MOVES)\n";
        return 2;
    }
}
