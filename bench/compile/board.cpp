#include <lib2048/board.hpp>

int main(int count, char**) {
    lib2048::Board<4> board{count};
    board.play(lib2048::Direction::left);
    return static_cast<int>(board.score());
}
