// The checksum that ends a save or a best score.
#pragma once

#include <lib2048/detail/game/fields.hpp>

#include <array>

namespace lib2048::inline v1::detail::inline LIB2048_ISA {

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

/// Reads the fields before the checksum. The version is checked first, since a later one may be sealed differently.
inline FieldReader unseal(Format format, std::string_view text) {
    // An editor may have added a byte order mark or a line end.
    constexpr std::string_view mark = "\xef\xbb\xbf";
    constexpr std::string_view blanks = " \t\r\n";
    if (text.size() > maxStoredBytes) return FieldReader{tooManyBytes(format)};
    if (text.starts_with(mark)) text.remove_prefix(mark.size());
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    text.remove_prefix((std::min)(text.find_first_not_of(blanks), text.size()));

    FieldReader header{format, text};
    const std::string_view body = text.substr(0, text.rfind('.'));
    if (!header.error() && text.substr(body.size()) != sealOf(body))
        header.damaged("its checksum does not match, so it was cut short or changed");
    return header.error() ? header : FieldReader{format, body};
}

}
