// The CRC-32 of zlib and PNG. It catches every change within four bytes in a row.
#pragma once

#include <lib2048/detail/core/config.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace lib2048::inline v2::detail {

inline constexpr std::array<std::uint32_t, 256> crcTable = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
        std::uint32_t crc = byte;
        for (int shifts = 0; shifts < 8; ++shifts) crc = crc >> 1 ^ (crc & 1) * 0xedb88320;
        table[byte] = crc;
    }
    return table;
}();

/// To go on with a longer text, pass the checksum of what came before.
inline std::uint32_t crc32(std::string_view bytes, std::uint32_t crcSoFar = 0) {
    std::uint32_t crc = ~crcSoFar;
    for (const char byte : bytes) crc = crc >> 8 ^ crcTable[(crc ^ static_cast<unsigned char>(byte)) & 0xff];
    return ~crc;
}

}
