// The checksum that ends a save or a best score.
#pragma once

#include <lib2048/detail/format/fields.hpp>
#include <lib2048/detail/text/decode.hpp>

#include <array>

namespace lib2048::inline v1::detail {

inline constexpr std::array<std::uint32_t, 256> crcTable = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
        std::uint32_t crc = byte;
        for (int round = 0; round < 8; ++round) crc = crc >> 1 ^ (crc & 1) * 0xedb88320;
        table[byte] = crc;
    }
    return table;
}();

/// A dot, and the CRC-32 of zlib and PNG in eight hex digits. It catches every change within four bytes in a row.
inline std::string sealOf(std::string_view text) {
    std::uint32_t crc = 0xffffffff;
    for (const char byte : text) crc = crc >> 8 ^ crcTable[(crc ^ static_cast<unsigned char>(byte)) & 0xff];
    std::string seal = ".";
    for (int shift = 28; shift >= 0; shift -= 4) seal += "0123456789abcdef"[~crc >> shift & 15];
    return seal;
}

inline std::string sealed(FieldWriter& fields) { return std::move(fields.text() += sealOf(fields.text())); }

/// Gives the text before the checksum. The version is checked first, since a later one may be sealed differently.
inline Result<std::string> unsealed(Format format, std::string_view bytes) {
    if (bytes.size() > maxStoredBytes) return tooManyBytes(format);
    // An editor may have changed the encoding or added a line end.
    const Result<std::string> decoded = decodeText(bytes);
    const std::string_view text = decoded ? reading::trimmed(*decoded) : bytes;
    const std::string_view body = text.substr(0, text.rfind('.'));
    FieldReader header{format, text};
    if (text.substr(body.size()) != sealOf(body))
        header.damaged("its checksum does not match, so it was cut short or changed");
    if (header.error()) return *header.error();
    return std::string{body};
}

}
