#include "support.hpp"

namespace store_test {

using namespace game_support;

const std::string bestKey = "best-4x4-1-10-2-2048";

TEST_CASE("a first run has no save, and is a new game") {
    AnyGame game{newBoard()};
    const Result<bool> resumed = game.resume();
    CHECK_FALSE(resumed.value());
    CHECK_FALSE(game.resume().resumed());
    CHECK(game.board() == newBoard());
    CHECK(game.bestScore() == 0);
    CHECK_FALSE(game.takeStoreError());
}

template <class T>
concept IsCondition = requires(T&& value) { static_cast<bool>(std::forward<T>(value)); } ||
                      requires(T&& value) { !std::forward<T>(value); };

TEST_CASE("the result of resume is no condition") {
    static_assert(!IsCondition<ResumeResult> && !std::is_constructible_v<bool, const ResumeResult&>);
    AnyGame game{newBoard()};
    const auto nothing = game.resume();
    const bool isError = !nothing;
    CHECK_FALSE(isError);
    game.store().failsToRead = true;
    CHECK_FALSE(game.resume().resumed());
}

TEST_CASE("every change is saved, unless autosave is off") {
    const FaultyStore store;
    AnyGame game{boardOf({{1024, 1024}, {0, 0}}), store};
    const auto isSaved = [&] {
        AnyGame next{newBoard(3), store};
        return next.resume().value() && isSameGame(next, game);
    };
    CHECK(game.play(Direction::left));
    CHECK(isSaved());
    CHECK(game.keepPlaying());
    CHECK(isSaved());
    CHECK(game.undo());
    CHECK(isSaved());
    CHECK(game.redo());
    CHECK(isSaved());
    CHECK(game.restart(5, 5));
    CHECK(isSaved());
    CHECK(game.load(fixture("limited.save")));
    CHECK(isSaved());

    AnyGame manual{newBoard(), store, {.autosave = false, .saveKey = "other"}};
    playTurns(manual, 3);
    CHECK(store.at("other") == "(none)");
    CHECK(manual.save());
    CHECK(store.at("other") == *manual.toSave());
}

TEST_CASE("a full store is reported, play goes on, and the store catches up") {
    AnyGame game{newBoard()};
    game.store().failsToWrite = true;
    playTurns(game, 20);
    const std::uint64_t best = game.score();
    CHECK(game.moveCount() == 20);
    CHECK(game.bestScore() == best);
    CHECK(messageOf(game.takeStoreError()) == "full");
    CHECK_FALSE(game.takeStoreError());
    CHECK(game.restart(3, 3));
    CHECK(game.restart(4, 4));
    CHECK(game.bestScore() == best);
    game.store().failsToWrite = false;
    playTurns(game, 1);
    CHECK(AnyGame{newBoard(), game.store()}.bestScore() == best);
}

TEST_CASE("what cannot be read is reported and kept") {
    const std::pair<std::string, ErrorCode> saves[]{{"rubbish", ErrorCode::damaged},
                                                    {"2048save.3.cut", ErrorCode::damaged},
                                                    {"2048save.4.anything", ErrorCode::newerVersion}};
    FaultyStore store;
    int copies = 0;
    for (const auto& [start, code] : saves) {
        for (const bool resumes : {true, false}) {
            const std::string text = start + std::to_string(++copies);
            const std::string copy = "game.kept-" + std::to_string(copies);
            store.write("game", text).value();
            AnyGame game{newBoard(), store};
            if (resumes) CHECK(failsWith(game.resume(), code, copy));
            playTurns(game, 2);
            CHECK(contains(messageOf(game.takeStoreError()), resumes ? "(no error)" : copy));
            CHECK(store.at(copy) == text);
            CHECK(store.at("game") == *game.toSave());
        }
    }
    store.write(bestKey, "2048best.1.999.00000000").value();
    AnyGame game{newBoard(), store};
    CHECK(contains(messageOf(game.takeStoreError()), "the best score is damaged"));
    CHECK(game.bestScore() == 0);
    CHECK(store.at(bestKey + ".kept-1") == "2048best.1.999.00000000");
}

TEST_CASE("what cannot be copied aside is not written over") {
    FaultyStore store;
    for (int copy = 1; copy <= 100; ++copy) store.write("game.kept-" + std::to_string(copy), "older").value();
    store.write("game", "rubbish").value();
    AnyGame game{newBoard(), store};
    CHECK(failsWith(game.resume(), ErrorCode::damaged, "left in place"));
    CHECK(failsWith(game.save(), ErrorCode::damaged, "left in place"));
    CHECK(store.at("game") == "rubbish");
    CHECK(failsWith(game.discard("game"), ErrorCode::invalidArgument));
    CHECK(game.discard("game.kept-7"));
    CHECK(game.save());
    CHECK(store.at("game.kept-7") == "rubbish");
}

TEST_CASE("a save that a blocked store hid is not lost") {
    AnyGame game{newBoard()};
    game.store().write("game", fixture("limited.save")).value();
    game.store().failsToRead = true;
    CHECK(failsWith(game.resume(), ErrorCode::storeFailed, "blocked"));
    playTurns(game, 10);
    CHECK(game.store().at("game") == fixture("limited.save"));
    CHECK(game.store().at(bestKey) == "(none)");
    game.store().failsToRead = false;
    playTurns(game, 1);
    CHECK(game.store().at("game.kept-1") == fixture("limited.save"));
}

}
