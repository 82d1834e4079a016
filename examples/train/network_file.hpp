// A network in a file.
#pragma once

#include "../common/command_line.hpp"

#include <lib2048/network.hpp>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <system_error>

inline lib2048::Result<lib2048::TupleNetwork> readCheckpoint(const std::filesystem::path& file) {
    std::ifstream stream{file, std::ios::binary};
    if (!stream) return refusal("cannot open it: ", std::strerror(errno));
    return lib2048::TupleNetwork::load(stream);
}

/// Writes a draft and renames it, so that whenever the process dies, the file holds the old network or the new one.
inline lib2048::Result<void> writeCheckpoint(const lib2048::TupleNetwork& network, const std::filesystem::path& file) {
    std::filesystem::path draft = file;
    draft += ".draft-" + std::to_string(std::random_device{}()); // Two runs must never share one.
    std::ofstream stream{draft, std::ios::binary};
    const bool isWritten = stream && network.save(stream);
    if (isWritten) stream.close();

    std::error_code failure{errno, std::generic_category()};
    if (isWritten && stream) {
        std::filesystem::rename(draft, file, failure);
        if (!failure) return {};
    }
    stream.close();
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    return refusal("cannot write it: ", failure.message());
}
