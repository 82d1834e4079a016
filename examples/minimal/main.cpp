// A whole game: a board, a renderer, and a loop that reads w, a, s and d, each line ended with Enter.
#include <lib2048/view.hpp>

#include <cstdio>
#include <iomanip>
#include <iostream>
#include <random>
#include <string_view>

struct PlainRenderer {
    std::ostream& out;

    void render(const lib2048::View& view) const {
        for (int row = 0; row < view.rows(); ++row) {
            for (int column = 0; column < view.columns(); ++column)
                out << std::setw(6) << view.at({row, column}).value();
            out << '\n';
        }
        out << "Score " << view.score() << (view.isOver() ? ". Game over.\n" : ". Move with w, a, s or d.\n");
    }
};
static_assert(lib2048::Renderer<PlainRenderer>);

int main() {
    constexpr std::string_view keys = "wdsa"; // Up, right, down, left.
    lib2048::Board<4> board{std::random_device{}()};
    const PlainRenderer renderer{std::cout};

    renderer.render(board);
    for (char key = 0; !board.isOver() && std::cout.flush() && std::cin >> key;)
        if (const auto way = keys.find(key); way < keys.size() && board.play(lib2048::directions[way]))
            renderer.render(board);
    if (std::cout.flush()) return 0;
    std::perror("minimal: cannot write the output");
    return 1;
}
