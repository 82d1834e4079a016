// Learned play: n-tuple networks, trained by temporal-difference learning.
#pragma once

#include <lib2048/detail/network/compaction.hpp>
#include <lib2048/detail/network/default_layout.hpp>
#include <lib2048/detail/network/network_format.hpp>
#include <lib2048/detail/store/draft.hpp>
#include <lib2048/training_options.hpp>
#include <lib2048/variant.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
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
    /// Large tiles are known by their order, and their size is valued apart. Without it, the network is the textbook's.
    bool ranks = true;
    /// What the tuples first make of every position. A high value makes training explore.
    double initialValue = 0;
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

    /// Writes what play needs. The file is replaced as `replaceFile` does it, whole or not at all.
    Result<void> save(const std::filesystem::path& file) const { return write(file, false); }
    /// Also writes the learning rates and the games under way, so that training can go on exactly.
    Result<void> saveCheckpoint(const std::filesystem::path& file) const { return write(file, true); }
    /// Reads either.
    static Result<TupleNetwork> load(const std::filesystem::path& file,
                                     std::uint64_t maxBytes = defaultMaxNetworkBytes);
    /// The same with binary streams. `load` reads what was written, and no further.
    Result<void> save(std::ostream& stream) const { return write(stream, false); }
    Result<void> saveCheckpoint(std::ostream& stream) const { return write(stream, true); }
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

    /// The first 8192 weights are the baselines.
    std::size_t weightCount() const { return model_.weights.size(); }
    float weight(std::size_t index) const;
    Result<void> setWeight(std::size_t index, float value);
    /// The index of the weight that each image of each tuple selects, tuple by tuple.
    template <class Layout, class Storage>
    std::vector<std::size_t> weightsOf(const BasicPosition<Layout, Storage>& afterstate) const;

    const GameVariant& variant() const { return model_.layout.variant; }
    int rows() const { return variant().rows(); }
    int columns() const { return variant().columns(); }
    const std::vector<std::vector<Cell>>& tuples() const { return model_.layout.tuples; }
    bool isCompact() const { return model_.kept.has_value(); }
    /// Over all calls of `train`, those before a `save` included.
    std::uint64_t movesTrained() const { return model_.movesTrained.get(); }
    /// The memory that the weights take once training has begun. To play, they take about a third.
    std::uint64_t trainingBytes() const { return model_.trainingBytes(); }

private:
    friend TrainingReport train(TupleNetwork& network, const TrainingOptions& options);
    friend TupleNetwork compact(const TupleNetwork& network, const CompactOptions& options);

    explicit TupleNetwork(detail::network::Model model) : model_{std::move(model)} {}

    Result<void> write(const std::filesystem::path& file, bool isCheckpoint) const;
    Result<void> write(std::ostream& stream, bool isCheckpoint) const;

    template <class Sized>
    bool hasSizeOf(const Sized& other) const {
        return other.rows() == rows() && other.columns() == columns();
    }

    detail::network::Model model_;
};

/// Improves the network by self-play, and may be called again to go on. On one thread, the options and the number of
/// moves decide the network, however they are split over calls and checkpoints.
inline TrainingReport train(TupleNetwork& network, const TrainingOptions& options = {});

/// A copy that has only the weights that matter most. It plays, trains, saves and loads like any other.
[[nodiscard]] inline TupleNetwork compact(const TupleNetwork& network, const CompactOptions& options = {});

inline Result<TupleNetwork> TupleNetwork::create(const GameVariant& variant, const NetworkOptions& options) {
    using namespace detail::network;
    Layout layout = layoutFor(variant, options.tuples, !options.ranks);
    if (const Result<void> sound = checkLayout(layout); !sound) return sound.error();
    if (const Result<void> fits = checkMemory(layout.trainingBytes(), options.maxBytes); !fits) return fits.error();
    if (!(std::fabs(options.initialValue) < 0x1p95))
        return Error{ErrorCode::invalidArgument, "the initial value is a number below 2^95"};
    return TupleNetwork{untrainedModel(std::move(layout), options.initialValue)};
}

inline Result<TupleNetwork> TupleNetwork::create(int rows, int columns, const NetworkOptions& options) {
    const Result<GameVariant> classic = GameVariant::classic(rows, columns);
    return classic ? create(*classic, options) : classic.error();
}

inline Result<void> TupleNetwork::write(const std::filesystem::path& file, bool isCheckpoint) const {
    return detail::replaceNamedFile(file,
                                    [&](const auto& sink) { detail::network::writeModel(sink, model_, isCheckpoint); });
}

inline Result<TupleNetwork> TupleNetwork::load(const std::filesystem::path& file, std::uint64_t maxBytes) {
    std::ifstream stream{file, std::ios::binary};
    if (!stream) return Error{ErrorCode::storeFailed, "cannot open the file: ", detail::lastCause().message()};
    return load(stream, maxBytes);
}

inline Result<void> TupleNetwork::write(std::ostream& stream, bool isCheckpoint) const {
    std::ostream own{stream ? stream.rdbuf() : nullptr}; // The caller's may have exceptions on.
    detail::network::writeModel([&](std::string_view bytes) { own << bytes; }, model_, isCheckpoint);
    if (!own.flush()) return Error{ErrorCode::storeFailed, "the network could not be written"};
    return {};
}

inline Result<TupleNetwork> TupleNetwork::load(std::istream& stream, std::uint64_t maxBytes) {
    using namespace detail::network;
    Result<Model> model = readModel(StreamSource{std::istream{stream ? stream.rdbuf() : nullptr}}, maxBytes);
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
    return legal.empty() ? std::nullopt : std::optional{model_.bestMove(position, legal)};
}

inline float TupleNetwork::weight(std::size_t index) const {
    LIB2048_REQUIRE(index < weightCount(), "the network has no weight of that index");
    return model_.weights[index].get();
}

inline Result<void> TupleNetwork::setWeight(std::size_t index, float value) {
    if (index >= weightCount())
        return Error{ErrorCode::invalidArgument, "the network has ", weightCount(), " weights, and so none at ", index};
    if (!detail::network::isSoundWeight(value))
        return Error{ErrorCode::invalidArgument, "a weight is a number below 2^96"};
    model_.weights[index].set(value);
    return {};
}

template <class Layout, class Storage>
std::vector<std::size_t> TupleNetwork::weightsOf(const BasicPosition<Layout, Storage>& afterstate) const {
    LIB2048_REQUIRE(suits(afterstate), "the network is for another size or variant");
    std::vector<std::size_t> all;
    model_.forEachBlock(afterstate, [&](const auto& indices, std::size_t block) {
        const detail::network::Indices places = model_.placed(indices);
        all.insert(all.end(), places.of, places.of + model_.index.featuresIn(block));
    });
    return all;
}

inline TrainingReport train(TupleNetwork& network, const TrainingOptions& options) {
    return detail::network::TrainingRun{network.model_, options}.run();
}

inline TupleNetwork compact(const TupleNetwork& network, const CompactOptions& options) {
    return TupleNetwork{detail::network::compactModel(network.model_, options)};
}

}
