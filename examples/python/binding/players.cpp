// Afterstates, the coach, the search and networks, for arrays of positions.
#include "conversions.hpp"
#include "gil.hpp"
#include "module.hpp"

#include <lib2048/coach.hpp>
#include <lib2048/network.hpp>
#include <lib2048/search.hpp>

#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <mutex>
#include <optional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace binding {
namespace {

using Seconds = std::chrono::duration<double>;
using Tuples = std::vector<std::vector<std::pair<int, int>>>;

std::optional<Seconds> toDuration(std::optional<double> seconds) {
    return seconds ? std::optional{Seconds{*seconds}} : std::nullopt;
}

SearchLimits limitsOf(std::optional<int> depth, std::optional<double> seconds, ReleasedGil& released) {
    const auto shouldStop = [&released] {
        released.checkSignals();
        return false;
    };
    return {depth, toDuration(seconds), shouldStop};
}

std::int64_t actionOf(std::optional<Direction> move) { return static_cast<std::int64_t>(move.value_or(Direction::up)); }

/// Calls `use(index, position)` for each of the positions.
template <class Use>
void forEachPosition(const Positions& positions, Use use) {
    ReleasedGil released{positions.size()};
    for (std::size_t index = 0; index < positions.shape(0); ++index) {
        if (index % 1024 == 0) released.checkSignals();
        use(index, positionAt(positions, index));
    }
}

nb::tuple afterstates(const Positions& positions) {
    const auto exponents = newArray<std::uint8_t>({positions.shape(0), 4, positions.shape(1), positions.shape(2)});
    const auto points = newArray<std::int64_t>({positions.shape(0), 4});
    const auto legal = newArray<bool>({positions.shape(0), 4});
    std::uint8_t* nextExponent = exponents.data();
    std::int64_t* nextPoints = points.data();
    bool* nextLegal = legal.data();
    forEachPosition(positions, [&](std::size_t, const DynamicPosition<>& position) {
        for (const auto& slid : position.slideAll()) {
            for (int row = 0; row < position.rows(); ++row)
                for (int column = 0; column < position.columns(); ++column)
                    *nextExponent++ = static_cast<std::uint8_t>(slid.position().at({row, column}).exponent());
            *nextPoints++ = static_cast<std::int64_t>(slid.points());
            *nextLegal++ = slid.moved();
        }
    });
    return nb::make_tuple(exponents, points, legal);
}

/// The value of each move as [position][direction], and minus infinity for an illegal one.
template <class Evaluate>
Array<double> search(const Positions& positions, const Rules& rules, std::optional<int> depth,
                     std::optional<double> seconds, Evaluate evaluate) {
    auto values = newArray<double>({positions.shape(0), 4});
    double* nextValue = values.data();
    ReleasedGil released;
    // A search of its own needs no lock. A shallow one would take longer to clear a large table than to run.
    const bool isShallow = depth && *depth <= 3;
    const SearchOptions options = isShallow ? SearchOptions{.tableBytes = 1 << 16} : SearchOptions{};
    Expectimax<DynamicPosition<>, Evaluate> searcher{rules, options, evaluate};
    const SearchLimits limits = limitsOf(depth, seconds, released);
    for (std::size_t index = 0; index < positions.shape(0); ++index) {
        released.checkSignals();
        const Analysis analysis = searcher.analyse(positionAt(positions, index), limits);
        for (const Direction direction : directions)
            *nextValue++ = analysis.value(direction).value_or(-std::numeric_limits<double>::infinity());
    }
    return values;
}

/// Any thread may play with a network at any time, even while it learns. Training and saving take turns.
class SharedNetwork {
public:
    SharedNetwork(int rows, int columns, const Tuples& tuples) : network_{create(rows, columns, tuples)} {}
    explicit SharedNetwork(const nb::bytes& bytes) : network_{fromBytes({bytes.c_str(), bytes.size()})} {}
    explicit SharedNetwork(const std::filesystem::path& path) : network_{load(path)} {}

    int rows() const { return network_.rows(); }
    int columns() const { return network_.columns(); }
    std::uint64_t movesTrained() const { return network_.movesTrained(); }

    void learn(std::optional<std::uint64_t> moves, std::optional<double> seconds, std::uint64_t seed, int threads,
               const Rules& rules) {
        ReleasedGil released;
        const std::scoped_lock lock{mutex_};
        const auto onProgress = [&](const TrainingReport&) { released.checkSignals(); };
        train(network_, {moves, toDuration(seconds), seed, threads, rules, onProgress});
    }

    nb::bytes save() {
        std::ostringstream stream;
        {
            const ReleasedGil released;
            const std::scoped_lock lock{mutex_};
            valueOrRaise(network_.save(stream));
        }
        const std::string bytes = std::move(stream).str();
        return nb::bytes{bytes.data(), bytes.size()};
    }

    /// Gives the cause if it fails.
    std::optional<std::string> saveTo(const std::filesystem::path& path) {
        const ReleasedGil released;
        const std::scoped_lock lock{mutex_};
        const Result<void> saved = network_.save(path);
        return saved ? std::nullopt : std::optional{std::string{saved.error().message()}};
    }

    Array<double> values(const Positions& afterstates) const {
        requireSizeOf(network_, afterstates);
        auto values = newArray<double>({afterstates.shape(0)});
        forEachPosition(afterstates, [&](std::size_t index, const DynamicPosition<>& afterstate) {
            values.data()[index] = network_(afterstate);
        });
        return values;
    }

    Array<std::int64_t> bestMoves(const Positions& positions) const {
        requireSizeOf(network_, positions);
        auto moves = newArray<std::int64_t>({positions.shape(0)});
        forEachPosition(positions, [&](std::size_t index, const DynamicPosition<>& position) {
            moves.data()[index] = actionOf(network_.bestMove(position));
        });
        return moves;
    }

    const TupleNetwork& network() const { return network_; }

private:
    static TupleNetwork create(int rows, int columns, const Tuples& tuples) {
        const ReleasedGil released;
        NetworkOptions options;
        for (const auto& tuple : tuples) {
            std::vector<Cell>& cells = options.tuples.emplace_back();
            for (const auto& [row, column] : tuple) cells.push_back({row, column});
        }
        return valueOrRaise(TupleNetwork::create(rows, columns, options));
    }

    template <class Source>
    static TupleNetwork load(Source& source) {
        const ReleasedGil released;
        TupleNetwork network = valueOrRaise(TupleNetwork::load(source));
        if (!network.suits(*GameVariant::classic(network.rows(), network.columns())))
            refuse(Error{ErrorCode::incompatible,
                         "the network is for a variant, and this package plays the classic game"});
        return network;
    }

    static TupleNetwork fromBytes(const std::string& bytes) {
        std::istringstream stream{bytes};
        return load(stream);
    }

    TupleNetwork network_;
    std::recursive_mutex mutex_; // A signal handler may save the network that its own thread is training.
};

Array<double> moveValues(const Positions& positions, const Rules& rules, std::optional<int> depth,
                         std::optional<double> seconds, const SharedNetwork* network) {
    if (network == nullptr) return search(positions, rules, depth, seconds, DefaultEvaluator{});
    requireSizeOf(*network, positions);
    return search<const TupleNetwork&>(positions, rules, depth, seconds, network->network());
}

Array<std::int64_t> hints(const Positions& positions, const Rules& rules, std::optional<int> depth,
                          std::optional<double> seconds, const SharedNetwork* network) {
    if (network != nullptr) requireSizeOf(*network, positions);
    auto moves = newArray<std::int64_t>({positions.shape(0)});
    ReleasedGil released;
    // The reward is points. A call may bring any number of positions from any games, and solving each would take long.
    Coach coach{{.goal = Goal::points, .maxBytes = 0, .network = network != nullptr ? &network->network() : nullptr}};
    const SearchLimits limits = limitsOf(depth, seconds, released);
    for (std::size_t index = 0; index < positions.shape(0); ++index) {
        released.checkSignals();
        moves.data()[index] = actionOf(coach.hint(DynamicBoard<>{positionAt(positions, index), 0, rules}, limits));
    }
    return moves;
}

}

void bindPlayers(nb::module_& module) {
    const auto required = nb::arg();
    const auto optional = nb::arg().none();

    nb::class_<SharedNetwork>(module, "Network")
        .def(nb::init<int, int, const Tuples&>())
        .def(nb::init<const nb::bytes&>())
        .def(nb::init<const std::filesystem::path&>())
        .def_prop_ro("rows", &SharedNetwork::rows)
        .def_prop_ro("columns", &SharedNetwork::columns)
        .def_prop_ro("moves_trained", &SharedNetwork::movesTrained)
        .def("train", &SharedNetwork::learn, optional, optional, required, required, required)
        .def("save", &SharedNetwork::save)
        .def("save_to", &SharedNetwork::saveTo)
        .def("values", &SharedNetwork::values)
        .def("best_moves", &SharedNetwork::bestMoves);

    module.attr("MAX_DEPTH") = maxSearchDepth;
    module.def("afterstates", &afterstates);
    module.def("hints", &hints, required, required, optional, optional, optional);
    module.def("move_values", &moveValues, required, required, optional, optional, optional);
}

}
