// How well a network plays.
#pragma once

#include <lib2048/network.hpp>
#include <lib2048/search.hpp>

#include <cmath>
#include <cstdint>
#include <ctime>
#include <functional>
#include <optional>

struct EvaluationOptions {
    std::uint64_t games = 1000;
    /// 1 is no look-ahead.
    int depth = 1;
    /// Game k has the seed `gameSeed(seed, k)`.
    std::uint64_t seed = 2048;
    /// Leaves out the game in hand, and those after it.
    std::function<bool()> shouldStop = [] { return false; };
};

struct Evaluation {
    lib2048::Statistics games;
    /// Of the game in hand, if `shouldStop` ended the evaluation.
    std::optional<std::uint64_t> unfinishedScore;
    std::uint64_t moves = 0;
    double processorSeconds = 0;

    double millisecondsPerMove() const { return 1000 * processorSeconds / static_cast<double>(moves); }
};

inline double processorSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

inline double standardError(const lib2048::Statistics& games) {
    return games.games() == 0 ? 0 : games.scoreDeviation() / std::sqrt(static_cast<double>(games.games()));
}

inline double percentReached(const lib2048::Statistics& games, lib2048::Tile tile) {
    return games.games() == 0 ? 0 : 100 * static_cast<double>(games.reached(tile)) / static_cast<double>(games.games());
}

inline Evaluation evaluate(const lib2048::TupleNetwork& network, const EvaluationOptions& options) {
    using namespace lib2048;
    Expectimax<VariantPosition, const TupleNetwork&> ai{SearchOptions{}, network};
    const SearchLimits limits{.depth = options.depth, .shouldStop = options.shouldStop};
    Evaluation evaluation;
    const double start = processorSeconds();
    for (std::uint64_t game = 0; game < options.games && !evaluation.unfinishedScore; ++game) {
        VariantBoard<> board{network.variant(), gameSeed(options.seed, game)};
        for (; !board.isOver() && !options.shouldStop(); ++evaluation.moves)
            board.play(*ai.bestMove(board.position(), limits));
        if (board.isOver())
            evaluation.games.add(board);
        else
            evaluation.unfinishedScore = board.score();
    }
    evaluation.processorSeconds = processorSeconds() - start;
    return evaluation;
}
