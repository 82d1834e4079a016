// Numbers and bytes as text. Each `+` or `std::to_string` would be compiled again wherever it stands.
#pragma once

#include <lib2048/detail/core/bits.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

inline constexpr std::string_view hexDigits = "0123456789abcdef";

LIB2048_APART inline void extend(std::string& text, std::string_view more) { text += more; }

LIB2048_APART inline std::string joined(std::initializer_list<std::string_view> parts) {
    std::string text;
    for (const std::string_view part : parts) extend(text, part);
    return text;
}

/// In base 10 or 16, with zeros in front to make at least `width` digits.
template <unsigned Base = 10>
LIB2048_APART void extend(std::string& text, std::uint64_t number, std::size_t width = 1) {
    char digits[20];
    std::size_t count = 0;
    for (; number != 0 || count < width; number /= Base)
        digits[count++] = hexDigits[static_cast<std::size_t>(number % Base)];
    while (count > 0) text += digits[--count];
}

template <unsigned Base = 10>
std::string digitsOf(std::uint64_t number, std::size_t width = 1) {
    std::string text;
    extend<Base>(text, number, width);
    return text;
}

/// Two hex digits for each byte.
LIB2048_APART inline std::string hexOf(std::string_view bytes) {
    std::string text(2 * bytes.size(), '0');
    for (std::size_t k = 0; k < text.size(); ++k)
        text[k] = hexDigits[toSize(bytes[k / 2] >> (k % 2 == 0 ? 4 : 0) & 15)];
    return text;
}

/// The bytes of the whole pairs of digits that the text begins with.
LIB2048_APART inline std::string bytesOfHex(std::string_view text) {
    std::string bytes(text.substr(0, text.find_first_not_of(hexDigits)).size() / 2, '\0');
    for (std::size_t k = 0; k < bytes.size(); ++k)
        bytes[k] = static_cast<char>(hexDigits.find(text[2 * k]) << 4 | hexDigits.find(text[2 * k + 1]));
    return bytes;
}

}
