// Prints how many positions a small board has, and the score that perfect play can expect on it.
#include "../common/command_line.hpp"
#include "../common/output.hpp"
#include "solver.hpp"

#include <lib2048/result.hpp>
#include <lib2048/shape.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <iomanip>
#include <iostream>
#include <new>
#include <string_view>

namespace {

using lib2048::DynamicShape;
using lib2048::Result;

constexpr const char* usage = R"(Usage: solver SIZE

Solves 2048 exactly under the classic rules. SIZE is 2x2, 2x3, 2x4 or 3x3.
Positions are counted up to rotation and reflection.
)";

constexpr int mostCells = 9;

Result<DynamicShape> parseSolvableSize(std::string_view text) {
    const Result<DynamicShape> size = parseSize(text);
    if (!size || size->rows() * size->columns() <= mostCells) return size;
    return refusal(size->rows(), "x", size->columns(), " is too large to solve: the limit is ", mostCells, " cells");
}

template <int Rows, int Columns>
Solution solveShowingProgress() {
    using Clock = std::chrono::steady_clock;
    Solver<Rows, Columns> solver;
    solver.onProgress = [due = Clock::time_point{}](Progress progress) mutable {
        if (Clock::now() < due && progress.statesValued < progress.statesFound) return;
        due = Clock::now() + std::chrono::milliseconds{250};
        std::cerr << '\r' << progress.statesFound << " states found, "
                  << 100 * progress.statesValued / progress.statesFound << "% valued";
    };
    const Solution solution = solver.solve();
    std::cerr << '\n';
    return solution;
}

/// A board on its side has the same solution.
Solution solve(DynamicShape size) {
    if (std::min(size.rows(), size.columns()) == 3) return solveShowingProgress<3, 3>();
    const int length = std::max(size.rows(), size.columns());
    if (length == 2) return solveShowingProgress<2, 2>();
    return length == 3 ? solveShowingProgress<2, 3>() : solveShowingProgress<2, 4>();
}

}

int main(int argc, char** argv) {
    const std::string_view argument = argc == 2 ? argv[1] : "";
    if (argument == "--help" || argument == "-h") {
        std::cout << usage;
        return finishOutput("solver");
    }
    const Result<DynamicShape> size = argc == 2 ? parseSolvableSize(argument) : refusal("give one size");
    if (!size) {
        std::cerr << "solver: " << size.error().message() << "\n\n" << usage;
        return 2;
    }
    try {
        const Solution solution = solve(*size);
        std::cout << "states         " << solution.states << '\n'
                  << "afterstates    " << solution.afterstates << '\n'
                  << "dead states    " << solution.deadStates << '\n'
                  << "optimal score  " << std::fixed << std::setprecision(6) << solution.optimalScore << '\n';
    } catch (const std::bad_alloc&) {
        std::cerr << "\nsolver: out of memory\n";
        return 1;
    }
    return finishOutput("solver");
}
