// Seeds: tests/text/boards
#include "require.hpp"

#include <lib2048/text.hpp>

using namespace lib2048;

namespace {

void checkReading(std::string_view text, const ParseOptions& options) {
    const Result<DynamicPosition<>> read = parsePosition(text, options);
    if (read) {
        fuzz::require(options.rows == 0 || read->rows() == options.rows, "the board has the size that was asked for");
        const Result<DynamicPosition<>> again = parsePosition(toText(*read));
        fuzz::require(again && *again == *read, "what was read prints and reads back");
        return;
    }
    const Error& error = read.error();
    fuzz::require(!error.message().empty(), "an error has a message");
    fuzz::require(static_cast<std::size_t>(error.line()) <= text.size() + 1, "the line is in the text");
    fuzz::require(static_cast<bool>(detail::utf8Text(error.message())), "a message is valid UTF-8");
}

}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    for (const Notation notation : {Notation::values, Notation::exponents, Notation::hexTopLeftLast})
        checkReading(fuzz::asText(data, size), {notation});
    checkReading(fuzz::asText(data, size), {.rows = 3, .columns = size % 2 == 0 ? 3 : 0});
    return 0;
}
