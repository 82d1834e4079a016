#include "reading.hpp"

namespace {
using namespace std::string_view_literals;

std::string decoded(std::string_view bytes) {
    const auto text = lib2048::detail::decodeText(bytes);
    return text ? *text : toText(text.error());
}

template <class Unit>
std::string bytesOf(std::basic_string_view<Unit> units, bool bigEndian) {
    std::string bytes;
    for (const Unit unit : units)
        for (std::size_t i = 0; i < sizeof(Unit); ++i)
            bytes += static_cast<char>(unit >> 8 * (bigEndian ? sizeof(Unit) - 1 - i : i));
    return bytes;
}

TEST_CASE("UTF-16 and UTF-32 decode in either byte order, with or without a mark") {
    const std::string expected = "a\xc3\xa9\xe2\x94\x82\xf0\x9f\x8e\xb2\n";
    for (const bool bigEndian : {false, true})
        for (const std::size_t start : {0U, 1U}) {
            CHECK(decoded(bytesOf(u"\ufeffa\u00e9\u2502\U0001f3b2\r\n"sv.substr(start), bigEndian)) == expected);
            CHECK(decoded(bytesOf(U"\ufeffa\u00e9\u2502\U0001f3b2\r\n"sv.substr(start), bigEndian)) == expected);
        }
    CHECK(decoded("\xef\xbb\xbf" + expected) == expected);
}

TEST_CASE("every kind of line end becomes one newline") {
    CHECK(decoded("1\r\n2\r3\n4\xe2\x80\xa8z\r\n\r\n\x1a") == "1\n2\n3\n4\nz\n\n");
}

TEST_CASE("bytes that are not UTF-8 are Windows-1252") {
    CHECK(decoded("\xe9 \x80 \x96 \x9f") == "\xc3\xa9 \xe2\x82\xac \xe2\x80\x93 \xc5\xb8");
    CHECK(decoded("\xc0\xaf") == "\xc3\x80\xc2\xaf");             // An overlong slash.
    CHECK(decoded("\xed\xa0\xa0") == "\xc3\xad\xc2\xa0\xc2\xa0"); // A surrogate.
    CHECK(decoded("\xe2\xa0") == "\xc3\xa2\xc2\xa0");             // Cut short.
}

TEST_CASE("broken wide text and binary data are not passed on") {
    CHECK(decoded("\xff\xfe\x00\xd8z\x00"sv) == "\xef\xbf\xbdz");
    CHECK(test::contains(decoded("\xff\xfez\x00z"sv), "UTF-16 cut short"));
    CHECK(test::contains(decoded("PK\x03\x04\x00\x00"sv), "not text"));
}

}
