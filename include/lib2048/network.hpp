// Learned play: n-tuple networks, trained by temporal-difference learning.
#pragma once

#include <lib2048/detail/bytes/quiet_stream.hpp>
#include <lib2048/detail/network/default_layout.hpp>
#include <lib2048/detail/network/network_format.hpp>
#include <lib2048/detail/network/training_run.hpp>
#include <lib2048/detail/store/draft.hpp>
#include <lib2048/position.hpp>
#include <lib2048/statistics.hpp>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <istream>
#include <optional>
#include <ostream>
#include <utility>
#include <vector>

namespace lib2048::inline v2 {

/// Unless told otherwise, `create` and `load` refuse a network that takes more memory than this to train.
inline constexpr std::uint64_t defaultMaxNetworkBytes = std::uint64_t{1} << 31;

/// The arguments of `TupleNetwork::create`.
struct NetworkOptions {
    /// Up to 256 tuples of 1 to 8 cells; none means good ones for the size. Each stands for all its images too.
    std::vector<std::vector<Cell>> tuples = {};
    /// The limit on `trainingBytes()`.
    std::uint64_t maxBytes = defaultMaxNetworkBytes;
};

class TupleNetwork;
struct TrainingOptions;

/// What one call of `train` has done.
class TrainingReport {
public:
    std::uint64_t moves() const { return totals_.moves; }
    std::chrono::duration<double> time() const { return time_; }
    /// The games that have ended.
    const Statistics& games() const { return totals_.games; }
    /// `shouldStop` ended the training.
    bool cancelled() const { return cancelled_; }

private:
    friend TrainingReport train(TupleNetwork& network, const TrainingOptions& options);

    detail::network::Totals totals_;
    std::chrono::duration<double> time_{};
    bool cancelled_ = false;
};

/// The arguments of `train`. It ends at the first limit that it meets, or after 100 million moves if it has none.
struct TrainingOptions {
    std::optional<detail::network::MoveBudget> moves = std::nullopt;
    /// By the clock, once the tables are ready, in any unit: `{.time = 10min}`.
    std::optional<std::chrono::duration<double>> time = std::nullopt;
    std::uint64_t seed = 0;
    /// The calling thread is one of them. 0 or less means one for each usable core. No more than 1024 start.
    int threads = 1;
    Rules rules{};
    /// Called about ten times a second and once at the end, on the calling thread. It may use and save the network.
    std::function<void(const TrainingReport&)> onProgress = nullptr;
    /// Cancels by returning true; what was learnt stays. The calling thread asks after every 1024 of its moves.
    std::function<bool()> shouldStop = nullptr;
};

/// Estimates the points still to come, on boards of one size, by adding up a weight for what each tuple of cells holds.
/// Any number of threads may use one network.
class TupleNetwork {
public:
    /// `Expectimax` may show it packed positions, and may trust it to tell the promising moves from the rest.
    static constexpr bool acceptsPacked = true;
    static constexpr bool ranksMoves = true;

    /// A network that has learnt nothing.
    static Result<TupleNetwork> create(int rows, int columns, const NetworkOptions& options = {});

    /// The file is replaced as `replaceFile` does it, whole or not at all.
    Result<void> save(const std::filesystem::path& file) const;
    static Result<TupleNetwork> load(const std::filesystem::path& file,
                                     std::uint64_t maxBytes = defaultMaxNetworkBytes);
    /// The same with binary streams. `load` reads what `save` wrote, and no further.
    Result<void> save(std::ostream& stream) const;
    static Result<TupleNetwork> load(std::istream& stream, std::uint64_t maxBytes = defaultMaxNetworkBytes);

    /// The points to be expected after a move and before its spawn; never negative. The size must be the network's.
    template <class Shape, class Storage>
    double operator()(const BasicPosition<Shape, Storage>& afterstate) const;

    /// The move whose points and afterstate are worth most, with no look-ahead. None if the game is over.
    template <class Shape, class Storage>
    [[nodiscard]] std::optional<Direction> bestMove(const BasicPosition<Shape, Storage>& position) const;

    int rows() const { return model_.layout.shape.rows(); }
    int columns() const { return model_.layout.shape.columns(); }
    const std::vector<std::vector<Cell>>& tuples() const { return model_.layout.tuples; }
    /// Over all calls of `train`, those before a `save` included.
    std::uint64_t movesTrained() const { return model_.movesTrained; }
    /// The memory that the weights take once training has begun. Until then, and in a file, they take a third.
    std::uint64_t trainingBytes() const { return model_.layout.trainingBytes(); }

private:
    friend TrainingReport train(TupleNetwork& network, const TrainingOptions& options);

    explicit TupleNetwork(detail::network::Model model) : model_{std::move(model)} {}

    template <class Position>
    void requireFit(const Position& position) const {
        LIB2048_REQUIRE(position.rows() == rows() && position.columns() == columns(),
                        "the position has another size than the network");
    }

    detail::network::Model model_;
};

/// Improves the network by self-play, and may be called again to go on. On one thread, the same calls with the same
/// numbers of moves and seeds give the same network.
inline TrainingReport train(TupleNetwork& network, const TrainingOptions& options = {});

inline Result<TupleNetwork> TupleNetwork::create(int rows, int columns, const NetworkOptions& options) {
    using namespace detail::network;
    const Result<DynamicShape> shape = DynamicShape::create(rows, columns);
    if (!shape) return shape.error();
    Layout layout{*shape, defaultFirstRanked(*shape), options.tuples.empty() ? defaultTuples(*shape) : options.tuples};
    if (const Result<void> sound = checkTuples(layout); !sound) return sound.error();
    if (const Result<void> fits = checkMemory(layout, options.maxBytes); !fits) return fits.error();
    return TupleNetwork{Model{std::move(layout)}};
}

inline Result<void> TupleNetwork::save(const std::filesystem::path& file) const {
    return detail::replaceNamedFile(file, [&](detail::Draft& draft) {
        detail::network::writeModel([&](std::string_view bytes) { draft.write(bytes); }, model_);
    });
}

inline Result<TupleNetwork> TupleNetwork::load(const std::filesystem::path& file, std::uint64_t maxBytes) {
    std::ifstream stream{file, std::ios::binary};
    if (!stream) return Error{ErrorCode::storeFailed, "cannot open the file: ", detail::lastCause().message()};
    return load(stream, maxBytes);
}

inline Result<void> TupleNetwork::save(std::ostream& stream) const {
    detail::QuietStream out{stream};
    detail::network::writeModel([&](std::string_view bytes) { out.write(bytes); }, model_);
    out.flush();
    if (out.hasFailed()) return Error{ErrorCode::storeFailed, "the network could not be written"};
    return {};
}

inline Result<TupleNetwork> TupleNetwork::load(std::istream& stream, std::uint64_t maxBytes) {
    detail::QuietStream in{stream};
    Result<detail::network::Model> model = detail::network::readModel(in, maxBytes);
    if (!model) return model.error();
    return TupleNetwork{std::move(*model)};
}

template <class Shape, class Storage>
double TupleNetwork::operator()(const BasicPosition<Shape, Storage>& afterstate) const {
    requireFit(afterstate);
    const double value = model_.valueOf(detail::network::materialOf(afterstate), model_.featureSum(afterstate));
    return value > 0 ? value : 0;
}

template <class Shape, class Storage>
std::optional<Direction> TupleNetwork::bestMove(const BasicPosition<Shape, Storage>& position) const {
    requireFit(position);
    const DirectionSet legal = position.legalMoves();
    if (legal.empty()) return std::nullopt;
    const auto slides = position.slideAll();
    return detail::network::bestOf(
        legal, [&](Direction move) { return model_.featureSum(slides[static_cast<std::size_t>(move)].position()); });
}

inline TrainingReport train(TupleNetwork& network, const TrainingOptions& options) {
    using Clock = std::chrono::steady_clock;
    network.model_.startLearning();
    const Clock::time_point start = Clock::now();
    TrainingReport report;
    std::chrono::duration<double> lastProgress{};
    const auto goesOn = [&](const detail::network::Totals& totals) {
        report.totals_ = totals;
        report.time_ = Clock::now() - start;
        if (options.onProgress && report.time_ - lastProgress >= std::chrono::milliseconds{100}) {
            options.onProgress(report);
            lastProgress = Clock::now() - start;
        }
        report.cancelled_ = options.shouldStop && options.shouldStop();
        return !report.cancelled_ && (!options.time || report.time_ < *options.time);
    };

    const std::uint64_t moves = detail::network::movesFor(options);
    const auto runOn = [&](auto shape) {
        return detail::network::TrainingRun{network.model_, shape, options.rules, options.seed, moves, options.threads}
            .run(goesOn);
    };
    const bool isClassicSize = network.rows() == 4 && network.columns() == 4;
    report.totals_ = isClassicSize ? runOn(FixedShape<4, 4>{}) : runOn(network.model_.layout.shape);
    report.time_ = Clock::now() - start;
    if (options.onProgress) options.onProgress(report);
    return report;
}

}
