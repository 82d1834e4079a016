#include <support/catch.hpp>

#include <lib2048/detail/bytes/serialiser.hpp>

#include <string>

namespace bytes_test {

using namespace lib2048;
using namespace lib2048::detail;

constexpr ByteFormat format{"sample", "sig", 1, 2};

std::string sample(const std::string& text) {
    std::string bytes;
    ByteWriter out{format, [&](std::string_view chunk) { bytes += chunk; }};
    out.put(2, 0x0102);
    out.put(8, UINT64_MAX - 1);
    out.putText(text);
    out.putChecksum();
    return bytes;
}

/// The text of a sample, or the error.
std::string textOf(MemorySource source) {
    ByteReader in{format, source};
    const int small = in.get(2, "count", 1, 300);
    const std::uint64_t large = in.get(8);
    std::string text = in.getText(20'000);
    in.getChecksum("body");
    if (!in) return std::string{in.error().message()};
    CHECK(small == 0x0102);
    CHECK(large == UINT64_MAX - 1);
    return text;
}

TEST_CASE("the checksum is that of zlib, wherever the bytes are split") {
    const std::string_view text = "The quick brown fox jumps over the lazy dog";
    CHECK(crc32("123456789") == 0xcbf43926);
    CHECK(crc32(std::string(32, '\xff')) == 0xff6cab0b);
    for (std::size_t split = 0; split <= text.size(); ++split)
        CHECK(crc32(text.substr(split), crc32(text.substr(0, split))) == 0x414fa339);
}

TEST_CASE("numbers have their lowest byte first, and read back across chunks") {
    CHECK(sample("a").starts_with("sig\2\2\1\xfe\xff"));
    for (const std::size_t size : {0U, 8170U, 8174U, 20'000U})
        CHECK(textOf(MemorySource{sample(std::string(size, 'x'))}) == std::string(size, 'x'));
}

TEST_CASE("a reader names the first fault") {
    const auto with = [](std::size_t index, char byte) {
        std::string bytes = sample("abc");
        bytes[index] = byte;
        return textOf(MemorySource{bytes});
    };
    CHECK(with(1, 'u') == "this is not a lib2048 sample");
    CHECK(with(3, 0) == "the sample is damaged: its format is 0");
    CHECK(with(3, 3) == "the sample has format 3, from a later release; this one reads up to format 2");
    CHECK(with(5, 2) == "the sample is damaged: its count is 514, not 1 to 300");
    CHECK(with(16, 1) == "the sample is damaged: its text length is 65539, not 0 to 20000");
    CHECK(with(18, 'b') == "the sample is damaged: the checksum of its body does not match");
    CHECK(textOf(MemorySource{sample("abc").substr(0, 7)}) == "the sample is cut short: it ends after 7 bytes");
}

}
