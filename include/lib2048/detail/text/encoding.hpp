#pragma once

#include <lib2048/detail/core/utf8.hpp>
#include <lib2048/result.hpp>

namespace lib2048::inline v2::detail {

/// The text without its byte order mark, if it is UTF-8. A zero byte is the sign of UTF-16 or of binary data.
inline Result<std::string_view> utf8Text(std::string_view bytes) {
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::size_t size = rest.size();
        const char32_t character = takeUtf8(rest);
        if (character == 0 || (character >= 0x80 && rest.size() + 1 == size))
            return Error{ErrorCode::invalidText, "this is not UTF-8 text; save it as UTF-8"};
    }
    return bytes.substr(bytes.starts_with("\xef\xbb\xbf") ? 3 : 0);
}

}
