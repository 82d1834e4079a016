#include <lib2048/board.hpp>

#include <cstdio>

int main() {
    lib2048::Board<4> board{42};
    while (!board.isOver()) board.play(*board.legalMoves().begin());
    std::printf("lib2048 %d.%d.%d scored %llu\n", LIB2048_VERSION_MAJOR, LIB2048_VERSION_MINOR, LIB2048_VERSION_PATCH,
                static_cast<unsigned long long>(board.score()));
}
