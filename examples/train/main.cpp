// Trains an n-tuple network with checkpoints, and shows how well it plays.
#include "../common/output.hpp"
#include "evaluation.hpp"
#include "network_files.hpp"
#include "progress_bar.hpp"
#include "train_request.hpp"

#include <lib2048/network.hpp>

#include <algorithm>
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

/// Each of them ends the training, and what was learnt is then saved.
void catchStopSignals() {
    const auto note = [](int number) { stopSignal = number; };
    std::signal(SIGINT, note);
    std::signal(SIGTERM, note);
#ifdef SIGHUP
    if (std::signal(SIGHUP, note) == SIG_IGN) std::signal(SIGHUP, SIG_IGN); // Under nohup, training goes on.
#endif
}

void complain(const Request& request, const lib2048::Error& error) {
    std::cerr << "train: " << request.file.string() << ": " << error.message() << '\n';
}

Result<TupleNetwork> openNetwork(const Request& request) {
    if (!std::filesystem::exists(request.file)) {
        if (!request.wantsTraining())
            return refusal("there is no such file; --seconds or --moves trains a new network");
        return request.variant ? TupleNetwork::create(*request.variant) : TupleNetwork::create(4, 4);
    }
    Result<TupleNetwork> network = TupleNetwork::load(request.file);
    if (network && request.variant && !network->suits(*request.variant))
        return refusal("the network is for ", network->rows(), "x", network->columns(),
                       network->variant().isClassic() ? "" : " in a variant", ", not for that --size or --level");
    if (network && request.wantsTraining()) resumeFromCheckpoint(*network, request.file);
    return network;
}

Result<void> trainAndSave(TupleNetwork& network, const Request& request) {
    // A file that cannot be written should be found out now, not after an hour.
    if (const Result<void> saved = saveWithCheckpoint(network, request.file); !saved) return saved;

    const bool showsBar = isatty(2) != 0;
    ProgressBar bar;
    std::chrono::duration<double> nextCheckpoint = request.checkpointInterval;
    lib2048::TrainingOptions options = request.training;
    options.shouldStop = isInterrupted;
    options.onProgress = [&](const lib2048::TrainingReport& soFar) {
        if (showsBar) bar.draw(soFar, options);
        if (soFar.time() < nextCheckpoint) return;
        const auto start = std::chrono::steady_clock::now();
        // Training goes on, since the next checkpoint may succeed.
        if (const Result<void> saved = saveWithCheckpoint(network, request.file); !saved)
            complain(request, saved.error());
        // However short the interval, saving gets only about a tenth of the time.
        const std::chrono::duration<double> saving = std::chrono::steady_clock::now() - start;
        nextCheckpoint = soFar.time() + std::max(request.checkpointInterval, 10 * saving);
    };
    const lib2048::TrainingReport report = train(network, options);
    if (showsBar) std::cerr << '\n';

    if (const Result<void> saved = saveWithCheckpoint(network, request.file); !saved) return saved;
    std::cout << "Trained " << report.moves() << " moves in " << std::fixed << std::setprecision(1)
              << report.time().count() << " s; the saved network has had " << network.movesTrained() << ".\n"
              << std::flush;
    return {};
}

Result<void> compactAndSave(TupleNetwork& network, const Request& request) {
    lib2048::CompactOptions options = request.compaction;
    options.seed = request.training.seed;
    options.shouldStop = isInterrupted;
    network = compact(network, options);
    if (isInterrupted()) return {}; // It is weaker than the one that was asked for.
    if (const Result<void> saved = network.save(request.compactFile); !saved)
        return refusal("cannot save the compact copy: ", saved.error().message());
    std::cout << "Kept " << network.weightCount() << " weights.\n" << std::flush;
    return {};
}

void showStrength(const TupleNetwork& network, const Request& request) {
    const auto start = std::chrono::steady_clock::now();
    EvaluationOptions options = request.evaluation;
    // On a large board, one game can outlast its watcher.
    options.shouldStop = [&] {
        return isInterrupted() || std::chrono::steady_clock::now() - start >= request.playTime;
    };
    const Evaluation evaluation = evaluate(network, options);
    const lib2048::Statistics& games = evaluation.games;
    std::cout << std::fixed << std::setprecision(0);
    if (evaluation.unfinishedScore && !isInterrupted())
        std::cout << "--play-seconds ran out in game " << games.games() + 1 << ", at " << *evaluation.unfinishedScore
                  << " points.\n";
    if (games.games() == 0) return;
    std::cout << games.games() << " games at depth " << options.depth << ": mean score " << games.meanScore()
              << ", standard error " << standardError(games) << ", " << std::setprecision(4)
              << evaluation.millisecondsPerMove() << " ms a move\n";
    for (const std::uint64_t value : network.variant().options().tiles.values())
        if (const double percent = percentReached(games, *network.variant().tileOf(value));
            percent > 0 && percent < 100)
            std::cout << std::setw(10) << value << " in " << std::setw(5) << std::setprecision(1) << percent << "%\n";
}

Result<void> run(const Request& request) {
    try {
        Result<TupleNetwork> network = openNetwork(request);
        if (!network) return network.error();
        catchStopSignals();
        if (request.wantsTraining())
            if (const Result<void> saved = trainAndSave(*network, request); !saved) return saved;
        if (!request.compactFile.empty() && !isInterrupted())
            if (const Result<void> saved = compactAndSave(*network, request); !saved) return saved;
        showStrength(*network, request);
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
