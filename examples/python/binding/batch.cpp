// The batch behind both environments.
#include "episodes.hpp"
#include "last_sights.hpp"
#include "module.hpp"
#include "observer.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace binding {
namespace {

Array<std::int64_t> toTable(const std::vector<Ending>& endings) {
    auto table = newArray<std::int64_t>({endings.size(), Ending::columns});
    if (!endings.empty()) std::memcpy(table.items().data(), endings.data(), table.items().size_bytes());
    return table;
}

DynamicBatch fromCheckpoint(const nb::bytes& checkpoint) {
    const std::string_view bytes{checkpoint.c_str(), checkpoint.size()};
    const ReleasedGil released{bytes.size()};
    return valueOrRaise(DynamicBatch::fromCheckpoint(bytes));
}

/// Reads what `SharedBatch::state` gave. Release 1.1 stored the checkpoint alone, and let no game get stuck.
Episodes fromState(nb::handle state) {
    if (nb::isinstance<nb::bytes>(state)) return {fromCheckpoint(nb::borrow<nb::bytes>(state))};
    Episodes episodes{fromCheckpoint(nb::cast<nb::bytes>(state[0])), nb::cast<std::int16_t>(state[1]),
                      nb::cast<std::vector<std::int16_t>>(state[2])};
    const auto table = integersOf(state[3]);
    for (std::span row = table.items(); row.size() >= Ending::columns; row = row.subspan(Ending::columns))
        episodes.endings.push_back({row[0], row[1], row[2], row[3], row[4]});
    const auto isInBatch = [&](const Ending& ending) { return ending.place() < episodes.batch.size(); };
    if (episodes.runs.size() != episodes.batch.size() ||
        !std::all_of(episodes.endings.begin(), episodes.endings.end(), isInBatch))
        throw nb::value_error("the pickle is damaged: its episodes are not those of its checkpoint");
    return episodes;
}

/// A batch that threads may share: its calls run one at a time. Its size and options never change.
class SharedBatch {
public:
    explicit SharedBatch(Episodes episodes) : episodes_{std::move(episodes)} {}

    GameVariant variant() const { return batch_.rules(); }

    nb::tuple step(nb::handle actions, Encoding encoding, std::uint8_t planes, bool restartsAtOnce) {
        const auto given = integersOf(actions);
        const Observer observer{batch_.rules(), encoding, planes};
        const auto observations = observer.take(observations_, games_);
        const auto rewards = rewards_.take({games_});
        const auto terminated = terminated_.take({games_});
        const auto truncated = truncated_.take({games_});
        const Infos infos = infos_.take(games_);
        LastSights lastSights;
        std::vector<std::int64_t> stuck;
        inTurn([&] {
            episodes_.step(given.items(), {&rewards[0], &infos.moved[0], &terminated[0], &truncated[0]});
            for (const Ending& ending : episodes_.endings)
                if (ending.isStuck != 0) stuck.push_back(ending.game);
            if (restartsAtOnce) {
                lastSights.take(episodes_, &infos.moved[0]);
                episodes_.restartEnded();
                for (const Ending& ending : episodes_.endings) infos.moved[ending.place()] = false;
            }
            infos.write(batch_);
            observer.write(batch_, observations.items());
        });
        return nb::make_tuple(observations, rewards, terminated, truncated, infos.toTuple(), stuck,
                              sightWriter_.write(lastSights, observer));
    }

    /// For each of the games there is a seed or none. There may be one start for all, or one for each in the batch.
    void restart(const std::vector<std::size_t>& games, const std::vector<std::optional<std::uint64_t>>& seeds,
                 const Positions* starts) {
        if (seeds.size() != games.size()) throw nb::value_error("there must be as many seeds as games");
        if (starts != nullptr && starts->size() != 1 && starts->size() != games_)
            refuse(
                Error{ErrorCode::invalidArgument, "there must be one position or ", games_, ", not ", starts->size()});
        if (starts != nullptr && starts->variant() != batch_.rules())
            throw nb::value_error("the board is of another variant than the environment");
        for (const std::size_t game : games) requireGame(game);
        inTurn([&] {
            for (std::size_t k = 0; k < games.size(); ++k) {
                const std::size_t game = games[k];
                episodes_.runs[game] = 0;
                if (seeds[k]) batch_.reseed(game, *seeds[k]);
                if (starts == nullptr) continue;
                const DefaultRng generator = batch_.board(game).generator();
                valueOrRaise(batch_.setBoard(game, starts->board(game % starts->size(), generator)));
            }
            if (starts == nullptr) batch_.restartEach(games);
        });
    }

    void reseed(std::uint64_t seed) {
        inTurn([&] {
            for (std::size_t game = 0; game < games_; ++game) batch_.reseed(game, gameSeed(seed, game));
        });
    }

    Array<std::uint8_t> observations(Encoding encoding, std::uint8_t planes) {
        const Observer observer{batch_.rules(), encoding, planes};
        auto observations = observer.take(observations_, games_);
        inTurn([&] { observer.write(batch_, observations.items()); });
        return observations;
    }

    nb::tuple infos() {
        const Infos infos = infos_.take(games_);
        setToZero(infos.moved);
        inTurn([&] { infos.write(batch_); });
        return infos.toTuple();
    }

    nb::tuple afterstates() {
        const auto ranks = newArray<std::uint8_t>({games_, 4, rowsOf(batch_.rules()), columnsOf(batch_.rules())});
        const auto points = newArray<std::int64_t>({games_, 4});
        const auto legal = newArray<bool>({games_, 4});
        inTurn([&] {
            valueOrRaise(batch_.writeAfterstates(ranks.items(), points.items()));
            valueOrRaise(batch_.writeLegalMask(legal.items()));
        });
        return nb::make_tuple(ranks, points, legal);
    }

    nb::object board(std::size_t game) {
        requireGame(game);
        return toPython(inTurn([&] { return batch_.board(game); }));
    }

    Array<std::int64_t> endings() {
        return toTable(inTurn([&] { return episodes_.endings; }));
    }

    nb::tuple state() {
        const Episodes copy = inTurn([&] { return episodes_; });
        const std::string checkpoint = inTurn([&] { return copy.batch.checkpoint(); });
        return nb::make_tuple(nb::bytes{checkpoint.data(), checkpoint.size()}, copy.maxRun, copy.runs,
                              toTable(copy.endings));
    }

private:
    /// No deadlock: a large batch never holds both locks, and a small one takes its mutex only under the interpreter's.
    template <class Work>
    auto inTurn(Work work) -> decltype(work()) {
        const ReleasedGil released{games_ * cellsOf(batch_.rules())};
        const std::scoped_lock lock{mutex_};
        return work();
    }

    void requireGame(std::size_t game) const {
        if (game >= games_) throw nb::index_error("the batch has no such game");
    }

    Episodes episodes_;
    DynamicBatch& batch_ = episodes_.batch;
    std::size_t games_ = batch_.size();
    std::mutex mutex_;

    // The interpreter's lock guards these.
    Spares<std::uint8_t> observations_;
    Spares<double> rewards_;
    Spares<bool> terminated_;
    Spares<bool> truncated_;
    SpareInfos infos_;
    SightWriter sightWriter_{games_};
};

void createBatch(SharedBatch* self, const GameVariant& variant, std::size_t games, bool restartsOnNextStep,
                 std::uint64_t maxSteps, bool endAtTarget, std::int16_t maxRun) {
    const BatchOptions options{restartsOnNextStep ? AutoRestart::nextStep : AutoRestart::never, maxSteps, endAtTarget};
    const ReleasedGil released{games * cellsOf(variant)};
    new (self) SharedBatch{{valueOrRaise(DynamicBatch::create(variant, games, 0, options)), maxRun}};
}

}

void bindBatch(nb::module_& module) {
    nb::enum_<Encoding>(module, "Encoding")
        .value("exponents", Encoding::exponents)
        .value("one_hot", Encoding::oneHot)
        .value("one_hot_planes_last", Encoding::oneHotPlanesLast);

    nb::class_<SharedBatch>(module, "Batch")
        .def("__init__", &createBatch)
        .def("__getstate__", &SharedBatch::state)
        .def("__setstate__", [](SharedBatch* self, nb::handle state) { new (self) SharedBatch{fromState(state)}; })
        .def("variant", &SharedBatch::variant)
        .def("step", &SharedBatch::step)
        .def("restart", &SharedBatch::restart, nb::arg(), nb::arg(), nb::arg().none())
        .def("reseed", &SharedBatch::reseed)
        .def("observations", &SharedBatch::observations)
        .def("infos", &SharedBatch::infos)
        .def("afterstates", &SharedBatch::afterstates)
        .def("board", &SharedBatch::board)
        .def("endings", &SharedBatch::endings);
}

}
