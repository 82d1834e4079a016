// Seeds: tests/game/fixtures
#include "require.hpp"
#include "sealed.hpp"

#include <lib2048/game.hpp>

#include <random>

using namespace lib2048;

namespace {

template <class Board>
void checkLoading(std::string_view text, const Board& board, const GameOptions& options) {
    Game game{board, options};
    const Result<void> loaded = game.load(text);
    if (!loaded) return fuzz::require(game.board() == board, "a refused save changes nothing");

    Game twin{board, options};
    const std::string save = game.toSave().value();
    fuzz::require(twin.load(save) && *twin.toSave() == save, "what was loaded saves and loads again");
    while (game.redo()) {
    }
    for (const Direction direction : directions) game.play(direction);
    fuzz::require(twin.load(game.toSave().value()) && twin.score() == game.score(),
                  "so does what is played from there");
    if (options.record) fuzz::require(static_cast<bool>(Replay::read(game.replay().value())), "its replay reads");
    while (game.undo()) {
    }
    game.retry();
}

}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text = fuzz::asText(data, size);
    const std::string sealed = fuzz::resealed(text);
    checkLoading(text, *DynamicBoard<>::create(3, 3, 1), {});
    checkLoading(sealed, *DynamicBoard<>::create(3, 3, 1), {.undoLimit = 3, .record = true});
    checkLoading(sealed, Board<4, std::minstd_rand, PackedStorage>{}, {});
    checkLoading(sealed, VariantBoard<>{*GameVariant::create({}), 1}, {.record = true});
    return 0;
}
