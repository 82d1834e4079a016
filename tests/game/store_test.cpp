#include "support.hpp"

namespace {

using namespace game_support;

const std::string bestKey = "best-4x4-1-10-2-2048";

TEST_CASE("a first run has no save, and is a new game") {
    AnyGame game{newBoard()};
    CHECK_FALSE(game.resume().value());
    CHECK((game.board() == newBoard() && game.bestScore() == 0 && !game.takeStoreError()));
}

TEST_CASE("every change is saved, unless autosave is off") {
    const FaultyStore store;
    AnyGame game{boardOf({{1024, 1024}, {0, 0}}), store};
    const auto isSaved = [&] {
        AnyGame next{newBoard(3), store};
        return next.resume().value() && isSameGame(next, game);
    };
    CHECK((game.play(Direction::left) && isSaved()));
    CHECK((game.keepPlaying() && isSaved()));
    CHECK((game.undo() && isSaved()));
    CHECK((game.redo() && isSaved()));
    CHECK((game.restart(5, 5) && isSaved()));
    CHECK((game.load(fixture("limited.save")) && isSaved()));

    AnyGame manual{newBoard(), store, {.autosave = false, .saveKey = "other"}};
    playTurns(manual, 3);
    CHECK(store.at("other") == "(none)");
    CHECK((manual.save() && store.at("other") == *manual.toSave()));
}

TEST_CASE("the best score outlasts a win, undo and a restart") {
    const FaultyStore store;
    AnyGame game{boardOf({{1024, 1024, 0}, {0, 0, 0}, {0, 0, 0}}), store, {.autosave = false}};
    game.play(Direction::left);
    CHECK(AnyGame{newBoard(3), store}.bestScore() == 2048);
    CHECK(store.at("best-3x3-1-10-2-2048") == fixture("2048.best"));
    CHECK((game.undo() && game.bestScore() == 2048));

    CHECK((game.restart(4, 4) && game.bestScore() == 0));
    game.restart(newBoard(3, 1, Rules::evenOdds()));
    CHECK(game.bestScore() == 0);
    game.restart(newBoard(3));
    CHECK(game.bestScore() == 2048);
}

TEST_CASE("a second game never lowers the best score") {
    const FaultyStore store;
    AnyGame slow{newBoard(), store};
    AnyGame fast{newBoard(), store};
    playTurns(fast, 50);
    playTurns(slow, 10);
    CHECK(AnyGame{newBoard(), store}.bestScore() == fast.score());
    CHECK(slow.bestScore() == fast.score());
}

TEST_CASE("a full store is reported, play goes on, and the store catches up") {
    AnyGame game{newBoard()};
    game.store().failsToWrite = true;
    playTurns(game, 20);
    const std::uint64_t best = game.score();
    CHECK((game.moveCount() == 20 && game.bestScore() == best));
    CHECK(messageOf(game.takeStoreError()) == "full");
    CHECK_FALSE(game.takeStoreError());
    CHECK((game.restart(3, 3) && game.restart(4, 4) && game.bestScore() == best));
    game.store().failsToWrite = false;
    playTurns(game, 1);
    CHECK(AnyGame{newBoard(), game.store()}.bestScore() == best);
}

TEST_CASE("a best score that could not be written is tried again at any size") {
    AnyGame game{newBoard()};
    game.store().failsToWrite = true;
    playTurns(game, 20);
    const std::uint64_t best = game.score();
    REQUIRE(game.restart(3, 3));
    game.store().failsToWrite = false;
    playTurns(game, 1);
    CHECK(AnyGame{newBoard(), game.store()}.bestScore() == best);
}

TEST_CASE("what cannot be read is reported and kept") {
    const std::pair<std::string, ErrorCode> saves[]{
        {"rubbish", ErrorCode::damaged}, {"", ErrorCode::damaged}, {"2048save.3.anything", ErrorCode::newerVersion}};
    FaultyStore store;
    int copies = 0;
    for (const auto& [text, code] : saves) {
        for (const bool resumes : {true, false}) {
            store.write("game", text).value();
            const std::string copy = "game.kept-" + std::to_string(resumes ? ++copies : copies);
            AnyGame game{newBoard(), store};
            if (resumes) CHECK(failsWith(game.resume(), code, copy));
            playTurns(game, 2);
            CHECK(contains(messageOf(game.takeStoreError()), resumes ? "(no error)" : copy));
            CHECK((store.at(copy) == text && store.at("game") == *game.toSave()));
        }
    }
    store.write(bestKey, "2048best.1.999.00000000").value();
    AnyGame game{newBoard(), store};
    CHECK(contains(messageOf(game.takeStoreError()), "the best score is damaged"));
    CHECK((game.bestScore() == 0 && store.at(bestKey + ".kept-1") == "2048best.1.999.00000000"));
}

TEST_CASE("what cannot be copied aside is not written over") {
    FaultyStore store;
    for (int copy = 1; copy <= 100; ++copy) store.write("game.kept-" + std::to_string(copy), "older").value();
    store.write("game", "rubbish").value();
    AnyGame game{newBoard(), store};
    CHECK(failsWith(game.resume(), ErrorCode::damaged, "left in place"));
    CHECK(failsWith(game.save(), ErrorCode::damaged, "left in place"));
    CHECK(store.at("game") == "rubbish");
}

TEST_CASE("a save that a blocked store hid is not lost") {
    AnyGame game{newBoard()};
    game.store().write("game", fixture("limited.save")).value();
    game.store().failsToRead = true;
    CHECK(failsWith(game.resume(), ErrorCode::storeFailed, "blocked"));
    playTurns(game, 10);
    CHECK((game.store().at("game") == fixture("limited.save") && game.store().at(bestKey) == "(none)"));
    game.store().failsToRead = false;
    playTurns(game, 1);
    CHECK(game.store().at("game.kept-1") == fixture("limited.save"));
}

}
