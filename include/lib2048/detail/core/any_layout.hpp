// The library's own questions to a position of any kind.
#pragma once

#include <lib2048/detail/kernel/mechanics.hpp>
#include <lib2048/detail/kernel/whole_board.hpp>
#include <lib2048/move_result.hpp>

#include <concepts>

namespace lib2048::inline v2 {
class GameVariant;
}

namespace lib2048::inline v2::detail {

template <class Layout>
concept IsVariant = std::same_as<Layout, GameVariant>;

template <class Layout>
concept IsFixed = Layout::isFixed;

template <class Layout, class Storage>
concept IsSolverWord = std::same_as<Layout, FixedShape<4, 4>> && std::same_as<Storage, PackedStorage>;

inline namespace LIB2048_ISA {

template <class Position>
using MechanicsOf = Mechanics<typename Position::LayoutType, typename Position::StorageType>;

/// With a callback, it also reports the motions.
template <class Position, class... OnMotion>
LIB2048_INLINE constexpr MoveResult slideInPlace(Position& position, Direction direction, OnMotion&... onMotion) {
    const Outcome outcome =
        MechanicsOf<Position>::slide(Access::cells(position), position.layout(), direction, onMotion...);
    return {outcome.moved, outcome.points};
}

template <class Position, class... OnMotion>
constexpr SlideResult<Position> slid(Position position, Direction direction, OnMotion&... onMotion) {
    const MoveResult result = slideInPlace(position, direction, onMotion...);
    return {position, result};
}

template <class Position>
struct MakeSlideResult {
    template <class Layout, class Cells>
    LIB2048_INLINE constexpr SlideResult<Position> operator()(const Layout& layout, const Cells& cells,
                                                              Outcome outcome) const {
        return {Access::make<Position>(layout, cells), {outcome.moved, outcome.points}};
    }
};

/// The cells where a tile could appear.
template <class Position>
constexpr auto vacantCells(const Position& position) {
    return MechanicsOf<Position>::vacantCells(Access::cells(position), position.layout());
}

/// The rank is one that the position can hold.
template <class Position>
constexpr Tile tileOfRank(const Position& position, int rank) {
    return MechanicsOf<Position>::tileOfRank(position.layout(), rank);
}

/// Of the size and the ranks, in all 64 bits on every target.
template <class Position>
std::uint64_t hashOf(const Position& position) {
    return WholeBoard<typename Position::ShapeType, typename Position::StorageType>::hash(Access::cells(position),
                                                                                          position.shape());
}

/// Copies the ranks between positions of one size, whatever tiles they stand for. They must fit.
template <class From, class To>
constexpr void copyRanks(const From& from, To& to) {
    copyCells(Access::cells(from), Access::cells(to), cellCount(from));
}

}
}
