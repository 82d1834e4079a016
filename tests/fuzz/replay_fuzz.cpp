// Seeds: tests/game/fixtures
#include "require.hpp"

#include <lib2048/replay.hpp>

using namespace lib2048;

namespace {

void checkPlayer(const Replay& replay) {
    ReplayPlayer player{replay};
    const View& view = player.view();
    while (player.step()) fuzz::require(!view.lastTurn() != !view.lastEdit(), "each step is a turn or an edit");
    fuzz::require(view.position() == replay.position() && view.score() == replay.score() &&
                      view.moveCount() == replay.moveCount(),
                  "playing it ends where verifying did");
    if (player.stepBack()) fuzz::require(!view.undoneTurn() != !view.undoneEdit(), "a step back shows what it undid");
    fuzz::require(player.seek(0) && view.position() == replay.start().position(), "seeking finds the start");
}

}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text = fuzz::asText(data, size);
    const Result<Replay> replay = Replay::read(text);
    const bool isClassic = replay && !replay->hasEdits() && replay->variant().isClassic() && replay->isFromOpening();
    fuzz::require(static_cast<bool>(Replay::verify(text)) == isClassic, "verify takes the classic game alone");
    const bool isFair = static_cast<bool>(Replay::verify(text, Board<4>{42}));
    fuzz::require(isClassic || !isFair, "a fair game on a classic board is a classic game");
    if (replay)
        checkPlayer(*replay);
    else
        fuzz::require(!replay.error().message().empty(), "an error has a message");
    return 0;
}
