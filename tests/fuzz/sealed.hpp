#pragma once

#include <lib2048/detail/format/seal.hpp>

namespace fuzz {

/// `text` with a right checksum, which a fuzzer would never find by itself.
inline std::string resealed(std::string_view text) {
    const std::string_view body = text.substr(0, text.rfind('.'));
    return std::string{body} + lib2048::detail::sealOf(body);
}

}
