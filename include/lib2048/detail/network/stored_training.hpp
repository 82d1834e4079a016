// What a training checkpoint holds beside the network. This is a file format: see docs/network.md.
#pragma once

#include <lib2048/detail/network/stored_weights.hpp>
#include <lib2048/detail/threads/thread_team.hpp>

#include <cstddef>
#include <cstdint>

namespace lib2048::inline v2::detail::network {

/// The most threads that train, on any platform.
inline constexpr int maxLearners = 1024;
static_assert(maxLearners >= ThreadTeam::maxSize);

template <class Out>
void writeGenerator(Out& out, const DefaultRng& generator) {
    for (const std::uint32_t part : generator.state()) out.put(4, part);
}

template <class In>
DefaultRng readGenerator(In& in) {
    DefaultRng::State state{};
    for (std::uint32_t& part : state) part = static_cast<std::uint32_t>(in.get(4));
    const Result<DefaultRng> generator = DefaultRng::fromState(state);
    if (!generator) in.damaged(generator.error().message());
    return generator ? *generator : DefaultRng{};
}

template <class Out>
void writeParkedGame(Out& out, const ParkedGame& game) {
    writeGenerator(out, game.spawns);
    out.put(8, game.score);
    out.put(8, game.run.moves);
    out.put(1, game.run.losses);
    out.put(1, game.points.size());
    for (const std::uint64_t points : game.points) out.put(8, points);
    for (const std::uint8_t rank : game.ranks) out.put(1, rank);
}

template <class In>
ParkedGame readParkedGame(In& in, const GameVariant& variant) {
    ParkedGame game{readGenerator(in), in.get(8), {in.get(8), in.get(1, "number of losses", 0, maxRetries)}};
    game.points.resize(toSize(in.get(1, "trail length", 0, int{trailLength - 1})));
    for (std::uint64_t& points : game.points) points = in.get(8);
    for (std::size_t position = 0; position < ParkedGame::ownPositions + game.points.size(); ++position)
        forEachCell(variant, [&](Cell cell) {
            const int most = variant.isWall(cell) ? 0 : Access::data(variant).rankCount();
            game.ranks.push_back(static_cast<std::uint8_t>(in.get(1, "rank of a tile", 0, most)));
        });
    return game;
}

template <class Out>
void writeTraining(Out& out, const Model& model) {
    out.put(8, model.training.seed);
    out.put(4, model.training.learners.size());
    for (const ParkedLearner& learner : model.training.learners) {
        writeGenerator(out, learner.random);
        out.put(1, learner.turn);
        out.put(1, !learner.games.empty());
        for (const ParkedGame& game : learner.games) writeParkedGame(out, game);
    }
    out.put(1, !model.coherence.empty());
    for (const Coherence& sums : model.coherence) {
        writeFloat(out, sums.error.get());
        writeFloat(out, sums.absoluteError.get());
    }
    out.putChecksum();
}

template <class In>
void readTraining(In& in, Model& model) {
    model.training.seed = in.get(8);
    for (int left = in.get(4, "number of threads", 0, maxLearners); in && left > 0; --left) {
        ParkedLearner learner{readGenerator(in), toSize(in.get(1, "turn", 0, int{gamesAtOnce - 1}))};
        if (in.get(1, "mark for games", 0, 1) == 1)
            while (learner.games.size() < gamesAtOnce)
                learner.games.push_back(readParkedGame(in, model.layout.variant));
        model.training.learners.push_back(std::move(learner));
    }
    const std::size_t count = in.get(1, "mark for coherence", 0, 1) == 1 ? model.weights.size() : 0;
    model.coherence = readFloats<Coherence, 2>(in, count, "the coherence of weight",
                                               [](const float* sums) { return Coherence{sums[0], sums[1]}; });
    for (const Coherence& sums : model.coherence)
        if (std::fabs(sums.error.get()) > sums.absoluteError.get()) return in.damaged("a learning rate is above 1");
}

}
