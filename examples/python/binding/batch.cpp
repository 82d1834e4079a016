// The batch behind both environments.
#include "conversions.hpp"
#include "gil.hpp"
#include "module.hpp"

#include <lib2048/batch.hpp>
#include <lib2048/text.hpp>

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace binding {
namespace {

enum class Encoding : std::uint8_t { exponents, oneHot, oneHotPlanesLast };

std::vector<Direction> toDirections(std::span<const std::int64_t> actions) {
    const auto isWrong = [](std::int64_t action) { return (action & ~std::int64_t{3}) != 0; };
    std::vector<Direction> result(actions.size());
    // One test for all the actions lets the compiler use vectors.
    std::int64_t allBits = 0;
    std::transform(actions.begin(), actions.end(), result.begin(), [&](std::int64_t action) {
        allBits |= action;
        return static_cast<Direction>(action);
    });
    for (std::size_t game = 0; isWrong(allBits) && game < actions.size(); ++game)
        if (isWrong(actions[game]))
            refuse(Error{ErrorCode::invalidArgument, "the action for game ", game, " is ", actions[game],
                         ", but actions are 0 to 3"});
    return result;
}

/// A batch that threads may share: its calls run one at a time. Its size and options never change.
class SharedBatch {
public:
    SharedBatch(int rows, int columns, std::size_t games, const Rules& rules, const BatchOptions& options)
        : SharedBatch{[&] { return DynamicBatch::create(rows, columns, games, 0, rules, options); }} {}

    explicit SharedBatch(std::string_view checkpoint)
        : SharedBatch{[&] { return DynamicBatch::fromCheckpoint(checkpoint); }} {}

    nb::tuple step(const Integers<1>& actions, Encoding encoding, std::uint8_t planes) {
        const auto observations = newObservations(encoding, planes);
        const auto masks = newArray<std::int8_t>({games_, 4});
        const auto rewards = newArray<double>({games_});
        const auto terminated = newArray<bool>({games_});
        const auto truncated = newArray<bool>({games_});
        inTurn([&] {
            valueOrRaise(batch_.step(toDirections({actions.data(), actions.size()})));
            writeObservations(spanOf(observations), encoding, planes);
            valueOrRaise(batch_.writeLegalMask(spanOf(masks)));
            writeRewards(rewards.data());
            writeEndings(terminated.data(), truncated.data());
        });
        return nb::make_tuple(observations, masks, rewards, terminated, truncated);
    }

    /// For each of the games there is a seed or none, and a position if there are any. Wrong input changes no game.
    void restart(const std::vector<std::size_t>& games, const std::vector<std::optional<std::uint64_t>>& seeds,
                 const std::optional<Positions>& positions) {
        if (seeds.size() != games.size() || (positions && positions->shape(0) != games.size()))
            throw nb::value_error("there must be as many seeds and positions as games");
        for (const std::size_t game : games)
            if (game >= games_) throw nb::index_error("the batch has no such game");
        inTurn([&] {
            if (positions) requireSizeOf(batch_, *positions);
            for (std::size_t k = 0; positions && k < games.size(); ++k) positionAt(*positions, k);
            for (std::size_t k = 0; k < games.size(); ++k) {
                if (positions)
                    startFrom(games[k], seeds[k], positionAt(*positions, k));
                else if (seeds[k])
                    batch_.restart(games[k], *seeds[k]);
                else
                    batch_.restart(games[k]);
            }
        });
    }

    Array<std::uint8_t> observations(Encoding encoding, std::uint8_t planes) {
        auto observations = newObservations(encoding, planes);
        inTurn([&] { writeObservations(spanOf(observations), encoding, planes); });
        return observations;
    }

    Array<std::int8_t> masks() {
        auto masks = newArray<std::int8_t>({games_, 4});
        inTurn([&] { valueOrRaise(batch_.writeLegalMask(spanOf(masks))); });
        return masks;
    }

    Array<std::uint64_t> scores() {
        auto scores = newArray<std::uint64_t>({games_});
        inTurn([&] {
            for (std::size_t game = 0; game < games_; ++game) scores.data()[game] = batch_.score(game);
        });
        return scores;
    }

    nb::tuple afterstates() {
        const auto exponents = newArray<std::uint8_t>({games_, 4, rows_, columns_});
        const auto points = newArray<std::int64_t>({games_, 4});
        const auto legal = newArray<bool>({games_, 4});
        inTurn([&] {
            valueOrRaise(batch_.writeAfterstates(spanOf(exponents), spanOf(points)));
            valueOrRaise(batch_.writeLegalMask(spanOf(legal)));
        });
        return nb::make_tuple(exponents, points, legal);
    }

    std::vector<std::string> texts() {
        std::vector<std::string> texts;
        inTurn([&] {
            for (std::size_t game = 0; game < games_; ++game) texts.push_back(toText(batch_.position(game)));
        });
        return texts;
    }

    nb::bytes checkpoint() {
        std::string bytes;
        inTurn([&] { bytes = batch_.checkpoint(); });
        return nb::bytes{bytes.data(), bytes.size()};
    }

private:
    template <class Make>
    explicit SharedBatch(Make make)
        : batch_{[&] {
              const ReleasedGil released;
              return valueOrRaise(make());
          }()} {}

    /// No deadlock: a large batch never holds both locks, and a small one takes its mutex only under the interpreter's.
    template <class Work>
    void inTurn(Work work) {
        const ReleasedGil released{games_ * rows_ * columns_};
        const std::scoped_lock lock{mutex_};
        work();
    }

    Array<std::uint8_t> newObservations(Encoding encoding, std::size_t planes) const {
        if (encoding == Encoding::oneHot) return newArray<std::uint8_t>({games_, planes, rows_, columns_});
        if (encoding == Encoding::oneHotPlanesLast) return newArray<std::uint8_t>({games_, rows_, columns_, planes});
        return newArray<std::uint8_t>({games_, rows_, columns_});
    }

    void writeObservations(std::span<std::uint8_t> out, Encoding encoding, int planes) const {
        if (encoding == Encoding::oneHot)
            valueOrRaise(batch_.writeOneHot(out, planes));
        else if (encoding == Encoding::oneHotPlanesLast)
            valueOrRaise(batch_.writeOneHotPlanesLast(out, planes));
        else
            valueOrRaise(batch_.writeExponents(out));
    }

    void writeRewards(double* rewards) const {
        // A move's points are far below 2^63, and a signed number converts in one instruction.
        for (const std::uint64_t points : batch_.points())
            *rewards++ = static_cast<double>(static_cast<std::int64_t>(points));
    }

    /// As with Gymnasium's TimeLimit, a game that ends by the rules on its last step is truncated as well.
    void writeEndings(bool* terminated, bool* truncated) const {
        const std::span finished = batch_.finished();
        const std::span cutShort = batch_.truncated();
        for (std::size_t game = 0; game < finished.size(); ++game) {
            terminated[game] = finished[game] != cutShort[game];
            truncated[game] = cutShort[game] != 0;
        }
        const std::uint64_t limit = batch_.options().maxSteps;
        if (limit == 0) return;
        bool* const end = terminated + games_;
        for (bool* found = std::find(terminated, end, true); found != end; found = std::find(found + 1, end, true)) {
            const auto game = static_cast<std::size_t>(found - terminated);
            truncated[game] = batch_.steps(game) >= limit;
        }
    }

    void startFrom(std::size_t game, std::optional<std::uint64_t> seed, const DynamicPosition<>& position) {
        if (seed)
            valueOrRaise(
                batch_.setBoard(game, VariantBoard<>{*VariantPosition::from(position, batch_.rules()), *seed}));
        else
            batch_.setPosition(game, position);
    }

    DynamicBatch batch_;
    std::mutex mutex_;
    std::size_t games_ = batch_.size();
    std::size_t rows_ = static_cast<std::size_t>(batch_.rows());
    std::size_t columns_ = static_cast<std::size_t>(batch_.columns());
};

}

void bindBatch(nb::module_& module) {
    nb::enum_<Encoding>(module, "Encoding")
        .value("exponents", Encoding::exponents)
        .value("one_hot", Encoding::oneHot)
        .value("one_hot_planes_last", Encoding::oneHotPlanesLast);

    const auto create = [](SharedBatch* self, int rows, int columns, std::size_t games, const Rules& rules,
                           bool restartsOnNextStep, std::uint64_t maxSteps, bool endAtTarget) {
        const AutoRestart autoRestart = restartsOnNextStep ? AutoRestart::nextStep : AutoRestart::never;
        new (self) SharedBatch{rows, columns, games, rules, {autoRestart, maxSteps, endAtTarget}};
    };
    const auto restore = [](SharedBatch* self, const nb::bytes& checkpoint) {
        new (self) SharedBatch{std::string_view{checkpoint.c_str(), checkpoint.size()}};
    };
    nb::class_<SharedBatch>(module, "Batch")
        .def("__init__", create)
        .def("__getstate__", &SharedBatch::checkpoint)
        .def("__setstate__", restore)
        .def("step", &SharedBatch::step)
        .def("restart", &SharedBatch::restart, nb::arg(), nb::arg(), nb::arg().none())
        .def("observations", &SharedBatch::observations)
        .def("masks", &SharedBatch::masks)
        .def("scores", &SharedBatch::scores)
        .def("afterstates", &SharedBatch::afterstates)
        .def("texts", &SharedBatch::texts);
}

}
