#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace game_support {

struct TemporaryFolder {
    TemporaryFolder() { std::filesystem::create_directories(path); }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    std::filesystem::path path =
        std::filesystem::temp_directory_path() / ("lib2048-test-" + std::to_string(std::random_device{}()));
};

}
