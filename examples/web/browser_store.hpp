#pragma once

#include <lib2048/store.hpp>

#include <emscripten/val.h>

#include <optional>
#include <string>
#include <string_view>
#include <utility>

/// A `lib2048::Store` on `localStorage`. It goes through page/storage.js, since only JavaScript can catch what
/// `localStorage` throws.
class BrowserStore {
public:
    explicit BrowserStore(emscripten::val storage) : storage_{std::move(storage)} {}

    lib2048::Result<std::optional<std::string>> read(std::string_view key) const {
        const auto answer = storage_.call<emscripten::val>("read", std::string{key});
        if (answer["problem"].isString()) return failure(key, answer);
        if (answer["value"].isNull()) return std::optional<std::string>{};
        return std::optional{answer["value"].as<std::string>()};
    }

    lib2048::Result<void> write(std::string_view key, std::string_view value) const {
        const auto answer = storage_.call<emscripten::val>("write", std::string{key}, std::string{value});
        if (answer["problem"].isString()) return failure(key, answer);
        return {};
    }

private:
    static lib2048::Error failure(std::string_view key, const emscripten::val& answer) {
        return lib2048::Error{lib2048::ErrorCode::storeFailed, key.starts_with("best") ? "the best score" : "the game",
                              " is not being kept: ", answer["problem"].as<std::string>()};
    }

    emscripten::val storage_;
};

static_assert(lib2048::Store<BrowserStore>);
