#pragma once

#include <lib2048/detail/core/config.hpp>

#include <string_view>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

constexpr bool isSurrogate(char32_t unit) { return unit >= 0xd800 && unit < 0xe000; }

/// Removes the first character, or else one byte that starts no UTF-8 sequence.
constexpr char32_t takeUtf8(std::string_view& bytes) {
    const char32_t lead = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    const std::size_t tail = lead < 0xe0 ? 1 : 2 + static_cast<std::size_t>(lead >= 0xf0);
    if (lead < 0xc2 || lead > 0xf4 || bytes.size() < tail) return lead;
    char32_t character = lead & 0x3fU >> tail;
    for (std::size_t i = 0; i < tail; ++i) {
        if ((bytes[i] & 0xc0) != 0x80) return lead;
        character = character << 6 | static_cast<char32_t>(bytes[i] & 63);
    }
    const bool isOverlong = character < 2U << 5 * tail; // Below 0x800 in 3 bytes, or 0x10000 in 4.
    if (isOverlong || character > 0x10ffff || isSurrogate(character)) return lead;
    bytes.remove_prefix(tail);
    return character;
}

}
