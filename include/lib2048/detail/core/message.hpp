// The text of an error, which needs no heap and is safe to print.
#pragma once

#include <lib2048/detail/core/utf8.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace lib2048::inline v2::detail {

struct Message {
    std::uint8_t length;
    char text[245];
};

inline namespace LIB2048_ISA {

/// Whether a character acts on a terminal, hides, or reorders the text around it.
constexpr bool isControl(char32_t character) {
    const auto isIn = [character](char32_t first, char32_t last) { return character >= first && character <= last; };
    return character < 0x20 || isIn(0x7f, 0x9f) || character == 0x61c || isIn(0x200e, 0x200f) || // Direction marks.
           isIn(0x2028, 0x202e) ||                         // Line ends, and overrides of direction.
           isIn(0x2060, 0x206f) ||                         // Invisible operators, and isolates of direction.
           character == 0x200b || character == 0xfeff ||   // Spaces of no width.
           isIn(0xfff9, 0xfffb) || isIn(0xe0000, 0xe007f); // Hidden annotations and tags.
}

LIB2048_COLD constexpr void append(Message& message, std::string_view text) {
    constexpr std::size_t longestCharacter = 4;
    while (!text.empty() && message.length + longestCharacter < sizeof message.text) {
        const char* byte = text.data();
        const char32_t character = takeUtf8(text);
        const bool isStrayByte = character >= 0x80 && text.data() == byte + 1;
        if (isStrayByte || isControl(character))
            message.text[message.length++] = '?';
        else
            while (byte != text.data()) message.text[message.length++] = *byte++;
    }
}

LIB2048_COLD constexpr void append(Message& message, const char* text) { append(message, std::string_view{text}); }
constexpr void append(Message& message, const char character) {
    append(message, std::string_view{&character, sizeof character});
}

template <std::integral Integer>
LIB2048_COLD constexpr void append(Message& message, Integer number) {
    auto magnitude = static_cast<std::uint64_t>(number);
    if (number != 0 && !(number > 0)) {
        append(message, '-');
        magnitude = 0 - magnitude;
    }
    if (magnitude >= 10) append(message, magnitude / 10);
    append(message, static_cast<char>('0' + magnitude % 10));
}

}
}
