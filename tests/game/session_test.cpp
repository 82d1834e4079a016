#include "scene.hpp"

#include <set>

namespace {

using namespace game_support;

TEST_CASE("a game plays as its board would") {
    DynamicBoard<> board = newBoard();
    AnyGame game{board};
    std::uint64_t moves = 0;
    for (std::size_t turn = 0; !board.isOver(); ++turn) {
        const PlayResult expected = board.play(directions[turn * turn / 3 % 4]);
        const PlayResult result = game.play(directions[turn * turn / 3 % 4]);
        moves += expected ? 1U : 0U;
        REQUIRE((result.spawned() == expected.spawned() && result.points() == expected.points()));
        REQUIRE((game.board() == board && game.moveCount() == moves));
    }
    CHECK(game.isOver());
    game.restart();
    board.restart();
    CHECK(game.board() == board);
    CHECK((game.moveCount() == 0 && !game.canUndo() && !game.lastTurn()));
}

TEST_CASE("a refused size leaves the game in progress") {
    AnyGame game{newBoard(4, 1, Rules::evenOdds())};
    playTurns(game, 5);
    const View before = game.view();
    CHECK(failsWith(game.restart(17, 4), ErrorCode::invalidSize, "17x4"));
    CHECK(isSameGame(game, before));
    REQUIRE(game.restart(3, 5));
    CHECK((game.view().rows() == 3 && game.view().columns() == 5 && game.view().rules() == Rules::evenOdds()));
}

TEST_CASE("a blocked move does not spoil undo or redo") {
    const DynamicBoard<> start = boardOf({{0, 8}, {16, 32}});
    AnyGame game{start};
    REQUIRE(game.play(Direction::left));
    REQUIRE_FALSE(game.play(Direction::left));
    REQUIRE(game.undo());
    CHECK(game.board() == start);
    CHECK_FALSE(game.undo());
    REQUIRE_FALSE(game.play(Direction::down));
    CHECK(game.redo());
}

TEST_CASE("undo reaches as far as its limit, and a new move ends redo") {
    for (const std::size_t limit : {std::size_t{0}, std::size_t{1}, std::size_t{7}, unlimitedUndo}) {
        AnyGame game{newBoard(), {.undoLimit = limit}};
        std::vector<DynamicBoard<>> boards{game.board()};
        for (int turn = 0; turn < 20; ++turn) {
            playTurns(game, 1);
            boards.push_back(game.board());
        }
        std::size_t at = 20;
        for (; game.undo(); --at) REQUIRE((game.board() == boards[at - 1] && game.moveCount() == at - 1));
        CHECK(20 - at == (std::min)(limit, std::size_t{20}));
        for (; game.redo(); ++at) REQUIRE((game.board() == boards[at + 1] && game.lastTurn()));
        CHECK(at == 20);
        game.undo();
        playTurns(game, 1);
        CHECK_FALSE(game.canRedo());
    }
}

TEST_CASE("undo re-rolls a spawn only on request") {
    for (const bool rerolls : {false, true}) {
        AnyGame game{boardOf({{2, 0, 0}, {0, 0, 0}, {0, 0, 0}}), {.rerollOnUndo = rerolls}};
        std::set<int> cells;
        for (int attempt = 0; attempt < 100; ++attempt) {
            const Cell cell = game.play(Direction::right).spawned()->cell();
            cells.insert(cell.row * 3 + cell.column);
            const DynamicBoard<> after = game.board();
            REQUIRE((game.undo() && game.redo() && game.board() == after && game.undo()));
        }
        CHECK(cells.size() == (rerolls ? 8 : 1));
    }
}

TEST_CASE("a win pauses the game until the player keeps playing") {
    const DynamicBoard<> start = boardOf({{1024, 1024, 0}, {0, 0, 0}, {0, 0, 0}});
    AnyGame game{start};
    CHECK_FALSE(game.keepPlaying());
    game.play(Direction::left);
    CHECK((game.hasWon() && game.isPausedAtWin() && !game.play(Direction::down)));
    REQUIRE(game.keepPlaying());
    CHECK((game.play(Direction::down) && game.hasWon() && !game.isPausedAtWin()));
    CHECK((game.undo() && game.hasWon() && !game.isPausedAtWin()));
    CHECK((game.undo() && !game.hasWon()));
    CHECK((game.redo() && game.isPausedAtWin()));
    CHECK((game.redo() && !game.isPausedAtWin()));

    AnyGame unpaused{start, {.pauseAtWin = false}};
    CHECK((unpaused.play(Direction::left) && unpaused.hasWon() && unpaused.play(Direction::down)));
}

TEST_CASE("a board that starts with the target tile does not pause") {
    const DynamicBoard<> start = boardOf({{2048, 0}, {0, 0}});
    AnyGame game{start};
    CHECK((game.hasWon() && game.play(Direction::right) && !game.isPausedAtWin()));
    game.restart(start);
    CHECK(game.play(Direction::down));
}

TEST_CASE("a game that is won and over at once can be undone") {
    AnyGame game{boardOf({{1024, 1024, 8}, {16, 32, 64}, {8, 16, 8}})};
    game.play(Direction::left);
    CHECK((game.hasWon() && game.isOver() && !game.isPausedAtWin()));
    CHECK((game.undo() && !game.hasWon() && !game.isOver()));
    CHECK((game.redo() && game.hasWon() && game.isOver()));
}

TEST_CASE("a turn reports its slides, merges and spawn") {
    AnyGame game{boardOf({{0, 4, 4, 4}, {0, 0, 0, 2}})};
    CHECK(idsOf(game) == std::vector<TileId>{0, 1, 2, 3, 0, 0, 0, 4});
    game.play(Direction::right);
    const Turn& turn = game.lastTurn();
    CHECK((turn.direction() == Direction::right && turn.points() == 8 && turn.spawned()->id() == 5));
    REQUIRE((turn.slides().size() == 4 && turn.merges().size() == 1));
    const TileMerge merge = turn.merges()[0];
    CHECK((merge.id() == 3 && merge.absorbedId() == 2 && merge.cell() == Cell{0, 3} && merge.tile().value() == 8));
    const TileSlide slide = turn.slides()[2];
    CHECK((slide.id() == 1 && slide.from() == Cell{0, 1} && slide.to() == Cell{0, 2} && !slide.merges()));
    game.undo();
    CHECK((!turn && turn.slides().empty() && !turn.spawned()));
    CHECK((game.view().undoneTurn().merges()[0] == merge && game.view().undoneTurn().direction() == Direction::right));
}

TEST_CASE("events keep a scene in step, and no id is given twice") {
    const Rules crowded = *Rules::create({.chanceOfFour = {0, 1}, .openingTiles = 256});
    for (const DynamicBoard<>& board : {newBoard(2), newBoard(4), newBoard(16, 1, crowded)}) {
        AnyGame game{board, {.autosave = false}};
        DefaultRng choose{5};
        TileId newest = 0;
        for (int action = 0; action < 200; ++action) {
            if (game.isOver()) game.restart();
            if (choose() % 4 == 0) game.undo();
            const Scene scene{game};
            const bool redoes = choose() % 2 == 0 && game.redo();
            if (!redoes && !game.play(directions[choose() % 4])) continue;
            scene.requireLeadsTo(game);
            if (redoes) continue;
            REQUIRE(game.lastTurn().spawned()->id() > newest);
            newest = game.lastTurn().spawned()->id();
        }
    }
}

TEST_CASE("a bare board converts to a view, also at compile time") {
    static_assert(std::is_trivially_copyable_v<View>);
    static constexpr View view = Board<4>{Board<4>{1}.position(), 1, {}, 40};
    static_assert(view.score() == 40 && view.bestScore() == 40 && !view.canUndo() && !view.lastTurn());
    CHECK(view.position() == newBoard(4, 1).position());
    CHECK(idsOf(view) == std::vector<TileId>(16));
}

}
