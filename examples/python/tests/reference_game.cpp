// A level played in C++, for the tests to compare Python's game with. The coach plays at depth 2, or a network does.
// Each line is an action, its points, and the ranks after the spawns. The first is the opening.
// With "verify" in place of a network, it checks the replay in its input against the level, and prints the score.
#include <lib2048/coach.hpp>
#include <lib2048/level.hpp>
#include <lib2048/network.hpp>

#include <cstdint>
#include <iostream>
#include <optional>
#include <string>
#include <string_view>

using namespace lib2048;

namespace {

void printTurn(Direction action, std::uint64_t points, const VariantPosition& position) {
    std::cout << static_cast<int>(action) << ' ' << points;
    for (int row = 0; row < position.rows(); ++row)
        for (int column = 0; column < position.columns(); ++column)
            std::cout << ' ' << position.at({row, column}).rank();
    std::cout << '\n';
}

}

int main(int argc, char** argv) {
    if (argc != 2 && argc != 3) {
        std::cerr << "Usage: reference_game LEVEL_TEXT [NETWORK | verify]\n";
        return 2;
    }
    VariantBoard<> board = parseLevel(argv[1]).value();
    if (argc == 3 && std::string_view{argv[2]} == "verify") {
        std::string replay;
        std::getline(std::cin, replay);
        std::cout << Replay::verify(replay, board).value().score() << '\n';
        return 0;
    }
    Coach coach{{.goal = Goal::points, .maxBytes = 0}};
    std::optional<TupleNetwork> network;
    if (argc == 3) network = TupleNetwork::load(argv[2]).value();

    printTurn(Direction::up, 0, board.position());
    for (int turn = 0; turn < 60 && !board.isOver(); ++turn) {
        const auto move = network ? network->bestMove(board.position()) : coach.hint(board, {2});
        const std::uint64_t points = board.play(*move).points();
        printTurn(*move, points, board.position());
    }
}
