// Learns a set of the default evaluator's weights by self-play, and prints it as a header. See docs/code-map.md.
// The method is temporal-difference learning, TD(λ), of the positions after a move.
#include "model.hpp"

#include <lib2048/board.hpp>
#include <lib2048/variant.hpp>

#include <cmath>
#include <cstddef>
#include <cstdio>
#include <string_view>
#include <utility>
#include <vector>

namespace {

using namespace lib2048;
using tuning::Model;

struct Recipe {
    const char* name;
    int horizon; ///< See `WeightSet`.
    int rounds;
    int livesPerGame;
    std::size_t longestRewind;
};

constexpr Recipe wide{.name = "wide", .horizon = 600, .rounds = 3000, .livesPerGame = 25, .longestRewind = 200};
constexpr Recipe narrow{.name = "narrow", .horizon = 200, .rounds = 400, .livesPerGame = 25, .longestRewind = 200};
constexpr Recipe fibonacci{
    .name = "fibonacci", .horizon = 600, .rounds = 1500, .livesPerGame = 25, .longestRewind = 200};
constexpr Recipe nine{.name = "nine", .horizon = 16, .rounds = 800, .livesPerGame = 25, .longestRewind = 200};

constexpr std::size_t movesPerRound = 10'000;
constexpr double firstRate = 6;
constexpr double lambda = 0.7;
constexpr int seed = 0; // Strength is measured on other seeds.

/// Plays on one kind of board, with no look-ahead. A lost game is taken back some moves and played on: without that,
/// it would seldom meet the large tiles among which a search spends most of its game.
template <class Board>
class Learner {
public:
    Learner(const Recipe& recipe, Board kind) : recipe_{recipe}, kind_{std::move(kind)} {}

    void playRound(Model& model, double rate) {
        for (std::size_t moves = 0; moves < movesPerRound;) {
            const std::size_t start = history_.empty() ? 0 : history_.size() - 1;
            playOut(model);
            learnBackTo(start, model, rate);
            moves += history_.size() - start;
            rewind();
        }
    }

private:
    using Tiles = typename Board::PositionType;

    static Direction greedyMove(const Model& model, const Tiles& tiles) {
        Direction best{};
        double bestEstimate = -1;
        for (const Direction direction : tiles.legalMoves()) {
            const auto slide = tiles.slide(direction);
            const double estimate = model.estimate(slide.position());
            if (estimate <= bestEstimate) continue;
            best = direction;
            bestEstimate = estimate;
        }
        return best;
    }

    void playOut(const Model& model) {
        Board board = kind_;
        board.restart(gameSeed(seed, ++lives_));
        if (!history_.empty()) {
            board = {history_.back(), board.generator()};
            board.spawn();
        }
        while (!board.isOver()) {
            board.move(greedyMove(model, board.position()));
            history_.push_back(board.position());
            board.spawn();
        }
    }

    void learnBackTo(std::size_t start, Model& model, double rate) const {
        const double discount = 1 - 1.0 / recipe_.horizon;
        double target = 0;
        for (std::size_t move = history_.size(); move-- > start;) {
            const double estimate = model.learn(history_[move], target, rate);
            target = 1 - discount + discount * (lambda * target + (1 - lambda) * estimate);
        }
    }

    void rewind() {
        const std::size_t moves = 1 + random_() % recipe_.longestRewind;
        const bool startsAnew = lives_ % recipe_.livesPerGame == 0 || moves > history_.size();
        history_.erase(startsAnew ? history_.begin() : history_.end() - static_cast<std::ptrdiff_t>(moves),
                       history_.end());
    }

    Recipe recipe_;
    Board kind_;
    std::vector<Tiles> history_; // The position after each move, before its spawn.
    DefaultRng random_{seed};
    int lives_ = 0;
};

/// The learners take turns on one model, at a rate that falls to nothing.
template <class... Boards>
Model train(const Recipe& recipe, const Boards&... kinds) {
    Model model;
    const auto play = [&](Learner<Boards>... learners) {
        for (int left = recipe.rounds; left > 0; --left)
            (learners.playRound(model, firstRate * left / recipe.rounds), ...);
    };
    play(Learner<Boards>{recipe, kinds}...);
    return model;
}

void printTable(const Model& model, detail::FeatureTable table, const char* title) {
    std::printf("    // %s\n", title);
    for (int row = 0; row < table.rows; ++row) {
        std::printf("   ");
        for (int column = 0; column < table.columns; ++column)
            std::printf("%4ld,", std::lround(model.weight(table.at(row, column))));
        std::printf("\n");
    }
}

void printHeader(const Recipe& recipe, const Model& model) {
    std::printf(
        R"(// Written by bench/search/tune.cpp. features.hpp says what the tables are; a feature that cannot occur has 0.
#pragma once

#include <lib2048/version.hpp>

#include <cstdint>

namespace lib2048::inline v2::detail {

inline constexpr int %sHorizon = %d;

// clang-format off
inline constexpr std::int16_t %sWeights[] = {
)",
        recipe.name, recipe.horizon, recipe.name);
    printTable(model, detail::outerEndPairs,
               "The end pair of an outer line. Down: the end's exponent. Across: its neighbour's.");
    printTable(model, detail::outerMiddlePairs, "Any other pair of an outer line.");
    printTable(model, detail::innerEndPairs, "The end pair of an inner line.");
    printTable(model, detail::innerMiddlePairs, "Any other pair of an inner line.");
    printTable(model, detail::outerRuns, "A run in an outer line. Down: the first step. Across: the other two.");
    printTable(model, detail::innerRuns, "A run in an inner line.");
    printTable(model, detail::cornerSquares,
               "A square in a corner. Down: the steps in its two rows. Across: those in its two columns.");
    printTable(model, detail::edgeSquares, "A square at an edge.");
    printTable(model, detail::innerSquares, "Any other square.");
    std::puts("};\n// clang-format on\n\n}");
}

}

int main(int argc, char** argv) {
    const std::string_view set = argc == 2 ? argv[1] : "";
    if (set == wide.name) {
        printHeader(wide, train(wide, Board<4>{}));
    } else if (set == narrow.name) {
        printHeader(narrow, train(narrow, RectBoard<2, 4>{}, RectBoard<2, 6>{}, RectBoard<3, 4>{}, RectBoard<3, 5>{}));
    } else if (set == nine.name) {
        printHeader(nine, train(nine, Board<3>{}));
    } else if (set == fibonacci.name) {
        const GameVariant variant = GameVariant::create({.tiles = TileSeries::fibonacci()}).value();
        printHeader(fibonacci, train(fibonacci, VariantBoard<>{variant, seed}));
    } else {
        std::fputs("usage: search_tune wide|narrow|nine|fibonacci > HEADER\n", stderr);
        return 2;
    }
}
