// Seeds: tests/level/data
#include "require.hpp"

#include <lib2048/level.hpp>

using namespace lib2048;

namespace {

void requireReadsBack(const VariantBoard<>& board) {
    const Result<VariantBoard<>> again = parseLevel(toText(board));
    fuzz::require(again && *again == board, "a level prints and reads back");
    const Result<VariantPosition> position = parsePosition(toText(board.position()), board.variant());
    fuzz::require(position && *position == board.position(), "its position prints and reads back");
}

}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Result<VariantBoard<>> level = parseLevel(fuzz::asText(data, size));
    if (!level) {
        fuzz::require(!level.error().message().empty(), "an error has a message");
        fuzz::require(static_cast<std::size_t>(level.error().line()) <= size + 1, "the line is in the text");
        return 0;
    }
    requireReadsBack(*level);
    for (const Direction direction : directions) level->play(direction);
    requireReadsBack(*level);
    return 0;
}
