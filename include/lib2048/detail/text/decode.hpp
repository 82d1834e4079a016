// Turns the bytes of a text file, however it was saved, into UTF-8 with '\n' line ends.
#pragma once

#include <lib2048/detail/utf8.hpp>
#include <lib2048/result.hpp>

#include <string>

namespace lib2048::inline v2::detail {

inline constexpr char32_t byteOrderMark = 0xfeff;

inline void appendUtf8(std::string& text, char32_t character) {
    if (character < 0x80) {
        text.push_back(static_cast<char>(character));
        return;
    }
    const int tail = 1 + static_cast<int>(character >= 0x800) + static_cast<int>(character >= 0x10000);
    text.push_back(static_cast<char>(0xff80U >> tail | character >> 6 * tail));
    for (int rest = tail - 1; rest >= 0; --rest) text.push_back(static_cast<char>(0x80 | (character >> 6 * rest & 63)));
}

/// Removes the first character. A byte that starts no UTF-8 sequence is taken as Windows-1252.
constexpr char32_t takeNarrow(std::string_view& bytes) {
    constexpr std::u16string_view windows1252 = u"\u20ac?\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u0160\u2039"
                                                u"\u0152?\u017d?"
                                                u"?\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u02dc"
                                                u"\u2122\u0161\u203a\u0153?\u017e\u0178";
    const auto lead = static_cast<unsigned char>(bytes.front());
    const char32_t character = takeUtf8(bytes);
    return lead >= 0x80 && lead < 0xa0 ? char32_t{windows1252[lead - 0x80U]} : character;
}

/// UTF-8, UTF-16 or UTF-32.
struct Encoding {
    std::size_t unitSize = 1;
    bool bigEndian = false;

    /// The first unit, which must be there.
    constexpr char32_t front(std::string_view bytes) const {
        char32_t unit = 0;
        for (std::size_t i = 0; i < unitSize; ++i)
            unit = unit << 8 | static_cast<unsigned char>(bytes[bigEndian ? i : unitSize - 1 - i]);
        return unit;
    }

    /// Removes the first character. What is no character gives U+FFFD.
    constexpr char32_t take(std::string_view& bytes) const {
        if (unitSize == 1) return takeNarrow(bytes);
        const char32_t unit = front(bytes);
        bytes.remove_prefix(unitSize);
        if (unitSize == 2 && unit >> 10 == 0x36 && !bytes.empty() && front(bytes) >> 10 == 0x37) {
            const char32_t low = front(bytes);
            bytes.remove_prefix(unitSize);
            return 0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff));
        }
        return isSurrogate(unit) || unit > 0x10ffff ? 0xfffd : unit;
    }
};

/// Wide text starts with a byte-order mark or, failing that, with an ASCII character and its zero bytes.
constexpr Encoding encodingOf(std::string_view bytes) {
    constexpr Encoding wide[] = {{4, false}, {4, true}, {2, false}, {2, true}};
    for (const Encoding encoding : wide) {
        if (bytes.size() < encoding.unitSize) continue;
        const char32_t first = encoding.front(bytes);
        if (first == byteOrderMark || (first > 0 && first < 0x80)) return encoding;
    }
    return {};
}

/// Valid UTF-8 with no byte-order marks, in time and memory linear in `bytes`. Binary data is refused.
inline Result<std::string> decodeText(std::string_view bytes) {
    constexpr char32_t dosEndOfFile = 0x1a;
    const Encoding encoding = encodingOf(bytes);
    if (bytes.size() % encoding.unitSize != 0)
        return Error{ErrorCode::invalidText, "this is not text, or is UTF-", 8 * encoding.unitSize, " cut short"};

    std::string text;
    text.reserve(bytes.size() / encoding.unitSize);
    char32_t previous = 0;
    while (!bytes.empty()) {
        const char32_t character = encoding.take(bytes);
        if (character == 0) return Error{ErrorCode::invalidText, "this is not text: it holds a zero byte"};
        const bool endsLine = character == '\r' || character == 0x85 || character == 0x2028 || character == 0x2029;
        const bool isDropped = character == byteOrderMark || (character == '\n' && previous == '\r') ||
                               (character == dosEndOfFile && bytes.empty());
        if (!isDropped) appendUtf8(text, endsLine ? U'\n' : character);
        previous = character;
    }
    return text;
}

}
