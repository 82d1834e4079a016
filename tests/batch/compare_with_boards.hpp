// Plays a batch beside a board for each of its games.
#pragma once

#include "batch/model_game.hpp"
#include "batch/random_levels.hpp"

namespace test {

inline constexpr lib2048::AutoRestart modes[] = {lib2048::AutoRestart::sameStep, lib2048::AutoRestart::nextStep,
                                                 lib2048::AutoRestart::never};

/// How often games ended, so that a test can tell that it has seen what it is about.
struct Endings {
    int finished = 0;
    int truncated = 0;
};

/// Replaces a game in one of the four ways, with tiles up to the series' limit and scores up to their own.
template <class AnyBatch>
void replaceAtRandom(AnyBatch& batch, std::size_t i, ModelGame& model, reference::Generator& random) {
    const lib2048::GameVariant variant = model.board().variant();
    const lib2048::VariantPosition position = randomPosition(variant, random);
    const std::uint32_t seed = random.next();
    lib2048::Allowance left = variant.allowance();
    if (left.moves) left.moves = below(random, *left.moves + 1);
    left.swaps = below(random, left.swaps + 1);
    switch (random.next() % 4) {
    case 0:
        model.replace({position, model.board().generator()});
        batch.setPosition(i, position);
        break;
    case 1:
        model.replace({position, seed, seed % 2 == 0 ? seed : ~std::uint64_t{seed}, left});
        REQUIRE(batch.setBoard(i, model.board()));
        break;
    case 2:
        model.restart();
        batch.restart(i);
        break;
    default: model.replace({variant, seed}); batch.restart(i, seed);
    }
}

/// The batch is new, with the seed 42. Its even games are left alone. Now and then the odd ones are replaced, and it
/// goes through a checkpoint.
template <class AnyBatch>
Endings compareWithBoards(AnyBatch batch, const lib2048::GameVariant& variant, int steps) {
    const lib2048::BatchOptions options = batch.options();
    INFO(batch.size() << " games of " << lib2048::detail::variantText(variant) << " in mode "
                      << static_cast<int>(options.autoRestart));
    std::vector<ModelGame> models;
    models.reserve(batch.size());
    for (std::size_t i = 0; i < batch.size(); ++i)
        models.emplace_back(lib2048::VariantBoard<>{variant, lib2048::gameSeed(42, options.firstGame + i)}, options);
    const auto compare = [&](int step) {
        for (std::size_t i = 0; i < batch.size(); ++i)
            if (shownBy(batch, i) != models[i].shown())
                FAIL("game " << i << " at step " << step << " has" << shownBy(batch, i) << " for" << models[i].shown());
    };

    reference::Generator random{6};
    Endings endings;
    for (int step = 0; step < steps; ++step) {
        if (step % 8 == 3)
            for (std::size_t i = 1; i < batch.size(); i += 2) replaceAtRandom(batch, i, models[i], random);
        if (step % 13 == 12) batch = AnyBatch::fromCheckpoint(batch.checkpoint()).value();
        if (step == 0 || step % 8 == 3 || step % 13 == 12) compare(step);

        const std::vector<lib2048::Direction> actions = randomActions(batch.size(), random);
        REQUIRE(batch.step(actions));
        for (std::size_t i = 0; i < batch.size(); ++i) {
            models[i].step(actions[i]);
            endings.finished += batch.finished()[i];
            endings.truncated += batch.truncated()[i];
        }
        compare(step);
    }
    return endings;
}

}
