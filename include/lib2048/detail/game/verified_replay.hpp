// Part of replay.hpp.
#pragma once

#include <lib2048/detail/format/replay_format.hpp>
#include <lib2048/variant.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace lib2048::inline v2 {

/// What `Replay::verifyWith` accepts beyond the classic game.
struct VerifyOptions {
    bool allowEdits = false;    ///< Edits, and spawns that the rules could not have made.
    bool allowVariants = false; ///< Any `GameVariant`.
};

/// A replay whose every step is legal and whose score is right.
class Replay {
public:
    /// Finds the replay in `text` and plays it through. The error names the first illegal step. It refuses edits and
    /// variants. The parentheses keep Unreal's macro of this name away.
    static Result<Replay>(verify)(std::string_view text) { return verifyWith(text, {}); }
    static Result<Replay> verifyWith(std::string_view text, const VerifyOptions& options);

    /// The whole check of a contest: the replay is seeded, has no edit or chosen spawn, and starts with this board's
    /// tiles, score, rules or variant, largest tile and generator state.
    template <class BoardType>
    bool isFrom(const BoardType& board) const;
    /// True if a new game could begin with `start()`; false for a position that was set up.
    bool isFromOpening() const;
    /// True if the spawns follow from the generator, false if the replay lists any.
    bool isSeeded() const { return isSeeded_; }
    /// True if it has an edit, or a spawn that the rules could not have made.
    bool hasEdits() const { return hasEdits_; }

    /// What it was played under. That of a classic game `isClassic()`.
    const GameVariant& variant() const { return variant_; }
    /// The board before the first move, which can be any board. Its generator is the game's only if `isSeeded()`. Of a
    /// variant, it has the ranks and the rules that a `View` has.
    const DynamicBoard<>& start() const { return start_; }
    /// The tiles and the score after the last step.
    const DynamicPosition<>& position() const { return position_; }
    std::uint64_t score() const { return stored_.score; }
    std::uint64_t moveCount() const { return moveCount_; }
    /// The moves and the edits.
    std::uint64_t stepCount() const { return stored_.steps.count(); }

private:
    friend class ReplayPlayer;

    explicit Replay(detail::StoredReplay stored);

    VariantBoard<> firstBoard() const;
    Result<void> playThrough(const VerifyOptions& options);
    Result<void> playAllowed(VariantBoard<>& board, detail::Step& step, const VerifyOptions& options) const;

    detail::StoredReplay stored_;
    GameVariant variant_;
    DynamicBoard<> start_;
    DynamicPosition<> position_;
    std::uint64_t moveCount_ = 0;
    bool isSeeded_;
    bool hasEdits_ = false;
};

inline Replay::Replay(detail::StoredReplay stored)
    : stored_{std::move(stored)}, variant_{stored_.start.asVariant()},
      start_{stored_.start.ranks, stored_.generator, detail::VariantAccess::data(variant_).nearestRules,
             stored_.start.score},
      position_{stored_.start.ranks}, isSeeded_{!stored_.steps.listsSpawns()} {}

inline Result<Replay> Replay::verifyWith(std::string_view text, const VerifyOptions& options) {
    Result<detail::StoredReplay> stored = detail::readReplay(text);
    if (!stored) return stored.error();
    if (stored->start.variant && !options.allowVariants)
        return Error{ErrorCode::incompatible, "the replay is of a variant, and variants are not allowed"};
    Replay replay{*std::move(stored)};
    if (const Result<void> played = replay.playThrough(options); !played) return played.error();
    // Or `verify` would accept a text that it refused in an earlier release.
    if (replay.stored_.version > 1 && !replay.hasEdits() && replay.variant().isClassic())
        return Error{ErrorCode::damaged, "the replay has format 2, but neither an edit nor a variant"};
    return Result<Replay>{std::move(replay)};
}

template <class BoardType>
bool Replay::isFrom([[maybe_unused]] const BoardType& board) const {
    if constexpr (std::same_as<typename BoardType::GeneratorType, DefaultRng>)
        return isSeeded() && !hasEdits() && variant() == detail::variantOf(board) &&
               stored_.tileLimit == detail::tileLimit<BoardType> && start_.score() == board.score() &&
               start_.position() == detail::dynamicRanksOf(board.position()) && start_.generator() == board.generator();
    else
        return false; // Only the default generator has seeded replays.
}

inline bool Replay::isFromOpening() const {
    const VariantOptions& options = variant_.options();
    int tiles = 0;
    bool couldSpawn = true;
    detail::forEachCell(start_, [&](Cell cell) {
        if (start_.at(cell).empty()) return;
        ++tiles;
        couldSpawn = couldSpawn && detail::spawnTableOf(variant_).weightOf(start_.at(cell)) != 0;
    });
    const int openCells = detail::cellCount(start_) - static_cast<int>(options.walls.size());
    return couldSpawn && start_.score() == 0 && tiles == (std::min)(openCells, options.openingTiles);
}

/// A board whose storage ends at a smaller tile plays the variant in which no merge makes a larger one.
inline VariantBoard<> Replay::firstBoard() const {
    VariantOptions options = variant_.options();
    if (const Tile limit = stored_.tileLimit; limit.exponent() < Tile::maxExponent) {
        const auto values = variant_.options().tiles.values();
        options.tiles = *TileSeries::create({values.begin(), values.end()}, [&](std::uint64_t a, std::uint64_t b) {
            return a + b <= variant_.valueOf(limit);
        });
    }
    return {*stored_.start.positionUnder(*GameVariant::create(options)), stored_.generator, stored_.start.score};
}

inline Result<void> Replay::playAllowed(VariantBoard<>& board, detail::Step& step, const VerifyOptions& options) const {
    const bool isEdit = step.kind == detail::Step::Kind::edit;
    if (isEdit && !options.allowEdits) return Error{ErrorCode::illegalMove, "it is an edit, and edits are not allowed"};
    for (const detail::Operation& operation : step.operations)
        if (operation.tile > stored_.tileLimit)
            return Error{ErrorCode::illegalMove, "it places a tile beyond the board's largest"};
    if (const Result<void> played = detail::playStep(board, step); !played) return played;
    return step.countsAsEdit && !options.allowEdits ? detail::checkSpawns(board, step) : Result<void>{};
}

inline Result<void> Replay::playThrough(const VerifyOptions& options) {
    VariantBoard<> board = firstBoard();
    detail::Step step;
    for (detail::StoredSteps::Bookmark at; at.steps < stepCount();) {
        stored_.steps.read(at, step);
        if (const Result<void> played = playAllowed(board, step, options); !played)
            return Error{ErrorCode::illegalMove, "step ", at.steps, " is illegal: ", played.error().message()};
        if (step.kind != detail::Step::Kind::edit) ++moveCount_;
        if (step.kind == detail::Step::Kind::listedTurn) isSeeded_ = false;
        if (step.countsAsEdit) hasEdits_ = true;
    }
    position_ = detail::ranksOf(board.position());
    if (board.score() == score()) return {};
    return Error{ErrorCode::damaged, "the replay claims ", score(), " points, but its moves make ", board.score()};
}

}
