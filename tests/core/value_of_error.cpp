// Succeeds only if value() of an error aborts with assertions switched off.
#define NDEBUG

#include <lib2048/tile.hpp>

#include <csignal>
#include <cstdlib>

int main() {
    std::signal(SIGABRT, [](int) { std::_Exit(EXIT_SUCCESS); });
    static_cast<void>(lib2048::Tile::fromValue(12).value());
    return EXIT_FAILURE;
}
