// Bytes as text, two lower-case hex digits each.
#pragma once

#include <lib2048/detail/core/config.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace lib2048::inline v2::detail {

inline constexpr std::string_view hexDigits = "0123456789abcdef";

/// The bytes of the whole pairs of digits that the text begins with.
inline std::string bytesOfHex(std::string_view text) {
    const std::string_view hex = text.substr(0, text.find_first_not_of(hexDigits));
    std::string bytes;
    for (std::size_t k = 0; k + 1 < hex.size(); k += 2)
        bytes += static_cast<char>(hexDigits.find(hex[k]) << 4 | hexDigits.find(hex[k + 1]));
    return bytes;
}

}
