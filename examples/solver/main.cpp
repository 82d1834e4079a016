// Prints how many positions a small board has, and the score that perfect play can expect on it.
#include "solver.hpp"

#include <lib2048/result.hpp>
#include <lib2048/shape.hpp>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cstddef>
#include <iomanip>
#include <iostream>
#include <new>
#include <optional>
#include <string_view>
#include <system_error>

namespace {

using lib2048::DynamicShape;
using lib2048::Error;
using lib2048::ErrorCode;
using lib2048::Result;

constexpr const char* usage = R"(Usage: solver SIZE

Solves 2048 exactly under the classic rules. SIZE is 2x2, 2x3, 2x4 or 3x3.
Positions are counted up to rotation and reflection.
)";

constexpr int mostCells = 9;

std::optional<int> parseSide(std::string_view text) {
    int side = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), side);
    if (failure != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return side;
}

Result<DynamicShape> parseSize(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    const std::optional<int> rows = parseSide(text.substr(0, cross));
    const std::optional<int> columns = cross == std::string_view::npos ? rows : parseSide(text.substr(cross + 1));
    if (!rows || !columns) return Error{ErrorCode::invalidArgument, "a size is like 3 or 2x4, not \"", text, "\""};
    const Result<DynamicShape> size = DynamicShape::create(*rows, *columns);
    if (size && *rows * *columns > mostCells)
        return Error{ErrorCode::tooLarge, *rows,   "x", *columns, " is too large to solve: the limit is ",
                     mostCells,           " cells"};
    return size;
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
        return 0;
    }
    const Result<DynamicShape> size =
        argc == 2 ? parseSize(argument) : Error{ErrorCode::invalidArgument, "give one size"};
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
}
