// A whole game for a microcontroller with four buttons and sixteen lights. With EMPTY, the program to compare it with.
#include <lib2048/board.hpp>

#include <cstdint>

// They stand for the chip's registers.
volatile std::uint32_t noise;
volatile std::uint8_t buttons;
volatile std::uint8_t lights[4][4];
volatile std::uint32_t scoreDisplay;
volatile bool winLight;

int main() {
#ifndef EMPTY
    lib2048::Board<4> board{noise};
    for (;;) {
        for (int row = 0; row < 4; ++row)
            for (int column = 0; column < 4; ++column)
                lights[row][column] = static_cast<std::uint8_t>(board.at({row, column}).exponent());
        scoreDisplay = static_cast<std::uint32_t>(board.score());
        winLight = board.hasWon();
        if (board.isOver()) board.restart();
        board.play(lib2048::directions[buttons % 4U]);
    }
#endif
}
