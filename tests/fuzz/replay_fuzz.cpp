// Seeds: tests/game/fixtures
#include "require.hpp"

#include <lib2048/replay.hpp>

using namespace lib2048;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const Result<Replay> replay = Replay::verify(fuzz::asText(data, size));
    if (!replay) {
        fuzz::require(!replay.error().message().empty(), "an error has a message");
        return 0;
    }
    ReplayPlayer player{*replay};
    while (player.step()) fuzz::require(static_cast<bool>(player.view().lastTurn()), "each step is a turn");
    const View& end = player.view();
    fuzz::require(end.position() == replay->position() && end.score() == replay->score() &&
                      end.moveCount() == replay->moveCount(),
                  "playing it ends where verifying did");
    return 0;
}
