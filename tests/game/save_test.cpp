#include "scene.hpp"

namespace save_test {

using namespace game_support;

/// The game of the fixtures.
AnyGame sample(const GameOptions& options) {
    AnyGame game{newBoard(), options};
    playTurns(game, 40);
    game.undo();
    playTurns(game, 3);
    game.undo();
    return game;
}

TEST_CASE("saves of format 1 open whole") {
    const std::pair<const char*, GameOptions> samples[]{{"limited.save", {.undoLimit = 5}},
                                                        {"recorded.save", {.record = true}},
                                                        {"rerolled.save", {.rerollOnUndo = true}}};
    for (const auto& [name, options] : samples) {
        AnyGame expected = sample(options);
        AnyGame game{newBoard(3), options};
        REQUIRE(game.load(fixture(name)));
        CHECK(game.moveCount() == 41);
        CHECK(game.view().redoCount() == 1);
        playTurns(game, 30);
        playTurns(expected, 30);
        CHECK(isSameGame(game, expected));
    }
}

TEST_CASE("the checksum is CRC-32") { CHECK(detail::sealOf("123456789") == ".cbf43926"); }

/// Changes each byte by every `stride`-th pattern of bits.
void requireDamageRefused(const std::string& save, std::size_t stride) {
    VariantGame game{VariantBoard<>{test::variantOf({}), 1}};
    const View before = game.view();
    const auto isRefused = [&](const std::string& text) { return !game.load(text); };
    for (std::size_t at = 0; at < save.size(); ++at) {
        INFO("at " << at);
        REQUIRE(isRefused(save.substr(0, at)));
        std::string changed = save;
        for (std::size_t flip = 1 + at % stride; flip < 256; flip += stride) {
            changed[at] = static_cast<char>(save[at] ^ static_cast<char>(flip));
            if (!isRefused(changed)) FAIL("it loads with the bits " << flip << " flipped");
        }
    }
    CHECK(isSameGame(game, before));
}

TEST_CASE("every truncation of a save is refused, and changes to each byte") {
    for (const char* name : {"limited.save", "level.save"}) requireDamageRefused(fixture(name), 61);
}

TEST_CASE("every change to one byte of a save is refused", "[long]") {
    for (const char* name : {"limited.save", "level.save"}) requireDamageRefused(fixture(name), 1);
}

TEST_CASE("a save survives an editor") {
    const std::string save = fixture("limited.save");
    AnyGame game{newBoard()};
    for (const std::string& text : {save + "\n", "\xef\xbb\xbf" + save + "\r\n", "\n " + save}) CHECK(game.load(text));
    CHECK(failsWith(game.load(inUtf16(save)), ErrorCode::invalidText, "save it as UTF-8"));
}

TEST_CASE("a good checksum does not excuse a bad field") {
    const std::string save = fixture("limited.save");
    const std::tuple<int, const char*, const char*> faults[]{
        {1, "0", "version"},
        {2, "17x4", "17x4"},
        {2, "4", "size"},
        {3, "2-1-2-2048", "chance of a 4"},
        {4, "15", "tiles"},
        {4, "a16", "tiles"},
        {4, "Z15", "tiles"},
        {5, "18446744073709551616", "score"},
        {7, "1", "ids"},
        {10, "2", "form"},
        {11, "9", "stand for no move"},
        {12, "zzz", "step 1"},
        {13, "0", "id jumps"},
        {15, "6", "redo count"},
        {16, "5", "undo count"},
        {19, "0.0", "after its last field"},
    };
    AnyGame game{newBoard()};
    for (const auto& [index, field, cause] : faults)
        CHECK(failsWith(game.load(resealed(withField(save, index, field))), ErrorCode::damaged, cause));
    CHECK(failsWith(game.load(resealed(withField(save, 9, "0-0-0-0"))), ErrorCode::incompatible, "generator"));
    CHECK(failsWith(game.load(resealed(withField(save, 11, "30000001"))), ErrorCode::tooLarge, "30000000 moves"));
    CHECK(failsWith(game.load(withField(save, 1, "4")), ErrorCode::newerVersion, "format 4"));
    CHECK(failsWith(game.load(std::string(maxStoredBytes + 1, ' ')), ErrorCode::tooLarge, "64 MiB"));
}

TEST_CASE("whatever a save says of its last id, no two tiles share one") {
    for (const char* lastId : {"0", "28", "4294967295"}) {
        AnyGame game{newBoard(), {.undoLimit = 1}};
        REQUIRE(game.load(resealed(withField(fixture("limited.save"), 14, lastId))));
        for (int turn = 0; turn < 45; ++turn) {
            playTurns(game, 1);
            const View before = game.view();
            const Scene scene{before}; // It has one object for each id.
            REQUIRE(game.load(*game.toSave()));
            REQUIRE(isSameGame(game, before));
        }
    }
}

TEST_CASE("a stored recording goes on, though the game that resumes it does not record") {
    const FaultyStore store;
    AnyGame expected{newBoard(), {.undoLimit = 2, .record = true}};
    AnyGame recorder{newBoard(), store, expected.options()};
    playTurns(recorder, 10);
    AnyGame game{newBoard(), store, {.undoLimit = 2}};
    REQUIRE(game.resume().resumed());
    playTurns(game, 10);
    playTurns(expected, 20);
    CHECK(recorder.resume().resumed());
    CHECK(*recorder.replay() == *expected.replay());
    game.restart();
    CHECK_FALSE(game.replay());

    REQUIRE(game.load(fixture("recorded.save")));
    playTurns(game, 10);
    CHECK(Replay::verify(*game.replay()).value().moveCount() == 51);
}

TEST_CASE("a save is cut to the undo limit of the game that loads it") {
    AnyGame game{newBoard(), {.undoLimit = 3}};
    REQUIRE(game.load(fixture("recorded.save")));
    CHECK(game.moveCount() == 41);
    CHECK(game.view().undoCount() == 2);
    CHECK(game.view().redoCount() == 1);
    AnyGame without{newBoard(), {.undoLimit = 0}};
    REQUIRE(without.load(fixture("recorded.save")));
    CHECK(without.board() == game.board());
    CHECK_FALSE(without.canUndo());
    CHECK_FALSE(without.canRedo());
}

TEST_CASE("without recording, a save holds no more steps than undo can reach") {
    AnyGame game{newBoard(8), {.undoLimit = 10, .pauseAtWin = false, .autosave = false}};
    playTurns(game, 3000);
    REQUIRE(game.moveCount() == 3000);
    const std::string save = *game.toSave();
    CHECK(withField(save, 2, "") == save);
    CHECK(withField(save, 12, "10") == save);
}

}
