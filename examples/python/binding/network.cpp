// Making, training, saving and asking networks.
#include "network.hpp"
#include "module.hpp"

#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace binding {
namespace {

using Tuples = std::vector<std::vector<std::pair<int, int>>>;

void createNetwork(SharedNetwork* self, const GameVariant& variant, const Tuples& tuples, std::uint64_t maxBytes) {
    const ReleasedGil released;
    NetworkOptions options{.maxBytes = maxBytes};
    for (const auto& tuple : tuples) {
        std::vector<Cell>& cells = options.tuples.emplace_back();
        for (const auto& [row, column] : tuple) cells.push_back({row, column});
    }
    new (self) SharedNetwork{valueOrRaise(TupleNetwork::create(variant, options))};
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

void learn(SharedNetwork& shared, std::optional<std::uint64_t> moves, std::optional<double> seconds, std::uint64_t seed,
           int threads, const Rules* rules) {
    ReleasedGil released;
    const auto turn = released.waitFor(shared.mutex);
    TrainingOptions options{.moves = moves, .time = toDuration(seconds), .seed = seed, .threads = threads};
    if (rules != nullptr && !shared.network.variant().isClassic())
        throw nb::value_error("rules are for a classic network, and this one has a variant");
    if (rules != nullptr) options.rules = *rules;
    options.shouldStop = released.shouldStop();
    train(shared.network, options);
    released.raiseIfInterrupted();
}

template <class Target>
Result<void> saveInTurn(SharedNetwork& shared, Target& target) {
    ReleasedGil released;
    const auto turn = released.waitFor(shared.mutex);
    return shared.network.save(target);
}

nb::bytes saveBytes(SharedNetwork& shared) {
    std::ostringstream stream;
    valueOrRaise(saveInTurn(shared, stream));
    const std::string bytes = std::move(stream).str();
    return nb::bytes{bytes.data(), bytes.size()};
}

/// Gives the cause if it fails.
std::optional<std::string> saveFile(SharedNetwork& shared, const std::filesystem::path& path) {
    const Result<void> saved = saveInTurn(shared, path);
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
    module.attr("MAX_NETWORK_BYTES") = defaultMaxNetworkBytes;
    nb::class_<SharedNetwork>(module, "Network")
        .def("__init__", &createNetwork)
        .def("__init__", &loadBytes)
        .def("__init__", &loadFile)
        .def("variant", [](const SharedNetwork& shared) { return shared.network.variant(); })
        .def("moves_trained", [](const SharedNetwork& shared) { return shared.network.movesTrained(); })
        .def("train", &learn, nb::arg().none(), nb::arg().none(), nb::arg(), nb::arg(), nb::arg().none())
        .def("save", &saveBytes)
        .def("save_to", &saveFile)
        .def("values", &networkValues)
        .def("best_moves", &networkMoves);
}

}
