#include <random>

int main(int count, char**) {
    std::mt19937 engine{static_cast<unsigned>(count)};
    return std::uniform_int_distribution<int>{0, 15}(engine);
}
