// A game in C++, for the tests to compare Python's with. The coach plays it at depth 2, or the given network does.
// Each line is an action, its points, and the exponents after the spawn. The first is the opening.
#include <lib2048/board.hpp>
#include <lib2048/coach.hpp>
#include <lib2048/network.hpp>

#include <cstdint>
#include <iostream>
#include <optional>
#include <string>

using namespace lib2048;

namespace {

void printTurn(Direction action, std::uint64_t points, const DynamicPosition<>& position) {
    std::cout << static_cast<int>(action) << ' ' << points;
    for (int row = 0; row < position.rows(); ++row)
        for (int column = 0; column < position.columns(); ++column)
            std::cout << ' ' << position.at({row, column}).exponent();
    std::cout << '\n';
}

}

int main(int argc, char** argv) {
    if (argc != 7 && argc != 8) {
        std::cerr << "Usage: reference_game ROWS COLUMNS SEED FOURS SPAWNS OPENING_TILES [NETWORK]\n";
        return 2;
    }
    const Rules rules = Rules::create({{std::stoi(argv[4]), std::stoi(argv[5])}, std::stoi(argv[6])}).value();
    auto board = DynamicBoard<>::create(std::stoi(argv[1]), std::stoi(argv[2]), std::stoull(argv[3]), rules).value();
    Coach coach{{.goal = Goal::points, .maxBytes = 0}};
    std::optional<TupleNetwork> network;
    if (argc == 8) network = TupleNetwork::load(argv[7]).value();

    printTurn(Direction::up, 0, board.position());
    for (int turn = 0; turn < 150 && !board.legalMoves().empty(); ++turn) {
        const auto move = network ? network->bestMove(board.position()) : coach.hint(board, {2});
        const std::uint64_t points = board.play(*move).points();
        printTurn(*move, points, board.position());
    }
}
