// Learned play: n-tuple networks, trained by temporal-difference learning.
#pragma once

#include <lib2048/detail/network/network_format.hpp>
#include <lib2048/detail/network/training_run.hpp>
#include <lib2048/detail/store/draft.hpp>
#include <lib2048/statistics.hpp>
#include <lib2048/variant.hpp>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace lib2048::inline v2 {

/// Unless told otherwise, `create` and `load` refuse a network that takes more memory than this to train.
inline constexpr std::uint64_t defaultMaxNetworkBytes = std::uint64_t{1} << 31;

/// The arguments of `TupleNetwork::create`.
struct NetworkOptions {
    /// Up to 1024 tuples of 1 to 8 open cells; none means good ones for the game. Each stands for its images too.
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
    /// For a network of the classic game only. By default, those of its variant.
    std::optional<Rules> rules = std::nullopt;
    /// Called about ten times a second and once at the end, on the calling thread. It may use and save the network.
    std::function<void(const TrainingReport&)> onProgress = nullptr;
    /// Cancels by returning true; what was learnt stays. The calling thread asks after every 1024 of its moves.
    std::function<bool()> shouldStop = nullptr;
};

/// Estimates the points still to come, in one kind of game, by adding up a weight for what each tuple of cells holds.
/// Any number of threads may use one network.
class TupleNetwork {
public:
    /// `Expectimax` may show it packed positions, and may trust it to tell the promising moves from the rest.
    static constexpr bool acceptsPacked = true;
    static constexpr bool ranksMoves = true;

    /// A network that has learnt nothing, for a variant or for the classic game.
    static Result<TupleNetwork> create(const GameVariant& variant, const NetworkOptions& options = {});
    static Result<TupleNetwork> create(int rows, int columns, const NetworkOptions& options = {});

    /// The file is replaced as `replaceFile` does it, whole or not at all.
    Result<void> save(const std::filesystem::path& file) const;
    static Result<TupleNetwork> load(const std::filesystem::path& file,
                                     std::uint64_t maxBytes = defaultMaxNetworkBytes);
    /// The same with binary streams. `load` reads what `save` wrote, and no further.
    Result<void> save(std::ostream& stream) const;
    static Result<TupleNetwork> load(std::istream& stream, std::uint64_t maxBytes = defaultMaxNetworkBytes);

    /// The size, walls, tiles and spawns are those of its own variant, or both games are classic but for their `Rules`.
    /// The target, the move limit and the charges do not count. Playing any other game stops the program.
    bool suits(const GameVariant& variant) const;
    template <class Layout, class Storage>
    bool suits(const BasicPosition<Layout, Storage>& position) const;

    /// The points to be expected after a move and before its spawn, if no move limit intervenes; never negative.
    template <class Layout, class Storage>
    double operator()(const BasicPosition<Layout, Storage>& afterstate) const;

    /// The move whose points and afterstate are worth most, with no look-ahead. None if the game is over.
    template <class Layout, class Storage>
    [[nodiscard]] std::optional<Direction> bestMove(const BasicPosition<Layout, Storage>& position) const;

    const GameVariant& variant() const { return model_.layout.variant; }
    int rows() const { return variant().rows(); }
    int columns() const { return variant().columns(); }
    const std::vector<std::vector<Cell>>& tuples() const { return model_.layout.tuples; }
    /// Over all calls of `train`, those before a `save` included.
    std::uint64_t movesTrained() const { return model_.movesTrained.get(); }
    /// The memory that the weights take once training has begun. Until then, and in a file, they take a third.
    std::uint64_t trainingBytes() const { return model_.layout.trainingBytes(); }

private:
    friend TrainingReport train(TupleNetwork& network, const TrainingOptions& options);

    explicit TupleNetwork(detail::network::Model model) : model_{std::move(model)} {}

    template <class Sized>
    bool hasSizeOf(const Sized& other) const {
        return other.rows() == rows() && other.columns() == columns();
    }

    detail::network::Model model_;
};

/// Improves the network by self-play, and may be called again to go on. On one thread, the same calls with the same
/// numbers of moves and seeds give the same network.
inline TrainingReport train(TupleNetwork& network, const TrainingOptions& options = {});

inline Result<TupleNetwork> TupleNetwork::create(const GameVariant& variant, const NetworkOptions& options) {
    using namespace detail::network;
    Layout layout = layoutFor(variant, options.tuples);
    if (const Result<void> sound = checkLayout(layout); !sound) return sound.error();
    if (const Result<void> fits = checkMemory(layout, options.maxBytes); !fits) return fits.error();
    return TupleNetwork{Model{std::move(layout)}};
}

inline Result<TupleNetwork> TupleNetwork::create(int rows, int columns, const NetworkOptions& options) {
    const Result<GameVariant> classic = GameVariant::classic(rows, columns);
    return classic ? create(*classic, options) : classic.error();
}

inline Result<void> TupleNetwork::save(const std::filesystem::path& file) const {
    return detail::replaceNamedFile(file, [&](const auto& write) { detail::network::writeModel(write, model_); });
}

inline Result<TupleNetwork> TupleNetwork::load(const std::filesystem::path& file, std::uint64_t maxBytes) {
    std::ifstream stream{file, std::ios::binary};
    if (!stream) return Error{ErrorCode::storeFailed, "cannot open the file: ", detail::lastCause().message()};
    return load(stream, maxBytes);
}

inline Result<void> TupleNetwork::save(std::ostream& stream) const {
    std::ostream own{stream ? stream.rdbuf() : nullptr}; // The caller's may have exceptions on.
    detail::network::writeModel([&](std::string_view bytes) { own << bytes; }, model_);
    if (!own.flush()) return Error{ErrorCode::storeFailed, "the network could not be written"};
    return {};
}

inline Result<TupleNetwork> TupleNetwork::load(std::istream& stream, std::uint64_t maxBytes) {
    Result<detail::network::Model> model = detail::network::readModel(stream, maxBytes);
    if (!model) return model.error();
    return TupleNetwork{std::move(*model)};
}

inline bool TupleNetwork::suits(const GameVariant& variant) const {
    const detail::VariantData& own = model_.layout.game();
    const detail::VariantData& other = detail::Access::data(variant);
    return hasSizeOf(variant) && (own.hash == other.hash || (own.classicRules && other.classicRules));
}

template <class Layout, class Storage>
bool TupleNetwork::suits(const BasicPosition<Layout, Storage>& position) const {
    if constexpr (BasicPosition<Layout, Storage>::isVariant)
        return suits(position.variant());
    else
        return hasSizeOf(position) && model_.layout.game().classicRules;
}

template <class Layout, class Storage>
double TupleNetwork::operator()(const BasicPosition<Layout, Storage>& afterstate) const {
    // A search packs the position of any variant that slides classically, once it has asked `suits`.
    const bool standsIn = std::same_as<Storage, PackedStorage> && model_.layout.game().slidesClassically;
    LIB2048_REQUIRE(standsIn ? hasSizeOf(afterstate) : suits(afterstate), "the network is for another size or variant");
    const double value = model_.valueOf(model_.scale.of(afterstate), model_.featureSum(afterstate));
    return value > 0 ? value : 0;
}

template <class Layout, class Storage>
std::optional<Direction> TupleNetwork::bestMove(const BasicPosition<Layout, Storage>& position) const {
    LIB2048_REQUIRE(suits(position), "the network is for another size or variant");
    const DirectionSet legal = position.legalMoves();
    if (legal.empty()) return std::nullopt;
    const auto slides = position.slideAll();
    return detail::network::bestOf(legal, [&](Direction move) {
        const auto& slid = slides[static_cast<std::size_t>(move)];
        return model_.featureSum(slid.position()) - model_.scale.pointsForgone(position, slid);
    });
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

    report.totals_ = detail::network::trainModel(network.model_, options, goesOn);
    report.time_ = Clock::now() - start;
    if (options.onProgress) options.onProgress(report);
    return report;
}

}
