// The checksum that ends a save or a best score.
#pragma once

#include <lib2048/detail/bytes/crc32.hpp>
#include <lib2048/detail/format/fields.hpp>
#include <lib2048/detail/text/encoding.hpp>

namespace lib2048::inline v2::detail {

/// The checksum of a beginning that later texts will share, so that a long recording is summed only once.
struct RunningSeal {
    void extendTo(std::string_view beginning) {
        crc = crc32(beginning.substr(length), crc);
        length = beginning.size();
    }

    std::size_t length = 0;
    std::uint32_t crc = 0;
};

LIB2048_COLD inline std::string sealOf(std::string_view text, RunningSeal seal = {}) {
    seal.extendTo(text);
    return joined({".", digitsOf<16>(seal.crc, 8)});
}

/// A reader of the fields before the checksum. The version is checked first, since a later one may be sealed
/// differently.
LIB2048_COLD inline FieldReader unsealed(Format format, std::string_view bytes) {
    constexpr std::string_view blanks = " \t\r\n"; // An editor may add a line end, and a byte order mark.
    std::string_view text = bytes.substr(bytes.starts_with("\xef\xbb\xbf") ? 3 : 0);
    if (bytes.size() > maxStoredBytes) return FieldReader{format, tooManyBytes(format)};
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    if (!text.empty()) text.remove_prefix(text.find_first_not_of(blanks));
    if (!text.starts_with(format.tag))
        if (const Result<std::string_view> utf8 = utf8Text(bytes); !utf8) return FieldReader{format, utf8.error()};
    const std::string_view body = text.substr(0, text.rfind('.'));
    const bool isSealed = text.substr(body.size()) == sealOf(body);
    FieldReader fields{format, isSealed ? body : text};
    if (!isSealed) fields.damaged("its checksum does not match, so it was cut short or changed");
    return fields;
}

}
