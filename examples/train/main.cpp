// Trains an n-tuple network with checkpoints, and shows how well it plays.
#include "../common/output.hpp"
#include "../simulate/report.hpp"
#include "evaluation.hpp"
#include "network_file.hpp"
#include "progress_bar.hpp"
#include "train_request.hpp"

#include <lib2048/network.hpp>

#include <atomic>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <iomanip>
#include <iostream>
#include <new>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace {

using lib2048::Result;
using lib2048::TupleNetwork;

std::atomic<int> stopSignal{0};

bool isInterrupted() { return stopSignal != 0; }

void complain(const Request& request, const lib2048::Error& error) {
    std::cerr << "train: " << request.file.string() << ": " << error.message() << '\n';
}

Result<TupleNetwork> openNetwork(const Request& request) {
    if (!std::filesystem::exists(request.file)) {
        if (!request.wantsTraining())
            return refusal("there is no such file; --seconds or --moves trains a new network");
        return request.size ? TupleNetwork::create(request.size->rows(), request.size->columns())
                            : TupleNetwork::create(4, 4);
    }
    Result<TupleNetwork> network = readCheckpoint(request.file);
    if (network && request.size &&
        (request.size->rows() != network->rows() || request.size->columns() != network->columns()))
        return refusal("the network is for ", network->rows(), "x", network->columns(), ", not for that --size");
    return network;
}

Result<void> trainAndSave(TupleNetwork& network, const Request& request) {
    // A file that cannot be written should be found out now, not after an hour.
    if (const Result<void> saved = writeCheckpoint(network, request.file); !saved) return saved;

    const bool showsBar = isatty(2) != 0;
    ProgressBar bar;
    std::chrono::duration<double> lastCheckpoint{};
    lib2048::TrainingOptions options = request.training;
    options.shouldStop = isInterrupted;
    options.onProgress = [&](const lib2048::TrainingReport& soFar) {
        if (showsBar) bar.draw(soFar, options);
        if (soFar.time() - lastCheckpoint < request.checkpointInterval) return;
        lastCheckpoint = soFar.time();
        // Training goes on, since the next checkpoint may succeed.
        if (const Result<void> saved = writeCheckpoint(network, request.file); !saved) complain(request, saved.error());
    };
    const lib2048::TrainingReport report = train(network, options);
    if (showsBar) std::cerr << '\n';

    if (const Result<void> saved = writeCheckpoint(network, request.file); !saved) return saved;
    std::cout << "Trained " << report.moves() << " moves in " << std::fixed << std::setprecision(1)
              << report.time().count() << " s; the saved network has had " << network.movesTrained() << ".\n"
              << std::flush;
    return {};
}

void showStrength(const TupleNetwork& network, EvaluationOptions options) {
    options.shouldStop = isInterrupted;
    const Evaluation evaluation = evaluate(network, options);
    const lib2048::Statistics& games = evaluation.games;
    if (games.games() == 0) return;
    std::cout << std::fixed << std::setprecision(0) << games.games() << " games at depth " << options.depth
              << ": mean score " << games.meanScore() << ", standard error " << standardError(games) << ", "
              << std::setprecision(4) << evaluation.millisecondsPerMove() << " ms a move\n";
    for (const lib2048::Tile tile : tilesOfInterest(games))
        std::cout << std::setw(10) << tile.value() << " in " << std::setw(5) << std::setprecision(1)
                  << percentReached(games, tile) << "%\n";
}

Result<void> run(const Request& request) {
    try {
        Result<TupleNetwork> network = openNetwork(request);
        if (!network) return network.error();
        for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int number) { stopSignal = number; });
        if (request.wantsTraining())
            if (const Result<void> saved = trainAndSave(*network, request); !saved) return saved;
        showStrength(*network, request.evaluation);
        return {};
    } catch (const std::filesystem::filesystem_error& failure) {
        return refusal("cannot open it: ", failure.code().message());
    } catch (const std::system_error& failure) {
        return refusal("cannot start the threads (", failure.what(), "): ask for fewer with --threads");
    } catch (const std::bad_alloc&) {
        return refusal("there is not enough memory for the network");
    }
}

}

int main(int argc, char** argv) {
    const Result<Request> request = parseRequest({argv + 1, argv + argc});
    if (!request) {
        std::cerr << "train: " << request.error().message() << "\n\n" << usage;
        return 2;
    }
    if (request->wantsHelp) {
        std::cout << usage;
    } else if (const Result<void> done = run(*request); !done) {
        complain(*request, done.error());
        return 1;
    }
    const int status = finishOutput("train");
    return isInterrupted() ? 128 + stopSignal : status;
}
