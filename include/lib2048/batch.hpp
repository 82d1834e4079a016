// Thousands of games in lockstep: a vectorised environment for learning.
#pragma once

#include <lib2048/board.hpp>
#include <lib2048/detail/batch/aligned_vector.hpp>
#include <lib2048/detail/batch/dispatch.hpp>
#include <lib2048/detail/batch/observe.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

namespace lib2048::inline v1 {

/// Games on N×N cells that all take a turn at once. Game i is `Board<N>{gameSeed(seed, i), rules}`.
/// Only the constructor allocates. The spans have an entry for each game, and are valid until the next step.
template <int N>
class Batch {
    static_assert(detail::isSide(N), "each side of a board is 2 to 16 cells");

public:
    template <std::integral Count, Seed Integer>
    LIB2048_PER_ISA Batch(Count games, Integer seed, const Rules& rules = {})
        : finalScores_(toCount(games)), finalMaxTiles_(size()), blocks_(blocksFor(size())), points_(lanes()),
          scores_(lanes()), moved_(lanes()), finished_(lanes()), legalMoves_(lanes()), rules_{rules},
          width_{detail::lockstepWidth()} {
        for (std::size_t game = 0; game < size(); ++game) put(game, Board<N>{gameSeed(seed, game), rules});
    }

    /// In each game, `play(action)`, and then `restart()` if it is over. An illegal action leaves its game as it is.
    /// A wrong number of actions, or one that is no direction, is refused with no game changed.
    LIB2048_PER_ISA Result<void> step(std::span<const Direction> actions) {
        if (const Result<void> valid = check(actions); !valid) return valid;
        for (std::size_t first = 0; first < size(); first += flightLanes)
            stepFlight(first, actions.subspan(first, (std::min)(flightLanes, size() - first)));
        return {};
    }

    /// The points of the last step.
    LIB2048_PER_ISA std::span<const std::uint64_t> points() const { return {points_.data(), size()}; }
    /// 1 where the last action was legal, else 0.
    LIB2048_PER_ISA std::span<const std::uint8_t> moved() const { return {moved_.data(), size()}; }
    /// 1 where the last step ended a game and began a new one, else 0.
    LIB2048_PER_ISA std::span<const std::uint8_t> finished() const { return {finished_.data(), size()}; }
    /// The legal moves of the position that the next action will meet.
    LIB2048_PER_ISA std::span<const DirectionSet> legalMoves() const { return {legalMoves_.data(), size()}; }
    /// The score and largest tile of the game that last finished in each place; 0 and empty until one has.
    LIB2048_PER_ISA std::span<const std::uint64_t> finalScores() const { return finalScores_; }
    LIB2048_PER_ISA std::span<const Tile> finalMaxTiles() const { return finalMaxTiles_; }

    LIB2048_PER_ISA Position<N> position(std::size_t game) const {
        return blockOf(game).position(detail::laneInBlock(game));
    }
    LIB2048_PER_ISA std::uint64_t score(std::size_t game) const { return scores_[checked(game)]; }

    /// A copy of one game, which plays on as it would here.
    LIB2048_PER_ISA Board<N> board(std::size_t game) const {
        return {position(game), generator(game), rules_, score(game)};
    }

    /// Gives one game exactly these tiles and a score of 0. Its generator runs on.
    LIB2048_PER_ISA void setPosition(std::size_t game, const Position<N>& position) {
        put(game, Board<N>{position, generator(game), rules_});
    }

    /// Writes each cell's exponent, as [game][row][column], to a contiguous buffer of exactly that many numbers.
    template <class Buffer>
    LIB2048_PER_ISA Result<void> writeExponents(Buffer&& buffer) const {
        const auto out = numbersIn(buffer);
        if (const Result<void> fits = checkSize(out.size(), 1); !fits) return fits;
        detail::forEachGame(blocks_.data(), size(), [&](std::size_t game, const std::uint8_t* exponents) {
            auto* const cells = out.data() + game * cellCount;
            for (std::size_t cell = 0; cell < cellCount; ++cell)
                cells[cell] = static_cast<typename decltype(out)::value_type>(exponents[cell]);
        });
        return {};
    }

    /// Writes ones and zeros as [game][plane][row][column]. Plane e marks the cells whose exponent is e, so plane 0
    /// the empty ones, and the last plane also all larger tiles. There are 2 to 49 planes.
    template <class Buffer>
    LIB2048_PER_ISA Result<void> writeOneHot(Buffer&& buffer, int planes) const {
        if (planes < 2 || planes > Tile::maxExponent + 1)
            return Error{ErrorCode::invalidArgument, "an observation has 2 to 49 planes, not ", planes};
        const auto out = numbersIn(buffer);
        const auto planeCount = static_cast<std::size_t>(planes);
        if (const Result<void> fits = checkSize(out.size(), planeCount); !fits) return fits;
        detail::forEachGame(blocks_.data(), size(), [&](std::size_t game, const std::uint8_t* exponents) {
            const auto observation = out.subspan(game * planeCount * cellCount, planeCount * cellCount);
            std::memset(observation.data(), 0, observation.size_bytes());
            for (std::size_t cell = 0; cell < cellCount; ++cell)
                observation[(exponents[cell] < planes ? exponents[cell] : planeCount - 1) * cellCount + cell] = 1;
        });
        return {};
    }

    LIB2048_PER_ISA std::size_t size() const { return finalScores_.size(); }
    const Rules& rules() const { return rules_; }

private:
    static constexpr std::size_t blockLanes = detail::blockLanes;
    static constexpr std::size_t flightLanes = detail::blocksInFlight * blockLanes;
    static constexpr std::size_t cellCount = detail::cellCount(FixedShape<N, N>{});

    template <class Count>
    LIB2048_PER_ISA static std::size_t toCount(Count games) {
        LIB2048_ASSERT(games > 0 || games == 0, "a batch cannot have fewer than 0 games");
        return static_cast<std::size_t>(games);
    }

    template <class Buffer>
    LIB2048_PER_ISA static auto numbersIn(Buffer& buffer) {
        using Number = std::remove_reference_t<decltype(*std::data(buffer))>;
        static_assert(std::is_arithmetic_v<Number> && !std::is_const_v<Number>, "a buffer holds writable numbers");
        return std::span<Number>{std::data(buffer), std::size(buffer)};
    }

    LIB2048_PER_ISA Result<void> checkSize(std::size_t numbers, std::size_t planes) const {
        const std::uint64_t needed = std::uint64_t{size()} * planes * cellCount;
        if (numbers == needed) return {};
        return Error{ErrorCode::invalidArgument, "the buffer holds ", numbers, " numbers, but needs exactly ", needed};
    }

    LIB2048_PER_ISA Result<void> check(std::span<const Direction> actions) const {
        if (actions.size() != size())
            return Error{ErrorCode::invalidArgument, "there are ", actions.size(), " actions for ", size(), " games"};
        // Eight at a time, up to the first that may be wrong.
        std::size_t game = 0;
        for (std::uint64_t eight = 0; game + 8 <= size(); game += 8) {
            std::memcpy(&eight, &actions[game], 8);
            if ((eight & ~(3 * detail::eachByte)) != 0) break;
        }
        for (; game < size(); ++game)
            if (!detail::isDirection(actions[game]))
                return Error{ErrorCode::invalidArgument,      "the action for game ",       game, " is ",
                             static_cast<int>(actions[game]), ", but directions are 0 to 3"};
        return {};
    }

    LIB2048_PER_ISA void stepFlight(std::size_t first, std::span<const Direction> actions) {
        Direction padded[flightLanes];
        const bool needsPadding = actions.size() % blockLanes != 0;
        if (needsPadding) std::fill(std::copy(actions.begin(), actions.end(), padded), std::end(padded), Direction::up);

        const detail::Flight<N> flight{&blocks_[first / blockLanes], blocksFor(actions.size()), &legalMoves_[first],
                                       detail::Access::fourThreshold(rules_)};
        const detail::StepArrays arrays{needsPadding ? padded : actions.data(), &moved_[first], &points_[first],
                                        &scores_[first]};
        detail::LaneBits over = detail::playTurn(width_, flight, arrays);
        if (needsPadding) over[flight.blockCount - 1] &= detail::lowBits(detail::laneInBlock(actions.size()));
        std::memset(&finished_[first], 0, actions.size());
        detail::forEachLane(over, [&](std::size_t lane) { restart(first + lane); });
    }

    LIB2048_PER_ISA void restart(std::size_t game) {
        finished_[game] = 1;
        finalScores_[game] = scores_[game];
        finalMaxTiles_[game] = blockOf(game).maxTile(detail::laneInBlock(game));
        put(game, Board<N>{generator(game), rules_});
    }

    LIB2048_PER_ISA void put(std::size_t game, const Board<N>& board) {
        blocks_[game / blockLanes].put(detail::laneInBlock(game), board);
        legalMoves_[game] = board.legalMoves();
        scores_[game] = 0;
    }

    LIB2048_PER_ISA std::size_t checked(std::size_t game) const {
        LIB2048_ASSERT(game < size(), "the batch has no such game");
        return game;
    }
    LIB2048_PER_ISA static std::size_t blocksFor(std::size_t games) { return (games + blockLanes - 1) / blockLanes; }
    LIB2048_PER_ISA std::size_t lanes() const { return blocks_.size() * blockLanes; }
    LIB2048_PER_ISA const detail::Block<N>& blockOf(std::size_t game) const {
        return blocks_[checked(game) / blockLanes];
    }
    LIB2048_PER_ISA DefaultRng generator(std::size_t game) const {
        return blockOf(game).generator(detail::laneInBlock(game));
    }

    std::vector<std::uint64_t> finalScores_;
    std::vector<Tile> finalMaxTiles_;
    // The rest are rounded up to whole blocks. The spare lanes hold empty boards, on which nothing happens.
    detail::AlignedVector<detail::Block<N>> blocks_;
    detail::AlignedVector<std::uint64_t> points_;
    detail::AlignedVector<std::uint64_t> scores_;
    detail::AlignedVector<std::uint8_t> moved_;
    detail::AlignedVector<std::uint8_t> finished_;
    detail::AlignedVector<DirectionSet> legalMoves_;
    Rules rules_;
    int width_;
};

}
