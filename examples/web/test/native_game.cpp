// The library built natively, for the browser tests to compare the page with.
#include <lib2048/game.hpp>
#include <lib2048/text.hpp>

#include <iostream>
#include <string>
#include <vector>

using namespace lib2048;

int main(int argc, char** argv) {
    const std::vector<std::string> args(argv + 1, argv + argc);
    if (args.size() == 2 && args[0] == "save") {
        const Game game{DynamicBoard<>{parsePosition(args[1]).value(), 1, Rules::evenOdds()}};
        std::cout << game.toSave().value();
        return 0;
    }
    if (args.size() == 5 && args[0] == "play") {
        const int size = std::stoi(args[2]);
        const Rules rules = args[3] == "classic" ? Rules::classic() : Rules::evenOdds();
        auto board = DynamicBoard<>::create(size, size, std::stoull(args[1]), rules).value();
        for (const char move : args[4]) board.play(directions.at(std::string{"urdl"}.find(move)));
        std::cout << board.score() << '\n' << toText(board.position());
        return 0;
    }
    std::cerr << "Usage: native_game save BOARD | play SEED SIZE even|classic MOVES\n";
    return 2;
}
