#pragma once

#include "../common/command_line.hpp"

#include <lib2048/stored_limits.hpp>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <string>

/// Stops a little past the largest text that the library takes, which the library then refuses.
inline lib2048::Result<std::string> readFile(const std::string& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file{std::fopen(path.c_str(), "rb"), std::fclose};
    std::string bytes;
    char buffer[4096];
    while (file && bytes.size() <= lib2048::maxStoredBytes && std::feof(file.get()) == 0 &&
           std::ferror(file.get()) == 0)
        bytes.append(buffer, std::fread(buffer, 1, sizeof buffer, file.get()));
    if (!file || std::ferror(file.get()) != 0) return refusal("cannot read ", path, ": ", std::strerror(errno));
    return bytes;
}
