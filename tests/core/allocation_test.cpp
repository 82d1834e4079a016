#include "support/allocations.hpp"
#include "support/catch.hpp"

#include <lib2048/view.hpp>

#include <string>

namespace allocation_test {
using namespace lib2048;

/// Calls everything that a board and its position offer. Returns a sum of the answers, so that none is left out.
template <class AnyBoard>
std::uint64_t useEverything(int side) {
    std::uint64_t sum = AnyBoard::create(1, 17, 42).error().message().size();
    const auto add = [&](auto number) { sum += static_cast<std::uint64_t>(number); };
    AnyBoard board = AnyBoard::create(side, side, 42).value();
    for (std::size_t turn = 0; turn < 100; ++turn) {
        board.play(directions[turn % 4]);
        board.play(directions[turn % 3], [&](const Motion& motion) { add(motion.to().row); });
        if (board.move(directions[turn % 2])) board.spawn();
        add(static_cast<bool>(board.spawnAt({0, 0}, Tile::fromExponent(1))));
        add(board.hasWon());
        add(View{board}.score());
        add(std::hash<typename AnyBoard::PositionType>{}(board.position().canonical()));
        for (const auto& slid : board.position().slideAll()) add(slid.points());
        for (const PossibleSpawn spawn : board.position().spawns()) add(spawn.cell().column);
        for (const Direction direction : board.legalMoves()) add(direction);
        if (board.isOver()) board.restart();
    }
    board.restart(7);
    return sum + board.position().maxTile().value();
}

TEST_CASE("no operation of a board allocates") {
    const std::size_t before = test::allocationCount();
    const std::uint64_t sum = useEverything<Board<4>>(4) + useEverything<Board<4, DefaultRng, PackedStorage>>(4) +
                              useEverything<Board<6>>(6) + useEverything<DynamicBoard<>>(10);
    const std::size_t after = test::allocationCount();
    CHECK(after == before);

    // The counter does count.
    const std::string kept = std::string(100, ' ') + std::to_string(sum);
    CHECK(test::allocationCount() > after);
    CHECK(kept.size() > 100);
}

}
