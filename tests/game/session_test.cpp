#include "scene.hpp"

#include <set>

namespace session_test {

using namespace game_support;

TEST_CASE("a game plays as its board would") {
    DynamicBoard<> board = newBoard();
    AnyGame game{board};
    std::uint64_t moves = 0;
    for (std::size_t turn = 0; !board.isOver(); ++turn) {
        const PlayResult expected = board.play(directions[turn * turn / 3 % 4]);
        const PlayResult result = game.play(directions[turn * turn / 3 % 4]);
        moves += expected ? 1U : 0U;
        REQUIRE(result.spawned() == expected.spawned());
        REQUIRE(result.points() == expected.points());
        REQUIRE(game.board() == board);
        REQUIRE(game.moveCount() == moves);
    }
    CHECK(game.isOver());
    game.restart();
    board.restart();
    CHECK(game.board() == board);
    CHECK(game.moveCount() == 0);
    CHECK_FALSE(game.canUndo());
    CHECK_FALSE(game.lastTurn());
}

TEST_CASE("a refused size leaves the game in progress") {
    AnyGame game{newBoard(4, 1, Rules::evenOdds())};
    playTurns(game, 5);
    const View before = game.view();
    CHECK(failsWith(game.restart(17, 4), ErrorCode::invalidSize, "17x4"));
    CHECK(isSameGame(game, before));
    REQUIRE(game.restart(3, 5));
    CHECK(game.view().rows() == 3);
    CHECK(game.view().columns() == 5);
    CHECK(game.board().rules() == Rules::evenOdds());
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
        for (; game.undo(); --at) {
            REQUIRE(game.board() == boards[at - 1]);
            REQUIRE(game.moveCount() == at - 1);
        }
        CHECK(20 - at == (std::min)(limit, std::size_t{20}));
        for (; game.redo(); ++at) {
            REQUIRE(game.board() == boards[at + 1]);
            REQUIRE(game.lastTurn());
        }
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
            REQUIRE(game.undo());
            REQUIRE(game.redo());
            REQUIRE(game.board() == after);
            REQUIRE(game.undo());
        }
        CHECK(cells.size() == (rerolls ? 8 : 1));
    }
}

TEST_CASE("a win pauses the game until the player keeps playing") {
    const DynamicBoard<> start = boardOf({{1024, 1024, 0}, {0, 0, 0}, {0, 0, 0}});
    AnyGame game{start};
    CHECK_FALSE(game.keepPlaying());
    game.play(Direction::left);
    CHECK(game.hasWon());
    CHECK(game.isPausedAtWin());
    CHECK_FALSE(game.play(Direction::down));
    REQUIRE(game.keepPlaying());
    CHECK(game.play(Direction::down));
    CHECK(game.hasWon());
    CHECK_FALSE(game.isPausedAtWin());
    CHECK(game.undo());
    CHECK(game.hasWon());
    CHECK_FALSE(game.isPausedAtWin());
    CHECK(game.undo());
    CHECK_FALSE(game.hasWon());
    CHECK(game.redo());
    CHECK(game.isPausedAtWin());
    CHECK(game.redo());
    CHECK_FALSE(game.isPausedAtWin());

    AnyGame unpaused{start, {.pauseAtWin = false}};
    CHECK(unpaused.play(Direction::left));
    CHECK(unpaused.hasWon());
    CHECK(unpaused.play(Direction::down));
}

TEST_CASE("a board that starts with the target tile does not pause") {
    const DynamicBoard<> start = boardOf({{2048, 0}, {0, 0}});
    AnyGame game{start};
    CHECK(game.hasWon());
    CHECK(game.play(Direction::right));
    CHECK_FALSE(game.isPausedAtWin());
    game.restart(start);
    CHECK(game.play(Direction::down));
}

TEST_CASE("a game that is won and over at once can be undone") {
    AnyGame game{boardOf({{1024, 1024, 8}, {16, 32, 64}, {8, 16, 8}})};
    game.play(Direction::left);
    CHECK(game.hasWon());
    CHECK(game.isOver());
    CHECK_FALSE(game.isPausedAtWin());
    CHECK(game.undo());
    CHECK_FALSE(game.hasWon());
    CHECK_FALSE(game.isOver());
    CHECK(game.redo());
    CHECK(game.hasWon());
    CHECK(game.isOver());
}

TEST_CASE("a turn reports its slides, merges and spawn") {
    AnyGame game{boardOf({{0, 4, 4, 4}, {0, 0, 0, 2}})};
    CHECK(idsOf(game) == std::vector<TileId>{0, 1, 2, 3, 0, 0, 0, 4});
    game.play(Direction::right);
    const Turn& turn = game.lastTurn();
    CHECK(turn.direction() == Direction::right);
    CHECK(turn.points() == 8);
    CHECK(turn.spawned()->id() == 5);
    REQUIRE(turn.slides().size() == 4);
    REQUIRE(turn.merges().size() == 1);
    const TileMerge merge = turn.merges()[0];
    CHECK(merge.id() == 3);
    CHECK(merge.absorbedId() == 2);
    CHECK(merge.cell() == Cell{0, 3});
    CHECK(merge.tile().value() == 8);
    const TileSlide slide = turn.slides()[2];
    CHECK(slide.id() == 1);
    CHECK(slide.from() == Cell{0, 1});
    CHECK(slide.to() == Cell{0, 2});
    CHECK_FALSE(slide.merges());
    game.undo();
    CHECK_FALSE(turn);
    CHECK(turn.slides().empty());
    CHECK_FALSE(turn.spawned());
    CHECK(game.view().undoneTurn().merges()[0] == merge);
    CHECK(game.view().undoneTurn().direction() == Direction::right);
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

TEST_CASE("a win lasts when its tile is removed, until the winning turn is undone") {
    AnyGame game{boardOf({{1024, 1024, 0}, {2, 0, 0}, {0, 0, 0}}), {.undoLimit = 1, .record = true}};
    AnyGame unrecorded{game.board(), {.undoLimit = 0}};
    for (AnyGame* each : {&game, &unrecorded}) {
        REQUIRE(each->play(Direction::left));
        REQUIRE(each->keepPlaying());
        REQUIRE(each->edit(TileEdit{}.remove({0, 0})));
        playTurns(*each, 3);
        REQUIRE(each->load(*each->toSave()));
        CHECK(each->hasWon());
        CHECK(!each->board().hasWon());
        CHECK(!each->isPausedAtWin());
    }
    const Replay replay = Replay::read(*game.replay()).value();
    ReplayPlayer player{replay};
    CHECK(replay.hasWon());
    CHECK_FALSE(player.view().hasWon());
    CHECK(player.seek(4));
    CHECK(player.view().hasWon());
}

TEST_CASE("a copy of a view, or of its turn, stays as it is") {
    AnyGame game{boardOf({{2, 2}, {0, 0}})};
    game.play(Direction::left);
    const View view = game.view();
    const Turn turn = game.lastTurn();
    game.restart();
    CHECK(view.at({0, 0}).value() == 4);
    CHECK(view.idAt({0, 0}) == 1);
    CHECK(view.lastTurn().points() == 4);
    CHECK(turn.merges()[0].absorbedId() == 2);
}

TEST_CASE("a bare board converts to a small view") {
    static_assert(sizeof(View) < 512);
    const View view = Board<4>{Board<4>{1}.position(), 1, {}, 40};
    CHECK(view.score() == 40);
    CHECK(view.bestScore() == 40);
    CHECK_FALSE(view.canUndo());
    CHECK_FALSE(view.lastTurn());
    CHECK(*DynamicPosition<>::from(view.position()) == newBoard(4, 1).position());
    CHECK(view.variant().isClassic());
    CHECK(view.target().value() == 2048);
    CHECK_FALSE(view.movesLeft());
    CHECK(idsOf(view) == std::vector<TileId>(16));
}

}
