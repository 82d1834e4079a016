// The checksum that ends a save or a best score.
#pragma once

#include <lib2048/detail/bytes/crc32.hpp>
#include <lib2048/detail/format/fields.hpp>
#include <lib2048/detail/text/encoding.hpp>

namespace lib2048::inline v2::detail {

inline std::string sealOf(std::string_view text) { return '.' + hexText(crc32(text), 8); }

inline std::string sealed(FieldWriter& fields) { return std::move(fields.text() += sealOf(fields.text())); }

/// Gives the text before the checksum. The version is checked first, since a later one may be sealed differently.
inline Result<std::string> unsealed(Format format, std::string_view bytes) {
    if (bytes.size() > maxStoredBytes) return tooManyBytes(format);
    const Result<std::string_view> utf8 = utf8Text(bytes);
    if (!utf8 && !bytes.starts_with(format.tag)) return utf8.error();
    const std::string_view text = utf8 ? reading::trimmed(*utf8, " \t\r\n") : bytes; // An editor may add a line end.
    const std::string_view body = text.substr(0, text.rfind('.'));
    FieldReader header{format, text};
    if (text.substr(body.size()) != sealOf(body))
        header.damaged("its checksum does not match, so it was cut short or changed");
    if (header.error()) return *header.error();
    return std::string{body};
}

}
