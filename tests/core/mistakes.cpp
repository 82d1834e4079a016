// Makes the mistake that the argument names, with assertions switched off. The test looks for the library's last words.
#define NDEBUG

#include <lib2048/variant.hpp>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string_view>

int main(int, char** arguments) {
    using namespace lib2048;
    std::signal(SIGABRT, [](int) { std::_Exit(EXIT_SUCCESS); });
    const std::string_view mistake = arguments[1];
    const GameVariant level = *GameVariant::create({.walls = {{0, 1}}, .moveLimit = 5});
    VariantPosition position{level};
    if (mistake == "value") static_cast<void>(Tile::fromValue(12).value());
    if (mistake == "wall") position.set({0, 1}, Tile::fromExponent(1));
    if (mistake == "cell") position.set({0, 4}, Tile::fromExponent(1));
    if (mistake == "tile") position.set({0, 0}, *TileSeries::fibonacci().tileOf(13));
    if (mistake == "symmetry") position = position.transformed(Symmetry::halfTurn);
    if (mistake == "allowance") VariantBoard<>{position, 1, 0, Allowance{6}}.restart();
    std::puts("went on");
}
