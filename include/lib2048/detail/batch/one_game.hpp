#pragma once

#include <lib2048/detail/batch/engine.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// One game of a batch, as a board or a position.
template <class Layout>
class OneGame {
public:
    using Position = BasicPosition<Layout, ByteStorage>;
    using Board = BasicBoard<Layout, DefaultRng, ByteStorage>;

    OneGame(const Layout& layout, const BatchState& state, std::size_t game)
        : layout_{layout}, state_{state}, game_{game} {
        LIB2048_REQUIRE(game < state.games, "the batch has no such game");
    }

    Position position() const { return positionFrom(games().cellsOf(game_), blockLanes); }
    Position finalPosition() const { return positionFrom(finalRanks().data(), 1); }
    std::span<const std::uint8_t> finalRanks() const {
        return {finalCellsOf(layout_, state_, game_), toSize(cellCount(layout_))};
    }
    std::uint64_t score() const { return scoreOf(state_, game_); }
    std::uint64_t steps() const { return stepsOf(state_, game_); }
    DefaultRng generator() const { return *DefaultRng::fromState(games().generatorState(game_)); }
    Board board() const { return boardFrom(position(), generator(), score(), state_[field::allowances][game_]); }

    std::optional<Spawn> spawned() const {
        if (state_[field::moved][game_] == 0) return std::nullopt;
        return Spawn{cellAt(state_[field::spawnedCells][game_], layout_.columns()),
                     state_.lane.tiles[state_[field::spawnedRanks][game_]]};
    }

    void setGenerator(const DefaultRng& generator) { games().setGeneratorState(game_, generator.state()); }

    template <class Other>
    void setPosition(const Other& position) {
        const Result<Position> own = converted(position);
        // NOLINTNEXTLINE(*-stringview-data-usage): a message ends in a zero.
        LIB2048_REQUIRE_WITH_CAUSE(own, "the position does not suit the batch", own.error().message().data());
        games().setPosition(game_, *own);
        resetCounts(state_, game_);
    }

    template <class Other>
    Result<void> setBoard(const Other& board) {
        if (const Result<void> fits = checkSameSize(layout_, board); !fits) return fits;
        if (!hasRules(board.rules())) return Error{ErrorCode::incompatible, "the board has other rules than the batch"};
        set(*converted(board.position()), board.generator(), board.score(), board.allowance());
        return {};
    }

    void set(const Position& position, const DefaultRng& generator, std::uint64_t score, const Allowance& left) {
        games().setPosition(game_, position);
        setGenerator(generator);
        resetCounts(state_, game_, score);
        state_[field::allowances][game_] = left;
        if (left.moves == 0) state_[field::legalMoves][game_] = {};
    }

    /// The position whose ranks lie `stride` bytes apart.
    Position positionFrom(const std::uint8_t* ranks, std::size_t stride) const {
        Position position{layout_};
        for (int cell = 0; cell < cellCount(layout_); ++cell)
            setExponent(Access::cells(position), cell, ranks[toSize(cell) * stride]);
        return position;
    }

private:
    auto games() const { return state_.gamesOf(laneShapeOf(layout_)); }

    Board boardFrom(const Position& position, DefaultRng generator, std::uint64_t score, const Allowance& left) const {
        if constexpr (IsVariant<Layout>)
            return {position, generator, score, left};
        else
            return {position, generator, state_.rules, score};
    }

    template <class Other>
    Result<Position> converted(const Other& position) const {
        if constexpr (std::is_same_v<Other, Position>)
            if (position.layout() == layout_) return position;
        return Position::from(position, layout_);
    }

    template <class OtherRules>
    bool hasRules(const OtherRules& other) const {
        if constexpr (std::is_same_v<OtherRules, typename Board::RulesType>) {
            return other == rulesOf(layout_, state_);
        } else {
            const Rules* const own = asClassic(rulesOf(layout_, state_));
            return own != nullptr && asClassic(other) != nullptr && *own == *asClassic(other);
        }
    }

    const Layout& layout_;
    const BatchState& state_;
    std::size_t game_;
};

}
