// Random games by the million, with a progress bar.
#include "../common/output.hpp"
#include "report.hpp"
#include "request.hpp"

#include <lib2048/simulate.hpp>

#include <atomic>
#include <csignal>
#include <cstddef>
#include <iostream>
#include <new>
#include <string>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace {

std::atomic<bool> isInterrupted{false};

void drawBar(std::uint64_t done, std::uint64_t games) {
    constexpr std::size_t length = 40;
    const double share = games == 0 ? 1 : static_cast<double>(done) / static_cast<double>(games);
    const auto filled = static_cast<std::size_t>(share * length);
    std::cerr << "\r[" << std::string(filled, '#') << std::string(length - filled, ' ') << "] " << done << " games";
}

/// A classic variant gives a size that is chosen at run time.
lib2048::Result<lib2048::Statistics> simulate(lib2048::DynamicShape size, const lib2048::SimulationOptions& options) {
    try {
        return lib2048::simulate(lib2048::GameVariant::classic(size.rows(), size.columns()).value(), options);
    } catch (const std::system_error& failure) {
        return refusal("cannot start the threads (", failure.what(), "): ask for fewer with --threads");
    } catch (const std::bad_alloc&) {
        return refusal("out of memory: ask for fewer threads with --threads");
    }
}

}

int main(int argc, char** argv) {
    const lib2048::Result<Request> request = parseRequest({argv + 1, argv + argc});
    if (!request) {
        std::cerr << "simulate: " << request.error().message() << "\n\n" << usage;
        return 2;
    }
    if (request->wantsHelp) {
        std::cout << usage;
        return finishOutput("simulate");
    }

    lib2048::SimulationOptions options = request->options;
    std::signal(SIGINT, [](int) { isInterrupted = true; });
    options.shouldStop = [] { return isInterrupted.load(); };
    const bool showsBar = isatty(2) != 0;
    if (showsBar) options.onProgress = [&](const lib2048::Statistics& soFar) { drawBar(soFar.games(), options.games); };

    const lib2048::Result<lib2048::Statistics> statistics = simulate(request->size, options);
    if (showsBar) std::cerr << '\n';
    if (!statistics) {
        std::cerr << "simulate: " << statistics.error().message() << '\n';
        return 1;
    }
    (request->wantsJson ? printJson : printTable)(std::cout, *statistics);
    const int status = finishOutput("simulate");
    return isInterrupted ? 128 + SIGINT : status;
}
