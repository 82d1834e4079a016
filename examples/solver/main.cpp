// Prints the score that perfect play can expect on a small board.
#include "../common/command_line.hpp"
#include "../common/output.hpp"

#include <lib2048/solver.hpp>

#include <iomanip>
#include <iostream>
#include <string_view>

namespace {

using namespace lib2048;

constexpr const char* usage = R"(Usage: solver SIZE

Solves 2048 exactly under the classic rules. SIZE is 2x2, 2x3, 2x4 or 3x3.
)";

void show(const SolveProgress& progress) {
    std::cerr << '\r' << progress.found() << " positions found, " << 100 * progress.valued() / progress.found()
              << "% valued" << (progress.valued() == progress.found() ? "\n" : "");
}

Result<Solution> solveSize(std::string_view text) {
    const Result<DynamicShape> size = parseSize(text);
    if (!size) return size.error();
    const GameVariant variant = GameVariant::classic(size->rows(), size->columns()).value();
    return solve(variant, {.goal = Goal::points, .onProgress = show});
}

}

int main(int argc, char** argv) {
    const std::string_view argument = argc == 2 ? argv[1] : "";
    if (argument == "--help" || argument == "-h") {
        std::cout << usage;
        return finishOutput("solver");
    }
    const Result<Solution> solution = argc == 2 ? solveSize(argument) : refusal("give one size");
    if (!solution) {
        std::cerr << "\nsolver: " << solution.error().message() << "\n\n" << usage;
        return 2;
    }
    std::cout << "optimal score  " << std::fixed << std::setprecision(6) << solution->value() << '\n';
    return finishOutput("solver");
}
