// Seeds: tests/text/boards
#include "require.hpp"

#include <lib2048/text.hpp>

using namespace lib2048;

namespace {

void checkReading(std::string_view text, Notation notation) {
    const Result<DynamicPosition<>> read = parsePosition(text, {notation});
    if (read) {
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
        checkReading(fuzz::asText(data, size), notation);
    return 0;
}
