// Advice on any board: a hint, the chance of the target, and the review of a game.
#pragma once

#include <lib2048/detail/coach/reviewer.hpp>
#include <lib2048/detail/coach/trials.hpp>
#include <lib2048/detail/solver/level_of.hpp>
#include <lib2048/estimate.hpp>
#include <lib2048/goal.hpp>
#include <lib2048/replay.hpp>
#include <lib2048/review.hpp>
#include <lib2048/search.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace lib2048::inline v2 {

class TupleNetwork;

/// The address of a `TupleNetwork`, or none. Only a program that gives one needs `network.hpp` and pays for it.
class CoachNetwork {
public:
    CoachNetwork(std::nullptr_t = nullptr) {}
    template <std::same_as<TupleNetwork> Network>
    CoachNetwork(const Network* network);

private:
    friend class Coach;

    detail::NetworkSearch search_;
};

/// The arguments of a `Coach`.
struct CoachOptions {
    /// By default the target until it is made, and then points.
    std::optional<Goal> goal = std::nullopt;
    /// The most memory for the solver; with 0 it never solves.
    std::uint64_t maxBytes = std::uint64_t{1} << 26;
    /// `.network = &network` judges the long games that the network suits. It must outlive the coach, and stay as it
    /// is.
    CoachNetwork network = nullptr;
};

/// Solves where that fits its memory and time, and searches otherwise. It never looks at a board's generator, and never
/// plans to spend a charge. Keep one for a whole game, as each answer helps the next. One thread at a time may use it.
class Coach {
public:
    Coach() : Coach{CoachOptions{}} {}
    explicit Coach(const CoachOptions& options) : adviser_{options.goal, options.maxBytes, options.network.search_} {}

    /// A good move; none if the game is over. With no limit it solves what fits its memory, or else searches briefly.
    template <class Layout, class Rng, class Storage>
    [[nodiscard]] std::optional<Direction> hint(const BasicBoard<Layout, Rng, Storage>& board,
                                                const SearchLimits& limits = {});

    /// How likely the target is, whatever the coach's goal. A `depth` holds for each move that it tries.
    template <class Layout, class Rng, class Storage>
    [[nodiscard]] Estimate chance(const BasicBoard<Layout, Rng, Storage>& board, const SearchLimits& limits = {}) {
        return detail::chanceOfTarget(adviser_, levelOf(board), limits);
    }

    /// Judges every move of a `Replay`. Edits and charges are not judged.
    template <class Board>
    [[nodiscard]] Review review(const BasicReplay<Board>& replay, const ReviewOptions& options = {});

private:
    template <class Board>
    VariantBoard<> levelOf(const Board& board) {
        if (!variant_ || !detail::plays(board, *variant_)) variant_ = detail::variantOf(board);
        return detail::levelOf(board, detail::withinStorage(board, *variant_));
    }

    detail::Adviser adviser_;
    /// That of the last board. Making one for a classic board takes longer than a short search.
    std::optional<GameVariant> variant_;
};

template <std::same_as<TupleNetwork> Network>
CoachNetwork::CoachNetwork(const Network* network) {
    if (!network) return;
    search_ = [network, search = Expectimax<VariantPosition, const Network&>{{}, *network}](
                  const VariantPosition& position, const SearchLimits& limits) mutable {
        return network->suits(position) ? std::optional{search.analyse(position, limits)} : std::nullopt;
    };
}

template <class Layout, class Rng, class Storage>
std::optional<Direction> Coach::hint(const BasicBoard<Layout, Rng, Storage>& board, const SearchLimits& limits) {
    const DirectionSet legal = board.legalMoves();
    if (legal.size() <= 1) return legal.empty() ? std::nullopt : std::optional{*legal.begin()};
    return adviser_.hint(levelOf(board), limits);
}

template <class Board>
Review Coach::review(const BasicReplay<Board>& replay, const ReviewOptions& options) {
    detail::Reviewer reviewer{adviser_, options, replay.start(), replay.moveCount()};
    BasicReplayPlayer<Board> player{replay};
    for (Board before = player.board(); player.step(); before = player.board()) {
        const Turn& turn = player.view().lastTurn();
        if (turn && !reviewer.add(player.stepIndex() - 1, before, turn.direction(), player.board())) break;
    }
    return reviewer.take();
}

}
