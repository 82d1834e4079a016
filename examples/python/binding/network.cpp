// Making, training, saving and asking networks.
#include "network.hpp"
#include "module.hpp"

#include <lib2048/pretrained.hpp>

#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace binding {
namespace {

using Tuples = std::vector<std::vector<std::pair<int, int>>>;

using Count = std::optional<std::uint64_t>;

void createNetwork(SharedNetwork* self, const GameVariant& variant, const Tuples& tuples, std::uint64_t maxBytes,
                   bool ranks, double initialValue) {
    const ReleasedGil released;
    NetworkOptions options{.maxBytes = maxBytes, .ranks = ranks, .initialValue = initialValue};
    for (const auto& tuple : tuples) {
        std::vector<Cell>& cells = options.tuples.emplace_back();
        for (const auto& [row, column] : tuple) cells.push_back({row, column});
    }
    new (self) SharedNetwork{valueOrRaise(TupleNetwork::create(variant, options))};
}

Tuples tuplesOf(const SharedNetwork& shared) {
    Tuples tuples;
    for (const std::vector<Cell>& cells : shared.network.tuples()) {
        tuples.emplace_back();
        for (const Cell cell : cells) tuples.back().emplace_back(cell.row, cell.column);
    }
    return tuples;
}

SharedNetwork* pretrained() {
    const ReleasedGil released;
    return new SharedNetwork{pretrainedNetwork()};
}

void loadFile(SharedNetwork* self, const std::filesystem::path& path, std::uint64_t maxBytes) {
    const ReleasedGil released;
    new (self) SharedNetwork{valueOrRaise(TupleNetwork::load(path, maxBytes))};
}

void loadBytes(SharedNetwork* self, const nb::bytes& bytes, std::uint64_t maxBytes) {
    std::istringstream stream{{bytes.c_str(), bytes.size()}};
    const ReleasedGil released;
    new (self) SharedNetwork{valueOrRaise(TupleNetwork::load(stream, maxBytes))};
}

void createTraining(TrainingOptions* self, Count moves, Count games, std::optional<double> seconds, std::uint64_t seed,
                    int threads, std::optional<Rules> rules, std::optional<double> rate, double lambda, bool coherence,
                    bool practice) {
    new (self)
        TrainingOptions{moves, games, toDuration(seconds), seed, threads, rules, rate, lambda, coherence, practice};
}

/// Each callback may be None.
void learn(SharedNetwork& shared, TrainingOptions options, nb::handle onGame, nb::handle onProgress,
           nb::handle shouldStop) {
    if (options.rules && !shared.network.variant().isClassic())
        throw nb::value_error("rules are for a classic network, and this one has a variant");
    ReleasedGil released;
    const auto turn = released.waitFor(shared.mutex);
    if (!onGame.is_none())
        options.onGame = [&](const TrainedGame& game) {
            released.inPython([&] { onGame(game.score, game.moves, game.maxTile.value()); });
        };
    if (!onProgress.is_none())
        options.onProgress = [&](const TrainingReport& report) {
            const Statistics& games = report.games();
            released.inPython(
                [&] { onProgress(report.moves(), report.time().count(), games.games(), games.meanScore()); });
        };
    options.shouldStop = [&, isInterrupted = released.shouldStop()] {
        bool isAsked = false;
        if (!shouldStop.is_none()) released.inPython([&] { isAsked = shouldStop().is(Py_True); });
        return isInterrupted() || isAsked;
    };

    if (std::exchange(shared.isTraining, true))
        throw std::runtime_error{"the network is already training on this thread"};
    const auto whenDone = [](SharedNetwork* network) { network->isTraining = false; };
    const std::unique_ptr<SharedNetwork, decltype(whenDone)> training{&shared};
    train(shared.network, options);
    released.raiseIfInterrupted();
}

SharedNetwork* compacted(SharedNetwork& shared, std::uint64_t weights, std::uint64_t watchedMoves,
                         std::uint64_t trainedMoves, std::uint64_t seed) {
    ReleasedGil released;
    const auto turn = released.waitFor(shared.mutex);
    TupleNetwork result = compact(shared.network, {weights, watchedMoves, trainedMoves, seed, released.shouldStop()});
    released.raiseIfInterrupted();
    return new SharedNetwork{std::move(result)};
}

template <class Target>
Result<void> saveInTurn(SharedNetwork& shared, Target& target, bool isCheckpoint) {
    ReleasedGil released;
    const auto turn = released.waitFor(shared.mutex);
    return isCheckpoint ? shared.network.saveCheckpoint(target) : shared.network.save(target);
}

nb::bytes checkpointOf(SharedNetwork& shared) {
    std::ostringstream stream;
    valueOrRaise(saveInTurn(shared, stream, true));
    const std::string bytes = std::move(stream).str();
    return nb::bytes{bytes.data(), bytes.size()};
}

/// Gives the cause if it fails.
std::optional<std::string> saveFile(SharedNetwork& shared, const std::filesystem::path& path, bool isCheckpoint) {
    const Result<void> saved = saveInTurn(shared, path, isCheckpoint);
    return saved ? std::nullopt : std::optional{toText(saved.error())};
}

Array<double> networkValues(const SharedNetwork& shared, const Positions& afterstates) {
    shared.requireSuits(afterstates);
    auto values = newArray<double>({afterstates.size()});
    afterstates.forEach([&](std::size_t index) { values[index] = shared.network(afterstates[index]); });
    return values;
}

Array<std::int64_t> networkMoves(const SharedNetwork& shared, const Positions& positions) {
    shared.requireSuits(positions);
    auto actions = newArray<std::int64_t>({positions.size()});
    positions.forEach([&](std::size_t index) {
        const VariantBoard<> board = positions.board(index);
        actions[index] = board.isOver() ? noAction : actionOf(shared.network.bestMove(board.position()));
    });
    return actions;
}

}

void bindNetwork(nb::module_& module) {
    const auto required = nb::arg();
    const auto optional = nb::arg().none();

    module.attr("MAX_NETWORK_BYTES") = defaultMaxNetworkBytes;
    nb::class_<TrainingOptions>(module, "Training")
        .def("__init__", &createTraining, optional, optional, optional, required, required, optional, optional,
             required, required, required);

    nb::class_<SharedNetwork>(module, "Network")
        .def("__init__", &createNetwork)
        .def("__init__", &loadBytes)
        .def("__init__", &loadFile)
        .def("variant", [](const SharedNetwork& shared) { return shared.network.variant(); })
        .def("tuples", &tuplesOf)
        .def("moves_trained", [](const SharedNetwork& shared) { return shared.network.movesTrained(); })
        .def("train", &learn, required, optional, optional, optional)
        .def("compact", &compacted)
        .def("checkpoint", &checkpointOf)
        .def("save", &saveFile)
        .def("values", &networkValues)
        .def("best_moves", &networkMoves);
    module.def("pretrained_network", &pretrained);
}

}
