// The CRC-32 of zlib and PNG. It catches every change within four bytes in a row.
#pragma once

#include <lib2048/detail/core/config.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace lib2048::inline v2::detail::inline LIB2048_ISA {

/// `of[k][b]` is what the byte b adds to the checksum when k more bytes follow it.
struct CrcTables {
    std::uint32_t of[8][256]{};

    constexpr CrcTables() {
        for (std::uint32_t byte = 0; byte < 256; ++byte) {
            std::uint32_t crc = byte;
            for (int shifts = 0; shifts < 8; ++shifts) crc = crc >> 1 ^ (crc & 1) * 0xedb88320;
            of[0][byte] = crc;
        }
        for (int k = 1; k < 8; ++k)
            for (int byte = 0; byte < 256; ++byte) of[k][byte] = of[k - 1][byte] >> 8 ^ of[0][of[k - 1][byte] & 0xff];
    }
};

inline constexpr CrcTables crcTables;

/// To go on with a longer text, pass the checksum of what came before.
LIB2048_APART inline std::uint32_t crc32(std::string_view bytes, std::uint32_t crcSoFar = 0) {
    const auto& table = crcTables.of;
    const auto* byte = reinterpret_cast<const unsigned char*>(bytes.data());
    std::size_t left = bytes.size();
    std::uint32_t crc = ~crcSoFar;
    // Eight look-ups that do not wait for each other.
    for (; left >= 8; left -= 8, byte += 8)
        crc = table[7][byte[0] ^ (crc & 0xff)] ^ table[6][byte[1] ^ (crc >> 8 & 0xff)] ^
              table[5][byte[2] ^ (crc >> 16 & 0xff)] ^ table[4][byte[3] ^ crc >> 24] ^
              (table[3][byte[4]] ^ table[2][byte[5]] ^ table[1][byte[6]] ^ table[0][byte[7]]);
    for (; left > 0; --left) crc = crc >> 8 ^ table[0][*byte++ ^ (crc & 0xff)];
    return ~crc;
}

}
