#include "support.hpp"

namespace {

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

TEST_CASE("saves of format 1 load, and are what is written") {
    const std::pair<const char*, GameOptions> samples[]{{"limited.save", {.undoLimit = 5}},
                                                        {"recorded.save", {.record = true}},
                                                        {"rerolled.save", {.rerollOnUndo = true}}};
    for (const auto& [name, options] : samples) {
        AnyGame expected = sample(options);
        CHECK(*expected.toSave() == fixture(name));
        AnyGame game{newBoard(3), options};
        REQUIRE(game.load(fixture(name)));
        CHECK((game.moveCount() == 41 && game.view().redoCount() == 1));
        playTurns(game, 30);
        playTurns(expected, 30);
        CHECK(isSameGame(game, expected));
    }
}

TEST_CASE("the checksum is CRC-32") { CHECK(detail::sealOf("123456789") == ".cbf43926"); }

void requireEveryDamageRefused(const std::string& save) {
    VariantGame game{VariantBoard<>{test::variantOf({}), 1}};
    const View before = game.view();
    const auto isRefused = [&](const std::string& text) { return contains(messageOf(game.load(text)), "the save "); };
    for (std::size_t at = 0; at < save.size(); ++at) {
        INFO("at " << at);
        REQUIRE(isRefused(save.substr(0, at)));
        int refused = 0;
        std::string changed = save;
        for (int flip = 1; flip < 256; ++flip) {
            changed[at] = static_cast<char>(save[at] ^ flip);
            refused += isRefused(changed) ? 1 : 0;
        }
        REQUIRE(refused == 255);
    }
    CHECK(isSameGame(game, before));
}

TEST_CASE("every truncation and every changed byte of a save is refused") {
    requireEveryDamageRefused(fixture("limited.save"));
    requireEveryDamageRefused(fixture("own_series.save"));
}

TEST_CASE("a save survives an editor") {
    const std::string save = fixture("limited.save");
    std::string wide = "\xff\xfe";
    for (const char byte : save + "\r\n") wide += {byte, '\0'};
    AnyGame game{newBoard()};
    for (const std::string& text : {save + "\n", "\xef\xbb\xbf" + save + "\r\n", "\n " + save, wide})
        CHECK(game.load(text));
}

TEST_CASE("a good checksum does not excuse a bad field") {
    const std::string save = fixture("limited.save");
    const std::tuple<int, const char*, const char*> faults[]{
        {1, "0", "version"},   {2, "17x4", "17x4"},     {2, "4", "size"},        {3, "2-1-2-2048", "chance of a 4"},
        {4, "15", "tiles"},    {4, "a16", "tiles"},     {4, "Z15", "tiles"},     {5, "18446744073709551616", "score"},
        {7, "1", "ids"},       {10, "2", "form"},       {11, "9", "letters"},    {12, "zzz", "step 1"},
        {13, "0", "id jumps"}, {15, "6", "redo count"}, {16, "5", "undo count"}, {19, "0.0", "after its last field"},
    };
    AnyGame game{newBoard()};
    for (const auto& [index, field, cause] : faults)
        CHECK(failsWith(game.load(resealed(withField(save, index, field))), ErrorCode::damaged, cause));
    CHECK(failsWith(game.load(resealed(withField(save, 9, "0-0-0-0"))), ErrorCode::incompatible, "generator"));
    CHECK(failsWith(game.load(resealed(withField(save, 11, "30000001"))), ErrorCode::tooLarge, "30000000 moves"));
    CHECK(failsWith(game.load(withField(save, 1, "3")), ErrorCode::newerVersion, "format 3"));
    CHECK(failsWith(game.load(std::string(maxStoredBytes + 1, ' ')), ErrorCode::tooLarge, "64 MiB"));
}

TEST_CASE("a save is cut to the undo limit of the game that loads it") {
    AnyGame game{newBoard(), {.undoLimit = 3}};
    REQUIRE(game.load(fixture("recorded.save")));
    CHECK((game.moveCount() == 41 && game.view().undoCount() == 2 && game.view().redoCount() == 1));
    AnyGame without{newBoard(), {.undoLimit = 0}};
    REQUIRE(without.load(fixture("recorded.save")));
    CHECK((without.board() == game.board() && !without.canUndo() && !without.canRedo()));
}

TEST_CASE("without recording, a save holds no more steps than undo can reach") {
    AnyGame game{newBoard(8), {.undoLimit = 10, .pauseAtWin = false, .autosave = false}};
    playTurns(game, 3000);
    REQUIRE(game.moveCount() == 3000);
    const std::string save = *game.toSave();
    CHECK(withField(save, 11, "10") == save);
}

}
