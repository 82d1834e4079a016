// Seeds: tests/game/fixtures
#include "require.hpp"
#include "sealed.hpp"

#include <lib2048/game.hpp>

using namespace lib2048;

namespace {

void checkReading(std::string_view text) {
    const std::string key = "best-4x4-1-10-2-2048";
    MemoryStore store;
    store.write(key, text).value();
    Game game{Board<4>{}, store};
    const bool isKept = *store.read(game.takeStoreError() ? key + ".kept-1" : key) == text;
    fuzz::require(isKept, "a best score is read, or is reported and kept");
    Game next{Board<4>{}, store};
    fuzz::require(next.bestScore() == game.bestScore() && !next.takeStoreError(), "the next game finds it in order");
}

}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    checkReading(fuzz::asText(data, size));
    checkReading(fuzz::resealed(fuzz::asText(data, size)));
    return 0;
}
